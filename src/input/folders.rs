//! Searching folders for the files that a wildcard may match.

use std::collections::HashSet;
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use glob::{Pattern, PatternError};
use walkdir::{DirEntry, WalkDir};

/// Only `*`, `**` and `?` are wildcards: brackets stand for themselves.
pub fn pattern(text: &str) -> Result<Pattern, PatternError> {
    Pattern::new(&Pattern::escape(text).replace("[*]", "*").replace("[?]", "?"))
}

/// The files down to `depth` levels below `root`, in order of name, outside the folders that `is_skipped` names.
///
/// Symbolic links are followed, but only one to each folder, or a few dozen could stand for billions of paths.
pub fn files_under(
    root: &Path,
    depth: usize,
    mut is_skipped: impl FnMut(&Path) -> bool,
) -> impl Iterator<Item = walkdir::Result<PathBuf>> {
    let mut linked_folders = HashSet::new();
    let mut is_first_link =
        move |link: &DirEntry| link.metadata().is_ok_and(|folder| linked_folders.insert((folder.dev(), folder.ino())));
    let is_entered = move |entry: &DirEntry| {
        !entry.file_type().is_dir() || !is_skipped(entry.path()) && (!entry.path_is_symlink() || is_first_link(entry))
    };
    let entries = WalkDir::new(root).follow_links(true).max_depth(depth).sort_by_file_name();
    entries.into_iter().filter_entry(is_entered).filter_map(|entry| match entry {
        Ok(entry) => entry.file_type().is_file().then(|| Ok(entry.into_path())),
        Err(error) => may_hide_files(&error).then_some(Err(error)),
    })
}

/// A link that leads nowhere or in a circle holds no file to miss.
fn may_hide_files(error: &walkdir::Error) -> bool {
    let is_missing = |cause: &io::Error| cause.kind() == io::ErrorKind::NotFound;
    let is_broken_link = |path: &Path| path.is_symlink() && !path.exists();
    error.io_error().is_some_and(|cause| !is_missing(cause)) && !error.path().is_some_and(is_broken_link)
}
