//! Diagnostics as text: drawn over the source for a person, or one to a line for a tool.

use std::fmt::Write;
use std::ops::Range;

use codespan_reporting::term::termcolor::Buffer;
use codespan_reporting::{diagnostic as drawn, files, term};

use crate::{Diagnostic, FileId, Location, Severity, SourceMap};

/// Source lines longer than this are generated, and would fill the screen if drawn.
const LONGEST_DRAWN_LINE: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// `file(line,col): error CS0103: ...`, the form that MSBuild and editors read.
    Line,
    /// The source with the places underlined, for a terminal.
    Drawn { colour: bool },
}

/// The text of the diagnostics, in the order given, each ending in a line break.
pub fn render(sources: &SourceMap, diagnostics: &[Diagnostic], style: Style) -> String {
    let render_one = |diagnostic| match style {
        Style::Drawn { colour } => draw(sources, diagnostic, colour).unwrap_or_else(|| line(sources, diagnostic)),
        Style::Line => line(sources, diagnostic),
    };
    diagnostics.iter().map(render_one).collect()
}

fn line(sources: &SourceMap, diagnostic: &Diagnostic) -> String {
    let mut text = String::new();
    if let Some(Location { path, line, column }) = diagnostic.span.map(|span| sources.location(span)) {
        _ = write!(text, "{path}({line},{column}): ");
    }
    let severity = if diagnostic.is_error() { "error" } else { "warning" };
    _ = write!(text, "{severity} {}: {}", diagnostic.code, diagnostic.message);
    for note in &diagnostic.notes {
        _ = write!(text, " ({note})");
    }
    text + "\n"
}

fn draw(sources: &SourceMap, diagnostic: &Diagnostic, colour: bool) -> Option<String> {
    let severity = match diagnostic.severity {
        Severity::Error => drawn::Severity::Error,
        Severity::Warning { .. } | Severity::StrictWarning => drawn::Severity::Warning,
    };
    let mut drawing = drawn::Diagnostic::new(severity).with_code(&diagnostic.code).with_message(&diagnostic.message);
    if let Some(span) = diagnostic.span {
        let file = &sources[span.file];
        let index = file.line_index(span.start);
        if file.line_range(index).len() > LONGEST_DRAWN_LINE {
            return None;
        }
        drawing.labels.push(drawn::Label::primary(span.file, span.range()));
        let Location { path, line, .. } = file.location(span.start);
        if path != file.path() || line as usize != index + 1 {
            drawing.notes.push(format!("a #line directive places this at {path}:{line}"));
        }
    }
    for label in &diagnostic.labels {
        drawing.labels.push(drawn::Label::secondary(label.span.file, label.span.range()).with_message(&label.message));
    }
    drawing.notes.extend(diagnostic.notes.iter().cloned());
    let mut buffer = if colour { Buffer::ansi() } else { Buffer::no_color() };
    term::emit_to_write_style(&mut buffer, &term::Config::default(), sources, &drawing).ok()?;
    String::from_utf8(buffer.into_inner()).ok()
}

impl<'a> files::Files<'a> for SourceMap {
    type FileId = FileId;
    type Name = &'a str;
    type Source = &'a str;

    fn name(&'a self, id: FileId) -> Result<&'a str, files::Error> {
        Ok(self[id].path())
    }

    fn source(&'a self, id: FileId) -> Result<&'a str, files::Error> {
        Ok(self[id].text())
    }

    fn line_index(&'a self, id: FileId, offset: usize) -> Result<usize, files::Error> {
        Ok(self[id].line_index(offset as u32))
    }

    fn line_range(&'a self, id: FileId, index: usize) -> Result<Range<usize>, files::Error> {
        Ok(self[id].line_range(index))
    }
}
