//! Why a file could not be read.

use std::io;
use std::path::PathBuf;

/// Bytes that break a rule of ECMA-335. The caller knows, and adds, which file they came from.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Malformed(String);

impl Malformed {
    /// `cause` completes the sentence "the file is damaged: ...".
    #[cold]
    pub fn new(cause: impl Into<String>) -> Self {
        Self(cause.into())
    }
}

/// A file that cannot be opened as a managed module.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot read '{}': {source}", path.display())]
    Unreadable { path: PathBuf, source: io::Error },
    #[error("'{}' is not a valid managed module: {source}", path.display())]
    Malformed { path: PathBuf, source: Malformed },
    #[error("the manifest of '{}' names the file '{name}', which is outside its folder", path.display())]
    FileOutsideFolder { path: PathBuf, name: String },
}

impl OpenError {
    pub fn is_not_found(&self) -> bool {
        matches!(self, Self::Unreadable { source, .. } if source.kind() == io::ErrorKind::NotFound)
    }
}

pub(crate) type Result<T, E = Malformed> = std::result::Result<T, E>;
