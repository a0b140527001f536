//! The definitions of namespaces, types and type parameters.
//!
//! Public fields are known as soon as a definition exists. The rest is worked out on demand, by methods of `Symbols`.

use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;

use clr_lite_diagnostics::Span;
use clr_lite_syntax::Name;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::*;
use crate::members::{ExtensionMember, InterfaceMap};

/// Where a definition comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The span is of its name. An implicit member has the span of the declaration that implies it.
    Source(Span),
    /// The row is in the table that suits the kind of definition.
    Imported { module: ModuleId, row: u32 },
    /// Made by binding or lowering.
    Synthesized,
}

impl Origin {
    pub fn span(self) -> Option<Span> {
        match self {
            Self::Source(span) => Some(span),
            _ => None,
        }
    }

    pub fn is_imported(self) -> bool {
        matches!(self, Self::Imported { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeDefKind {
    Class,
    Struct,
    Interface,
    Enum,
    Delegate,
}

#[derive(Debug)]
pub struct TypeDef {
    /// Without the `` `n `` that metadata appends: see `Symbols::metadata_name`.
    pub name: Name,
    /// For a nested type, that of the outermost enclosing type.
    pub namespace: NamespaceId,
    pub enclosing: Option<TypeDefId>,
    pub kind: TypeDefKind,
    pub accessibility: Accessibility,
    pub modifiers: Modifiers,
    /// Those of the enclosing types, with the same ids as there, and then the type's own.
    pub type_parameters: Vec<TypeParameterId>,
    /// How many type parameters are the type's own.
    pub arity: usize,
    pub origin: Origin,
    pub special: Option<SpecialType>,
    pub(crate) lazy: LazyTypeDef,
}

impl TypeDef {
    pub fn own_type_parameters(&self) -> &[TypeParameterId] {
        &self.type_parameters[self.type_parameters.len() - self.arity..]
    }
}

#[derive(Debug, Default)]
pub(crate) struct LazyTypeDef {
    /// The declarations of a source type: several if it is partial.
    pub parts: OnceLock<Vec<TypePart>>,
    /// Set when work on a source type's base clauses starts, which may ask for those very bases.
    pub has_begun_bases: AtomicBool,
    /// Whether a base clause names something that is not a type, from which anything might have been inherited.
    pub has_unknown_base: AtomicBool,
    pub base_clause: OnceLock<BaseClause>,
    pub instance_type: OnceLock<TypeId>,
    pub base: OnceLock<Option<TypeId>>,
    pub interfaces: OnceLock<Vec<TypeId>>,
    pub emitted_interfaces: OnceLock<Vec<TypeId>>,
    pub all_interfaces: OnceLock<Vec<TypeId>>,
    pub nested_types: OnceLock<Members>,
    pub members: OnceLock<Members>,
    pub enum_underlying_type: OnceLock<TypeId>,
    pub is_readonly: OnceLock<bool>,
    pub is_ref_like: OnceLock<bool>,
    pub lacks_static_implementation: OnceLock<bool>,
    pub primary_constructor: OnceLock<PrimaryConstructor>,
    pub extension_members: OnceLock<Vec<ExtensionMember>>,
    pub extension_blocks: OnceLock<Vec<ExtensionBlock>>,
    pub implementations: OnceLock<InterfaceMap>,
}

impl LazyTypeDef {
    pub fn deriving_from(base: TypeId) -> Self {
        Self { base: Some(base).into(), interfaces: Vec::new().into(), ..Self::default() }
    }
}

/// The bases that the parts of a source type list, with any that form a cycle.
#[derive(Debug, Default)]
pub(crate) struct BaseClause {
    pub class: Option<TypeId>,
    pub interfaces: Vec<TypeId>,
    /// All of those, and where each is first listed.
    pub places: Vec<(TypeId, Span)>,
}

/// Members in declaration order, and by name.
#[derive(Debug, Default)]
pub(crate) struct Members {
    pub all: Vec<Member>,
    pub by_name: FxHashMap<Name, SmallVec<[Member; 2]>>,
    /// Those that are not explicit implementations.
    pub indexers: Vec<Member>,
    pub required: Vec<Member>,
}

impl Members {
    pub fn named(&self, name: Name) -> &[Member] {
        self.by_name.get(&name).map_or(&[], |members| members)
    }
}

#[derive(Debug)]
pub struct TypeParameter {
    pub name: Name,
    /// Whether a method or local function declares it, rather than a type.
    pub is_of_method: bool,
    /// Its number in metadata: for a type's, those of enclosing types are counted.
    pub index: u32,
    pub variance: Variance,
    pub origin: Origin,
    /// Whether `T?` means `Nullable<T>`. Signatures need this before constraints are resolved.
    pub(crate) lifts_to_nullable: bool,
    pub(crate) constraints: OnceLock<Constraints>,
}

#[derive(Clone, Debug, Default)]
pub struct Constraints {
    pub kinds: ConstraintKinds,
    /// Classes, interfaces and other type parameters. `System.ValueType` is not listed for `struct`.
    pub types: Vec<TypeId>,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct ConstraintKinds: u8 {
        const CLASS = 1;
        const STRUCT = 1 << 1;
        /// `new()`, as written: `STRUCT` does not set it.
        const CONSTRUCTOR = 1 << 2;
        /// Always together with `STRUCT`.
        const UNMANAGED = 1 << 3;
        const NOT_NULL = 1 << 4;
        const ALLOWS_REF_STRUCT = 1 << 5;
        /// The `?` of `class?`.
        const NULLABLE = 1 << 6;
    }
}

impl Constraints {
    /// Order does not count, nor does nullability, which only gives warnings.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        (self.kinds ^ other.kinds) - ConstraintKinds::NOT_NULL - ConstraintKinds::NULLABLE == ConstraintKinds::empty()
            && self.types.iter().all(|bound| other.types.contains(bound))
            && other.types.iter().all(|bound| self.types.contains(bound))
    }
}
