//! Why a project cannot be built.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::sync::Arc;

use crate::input::Place;

const LONGEST_EXCERPT: usize = 200;

pub type Result<T, E = ProjectError> = std::result::Result<T, E>;

/// It is cheap to clone, since each property that depends on what is not understood holds the error.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct ProjectError {
    place: Place,
    cause: Arc<str>,
}

impl Place {
    pub fn error(&self, cause: impl Display) -> ProjectError {
        ProjectError { place: self.clone(), cause: cause.to_string().into() }
    }

    pub fn unsupported(&self, what: impl Display) -> ProjectError {
        self.error(format!("{what} would change the build, and is not supported"))
    }
}

impl Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.file.display())?;
        self.line.map_or(Ok(()), |line| write!(formatter, "({line})"))
    }
}

/// As much of a text as a message should quote.
pub fn excerpt(text: &str) -> Cow<'_, str> {
    match text.char_indices().nth(LONGEST_EXCERPT) {
        Some((end, _)) => format!("{}...", &text[..end]).into(),
        None => text.into(),
    }
}
