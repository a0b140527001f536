//! Calls between managed code and C. A thread that is in C counts as stopped, so it never holds up a collection.
//!
//! Neither direction knows the signature: each passes on every argument register, and a fixed number of stack words.

use std::arch::naked_asm;
use std::mem::offset_of;

use super::gate::{Request, gate};
use crate::Routine;
use crate::context::{self, Context};

/// The most words of arguments that a call to or from C may have on the stack.
pub const FOREIGN_STACK_WORDS: usize = 16;

pub fn call_foreign_address() -> usize {
    call_foreign as *const () as usize
}

/// `Routine::CallForeign`.
#[unsafe(naked)]
unsafe extern "C" fn call_foreign() {
    naked_asm!(
        "push rbp",
        "mov rbp, rsp",
        // The collector finds references in these copies, wherever C then keeps the registers.
        ".irp register, rbx, r12, r13, r14",
        "push \\register",
        ".endr",
        "mov [r15 + {stopped_at}], rsp",
        ".set .Lword, {words}",
        ".rept {words}",
        ".set .Lword, .Lword - 1",
        "push qword ptr [rbp + 16 + 8*.Lword]",
        ".endr",
        "mov byte ptr [r15 + {is_running}], 0",
        "call [r15 + {target}]",
        "mov r11b, 1",
        "xchg [r15 + {is_running}], r11b",
        "leave",
        "cmp qword ptr [r15 + {limit}], -1",
        "je 2f",
        "ret",
        "2:",
        "push {poll}",
        "jmp {gate}",
        words = const FOREIGN_STACK_WORDS,
        stopped_at = const offset_of!(Context, stopped_at),
        is_running = const offset_of!(Context, is_running),
        target = const context::FOREIGN_FUNCTION,
        limit = const context::LIMIT,
        poll = const Request::Routine(Routine::Poll).encode(),
        gate = sym gate,
    )
}

/// A call that C has made: its arguments, and then its results.
#[repr(C)]
pub struct ForeignCall {
    /// The results come back in the first two of each.
    integers: [usize; 6],
    floats: [u64; 8],
    frame_pointer: usize,
    return_address: usize,
}

/// What a callback's stub tells [`callback`].
#[repr(C)]
pub struct Callback {
    pub handler: unsafe extern "C" fn(&Callback, &mut ForeignCall),
    /// For the handler's own use.
    pub runtime: usize,
    /// The managed code to run.
    pub code: usize,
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
        ".irp register, r9, r8, rcx, rdx, rsi, rdi",
        "push \\register",
        ".endr",
        "mov rdi, r11",
        "mov rsi, rsp",
        "call [r11 + {handler}]",
        "mov rax, [rsp]",
        "mov rdx, [rsp + 8]",
        "movsd xmm0, [rsp + {floats}]",
        "movsd xmm1, [rsp + {floats} + 8]",
        "leave",
        "ret",
        handler = const offset_of!(Callback, handler),
        floats = const offset_of!(ForeignCall, floats),
    )
}

/// Makes `call` to managed code. Like `call_managed`, it is a boundary that exceptions stop at.
///
/// # Safety
/// `call` is the one that [`callback`] saved, it suits `code`, and `context` is the running thread's.
#[unsafe(naked)]
pub unsafe extern "C" fn forward_to_managed(context: *const Context, code: usize, call: &mut ForeignCall) {
    naked_asm!(
        "push rbp",
        "mov rbp, rsp",
        "push r15",
        "push rdx",
        "mov r15, rdi",
        "mov r11, rsi",
        "mov rax, rdx",
        ".set .Lword, {words}",
        ".rept {words}",
        ".set .Lword, .Lword - 1",
        "push qword ptr [rax + {stack} + 8*.Lword]",
        ".endr",
        ".irp number, 0, 1, 2, 3, 4, 5, 6, 7",
        "movsd xmm\\number, [rax + {floats} + 8*\\number]",
        ".endr",
        ".set .Lword, 0",
        ".irp register, rdi, rsi, rdx, rcx, r8, r9",
        "mov \\register, [rax + 8*.Lword]",
        ".set .Lword, .Lword + 1",
        ".endr",
        "call r11",
        "mov rcx, [rbp - 16]",
        "mov [rcx], rax",
        "mov [rcx + 8], rdx",
        "movsd [rcx + {floats}], xmm0",
        "movsd [rcx + {floats} + 8], xmm1",
        "mov r15, [rbp - 8]",
        "leave",
        "ret",
        words = const FOREIGN_STACK_WORDS,
        stack = const size_of::<ForeignCall>(),
        floats = const offset_of!(ForeignCall, floats),
    )
}

/// Runs `action`, and then puts back the `errno` that it found.
pub fn preserving_errno<T>(action: impl FnOnce() -> T) -> T {
    // SAFETY: the location is this thread's own.
    unsafe {
        let saved = *libc::__errno_location();
        let result = action();
        *libc::__errno_location() = saved;
        result
    }
}
