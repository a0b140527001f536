//! Finds the comment before a declaration, and takes its text out of its delimiters (ECMA-334 D.2).

use std::collections::BTreeMap;

use clr_lite_diagnostics::{FileId, SourceMap, Span, is_line_break};
use clr_lite_syntax::SyntaxTree;

/// The comments before each token, and whether anything has asked for them.
pub(crate) struct Comments(BTreeMap<(FileId, u32), (Vec<Span>, bool)>);

pub(crate) struct Comment {
    pub text: String,
    /// For each line of the text, its offset there and its place in the source.
    lines: Vec<(usize, Span)>,
}

impl Comments {
    pub fn new(trees: &[SyntaxTree]) -> Self {
        let mut comments = BTreeMap::<_, (Vec<_>, _)>::new();
        for &(span, next) in trees.iter().flat_map(|tree| &tree.directives.documentation_comments) {
            comments.entry((span.file, next)).or_default().0.push(span);
        }
        Comments(comments)
    }

    pub fn before(&mut self, declaration: Span, sources: &SourceMap) -> Option<Comment> {
        self.excuse(declaration);
        let (spans, _) = self.0.get(&(declaration.file, declaration.start))?;
        let mut lines: Vec<_> = spans.iter().flat_map(|&span| lines_of(span, sources.text(span))).collect();
        if lines.iter().all(|(_, text)| text.is_empty() || text.starts_with([' ', '\t'])) {
            lines.iter_mut().filter(|(_, text)| !text.is_empty()).for_each(|line| *line = skip(*line, 1));
        }
        let mut comment = Comment { text: String::new(), lines: Vec::new() };
        for (span, text) in lines {
            comment.lines.push((comment.text.len(), span));
            comment.text.extend([text, "\n"]);
        }
        Some(comment)
    }

    /// Notes that a comment before this declaration is in its place.
    pub fn excuse(&mut self, declaration: Span) {
        self.0.entry((declaration.file, declaration.start)).and_modify(|(_, is_used)| *is_used = true);
    }

    pub fn unused(&self) -> impl Iterator<Item = Span> {
        self.0.values().filter(|(_, is_used)| !is_used).map(|(spans, _)| spans[0])
    }
}

type Line<'a> = (Span, &'a str);

fn skip((span, text): Line<'_>, length: usize) -> Line<'_> {
    (Span { start: span.start + length as u32, ..span }, &text[length..])
}

/// There is always one line at least.
fn lines_of(span: Span, comment: &str) -> Vec<Line<'_>> {
    if comment.starts_with("///") {
        return vec![skip((span, comment), 3)];
    }
    let (mut start, mut lines) = (span.start + 3, Vec::new());
    for piece in comment.strip_suffix("*/").unwrap_or(comment)[3..].split_inclusive('\n') {
        let text = piece.trim_end_matches(is_line_break);
        lines.push((Span::new(span.file, start, start + text.len() as u32), text));
        start += piece.len() as u32;
    }
    lines.pop_if(|(_, last)| last.trim().is_empty());
    // Lines after the first may all start with the same white space and asterisk.
    let margin = lines.get(1).and_then(|(_, text)| Some(&text[..=text.find('*')?])).filter(|it| it.trim_start() == "*");
    if let Some(margin) = margin.filter(|margin| lines[1..].iter().all(|(_, text)| text.starts_with(margin))) {
        lines[1..].iter_mut().for_each(|line| *line = skip(*line, margin.len()));
    }
    match lines[..] {
        [] => vec![(span, "")],
        [(_, first), _, ..] if first.trim().is_empty() => lines.split_off(1),
        _ => lines,
    }
}

impl Comment {
    /// Text from elsewhere, all of which is reported at one place.
    pub fn included(text: String, at: Span) -> Comment {
        Comment { text, lines: vec![(0, Span { end: at.start, ..at })] }
    }

    /// The place in the source from an offset in the text to the end of its line.
    pub fn place(&self, offset: usize) -> Span {
        let (start, line) = self.lines[self.lines.partition_point(|&(start, _)| start <= offset) - 1];
        Span { start: (line.start + (offset - start) as u32).min(line.end), ..line }
    }
}
