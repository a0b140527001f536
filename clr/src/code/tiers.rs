//! Replacing a hot method's profiling code with optimised code, and what the optimiser is told of this process.

use std::sync::atomic::{AtomicU32, Ordering};

use clr_lite_abi::descriptor::Descriptor;

use clr_lite_jit::{Callable, Process, StaticValue, Tier};
use clr_lite_types::{FieldId, MethodId, TypeId};
use rustc_hash::FxHashMap;

use crate::Runtime;
use crate::data::type_described;
use crate::fault::Result;

/// The address and the length in words of each method's profile.
pub(super) type Profiles = FxHashMap<MethodId, (usize, usize)>;

impl Runtime {
    /// Serves `Routine::Optimize`. The new code is for this instantiation alone, so that it can rely on its type
    /// arguments. If it cannot be made, the code that asked for it goes on serving.
    pub(crate) fn optimize(&self, method: MethodId) {
        let callable = Callable::Method(method);
        if let Ok(compiled) = self.compile(callable, Tier::Optimized)
            && let Ok(code) = self.link(callable, compiled, &[])
        {
            self.install(callable, code);
        }
    }

    pub(super) fn profile_address(&self, method: MethodId, words: u32) -> Result<usize> {
        let mut profiles = self.code.profiles.lock();
        if let Some(&(address, _)) = profiles.get(&method) {
            return Ok(address);
        }
        let address = self.arena.allocate_data(words as usize * size_of::<u32>(), align_of::<u32>())?.get();
        profiles.insert(method, (address, words as usize));
        Ok(address)
    }
}

impl Process for Runtime {
    fn is_initialized(&self, ty: TypeId) -> bool {
        self.has_initialized(ty)
    }

    fn static_value(&self, field: FieldId) -> Option<StaticValue> {
        self.value_of_static(field)
    }

    fn profile(&self, method: MethodId) -> Option<Vec<u32>> {
        let (address, words) = *self.code.profiles.lock().get(&method)?;
        // SAFETY: the table describes memory in the arena.
        let counters = unsafe { std::slice::from_raw_parts(address as *const AtomicU32, words) };
        Some(counters.iter().map(|counter| counter.load(Ordering::Relaxed)).collect())
    }

    fn type_with_word(&self, word: u32) -> Option<TypeId> {
        // SAFETY: profiling code records only the words of objects of this runtime.
        Some(type_described(unsafe { Descriptor::from_word(self.arena.base(), word) }))
    }

    fn wants_listing(&self, method: MethodId) -> bool {
        self.options.listing.as_ref().is_some_and(|name| self.types().display_method(method).ends_with(name))
    }

    fn method_with_entry(&self, entry: u32) -> Option<MethodId> {
        self.method_at(self.arena.base() + entry as usize)
    }
}
