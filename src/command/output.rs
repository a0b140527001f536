//! Writing a command's output file: whole or not at all, and never over one of its inputs.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
#[error("cannot write '{}': {source}", path.display())]
pub(super) struct OutputError {
    path: PathBuf,
    source: io::Error,
}

pub(super) fn write(
    path: &Path,
    inputs: impl IntoIterator<Item = impl AsRef<Path>>,
    contents: &[u8],
) -> Result<(), OutputError> {
    let identity = |path: &Path| fs::metadata(path).ok().map(|file| (file.dev(), file.ino()));
    let outcome = match identity(path) {
        Some(output) if inputs.into_iter().any(|input| identity(input.as_ref()) == Some(output)) => {
            Err(io::Error::other("it is also an input"))
        }
        _ => replace(path, contents),
    };
    outcome.map_err(|source| OutputError { path: path.to_owned(), source })
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    // Renaming over a device, such as /dev/null, would remove it.
    if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
        return File::create(path)?.write_all(contents);
    }
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().ok_or(io::ErrorKind::InvalidFilename)?;
    // Errors are reduced to their kind, which leaves out the temporary file's name.
    let file = tempfile::Builder::new().permissions(Permissions::from_mode(0o666)).tempfile_in(folder);
    let file = file.map_err(|error| error.kind())?;
    file.as_file().write_all(contents)?;
    file.persist(&target)?;
    Ok(())
}
