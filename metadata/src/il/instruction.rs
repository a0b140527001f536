//! Decoding a stream of IL into instructions.

use super::{OpCode, OperandKind};
use crate::error::{Malformed, Result};
use crate::{Cursor, Token};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Operand<'a> {
    None,
    Int32(i32),
    Int64(i64),
    Float32(f32),
    Float64(f64),
    /// The number of an argument or a local.
    Variable(u16),
    /// An offset from the start of the code. It is not checked, and wraps if it is negative.
    Target(u32),
    Switch(SwitchTargets<'a>),
    Token(Token),
}

/// Iterates over the targets of a `switch`, as offsets from the start of the code.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct SwitchTargets<'a> {
    base: u32,
    deltas: &'a [[u8; 4]],
}

impl Iterator for SwitchTargets<'_> {
    type Item = u32;

    fn next(&mut self) -> Option<u32> {
        Some(self.base.wrapping_add(u32::from_le_bytes(*self.deltas.split_off_first()?)))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.deltas.len(), Some(self.deltas.len()))
    }
}

impl ExactSizeIterator for SwitchTargets<'_> {}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Instruction<'a> {
    pub offset: u32,
    /// The offset of the next instruction.
    pub end: u32,
    pub opcode: OpCode,
    pub operand: Operand<'a>,
}

impl<'a> Instruction<'a> {
    /// Where a branch or a `switch` may go, other than to the next instruction.
    #[inline]
    pub fn targets(&self) -> impl Iterator<Item = u32> + use<'a> {
        let (one, many) = match self.operand {
            Operand::Target(target) => (Some(target), None),
            Operand::Switch(targets) => (None, Some(targets)),
            _ => (None, None),
        };
        one.into_iter().chain(many.into_iter().flatten())
    }

    /// The same instruction without its abbreviation: `ldarg.0` becomes `ldarg 0`, and `br.s` becomes `br`.
    #[inline]
    pub fn general(self) -> Self {
        match self.opcode.general_form() {
            None => self,
            Some((opcode, None)) => Self { opcode, ..self },
            Some((opcode @ OpCode::LdcI4, Some(value))) => Self { opcode, operand: Operand::Int32(value), ..self },
            Some((opcode, Some(number))) => Self { opcode, operand: Operand::Variable(number as u16), ..self },
        }
    }
}

/// Iterates over the instructions of a body, and ends after the first error.
#[derive(Debug, Clone)]
pub struct Instructions<'a> {
    cursor: Cursor<'a>,
    length: usize,
}

impl<'a> Instructions<'a> {
    pub fn new(code: &'a [u8]) -> Self {
        Self::starting_at(code, 0)
    }

    pub fn starting_at(code: &'a [u8], offset: u32) -> Self {
        Self { cursor: Cursor::new(code.get(offset as usize..).unwrap_or_default()), length: code.len() }
    }

    /// The offset of the next instruction.
    #[inline]
    pub fn offset(&self) -> u32 {
        (self.length - self.cursor.rest().len()) as u32
    }

    #[inline]
    fn decode(&mut self) -> Result<Instruction<'a>> {
        let offset = self.offset();
        let code = match self.cursor.u8()? {
            0xfe => u16::from_be_bytes([0xfe, self.cursor.u8()?]),
            byte => byte.into(),
        };
        let opcode = OpCode::from_code(code).ok_or_else(|| Malformed::new(format!("0x{code:02x} is no opcode")))?;
        let operand = self.operand(opcode.operand())?;
        Ok(Instruction { offset, end: self.offset(), opcode, operand })
    }

    #[inline]
    fn operand(&mut self, kind: OperandKind) -> Result<Operand<'a>> {
        let cursor = &mut self.cursor;
        Ok(match kind {
            OperandKind::None => Operand::None,
            OperandKind::Int8 => Operand::Int32((cursor.u8()? as i8).into()),
            OperandKind::Int32 => Operand::Int32(cursor.u32()? as i32),
            OperandKind::Int64 => Operand::Int64(cursor.u64()? as i64),
            OperandKind::Float32 => Operand::Float32(f32::from_bits(cursor.u32()?)),
            OperandKind::Float64 => Operand::Float64(f64::from_bits(cursor.u64()?)),
            OperandKind::ShortVariable => Operand::Variable(cursor.u8()?.into()),
            OperandKind::Variable => Operand::Variable(cursor.u16()?),
            OperandKind::ShortTarget => Operand::Target((cursor.u8()? as i8 as u32).wrapping_add(self.offset())),
            OperandKind::Target => Operand::Target(cursor.u32()?.wrapping_add(self.offset())),
            OperandKind::Switch => {
                let count = cursor.u32()? as usize;
                let deltas = cursor.take(count * 4)?.as_chunks().0;
                Operand::Switch(SwitchTargets { base: self.offset(), deltas })
            }
            OperandKind::Type
            | OperandKind::Method
            | OperandKind::Field
            | OperandKind::Token
            | OperandKind::Signature
            | OperandKind::String => Operand::Token(Token(cursor.u32()?)),
        })
    }
}

impl<'a> Iterator for Instructions<'a> {
    type Item = Result<Instruction<'a>>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.cursor.peek()?;
        let offset = self.offset();
        Some(self.decode().map_err(|cause| {
            self.cursor = Cursor::new(&[]);
            Malformed::new(format!("at IL_{offset:04x}, {cause}"))
        }))
    }
}
