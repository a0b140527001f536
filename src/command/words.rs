//! The words of a command line, with those of its response files in place of each `@file`.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use crate::input;

/// Response files may name each other, so these bound them all together.
const MAX_RESPONSE_FILES: usize = 1000;
const MAX_RESPONSE_SIZE: usize = 16 << 20;

#[derive(Debug, thiserror::Error)]
pub(super) enum WordError {
    #[error("the argument '{}' is not UTF-8", .0.display())]
    NotText(OsString),
    #[error("cannot read the response file '{}': {source}", path.display())]
    UnreadableResponseFile { path: PathBuf, source: io::Error },
    #[error("the response file '{}' includes itself", .0.display())]
    CircularResponseFile(PathBuf),
}

#[derive(Default)]
pub(super) struct Words {
    /// With their double quotes.
    pub words: Vec<String>,
    pub response_files: Vec<PathBuf>,
    response_size: usize,
    /// The response files that are being read.
    open: Vec<PathBuf>,
}

impl Words {
    pub fn of(arguments: impl IntoIterator<Item = OsString>) -> Result<Self, WordError> {
        let mut words = Self::default();
        for argument in arguments {
            words.add(argument.into_string().map_err(WordError::NotText)?)?;
        }
        Ok(words)
    }

    fn add(&mut self, word: String) -> Result<(), WordError> {
        let Some(path) = word.strip_prefix('@').map(|path| PathBuf::from(unquoted(path))) else {
            self.words.push(word);
            return Ok(());
        };
        if self.open.contains(&path) {
            return Err(WordError::CircularResponseFile(path));
        }
        let text =
            self.read(&path).map_err(|source| WordError::UnreadableResponseFile { path: path.clone(), source })?;
        self.open.push(path);
        for line in text.split(['\n', '\r']) {
            for word in split_outside_quotes(line, char::is_whitespace).take_while(|word| !word.starts_with('#')) {
                self.add(word.to_owned())?;
            }
        }
        self.open.pop();
        Ok(())
    }

    fn read(&mut self, path: &Path) -> io::Result<String> {
        let text = input::read_text(path)?;
        self.response_files.push(path.to_owned());
        self.response_size += text.len();
        if self.response_files.len() > MAX_RESPONSE_FILES || self.response_size > MAX_RESPONSE_SIZE {
            return Err(io::Error::other(format!("a command reads at most {MAX_RESPONSE_FILES} of them, and 16 MB")));
        }
        Ok(text)
    }
}

/// The pieces that are not empty.
pub(super) fn split_outside_quotes(text: &str, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let pieces = text.split(move |character| {
        is_quoted ^= character == '"';
        !is_quoted && is_separator(character)
    });
    pieces.filter(|piece| !piece.is_empty())
}

pub(super) fn unquoted(text: &str) -> String {
    text.replace('"', "")
}
