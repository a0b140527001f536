//! Writing a command's output files: each whole or not at all, and never over an input or another output.

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
#[error("cannot write '{}': {source}", path.display())]
pub(super) struct OutputError {
    path: PathBuf,
    source: io::Error,
}

/// Writes each path's contents, in order, unless one of the paths would lose data.
pub(super) fn write(outputs: &[(&Path, &[u8])], inputs: &[impl AsRef<Path>]) -> Result<(), OutputError> {
    let failure = |path: &Path, source| OutputError { path: path.to_owned(), source };
    let mut targets = Vec::new();
    for &(path, _) in outputs {
        let target = Target::of(path, inputs).map_err(|source| failure(path, source))?;
        if matches!(target, Target::File(_)) && targets.contains(&target) {
            return Err(failure(path, io::Error::other("two outputs have that name")));
        }
        targets.push(target);
    }
    for (&(path, contents), target) in outputs.iter().zip(targets) {
        let outcome = match target {
            Target::File(file) => replace(&file, contents),
            Target::Device => File::create(path).and_then(|mut device| device.write_all(contents)),
        };
        outcome.map_err(|source| failure(path, source))?;
    }
    Ok(())
}

#[derive(PartialEq)]
enum Target {
    /// With no link in its path.
    File(PathBuf),
    /// Such as `/dev/null`, which renaming a file over it would remove.
    Device,
}

impl Target {
    fn of(path: &Path, inputs: &[impl AsRef<Path>]) -> io::Result<Self> {
        let Ok(existing) = fs::metadata(path) else {
            let path = std::path::absolute(path)?;
            let (folder, name) = path.parent().zip(path.file_name()).ok_or(io::ErrorKind::InvalidFilename)?;
            return Ok(Self::File(fs::canonicalize(folder)?.join(name)));
        };
        let is_same = |input: fs::Metadata| (input.dev(), input.ino()) == (existing.dev(), existing.ino());
        if inputs.iter().any(|input| fs::metadata(input).is_ok_and(is_same)) {
            return Err(io::Error::other("it is also an input"));
        }
        Ok(if existing.is_file() { Self::File(fs::canonicalize(path)?) } else { Self::Device })
    }
}

fn replace(target: &Path, contents: &[u8]) -> io::Result<()> {
    // A file made here has the usual permissions, and an error from here leaves out the temporary name.
    let temporary = tempfile::Builder::new().make_in(target.with_file_name(""), |path| File::create_new(path))?;
    temporary.as_file().write_all(contents)?;
    temporary.persist(target)?;
    Ok(())
}
