//! Options that name a resource: `FILE[,NAME[,public|private]]`.

use std::io;
use std::path::{Path, PathBuf};

use clr_lite_metadata::{Resource, ResourceStorage};

use super::switches::List;
use crate::input::{self, FileKind};

pub(super) const SYNTAX: &str = "FILE[,NAME[,private]]";

#[derive(Debug, thiserror::Error)]
#[error("cannot use the resource '{}': {source}", path.display())]
pub(super) struct ResourceError {
    path: PathBuf,
    source: io::Error,
}

pub(super) fn read_all(embedded: &[List], linked: &[List]) -> Result<Vec<Resource>, ResourceError> {
    let embedded = embedded.iter().map(|option| read(option, ResourceStorage::Embedded));
    let linked = linked.iter().map(|option| read(option, ResourceStorage::Linked(super::file_name(path_of(option)))));
    embedded.chain(linked).collect()
}

/// The files that the options name.
pub(super) fn paths<'a>(embedded: &'a [List], linked: &'a [List]) -> impl Iterator<Item = PathBuf> + 'a {
    embedded.iter().chain(linked).map(|option| path_of(option).to_owned())
}

fn path_of(option: &List) -> &Path {
    option.0.first().map_or("", String::as_str).as_ref()
}

fn read(option: &List, storage: ResourceStorage) -> Result<Resource, ResourceError> {
    let path = path_of(option);
    let failure = |source| ResourceError { path: path.to_owned(), source };
    let is_public = match option.0.get(2..).unwrap_or_default() {
        [] => true,
        [visibility] if visibility.eq_ignore_ascii_case("public") => true,
        [visibility] if visibility.eq_ignore_ascii_case("private") => false,
        _ => return Err(failure(io::Error::other("only 'public' or 'private' may follow its name"))),
    };
    let name = option.0.get(1).cloned().unwrap_or_else(|| super::file_name(path));
    Ok(Resource { name, is_public, storage, contents: input::read(path, FileKind::Content).map_err(failure)? })
}
