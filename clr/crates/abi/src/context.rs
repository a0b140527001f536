//! The per-thread state that compiled code reaches through its pinned register.
//!
//! **Allocation.** Memory between the two allocation words is already zero, and sizes are multiples of 8:
//!
//! ```text
//! object = context.allocation_pointer
//! if object + size > context.allocation_limit: Routine::Allocate (or AllocateVector)
//! context.allocation_pointer = object + size
//! *(u64*)object = descriptor as u32          // then the length, for a vector
//! ```
//!
//! Types with a finaliser always use the routine.
//!
//! **Polling.** Non-leaf prologues and unbounded loops do `if stack_pointer < context.limit: Routine::Poll`.
//!
//! **`localloc`.** A method that calls `Routine::StackAllocate` reads `side_stack_top` on entry and writes that value
//! back before each return. Unwinding resets it without the method's help.

use std::cell::Cell;
use std::mem::offset_of;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::atomic::{AtomicU8, AtomicUsize, Ordering};

use crate::platform::{ForeignResult, GateHandler};

/// Whether a collection has to wait for a thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum ThreadState {
    Stopped = 0,
    Running = 1,
    /// Stopped too. Compiled code leaves this state without a fence, and then polls.
    InC = 2,
}

/// The free memory that a thread allocates from by bumping a pointer.
#[derive(Debug, Default)]
#[repr(C)]
pub struct AllocationBuffer {
    pub pointer: Cell<usize>,
    pub limit: Cell<usize>,
}

impl AllocationBuffer {
    /// Does what compiled code does inline.
    #[inline]
    pub fn take(&self, size: usize) -> Option<NonZeroUsize> {
        let start = self.pointer.get();
        if size > self.remaining() {
            return None;
        }
        self.pointer.set(start + size);
        NonZeroUsize::new(start)
    }

    #[inline]
    pub fn remaining(&self) -> usize {
        self.limit.get() - self.pointer.get()
    }

    pub fn reset(&self, memory: Range<usize>) {
        self.pointer.set(memory.start);
        self.limit.set(memory.end);
    }
}

/// The part of a thread that compiled code reads and writes.
#[derive(Debug, Default)]
#[repr(C)]
pub struct Context {
    pub allocation: AllocationBuffer,
    /// The lowest stack pointer allowed. Another thread raises it to `usize::MAX` to stop this one at its next poll.
    pub limit: AtomicUsize,
    /// The address of the card table. Constant.
    pub cards: usize,
    /// The address of the arena, whose low 32 bits are zero. Constant.
    pub arena_base: usize,
    /// Where a [`PreserveAll`](crate::routine::Convention::PreserveAll) routine leaves its result.
    pub result: Cell<usize>,
    /// The exception that a `PreserveAll` routine could not throw, and that `Routine::ThrowPending` will.
    pub pending_exception: Cell<usize>,
    /// The top of the side stack, which holds `localloc`s of variable size.
    pub side_stack_top: Cell<usize>,
    /// The `errno` saved after the last call to an import marked `SetLastError`.
    pub last_error: Cell<i32>,
    /// The address of the system thread's `errno`. Constant while managed code runs.
    pub errno: Cell<usize>,
    /// The address of this thread's block of thread statics. Constant.
    pub thread_statics: usize,
    /// The C function that `Routine::CallForeign` is to call.
    pub foreign_function: Cell<usize>,
    pub foreign_result: Cell<ForeignResult>,
    /// A [`ThreadState`].
    pub state: AtomicU8,
    /// While the thread is not running, the lowest address on the stack at which it may hold a reference.
    pub stopped_at: AtomicUsize,
    /// Where the gate takes this thread's requests. Constant.
    pub handler: Option<GateHandler>,
}

impl Context {
    #[inline]
    pub fn state(&self) -> ThreadState {
        [ThreadState::Stopped, ThreadState::Running, ThreadState::InC][usize::from(self.state.load(Ordering::SeqCst))]
    }

    #[inline]
    pub fn set_state(&self, state: ThreadState, ordering: Ordering) {
        self.state.store(state as u8, ordering);
    }
}

pub const ALLOCATION_POINTER: i32 = offset_of!(Context, allocation.pointer) as i32;
pub const ALLOCATION_LIMIT: i32 = offset_of!(Context, allocation.limit) as i32;
pub const LIMIT: i32 = offset_of!(Context, limit) as i32;
pub const CARDS: i32 = offset_of!(Context, cards) as i32;
pub const ARENA_BASE: i32 = offset_of!(Context, arena_base) as i32;
pub const RESULT: i32 = offset_of!(Context, result) as i32;
pub const THREAD_STATICS: i32 = offset_of!(Context, thread_statics) as i32;
pub const FOREIGN_FUNCTION: i32 = offset_of!(Context, foreign_function) as i32;
pub const ERRNO: i32 = offset_of!(Context, errno) as i32;
pub const LAST_ERROR: i32 = offset_of!(Context, last_error) as i32;
pub const STATE: i32 = offset_of!(Context, state) as i32;
pub const STOPPED_AT: i32 = offset_of!(Context, stopped_at) as i32;
pub const SIDE_STACK_TOP: i32 = offset_of!(Context, side_stack_top) as i32;

/// The largest frame a method may have. The stack keeps more than this in reserve below its limit, so a prologue can
/// make its frame first and poll afterwards.
pub const MAX_FRAME_SIZE: usize = 1 << 20;
