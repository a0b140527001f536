//! Constant folding (ECMA-334 §12.23): what operators and conversions make of constants.

pub mod decimal;

use std::cmp::Ordering;

use clr_lite_bound::{BinaryOperator, UnaryOperator};
use clr_lite_symbols::{Constant, SpecialType};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FoldError {
    Overflow,
    DivideByZero,
    /// The operation is left to run time.
    NotConstant,
}

type Folded = Result<Constant, FoldError>;

pub fn unary(operator: UnaryOperator, operand: &Constant, checked: bool) -> Folded {
    match (operator, operand, operand.to_integer()) {
        (UnaryOperator::Not, Constant::Bool(value), _) => Ok(Constant::Bool(!value)),
        (UnaryOperator::Negate, Constant::Float(value), _) => Ok(Constant::Float(-value)),
        (UnaryOperator::Negate, Constant::Double(value), _) => Ok(Constant::Double(-value)),
        (UnaryOperator::Negate, Constant::Decimal(value), _) => Ok(Constant::Decimal(decimal::negate(*value))),
        (UnaryOperator::Negate, _, Some(value)) => integer(-value, type_of(operand)?, checked),
        (UnaryOperator::Complement, _, Some(value)) => integer(!value, type_of(operand)?, false),
        _ => Err(FoldError::NotConstant),
    }
}

/// Both operands have been converted to the operator's types.
pub fn binary(operator: BinaryOperator, left: &Constant, right: &Constant, checked: bool) -> Folded {
    if operator.is_comparison() {
        return Ok(Constant::Bool(holds(operator, compare(left, right))));
    }
    match (left, right) {
        (&Constant::Bool(left), &Constant::Bool(right)) => {
            integer_operation(operator, left.into(), right.into(), SpecialType::Int32, false)
                .map(|value| Constant::Bool(value != Constant::Int(0)))
        }
        // A `double` has enough bits that rounding its result to `float` gives the correctly rounded `float`.
        (&Constant::Float(left), &Constant::Float(right)) => {
            real_operation(operator, left.into(), right.into()).map(|value| Constant::Float(value as f32))
        }
        (&Constant::Double(left), &Constant::Double(right)) => {
            real_operation(operator, left, right).map(Constant::Double)
        }
        (&Constant::Decimal(left), &Constant::Decimal(right)) => {
            decimal::operation(operator, left, right).map(Constant::Decimal)
        }
        _ => match left.to_integer().zip(right.to_integer()) {
            Some((first, second)) => integer_operation(operator, first, second, type_of(left)?, checked),
            None => Err(FoldError::NotConstant),
        },
    }
}

/// A numeric conversion, `char` included. To or from `decimal` it is always checked.
pub fn convert(value: &Constant, to: SpecialType, checked: bool) -> Folded {
    match (value, value.to_integer()) {
        (&Constant::Float(value), _) => from_real(value.into(), FLOAT_DIGITS, to, checked),
        (&Constant::Double(value), _) => from_real(value, DOUBLE_DIGITS, to, checked),
        (&Constant::Decimal(value), _) => match to {
            SpecialType::Decimal => Ok(Constant::Decimal(value)),
            SpecialType::Single | SpecialType::Double => from_real(decimal::to_real(value), DOUBLE_DIGITS, to, true),
            _ => integer(decimal::truncate(value), to, true),
        },
        (_, Some(value)) => match to {
            SpecialType::Single => Ok(Constant::Float(value as f32)),
            SpecialType::Double => Ok(Constant::Double(value as f64)),
            SpecialType::Decimal => Ok(Constant::Decimal(decimal::from_integer(value))),
            _ => integer(value, to, checked),
        },
        _ => Err(FoldError::NotConstant),
    }
}

/// The significant digits that a conversion to `decimal` keeps.
const FLOAT_DIGITS: usize = 7;
const DOUBLE_DIGITS: usize = 15;

fn from_real(value: f64, digits: usize, to: SpecialType, checked: bool) -> Folded {
    match to {
        SpecialType::Single => Ok(Constant::Float(value as f32)),
        SpecialType::Double => Ok(Constant::Double(value)),
        SpecialType::Decimal => decimal::from_real(value, digits).map(Constant::Decimal),
        _ => match integer(if value.is_nan() { i128::MAX } else { value as i128 }, to, true) {
            // The language leaves the result open. Roslyn's is zero, although at run time .NET saturates.
            Err(FoldError::Overflow) if !checked => integer(0, to, true),
            result => result,
        },
    }
}

fn type_of(constant: &Constant) -> Result<SpecialType, FoldError> {
    constant.natural_type().special().ok_or(FoldError::NotConstant)
}

/// `value` as a constant of an integral type, wrapped round unless `checked`.
pub fn integer(value: i128, ty: SpecialType, checked: bool) -> Folded {
    let constant = match ty {
        SpecialType::SByte => Constant::SByte(value as i8),
        SpecialType::Byte => Constant::Byte(value as u8),
        SpecialType::Int16 => Constant::Short(value as i16),
        SpecialType::UInt16 => Constant::UShort(value as u16),
        SpecialType::Char => Constant::Char(value as u16),
        SpecialType::Int32 | SpecialType::IntPtr => Constant::Int(value as i32),
        SpecialType::UInt32 | SpecialType::UIntPtr => Constant::UInt(value as u32),
        SpecialType::Int64 => Constant::Long(value as i64),
        SpecialType::UInt64 => Constant::ULong(value as u64),
        _ => return Err(FoldError::NotConstant),
    };
    match constant.to_integer() == Some(value) {
        // Whether a native integer holds more than 32 bits is known only at run time.
        false if matches!(ty, SpecialType::IntPtr | SpecialType::UIntPtr) => Err(FoldError::NotConstant),
        false if checked => Err(FoldError::Overflow),
        _ => Ok(constant),
    }
}

fn integer_operation(operator: BinaryOperator, left: i128, right: i128, ty: SpecialType, checked: bool) -> Folded {
    let bits = ty.size().ok_or(FoldError::NotConstant)? * 8;
    let count = right as u32 & (bits - 1);
    let (value, checked) = match operator {
        BinaryOperator::Divide | BinaryOperator::Remainder if right == 0 => return Err(FoldError::DivideByZero),
        BinaryOperator::Add => (left + right, checked),
        BinaryOperator::Subtract => (left - right, checked),
        // Two `ulong`s can pass 127 bits. The wrapped product is then negative, so it still does not fit.
        BinaryOperator::Multiply => (left.wrapping_mul(right), checked),
        BinaryOperator::Divide => (left / right, checked),
        BinaryOperator::Remainder => (left % right, false),
        BinaryOperator::And => (left & right, false),
        BinaryOperator::Or => (left | right, false),
        BinaryOperator::Xor => (left ^ right, false),
        BinaryOperator::ShiftLeft => (left << count, false),
        BinaryOperator::ShiftRight => (left >> count, false),
        BinaryOperator::UnsignedShiftRight => ((left & ((1 << bits) - 1)) >> count, false),
        _ => return Err(FoldError::NotConstant),
    };
    integer(value, ty, checked)
}

fn real_operation(operator: BinaryOperator, left: f64, right: f64) -> Result<f64, FoldError> {
    match operator {
        BinaryOperator::Add => Ok(left + right),
        BinaryOperator::Subtract => Ok(left - right),
        BinaryOperator::Multiply => Ok(left * right),
        BinaryOperator::Divide => Ok(left / right),
        BinaryOperator::Remainder => Ok(left % right),
        _ => Err(FoldError::NotConstant),
    }
}

/// `None` for values that differ and have no order, and for NaN.
fn compare(left: &Constant, right: &Constant) -> Option<Ordering> {
    match (left, right) {
        (Constant::Float(left), Constant::Float(right)) => left.partial_cmp(right),
        (Constant::Double(left), Constant::Double(right)) => left.partial_cmp(right),
        (Constant::Decimal(left), Constant::Decimal(right)) => Some(decimal::compare(*left, *right)),
        _ => match left.to_integer().zip(right.to_integer()) {
            Some((left, right)) => Some(left.cmp(&right)),
            None => (left == right).then_some(Ordering::Equal),
        },
    }
}

fn holds(operator: BinaryOperator, order: Option<Ordering>) -> bool {
    match operator {
        BinaryOperator::Equal => order.is_some_and(Ordering::is_eq),
        BinaryOperator::Less => order.is_some_and(Ordering::is_lt),
        BinaryOperator::LessOrEqual => order.is_some_and(Ordering::is_le),
        BinaryOperator::Greater => order.is_some_and(Ordering::is_gt),
        BinaryOperator::GreaterOrEqual => order.is_some_and(Ordering::is_ge),
        _ => !order.is_some_and(Ordering::is_eq),
    }
}

#[cfg(test)]
mod tests {
    use BinaryOperator::*;
    use Constant::{Double, Int, UInt, ULong};

    use super::*;

    #[test]
    fn integers_wrap_unless_checked() {
        assert_eq!(binary(Divide, &Int(i32::MIN), &Int(-1), false), Ok(Int(i32::MIN)));
        assert_eq!(binary(Divide, &Int(i32::MIN), &Int(-1), true), Err(FoldError::Overflow));
        assert_eq!(binary(Multiply, &ULong(u64::MAX), &ULong(u64::MAX), false), Ok(ULong(1)));
        assert_eq!(binary(Multiply, &ULong(u64::MAX), &ULong(u64::MAX), true), Err(FoldError::Overflow));
        assert_eq!(binary(UnsignedShiftRight, &Int(-1), &Int(60), true), Ok(Int(15)));
        assert_eq!(unary(UnaryOperator::Complement, &UInt(0), true), Ok(UInt(u32::MAX)));
    }

    #[test]
    fn reals_truncate_and_nan_is_unordered() {
        assert_eq!(convert(&Double(-0.9), SpecialType::UInt32, true), Ok(UInt(0)));
        assert_eq!(convert(&Double(1e30), SpecialType::Int32, false), Ok(Int(0)));
        assert_eq!(convert(&Double(f64::NAN), SpecialType::Int32, true), Err(FoldError::Overflow));
        assert_eq!(binary(NotEqual, &Double(f64::NAN), &Double(f64::NAN), true), Ok(Constant::Bool(true)));
    }
}
