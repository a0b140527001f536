//! A thread of managed code: its stack, its context, and the calls that Rust makes into it.

mod allocation;
mod callbacks;
mod com;
mod finalizer;
mod requests;
mod side_stack;
mod visitors;
mod world;

use std::cell::{Cell, OnceCell};
use std::io;
use std::ops::{Deref, Range};
use std::sync::Arc;
use std::sync::atomic::Ordering;

pub use callbacks::run_callback;
use clr_lite_abi::context::{Context, MAX_FRAME_SIZE};
use clr_lite_abi::object::Object;
use clr_lite_abi::platform::{self, Mapping, StackFrame};
use clr_lite_types::MethodId;
pub use finalizer::Finalizer;
pub use visitors::Visitors;
pub use world::{Slot, World};

use crate::Runtime;
use crate::code::KnownOverrides;
use crate::data::THREAD_STATICS_SIZE;
use crate::exceptions::{Escape, ExceptionState};
use crate::fault::{Fault, Result};

/// The stack of a thread that does not ask for a size. It is twice .NET's, since untouched stack costs only addresses.
const DEFAULT_STACK_SIZE: usize = 16 << 20;
/// Under a limit on addresses, such a stack takes at most one part in this many.
const STACK_SHARE: usize = 256;
/// Below the limit there is room for one managed frame, and for the JIT and the collector to run beyond that.
const STACK_RESERVE: usize = MAX_FRAME_SIZE + (1 << 20);
/// The system's stack for a new thread, which it leaves at once for its own.
const LAUNCH_STACK_SIZE: usize = 64 << 10;
/// Each takes six of the 65,530 mappings that Linux gives a process, and Rust aborts if a new thread finds none left.
const MAX_THREADS: usize = 10_240;

#[repr(C)]
pub struct Thread {
    /// First, so that the pinned register leads to the whole thread.
    pub(crate) context: Context,
    runtime: Arc<Runtime>,
    slot: Cell<Slot>,
    /// The stack, and above it the thread statics, which the collector then scans as part of it.
    memory: Mapping,
    side_stack: OnceCell<Mapping>,
    /// An address on the stack below which there is known to be no reference, or zero.
    scan_floor: Cell<usize>,
    /// What the thread has allocated, and the rest of its buffer.
    granted_bytes: Cell<u64>,
    /// The frame that called the native which is running.
    pub(crate) native_caller: Cell<Option<StackFrame>>,
    pub(crate) exceptions: ExceptionState,
    pub(crate) known_overrides: KnownOverrides,
}

impl Deref for Thread {
    type Target = Runtime;

    #[inline]
    fn deref(&self) -> &Runtime {
        &self.runtime
    }
}

impl Thread {
    /// A thread that is not yet running, with a stack of `stack_size` bytes.
    pub(crate) fn new(runtime: &Runtime, stack_size: usize) -> io::Result<Self> {
        let memory = Mapping::new(stack_size.saturating_add(STACK_RESERVE + THREAD_STATICS_SIZE))?;
        memory.guard_lowest_page()?;
        let context = Context {
            // The first poll sets the real limit, and notices if the program has ended meanwhile.
            limit: usize::MAX.into(),
            cards: runtime.cards,
            arena_base: runtime.arena.base(),
            thread_statics: memory.range().end - THREAD_STATICS_SIZE,
            handler: Some(requests::serve),
            ..Context::default()
        };
        runtime.world.population.fetch_add(1, Ordering::Relaxed);
        Ok(Self {
            context,
            runtime: runtime.shared(),
            slot: Cell::default(),
            memory,
            side_stack: OnceCell::new(),
            scan_floor: Cell::new(0),
            granted_bytes: Cell::new(0),
            native_caller: Cell::new(None),
            exceptions: ExceptionState::default(),
            known_overrides: KnownOverrides::default(),
        })
    }

    /// A thread other than the main one. Its stack is never below the default, because frames here are not .NET's.
    pub(crate) fn another(runtime: &Runtime, least_stack_size: usize) -> io::Result<Self> {
        let stack_size = platform::affordable(DEFAULT_STACK_SIZE, STACK_SHARE).max(least_stack_size);
        if runtime.world.population.load(Ordering::Relaxed) >= MAX_THREADS {
            return Err(io::Error::other(format!("the program has {MAX_THREADS} threads already")));
        }
        if !platform::has_room_for(stack_size) {
            return Err(io::ErrorKind::OutOfMemory.into());
        }
        Self::new(runtime, stack_size)
    }

    /// Runs `action` on the calling system thread, as this managed thread and on its stack.
    pub(crate) fn run<T>(self, action: impl FnOnce(&Thread) -> T) -> T {
        self.join_world();
        let result = self.while_running(|| self.on_own_stack(action));
        self.leave_world();
        result
    }

    fn on_own_stack<T>(&self, action: impl FnOnce(&Thread) -> T) -> T {
        // SAFETY: the stack is unused, since a thread is run by one action at a time, and outlives the call.
        visitors::with_current(self, || unsafe { platform::on_stack(self.stack().end, || action(self)) })
    }

    /// Runs `action` on a new system thread. A fault that leaves it ends the program.
    pub(crate) fn start(self, action: impl FnOnce(&Thread) -> Result<()> + Send + 'static) -> io::Result<()> {
        let runtime = self.shared();
        let run = move || {
            let runtime = self.shared();
            if let Some(ending) = self.run(|thread| action(thread).err().map(|fault| thread.ending_for(fault))) {
                runtime.end_from_other_thread(ending);
            }
        };
        let started = std::thread::Builder::new().stack_size(LAUNCH_STACK_SIZE).spawn(run)?;
        // Only a host waits for threads, and one that may be waited for keeps its system stack after it ends.
        if runtime.host.is_some() {
            runtime.world.add_started_thread(started);
        }
        Ok(())
    }

    /// The addresses that managed code may use as its stack.
    fn stack(&self) -> Range<usize> {
        self.memory.start() + STACK_RESERVE..self.context.thread_statics
    }

    /// How many bytes of stack are left to the code at `stack_pointer`.
    pub(crate) fn stack_left(&self, stack_pointer: usize) -> usize {
        stack_pointer.saturating_sub(self.stack().start)
    }

    /// Calls a method that takes at most six arguments, none of them a struct or floating-point.
    pub(crate) fn call(&self, method: MethodId, arguments: &[usize]) -> Result<usize> {
        self.call_code(self.code_of_method(method)?, arguments)
    }

    /// Like [`call`](Self::call), for a static method of std-lib that is not overloaded.
    pub(crate) fn call_std_lib(&self, namespace: &str, class: &str, name: &str, arguments: &[usize]) -> Result<usize> {
        self.call(self.types().find_method(self.types().core_type(namespace, class)?, name)?, arguments)
    }

    /// Like [`call`](Self::call), for any address of managed code.
    pub(crate) fn call_code(&self, code: usize, arguments: &[usize]) -> Result<usize> {
        self.enter(Escape::Returned, || self.call_with_integers(code, arguments))
    }

    /// Like [`call`](Self::call), but an exception that leaves the method is reported as unhandled.
    pub(crate) fn call_outermost(&self, method: MethodId, arguments: &[usize]) -> Result<usize> {
        let code = self.code_of_method(method)?;
        self.enter(Escape::Unhandled, || self.call_with_integers(code, arguments))
    }

    fn call_with_integers(&self, code: usize, arguments: &[usize]) -> usize {
        let mut registers = [0; 6];
        registers[..arguments.len()].copy_from_slice(arguments);
        // SAFETY: this thread is the running one, and callers pass what the code takes.
        unsafe { platform::call_managed(self.pinned(), code, &registers) }
    }

    /// The value of the pinned register.
    fn pinned(&self) -> *const Context {
        std::ptr::from_ref(self).cast()
    }

    /// Makes a call into managed code, and finds out whether it returned or was unwound.
    fn enter<T>(&self, escape: Escape, call: impl FnOnce() -> T) -> Result<T> {
        let outer = self.exceptions.escape.replace(escape);
        let result = call();
        self.exceptions.escape.set(outer);
        let exception = self.context.pending_exception.take();
        if let Some(ending) = self.exceptions.ending.take() {
            return Err(ending.into());
        }
        // SAFETY: the unwinder leaves an exception there, and there has been no safepoint since.
        unsafe { Object::at(exception) }.map_or(Ok(result), |exception| Err(Fault::Exception(exception)))
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.world.population.fetch_sub(1, Ordering::Relaxed);
    }
}
