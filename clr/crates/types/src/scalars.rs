//! How a value of each type is held: as one number or pointer, or as a struct.

use crate::definitions::Category;
use crate::{KnownType, TypeId, TypeKind, TypeSystem};

/// Enums are their underlying scalar; `bool` is `U8`, `char` is `U16`, pointers are `NativeUInt`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Representation {
    Void,
    Scalar(Scalar),
    Struct,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Scalar {
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    NativeInt,
    NativeUInt,
    F32,
    F64,
    Reference,
    ByRef,
}

impl Scalar {
    pub fn size(self) -> u32 {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::I32 | Self::U32 | Self::F32 => 4,
            Self::I64 | Self::U64 | Self::F64 => 8,
            Self::NativeInt | Self::NativeUInt | Self::Reference | Self::ByRef => size_of::<usize>() as u32,
        }
    }

    pub fn of(primitive: KnownType) -> Option<Self> {
        Some(match primitive {
            KnownType::SByte => Self::I8,
            KnownType::Byte | KnownType::Boolean => Self::U8,
            KnownType::Int16 => Self::I16,
            KnownType::UInt16 | KnownType::Char => Self::U16,
            KnownType::Int32 => Self::I32,
            KnownType::UInt32 => Self::U32,
            KnownType::Int64 => Self::I64,
            KnownType::UInt64 => Self::U64,
            KnownType::IntPtr => Self::NativeInt,
            KnownType::UIntPtr => Self::NativeUInt,
            KnownType::Single => Self::F32,
            KnownType::Double => Self::F64,
            _ => return None,
        })
    }
}

impl TypeSystem {
    pub fn representation(&self, ty: TypeId) -> Representation {
        Representation::Scalar(match *self.kind(ty) {
            TypeKind::Named { definition, .. } => match self.definition(definition).category {
                Category::Void => return Representation::Void,
                Category::Struct => return Representation::Struct,
                Category::Primitive(scalar) | Category::Enum { scalar, .. } => scalar,
                Category::Class | Category::Interface | Category::Delegate => Scalar::Reference,
            },
            TypeKind::Pointer(_) | TypeKind::FunctionPointer(_) => Scalar::NativeUInt,
            TypeKind::ByRef(_) => Scalar::ByRef,
            TypeKind::Vector(_) | TypeKind::Array { .. } | TypeKind::Parameter { .. } | TypeKind::Shared(_) => {
                Scalar::Reference
            }
        })
    }
}
