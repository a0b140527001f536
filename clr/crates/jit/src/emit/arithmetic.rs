//! Binary operations and comparisons, with the operand types that ECMA-335 III.1.5 allows.

use clr_lite_abi::Routine;

use self::Signedness::{Signed, Unsigned};
use super::{Emitted, Emitter, Kind, Operand};
use crate::IlFault;
use crate::ir::{BinaryOp, Condition, Failure, FloatCondition, Memory, Op, OverflowOp, Type, UnaryOp, Value};

#[derive(Clone, Copy)]
pub enum Arithmetic {
    Wrapping(BinaryOp),
    Checked(OverflowOp),
}

#[derive(Clone, Copy)]
pub enum Signedness {
    Signed,
    /// The `.un` forms. Between floats, they hold of NaN.
    Unsigned,
}

#[derive(Clone, Copy)]
pub enum Relation {
    Equal,
    NotEqual,
    Less(Signedness),
    AtMost(Signedness),
    Greater(Signedness),
    AtLeast(Signedness),
}

impl Arithmetic {
    fn operation(self) -> BinaryOp {
        match self {
            Self::Wrapping(op) => op,
            Self::Checked(op) => op.wrapping(),
        }
    }

    /// How an `int32` is widened to meet a `native int`. The specification leaves it open, and this is what .NET does.
    fn extension(self) -> UnaryOp {
        use OverflowOp::*;
        match self {
            Self::Checked(AddUnsigned | SubtractUnsigned | MultiplyUnsigned) => UnaryOp::ZeroExtend,
            _ => UnaryOp::SignExtend,
        }
    }
}

impl Emitter<'_> {
    pub fn arithmetic(&mut self, arithmetic: Arithmetic, left: &Operand, right: &Operand) -> Emitted<Operand> {
        let op = arithmetic.operation();
        let kind = match (left.kind, right.kind) {
            (Kind::Float, Kind::Float) => return self.float_arithmetic(arithmetic, left, right),
            (Kind::Object(_), _) | (_, Kind::Object(_)) => return Err(IlFault::OperandType.into()),
            (Kind::Int32, Kind::Int32) => Kind::Int32,
            (Kind::Pointer(_), Kind::Pointer(_)) => Kind::NativeInt,
            (Kind::Pointer(_), _) | (_, Kind::Pointer(_)) if matches!(op, BinaryOp::Add | BinaryOp::Subtract) => {
                Kind::Pointer(Memory::Unknown)
            }
            (Kind::Int64, _) | (_, Kind::Int64) => Kind::Int64,
            _ => Kind::NativeInt,
        };
        let (left, right) = self.same_width(left.bits()?, right.bits()?, arithmetic.extension());
        match arithmetic {
            Arithmetic::Checked(check) => {
                let overflows = self.ir.emit(Op::Overflows(check), Type::I32, &[left, right]);
                self.ir.fail_if(overflows, Failure::Overflow);
            }
            Arithmetic::Wrapping(BinaryOp::DivideUnsigned | BinaryOp::RemainderUnsigned) => self.check_divisor(right),
            Arithmetic::Wrapping(BinaryOp::Divide | BinaryOp::Remainder) => self.check_signed_division(left, right),
            Arithmetic::Wrapping(_) => {}
        }
        Ok(Operand::new(kind, self.ir.binary(op, left, right)))
    }

    fn same_width(&mut self, left: Value, right: Value, extension: UnaryOp) -> (Value, Value) {
        match self.ir.function.ty(left) == self.ir.function.ty(right) {
            true => (left, right),
            false => (self.ir.widen(extension, left), self.ir.widen(extension, right)),
        }
    }

    fn same_precision(&mut self, left: Value, right: Value) -> (Value, Value) {
        match self.ir.function.ty(left) == self.ir.function.ty(right) {
            true => (left, right),
            false => (self.resize_float(left, Type::F64), self.resize_float(right, Type::F64)),
        }
    }

    fn check_divisor(&mut self, divisor: Value) {
        let is_zero = self.ir.is_zero(divisor);
        self.ir.fail_if(is_zero, Failure::DivideByZero);
    }

    /// The least integer over -1 overflows. So does that remainder, on .NET for x86-64.
    fn check_signed_division(&mut self, dividend: Value, divisor: Value) {
        self.check_divisor(divisor);
        let negates = self.ir.compare_constant(Condition::Equal, divisor, -1);
        if self.ir.function.as_constant(negates) == Some(0) {
            return;
        }
        let least = if self.ir.function.ty(dividend) == Type::I32 { i32::MIN.into() } else { i64::MIN };
        let done = self.ir.detour_if(negates);
        let overflows = self.ir.compare_constant(Condition::Equal, dividend, least);
        self.ir.fail_if(overflows, Failure::Overflow);
        self.ir.continue_in(done, &[]);
    }

    fn float_arithmetic(&mut self, arithmetic: Arithmetic, left: &Operand, right: &Operand) -> Emitted<Operand> {
        use BinaryOp::*;
        let (left, right) = self.same_precision(left.values[0], right.values[0]);
        let result = match arithmetic {
            Arithmetic::Wrapping(op @ (Add | Subtract | Multiply | Divide)) => self.ir.binary(op, left, right),
            Arithmetic::Wrapping(Remainder) if self.ir.function.ty(left) == Type::F32 => {
                self.ir.ask(Routine::RemainderSingle, &[left, right])
            }
            Arithmetic::Wrapping(Remainder) => self.ir.ask(Routine::RemainderDouble, &[left, right]),
            _ => return Err(IlFault::OperandType.into()),
        };
        Ok(Operand::new(Kind::Float, result))
    }

    pub fn shift(&mut self, op: BinaryOp, value: &Operand, count: &Operand) -> Emitted<Operand> {
        Ok(Operand::new(value.kind, self.ir.binary(op, value.integer()?, count.integer()?)))
    }

    /// `neg` or `not`.
    pub fn invert(&mut self, op: UnaryOp, operand: &Operand) -> Emitted<Operand> {
        let value =
            if operand.kind == Kind::Float && op == UnaryOp::Negate { operand.values[0] } else { operand.integer()? };
        Ok(Operand::new(operand.kind, self.ir.unary(op, self.ir.function.ty(value), value)))
    }

    pub fn compare(&mut self, relation: Relation, left: &Operand, right: &Operand) -> Emitted<Value> {
        if (left.kind, right.kind) == (Kind::Float, Kind::Float) {
            return Ok(self.compare_floats(relation, left.values[0], right.values[0]));
        }
        let (left, right) = self.same_width(left.bits()?, right.bits()?, UnaryOp::SignExtend);
        let less = |signedness| match signedness {
            Signed => Condition::Less,
            Unsigned => Condition::Below,
        };
        Ok(match relation {
            Relation::Equal => self.ir.compare(Condition::Equal, left, right),
            Relation::NotEqual => self.ir.compare(Condition::NotEqual, left, right),
            Relation::Less(signedness) => self.ir.compare(less(signedness), left, right),
            Relation::Greater(signedness) => self.ir.compare(less(signedness), right, left),
            Relation::AtLeast(signedness) => self.ir.compare(less(signedness).negated(), left, right),
            Relation::AtMost(signedness) => self.ir.compare(less(signedness).negated(), right, left),
        })
    }

    pub fn compare_floats(&mut self, relation: Relation, left: Value, right: Value) -> Value {
        let (left, right) = self.same_precision(left, right);
        let (condition, operands) = match relation {
            Relation::Equal => (FloatCondition::Equal, [left, right]),
            Relation::NotEqual => (FloatCondition::NotEqual, [left, right]),
            Relation::Less(Signed) => (FloatCondition::Less, [left, right]),
            Relation::AtMost(Signed) => (FloatCondition::AtMost, [left, right]),
            Relation::Greater(Signed) => (FloatCondition::Less, [right, left]),
            Relation::AtLeast(Signed) => (FloatCondition::AtMost, [right, left]),
            Relation::Less(Unsigned) => (FloatCondition::NotAtMost, [right, left]),
            Relation::AtMost(Unsigned) => (FloatCondition::NotLess, [right, left]),
            Relation::Greater(Unsigned) => (FloatCondition::NotAtMost, [left, right]),
            Relation::AtLeast(Unsigned) => (FloatCondition::NotLess, [left, right]),
        };
        self.ir.emit(Op::CompareFloats(condition), Type::I32, &operands)
    }

    /// One if the operand is not zero or null.
    pub fn truth(&mut self, operand: &Operand) -> Emitted<Value> {
        Ok(self.ir.compare_constant(Condition::NotEqual, operand.bits()?, 0))
    }
}
