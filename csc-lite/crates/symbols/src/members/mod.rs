//! The members of types: their signatures, who may use them, which one a name means, and what they override.

mod accessibility;
mod accessors;
mod anonymous_delegates;
mod anonymous_types;
mod attributes;
mod extensions;
mod implementations;
mod lookup;
mod overrides;
mod queries;
mod required;
mod scoped;
mod signatures;
mod support;
mod synthesis;
mod values;

pub use anonymous_delegates::AnonymousParameter;
pub(crate) use anonymous_delegates::DelegateShape;
pub use extensions::{ExtensionKind, ExtensionMember};
pub use implementations::Implementation;
pub(crate) use implementations::{InterfaceMap, Unimplemented};
pub use lookup::{Lookup, LookupOptions};
pub(crate) use signatures::{Overloads, RefMatch, Shape};
pub use support::{InlineArrayView, ReadOnlyStorage, Support};
pub use synthesis::NewMethod;
