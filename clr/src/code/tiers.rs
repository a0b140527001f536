//! Replacing a hot method's profiling code with optimised code, and what the optimiser is told of this process.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use clr_lite_abi::descriptor::Descriptor;
use clr_lite_abi::platform::StackFrame;
use clr_lite_jit::{Callable, Process, StaticValue, Stub, Tier};
use clr_lite_types::{FieldId, MethodId, TypeId};
use rustc_hash::FxHashMap;

use super::compiled::Compiled;
use crate::Runtime;
use crate::data::type_described;
use crate::fault::Result;

pub(super) type Profiles = FxHashMap<MethodId, Profile>;

/// Where a method's counters are in the arena.
#[derive(Clone, Copy)]
pub(super) struct Profile {
    address: usize,
    words: usize,
}

/// The arguments of `Routine::OptimizeLoop`.
#[derive(Clone, Copy)]
pub(crate) struct HotLoop {
    pub offset: u32,
    pub flag: u32,
}

/// A method or a loop that has asked to be optimised.
#[derive(Clone, Copy)]
pub(super) struct HotCode {
    pub callable: Callable,
    /// For a loop, the word of its method's profile that says when its code is ready.
    flag: Option<(MethodId, u32)>,
}

impl Runtime {
    /// Serves `Routine::Optimize`, or given its arguments `Routine::OptimizeLoop`.
    ///
    /// # Safety
    /// `caller` is the frame of the quick code that asks.
    pub(crate) unsafe fn optimize_caller(&self, caller: StackFrame, hot_loop: Option<HotLoop>) {
        // SAFETY: by the contract.
        let (function, _) = unsafe { self.code.functions.of_quick_frame(caller) };
        self.optimize(match (function.callable, hot_loop) {
            (Callable::Method(method), Some(HotLoop { offset, flag })) => {
                HotCode { callable: Callable::Stub(Stub::Loop { method, offset }), flag: Some((method, flag)) }
            }
            (callable, _) => HotCode { callable, flag: None },
        });
    }

    /// Code from an image is linked at once. A run that is being examined must be repeatable, and so waits for the JIT.
    fn optimize(&self, hot: HotCode) {
        if self.has_final_code(hot.callable) {
            return self.raise_flag(hot);
        }
        let (canonical, arguments) = self.canonicalize(hot.callable);
        if let Some(Ok(compiled)) = self.saved_blob(canonical, Tier::Optimized) {
            self.replace(hot, Some(compiled), &arguments);
        } else if self.options.listing.is_some() || self.options.gc_stress.is_some() {
            self.optimize_now(hot);
        } else {
            self.optimize_in_background(hot);
        }
    }

    /// The new code is for this instantiation alone, so that it can rely on its type arguments.
    pub(super) fn optimize_now(&self, hot: HotCode) {
        self.replace(hot, self.compile(hot.callable, Tier::Optimized).ok(), &[]);
    }

    /// Without new code, a method's quick code goes on serving, and a loop throws what compiling it does.
    fn replace(&self, hot: HotCode, compiled: Option<Arc<Compiled>>, arguments: &[TypeId]) {
        if let Some(code) = compiled.and_then(|compiled| self.link(hot.callable, compiled, arguments).ok()) {
            self.install(hot.callable, code);
        }
        self.raise_flag(hot);
    }

    fn raise_flag(&self, hot: HotCode) {
        if let Some((method, flag)) = hot.flag
            && let Some(words) = self.counters(method)
        {
            words[flag as usize].store(1, Ordering::Release);
        }
    }

    fn counters(&self, method: MethodId) -> Option<&[AtomicU32]> {
        let Profile { address, words } = *self.code.profiles.lock().get(&method)?;
        // SAFETY: the table describes memory in the arena.
        Some(unsafe { std::slice::from_raw_parts(address as *const AtomicU32, words) })
    }

    pub(super) fn profile_address(&self, method: MethodId, words: u32) -> Result<usize> {
        let mut profiles = self.code.profiles.lock();
        if let Some(known) = profiles.get(&method) {
            return Ok(known.address);
        }
        let address = self.arena.allocate_data(words as usize * size_of::<u32>(), align_of::<u32>())?.get();
        profiles.insert(method, Profile { address, words: words as usize });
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
        Some(self.counters(method)?.iter().map(|counter| counter.load(Ordering::Relaxed)).collect())
    }

    fn type_with_word(&self, word: u32) -> Option<TypeId> {
        // SAFETY: profiling code records only the words of objects of this runtime.
        Some(type_described(unsafe { Descriptor::from_word(self.arena.base(), word) }))
    }

    fn word_of_type(&self, ty: TypeId) -> Option<u32> {
        self.descriptor(ty).ok().map(Descriptor::word)
    }

    fn import_address(&self, method: MethodId) -> Option<usize> {
        self.resolved_import(method)
    }

    fn wants_listing(&self, method: MethodId) -> bool {
        self.options.listing.as_ref().is_some_and(|name| self.types().display_method(method).ends_with(name))
    }

    fn method_with_entry(&self, entry: u32) -> Option<MethodId> {
        self.method_at(self.arena.base() + entry as usize)
    }
}
