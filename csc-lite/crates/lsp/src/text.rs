//! Between byte offsets and the protocol's positions, which count lines and UTF-16 code units.

use clr_lite_diagnostics::Span;
use lsp_types::{Position, Range};

/// A text and its lines. Unlike C#, the protocol ends a line only at `\n`, `\r\n` and `\r`.
pub struct Lines<'a> {
    text: &'a str,
    starts: Vec<usize>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let breaks = text.match_indices(['\n', '\r']).filter(|&(at, _)| !text[at..].starts_with("\r\n"));
        Lines { text, starts: std::iter::once(0).chain(breaks.map(|(at, _)| at + 1)).collect() }
    }

    /// A position past the end of its line or of the text means that end.
    pub fn offset(&self, position: Position) -> usize {
        let Some(&start) = self.starts.get(position.line as usize) else { return self.text.len() };
        let mut units = 0;
        let stop = self.text[start..].char_indices().find(|&(_, character)| {
            units += character.len_utf16();
            units > position.character as usize || matches!(character, '\n' | '\r')
        });
        stop.map_or(self.text.len(), |(at, _)| start + at)
    }

    pub fn position(&self, offset: usize) -> Position {
        let offset = self.text.floor_char_boundary(offset);
        let line = self.starts.partition_point(|&start| start <= offset) - 1;
        Position::new(line as u32, self.text[self.starts[line]..offset].encode_utf16().count() as u32)
    }

    pub fn range(&self, span: Span) -> Range {
        Range::new(self.position(span.start as usize), self.position(span.end as usize))
    }
}

/// The name that an offset is in or next to, or the empty range there.
pub fn word_at(text: &str, offset: usize) -> std::ops::Range<usize> {
    let is_in_word = |character: char| character.is_alphanumeric() || matches!(character, '_' | '@');
    text[..offset].trim_end_matches(is_in_word).len()..text.len() - text[offset..].trim_start_matches(is_in_word).len()
}

/// The text with a name in place of `range`, so that what is being typed there parses as a name whatever it is so far.
///
/// A line that stops there has its brackets closed and gets a `;`, or else `a.name` and the first word of the
/// next line would be a declaration.
pub fn with_stand_in(text: &str, range: std::ops::Range<usize>) -> (String, std::ops::Range<usize>) {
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
