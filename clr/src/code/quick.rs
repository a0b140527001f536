//! Linking quick code, which takes no more than giving it an empty symbol table, and filling that in as it runs.

use std::ops::Range;
use std::sync::Arc;

use clr_lite_abi::platform::{StackFrame, SymbolTable, stubs};
use clr_lite_jit::{Callable, Symbol};
use clr_lite_types::TypeId;

use super::compiled::{Compiled, Origin};
use super::functions::Function;
use crate::Runtime;
use crate::fault::{Failure, Result};
use crate::thread::Thread;

impl Runtime {
    /// Returns the entry.
    pub(super) fn link_quick(
        &self,
        callable: Callable,
        compiled: Arc<Compiled>,
        arguments: &[TypeId],
    ) -> Result<usize> {
        let code = self.place_quick(callable, &compiled)?;
        let symbols = match &compiled.origin {
            Origin::Jit(blob) => blob.table.len() as u32,
            Origin::Image(saved, _) => saved.symbol_count(),
        };
        let start = code.start;
        let owner = self.code.functions.add_quick(Function::new(callable, compiled, arguments, code));
        let table = SymbolTable::new(&self.arena, symbols, self.code.any_request, start, owner)?;
        Ok(stubs::quick_entry(&self.arena, table)?)
    }

    /// An image's code stays where it is, and so is shared with every other process that runs it.
    fn place_quick(&self, callable: Callable, compiled: &Compiled) -> Result<Range<usize>> {
        let code = match &compiled.origin {
            Origin::Jit(blob) => &blob.code,
            Origin::Image(saved, _) => saved.code(),
        };
        let start = match (&compiled.origin, compiled.placed_at.get()) {
            (_, Some(&start)) => start,
            _ if self.code.linker.is_profiled => self.place_with_name(callable, code)?,
            (Origin::Image(..), None) => code.as_ptr() as usize,
            (Origin::Jit(blob), None) => {
                let start = self.arena.allocate_code(code.len(), blob.alignment as usize)?.get();
                // SAFETY: the memory is fresh, and of that size.
                unsafe { (start as *mut u8).copy_from_nonoverlapping(code.as_ptr(), code.len()) };
                start
            }
        };
        compiled.placed_at.get_or_init(|| start);
        Ok(start..start + code.len())
    }
}

impl Thread {
    /// Serves `Request::Resolve`.
    ///
    /// # Safety
    /// `caller` is the frame of the quick code that asks.
    pub(crate) unsafe fn resolve_in_table(&self, caller: StackFrame, index: u32) -> Result<()> {
        // SAFETY: by the contract.
        let (function, table) = unsafe { self.code.functions.of_quick_frame(caller) };
        let (symbol, load_failures) = match &function.compiled.origin {
            Origin::Jit(blob) => {
                (self.substitute(blob.table[index as usize], &function.arguments)?, &blob.load_failures[..])
            }
            Origin::Image(saved, _) => {
                let symbol = saved.symbol(self.types(), index, function.callable, &function.arguments);
                (symbol.ok_or_else(|| Failure::TypeLoad.with("A type's arguments nest too deeply."))?, &[][..])
            }
        };
        if let Symbol::Call(method) = symbol {
            // The call comes next, and this saves it a second visit to the gate.
            self.code_of_method(method)?;
        }
        let value = match (symbol, self.resolve(symbol, load_failures)?) {
            // SAFETY: that is the address of a word which holds the string.
            (Symbol::String(..), cell) => unsafe { (cell as *const usize).read() },
            // Only the low half of a number is read, and the word must not be zero.
            (_, number) if symbol.is_number() => self.arena.base() + number,
            (_, address) => address,
        };
        // SAFETY: the table is the one that has the symbol.
        unsafe { table.set(index, value) };
        Ok(())
    }
}
