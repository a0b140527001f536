//! The `conv` family. A float that does not fit its target saturates, as on .NET 9 and later.

use clr_lite_types::Scalar;

use super::Signedness::Unsigned;
use super::{Emitted, Emitter, Kind, Operand, Relation};
use crate::IlFault;
use crate::ir::{BinaryOp, Cell, Condition, Failure, Type, UnaryOp, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Checking {
    None,
    /// `conv.ovf`
    Signed,
    /// `conv.ovf.un`, which takes its operand as unsigned.
    Unsigned,
}

#[derive(Clone, Copy)]
pub struct IntegerTarget(pub Scalar);

impl IntegerTarget {
    fn is_signed(self) -> bool {
        matches!(self.0, Scalar::I8 | Scalar::I16 | Scalar::I32 | Scalar::I64 | Scalar::NativeInt)
    }

    fn cell(self) -> Cell {
        self.0.into()
    }

    fn range(self) -> (i128, i128) {
        let bits = self.cell().size() * 8;
        if self.is_signed() { (-(1 << (bits - 1)), (1 << (bits - 1)) - 1) } else { (0, (1 << bits) - 1) }
    }

    fn kind(self) -> Kind {
        match self.0 {
            Scalar::I64 | Scalar::U64 => Kind::Int64,
            Scalar::NativeInt | Scalar::NativeUInt => Kind::NativeInt,
            _ => Kind::Int32,
        }
    }
}

impl Emitter<'_> {
    pub fn convert_to_integer(
        &mut self,
        operand: &Operand,
        target: IntegerTarget,
        checking: Checking,
    ) -> Emitted<Operand> {
        let value = match operand.kind {
            Kind::Float => self.truncate_float(operand.values[0], target, checking),
            _ => self.resize_integer(operand.bits()?, target, checking),
        };
        Ok(Operand::new(target.kind(), self.ir.narrow(target.cell(), value)))
    }

    fn resize_integer(&mut self, value: Value, target: IntegerTarget, checking: Checking) -> Value {
        let is_signed = if checking == Checking::None { target.is_signed() } else { checking == Checking::Signed };
        let extension = if is_signed { UnaryOp::SignExtend } else { UnaryOp::ZeroExtend };
        if checking != Checking::None {
            let source = match (self.ir.function.ty(value), is_signed) {
                (Type::I32, true) => Scalar::I32,
                (Type::I32, false) => Scalar::U32,
                (_, true) => Scalar::I64,
                (_, false) => Scalar::U64,
            };
            self.check_range(value, IntegerTarget(source).range(), target.range());
        }
        if target.cell() == Cell::I64 { self.ir.widen(extension, value) } else { self.ir.wrap(value) }
    }

    fn check_range(&mut self, value: Value, source: (i128, i128), target: (i128, i128)) {
        let (least, most) = (source.0.max(target.0), source.1.min(target.1));
        if (least, most) != source {
            let distance = self.ir.binary_constant(BinaryOp::Subtract, value, least as i64);
            let limit = self.ir.constant_like(value, (most - least) as i64);
            let outside = self.ir.compare(Condition::Below, limit, distance);
            self.ir.fail_if(outside, Failure::Overflow);
        }
    }

    /// A target narrower than 32 bits is reached through `int`, and so wraps.
    fn truncate_float(&mut self, value: Value, target: IntegerTarget, checking: Checking) -> Value {
        if checking != Checking::None {
            let (least, most) = target.range();
            // No double lies between the least `long` and one less.
            let below = if least == i64::MIN.into() { (least as f64).next_down() } else { (least - 1) as f64 };
            self.fail_by_float(value, Relation::AtMost(Unsigned), below);
            self.fail_by_float(value, Relation::AtLeast(Unsigned), (most + 1) as f64);
        }
        let op = if target.is_signed() || target.cell().is_small() {
            UnaryOp::FloatToSigned
        } else {
            UnaryOp::FloatToUnsigned
        };
        self.ir.unary(op, target.cell().ty(), value)
    }

    fn fail_by_float(&mut self, value: Value, relation: Relation, bound: f64) {
        let bound = self.ir.function.constant(Type::F64, bound.to_bits() as i64);
        let fails = self.compare_floats(relation, value, bound);
        self.ir.fail_if(fails, Failure::Overflow);
    }

    /// `from_integer` says how an integer operand is read.
    pub fn convert_to_float(&mut self, operand: &Operand, ty: Type, from_integer: UnaryOp) -> Emitted<Operand> {
        let value = match operand.kind {
            Kind::Float => self.resize_float(operand.values[0], ty),
            _ => self.ir.unary(from_integer, ty, operand.integer()?),
        };
        Ok(Operand::new(Kind::Float, value))
    }

    /// `ckfinite`
    pub fn check_finite(&mut self, operand: &Operand) -> Emitted {
        if operand.kind != Kind::Float {
            return Err(IlFault::OperandType.into());
        }
        let value = operand.values[0];
        let magnitude = self.ir.unary(UnaryOp::Absolute, self.ir.function.ty(value), value);
        self.fail_by_float(magnitude, Relation::AtLeast(Unsigned), f64::INFINITY);
        Ok(())
    }
}
