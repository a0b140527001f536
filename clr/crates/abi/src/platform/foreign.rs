//! The machine code at the border with C that the JIT cannot write, and the system calls that go with it.

use std::arch::naked_asm;
use std::mem::offset_of;

use crate::context::{self, Context};

pub const INTEGER_REGISTERS: usize = 6;
pub const FLOAT_REGISTERS: usize = 8;
const WORD: usize = size_of::<usize>();

/// The registers that a C function returns its result in.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct ForeignResult {
    integers: [usize; 2],
    floats: [u64; 2],
}

/// Where in the context `Routine::CallForeignPair` leaves the result register of a class that has this index.
pub fn pair_offset(is_float: bool, index: usize) -> i32 {
    let class = if is_float { offset_of!(ForeignResult, floats) } else { offset_of!(ForeignResult, integers) };
    (offset_of!(Context, foreign_result) + class + WORD * index) as i32
}

pub fn call_foreign_pair_address() -> usize {
    call_foreign_pair as *const () as usize
}

/// `Routine::CallForeignPair`. Its caller keeps nothing in `rbx`, which holds the return address so that the arguments
/// on the stack stay where they are.
#[unsafe(naked)]
unsafe extern "C" fn call_foreign_pair() {
    naked_asm!(
        "pop rbx",
        "mov al, {float_registers}",
        "call [r15 + {target}]",
        "mov [r15 + {integers}], rax",
        "mov [r15 + {integers} + 8], rdx",
        "movsd [r15 + {floats}], xmm0",
        "movsd [r15 + {floats} + 8], xmm1",
        "push rbx",
        "ret",
        float_registers = const FLOAT_REGISTERS,
        target = const context::FOREIGN_FUNCTION,
        integers = const offset_of!(Context, foreign_result) + offset_of!(ForeignResult, integers),
        floats = const offset_of!(Context, foreign_result) + offset_of!(ForeignResult, floats),
    )
}

/// A call that C has made, as it lies on the stack. The result is zero until something is written to it.
#[repr(C)]
pub struct ForeignCall {
    result: ForeignResult,
    integers: [usize; INTEGER_REGISTERS],
    floats: [u64; FLOAT_REGISTERS],
    frame_pointer: usize,
    return_address: usize,
}

/// The offsets of its parts.
impl ForeignCall {
    pub const STACK_ARGUMENTS: u32 = size_of::<Self>() as u32;

    pub const fn integer_argument(index: usize) -> i32 {
        (offset_of!(Self, integers) + WORD * index) as i32
    }

    pub const fn float_argument(index: usize) -> i32 {
        (offset_of!(Self, floats) + WORD * index) as i32
    }

    pub const fn integer_result(index: usize) -> i32 {
        (offset_of!(Self, result.integers) + WORD * index) as i32
    }

    pub const fn float_result(index: usize) -> i32 {
        (offset_of!(Self, result.floats) + WORD * index) as i32
    }
}

/// What a callback's stub tells [`callback`].
#[repr(C)]
pub struct Callback {
    pub handler: unsafe extern "C" fn(&Callback, *mut ForeignCall),
    /// For the handler's own use.
    pub runtime: usize,
    /// The managed code to run, which takes the call and the cookie.
    pub code: usize,
    pub cookie: usize,
}

/// Saves the arguments of a call from C, and gives them to the handler of the [`Callback`] that `r11` points at.
#[unsafe(naked)]
pub(super) unsafe extern "C" fn callback() {
    naked_asm!(
        "push rbp",
        "mov rbp, rsp",
        "sub rsp, 64",
        ".irp number, 0, 1, 2, 3, 4, 5, 6, 7",
        "movsd [rsp + 8*\\number], xmm\\number",
        ".endr",
        ".irp word, r9, r8, rcx, rdx, rsi, rdi, 0, 0, 0, 0",
        "push \\word",
        ".endr",
        "mov rdi, r11",
        "mov rsi, rsp",
        "call [r11 + {handler}]",
        "mov rax, [rsp + {integers}]",
        "mov rdx, [rsp + {integers} + 8]",
        "movsd xmm0, [rsp + {floats}]",
        "movsd xmm1, [rsp + {floats} + 8]",
        "leave",
        "ret",
        handler = const offset_of!(Callback, handler),
        integers = const ForeignCall::integer_result(0),
        floats = const ForeignCall::float_result(0),
    )
}

/// The address of the calling thread's `errno`.
pub fn errno_address() -> *mut i32 {
    // SAFETY: the function has no preconditions.
    unsafe { libc::__errno_location() }
}

/// Runs `action`, and then puts back the `errno` that it found.
pub fn preserving_errno<T>(action: impl FnOnce() -> T) -> T {
    // SAFETY: the location is this thread's own.
    unsafe {
        let saved = *errno_address();
        let result = action();
        *errno_address() = saved;
        result
    }
}

/// Makes every running thread of the process execute a memory fence, so that calls of C need none of their own.
pub fn fence_all_threads() {
    for command in [libc::MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED, libc::MEMBARRIER_CMD_PRIVATE_EXPEDITED] {
        // SAFETY: the call touches no memory.
        let status = unsafe { libc::syscall(libc::SYS_membarrier, command, 0, 0) };
        assert_eq!(status, 0, "the collector needs membarrier(2), which Linux has had since 4.14");
    }
}
