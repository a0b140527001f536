//! Machine code for a method that is not being run, as `clr ildasm /native` shows it.

use std::path::Path;

use clr_lite_jit::{MachineInstruction, Process, Tier};
use clr_lite_metadata::MethodDefId;
use clr_lite_types::MethodId;

use crate::{Refusal, Runtime};

/// Knows nothing of any run, and asks for a listing.
struct Inspector;

impl Process for Inspector {
    fn wants_listing(&self, _: MethodId) -> bool {
        true
    }
}

impl Runtime {
    /// Compiles a method of the assembly in a file, with full optimisation but no profile.
    pub fn machine_code(&self, path: &Path, row: MethodDefId) -> Result<Vec<MachineInstruction>, Refusal> {
        let types = self.types();
        let method = types.method_of_row(types.loader().load_file(path)?, row)?;
        if types.is_open(types.method_owner(method)) || !types.method_arguments(method).is_empty() {
            return Err(Refusal::GenericMethod);
        }
        let blob = self.code.jit.compile(types, &Inspector, method, Tier::Optimized)?;
        Ok(blob.listing.map(|listing| listing.machine_code).unwrap_or_default())
    }
}
