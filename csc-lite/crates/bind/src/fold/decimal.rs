//! Arithmetic on `decimal` constants: the exact result, rounded once, half to even, to what the type can hold.

use std::cmp::Ordering;

use clr_lite_bound::BinaryOperator;
use clr_lite_symbols::Decimal;
use num_bigint::{BigInt, BigUint, Sign};

use super::FoldError;

const MAX_SCALE: u32 = 28;
const MANTISSA_BITS: u64 = 96;

pub(super) fn negate(value: Decimal) -> Decimal {
    Decimal { is_negative: !value.is_negative, ..value }
}

pub(super) fn from_integer(value: i128) -> Decimal {
    Decimal { is_negative: value < 0, mantissa: value.unsigned_abs(), scale: 0 }
}

pub(super) fn truncate(value: Decimal) -> i128 {
    let whole = (value.mantissa / 10u128.pow(value.scale.into())) as i128;
    if value.is_negative { -whole } else { whole }
}

pub(super) fn to_real(value: Decimal) -> f64 {
    let size = value.mantissa as f64 / 10u128.pow(value.scale.into()) as f64;
    if value.is_negative { -size } else { size }
}

/// Keeps `digits` significant digits.
pub(super) fn from_real(value: f64, digits: usize) -> Result<Decimal, FoldError> {
    let text = format!("{:.*e}", digits - 1, value).replace('.', "");
    let parsed = text.split_once('e').and_then(|(digits, power)| Some((digits.parse().ok()?, power.parse().ok()?)));
    let (significand, power): (BigInt, i32) = parsed.ok_or(FoldError::Overflow)?;
    let power = power - (digits as i32 - 1);
    let rounded = round(significand * ten_to(power.max(0) as u32), ten_to((-power).max(0) as u32), MAX_SCALE)?;
    Ok(without_trailing_zeros(rounded, 0))
}

pub(super) fn compare(left: Decimal, right: Decimal) -> Ordering {
    in_units(left, MAX_SCALE).cmp(&in_units(right, MAX_SCALE))
}

/// The one representation that all the decimals equal to this one share.
pub fn normalized(value: Decimal) -> Decimal {
    Decimal { is_negative: value.is_negative && value.mantissa != 0, ..without_trailing_zeros(value, 0) }
}

pub(super) fn operation(operator: BinaryOperator, left: Decimal, right: Decimal) -> Result<Decimal, FoldError> {
    let scale = left.scale.max(right.scale).into();
    let (a, b) = (in_units(left, scale), in_units(right, scale));
    match operator {
        BinaryOperator::Divide | BinaryOperator::Remainder if right.mantissa == 0 => Err(FoldError::DivideByZero),
        BinaryOperator::Add => round(a + b, ten_to(scale), scale),
        BinaryOperator::Subtract => round(a - b, ten_to(scale), scale),
        BinaryOperator::Remainder => round(a % b, ten_to(scale), scale),
        BinaryOperator::Multiply => round(a * b, ten_to(2 * scale), u32::from(left.scale + right.scale).min(MAX_SCALE)),
        BinaryOperator::Divide => {
            let quotient = round(a, b, MAX_SCALE)?;
            Ok(without_trailing_zeros(quotient, left.scale.saturating_sub(right.scale)))
        }
        _ => Err(FoldError::NotConstant),
    }
}

fn ten_to(power: u32) -> BigInt {
    BigInt::from(10).pow(power)
}

/// The value in units of `10^-scale`, which are no larger than its own.
fn in_units(value: Decimal, scale: u32) -> BigInt {
    let sign = if value.is_negative { Sign::Minus } else { Sign::Plus };
    BigInt::from_biguint(sign, value.mantissa.into()) * ten_to(scale - u32::from(value.scale))
}

/// The fraction at the largest scale, up to `max_scale`, at which it fits.
fn round(numerator: BigInt, denominator: BigInt, max_scale: u32) -> Result<Decimal, FoldError> {
    let is_negative = numerator.sign() * denominator.sign() == Sign::Minus;
    let divisor = denominator.magnitude();
    let at_scale = |scale: u32| {
        let dividend: BigUint = numerator.magnitude() * ten_to(scale).magnitude();
        let (quotient, twice_remainder) = (&dividend / divisor, &dividend % divisor * 2u8);
        let rounds_up = twice_remainder > *divisor || (twice_remainder == *divisor && quotient.bit(0));
        let mantissa = Some(quotient + u8::from(rounds_up)).filter(|mantissa| mantissa.bits() <= MANTISSA_BITS)?;
        Some(Decimal { is_negative, mantissa: mantissa.try_into().ok()?, scale: scale as u8 })
    };
    (0..=max_scale).rev().find_map(at_scale).ok_or(FoldError::Overflow)
}

fn without_trailing_zeros(mut value: Decimal, least_scale: u8) -> Decimal {
    while value.scale > least_scale && value.mantissa.is_multiple_of(10) {
        (value.mantissa, value.scale) = (value.mantissa / 10, value.scale - 1);
    }
    value
}

#[cfg(test)]
mod tests {
    use BinaryOperator::*;

    use super::*;

    fn number(text: &str) -> Decimal {
        let scale = text.split_once('.').map_or(0, |(_, fraction)| fraction.len() as u8);
        Decimal { scale, ..from_integer(text.replace('.', "").parse().unwrap()) }
    }

    #[test]
    fn results_have_the_digits_and_scale_that_dotnet_gives() {
        let cases = [
            ("2", Divide, "3", "0.6666666666666666666666666667"),
            ("10.00", Divide, "-4", "-2.50"),
            ("100", Divide, "0.5", "200"),
            ("1.10", Multiply, "2.0", "2.200"),
            ("5.50", Remainder, "2", "1.50"),
            ("79228162514264337593543950335", Subtract, "0.5", "79228162514264337593543950334"),
        ];
        for (left, operator, right, expected) in cases {
            assert_eq!(operation(operator, number(left), number(right)), Ok(number(expected)));
        }
        assert_eq!(operation(Add, number("79228162514264337593543950335"), number("1")), Err(FoldError::Overflow));
    }

    #[test]
    fn reals_keep_their_significant_digits() {
        assert_eq!(from_real(0.1f32.into(), 7), Ok(number("0.1")));
        assert_eq!(from_real(1.0 / 3.0, 15), Ok(number("0.333333333333333")));
        assert_eq!(from_real(f64::INFINITY, 15), Err(FoldError::Overflow));
    }
}
