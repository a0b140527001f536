//! The other side of the gate: everything that managed code asks of the runtime arrives here.

use clr_lite_abi::Routine;
use clr_lite_abi::context::Context;
use clr_lite_abi::descriptor::Descriptor;
use clr_lite_abi::object::Object;
use clr_lite_abi::platform::{Outcome, Registers, Request};
use clr_lite_abi::routine::Convention;
use clr_lite_types::MethodId;

use super::Thread;
use crate::code::HotLoop;
use crate::data::{Initialization, type_described};
use crate::exceptions::Origin;
use crate::fault::{Failure, Fault, Result};
use crate::natives;

/// # Safety
/// Only the gate calls this, with the context of a [`Thread`].
pub(super) unsafe extern "C" fn serve(context: *const Context, registers: &mut Registers) -> Outcome {
    // SAFETY: the context is the first field of the thread.
    let thread = unsafe { &*context.cast::<Thread>() };
    thread.serve(registers).unwrap_or_else(|fault| thread.throw_fault(registers, fault))
}

/// The arguments of a routine, read as what compiled code promises they are.
struct Arguments([usize; 3]);

impl Arguments {
    fn object(&self) -> Result<Object> {
        // SAFETY: this is asked only of requests whose first argument is a reference, which the gate has on the stack.
        unsafe { Object::at(self.0[0]) }.ok_or_else(Fault::null_reference)
    }

    fn descriptor(&self, index: usize) -> &Descriptor {
        // SAFETY: this is asked only of an argument that `abi::routine` calls a descriptor.
        unsafe { &*(self.0[index] as *const Descriptor) }
    }
}

impl Thread {
    #[inline]
    fn serve(&self, registers: &mut Registers) -> Result<Outcome> {
        let receiver = || Arguments(registers.arguments()).object();
        let code = match registers.request() {
            Request::Native(index) => {
                let outer = self.native_caller.replace(Some(registers.caller()));
                let result = natives::call(index, self, registers);
                self.native_caller.set(outer);
                return result.map(|()| Outcome::Return);
            }
            Request::Routine(routine) => return self.serve_routine(routine, registers),
            Request::Resolve(index) => {
                // SAFETY: only quick code makes this request.
                return unsafe { self.resolve_in_table(registers.caller(), index) }.map(|()| Outcome::Return);
            }
            Request::Compile(index) => self.code_of_entry(index)?,
            Request::FillSlot(slot) => self.fill_slot(receiver()?, slot)?,
            Request::Dispatch(index) => self.dispatch(receiver()?, MethodId::from_index(index as usize))?,
        };
        Ok(registers.forward_to(code))
    }

    fn serve_routine(&self, routine: Routine, registers: &mut Registers) -> Result<Outcome> {
        match routine.convention() {
            Convention::NoReturn => return self.throw_for(routine, registers),
            Convention::Leaf | Convention::Managed => {
                let result = self.compute(routine, registers)?;
                registers.set_integer_result(result);
            }
            Convention::PreserveAll => {
                let result = self.take_slow_path(routine, registers).or_else(|fault| self.leave_pending(fault))?;
                self.context.result.set(result);
            }
        }
        Ok(Outcome::Return)
    }

    fn take_slow_path(&self, routine: Routine, registers: &Registers) -> Result<usize> {
        match routine {
            Routine::InitializeType => self.compute(routine, registers),
            Routine::IsInstance => self.test_instance(registers),
            // SAFETY: the rest call nothing managed, and the only object they could hold is one they return.
            _ => unsafe { self.without_rust_roots(registers, || self.compute(routine, registers)) },
        }
    }

    /// A slow path cannot throw. It keeps the exception for `Routine::ThrowPending`, and has zero as its result.
    fn leave_pending(&self, fault: Fault) -> Result<usize> {
        let exception = self.exception_for(fault).map_err(Fault::Exit)?;
        self.context.pending_exception.set(exception.address());
        Ok(0)
    }

    /// Serves a routine that returns.
    fn compute(&self, routine: Routine, registers: &Registers) -> Result<usize> {
        let arguments = Arguments(registers.arguments());
        let [first, second, third] = arguments.0;
        Ok(match routine {
            Routine::Poll => self.poll(registers.caller()).map(|()| 0)?,
            Routine::Allocate => self.allocate(arguments.descriptor(0), 0)?.address(),
            Routine::AllocateVector if second > i32::MAX as usize => return Err(Fault::overflow()),
            Routine::AllocateVector => self.allocate_vector(arguments.descriptor(0), second)?.object().address(),
            Routine::AllocateArray => {
                // SAFETY: the second argument points at as many integers as the third says.
                let dimensions = unsafe { std::slice::from_raw_parts(second as *const i32, third as u32 as usize) };
                self.construct_array(arguments.descriptor(0), dimensions)?.address()
            }
            // SAFETY: the argument is what `Symbol::Initialized` was linked to.
            Routine::InitializeType => self.initialize(unsafe { Initialization::from_flag(first) }).map(|()| 1)?,
            Routine::Optimize | Routine::OptimizeLoop => {
                let hot_loop =
                    (routine == Routine::OptimizeLoop).then_some(HotLoop { offset: first as u32, flag: second as u32 });
                // SAFETY: only quick code calls these.
                self.blocking(|| unsafe { self.optimize_caller(registers.caller(), hot_loop) });
                0
            }
            Routine::CheckUnbox => self.check_unbox(arguments.object()?, arguments.descriptor(1)).map(|()| 0)?,
            Routine::ResolveVirtual => self.entry_of_override(arguments.object()?, second)?,
            Routine::ResolveImport => self.resolve_import(MethodId::from_index(first as u32 as usize))?,
            Routine::StackAllocate => self.stack_allocate(first, registers.caller())?,
            Routine::TypeObject => self.type_object_of(arguments.descriptor(0))?.address(),
            _ => unreachable!("{routine:?} does not return through the gate"),
        })
    }

    /// Serves `Routine::IsInstance`, which has no way to throw. A type that fails to load has no instances.
    fn test_instance(&self, registers: &Registers) -> Result<usize> {
        let arguments = Arguments(registers.arguments());
        let (object, target) = (arguments.object()?, arguments.descriptor(1));
        let verdict = match type_described(target) {
            ty if self.is_up_to_com(object, ty) => self.com_object_supports(object, ty),
            _ => self.is_instance(object, target),
        };
        match verdict {
            Ok(true) => Ok(object.address()),
            Err(exit @ Fault::Exit(_)) => Err(exit),
            _ => Ok(0),
        }
    }

    /// Serves a routine that throws.
    fn throw_for(&self, routine: Routine, registers: &mut Registers) -> Result<Outcome> {
        let arguments = Arguments(registers.arguments());
        Err(match routine {
            Routine::Throw => return self.throw(registers, arguments.object()?, Origin::Throw),
            Routine::Rethrow => return self.throw(registers, arguments.object()?, Origin::Rethrow),
            Routine::Resume => return self.resume(registers, arguments.object()?, arguments.0[1]),
            Routine::ThrowPending => {
                let exception = Arguments([self.context.pending_exception.take(), 0, 0]).object()?;
                return self.throw(registers, exception, Origin::Throw);
            }
            Routine::ThrowNullReference => Fault::null_reference(),
            Routine::ThrowIndexOutOfRange => {
                Failure::IndexOutOfRange.with("The index is outside the bounds of the array.")
            }
            Routine::ThrowOverflow => Fault::overflow(),
            Routine::ThrowDivideByZero => Failure::DivideByZero.with("An integer was divided by zero."),
            Routine::ThrowArrayTypeMismatch => {
                Failure::ArrayTypeMismatch.with("The array's element type is not compatible with this use of it.")
            }
            Routine::ThrowInvalidCast => self.invalid_cast(arguments.object()?, arguments.descriptor(1)),
            Routine::ThrowLoadFailure => self.load_failure(arguments.0[0] as u32),
            _ => unreachable!("{routine:?} returns"),
        })
    }

    /// An array's constructor takes a length for each dimension, or a lower bound and a length for each.
    fn construct_array(&self, descriptor: &Descriptor, arguments: &[i32]) -> Result<Object> {
        let (lower_bounds, lengths): (Vec<i32>, Vec<i32>) = if arguments.len() == 2 * usize::from(descriptor.rank) {
            arguments.as_chunks().0.iter().map(|&[lower_bound, length]| (lower_bound, length)).unzip()
        } else {
            (Vec::new(), arguments.to_vec())
        };
        Ok(self.new_array(type_described(descriptor), &lengths, &lower_bounds)?.object())
    }
}
