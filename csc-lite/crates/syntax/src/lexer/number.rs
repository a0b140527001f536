//! The values and types of integer and real literals (ECMA-334 §6.4.5.3, §6.4.5.4).

use std::borrow::Cow;
use std::num::IntErrorKind;

use clr_lite_diagnostics::{Diagnostic, Span};

use super::Lexer;
use crate::token::Kind;
use crate::{Feature, Literal, errors};

impl Lexer<'_> {
    pub(super) fn integer(&mut self, start: usize) {
        let text = &self.text[start..self.position];
        let (number, suffix) = text.split_at(text.trim_end_matches(['u', 'U', 'l', 'L']).len());
        if suffix.starts_with('l') {
            self.report(errors::lowercase_long_suffix(self.span_from(start + number.len())));
        }
        self.push_number(start, integer(number, suffix, self.span_from(start)));
    }

    pub(super) fn real(&mut self, start: usize) {
        self.push_number(start, real(&self.text[start..self.position], self.span_from(start)));
    }

    fn push_number(&mut self, start: usize, value: Result<Literal, Diagnostic>) {
        let (text, span) = (&self.text[start..self.position], self.span_from(start));
        match text.as_bytes() {
            [b'0', b'x' | b'X' | b'b' | b'B', b'_', ..] => self.note(span, Feature::LeadingDigitSeparators),
            [b'0', b'b' | b'B', ..] => self.note(span, Feature::BinaryLiterals),
            digits if digits.contains(&b'_') => self.note(span, Feature::DigitSeparators),
            _ => {}
        }
        let literal = value.unwrap_or_else(|error| {
            self.report(error);
            Literal::Int(0)
        });
        self.push_literal(Kind::Literal, start, literal);
    }
}

/// The number without its digit separators, which must be followed by a digit.
fn without_separators(number: &str, radix: u32, span: Span) -> Result<Cow<'_, str>, Diagnostic> {
    if !number.contains('_') {
        return Ok(number.into());
    }
    let is_followed = |(at, _)| number[at + 1..].starts_with(|next: char| next == '_' || next.is_digit(radix));
    let is_valid = number.match_indices('_').all(is_followed);
    if is_valid { Ok(number.replace('_', "").into()) } else { Err(errors::invalid_number(span)) }
}

fn integer(number: &str, suffix: &str, span: Span) -> Result<Literal, Diagnostic> {
    let (digits, radix) = match number.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&number[2..], 16),
        [b'0', b'b' | b'B', ..] => (&number[2..], 2),
        _ => (number, 10),
    };
    let digits = without_separators(digits, radix, span)?;
    let value = u64::from_str_radix(&digits, radix).map_err(|error| match error.kind() {
        IntErrorKind::PosOverflow => errors::integer_too_large(span),
        _ => errors::invalid_number(span),
    })?;
    let (unsigned, long) = (suffix.contains(['u', 'U']), suffix.contains(['l', 'L']));
    Ok(match (i32::try_from(value), u32::try_from(value), i64::try_from(value)) {
        (Ok(value), _, _) if !unsigned && !long => Literal::Int(value),
        (_, Ok(value), _) if !long => Literal::UInt(value),
        (_, _, Ok(value)) if !unsigned => Literal::Long(value),
        _ => Literal::ULong(value),
    })
}

fn real(text: &str, span: Span) -> Result<Literal, Diagnostic> {
    let (number, suffix) = text.split_at(text.trim_end_matches(['f', 'F', 'd', 'D', 'm', 'M']).len());
    let number = without_separators(number, 10, span)?;
    if !number.ends_with(|last: char| last.is_ascii_digit()) {
        return Err(errors::invalid_real(span));
    }
    let (value, ty) = match suffix {
        "f" | "F" => (number.parse().ok().filter(|value: &f32| value.is_finite()).map(Literal::Float), "float"),
        "m" | "M" => (decimal(&number), "decimal"),
        _ => (number.parse().ok().filter(|value: &f64| value.is_finite()).map(Literal::Double), "double"),
    };
    value.ok_or_else(|| errors::real_out_of_range(span, ty))
}

/// Keeps as many of the written digits as fit, rounding half to even.
fn decimal(number: &str) -> Option<Literal> {
    const MAX_SCALE: i64 = 28;
    const MAX_DIGITS: i64 = 29;
    let (mantissa, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits: Vec<u8> = whole.bytes().chain(fraction.bytes()).map(|it| it - b'0').skip_while(|&it| it == 0).collect();
    let written_scale = fraction.len() as i64 - i64::from(exponent.parse::<i32>().ok()?);
    let whole_digits = if digits.is_empty() { 0 } else { digits.len() as i64 - written_scale };
    (0..=written_scale.clamp(0, MAX_SCALE).min(MAX_DIGITS - whole_digits)).rev().find_map(|scale| {
        let coefficient = usize::try_from(whole_digits + scale).map_or(0, |kept| round(&digits, kept));
        (coefficient < 1 << 96).then_some(Literal::Decimal { coefficient, scale: scale as u8 })
    })
}

/// The number made of the first `kept` digits, padded with zeros, and rounded by those that are left.
fn round(digits: &[u8], kept: usize) -> u128 {
    let value = (0..kept).fold(0, |value, index| value * 10 + u128::from(digits.get(index).copied().unwrap_or(0)));
    let rounds_up = match digits.get(kept..) {
        Some([5, rest @ ..]) => value % 2 == 1 || rest.iter().any(|&digit| digit != 0),
        Some([first, ..]) => *first > 5,
        _ => false,
    };
    value + u128::from(rounds_up)
}
