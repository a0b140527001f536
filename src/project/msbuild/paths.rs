//! Paths as project files write them: with either kind of slash, and with the wildcards `*`, `?` and `**`.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use glob::{MatchOptions, Pattern};

use super::budget::{self, Budget};
use super::text::{list, unescape};
use crate::input::{Place, folders};
use crate::project::error::{Result, excerpt};

/// Removes `.` and `..` by the text alone, as MSBuild does.
pub fn resolve(folder: &Path, text: &str) -> PathBuf {
    let mut resolved = PathBuf::new();
    for component in folder.join(text.trim().replace('\\', "/")).components() {
        match component {
            Component::ParentDir => _ = resolved.pop(),
            other => resolved.push(other),
        }
    }
    resolved
}

pub fn find_above(start: &Path, name: &str) -> Option<PathBuf> {
    // Going down from the root stops at the first folder that is missing, however long the rest of the path is.
    let folders: Vec<_> = start.ancestors().collect();
    let existing = folders.into_iter().rev().take_while(|folder| folder.is_dir());
    existing.map(|folder| folder.join(name)).filter(|file| file.is_file()).last()
}

/// What is the same for two paths that MSBuild takes for one, which it does in any letter case even on Linux.
pub(super) fn key(path: &Path) -> String {
    path.to_string_lossy().to_lowercase()
}

/// One part of a list of files.
enum Specification {
    Plain(PathBuf),
    Wildcard(Wildcard),
}

impl Specification {
    /// `text` is still escaped.
    fn parse(folder: &Path, text: &str, place: &Place) -> Result<Self> {
        let text = text.replace('\\', "/");
        let Some(first_wildcard) = text.find(['*', '?']) else {
            return Ok(Self::Plain(resolve(folder, &unescape(&text))));
        };
        let (fixed, rest) = text.split_at(text[..first_wildcard].rfind('/').map_or(0, |slash| slash + 1));
        let pattern = folders::pattern(&unescape(rest))
            .map_err(|error| place.error(format!("in the pattern '{}', {}", excerpt(&text), error.msg)))?;
        Ok(Self::Wildcard(Wildcard { root: resolve(folder, &unescape(fixed)), pattern }))
    }
}

struct Wildcard {
    /// The part before the first component that has a wildcard.
    root: PathBuf,
    pattern: Pattern,
}

impl Wildcard {
    fn matches(&self, path: &Path) -> bool {
        let options =
            MatchOptions { case_sensitive: false, require_literal_separator: true, require_literal_leading_dot: false };
        path.strip_prefix(&self.root).is_ok_and(|rest| self.pattern.matches_path_with(rest, options))
    }

    /// Whether it matches everything in a folder, which then need not be searched.
    fn covers(&self, folder: &Path) -> bool {
        let pattern = self.pattern.as_str();
        (pattern.ends_with("**") || pattern.ends_with("**/*")) && self.matches(&folder.join("*"))
    }

    /// How many levels below the root a match may be. `None` for any number.
    fn depth(&self) -> Option<usize> {
        let pattern = self.pattern.as_str();
        (!pattern.contains("**")).then(|| pattern.split('/').count())
    }
}

/// The list in an `Exclude`, a `Remove` or an `Update`.
#[derive(Default)]
pub(super) struct Patterns {
    /// The [`key`] of each path that has no wildcard.
    pub plain: HashSet<String>,
    wildcards: Vec<Wildcard>,
}

impl Patterns {
    pub fn parse(folder: &Path, text: &str, place: &Place, budget: &Budget) -> Result<Self> {
        let mut patterns = Self::default();
        for part in list(text) {
            budget.spend(budget::ITEM)?;
            match Specification::parse(folder, part, place)? {
                Specification::Plain(path) => _ = patterns.plain.insert(key(&path)),
                Specification::Wildcard(wildcard) => patterns.wildcards.push(wildcard),
            }
        }
        Ok(patterns)
    }

    pub fn has_wildcards(&self) -> bool {
        !self.wildcards.is_empty()
    }

    pub fn has_wildcard_for(&self, path: &Path, budget: &Budget) -> Result<bool> {
        budget.spend(budget::COMPARISON * self.wildcards.len())?;
        Ok(self.wildcards.iter().any(|wildcard| wildcard.matches(path)))
    }

    fn matches(&self, path: &Path, budget: &Budget) -> Result<bool> {
        Ok(!self.plain.is_empty() && self.plain.contains(&key(path)) || self.has_wildcard_for(path, budget)?)
    }

    /// Past the budget every folder is skipped, and the next step reports that.
    fn skips(&self, folder: &Path, budget: &Budget) -> bool {
        budget.spend(budget::FOUND_FILE + budget::COMPARISON * self.wildcards.len()).is_err()
            || self.wildcards.iter().any(|wildcard| wildcard.covers(folder))
    }
}

/// The files that a pattern matches, sorted. A plain path stands for itself, whether it exists or not.
pub(super) fn expand(
    folder: &Path,
    text: &str,
    excluded: &Patterns,
    place: &Place,
    budget: &Budget,
) -> Result<Vec<PathBuf>> {
    let wildcard = match Specification::parse(folder, text, place)? {
        Specification::Plain(path) if excluded.matches(&path, budget)? => return Ok(Vec::new()),
        Specification::Plain(path) => return Ok(vec![path]),
        Specification::Wildcard(wildcard) => wildcard,
    };
    // This is what `$(Folder)/**` becomes when the property is empty.
    if wildcard.root.parent().is_none() && folder.parent().is_some() && wildcard.depth().is_none() {
        return Err(place.error(format!("the pattern '{}' would search the whole disk", excerpt(text))));
    }
    let mut found = Vec::new();
    let depth = wildcard.depth().unwrap_or(usize::MAX);
    for file in folders::files_under(&wildcard.root, depth, |folder| excluded.skips(folder, budget)) {
        budget.spend(budget::FOUND_FILE)?;
        let file = file.map_err(|error| place.error(error))?;
        if wildcard.matches(&file) && !excluded.matches(&file, budget)? {
            found.push(file);
        }
    }
    budget.spend(budget::ITEM).map(|()| found)
}
