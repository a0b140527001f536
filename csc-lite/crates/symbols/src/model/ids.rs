//! The ids of definitions. They are handed out from many threads, so they have no order: output must not depend on them.

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $name(pub(crate) u32);

        impl $name {
            pub(crate) fn new(index: usize) -> Self {
                Self(index as u32)
            }

            pub(crate) fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

ids! {
    /// A namespace, merged across the source and every reference.
    NamespaceId;
    /// The definition of a class, struct, interface, enum or delegate.
    TypeDefId;
    /// A type parameter of a type, a method or a local function.
    TypeParameterId;
    /// The definition of a method, constructor, accessor, operator or local function.
    MethodId;
    /// The definition of a field, a constant or an enum member.
    FieldId;
    /// The definition of a property or an indexer.
    PropertyId;
    /// The definition of an event.
    EventId;
    /// The declaration of a parameter or of a return value.
    ParameterId;
    /// A referenced assembly.
    AssemblyId;
    /// One file of referenced metadata.
    ModuleId;
    /// A place in the source, as far as the meaning of namespace and type names goes.
    ScopeId;
}

impl NamespaceId {
    pub const GLOBAL: Self = Self(0);
}

/// The definition of something that a type contains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Member {
    Method(MethodId),
    Field(FieldId),
    Property(PropertyId),
    Event(EventId),
    Type(TypeDefId),
}

/// Anything that can carry attributes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    /// The assembly being compiled.
    Assembly,
    /// The module being compiled.
    Module,
    Member(Member),
    Parameter(ParameterId),
    TypeParameter(TypeParameterId),
}

macro_rules! members {
    ($($variant:ident($id:ty)),*) => {$(
        impl From<$id> for Member {
            fn from(id: $id) -> Self {
                Self::$variant(id)
            }
        }

        impl From<$id> for Symbol {
            fn from(id: $id) -> Self {
                Self::Member(id.into())
            }
        }
    )*};
}

members!(Method(MethodId), Field(FieldId), Property(PropertyId), Event(EventId), Type(TypeDefId));

impl From<Member> for Symbol {
    fn from(member: Member) -> Self {
        Self::Member(member)
    }
}

impl From<ParameterId> for Symbol {
    fn from(id: ParameterId) -> Self {
        Self::Parameter(id)
    }
}

impl From<TypeParameterId> for Symbol {
    fn from(id: TypeParameterId) -> Self {
        Self::TypeParameter(id)
    }
}

impl Member {
    pub fn as_type(self) -> Option<TypeDefId> {
        match self {
            Self::Type(definition) => Some(definition),
            _ => None,
        }
    }

    pub fn as_field(self) -> Option<FieldId> {
        match self {
            Self::Field(field) => Some(field),
            _ => None,
        }
    }

    pub fn as_method(self) -> Option<MethodId> {
        match self {
            Self::Method(method) => Some(method),
            _ => None,
        }
    }
}
