//! Paths as project files write them: with either kind of slash, and with the wildcards `*`, `?` and `**`.

use std::path::{Component, Path, PathBuf};

use glob::{MatchOptions, Pattern};
use walkdir::WalkDir;

use super::unescape;
use crate::project::error::{Place, Result};

/// Removes `.` and `..` by the text alone, as MSBuild does.
pub fn resolve(folder: &Path, text: &str) -> PathBuf {
    let mut resolved = PathBuf::new();
    for component in folder.join(text.trim().replace('\\', "/")).components() {
        match component {
            Component::ParentDir => drop(resolved.pop()),
            other => resolved.push(other),
        }
    }
    resolved
}

pub fn find_above(start: &Path, name: &str) -> Option<PathBuf> {
    start.ancestors().map(|folder| folder.join(name)).find(|file| file.is_file())
}

pub struct Wildcard {
    /// The part before the first component that has a wildcard.
    root: PathBuf,
    /// `None` if there is none.
    pattern: Option<Pattern>,
}

impl Wildcard {
    /// `text` is still escaped.
    pub fn new(folder: &Path, text: &str, place: &Place) -> Result<Self> {
        let text = text.trim().replace('\\', "/");
        let Some(first) = text.find(['*', '?']) else {
            return Ok(Self { root: resolve(folder, &unescape(&text)), pattern: None });
        };
        let (fixed, rest) = text.split_at(text[..first].rfind('/').map_or(0, |slash| slash + 1));
        let rest = Pattern::escape(&unescape(rest)).replace("[*]", "*").replace("[?]", "?");
        let pattern =
            Pattern::new(&rest).map_err(|error| place.error(format!("in the pattern '{text}', {}", error.msg)))?;
        Ok(Self { root: resolve(folder, &unescape(fixed)), pattern: Some(pattern) })
    }

    pub fn matches(&self, path: &Path) -> bool {
        let options =
            MatchOptions { case_sensitive: false, require_literal_separator: true, require_literal_leading_dot: false };
        match (&self.pattern, path.strip_prefix(&self.root)) {
            (Some(pattern), Ok(rest)) => pattern.matches_path_with(rest, options),
            _ => path == self.root,
        }
    }

    /// Whether it matches everything in a folder, which then need not be searched.
    fn covers(&self, folder: &Path) -> bool {
        self.pattern.as_ref().is_some_and(|pattern| pattern.as_str().ends_with("**")) && self.matches(&folder.join("*"))
    }
}

/// The files that a pattern matches, sorted. A plain path stands for itself, whether it exists or not.
pub fn expand(folder: &Path, text: &str, excluded: &[Wildcard], place: &Place) -> Result<Vec<PathBuf>> {
    let wildcard = Wildcard::new(folder, text, place)?;
    let mut found = Vec::new();
    match &wildcard.pattern {
        None => found.push(wildcard.root.clone()),
        Some(_) if !wildcard.root.is_dir() => {}
        Some(pattern) => {
            let depth = if pattern.as_str().contains("**") { usize::MAX } else { pattern.as_str().split('/').count() };
            let walk = WalkDir::new(&wildcard.root).follow_links(true).max_depth(depth).sort_by_file_name().into_iter();
            for entry in walk
                .filter_entry(|entry| !entry.file_type().is_dir() || !excluded.iter().any(|it| it.covers(entry.path())))
            {
                match entry {
                    Ok(entry) if entry.file_type().is_file() && wildcard.matches(entry.path()) => {
                        found.push(entry.into_path())
                    }
                    // A link that leads nowhere or in a circle holds no file to miss.
                    Err(error) if error.io_error().is_some_and(|it| it.kind() != std::io::ErrorKind::NotFound) => {
                        return Err(place.error(error));
                    }
                    _ => {}
                }
            }
        }
    }
    found.retain(|path| !excluded.iter().any(|it| it.matches(path)));
    Ok(found)
}
