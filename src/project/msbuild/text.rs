//! The lexical rules that MSBuild's values, conditions and functions share.

use std::fmt::Write;

/// The deepest that parentheses nest, which bounds the recursion of conditions and functions.
const MAX_NESTING: usize = 100;

/// The parts of a list such as `A; B;`.
pub fn list(text: &str) -> impl Iterator<Item = &str> {
    text.split(';').map(str::trim).filter(|part| !part.is_empty())
}

/// MSBuild writes a character that would be special to it as `%` and two hexadecimal digits.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '%' | '$' | '@' | ';' | '?' | '*' | '\'' => _ = write!(escaped, "%{:02X}", u32::from(character)),
            _ => escaped.push(character),
        }
    }
    escaped
}

pub fn unescape(text: &str) -> String {
    let mut parts = text.split('%');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (character, rest) = split_escaped(part).unwrap_or(('%', part));
        plain.push(character);
        plain += rest;
    }
    plain
}

/// The character whose two digits start a text, and the rest.
fn split_escaped(text: &str) -> Option<(char, &str)> {
    let (digits, rest) = text.split_at_checked(2).filter(|(digits, _)| !digits.starts_with('+'))?;
    Some((u8::from_str_radix(digits, 16).ok()?.into(), rest))
}

/// Splits text that follows a `(` around the `)` that closes it. `None` if none does, or they nest too deeply.
pub fn split_parenthesis(text: &str) -> Option<(&str, &str)> {
    let mut depth = 1;
    for (offset, byte) in text.bytes().enumerate() {
        match byte {
            b'(' if depth == MAX_NESTING => return None,
            b'(' => depth += 1,
            b')' if depth == 1 => return Some((&text[..offset], &text[offset + 1..])),
            b')' => depth -= 1,
            _ => {}
        }
    }
    None
}
