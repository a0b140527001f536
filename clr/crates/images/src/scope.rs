//! What an image's code depends on. If any of it changes, the image is stale.

use clr_lite_abi::platform;
use clr_lite_jit::{CompileError, Jit};
use clr_lite_loader::{Loader, ModuleId};
use clr_lite_metadata::{self as metadata, AssemblyRefId};
use clr_lite_types::TypeSystem;
use sha2::{Digest, Sha256};

use crate::format::Fingerprint;

/// The modules that an image can name, each by its place in the list.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub types: &'a TypeSystem,
    pub modules: &'a [ModuleId],
}

/// std-lib, then every module that a program's references lead to, in an order that only their contents decide.
pub fn modules_of(loader: &Loader, program: ModuleId) -> Vec<ModuleId> {
    let mut modules = vec![ModuleId::CORE, program];
    let mut next = 1;
    while let Some(&module) = modules.get(next) {
        let references = loader.image(module).ids::<AssemblyRefId>();
        let assemblies = references.filter_map(|reference| loader.resolve_assembly(module, reference).ok());
        for found in loader.modules_of(loader.assembly_of(module)).into_iter().flatten().chain(assemblies) {
            if !modules.contains(&found) {
                modules.push(found);
            }
        }
        next += 1;
    }
    modules
}

/// std-lib's image is built with the runtime that embeds it, and for the baseline. The compiler derives a module's MVID
/// from its contents, which saves reading all of std-lib.
pub fn fingerprint_of_std_lib(types: &TypeSystem) -> Fingerprint {
    let core = types.loader().image(ModuleId::CORE);
    let mvid = core.guid(core.row(metadata::ModuleId(1)).mvid).unwrap_or_default();
    std::array::from_fn(|index| mvid.get(index).copied().unwrap_or(0))
}

impl Scope<'_> {
    /// For a program's image. It covers the modules' contents, the processor's features and the build of the runtime.
    pub fn fingerprint(self, jit: &Jit) -> Result<Fingerprint, CompileError> {
        let mut hash = Sha256::new_with_prefix(jit.processor_features()?);
        hash.update(platform::build_id().unwrap_or(env!("CARGO_PKG_VERSION").as_bytes()));
        hash.update(fingerprint_of_std_lib(self.types));
        for &module in self.modules.iter().filter(|&&module| module != ModuleId::CORE) {
            hash.update(Sha256::digest(self.types.loader().image(module).bytes()));
        }
        Ok(hash.finalize().into())
    }
}
