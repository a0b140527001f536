//! Why a project cannot be built.

use std::fmt::Display;
use std::path::{Path, PathBuf};

pub type Result<T, E = ProjectError> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{}{}: {cause}", place.file.display(), place.line.map(|line| format!("({line})")).unwrap_or_default())]
pub struct ProjectError {
    place: Place,
    cause: String,
}

/// A file, or a line of one.
#[derive(Clone, Debug)]
pub struct Place {
    pub file: PathBuf,
    pub line: Option<u32>,
}

impl Place {
    pub fn of(file: &Path) -> Self {
        Self { file: file.to_owned(), line: None }
    }

    pub fn error(&self, cause: impl Display) -> ProjectError {
        ProjectError { place: self.clone(), cause: cause.to_string() }
    }

    pub fn unsupported(&self, what: impl Display) -> ProjectError {
        self.error(format!("{what} would change the build, and is not supported"))
    }

    /// The folder that relative paths written here start from.
    pub fn folder(&self) -> &Path {
        self.file.parent().unwrap_or(&self.file)
    }
}
