//! The tables that let the runtime unwind compiled code, and the protocol of landing pads.
//!
//! Every function keeps a frame pointer. A call inside a protected region is a `try_call` that lists, innermost first,
//! *every* clause of the function that covers it, each with a landing pad.
//!
//! Pass one walks the frames and changes nothing. It tests the types of catch clauses and calls filters until a clause
//! accepts: that clause in that frame is the *destination*. Pass two restores callee-saved registers frame by frame, and
//! resumes at the first pad that is a cleanup or the destination, with the exception and the destination as the two
//! payload values. So a catch or filtered handler tests nothing and need not tell the runtime when it ends. A cleanup
//! ends by calling `Routine::Resume` with both values, from a call site covered by the clauses that enclose it.

/// The index of a clause in its function's list. With inlining, that is not an index into the IL's clauses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClauseIndex(pub u16);

/// What a protected region does with an exception. `T` names a type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clause<T> {
    Catch(T),
    /// The filter is a function `fn(exception, frame) -> i32` at `code_offset` in the same blob, where `frame` is the
    /// parent's frame pointer plus `frame_offset`. An exception that escapes it counts as zero.
    Filter {
        code_offset: u32,
        frame_offset: i32,
    },
    /// A `finally` or a `fault`.
    Cleanup,
}

/// One clause that covers a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LandingPad {
    pub clause: ClauseIndex,
    /// The offset of the pad in the blob.
    pub code_offset: u32,
}

/// A call inside a protected region.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProtectedCall {
    /// The offset in the blob of the instruction after the call.
    pub return_offset: u32,
    /// Innermost first.
    pub pads: Box<[LandingPad]>,
}

/// Where a function's prologue saved one of its caller's registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SavedRegister {
    /// The register's hardware encoding.
    pub register: u8,
    /// From the frame pointer; negative.
    pub frame_offset: i32,
}

/// How to unwind one function of a blob: the method itself, or one of its filters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnwindTable<T> {
    /// The offset in the blob at which the function starts.
    pub code_offset: u32,
    pub saved_registers: Box<[SavedRegister]>,
    pub clauses: Box<[Clause<T>]>,
    /// Sorted by `return_offset`.
    pub calls: Box<[ProtectedCall]>,
}
