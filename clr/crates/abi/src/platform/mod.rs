//! Everything in the runtime that is specific to the processor or the operating system: today, x86-64 Linux.

mod build_id;
mod crash;
mod foreign;
mod gate;
mod library;
mod memory;
mod stack;
mod streams;
pub mod stubs;
mod symbol_table;
mod type_tests;
mod waiting;

pub use build_id::build_id;
pub use crash::before_crashing;
pub use foreign::{
    Callback, FLOAT_REGISTERS, ForeignCall, ForeignResult, INTEGER_REGISTERS, call_foreign_pair_address, errno_address,
    fence_all_threads, pair_offset, preserving_errno,
};
pub use gate::{GateHandler, Outcome, Registers, Request, StackFrame, call_managed, gate_address};
pub use library::NativeLibrary;
pub use memory::{
    Mapping, PAGE_SIZE, affordable, has_room_for, map_executable_sparingly, prefetch, prepare_for_threads,
};
pub use stack::{on_stack, with_registers_on_stack};
pub use streams::{StandardStream, standard_input};
pub use symbol_table::{SYMBOL_TABLE_IN_FRAME, SymbolTable};
pub use type_tests::is_instance_address;
pub use waiting::{ends_within, is_readable_within};
