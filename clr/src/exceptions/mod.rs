//! Exceptions: making them, finding their handlers, unwinding to those, and reporting the ones that have none.

mod frames;
mod report;
mod trace;
mod unwind;
mod wrapping;

use std::cell::{Cell, OnceCell, RefCell};

use clr_lite_abi::object::Object;
use clr_lite_types::{KnownType, MethodId};
pub(crate) use frames::Frame;
use rustc_hash::FxHashMap;
pub use unwind::Origin;

use crate::Ending;
use crate::fault::{Failure, Fault, Result};
use crate::thread::Thread;

/// What becomes of an exception that leaves a call from Rust.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Escape {
    /// The caller is given it as a fault.
    #[default]
    Returned,
    /// It is reported as unhandled first.
    Unhandled,
}

/// A thread's part in exceptions. None of it describes an exception in flight: the stack alone does that.
#[derive(Default)]
pub struct ExceptionState {
    /// For the newest call from Rust.
    pub escape: Cell<Escape>,
    /// Set while the frames of a program that is ending are being left.
    pub ending: Cell<Option<Ending>>,
    /// The address of the exception that has been reported as unhandled.
    reported: Cell<usize>,
    /// Whether an exception object is being made for a failure.
    is_constructing: Cell<bool>,
    constructors: RefCell<FxHashMap<Failure, MethodId>>,
    layout: OnceCell<ExceptionLayout>,
    /// The type word of `RuntimeWrappedException`, once this thread has made one.
    wrapper_word: Cell<u32>,
    /// Reused by each throw, to save allocating.
    spare_frames: Cell<Vec<usize>>,
}

/// What throwing needs to know of `System.Exception`.
#[derive(Clone, Copy)]
struct ExceptionLayout {
    type_word: u32,
    trace_offset: usize,
}

impl Thread {
    fn exception_layout(&self) -> Result<ExceptionLayout> {
        if let Some(&layout) = self.exceptions.layout.get() {
            return Ok(layout);
        }
        let exception = self.types().known(KnownType::Exception);
        let (type_word, trace_offset) =
            (self.descriptor(exception)?.word(), self.offset_of_field(exception, "_trace")?);
        Ok(*self.exceptions.layout.get_or_init(|| ExceptionLayout { type_word, trace_offset }))
    }

    /// The object to throw for a fault, or else why the program ends.
    pub(crate) fn exception_for(&self, fault: Fault) -> Result<Object, Box<Ending>> {
        let (failure, message) = match fault {
            Fault::Exception(exception) => return Ok(exception),
            Fault::Exit(ending) => return Err(ending),
            Fault::Failure(failure) => *failure,
        };
        if !self.exceptions.is_constructing.replace(true) {
            let made = self.with_reserves(|| self.construct(failure, &message));
            self.exceptions.is_constructing.set(false);
            match made {
                Ok(exception) => return Ok(exception),
                Err(Fault::Exit(ending)) => return Err(ending),
                Err(_) => {}
            }
        }
        self.report_crash(format!("Fatal error. {failure:?}Exception could not be thrown: {message}\n"));
        Err(Box::new(Ending::Fatal))
    }

    /// Lets `action` go beyond the limits of the heap and the arena, since it may be saying that one is full.
    fn with_reserves(&self, action: impl FnOnce() -> Result<Object>) -> Result<Object> {
        self.heap().open_reserve();
        self.arena.open_reserve();
        let result = action();
        self.arena.close_reserve();
        self.heap().close_reserve();
        result
    }

    fn construct(&self, failure: Failure, message: &str) -> Result<Object> {
        let known = self.exceptions.constructors.borrow().get(&failure).copied();
        let constructor = known.map_or_else(|| self.failures_method(&format!("{failure:?}")), Ok)?;
        self.exceptions.constructors.borrow_mut().insert(failure, constructor);
        self.call_for_object(constructor, &[self.new_string(message)?.object().address()])
    }

    /// Calls a method of `System.Runtime.Failures`.
    pub(crate) fn call_failures(&self, name: &str, arguments: &[usize]) -> Result<Object> {
        self.call_for_object(self.failures_method(name)?, arguments)
    }

    fn failures_method(&self, name: &str) -> Result<MethodId> {
        Ok(self.types().find_method(self.types().core_type("System.Runtime", "Failures")?, name)?)
    }

    fn call_for_object(&self, method: MethodId, arguments: &[usize]) -> Result<Object> {
        // SAFETY: every method of `Failures` returns a reference.
        unsafe { Object::at(self.call(method, arguments)?) }.ok_or_else(Fault::null_reference)
    }
}
