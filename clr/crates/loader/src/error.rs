//! Why something could not be loaded: what was wanted, by whom, and where the loader looked.

use std::path::PathBuf;

use clr_lite_metadata::{AssemblyName, Malformed, OpenError, Platform};

#[derive(Debug, thiserror::Error)]
pub enum LoaderError {
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("'{}' is damaged: {cause}", path.display())]
    Damaged { path: PathBuf, cause: Malformed },
    #[error("'{}' is a module with no manifest, not an assembly; link it with al-lite", path.display())]
    NoManifest { path: PathBuf },
    #[error("'{}' is built for {wanted}, and this is a 64-bit {native} process", path.display())]
    WrongPlatform { path: PathBuf, wanted: String, native: Platform },
    #[error("cannot find the assembly '{wanted}', which '{}' needs; looked for {}", by.display(), quoted(searched))]
    AssemblyNotFound { wanted: Box<AssemblyName>, by: PathBuf, searched: Vec<PathBuf> },
    #[error("'{}' needs the assembly '{wanted}', but '{}' is '{found}'", by.display(), path.display())]
    WrongIdentity { wanted: Box<AssemblyName>, by: PathBuf, found: Box<AssemblyName>, path: PathBuf },
    #[error("cannot find '{}', which is part of the assembly '{}'", path.display(), manifest.display())]
    FileNotFound { path: PathBuf, manifest: PathBuf },
    #[error("'{}' has changed since it was linked: its hash is not that in '{}'", path.display(), manifest.display())]
    WrongHash { path: PathBuf, manifest: PathBuf },
    #[error("'{}' refers to '{}', which is not a plain file name", by.display(), name.escape_debug())]
    NotAFileName { name: String, by: PathBuf },
    #[error("the type '{name}', which '{}' needs, is not in '{}'", by.display(), searched.display())]
    TypeNotFound { name: String, by: PathBuf, searched: PathBuf },
}

fn quoted(paths: &[PathBuf]) -> String {
    paths.iter().map(|path| format!("'{}'", path.display())).collect::<Vec<_>>().join(", ")
}
