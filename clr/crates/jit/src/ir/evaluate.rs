//! What operations give on constants. Those of 32 bits come sign-extended, and only the low half of such a result
//! counts.

use super::{BinaryOp, Cell, Condition, FloatCondition, OverflowOp, Type, UnaryOp};

pub fn unary(op: UnaryOp, from: Type, to: Type, bits: i64) -> Option<i64> {
    Some(match op {
        UnaryOp::Negate if to.is_integer() => bits.wrapping_neg(),
        UnaryOp::Not => !bits,
        UnaryOp::Wrap | UnaryOp::SignExtend | UnaryOp::Reinterpret => bits,
        UnaryOp::ZeroExtend => unsigned(from, bits) as i64,
        UnaryOp::Narrow(Cell::I8) => (bits as i8).into(),
        UnaryOp::Narrow(Cell::U8) => (bits as u8).into(),
        UnaryOp::Narrow(Cell::I16) => (bits as i16).into(),
        UnaryOp::Narrow(Cell::U16) => (bits as u16).into(),
        UnaryOp::SignedToFloat if to == Type::F64 => (bits as f64).to_bits() as i64,
        _ => return None,
    })
}

pub fn binary(op: BinaryOp, ty: Type, left: i64, right: i64) -> Option<i64> {
    let count = right as u32 & (ty.size() * 8 - 1);
    Some(match op {
        BinaryOp::Add | BinaryOp::Offset => left.wrapping_add(right),
        BinaryOp::Subtract => left.wrapping_sub(right),
        BinaryOp::Multiply => left.wrapping_mul(right),
        BinaryOp::Divide => left.checked_div(right)?,
        BinaryOp::Remainder => left.checked_rem(right)?,
        BinaryOp::DivideUnsigned => unsigned(ty, left).checked_div(unsigned(ty, right))? as i64,
        BinaryOp::RemainderUnsigned => unsigned(ty, left).checked_rem(unsigned(ty, right))? as i64,
        BinaryOp::And => left & right,
        BinaryOp::Or => left | right,
        BinaryOp::Xor => left ^ right,
        BinaryOp::ShiftLeft => left << count,
        BinaryOp::ShiftRight => left >> count,
        BinaryOp::ShiftRightUnsigned => (unsigned(ty, left) >> count) as i64,
        BinaryOp::MultiplyHighUnsigned | BinaryOp::Minimum | BinaryOp::Maximum => return None,
    })
}

pub fn overflows(op: OverflowOp, ty: Type, left: i64, right: i64) -> bool {
    use OverflowOp::*;
    let is_signed = matches!(op, Add | Subtract | Multiply);
    let exact = |bits: i64| if is_signed { i128::from(bits) } else { i128::from(unsigned(ty, bits)) };
    let result = match op {
        Add | AddUnsigned => exact(left) + exact(right),
        Subtract | SubtractUnsigned => exact(left) - exact(right),
        Multiply | MultiplyUnsigned => exact(left).saturating_mul(exact(right)),
    };
    result != exact(if ty == Type::I32 { (result as i32).into() } else { result as i64 })
}

/// Sign extension keeps both orders, so constants of either width compare as 64 bits.
pub fn comparison(condition: Condition, left: i64, right: i64) -> bool {
    match condition {
        Condition::Equal => left == right,
        Condition::Less => left < right,
        Condition::Below => (left as u64) < right as u64,
        negative => !comparison(negative.negated(), left, right),
    }
}

pub fn float_comparison(condition: FloatCondition, left: f64, right: f64) -> bool {
    match condition {
        FloatCondition::Equal => left == right,
        FloatCondition::Less => left < right,
        FloatCondition::AtMost => left <= right,
        negative => !float_comparison(negative.negated(), left, right),
    }
}

fn unsigned(ty: Type, bits: i64) -> u64 {
    if ty == Type::I32 { (bits as u32).into() } else { bits as u64 }
}
