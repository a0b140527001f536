//! A thread of managed code: its stack, its context, and the calls that Rust makes into it.

mod allocation;
mod requests;
mod side_stack;

use std::cell::{Cell, OnceCell};
use std::io;
use std::ops::{Deref, Range};

use clr_lite_abi::context::{AllocationBuffer, Context, MAX_FRAME_SIZE};
use clr_lite_abi::object::Object;
use clr_lite_abi::platform::{self, Mapping, StackFrame};
use clr_lite_gc::Mutators;
use clr_lite_types::MethodId;

use crate::Runtime;
use crate::exceptions::ExceptionState;
use crate::fault::{Fault, Result};

/// Several times .NET's, because untouched stack costs only addresses.
const DEFAULT_STACK_SIZE: usize = 32 << 20;
/// Below the limit there is room for one managed frame, and for the JIT and the collector to run beyond that.
const STACK_RESERVE: usize = MAX_FRAME_SIZE + (1 << 20);

#[repr(C)]
pub struct Thread<'runtime> {
    /// First, so that the pinned register leads to the whole thread.
    pub(crate) context: Context,
    runtime: &'runtime Runtime,
    stack: Mapping,
    side_stack: OnceCell<Mapping>,
    is_finalizing: Cell<bool>,
    /// The frame that called the native which is running.
    pub(crate) native_caller: Cell<Option<StackFrame>>,
    pub(crate) exceptions: ExceptionState,
}

impl Deref for Thread<'_> {
    type Target = Runtime;

    #[inline]
    fn deref(&self) -> &Runtime {
        self.runtime
    }
}

impl<'runtime> Thread<'runtime> {
    /// Runs `action` as a managed thread, on a stack of the size that the options ask for.
    pub(crate) fn run<T: Default>(runtime: &'runtime Runtime, mut action: impl FnMut(&Thread) -> T) -> io::Result<T> {
        let stack =
            Mapping::new(runtime.options.stack_size.unwrap_or(DEFAULT_STACK_SIZE).saturating_add(STACK_RESERVE))?;
        stack.guard_lowest_page()?;
        let context = Context {
            limit: (stack.start() + STACK_RESERVE).into(),
            cards: runtime.heap.lock().cards(),
            arena_base: runtime.arena.base(),
            handler: Some(requests::serve),
            ..Context::default()
        };
        let (side_stack, is_finalizing, native_caller, exceptions) = Default::default();
        let thread = Thread { context, runtime, stack, side_stack, is_finalizing, native_caller, exceptions };
        runtime.code.set_callback_context(&thread.context);
        let mut result = T::default();
        // SAFETY: the stack is fresh, and outlives the call.
        unsafe { platform::on_stack(thread.stack.range().end, &mut || result = action(&thread)) };
        Ok(result)
    }

    /// How many bytes of stack are left to the code at `stack_pointer`.
    pub(crate) fn stack_left(&self, stack_pointer: usize) -> usize {
        stack_pointer.saturating_sub(self.stack.start() + STACK_RESERVE)
    }

    /// Calls a method that takes at most six arguments, none of them a struct or floating-point.
    pub(crate) fn call(&self, method: MethodId, arguments: &[usize]) -> Result<usize> {
        self.call_code(self.code_of_method(method)?, arguments)
    }

    /// Like [`call`](Self::call), for any address of managed code.
    pub(crate) fn call_code(&self, code: usize, arguments: &[usize]) -> Result<usize> {
        self.enter(code, arguments, false)
    }

    /// Like [`call`](Self::call), but an exception that leaves the method is reported as unhandled.
    pub(crate) fn call_outermost(&self, method: MethodId, arguments: &[usize]) -> Result<usize> {
        self.enter(self.code_of_method(method)?, arguments, true)
    }

    fn enter(&self, code: usize, arguments: &[usize], is_outermost: bool) -> Result<usize> {
        let mut registers = [0; 6];
        registers[..arguments.len()].copy_from_slice(arguments);
        let was_outermost = self.exceptions.is_outermost.replace(is_outermost);
        // SAFETY: this thread is the running one, and callers pass what the code takes.
        let result = unsafe { platform::call_managed(std::ptr::from_ref(self).cast(), code, &registers) };
        self.exceptions.is_outermost.set(was_outermost);
        self.take_escaped().map_or(Ok(result), Err)
    }

    /// What made managed code return early, if anything did.
    fn take_escaped(&self) -> Option<Fault> {
        let pending = self.context.pending_exception.take();
        match self.exceptions.exit_code.take() {
            Some(code) => Some(Fault::Exit(code)),
            // SAFETY: the unwinder leaves an exception there, and nothing has collected since.
            None => unsafe { Object::at(pending) }.map(Fault::Exception),
        }
    }
}

// SAFETY: a runtime has one thread, which is the one collecting. Rust code holds objects only on the stack.
unsafe impl Mutators for Thread<'_> {
    fn visit(&self, visitor: &mut dyn FnMut(&AllocationBuffer, Range<usize>)) {
        platform::with_registers_on_stack(&mut |low| visitor(&self.context.allocation, low..self.stack.range().end));
    }
}
