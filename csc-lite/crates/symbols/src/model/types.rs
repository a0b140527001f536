//! Types, as opposed to their definitions: `List<int>[]` rather than `class List<T>`.

use std::hash::{Hash, Hasher};

use clr_lite_syntax::Name;
use smallvec::SmallVec;

use super::{RefKind, SpecialType, TypeDefId, TypeParameterId};

/// A use of an interned type.
///
/// `==` is C#'s identity conversion: it ignores [`Annotations`] at any depth, while they still travel with the id
/// through construction and substitution. To `match` on primitives, use [`TypeId::special`].
#[derive(Clone, Copy, Debug)]
pub struct TypeId {
    pub(crate) identity: u32,
    pub(crate) annotated: u32,
}

impl TypeId {
    /// The type of whatever has already been reported as wrong. It silences further errors.
    pub const ERROR: Self = Self::plain(SpecialType::ALL.len() as u32);

    pub(crate) const fn plain(index: u32) -> Self {
        Self { identity: index, annotated: index }
    }

    pub fn special(self) -> Option<SpecialType> {
        SpecialType::ALL.get(self.identity as usize).copied()
    }

    pub fn is_error(self) -> bool {
        self == Self::ERROR
    }

    /// The same type with no annotations at any depth.
    pub fn erased(self) -> Self {
        Self::plain(self.identity)
    }

    /// Whether the two uses agree in their annotations too.
    pub fn is_exactly(self, other: Self) -> bool {
        self.annotated == other.annotated
    }
}

impl PartialEq for TypeId {
    fn eq(&self, other: &Self) -> bool {
        self.identity == other.identity
    }
}

impl Eq for TypeId {}

impl Hash for TypeId {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity.hash(state);
    }
}

/// A short list of types.
pub type Types = SmallVec<[TypeId; 2]>;

/// An interned list of types: the type arguments of a method.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TypeList(pub(crate) Option<TypeId>);

impl TypeList {
    pub const EMPTY: Self = Self(None);

    pub fn is_empty(self) -> bool {
        self.0.is_none()
    }
}

/// The structure of a type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TypeKind {
    /// A class, struct, interface, enum or delegate. As in metadata, the arguments of enclosing types come first.
    Named {
        definition: TypeDefId,
        arguments: Types,
    },
    /// Rank 1 is a vector.
    Array {
        element: TypeId,
        rank: u32,
    },
    Pointer(TypeId),
    FunctionPointer(Box<FunctionPointer>),
    Parameter(TypeParameterId),
    Error,
}

/// The signature of a `delegate*` type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FunctionPointer {
    pub convention: CallingConvention,
    pub parameters: Vec<(RefKind, TypeId)>,
    pub result: (RefKind, TypeId),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum CallingConvention {
    Managed,
    Cdecl,
    Stdcall,
    Thiscall,
    Fastcall,
    /// The platform's default, refined by these `CallConv*` types, which are optional modifiers of the return type.
    Unmanaged(Types),
}

/// What a use of a type says beyond its identity. Each component of a type has its own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Annotations {
    pub nullability: Nullability,
    /// The names of a tuple's elements; empty if none has one.
    pub tuple_names: Vec<Option<Name>>,
    /// Modifiers inside a referenced signature. Those of a whole parameter or field are on its definition.
    pub modifiers: Vec<CustomModifier>,
}

/// What a use of a reference type or a type parameter says of null, ordered by how much it allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Nullability {
    #[default]
    NotAnnotated,
    /// Written where `?` has no meaning, so that its absence has none either.
    Oblivious,
    /// Written with `?`.
    Annotated,
}

impl Nullability {
    /// Its value in `NullableAttribute` and `NullableContextAttribute`.
    pub fn flag(self) -> u8 {
        match self {
            Self::Oblivious => 0,
            Self::NotAnnotated => 1,
            Self::Annotated => 2,
        }
    }

    pub(crate) fn from_flag(flag: i128) -> Self {
        [Self::NotAnnotated, Self::Annotated].into_iter().find(|it| flag == it.flag().into()).unwrap_or(Self::Oblivious)
    }
}

/// A `modreq` or `modopt` (ECMA-335 II.7.1.1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CustomModifier {
    pub is_required: bool,
    pub ty: TypeId,
}
