//! Everything in the runtime that is specific to the processor or the operating system: today, x86-64 Linux.

mod gate;
mod library;
mod memory;
mod streams;
pub mod stubs;

pub use gate::{
    GateHandler, Outcome, Registers, Request, StackFrame, call_managed, gate_address, is_instance_address, on_stack,
    with_registers_on_stack,
};
pub use library::NativeLibrary;
pub use memory::{Mapping, PAGE_SIZE};
pub use streams::{StandardStream, standard_input};
