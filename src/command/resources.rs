//! Options that name a resource: `FILE[,NAME[,public|private]]`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use clr_lite_metadata::{Resource, ResourceStorage};

use super::switches::List;

pub(super) const SYNTAX: &str = "FILE[,NAME[,private]]";

#[derive(Debug, thiserror::Error)]
#[error("cannot use the resource '{}': {source}", path.display())]
pub(super) struct ResourceError {
    path: PathBuf,
    source: io::Error,
}

pub(super) fn read_all(embedded: &[List], linked: &[List]) -> Result<Vec<Resource>, ResourceError> {
    let options = embedded.iter().map(|option| (option, false)).chain(linked.iter().map(|option| (option, true)));
    let read_one = |(option, is_linked): (&List, bool)| {
        let (path, details) = option.0.split_first().map_or(("", &[][..]), |(path, details)| (path, details));
        read(path.as_ref(), details, is_linked).map_err(|source| ResourceError { path: path.into(), source })
    };
    options.map(read_one).collect()
}

/// The files that the options name.
pub(super) fn paths<'a>(embedded: &'a [List], linked: &'a [List]) -> impl Iterator<Item = &'a Path> {
    embedded.iter().chain(linked).filter_map(|option| option.0.first()).map(Path::new)
}

fn read(path: &Path, details: &[String], is_linked: bool) -> io::Result<Resource> {
    let is_public = match details {
        [] | [_] => true,
        [_, visibility] if visibility.eq_ignore_ascii_case("public") => true,
        [_, visibility] if visibility.eq_ignore_ascii_case("private") => false,
        _ => return Err(io::Error::other("only 'public' or 'private' may follow its name")),
    };
    let file_name = super::file_name(path);
    let name = details.first().unwrap_or(&file_name).clone();
    let storage = if is_linked { ResourceStorage::Linked(file_name) } else { ResourceStorage::Embedded };
    Ok(Resource { name, is_public, storage, contents: fs::read(path)? })
}
