//! The pure operations, each of which is one Cranelift instruction or two.

use cranelift_codegen::ir::condcodes::{FloatCC, IntCC};
use cranelift_codegen::ir::{self as clif, InstBuilder, MemFlagsData, types};

use super::lower::{Lowering, machine_type};
use crate::ir::{BinaryOp, Cell, Condition, FloatCondition, Op, OverflowOp, Type, UnaryOp, Value};

fn integer_code(condition: Condition) -> IntCC {
    match condition {
        Condition::Equal => IntCC::Equal,
        Condition::NotEqual => IntCC::NotEqual,
        Condition::Less => IntCC::SignedLessThan,
        Condition::NotLess => IntCC::SignedGreaterThanOrEqual,
        Condition::Below => IntCC::UnsignedLessThan,
        Condition::NotBelow => IntCC::UnsignedGreaterThanOrEqual,
    }
}

impl Lowering<'_, '_> {
    pub fn unary(&mut self, op: UnaryOp, ty: Type, operand: Value) -> clif::Value {
        let (x, to) = (self.value(operand), machine_type(ty));
        let ins = self.builder.ins();
        match op {
            UnaryOp::Negate if ty.is_float() => ins.fneg(x),
            UnaryOp::Negate => ins.ineg(x),
            UnaryOp::Not => ins.bnot(x),
            UnaryOp::PopCount => ins.popcnt(x),
            UnaryOp::LeadingZeros => ins.clz(x),
            UnaryOp::TrailingZeros => ins.ctz(x),
            UnaryOp::SquareRoot => ins.sqrt(x),
            UnaryOp::Absolute => ins.fabs(x),
            UnaryOp::Floor => ins.floor(x),
            UnaryOp::Ceiling => ins.ceil(x),
            UnaryOp::Truncate => ins.trunc(x),
            UnaryOp::Round => ins.nearest(x),
            UnaryOp::Wrap => ins.ireduce(to, x),
            UnaryOp::SignExtend => ins.sextend(to, x),
            UnaryOp::ZeroExtend => ins.uextend(to, x),
            UnaryOp::Narrow(cell) => {
                let low = self.low_bits(cell, x);
                let ins = self.builder.ins();
                if matches!(cell, Cell::I8 | Cell::I16) { ins.sextend(to, low) } else { ins.uextend(to, low) }
            }
            UnaryOp::FloatToSigned => ins.fcvt_to_sint_sat(to, x),
            UnaryOp::FloatToUnsigned => ins.fcvt_to_uint_sat(to, x),
            UnaryOp::SignedToFloat => ins.fcvt_from_sint(to, x),
            UnaryOp::UnsignedToFloat => ins.fcvt_from_uint(to, x),
            UnaryOp::Resize if ty == Type::F64 => ins.fpromote(to, x),
            UnaryOp::Resize => ins.fdemote(to, x),
            UnaryOp::Reinterpret => ins.bitcast(to, MemFlagsData::new(), x),
            UnaryOp::Splat => {
                let lane = if to.lane_bits() < 32 { ins.ireduce(to.lane_type(), x) } else { x };
                self.builder.ins().splat(to, lane)
            }
            UnaryOp::Lane(index) => ins.extractlane(x, index),
            UnaryOp::ByteSigns => {
                let bytes = self.reinterpret_lanes(types::I8X16, x);
                self.builder.ins().vhigh_bits(to, bytes)
            }
        }
    }

    /// The part of a value that a cell holds.
    pub fn low_bits(&mut self, cell: Cell, value: clif::Value) -> clif::Value {
        match cell.size() {
            1 => self.builder.ins().ireduce(types::I8, value),
            2 => self.builder.ins().ireduce(types::I16, value),
            _ => value,
        }
    }

    pub fn binary(&mut self, op: BinaryOp, left: Value, right: Value) -> clif::Value {
        if let Some((_, result)) = self.checked.filter(|&(checked, _)| checked == (op, left, right)) {
            return result;
        }
        let (x, y, is_float) = (self.value(left), self.value(right), self.function.ty(left).is_float());
        let ins = self.builder.ins();
        match op {
            BinaryOp::Add if is_float => ins.fadd(x, y),
            BinaryOp::Subtract if is_float => ins.fsub(x, y),
            BinaryOp::Multiply if is_float => ins.fmul(x, y),
            BinaryOp::Divide if is_float => ins.fdiv(x, y),
            BinaryOp::Add | BinaryOp::Offset => ins.iadd(x, y),
            BinaryOp::Subtract => ins.isub(x, y),
            // One address computation does these, in less time than a multiplication.
            BinaryOp::Multiply if let Some(factor @ (3 | 5 | 9)) = self.function.as_constant(right) => {
                let scaled = ins.ishl_imm_u(x, i64::from(factor.ilog2()));
                self.builder.ins().iadd(x, scaled)
            }
            BinaryOp::Multiply => ins.imul(x, y),
            BinaryOp::MultiplyHighUnsigned => ins.umulhi(x, y),
            BinaryOp::Divide => ins.sdiv(x, y),
            BinaryOp::DivideUnsigned => ins.udiv(x, y),
            BinaryOp::Remainder => ins.srem(x, y),
            BinaryOp::RemainderUnsigned => ins.urem(x, y),
            BinaryOp::And => ins.band(x, y),
            BinaryOp::Or => ins.bor(x, y),
            BinaryOp::Xor => ins.bxor(x, y),
            BinaryOp::ShiftLeft => ins.ishl(x, y),
            BinaryOp::ShiftRight => ins.sshr(x, y),
            BinaryOp::ShiftRightUnsigned => ins.ushr(x, y),
            BinaryOp::Minimum => ins.fmin(x, y),
            BinaryOp::Maximum => ins.fmax(x, y),
        }
    }

    fn reinterpret_lanes(&mut self, ty: clif::Type, vector: clif::Value) -> clif::Value {
        self.builder.ins().bitcast(ty, MemFlagsData::new().with_endianness(clif::Endianness::Little), vector)
    }

    pub fn select(&mut self, ty: Type, operands: &[Value]) -> clif::Value {
        let (then, otherwise) = (self.value(operands[1]), self.value(operands[2]));
        if self.function.op(operands[0]) == Op::CompareFloats(FloatCondition::NotLess) {
            // Only in this sense does Cranelift recognise the less or the greater of two floats.
            let is_less = self.negated_condition(operands[0]);
            return self.builder.ins().select(is_less, otherwise, then);
        }
        let condition = self.condition(operands[0]);
        let ins = self.builder.ins();
        if let Type::Vector(_) = ty {
            ins.bitselect(condition, then, otherwise)
        } else {
            ins.select(condition, then, otherwise)
        }
    }

    pub fn order(&mut self, less: Condition, value: Value) -> clif::Value {
        let (code, (x, y)) = (integer_code(less), self.both_operands(value));
        let [is_less, is_greater] = [(x, y), (y, x)].map(|(x, y)| self.builder.ins().icmp(code, x, y));
        let difference = self.builder.ins().isub(is_greater, is_less);
        self.builder.ins().sextend(types::I32, difference)
    }

    /// A value of any integer type that is not zero exactly when `value` is not.
    pub fn condition(&mut self, value: Value) -> clif::Value {
        match self.function.op(value) {
            Op::Compare(condition) => self.compare(condition, value),
            Op::CompareFloats(condition) => self.compare_floats(condition, value),
            Op::TestBits(condition) => self.test_bits(condition, value),
            Op::Overflows(op) => self.overflows(op, value),
            _ => self.value(value),
        }
    }

    pub fn negated_condition(&mut self, value: Value) -> clif::Value {
        match self.function.op(value) {
            Op::Compare(condition) => self.compare(condition.negated(), value),
            Op::CompareFloats(condition) => self.compare_floats(condition.negated(), value),
            _ => {
                let condition = self.condition(value);
                self.builder.ins().icmp_imm_s(IntCC::Equal, condition, 0)
            }
        }
    }

    fn both_operands(&mut self, value: Value) -> (clif::Value, clif::Value) {
        (self.value(self.function.operand(value, 0)), self.value(self.function.operand(value, 1)))
    }

    pub fn compare(&mut self, condition: Condition, value: Value) -> clif::Value {
        let (x, y) = self.both_operands(value);
        self.builder.ins().icmp(integer_code(condition), x, y)
    }

    fn test_bits(&mut self, condition: Condition, value: Value) -> clif::Value {
        let (x, y) = self.both_operands(value);
        let common = self.builder.ins().band(x, y);
        self.builder.ins().icmp_imm_s(integer_code(condition), common, 0)
    }

    fn compare_floats(&mut self, condition: FloatCondition, value: Value) -> clif::Value {
        let code = match condition {
            FloatCondition::Equal => FloatCC::Equal,
            FloatCondition::NotEqual => FloatCC::NotEqual,
            FloatCondition::Less => FloatCC::LessThan,
            FloatCondition::NotLess => FloatCC::UnorderedOrGreaterThanOrEqual,
            FloatCondition::AtMost => FloatCC::LessThanOrEqual,
            FloatCondition::NotAtMost => FloatCC::UnorderedOrGreaterThan,
        };
        let (x, y) = self.both_operands(value);
        self.builder.ins().fcmp(code, x, y)
    }

    fn overflows(&mut self, op: OverflowOp, value: Value) -> clif::Value {
        let (x, y) = self.both_operands(value);
        let ins = self.builder.ins();
        let (result, flag) = match op {
            OverflowOp::Add => ins.sadd_overflow(x, y),
            OverflowOp::AddUnsigned => ins.uadd_overflow(x, y),
            OverflowOp::Subtract => ins.ssub_overflow(x, y),
            OverflowOp::SubtractUnsigned => ins.usub_overflow(x, y),
            OverflowOp::Multiply => ins.smul_overflow(x, y),
            OverflowOp::MultiplyUnsigned => ins.umul_overflow(x, y),
        };
        self.checked =
            Some(((op.wrapping(), self.function.operand(value, 0), self.function.operand(value, 1)), result));
        flag
    }
}
