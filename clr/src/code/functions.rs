//! The functions that have been linked, and finding the one that an address or a frame belongs to.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use clr_lite_abi::platform::{StackFrame, SymbolTable};
use clr_lite_jit::{Blob, CallSite, Callable, Tier};
use clr_lite_types::TypeId;
use parking_lot::RwLock;

use super::compiled::Compiled;
use crate::Runtime;
use crate::fault::Result;

/// A blob, for one instantiation.
pub(super) struct Function {
    pub callable: Callable,
    pub compiled: Arc<Compiled>,
    /// What the blob's placeholders stand for here.
    pub arguments: Box<[TypeId]>,
    pub code: Range<usize>,
    /// The entries of the blob's filters, once an exception has needed one.
    filters: OnceLock<Box<[usize]>>,
}

impl Function {
    pub fn new(callable: Callable, compiled: Arc<Compiled>, arguments: &[TypeId], code: Range<usize>) -> Self {
        Self { callable, compiled, arguments: arguments.into(), code, filters: OnceLock::new() }
    }

    /// A call that never returns can end its function.
    fn is_returned_to_at(&self, address: usize) -> bool {
        self.code.start < address && address <= self.code.end
    }
}

#[derive(Default)]
pub(super) struct Functions {
    /// By ascending address, so that exceptions search it without a lock.
    pub optimized: boxcar::Vec<Function>,
    /// By the numbers that their symbol tables hold.
    quick: boxcar::Vec<Function>,
    /// For the start of each piece of quick code, the first function that shares it.
    quick_starts: RwLock<BTreeMap<usize, usize>>,
}

impl Functions {
    /// Returns the number for its symbol table.
    pub fn add_quick(&self, function: Function) -> usize {
        let (start, number) = (function.code.start, self.quick.push(function));
        self.quick_starts.write().entry(start).or_insert(number);
        number
    }

    /// # Safety
    /// The frame is live, and is that of quick code.
    pub unsafe fn of_quick_frame(&self, frame: StackFrame) -> (&Function, SymbolTable) {
        // SAFETY: by the contract; the arena lasts as long as the code does.
        unsafe {
            let table = SymbolTable::of_frame(frame);
            (&self.quick[table.owner()], table)
        }
    }

    fn optimized_at(&self, return_address: usize) -> Option<&Function> {
        let (mut low, mut high) = (0, self.optimized.count());
        while high - low > 1 {
            let middle = low.midpoint(high);
            if self.optimized[middle].code.start < return_address { low = middle } else { high = middle }
        }
        self.optimized.get(low).filter(|function| function.is_returned_to_at(return_address))
    }

    fn quick_at(&self, return_address: usize) -> Option<&Function> {
        let number = *self.quick_starts.read().range(..return_address).next_back()?.1;
        Some(&self.quick[number]).filter(|function| function.is_returned_to_at(return_address))
    }
}

/// A function, with the tables of its blob.
#[derive(Clone, Copy)]
pub struct LinkedCode<'runtime> {
    function: &'runtime Function,
    blob: &'runtime Blob,
}

impl<'runtime> LinkedCode<'runtime> {
    pub fn blob(self) -> &'runtime Blob {
        self.blob
    }

    pub fn start(self) -> usize {
        self.function.code.start
    }

    /// What the blob's placeholders stand for.
    pub fn arguments(self) -> &'runtime [TypeId] {
        &self.function.arguments
    }

    pub fn call_site(self, return_address: usize) -> Option<&'runtime CallSite> {
        self.blob.call_site((return_address - self.start()) as u32)
    }
}

impl Runtime {
    /// The code that a call returns into, unless that is not managed. It may be as another instantiation has it.
    pub(crate) fn code_at(&self, return_address: usize) -> Option<LinkedCode<'_>> {
        let functions = &self.code.functions;
        let optimized = self.arena.holds_code(return_address).then(|| functions.optimized_at(return_address));
        let function = optimized.flatten().or_else(|| functions.quick_at(return_address))?;
        Some(LinkedCode { function, blob: function.compiled.blob(self.types()) })
    }

    /// Like [`code_at`](Self::code_at), and for the very instantiation that is running.
    ///
    /// # Safety
    /// The frame is live.
    pub(crate) unsafe fn code_of_frame(&self, frame: StackFrame) -> Option<LinkedCode<'_>> {
        let mut code = self.code_at(frame.return_address)?;
        if code.blob.tier != Tier::Optimized {
            // SAFETY: by the contract.
            (code.function, _) = unsafe { self.code.functions.of_quick_frame(frame) };
        }
        Some(code)
    }

    pub(crate) fn filter_entry(&self, LinkedCode { function, blob }: LinkedCode, index: u32) -> Result<usize> {
        if let Some(entries) = function.filters.get() {
            return Ok(entries[index as usize]);
        }
        let link = |filter: &Blob| self.link(function.callable, Compiled::fresh(filter.clone()), &function.arguments);
        let entries = blob.filters.iter().map(|filter| Ok(link(filter)?.address)).collect::<Result<_>>()?;
        Ok(function.filters.get_or_init(|| entries)[index as usize])
    }
}
