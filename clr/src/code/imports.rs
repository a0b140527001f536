//! Finding the C function that a `DllImport` names.

use std::collections::hash_map::Entry;
use std::path::PathBuf;

use clr_lite_abi::platform::NativeLibrary;
use clr_lite_types::MethodId;
use rustc_hash::FxHashMap;

use crate::Runtime;
use crate::fault::{Failure, Result};

#[derive(Default)]
pub(super) struct Imports {
    libraries: FxHashMap<String, NativeLibrary>,
    functions: FxHashMap<MethodId, usize>,
}

impl Runtime {
    pub(crate) fn resolve_import(&self, method: MethodId) -> Result<usize> {
        let mut imports = self.code.imports.lock();
        if let Some(&function) = imports.functions.get(&method) {
            return Ok(function);
        }
        self.console.stop_buffering()?;
        let import = self.types().platform_import(method)?;
        let library = match imports.libraries.entry(import.library.to_owned()) {
            Entry::Occupied(library) => library.into_mut(),
            Entry::Vacant(place) => place.insert(self.open_library(import.library)?),
        };
        let function = library.symbol(import.entry_point).ok_or_else(|| {
            let message = format!("The library '{}' has no function '{}'.", import.library, import.entry_point);
            Failure::EntryPointNotFound.with(message)
        })?;
        imports.functions.insert(method, function);
        Ok(function)
    }

    /// Tries each form of the name beside the program, and then wherever the system looks.
    fn open_library(&self, name: &str) -> Result<NativeLibrary> {
        let mut reasons = String::new();
        for file in NativeLibrary::file_names(name) {
            let beside_program =
                self.options.application_base.as_ref().map(|base| PathBuf::from(".").join(base).join(&file));
            for path in beside_program.into_iter().chain([PathBuf::from(file)]) {
                match NativeLibrary::open(&path) {
                    Ok(library) => return Ok(library),
                    Err(reason) => reasons.extend(["\n", &reason]),
                }
            }
        }
        Err(Failure::DllNotFound.with(format!("The library '{name}' cannot be loaded:{reasons}")))
    }
}
