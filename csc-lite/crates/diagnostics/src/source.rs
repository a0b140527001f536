//! The compilation's files, and the way from a byte offset to the line and column that a person is told.

use std::ops::{Index, Range};
use std::path::{Component, Path, PathBuf};
use std::sync::OnceLock;

use crate::lines::Lines;
use crate::{CodePage, FileId, LineDirective, Span};

/// A position as it is reported: after `#line`, counted from 1, with columns in UTF-16 code units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location<'a> {
    pub path: &'a str,
    pub line: u32,
    pub column: u32,
}

#[derive(Debug)]
pub struct SourceFile {
    id: FileId,
    path: String,
    text: String,
    /// The bytes on disk, unless they are those of the text.
    encoded: Option<Box<[u8]>>,
    malformed: bool,
    lines: OnceLock<Lines>,
    line_directives: OnceLock<Vec<LineDirective>>,
}

impl SourceFile {
    /// The most bytes a file may have. Spans hold 32-bit offsets, and decoding can triple a file's size.
    pub const MAX_SIZE: usize = 1 << 30;

    pub fn id(&self) -> FileId {
        self.id
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The file as it was read.
    pub fn bytes(&self) -> &[u8] {
        self.encoded.as_deref().unwrap_or(self.text.as_bytes())
    }

    /// Whether U+FFFD in the text may stand for bytes that could not be decoded.
    pub fn has_undecodable_bytes(&self) -> bool {
        self.malformed
    }

    /// Records the file's `#line` directives, in order. The text decides them, so only the first call counts.
    pub fn set_line_directives(&self, directives: Vec<LineDirective>) {
        self.line_directives.get_or_init(|| directives);
    }

    pub fn location(&self, offset: u32) -> Location<'_> {
        let index = self.line_index(offset);
        let column = self.lines().column(index, self.text.floor_char_boundary(offset as usize) as u32) + 1;
        match self.directive_before(index).and_then(|directive| directive.renumbering.as_ref()) {
            Some(renumbering) => {
                let line = renumbering.line + (index - self.line_index(renumbering.offset) - 1) as u32;
                Location { path: renumbering.path.as_deref().unwrap_or(&self.path), line, column }
            }
            None => Location { path: &self.path, line: index as u32 + 1, column },
        }
    }

    /// Whether `#line hidden` is in force.
    pub fn is_hidden(&self, offset: u32) -> bool {
        self.directive_before(self.line_index(offset)).is_some_and(|directive| directive.is_hidden)
    }

    fn directive_before(&self, line_index: usize) -> Option<&LineDirective> {
        let (directives, start) = (self.line_directives.get()?, self.line_range(line_index).start as u32);
        directives[..directives.partition_point(|directive| directive.offset < start)].last()
    }

    /// The physical line that holds `offset`, counted from 0.
    pub fn line_index(&self, offset: u32) -> usize {
        self.lines().index(offset)
    }

    /// The bytes of a physical line, with its line break.
    pub fn line_range(&self, index: usize) -> Range<usize> {
        self.lines().range(index)
    }

    fn lines(&self) -> &Lines {
        self.lines.get_or_init(|| Lines::new(&self.text))
    }
}

/// Every source file of a compilation. It is filled first and then shared between threads.
#[derive(Debug, Default)]
pub struct SourceMap {
    files: Vec<SourceFile>,
    /// Folders, each with what stands for it in the paths that the output records.
    pub path_map: Vec<(String, String)>,
}

impl SourceMap {
    /// Adds a file as it was read from disk. The caller refuses files over [`SourceFile::MAX_SIZE`].
    pub fn add_bytes(&mut self, path: impl AsRef<Path>, bytes: &[u8], code_page: CodePage) -> FileId {
        let (text, malformed) = code_page.decode(bytes);
        let encoded = (text.as_bytes() != bytes).then(|| bytes.into());
        self.push(path.as_ref(), text, encoded, malformed)
    }

    pub fn add_text(&mut self, path: impl AsRef<Path>, text: impl Into<String>) -> FileId {
        self.push(path.as_ref(), text.into(), None, false)
    }

    fn push(&mut self, path: &Path, text: String, encoded: Option<Box<[u8]>>, malformed: bool) -> FileId {
        let id = FileId(self.files.len() as u32);
        let (path, lines, line_directives) = (path.display().to_string(), OnceLock::new(), OnceLock::new());
        self.files.push(SourceFile { id, path, text, encoded, malformed, lines, line_directives });
        id
    }

    /// The files, indexed by [`FileId::index`].
    pub fn files(&self) -> &[SourceFile] {
        &self.files
    }

    pub fn text(&self, span: Span) -> &str {
        &self[span.file].text[span.range()]
    }

    /// A path as the output records it: in full, with no `.` or `..`, and through the path map.
    pub fn recorded_path(&self, path: impl AsRef<Path>) -> String {
        let mut full = PathBuf::new();
        for component in std::path::absolute(&path).as_deref().unwrap_or(path.as_ref()).components() {
            match component {
                Component::ParentDir => drop(full.pop()),
                _ => full.push(component),
            }
        }
        let mapped = self.path_map.iter().find_map(|(folder, replacement)| {
            let rest = full.strip_prefix(folder).ok()?.to_string_lossy();
            let separator = if replacement.contains('\\') && !replacement.contains('/') { "\\" } else { "/" };
            Some([replacement.trim_end_matches(separator), separator, &rest.replace('/', separator)].concat())
        });
        mapped.unwrap_or_else(|| full.to_string_lossy().into_owned())
    }

    /// The same for the path of a location in a file. One that `#line` gives starts from the file's folder.
    pub fn recorded_location(&self, file: FileId, path: &str) -> String {
        let own = self[file].path();
        self.recorded_path(if path == own { own.into() } else { Path::new(own).with_file_name("").join(path) })
    }

    pub fn location(&self, span: Span) -> Location<'_> {
        self[span.file].location(span.start)
    }
}

impl Index<FileId> for SourceMap {
    type Output = SourceFile;

    fn index(&self, id: FileId) -> &SourceFile {
        &self.files[id.index()]
    }
}
