//! The loops that write an integer, as nearly every program does. As natives they cost no time to compile.

use super::prelude::*;

pub(super) const NATIVES: &[Native] = &[
    Native::leaf("System.Globalization.IntegerFormatter::LengthOf", |value: i64| {
        value.unsigned_abs().checked_ilog10().unwrap_or(0) + 1 + u32::from(value < 0)
    }),
    Native::leaf("System.Globalization.IntegerFormatter::Write", write_integer),
];

fn write_integer(value: i64, text: *mut u16, length: u32) {
    // SAFETY: std-lib passes a span.
    let text = unsafe { span(text, length) };
    let mut rest = value.unsigned_abs();
    let digit = |value: u64| u16::from(b'0') + value as u16;
    let (odd, pairs) = text.as_rchunks_mut();
    for pair in pairs.iter_mut().rev() {
        *pair = [digit(rest % 100 / 10), digit(rest % 10)];
        rest /= 100;
    }
    odd.fill(digit(rest));
    if value < 0 {
        text[0] = b'-'.into();
    }
}
