//! The values of constant expressions.

use std::sync::Arc;

use super::TypeId;

/// A constant of an enum type has its underlying type's variant; one of `nint` or `nuint` is an `Int` or a `UInt`.
#[derive(Clone, Debug, PartialEq)]
pub enum Constant {
    /// The null reference; as a parameter's default, also `default` of a struct or a type parameter.
    Null,
    Bool(bool),
    Char(u16),
    SByte(i8),
    Byte(u8),
    Short(i16),
    UShort(u16),
    Int(i32),
    UInt(u32),
    Long(i64),
    ULong(u64),
    Float(f32),
    Double(f64),
    Decimal(Decimal),
    /// UTF-16, since a literal may hold a lone surrogate.
    String(Arc<[u16]>),
}

/// `mantissa / 10^scale`, with a 96-bit mantissa and a scale of at most 28. `==` compares representations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Decimal {
    pub is_negative: bool,
    pub mantissa: u128,
    pub scale: u8,
}

impl Constant {
    pub fn string(text: &str) -> Self {
        Self::String(text.encode_utf16().collect())
    }

    /// The text of a string constant.
    pub fn to_text(&self) -> Option<String> {
        match self {
            Self::String(units) => Some(String::from_utf16_lossy(units)),
            _ => None,
        }
    }

    /// The value of a constant of integral type.
    pub fn to_integer(&self) -> Option<i128> {
        Some(match *self {
            Self::SByte(value) => value.into(),
            Self::Byte(value) => value.into(),
            Self::Short(value) => value.into(),
            Self::Char(value) | Self::UShort(value) => value.into(),
            Self::Int(value) => value.into(),
            Self::UInt(value) => value.into(),
            Self::Long(value) => value.into(),
            Self::ULong(value) => value.into(),
            _ => return None,
        })
    }

    /// The type that the variant stands for; `object` for `Null`.
    pub fn natural_type(&self) -> TypeId {
        match self {
            Self::Null => TypeId::OBJECT,
            Self::Bool(_) => TypeId::BOOL,
            Self::Char(_) => TypeId::CHAR,
            Self::SByte(_) => TypeId::SBYTE,
            Self::Byte(_) => TypeId::BYTE,
            Self::Short(_) => TypeId::SHORT,
            Self::UShort(_) => TypeId::USHORT,
            Self::Int(_) => TypeId::INT,
            Self::UInt(_) => TypeId::UINT,
            Self::Long(_) => TypeId::LONG,
            Self::ULong(_) => TypeId::ULONG,
            Self::Float(_) => TypeId::FLOAT,
            Self::Double(_) => TypeId::DOUBLE,
            Self::Decimal(_) => TypeId::DECIMAL,
            Self::String(_) => TypeId::STRING,
        }
    }
}
