//! Arithmetic on floats, and conversions. A float's home holds its bits, and it visits `xmm0` and `xmm1` only to be
//! worked on.

use super::assembler::{Arithmetic, Flags, RAX, RCX, Register, Width, XMM0, XMM1};
use super::integers::{NOT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED};
use super::{Generating, Generator, Unsupported};
use crate::ir::{BinaryOp, FloatCondition, Type, UnaryOp, Value};

// The last bytes of the opcodes that have a form for each precision.
const FROM_INTEGER: u8 = 0x2a;
const TRUNCATE_TO_INTEGER: u8 = 0x2c;
const SQUARE_ROOT: u8 = 0x51;
const ADD: u8 = 0x58;
const MULTIPLY: u8 = 0x59;
const RESIZE: u8 = 0x5a;
const SUBTRACT: u8 = 0x5c;
const MINIMUM: u8 = 0x5d;
const DIVIDE: u8 = 0x5e;
const MAXIMUM: u8 = 0x5f;
const COMPARE_TO_MASK: u8 = 0xc2;

/// The instructions of opcode `0f ba`, which work on one bit.
const SET_BIT: Register = Register(5);
const CLEAR_BIT: Register = Register(6);
const FLIP_BIT: Register = Register(7);

impl Generator<'_> {
    /// Changes `rax`.
    pub fn load_float(&mut self, register: Register, value: Value) {
        let place = self.place(value, RAX);
        self.code.instruction(&[0x66, 0x0f, 0x6e], self.width(value), register, place);
    }

    fn load_double(&mut self, register: Register, constant: f64) {
        self.code.load_constant(RCX, constant.to_bits() as i64);
        self.code.instruction(&[0x66, 0x0f, 0x6e], Width::Quad, register, RCX);
    }

    pub fn define_float(&mut self, value: Value, register: Register) {
        if let Some(home) = self.frame.place(value) {
            self.code.instruction(&[0x66, 0x0f, 0x7e], Width::Quad, register, home);
        }
    }

    /// `width` is that of the operand which is an integer, if one is.
    fn scalar(&mut self, opcode: u8, ty: Type, width: Width, result: Register, operand: Register) {
        self.code.instruction(&[if ty == Type::F64 { 0xf2 } else { 0xf3 }, 0x0f, opcode], width, result, operand);
    }

    fn order(&mut self, ty: Type, left: Register, right: Register) {
        let opcode: &[u8] = if ty == Type::F64 { &[0x66, 0x0f, 0x2e] } else { &[0x0f, 0x2e] };
        self.code.instruction(opcode, Width::Long, left, right);
    }

    fn change_top_bit(&mut self, change: Register, width: Width) {
        self.code.instruction(&[0x0f, 0xba], width, change, RAX);
        self.code.bytes([if width == Width::Quad { 63 } else { 31 }]);
    }

    pub fn float_binary(&mut self, value: Value, op: BinaryOp, left: Value, right: Value) -> Generating {
        let opcode = match op {
            BinaryOp::Add => ADD,
            BinaryOp::Subtract => SUBTRACT,
            BinaryOp::Multiply => MULTIPLY,
            BinaryOp::Divide => DIVIDE,
            _ => return Err(Unsupported),
        };
        self.load_float(XMM0, left);
        self.load_float(XMM1, right);
        self.scalar(opcode, self.function.ty(value), Width::Long, XMM0, XMM1);
        self.define_float(value, XMM0);
        Ok(())
    }

    pub fn compare_floats(&mut self, condition: FloatCondition, left: Value, right: Value) -> Flags {
        let ty = self.function.ty(left);
        self.load_float(XMM0, left);
        self.load_float(XMM1, right);
        if let FloatCondition::Equal | FloatCondition::NotEqual = condition {
            self.scalar(COMPARE_TO_MASK, ty, Width::Long, XMM0, XMM1);
            self.code.bytes([0]);
            self.code.instruction(&[0x66, 0x0f, 0x7e], Width::Long, XMM0, RAX);
            self.code.test(Width::Long, RAX);
        } else {
            // NaN compares as below, so the operands are exchanged.
            self.order(ty, XMM1, XMM0);
        }
        match condition {
            FloatCondition::Equal => !Flags::EQUAL,
            FloatCondition::NotEqual => Flags::EQUAL,
            FloatCondition::Less => Flags::ABOVE,
            FloatCondition::NotLess => !Flags::ABOVE,
            FloatCondition::AtMost => !Flags::BELOW,
            FloatCondition::NotAtMost => Flags::BELOW,
        }
    }

    /// One whose operand or result is a float.
    pub fn float_unary(&mut self, value: Value, op: UnaryOp, operand: Value) -> Generating {
        let (from, to) = (self.function.ty(operand), self.function.ty(value));
        match op {
            UnaryOp::Negate | UnaryOp::Absolute => {
                self.load(RAX, operand);
                self.change_top_bit(if op == UnaryOp::Negate { FLIP_BIT } else { CLEAR_BIT }, from.into());
                self.define(value, RAX);
            }
            UnaryOp::FloatToSigned | UnaryOp::FloatToUnsigned => {
                self.load_float(XMM0, operand);
                self.code.instruction(&[0x0f, 0x57], Width::Long, XMM1, XMM1); // xorps
                if op == UnaryOp::FloatToSigned {
                    self.truncate_signed(from, to)
                } else {
                    self.truncate_unsigned(from, to)
                }
                self.define(value, RAX);
            }
            UnaryOp::SignedToFloat | UnaryOp::UnsignedToFloat => {
                self.load(RAX, operand);
                self.convert_integer(op == UnaryOp::SignedToFloat, from, to);
                self.define_float(value, XMM0);
            }
            _ => {
                self.load_float(XMM0, operand);
                self.transform(op, from)?;
                self.define_float(value, XMM0);
            }
        }
        Ok(())
    }

    /// From `xmm0` to itself.
    fn transform(&mut self, op: UnaryOp, ty: Type) -> Generating {
        let mut round = |mode: u8| {
            let opcode = if ty == Type::F64 { 0x0b } else { 0x0a };
            self.code.instruction(&[0x66, 0x0f, 0x3a, opcode], Width::Long, XMM0, XMM0);
            self.code.bytes([mode]);
        };
        match op {
            UnaryOp::Round => round(0),
            UnaryOp::Floor => round(1),
            UnaryOp::Ceiling => round(2),
            UnaryOp::Truncate => round(3),
            UnaryOp::SquareRoot => self.scalar(SQUARE_ROOT, ty, Width::Long, XMM0, XMM0),
            UnaryOp::Resize => self.scalar(RESIZE, ty, Width::Long, XMM0, XMM0),
            _ => return Err(Unsupported),
        }
        Ok(())
    }

    /// From `rax` to `xmm0`. A number too large to be signed is halved, keeping its last bit for rounding, and doubled.
    fn convert_integer(&mut self, is_signed: bool, from: Type, to: Type) {
        self.scalar(FROM_INTEGER, to, if is_signed { from.into() } else { Width::Quad }, XMM0, RAX);
        if !is_signed && from == Type::I64 {
            self.code.test(Width::Quad, RAX);
            let fits = self.code.skip_if(!Flags::SIGN);
            self.code.load(Width::Long, RCX, RAX);
            self.code.arithmetic_constant(Arithmetic::And, Width::Long, RCX, 1);
            self.shift_by(SHIFT_RIGHT_UNSIGNED, Width::Quad, RAX, 1);
            self.code.arithmetic(Arithmetic::Or, Width::Quad, RAX, RCX);
            self.scalar(FROM_INTEGER, to, Width::Quad, XMM0, RAX);
            self.scalar(ADD, to, Width::Long, XMM0, XMM0);
            self.code.land(fits);
        }
    }

    /// From `xmm0` to `rax`, with zero in `xmm1`. The processor gives the least integer for whatever does not fit.
    fn truncate_signed(&mut self, from: Type, to: Type) {
        self.scalar(TRUNCATE_TO_INTEGER, from, to.into(), RAX, XMM0);
        self.code.arithmetic_constant(Arithmetic::Compare, to.into(), RAX, 1);
        let fits = self.code.skip_if(!Flags::OVERFLOW);
        self.order(from, XMM0, XMM1);
        self.code.load_constant(RCX, 0);
        self.code.load_if(Flags::UNORDERED, Width::Quad, RAX, RCX);
        let is_not_positive = self.code.skip_if(Flags::BELOW);
        self.code.instruction(&[0xf7], to.into(), NOT, RAX);
        self.code.land(is_not_positive);
        self.code.land(fits);
    }

    /// Likewise. The maximum of NaN and zero is zero.
    fn truncate_unsigned(&mut self, from: Type, to: Type) {
        self.scalar(MAXIMUM, from, Width::Long, XMM0, XMM1);
        if from == Type::F32 {
            self.scalar(RESIZE, from, Width::Long, XMM0, XMM0);
        }
        if to == Type::I32 {
            self.load_double(XMM1, u32::MAX.into());
            self.scalar(MINIMUM, Type::F64, Width::Long, XMM0, XMM1);
            return self.scalar(TRUNCATE_TO_INTEGER, Type::F64, Width::Quad, RAX, XMM0);
        }
        self.scalar(TRUNCATE_TO_INTEGER, Type::F64, Width::Quad, RAX, XMM0);
        self.code.test(Width::Quad, RAX);
        let fits = self.code.skip_if(!Flags::SIGN);
        // What is left after taking 2^63 away either fits, or has a sign that spreads to every bit.
        self.load_double(XMM1, -(i64::MIN as f64));
        self.scalar(SUBTRACT, Type::F64, Width::Long, XMM0, XMM1);
        self.scalar(TRUNCATE_TO_INTEGER, Type::F64, Width::Quad, RAX, XMM0);
        self.code.load(Width::Quad, RCX, RAX);
        self.shift_by(SHIFT_RIGHT, Width::Quad, RCX, 63);
        self.code.arithmetic(Arithmetic::Or, Width::Quad, RAX, RCX);
        self.change_top_bit(SET_BIT, Width::Quad);
        self.code.land(fits);
    }
}
