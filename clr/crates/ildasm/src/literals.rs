//! Names, strings, numbers and bytes, spelled so that an assembler reads them back as data and never as syntax.

use std::fmt::{self, Display, Write};

use clr_lite_metadata::ConstantValue;

/// A name, in quotes unless it is plainly an identifier.
pub(crate) struct Name<'a>(pub &'a str);

/// A name whose dots separate identifiers, as in a namespace or an assembly's name.
pub(crate) struct DottedName<'a>(pub &'a str);

/// Text in single quotes.
pub(crate) struct Quoted<'a>(pub &'a str);

/// Text in double quotes.
pub(crate) struct Text<'a>(pub &'a str);

/// `( 01 00 )`
pub(crate) struct Bytes<'a>(pub &'a [u8]);

/// Every keyword and opcode is two or more characters, starts with a letter and has no capital, so a name that
/// differs in one of those ways needs no list to be known as safe.
fn is_plain(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'`'))
        && (name.len() == 1 || name.starts_with('_') || name.bytes().any(|byte| byte.is_ascii_uppercase()))
}

/// Whether a character may stand as it is in quotes or a comment.
fn is_printable(character: char) -> bool {
    !character.is_control() && !matches!(character, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

fn write_quoted(out: &mut fmt::Formatter<'_>, quote: char, text: &str) -> fmt::Result {
    out.write_char(quote)?;
    for character in text.chars() {
        match character {
            '\n' => out.write_str("\\n")?,
            '\r' => out.write_str("\\r")?,
            '\t' => out.write_str("\\t")?,
            _ if character == quote || character == '\\' => write!(out, "\\{character}")?,
            _ if character.is_control() => write!(out, "\\{:03o}", u32::from(character))?,
            _ => out.write_char(character)?,
        }
    }
    out.write_char(quote)
}

impl Display for Name<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if is_plain(self.0) { out.write_str(self.0) } else { Quoted(self.0).fmt(out) }
    }
}

impl Display for DottedName<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_safe = self.0 == "mscorlib" || self.0.split('.').all(is_plain);
        if is_safe { out.write_str(self.0) } else { Quoted(self.0).fmt(out) }
    }
}

impl Display for Quoted<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_quoted(out, '\'', self.0)
    }
}

impl Display for Text<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_quoted(out, '"', self.0)
    }
}

impl Display for Bytes<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        const DIGITS: &[u8; 16] = b"0123456789ABCDEF";
        let mut text = String::from("(");
        for (index, &byte) in self.0.iter().enumerate() {
            text += if index > 0 && index % 32 == 0 { "\n        " } else { " " };
            text.extend([byte >> 4, byte & 0xf].map(|digit| char::from(DIGITS[usize::from(digit)])));
        }
        write!(out, "{text} )")
    }
}

/// A string literal, or its bytes where quotes cannot hold it.
pub(crate) fn user_string(units: &[u16]) -> String {
    let is_quotable = |text: &String| text.chars().all(|it| is_printable(it) || matches!(it, '\n' | '\r' | '\t'));
    match String::from_utf16(units).ok().filter(is_quotable) {
        Some(text) => Text(&text).to_string(),
        None => format!("bytearray {}", Bytes(&units.iter().flat_map(|unit| unit.to_le_bytes()).collect::<Vec<_>>())),
    }
}

/// Decimal digits, if an assembler that reads them as a `float64` is sure to get `value` back.
pub(crate) fn decimal_f64(value: f64) -> Option<String> {
    let is_ordinary = value.to_bits() == 0 || (1e-5..1e15).contains(&value.abs());
    Some(format!("{value:?}")).filter(|digits| is_ordinary && !digits.contains('e') && digits.len() <= 16)
}

pub(crate) fn decimal_f32(value: f32) -> Option<String> {
    let shortest: f64 = value.to_string().parse().ok()?;
    decimal_f64(shortest).filter(|_| shortest as f32 == value)
}

/// What follows `=` in the declaration of a field, a parameter or a property.
pub(crate) fn constant(value: &ConstantValue) -> String {
    let keyword = value.primitive().map_or("", |primitive| primitive.keyword());
    match *value {
        ConstantValue::Null => "nullref".to_owned(),
        ConstantValue::String(ref units) => user_string(units),
        ConstantValue::Boolean(value) => format!("bool({value})"),
        ConstantValue::Single(value) => match decimal_f32(value) {
            Some(digits) => format!("float32({digits})"),
            None => format!("float32(0x{:08X})", value.to_bits()),
        },
        ConstantValue::Double(value) => match decimal_f64(value) {
            Some(digits) => format!("float64({digits})"),
            None => format!("float64(0x{:016X})", value.to_bits()),
        },
        ConstantValue::UInt64(value) => format!("uint64(0x{value:X})"),
        _ => format!("{keyword}({})", value.as_integer().unwrap_or_default()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_could_be_syntax_are_quoted() {
        let spelled = ["Main", "i", "List`1", "value", "<>c", "a'b\\\n", "1st"].map(|name| Name(name).to_string());
        assert_eq!(spelled, ["Main", "i", "List`1", "'value'", "'<>c'", r"'a\'b\\\n'", "'1st'"]);
    }

    #[test]
    fn strings_that_quotes_cannot_hold_become_bytes() {
        assert_eq!(user_string(&[0x22, 0x4e16]), "\"\\\"世\"");
        assert_eq!(user_string(&[0xd800]), "bytearray ( 00 D8 )");
    }
}
