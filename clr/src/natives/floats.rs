//! Exact conversions between floating-point numbers and decimal digits. Signs, formats and cultures are std-lib's.

use std::fmt::{self, Write};

use super::prelude::*;

pub(super) const NATIVES: &[Native] = &[
    Native::leaf("System.Globalization.FloatFormatter::ShortestDigits", shortest_digits),
    Native::leaf("System.Globalization.FloatFormatter::SignificantDigits", significant_digits),
    Native::leaf("System.Globalization.FloatFormatter::FixedDigits", fixed_digits),
    Native::leaf("System.Globalization.FloatParser::Nearest", nearest),
];

/// Past this many digits, in either notation, every double has only zeros.
const PRECISION_LIMIT: u32 = 1100;

fn shortest_digits(value: f64, is_single: bool, buffer: *mut u16, capacity: u32, point: *mut i32) -> usize {
    // SAFETY: std-lib passes a span and an `out int`.
    let (buffer, point) = unsafe { (span(buffer, capacity), &mut *point) };
    // Between two equally short and equally near candidates Ryū takes the even one, as .NET does and `fmt` does not.
    let mut printer = ryu::Buffer::new();
    let text = if is_single { printer.format_finite(value as f32) } else { printer.format_finite(value) };
    Digits::collect(buffer, point, |digits| digits.write_str(text))
}

fn significant_digits(value: f64, count: u32, buffer: *mut u16, capacity: u32, point: *mut i32) -> usize {
    // SAFETY: std-lib passes a span and an `out int`.
    let (buffer, point) = unsafe { (span(buffer, capacity), &mut *point) };
    let decimals = count.clamp(1, PRECISION_LIMIT) as usize - 1;
    Digits::collect(buffer, point, |digits| write!(digits, "{value:.decimals$e}"))
}

fn fixed_digits(value: f64, decimals: u32, buffer: *mut u16, capacity: u32, point: *mut i32) -> usize {
    // SAFETY: std-lib passes a span and an `out int`.
    let (buffer, point) = unsafe { (span(buffer, capacity), &mut *point) };
    if let Some(scaled) = scale_exactly(value, decimals) {
        let count = Digits::collect(buffer, point, |digits| write!(digits, "{scaled}"));
        *point -= if count == 0 { 0 } else { decimals as i32 };
        return count;
    }
    let decimals = decimals.min(PRECISION_LIMIT) as usize;
    Digits::collect(buffer, point, |digits| write!(digits, "{value:.decimals$}"))
}

/// `value` times a power of ten, rounded to even, for the everyday magnitudes at which 128 bits hold the product.
fn scale_exactly(value: f64, decimals: u32) -> Option<u64> {
    const FRACTION_BITS: u32 = f64::MANTISSA_DIGITS - 1;
    const BIAS: u32 = 1023;
    let shift = (BIAS + FRACTION_BITS).checked_sub((value.to_bits() >> FRACTION_BITS) as u32)?;
    let half = 1u128.checked_shl(shift)? >> 1;
    let significand = value.to_bits() & ((1 << FRACTION_BITS) - 1) | 1 << FRACTION_BITS;
    let product = u128::from(significand) * u128::from(10u64.checked_pow(decimals)?);
    let (whole, rest) = (product >> shift, product & ((1 << shift) - 1));
    u64::try_from(whole + u128::from(rest > half || (rest == half && shift > 0 && whole % 2 == 1))).ok()
}

/// The number nearest to `0.digits` times ten to the power `point`.
fn nearest(digits: *const u16, count: u32, point: i32, is_single: bool) -> f64 {
    // SAFETY: std-lib passes a span.
    let digits = unsafe { view(digits, count) };
    let mut text = String::with_capacity(digits.len() + 16);
    text.push_str("0.");
    text.extend(digits.iter().map(|&digit| char::from(digit as u8)));
    write!(text, "e{point}").expect("a string accepts any text");
    let parsed = if is_single { text.parse::<f32>().map(f64::from) } else { text.parse() };
    parsed.unwrap_or(f64::NAN)
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Part {
    #[default]
    Integer,
    Fraction,
    Exponent,
    NegativeExponent,
}

/// Reads a number as Rust prints it into the form of std-lib's `Digits`.
#[derive(Default)]
struct Digits<'buffer> {
    buffer: &'buffer mut [u16],
    /// The digits seen since the first that is not zero.
    seen: usize,
    /// The digits up to the last that is not zero.
    significant: usize,
    point: i32,
    exponent: i32,
    part: Part,
}

impl Digits<'_> {
    /// Returns the number of significant digits.
    fn collect(buffer: &mut [u16], point: &mut i32, print: impl FnOnce(&mut Digits) -> fmt::Result) -> usize {
        let mut digits = Digits { buffer, ..Digits::default() };
        print(&mut digits).expect("printing a number cannot fail");
        *point = if digits.significant == 0 { 0 } else { digits.point + digits.exponent };
        digits.significant
    }

    fn push(&mut self, digit: u8) {
        let is_leading_zero = self.seen == 0 && digit == b'0';
        self.point += i32::from(!is_leading_zero) - i32::from(self.part == Part::Fraction);
        if !is_leading_zero && let Some(slot) = self.buffer.get_mut(self.seen) {
            *slot = digit.into();
            self.seen += 1;
            if digit != b'0' {
                self.significant = self.seen;
            }
        }
    }
}

impl Write for Digits<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            match (byte, self.part) {
                (b'.', _) => self.part = Part::Fraction,
                (b'e', _) => self.part = Part::Exponent,
                (b'-', _) => self.part = Part::NegativeExponent,
                (_, Part::Exponent) => self.exponent = self.exponent * 10 + i32::from(byte - b'0'),
                (_, Part::NegativeExponent) => self.exponent = self.exponent * 10 - i32::from(byte - b'0'),
                (_, Part::Integer | Part::Fraction) => self.push(byte),
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn digits(number: fmt::Arguments) -> (String, i32) {
        let (mut buffer, mut point) = ([0; 32], 0);
        let count = Digits::collect(&mut buffer, &mut point, |digits| digits.write_fmt(number));
        (String::from_utf16_lossy(&buffer[..count]), point)
    }

    #[test]
    fn exact_scaling_agrees_with_general_printing() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..10_000 {
            let (value, decimals) = (f64::from(random.u32(1..)) / 2f64.powi(random.i32(0..40)), random.usize(0..9));
            let printed = format!("{value:.decimals$}").replace('.', "");
            assert_eq!(scale_exactly(value, decimals as u32), printed.parse().ok(), "{value} to {decimals} places");
        }
    }

    #[test]
    fn zeros_at_either_end_only_move_the_point() {
        assert_eq!(digits(format_args!("{:.4}", 0.0305)), ("305".into(), -1));
        assert_eq!(digits(format_args!("{:.2}", 1200.0)), ("12".into(), 4));
        assert_eq!(digits(format_args!("{:e}", 1.5e-12)), ("15".into(), -11));
        assert_eq!(digits(format_args!("{:.2}", 0.001)), (String::new(), 0));
    }
}
