//! Reading the files that users name. Each kind has a limit on its size, so that a mistake such as `@/dev/zero` is
//! refused before it fills the memory.

pub mod folders;
pub mod source;
pub mod xml;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use clr_lite_compiler::SourceFile;

#[derive(Clone, Copy)]
pub enum FileKind {
    /// A project, a response file or the like.
    Settings,
    /// Source or a resource.
    Content,
}

impl FileKind {
    /// In bytes, and in words.
    fn limit(self) -> (usize, &'static str) {
        match self {
            Self::Settings => (16 << 20, "16 MB"),
            Self::Content => (SourceFile::MAX_SIZE, "1 GB"),
        }
    }
}

/// A file, or a line of one.
#[derive(Clone, Debug)]
pub struct Place {
    pub file: Arc<Path>,
    pub line: Option<u32>,
}

impl Place {
    pub fn of(file: &Path) -> Self {
        Self { file: file.into(), line: None }
    }

    pub fn at_line(&self, line: u32) -> Self {
        Self { file: Arc::clone(&self.file), line: Some(line) }
    }

    /// The folder that relative paths written here start from.
    pub fn folder(&self) -> &Path {
        self.file.parent().unwrap_or(&self.file)
    }
}

pub fn read(path: &Path, kind: FileKind) -> io::Result<Vec<u8>> {
    let (limit, limit_in_words) = kind.limit();
    let too_large = || io::Error::new(io::ErrorKind::FileTooLarge, format!("it is larger than {limit_in_words}"));
    let file = File::open(path)?;
    let stated_size = file.metadata()?.len() as usize;
    if stated_size > limit {
        return Err(too_large());
    }
    // A pipe or a device states no size, so the limit applies to the reading too.
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(stated_size + 1)?;
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(too_large()) } else { Ok(bytes) }
}

/// A file of settings, in UTF-8 or what its byte order mark says.
pub fn read_text(path: &Path) -> io::Result<String> {
    Ok(encoding_rs::UTF_8.decode(&read(path, FileKind::Settings)?).0.into_owned())
}

pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}
