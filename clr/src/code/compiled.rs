//! A blob as the runtime holds it: fresh from the JIT, or in an image and decoded only as far as it is used.

use std::sync::{Arc, OnceLock};

use clr_lite_images::SavedBlob;
use clr_lite_jit::{Blob, Tier};
use clr_lite_types::TypeSystem;

pub(super) enum Origin {
    Jit(Box<Blob>),
    Image(SavedBlob, OnceLock<Box<Blob>>),
}

pub(super) struct Compiled {
    pub origin: Origin,
    /// Where quick code from the JIT has been put, once for all its instantiations.
    pub placed_at: OnceLock<usize>,
}

impl Compiled {
    pub fn fresh(blob: Blob) -> Arc<Self> {
        Arc::new(Self { origin: Origin::Jit(blob.into()), placed_at: OnceLock::new() })
    }

    pub fn saved(blob: SavedBlob) -> Arc<Self> {
        Arc::new(Self { origin: Origin::Image(blob, OnceLock::new()), placed_at: OnceLock::new() })
    }

    pub fn tier(&self) -> Tier {
        match &self.origin {
            Origin::Jit(blob) => blob.tier,
            Origin::Image(saved, _) => saved.tier(),
        }
    }

    /// Quick code from an image leaves its code and its symbols there.
    pub fn blob(&self, types: &TypeSystem) -> &Blob {
        match &self.origin {
            Origin::Jit(blob) => blob,
            Origin::Image(saved, decoded) => decoded.get_or_init(|| saved.decode(types).into()),
        }
    }
}
