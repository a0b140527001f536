//! Using native images in place of the JIT, and making a program's.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use clr_lite_images::{ImageError, ImageStore, NativeImage, Request, Saved};
use clr_lite_jit::{Callable, CompileError, Tier};
use clr_lite_loader::ModuleId;
use clr_lite_types::TypeSystem;

use super::compiled::Compiled;
use crate::{Options, Runtime};

pub(super) struct Images {
    std_lib: Option<Arc<NativeImage>>,
    program: OnceLock<Arc<NativeImage>>,
}

impl Images {
    pub fn new(options: &Options, types: &TypeSystem) -> Self {
        Self { std_lib: NativeImage::of_std_lib(options.std_lib_image, types), program: OnceLock::new() }
    }
}

impl Runtime {
    /// Compiles the program in a file ahead of time, and keeps the result in `store`.
    pub fn install_image(&self, store: &ImageStore, path: &Path) -> Result<(), ImageError> {
        let program = self.types().loader().load_file(path)?;
        store.install(self.types(), &self.code.jit, program, self.code.images.std_lib.as_ref())
    }

    /// Whether `store` has an image that running the program in this file would use.
    pub fn has_current_image(&self, store: &ImageStore, path: &Path) -> bool {
        let program = self.types().loader().load_file(path);
        program.is_ok_and(|program| store.open(self.types(), &self.code.jit, program).is_some())
    }

    pub(crate) fn use_image_of(&self, program: ModuleId) {
        // An image holds code that was only checked to be valid.
        let store = self.options.home.as_deref().filter(|_| !self.options.safe).map(ImageStore::new);
        if let Some(image) = store.and_then(|store| store.open(self.types(), &self.code.jit, program)) {
            self.types()
                .loader()
                .trace(|| format!("native image of {}", self.types().loader().path(program).display()));
            self.code.images.program.get_or_init(|| image);
        }
    }

    /// What compiling `callable` gave ahead of time. Asking for a tier or for a listing is asking for the JIT.
    pub(super) fn saved_blob(&self, callable: Callable, tier: Tier) -> Option<Result<Arc<Compiled>, CompileError>> {
        if self.options.tier != Tier::default() || self.options.listing.is_some() {
            return None;
        }
        let Images { program, std_lib } = &self.code.images;
        let find = |image: &Arc<NativeImage>| image.find(self.types(), Request { callable, tier });
        Some(match program.get().into_iter().chain(std_lib).find_map(find)? {
            Saved::Code(blob) => Ok(Compiled::saved(blob)),
            Saved::NeedsExactTypes => Err(CompileError::NeedsExactTypes),
        })
    }
}
