//! The lines and columns of a text, and what `#line` makes of them.

use std::ops::Range;
use std::sync::Arc;

/// The characters that end a line (ECMA-334 §6.3.2).
pub fn is_line_break(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// What is in force in the lines that follow a `#line` directive.
#[derive(Clone, Debug)]
pub struct LineDirective {
    /// Any offset in the directive's own line.
    pub offset: u32,
    pub is_hidden: bool,
    pub renumbering: Option<Renumbering>,
}

/// The line after the one that holds `offset` is reported as `line`, and as in `path` if there is one.
#[derive(Clone, Debug)]
pub struct Renumbering {
    pub offset: u32,
    pub line: u32,
    pub path: Option<Arc<str>>,
}

/// Finds the line and the column of an offset without reading the text, whose lines may be of any length.
#[derive(Debug)]
pub(crate) struct Lines {
    starts: Vec<u32>,
    /// Where each character outside ASCII is, and how many more bytes than UTF-16 code units the text has up to its end.
    wide: Vec<(u32, u32)>,
    length: u32,
}

impl Lines {
    pub fn new(text: &str) -> Lines {
        let mut lines = Lines { starts: vec![0], wide: Vec::new(), length: text.len() as u32 };
        let mut surplus = 0;
        for (at, character) in text.char_indices() {
            if is_line_break(character) && !text[at..].starts_with("\r\n") {
                lines.starts.push((at + character.len_utf8()) as u32);
            }
            if !character.is_ascii() {
                surplus += (character.len_utf8() - character.len_utf16()) as u32;
                lines.wide.push((at as u32, surplus));
            }
        }
        lines
    }

    pub fn index(&self, offset: u32) -> usize {
        self.starts.partition_point(|&start| start <= offset) - 1
    }

    pub fn range(&self, index: usize) -> Range<usize> {
        let start_of = |index: usize| *self.starts.get(index).unwrap_or(&self.length) as usize;
        start_of(index)..start_of(index + 1)
    }

    /// How many UTF-16 code units come before the character at an offset, in the line at `index`.
    pub fn column(&self, index: usize, offset: u32) -> u32 {
        self.units_before(offset) - self.units_before(self.starts[index])
    }

    fn units_before(&self, offset: u32) -> u32 {
        let earlier = &self.wide[..self.wide.partition_point(|&(at, _)| at < offset)];
        offset - earlier.last().map_or(0, |&(_, surplus)| surplus)
    }
}
