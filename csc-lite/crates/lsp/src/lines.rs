//! Between byte offsets and the protocol's positions, which count lines and UTF-16 code units.

use clr_lite_diagnostics::Span;
use lsp_types::{Position, Range};

/// Unlike C#, the protocol ends a line only at `\n`, `\r\n` and `\r`.
fn line_starts(text: &str) -> impl Iterator<Item = usize> {
    let breaks = text.match_indices(['\n', '\r']).filter(|&(at, _)| !text[at..].starts_with("\r\n"));
    std::iter::once(0).chain(breaks.map(|(at, _)| at + 1))
}

/// A position past the end of its line or of the text means that end.
pub fn offset(text: &str, position: Position) -> usize {
    let Some(start) = line_starts(text).nth(position.line as usize) else { return text.len() };
    let mut units = 0;
    let stop = text[start..].char_indices().find(|&(_, character)| {
        units += character.len_utf16();
        units > position.character as usize || matches!(character, '\n' | '\r')
    });
    stop.map_or(text.len(), |(at, _)| start + at)
}

/// Gives the position of any offset in a text, in a time that does not depend on the length of its line.
pub struct Lines {
    starts: Vec<usize>,
    /// The offset of each character outside ASCII, and how many more bytes than code units the text has up to its end.
    surpluses: Vec<(usize, usize)>,
}

impl Lines {
    pub fn new(text: &str) -> Self {
        let (mut surplus, mut surpluses) = (0, Vec::new());
        for (at, character) in text.char_indices().filter(|(_, character)| !character.is_ascii()) {
            surplus += character.len_utf8() - character.len_utf16();
            surpluses.push((at, surplus));
        }
        Self { starts: line_starts(text).collect(), surpluses }
    }

    pub fn range(&self, span: Span) -> Range {
        Range::new(self.position(span.start as usize), self.position(span.end as usize))
    }

    fn position(&self, offset: usize) -> Position {
        let line = self.starts.partition_point(|&start| start <= offset) - 1;
        let character = self.units_before(offset).saturating_sub(self.units_before(self.starts[line]));
        Position::new(line as u32, character as u32)
    }

    fn units_before(&self, offset: usize) -> usize {
        let earlier = &self.surpluses[..self.surpluses.partition_point(|&(at, _)| at < offset)];
        offset.saturating_sub(earlier.last().map_or(0, |&(_, surplus)| surplus))
    }
}
