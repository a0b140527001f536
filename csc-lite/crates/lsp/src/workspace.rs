//! A document's project as it is at this moment: open documents as the editor has them, and the rest from disk.

use std::fs;
use std::path::PathBuf;
use std::sync::OnceLock;

use clr_lite_compiler::{Options, SourceFile, SourceMap};
use clr_lite_diagnostics::{FileId, Span};
use lsp_types::{Location, Range};

use crate::documents::{Document, Documents};
use crate::lines::Lines;
use crate::{Project, Projects};

#[derive(Clone, Copy)]
pub struct Workspace<'a> {
    pub projects: &'a dyn Projects,
    pub documents: &'a Documents,
}

/// The source of one compilation.
pub struct Snapshot<'a> {
    documents: &'a Documents,
    /// For each file but the generated one, which is last.
    paths: Vec<PathBuf>,
    /// For each of the paths.
    lines: Vec<OnceLock<Lines>>,
    pub sources: SourceMap,
    /// The document that it was made for.
    pub file: FileId,
}

impl<'a> Workspace<'a> {
    pub fn project_of(self, document: &Document) -> Project {
        self.projects.project_of(&document.path, &document.text)
    }

    /// `text` stands for the document's own. A file that cannot be read has likely been deleted, and is left out.
    pub fn snapshot(self, project: Project, document: &Document, text: &str) -> (Snapshot<'a>, Options) {
        let Project { sources: mut listed, code_page, generated_source, options, .. } = project;
        if !listed.contains(&document.path) {
            listed.push(document.path.clone());
        }
        let (mut sources, mut paths, mut file) = (SourceMap::default(), Vec::new(), FileId::default());
        for path in listed {
            match self.documents.at(&path) {
                _ if path == document.path => file = sources.add_text(&path, text),
                Some(open) => _ = sources.add_text(&path, open.text.as_str()),
                None => match fs::read(&path) {
                    Ok(bytes) if bytes.len() <= SourceFile::MAX_SIZE => _ = sources.add_bytes(&path, &bytes, code_page),
                    _ => continue,
                },
            }
            paths.push(path);
        }
        sources.add_text("<generated>", generated_source);
        let lines = paths.iter().map(|_| OnceLock::new()).collect();
        (Snapshot { documents: self.documents, paths, lines, sources, file }, options)
    }
}

impl Snapshot<'_> {
    pub fn paths(&self) -> &[PathBuf] {
        &self.paths
    }

    pub fn span(&self, range: std::ops::Range<usize>) -> Span {
        Span::new(self.file, range.start as u32, range.end as u32)
    }

    /// `None` in the generated source.
    pub fn range(&self, span: Span) -> Option<Range> {
        let lines = self.lines.get(span.file.index())?.get_or_init(|| Lines::new(self.sources[span.file].text()));
        Some(lines.range(span))
    }

    pub fn location(&self, span: Span) -> Option<Location> {
        Some(Location::new(self.documents.uri_of(self.paths.get(span.file.index())?)?, self.range(span)?))
    }
}
