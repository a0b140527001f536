//! The arithmetic of `BigInteger` that takes more than linear time. Magnitudes are `uint[]`, least significant limb
//! first, and std-lib allocates each result large enough and zeroed.

use num_bigint::BigUint;
use num_integer::Integer;

use super::prelude::*;

pub(super) const NATIVES: &[Native] = &[
    Native::leaf("System.Numerics.Limbs::MultiplyInto", |product: Array, left: Array, right: Array| {
        store(product, &(load(left) * load(right)));
    }),
    Native::leaf("System.Numerics.Limbs::DivideInto", divide),
    Native::leaf("System.Numerics.Limbs::ModularPowerInto", |power: Array, value, exponent, modulus| {
        store(power, &load(value).modpow(&load(exponent), &load(modulus)));
    }),
    Native::leaf("System.Numerics.Limbs::WriteDecimal", write_decimal),
    Native::leaf("System.Numerics.Limbs::ReadDecimal", read_decimal),
    Native::leaf("System.UInt128::Divide", divide_128),
];

fn load(limbs: Array) -> BigUint {
    // SAFETY: std-lib passes only `uint[]`.
    BigUint::from_slice(unsafe { span(limbs.elements().cast(), limbs.len() as u32) })
}

fn store(limbs: Array, value: &BigUint) {
    // SAFETY: std-lib passes only `uint[]`.
    let limbs: &mut [u32] = unsafe { span(limbs.elements().cast(), limbs.len() as u32) };
    limbs.iter_mut().zip(value.iter_u32_digits()).for_each(|(slot, limb)| *slot = limb);
}

fn divide(quotient: Array, remainder: Array, dividend: Array, divisor: Array) {
    let (whole, rest) = load(dividend).div_rem(&load(divisor));
    store(quotient, &whole);
    store(remainder, &rest);
}

fn divide_128(dividend_upper: u64, dividend_lower: u64, divisor_upper: u64, divisor_lower: u64, quotient: *mut u128) {
    let join = |upper, lower| u128::from(upper) << 64 | u128::from(lower);
    // SAFETY: `quotient` is an `out UInt128`, whose lower half comes first.
    unsafe { quotient.write_unaligned(join(dividend_upper, dividend_lower) / join(divisor_upper, divisor_lower)) };
}

fn write_decimal(value: Array, text: *mut u16, capacity: u32) -> usize {
    let digits = load(value).to_radix_be(10);
    // SAFETY: std-lib passes a span.
    let text = unsafe { span(text, capacity) };
    text.iter_mut().zip(&digits).for_each(|(slot, digit)| *slot = (b'0' + digit).into());
    digits.len()
}

fn read_decimal(value: Array, text: *mut u16, count: u32) {
    // SAFETY: std-lib passes a span.
    let digits: Vec<_> = unsafe { span(text, count) }.iter().map(|&digit| digit as u8 - b'0').collect();
    store(value, &BigUint::from_radix_be(&digits, 10).unwrap_or_default());
}
