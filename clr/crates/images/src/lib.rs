//! Native images: blobs that are compiled ahead of time, so that running a method only has to link it.
//!
//! There are two kinds, in one format. std-lib's is made when clr-lite is built, and is embedded beside it. A program's is
//! made by `clr ngen install`, and is kept in the [`ImageStore`]. An image is only ever a cache: whatever it lacks, or
//! holds in a damaged form, the JIT compiles.

mod codec;
mod format;
mod image;
mod names;
mod reach;
mod saved;
mod scope;
mod std_lib;
mod store;

use clr_lite_jit::{Callable, CompileError, Tier};
pub use image::NativeImage;
pub use reach::types_of;
pub use saved::{Saved, SavedBlob};
pub use std_lib::precompile_std_lib;
pub use store::{ImageStore, Installed, StoreError};

/// Why an image could not be made.
#[derive(Debug, thiserror::Error)]
pub enum ImageError {
    #[error("the class library is damaged: {0}")]
    StdLib(#[from] clr_lite_metadata::Malformed),
    #[error(transparent)]
    Loader(#[from] clr_lite_loader::LoaderError),
    #[error(transparent)]
    Load(#[from] clr_lite_types::LoadError),
    #[error(transparent)]
    CodeGenerator(#[from] CompileError),
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// What to compile, and how. An image answers some of these.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Request {
    pub callable: Callable,
    pub tier: Tier,
}
