//! The arithmetic of `BigInteger`. A magnitude is a span of 64-bit limbs, least significant first, and std-lib
//! allocates each result as a `ulong[]` that is large enough and zeroed.

mod common_divisor;

use num_bigint::BigUint;
use num_integer::Integer;

use super::prelude::*;

pub(super) const NATIVES: &[Native] = &[
    Native::leaf("System.Numerics.Magnitudes::Add", |sum, larger, larger_length, smaller, smaller_length| {
        combine(sum, (larger, larger_length), (smaller, smaller_length), u64::carrying_add);
    }),
    Native::leaf("System.Numerics.Magnitudes::Subtract", |difference, larger, larger_length, smaller, length| {
        combine(difference, (larger, larger_length), (smaller, length), u64::borrowing_sub);
    }),
    Native::leaf("System.Numerics.Magnitudes::Multiply", multiply),
    Native::leaf("System.Numerics.Magnitudes::DivideByLimb", divide_by_limb),
    Native::leaf("System.Numerics.Magnitudes::Divide", |quotient, remainder, dividend, length, divisor, count| {
        let (whole, rest) = load((dividend, length)).div_rem(&load((divisor, count)));
        store(quotient, &whole);
        store(remainder, &rest);
    }),
    Native::leaf("System.Numerics.Magnitudes::ModularPower", |power, value: Array, exponent: Array, modulus: Array| {
        store(power, &load(whole(value)).modpow(&load(whole(exponent)), &load(whole(modulus))));
    }),
    Native::leaf("System.Numerics.Magnitudes::CommonDivisor", |divisor, left, left_length, right, right_length| {
        let limbs = common_divisor::of(operand((left, left_length)).to_vec(), operand((right, right_length)).to_vec());
        result(divisor)[..limbs.len()].copy_from_slice(&limbs);
    }),
    Native::leaf("System.Numerics.Magnitudes::WriteDecimal", write_decimal),
    Native::leaf("System.Numerics.Magnitudes::ReadDecimal", read_decimal),
    Native::leaf("System.UInt128::Divide", divide_128),
];

/// From this many limbs in the shorter factor, num-bigint's methods repay the copying that they need.
const SCHOOLBOOK_LIMIT: usize = 32;

/// The fields of a span of limbs.
type Limbs = (*mut u64, u32);

fn whole(array: Array) -> Limbs {
    (array.elements().cast(), array.len() as u32)
}

fn operand<'call>((start, length): Limbs) -> &'call [u64] {
    // SAFETY: std-lib passes a span.
    unsafe { view(start, length) }
}

fn result<'call>(array: Array) -> &'call mut [u64] {
    let (start, length) = whole(array);
    // SAFETY: std-lib passes a new `ulong[]`.
    unsafe { span(start, length) }
}

fn load(limbs: Limbs) -> BigUint {
    to_big(operand(limbs))
}

fn to_big(limbs: &[u64]) -> BigUint {
    BigUint::new(limbs.iter().flat_map(|&limb| [limb as u32, (limb >> u32::BITS) as u32]).collect())
}

fn store(array: Array, value: &BigUint) {
    result(array).iter_mut().zip(value.iter_u64_digits()).for_each(|(slot, limb)| *slot = limb);
}

/// Adds or subtracts. The last carry goes into one more limb, if the result has it.
fn combine(array: Array, larger: Limbs, smaller: Limbs, step: impl Fn(u64, u64, bool) -> (u64, bool)) {
    let (larger, smaller) = (operand(larger), operand(smaller));
    let (low, high) = result(array).split_at_mut(smaller.len());
    let mut carry = false;
    for ((slot, &left), &right) in low.iter_mut().zip(larger).zip(smaller) {
        (*slot, carry) = step(left, right, carry);
    }
    for (slot, &left) in high.iter_mut().zip(larger[smaller.len()..].iter().chain(&[0])) {
        (*slot, carry) = step(left, 0, carry);
    }
}

fn multiply(product: Array, longer: *mut u64, longer_length: u32, shorter: *mut u64, shorter_length: u32) {
    let (longer, shorter) = ((longer, longer_length), (shorter, shorter_length));
    if operand(shorter).len() >= SCHOOLBOOK_LIMIT {
        return store(product, &(load(longer) * load(shorter)));
    }
    for (place, &factor) in operand(shorter).iter().enumerate() {
        let (row, rest) = result(product)[place..].split_at_mut(longer_length as usize);
        let mut carry = 0;
        for (slot, &limb) in row.iter_mut().zip(operand(longer)) {
            (*slot, carry) = limb.carrying_mul_add(factor, *slot, carry);
        }
        rest[0] = carry;
    }
}

/// Returns the remainder. The quotient is written only if it is wanted.
fn divide_by_limb(quotient: Option<Array>, dividend: *mut u64, length: u32, divisor: u64) -> u64 {
    let (quotient, dividend) = (quotient.map(result).unwrap_or_default(), operand((dividend, length)));
    let shift = divisor.leading_zeros();
    let divisor = Divisor::new(divisor << shift);
    let shifted = |high: u64, low: u64| high << shift | low >> 1 >> (63 - shift);
    let mut remainder = shifted(0, dividend.last().copied().unwrap_or(0));
    for place in (0..dividend.len()).rev() {
        let below = place.checked_sub(1).map_or(0, |place| dividend[place]);
        let digit;
        (digit, remainder) = divisor.divide(remainder, shifted(dividend[place], below));
        if let Some(slot) = quotient.get_mut(place) {
            *slot = digit;
        }
    }
    remainder >> shift
}

/// A divisor whose top bit is set, with the reciprocal that turns division into multiplication (Möller and Granlund,
/// "Improved division by invariant integers", 2011).
struct Divisor {
    value: u64,
    reciprocal: u64,
}

impl Divisor {
    fn new(value: u64) -> Self {
        Self { value, reciprocal: (u128::MAX / u128::from(value)) as u64 }
    }

    /// The quotient and remainder of two limbs, of which `high` is less than the divisor.
    fn divide(&self, high: u64, low: u64) -> (u64, u64) {
        let (fraction, whole) = self.reciprocal.carrying_mul(high, low);
        let guess = whole.wrapping_add(high).wrapping_add(1);
        let rest = low.wrapping_sub(guess.wrapping_mul(self.value));
        let lower = (guess.wrapping_sub(1), rest.wrapping_add(self.value));
        let (guess, rest) = std::hint::select_unpredictable(rest > fraction, lower, (guess, rest));
        if rest < self.value {
            return (guess, rest);
        }
        std::hint::cold_path();
        (guess + 1, rest - self.value)
    }
}

fn divide_128(dividend_upper: u64, dividend_lower: u64, divisor_upper: u64, divisor_lower: u64, quotient: *mut u128) {
    let join = |upper, lower| u128::from(upper) << 64 | u128::from(lower);
    // SAFETY: `quotient` is an `out UInt128`, whose lower half comes first.
    unsafe { quotient.write_unaligned(join(dividend_upper, dividend_lower) / join(divisor_upper, divisor_lower)) };
}

fn write_decimal(limbs: *mut u64, length: u32, text: *mut u16, capacity: u32) -> usize {
    let digits = load((limbs, length)).to_radix_be(10);
    // SAFETY: std-lib passes a span.
    let text = unsafe { span(text, capacity) };
    text.iter_mut().zip(&digits).for_each(|(slot, digit)| *slot = (b'0' + digit).into());
    digits.len()
}

fn read_decimal(value: Array, text: *mut u16, count: u32) {
    // SAFETY: std-lib passes a span.
    let digits: Vec<_> = unsafe { view(text, count) }.iter().map(|&digit| digit as u8 - b'0').collect();
    store(value, &from_digits(&digits));
}

/// Halving makes the time that of a multiplication, where digit by digit it would be quadratic.
fn from_digits(digits: &[u8]) -> BigUint {
    const SHORT: usize = 2000;
    if digits.len() <= SHORT {
        return BigUint::from_radix_be(digits, 10).unwrap_or_default();
    }
    let (high, low) = digits.split_at(digits.len() / 2);
    from_digits(high) * BigUint::from(10u8).pow(low.len() as u32) + from_digits(low)
}
