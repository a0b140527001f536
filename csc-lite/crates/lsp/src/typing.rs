//! Making half-typed code parse, so that the compiler can say what would fit where the cursor is.

use std::ops::Range;

/// The name that an offset is in or next to, or the empty range there.
pub fn word_at(text: &str, offset: usize) -> Range<usize> {
    let is_in_word = |character: char| character.is_alphanumeric() || matches!(character, '_' | '@');
    text[..offset].trim_end_matches(is_in_word).len()..text.len() - text[offset..].trim_start_matches(is_in_word).len()
}

/// The text with a name in place of `range`, so that what is being typed there parses as a name whatever it is so far.
///
/// A line that stops there has its brackets closed and gets a `;`, or else `a.name` and the first word of the
/// next line would be a declaration.
pub fn with_stand_in(text: &str, range: Range<usize>) -> (String, Range<usize>) {
    const STAND_IN: &str = "__typing__";
    let (before, after) = (&text[..range.start], &text[range.end..]);
    let next = after.trim_start();
    let is_line_end = after[..after.len() - next.len()].contains(['\n', '\r']) || next.starts_with("//");
    let starts_anew =
        next.starts_with(|it: char| it.is_alphabetic() || matches!(it, '_' | '@' | '(' | '[' | '/' | '#'));
    let end = if is_line_end && starts_anew { closers(before) + ";" } else { String::new() };
    ([before, STAND_IN, &end, after].concat(), range.start..range.start + STAND_IN.len())
}

/// What would close the brackets that are open on the last line of a text.
fn closers(text: &str) -> String {
    let mut open = Vec::new();
    for character in text.rsplit(['\n', '\r']).take(1).flat_map(str::chars) {
        match character {
            '(' => open.push(')'),
            '[' => open.push(']'),
            _ => _ = open.pop_if(|closer| *closer == character),
        }
    }
    open.into_iter().rev().collect()
}
