//! What a `DllImport` method calls. std-lib finds the function, and writes a stub for it if values need converting.

use std::collections::hash_map::Entry;
use std::sync::atomic::{AtomicUsize, Ordering};

use clr_lite_abi::platform::NativeLibrary;
use clr_lite_types::MethodId;
use rustc_hash::FxHashMap;

use crate::Runtime;
use crate::fault::Result;
use crate::thread::Thread;

#[derive(Default)]
pub(super) struct Imports {
    /// The address of each method's `Symbol::Import`.
    cells: FxHashMap<MethodId, usize>,
    /// One for each time that a library was opened and not closed. They close with the runtime.
    libraries: Vec<NativeLibrary>,
}

impl Runtime {
    pub(super) fn import_cell(&self, method: MethodId) -> Result<usize> {
        Ok(match self.code.imports.lock().cells.entry(method) {
            Entry::Occupied(cell) => *cell.get(),
            Entry::Vacant(place) => {
                *place.insert(self.arena.allocate_data(size_of::<usize>(), align_of::<usize>())?.get())
            }
        })
    }

    pub(super) fn resolved_import(&self, method: MethodId) -> Option<usize> {
        Some(self.import_word(method).ok()?.load(Ordering::Acquire)).filter(|&address| address != 0)
    }

    fn import_word(&self, method: MethodId) -> Result<&AtomicUsize> {
        // SAFETY: the cell is an aligned word in the arena.
        Ok(unsafe { AtomicUsize::from_ptr(self.import_cell(method)? as *mut usize) })
    }

    pub(crate) fn keep_library(&self, library: NativeLibrary) -> usize {
        self.code.imports.lock().libraries.push_mut(library).handle()
    }

    /// Takes back a library that was kept, if this handle is of one.
    pub(crate) fn take_library(&self, handle: usize) -> Option<NativeLibrary> {
        let libraries = &mut self.code.imports.lock().libraries;
        libraries.iter().rposition(|library| library.handle() == handle).map(|index| libraries.swap_remove(index))
    }
}

impl Thread {
    /// Serves `Routine::ResolveImport`.
    pub(crate) fn resolve_import(&self, method: MethodId) -> Result<usize> {
        let types = self.types();
        types.admit(method)?;
        let address = if types.platform_import(method)?.is_from_host() {
            self.call_std_lib("System.Runtime.Hosting", "HostFunctions", "StubFor", &[method.index()])?
        } else {
            let arguments = [method.index(), types.is_direct_import(method)?.into()];
            self.call_std_lib("System.Runtime.Interop", "Imports", "Resolve", &arguments)?
        };
        self.import_word(method)?.store(address, Ordering::Release);
        Ok(address)
    }
}
