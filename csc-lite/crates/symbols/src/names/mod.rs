//! What the name of a namespace or a type means at a place in the source (ECMA-334 7.8).

mod extensions;
mod failures;
mod namespaces;
mod obsolete;
mod qualified;
mod scopes;
mod simple;
mod suggestions;
mod surroundings;
mod type_syntax;
mod uses;
mod usings;

pub(crate) use namespaces::Namespaces;
pub(crate) use obsolete::Caution;
pub(crate) use scopes::{Imports, Scope, ScopeKind};
pub use simple::SimpleName;
pub use type_syntax::special_of;
pub(crate) use uses::DeferredUses;

use crate::{NamespaceId, TypeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NamespaceOrType {
    Namespace(NamespaceId),
    Type(TypeId),
}

impl NamespaceOrType {
    /// A name that has been reported as wrong.
    pub const ERROR: Self = Self::Type(TypeId::ERROR);
}
