//! The values of the Constant table (ECMA-335 II.22.9), which are also the simple arguments of attributes.

use super::{Primitive, element};
use crate::error::{Malformed, Result};
use crate::{Cursor, Sink};

#[derive(Debug, Clone, PartialEq)]
pub enum ConstantValue {
    Null,
    Boolean(bool),
    Char(u16),
    SByte(i8),
    Byte(u8),
    Int16(i16),
    UInt16(u16),
    Int32(i32),
    UInt32(u32),
    Int64(i64),
    UInt64(u64),
    Single(f32),
    Double(f64),
    String(Vec<u16>),
}

impl ConstantValue {
    /// `None` for [`Self::Null`].
    pub fn primitive(&self) -> Option<Primitive> {
        Some(match self {
            Self::Null => return None,
            Self::Boolean(_) => Primitive::Boolean,
            Self::Char(_) => Primitive::Char,
            Self::SByte(_) => Primitive::SByte,
            Self::Byte(_) => Primitive::Byte,
            Self::Int16(_) => Primitive::Int16,
            Self::UInt16(_) => Primitive::UInt16,
            Self::Int32(_) => Primitive::Int32,
            Self::UInt32(_) => Primitive::UInt32,
            Self::Int64(_) => Primitive::Int64,
            Self::UInt64(_) => Primitive::UInt64,
            Self::Single(_) => Primitive::Single,
            Self::Double(_) => Primitive::Double,
            Self::String(_) => Primitive::String,
        })
    }

    /// The value of an integer, a character or a Boolean.
    pub fn as_integer(&self) -> Option<i128> {
        Some(match *self {
            Self::Boolean(value) => value.into(),
            Self::SByte(value) => value.into(),
            Self::Byte(value) => value.into(),
            Self::Int16(value) => value.into(),
            Self::Char(value) | Self::UInt16(value) => value.into(),
            Self::Int32(value) => value.into(),
            Self::UInt32(value) => value.into(),
            Self::Int64(value) => value.into(),
            Self::UInt64(value) => value.into(),
            Self::Null | Self::Single(_) | Self::Double(_) | Self::String(_) => return None,
        })
    }

    /// The `element_type` column of its row.
    pub fn element_type(&self) -> u8 {
        self.primitive().map_or(element::CLASS, |primitive| primitive as u8)
    }

    pub(crate) fn decode(element_type: u8, blob: &[u8]) -> Result<Self> {
        match Primitive::from_code(element_type) {
            Some(primitive) => Self::read(primitive, &mut Cursor::new(blob)),
            None if element_type == element::CLASS => Ok(Self::Null),
            None => Err(Malformed::new(format!("a constant has the invalid type 0x{element_type:02x}"))),
        }
    }

    /// A string takes all that is left.
    pub(crate) fn read(primitive: Primitive, cursor: &mut Cursor<'_>) -> Result<Self> {
        Ok(match primitive {
            Primitive::Boolean => Self::Boolean(cursor.u8()? != 0),
            Primitive::Char => Self::Char(cursor.u16()?),
            Primitive::SByte => Self::SByte(cursor.u8()? as i8),
            Primitive::Byte => Self::Byte(cursor.u8()?),
            Primitive::Int16 => Self::Int16(cursor.u16()? as i16),
            Primitive::UInt16 => Self::UInt16(cursor.u16()?),
            Primitive::Int32 => Self::Int32(cursor.u32()? as i32),
            Primitive::UInt32 => Self::UInt32(cursor.u32()?),
            Primitive::Int64 => Self::Int64(cursor.u64()? as i64),
            Primitive::UInt64 => Self::UInt64(cursor.u64()?),
            Primitive::Single => Self::Single(f32::from_bits(cursor.u32()?)),
            Primitive::Double => Self::Double(f64::from_bits(cursor.u64()?)),
            Primitive::String => Self::String(cursor.items(cursor.rest().len() as u32 / 2, Cursor::u16)?),
            other => return Err(Malformed::new(format!("a constant has the type {}", other.name()))),
        })
    }

    /// Writes the value as the Constant table holds it: little-endian, and a string as UTF-16.
    pub fn write(&self, blob: &mut Vec<u8>) {
        match self {
            Self::Null => blob.put_u32(0),
            Self::Single(value) => blob.put_u32(value.to_bits()),
            Self::Double(value) => blob.put_u64(value.to_bits()),
            Self::String(units) => units.iter().for_each(|&unit| blob.put_u16(unit)),
            integer => {
                let size = integer.primitive().and_then(Primitive::fixed_size).unwrap_or_default();
                blob.put(&integer.as_integer().unwrap_or_default().to_le_bytes()[..size]);
            }
        }
    }
}
