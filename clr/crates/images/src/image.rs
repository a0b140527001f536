//! An image that is known to suit this process.

use std::sync::Arc;

use clr_lite_jit::Processor;
use clr_lite_loader::ModuleId;
use clr_lite_types::TypeSystem;
use memmap2::Mmap;

use crate::codec::{self, Mentioned};
use crate::format::{Fingerprint, Header};
use crate::scope::{self, Scope};
use crate::{Request, Saved};

/// Either way, the memory can be executed.
pub(crate) enum Storage {
    /// As safe from damage as the runtime's own code.
    Embedded(&'static [u8]),
    Mapped(Mmap),
}

pub struct NativeImage {
    storage: Storage,
    modules: Vec<ModuleId>,
}

impl NativeImage {
    /// std-lib's image, unless it was made for another std-lib or the processor is below the baseline. The bytes must be
    /// in memory that can be executed.
    pub fn of_std_lib(bytes: &'static [u8], types: &TypeSystem) -> Option<Arc<Self>> {
        let fingerprint = Processor::host_has_baseline().then(|| scope::fingerprint_of_std_lib(types))?;
        Self::open(Storage::Embedded(bytes), vec![ModuleId::CORE], fingerprint)
    }

    pub(crate) fn open(storage: Storage, modules: Vec<ModuleId>, fingerprint: Fingerprint) -> Option<Arc<Self>> {
        let image = Self { storage, modules };
        let is_current = |header: Header| header.is_whole() && header.fingerprint == fingerprint;
        Header::read(image.bytes()).is_some_and(is_current).then(|| Arc::new(image))
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        match &self.storage {
            Storage::Embedded(bytes) => bytes,
            Storage::Mapped(map) => map,
        }
    }

    pub(crate) fn scope<'a>(&'a self, types: &'a TypeSystem) -> Scope<'a> {
        Scope { types, modules: &self.modules }
    }

    pub fn find(self: &Arc<Self>, types: &TypeSystem, request: Request) -> Option<Saved> {
        let key = codec::encode(self.scope(types), Mentioned::default(), &request)?;
        let found = Header::read(self.bytes())?.find(&key)?;
        let is_intact = matches!(self.storage, Storage::Embedded(_)) || found.is_intact(self.bytes(), &key);
        is_intact.then(|| Saved::read(self, found, request.callable))?
    }
}
