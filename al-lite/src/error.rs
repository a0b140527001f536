//! Why a link fails. Each message names the file or the member at fault.

use std::io;
use std::path::PathBuf;

use clr_lite_metadata::{Malformed, OpenError, Platform, TooLarge};

#[derive(Debug, thiserror::Error)]
pub enum LinkError {
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("there is nothing to link: name a module or a resource")]
    NoInput,
    #[error("'{}' is an assembly, not a module: compile it with /t:module, or use /merge", .0.display())]
    NotAModule(PathBuf),
    #[error("'{}' holds native code, which cannot be merged", .0.display())]
    NativeCode(PathBuf),
    #[error("the assembly would have two files named '{0}'")]
    DuplicateFile(String),
    #[error("the type '{name}' is defined in both '{}' and '{}'", first.display(), second.display())]
    DuplicateType { name: String, first: PathBuf, second: PathBuf },
    #[error("the assembly would have two resources named '{0}'")]
    DuplicateResource(String),
    #[error("'{}' uses the type '{name}' of '{home}', but no input defines it", path.display())]
    MissingType { path: PathBuf, name: String, home: String },
    #[error("a program needs an entry point: give /main:Type.Method, or /t:library")]
    NoEntryPoint,
    #[error("a library has no entry point: give /t:exe, or leave out /main:{0}")]
    LibraryWithEntryPoint(String),
    #[error("the entry point '{0}' is in none of the inputs")]
    EntryPointNotFound(String),
    #[error(
        "'{0}' cannot be the entry point: it must be static and not generic, take nothing or string[], and return \
         void or int"
    )]
    UnsuitableEntryPoint(String),
    #[error("'{0}' names more than one method that could be the entry point")]
    AmbiguousEntryPoint(String),
    #[error("'{}' is for {platform}, but an earlier input is for {earlier}", path.display())]
    PlatformConflict { path: PathBuf, platform: Platform, earlier: Platform },
    #[error("the AssemblyVersion attribute in '{}' is invalid: {cause}", path.display())]
    InvalidVersion { path: PathBuf, cause: String },
    #[error("cannot use the key file '{}': {source}", path.display())]
    Key { path: PathBuf, source: io::Error },
    #[error("the assembly cannot be written: {0}")]
    TooLarge(#[from] TooLarge),
}

impl LinkError {
    pub(crate) fn malformed(path: &std::path::Path, source: Malformed) -> Self {
        Self::Open(OpenError::Malformed { path: path.to_owned(), source })
    }
}
