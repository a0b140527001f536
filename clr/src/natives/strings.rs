//! The loops that nearly every program runs on strings. As natives they cost no time to compile.

use super::prelude::*;

pub(super) const NATIVES: &[Native] = &[
    Native::leaf("System.Globalization.IntegerFormatter::LengthOf", |value: i64| {
        value.unsigned_abs().checked_ilog10().unwrap_or(0) + 1 + u32::from(value < 0)
    }),
    Native::leaf("System.Globalization.IntegerFormatter::Write", write_integer),
    Native::leaf("System.String::JoinedLength", |separator, values, count| {
        let mut length = 0;
        for_each_piece(separator, values, count, |piece| length += piece.len());
        length
    }),
    Native::leaf("System.String::JoinInto", join_into),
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

fn join_into(result: ManagedString, separator: Option<ManagedString>, values: *mut Option<ManagedString>, count: u32) {
    // SAFETY: the string is new, so nothing else reads it.
    let mut room = unsafe { span(result.characters(), result.units().len() as u32) };
    for_each_piece(separator, values, count, |piece| {
        // Another thread may have changed the values since they were measured.
        if let Some(place) = room.split_off_mut(..piece.len()) {
            place.copy_from_slice(piece);
        }
    });
}

fn for_each_piece(
    separator: Option<ManagedString>,
    values: *mut Option<ManagedString>,
    count: u32,
    mut visit: impl FnMut(&[u16]),
) {
    // SAFETY: std-lib passes a span of strings.
    for (index, &value) in unsafe { span(values, count) }.iter().enumerate() {
        for piece in [separator.filter(|_| index > 0), value].iter().flatten() {
            visit(piece.units());
        }
    }
}
