//! The two passes of an exception (ECMA-335 I.12.4.2.5).
//!
//! Pass one walks the frames and changes nothing. It tests the types of catch clauses and calls filters until a clause
//! accepts: that is the *destination*. Pass two restores callee-saved registers frame by frame, and resumes at the
//! first landing pad that is a cleanup or the destination. A cleanup is given the destination and hands it back when it
//! ends, so the runtime keeps no record of exceptions in flight, and one that is thrown meanwhile simply replaces this
//! one.
//!
//! Both passes stop at the newest call from Rust, which the exception leaves as if the method had returned.

use clr_lite_abi::object::Object;
use clr_lite_abi::platform::{Outcome, Registers, StackFrame};
use clr_lite_jit::{Handler, HandlerKind};
use clr_lite_types::{MethodId, TypeId};

use super::Escape;
use crate::Ending;
use crate::code::LinkedCode;
use crate::fault::{Fault, Result};
use crate::thread::Thread;

/// What becomes of the stack trace that an exception already has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It is replaced.
    Throw,
    /// It is extended, and already ends with the frame that throws.
    Rethrow,
    /// It is extended: the exception has come through the runtime from a nested call.
    Nested,
}

/// A frame pointer and a clause in that frame, packed into the word that a landing pad is given.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Destination(usize);

impl Destination {
    /// No managed frame handles the exception.
    const CALLER_IN_RUST: Self = Self(0);

    /// Catch clauses share a number, because testing their types again finds the same one.
    fn new(frame: StackFrame, handler: HandlerKind) -> Self {
        let clause = if let HandlerKind::Filter(index) = handler { index as usize + 1 } else { 0 };
        Self(frame.frame_pointer << 16 | clause)
    }
}

/// A frame of managed code.
#[derive(Clone, Copy)]
pub(super) struct ManagedFrame<'code> {
    pub frame: StackFrame,
    code: LinkedCode<'code>,
}

impl<'code> ManagedFrame<'code> {
    fn handlers(self) -> &'code [Handler] {
        self.code.call_site(self.frame.return_address).map_or(&[], |site| self.code.blob().handlers_at(site))
    }

    /// The method whose frame it is, whatever has been inlined into it.
    pub fn method(self) -> Option<MethodId> {
        let site = self.code.call_site(self.frame.return_address)?;
        Some(self.code.blob().frames_at(site).last()?.method)
    }

    fn caller(self) -> StackFrame {
        // SAFETY: the frame is live, and managed code keeps frame pointers.
        unsafe { self.frame.caller() }
    }

    /// Gives the callee-saved registers the values that they had in the caller.
    fn restore_registers(self, registers: &mut Registers) {
        for saved in &self.code.blob().saved_registers {
            let slot = self.frame.frame_pointer.wrapping_add_signed(saved.offset as isize);
            // SAFETY: the prologue saved the register there.
            registers.set(saved.register, unsafe { (slot as *const usize).read() });
        }
    }
}

impl Thread {
    /// The frames from `innermost` out to the newest call from Rust.
    pub(super) fn managed_frames(&self, innermost: StackFrame) -> impl Iterator<Item = ManagedFrame<'_>> {
        // SAFETY: these are frames of this thread, which are waiting for calls to return.
        let managed = |frame: StackFrame| unsafe { self.code_of_frame(frame) }.map(|code| ManagedFrame { frame, code });
        std::iter::successors(managed(innermost), move |callee| managed(callee.caller()))
    }

    /// Leaves the gate by throwing.
    pub(crate) fn throw_fault(&self, registers: &mut Registers, mut fault: Fault) -> Outcome {
        loop {
            let exception = match self.exception_for(fault) {
                Ok(exception) => exception,
                Err(ending) => return self.abandon(registers, *ending),
            };
            match self.throw(registers, exception, Origin::Nested) {
                Ok(outcome) => return outcome,
                Err(next) => fault = next,
            }
        }
    }

    pub(crate) fn throw(&self, registers: &mut Registers, thrown: Object, origin: Origin) -> Result<Outcome> {
        let exception = self.wrap(thrown)?;
        let destination = self.find_handler(registers.caller(), exception, origin)?;
        if destination == Destination::CALLER_IN_RUST && self.exceptions.escape.get() == Escape::Unhandled {
            // As on .NET, this comes before the `finally` blocks.
            self.report_unhandled(exception).map_err(Fault::Exit)?;
        }
        self.resume(registers, exception, destination.0)
    }

    /// Pass one, which also records the stack trace.
    fn find_handler(&self, innermost: StackFrame, exception: Object, origin: Origin) -> Result<Destination> {
        let mut trace = self.begin_trace(exception, origin)?;
        let mut destination = Destination::CALLER_IN_RUST;
        'search: for (depth, managed) in self.managed_frames(innermost).enumerate() {
            if depth > 0 || origin != Origin::Rethrow {
                trace.push(managed.frame.return_address);
            }
            for handler in managed.handlers() {
                let accepts = match handler.kind {
                    HandlerKind::Cleanup => false,
                    HandlerKind::Catch(ty) => self.catches(managed, ty, exception),
                    HandlerKind::Filter(index) => {
                        trace.publish();
                        self.filter_accepts(managed, index, exception)?
                    }
                };
                if accepts {
                    destination = Destination::new(managed.frame, handler.kind);
                    break 'search;
                }
            }
        }
        trace.finish();
        Ok(destination)
    }

    /// A type that fails to load has no instances to catch.
    fn catches(&self, managed: ManagedFrame, ty: TypeId, exception: Object) -> bool {
        let arguments = managed.code.arguments();
        let exact = if arguments.is_empty() { Ok(ty) } else { self.types().substitute_type(ty, arguments) };
        let test = || self.is_instance(self.as_seen_by(managed, exception), self.descriptor(exact?)?);
        test().unwrap_or(false)
    }

    fn filter_accepts(&self, managed: ManagedFrame, index: u32, exception: Object) -> Result<bool> {
        let filter = self.filter_entry(managed.code, index)?;
        match self.call_code(filter, &[self.as_seen_by(managed, exception).address(), managed.frame.frame_pointer]) {
            Ok(verdict) => Ok(verdict as u32 != 0),
            Err(exit @ Fault::Exit(_)) => Err(exit),
            Err(_) => Ok(false),
        }
    }

    /// Pass two, from the frame that came to the gate to the next landing pad.
    pub(crate) fn resume(&self, registers: &mut Registers, exception: Object, destination: usize) -> Result<Outcome> {
        let landing = |managed: ManagedFrame, handler: &Handler| {
            let accepts = match handler.kind {
                HandlerKind::Cleanup => return Some(exception),
                _ if Destination::new(managed.frame, handler.kind) != Destination(destination) => false,
                HandlerKind::Catch(ty) => self.catches(managed, ty, exception),
                HandlerKind::Filter(_) => true,
            };
            accepts.then(|| self.as_seen_by(managed, exception))
        };
        Ok(self.unwind(registers, destination, landing).unwrap_or_else(|frame| {
            self.context.pending_exception.set(exception.address());
            registers.return_to(frame)
        }))
    }

    /// Returns to Rust without running any handler.
    fn abandon(&self, registers: &mut Registers, ending: Ending) -> Outcome {
        self.exceptions.ending.set(Some(ending));
        self.unwind(registers, 0, |_, _| None).unwrap_or_else(|frame| registers.return_to(frame))
    }

    /// Resumes at the first handler for which `landing` has an object. If there is none, the error is the frame in
    /// Rust.
    fn unwind(
        &self,
        registers: &mut Registers,
        destination: usize,
        landing: impl Fn(ManagedFrame, &Handler) -> Option<Object>,
    ) -> Result<Outcome, StackFrame> {
        let mut frame = registers.caller();
        for managed in self.managed_frames(frame) {
            for handler in managed.handlers() {
                if let Some(object) = landing(managed, handler) {
                    self.unwind_side_stack(frame);
                    let pad = managed.code.start() + handler.landing_offset as usize;
                    return Ok(registers.resume_in(frame, pad, [object.address(), destination]));
                }
            }
            managed.restore_registers(registers);
            frame = managed.caller();
        }
        self.unwind_side_stack(frame);
        Err(frame)
    }
}
