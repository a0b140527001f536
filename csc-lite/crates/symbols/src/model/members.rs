//! The definitions of methods, fields, properties and events.

use std::sync::OnceLock;

use clr_lite_syntax::Name;

use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MethodKind {
    Ordinary,
    Constructor,
    StaticConstructor,
    Destructor,
    /// Named as in metadata, such as `op_Addition`.
    Operator,
    /// `op_Implicit`, `op_Explicit` or `op_CheckedExplicit`.
    Conversion,
    Getter,
    /// A `set` or `init` accessor.
    Setter,
    Adder,
    Remover,
    LocalFunction,
}

impl MethodKind {
    pub fn is_accessor(self) -> bool {
        matches!(self, Self::Getter | Self::Setter | Self::Adder | Self::Remover)
    }
}

#[derive(Debug)]
pub struct Method {
    /// As in metadata: `.ctor`, `get_Count`, `System.IDisposable.Dispose`.
    pub name: Name,
    pub owner: TypeDefId,
    pub kind: MethodKind,
    pub accessibility: Accessibility,
    pub modifiers: Modifiers,
    pub type_parameters: Vec<TypeParameterId>,
    pub origin: Origin,
    pub(crate) signature: OnceLock<Signature>,
    /// The property or event of an accessor.
    pub(crate) associated: OnceLock<Member>,
    /// Unset unless the method is written in a type's declaration, or is the top-level statements.
    pub(crate) syntax: OnceLock<MethodSyntax>,
}

impl Method {
    /// The property or event that this is an accessor of.
    pub fn associated(&self) -> Option<Member> {
        self.associated.get().copied()
    }
}

#[derive(Debug)]
pub struct Field {
    pub name: Name,
    pub owner: TypeDefId,
    pub accessibility: Accessibility,
    pub modifiers: Modifiers,
    pub origin: Origin,
    pub(crate) signature: OnceLock<FieldSignature>,
    pub(crate) constant: OnceLock<Option<Constant>>,
    pub(crate) syntax: Option<FieldSource>,
}

#[derive(Debug)]
pub struct Property {
    /// As in metadata: an indexer is usually `Item`. Lookup by name never finds an indexer.
    pub name: Name,
    pub owner: TypeDefId,
    pub is_indexer: bool,
    pub accessibility: Accessibility,
    pub modifiers: Modifiers,
    /// Only if declared here: `Symbols::getter` also finds the one that an override inherits.
    pub getter: Option<MethodId>,
    pub setter: Option<MethodId>,
    /// The storage of an automatically implemented property in source.
    pub backing_field: Option<FieldId>,
    pub origin: Origin,
    pub(crate) signature: OnceLock<Signature>,
    pub(crate) syntax: Option<Declared>,
}

#[derive(Debug)]
pub struct Event {
    pub name: Name,
    pub owner: TypeDefId,
    pub accessibility: Accessibility,
    pub modifiers: Modifiers,
    pub adder: Option<MethodId>,
    pub remover: Option<MethodId>,
    /// The storage of a field-like event in source. It has the event's name, but lookup finds only the event.
    pub backing_field: Option<FieldId>,
    pub origin: Origin,
    pub(crate) ty: OnceLock<TypeId>,
    pub(crate) syntax: Option<Declared>,
}

/// What every kind of member has.
#[derive(Clone, Copy, Debug)]
pub struct MemberHeader {
    pub name: Name,
    /// `None` for a type that is not nested.
    pub owner: Option<TypeDefId>,
    pub accessibility: Accessibility,
    pub modifiers: Modifiers,
    pub origin: Origin,
}
