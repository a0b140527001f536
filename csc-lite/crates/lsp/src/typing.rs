//! Making half-typed code parse, so that the compiler can say what would fit where the cursor is.

use std::ops::Range;

use clr_lite_compiler::SourceMap;
use clr_lite_syntax::{Interner, ParseOptions};

const STAND_IN: &str = "__typing__";

/// What may be missing after the brackets of a line that stops at the cursor: the end of a statement, nothing, or the
/// end of a query. The `;` comes first, or else `a.name` and the first word of the next line would be a declaration.
const ENDINGS: [&str; 3] = [";", "", " select 0;"];

/// The name that an offset is in or next to, or the empty range there.
pub fn word_at(text: &str, offset: usize) -> Range<usize> {
    let is_in_word = |character: char| character.is_alphanumeric() || matches!(character, '_' | '@');
    text[..offset].trim_end_matches(is_in_word).len()..text.len() - text[offset..].trim_start_matches(is_in_word).len()
}

/// The text with a name in place of `range`, so that what is being typed there parses as a name whatever it is so far;
/// and the range of that name. A line that stops there is finished in the way that leaves the fewest syntax errors.
pub fn with_stand_in(text: &str, range: Range<usize>, defines: &[String]) -> (String, Range<usize>) {
    let (before, after) = (&text[..range.start], &text[range.end..]);
    let with_end = |end: &str| [before, STAND_IN, end, after].concat();
    let next = after.trim_start();
    let is_line_end = after[..after.len() - next.len()].contains(['\n', '\r']) || next.starts_with("//");
    let mut ends = Vec::new();
    if is_line_end {
        let closers = closers(before);
        ends.extend(ENDINGS.map(|ending| format!("{closers}{ending}")));
        // The brackets may be closed on a later line.
        ends.extend((!closers.is_empty()).then(String::new));
    }
    let best = ends.iter().map(|end| with_end(end)).min_by_key(|text| syntax_errors(text, defines));
    (best.unwrap_or_else(|| with_end("")), range.start..range.start + STAND_IN.len())
}

fn syntax_errors(text: &str, defines: &[String]) -> usize {
    let mut sources = SourceMap::default();
    let file = sources.add_text("", text);
    clr_lite_syntax::parse(&sources[file], &Interner::default(), &ParseOptions { defines: defines.to_vec() }).1.len()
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
