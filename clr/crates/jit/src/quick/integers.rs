//! Arithmetic on integers. The upper half of a home that holds 32 bits means nothing.

use super::assembler::{Arithmetic, Flags, Place, RAX, RCX, RDX, Register, Width};
use super::operands::Source;
use super::{Generating, Generator, Unsupported};
use crate::ir::{BinaryOp, Cell, Condition, OverflowOp, UnaryOp, Value};

/// The instructions of opcode `f7`.
pub const NOT: Register = Register(2);
const NEGATE: Register = Register(3);
const MULTIPLY_UNSIGNED: Register = Register(4);
const DIVIDE_UNSIGNED: Register = Register(6);
const DIVIDE: Register = Register(7);
/// Those of opcodes `c1` and `d3`.
const SHIFT_LEFT: Register = Register(4);
pub const SHIFT_RIGHT_UNSIGNED: Register = Register(5);
pub const SHIFT_RIGHT: Register = Register(7);

const MULTIPLY: &[u8] = &[0x0f, 0xaf];

impl Generator<'_> {
    pub fn unary(&mut self, value: Value, op: UnaryOp, operand: Value) -> Generating {
        if op != UnaryOp::Reinterpret && (self.function.ty(value).is_float() || self.function.ty(operand).is_float()) {
            return self.float_unary(value, op, operand);
        }
        let (width, result) = (self.width(operand), self.target(value));
        let bits = if width == Width::Quad { 64 } else { 32 };
        match op {
            UnaryOp::Wrap | UnaryOp::ZeroExtend | UnaryOp::Reinterpret => self.load(result, operand),
            UnaryOp::Negate | UnaryOp::Not => {
                self.load(result, operand);
                self.code.instruction(&[0xf7], width, if op == UnaryOp::Not { NOT } else { NEGATE }, result);
            }
            UnaryOp::SignExtend => self.apply(&[0x63], Width::Quad, result, operand),
            UnaryOp::PopCount => self.apply(&[0xf3, 0x0f, 0xb8], width, result, operand),
            UnaryOp::Narrow(cell) => {
                let place = self.place(operand, RCX);
                self.extend(cell, result, place);
            }
            // A scan finds the index of a bit, and sets the zero flag if there is none.
            UnaryOp::TrailingZeros => self.scan_bits(&[0x0f, 0xbc], result, operand, bits),
            UnaryOp::LeadingZeros => {
                self.scan_bits(&[0x0f, 0xbd], result, operand, 2 * bits - 1);
                self.code.arithmetic_constant(Arithmetic::Xor, Width::Long, result, bits - 1);
            }
            _ => return Err(Unsupported),
        }
        self.define(value, result);
        Ok(())
    }

    fn apply(&mut self, opcode: &[u8], width: Width, result: Register, operand: Value) {
        let place = self.place(operand, RCX);
        self.code.instruction(opcode, width, result, place);
    }

    fn scan_bits(&mut self, opcode: &[u8], result: Register, operand: Value, if_zero: i32) {
        self.apply(opcode, self.width(operand), result, operand);
        self.code.load_constant(RCX, if_zero.into());
        self.code.load_if(Flags::EQUAL, Width::Long, result, RCX);
    }

    /// Reads a place as a cell of any kind.
    pub fn extend(&mut self, cell: Cell, result: Register, place: Place) {
        match cell {
            Cell::I8 => self.code.instruction(&[0x0f, 0xbe], Width::Byte, result, place),
            Cell::U8 => self.code.instruction(&[0x0f, 0xb6], Width::Byte, result, place),
            Cell::I16 => self.code.instruction(&[0x0f, 0xbf], Width::Long, result, place),
            Cell::U16 => self.code.instruction(&[0x0f, 0xb7], Width::Long, result, place),
            _ => self.code.load(cell.ty().into(), result, place),
        }
    }

    pub fn binary(&mut self, value: Value, op: BinaryOp, left: Value, right: Value) {
        let (width, target) = (self.width(left), self.target(value));
        let holds_right = matches!(self.source(right), Source::Place(place) if place == target.into());
        let result = if holds_right { RAX } else { target };
        let result = match op {
            BinaryOp::Add | BinaryOp::Offset => self.combine(Arithmetic::Add, result, left, right),
            BinaryOp::Subtract => self.combine(Arithmetic::Subtract, result, left, right),
            BinaryOp::And => self.combine(Arithmetic::And, result, left, right),
            BinaryOp::Or => self.combine(Arithmetic::Or, result, left, right),
            BinaryOp::Xor => self.combine(Arithmetic::Xor, result, left, right),
            BinaryOp::ShiftLeft => self.shift(SHIFT_LEFT, result, left, right),
            BinaryOp::ShiftRight => self.shift(SHIFT_RIGHT, result, left, right),
            BinaryOp::ShiftRightUnsigned => self.shift(SHIFT_RIGHT_UNSIGNED, result, left, right),
            BinaryOp::Multiply => {
                self.load(result, left);
                self.apply(MULTIPLY, width, result, right);
                result
            }
            BinaryOp::MultiplyHighUnsigned => self.widely(MULTIPLY_UNSIGNED, left, right).1,
            BinaryOp::Divide => self.widely(DIVIDE, left, right).0,
            BinaryOp::Remainder => self.widely(DIVIDE, left, right).1,
            BinaryOp::DivideUnsigned => self.widely(DIVIDE_UNSIGNED, left, right).0,
            BinaryOp::RemainderUnsigned => self.widely(DIVIDE_UNSIGNED, left, right).1,
            BinaryOp::Minimum | BinaryOp::Maximum => unreachable!("{op:?} takes only floats"),
        };
        self.define(value, result);
    }

    fn combine(&mut self, op: Arithmetic, result: Register, left: Value, right: Value) -> Register {
        self.load(result, left);
        self.combine_with(op, result, right);
        result
    }

    fn combine_with(&mut self, op: Arithmetic, left: Register, right: Value) {
        let width = self.width(right);
        match self.immediate(right) {
            Some(constant) => self.code.arithmetic_constant(op, width, left, constant),
            None => {
                let place = self.place(right, RCX);
                self.code.arithmetic(op, width, left, place);
            }
        }
    }

    fn shift(&mut self, kind: Register, result: Register, left: Value, count: Value) -> Register {
        self.load(result, left);
        if let Some(count) = self.function.as_constant(count) {
            self.shift_by(kind, self.width(left), result, count as u8);
        } else {
            self.load(RCX, count);
            self.code.instruction(&[0xd3], self.width(left), kind, result);
        }
        result
    }

    pub fn shift_by(&mut self, kind: Register, width: Width, register: Register, count: u8) {
        self.code.instruction(&[0xc1], width, kind, register);
        self.code.bytes([count]);
    }

    /// An instruction that works on a pair of registers. They end with the low and high halves of a product, or with a
    /// quotient and a remainder.
    fn widely(&mut self, kind: Register, left: Value, right: Value) -> (Register, Register) {
        let width = self.width(left);
        self.load(RAX, left);
        match (kind, width) {
            (DIVIDE, Width::Quad) => self.code.bytes([0x48, 0x99]), // cqo
            (DIVIDE, _) => self.code.bytes([0x99]),                 // cdq
            _ => self.code.clear(RDX),
        }
        self.apply(&[0xf7], width, kind, right);
        (RAX, RDX)
    }

    pub fn compare(&mut self, condition: Condition, left: Value, right: Value) -> Flags {
        if let Some(constant) = self.immediate(right) {
            let (width, left) = (self.width(left), self.place(left, RAX));
            match constant {
                0 => self.code.test(width, left),
                _ => self.code.arithmetic_constant(Arithmetic::Compare, width, left, constant),
            }
        } else {
            let left = self.register(left, RAX);
            self.combine_with(Arithmetic::Compare, left, right);
        }
        flags_for(condition)
    }

    pub fn test_bits(&mut self, condition: Condition, left: Value, right: Value) -> Flags {
        self.combine(Arithmetic::And, RAX, left, right);
        flags_for(condition)
    }

    pub fn overflows(&mut self, op: OverflowOp, left: Value, right: Value) -> Flags {
        match op {
            OverflowOp::Add | OverflowOp::AddUnsigned => _ = self.combine(Arithmetic::Add, RAX, left, right),
            OverflowOp::Subtract | OverflowOp::SubtractUnsigned => {
                self.combine(Arithmetic::Subtract, RAX, left, right);
            }
            OverflowOp::MultiplyUnsigned => _ = self.widely(MULTIPLY_UNSIGNED, left, right),
            OverflowOp::Multiply => {
                self.load(RAX, left);
                self.apply(MULTIPLY, self.width(left), RAX, right);
            }
        }
        if matches!(op, OverflowOp::AddUnsigned | OverflowOp::SubtractUnsigned) {
            Flags::BELOW
        } else {
            Flags::OVERFLOW
        }
    }

    /// Of floats too, which are only bits here.
    pub fn select(&mut self, value: Value, condition: Value, then: Value, otherwise: Value) {
        let flags = self.condition(condition);
        self.load(RAX, otherwise);
        let then = self.place(then, RCX);
        self.code.load_if(flags, self.width(value), RAX, then);
        self.define(value, RAX);
    }
}

fn flags_for(condition: Condition) -> Flags {
    match condition {
        Condition::Equal => Flags::EQUAL,
        Condition::NotEqual => !Flags::EQUAL,
        Condition::Less => Flags::LESS,
        Condition::NotLess => !Flags::LESS,
        Condition::Below => Flags::BELOW,
        Condition::NotBelow => !Flags::BELOW,
    }
}
