//! Running Rust code on another stack, or with the callers' registers where a collector can see them.

use std::arch::naked_asm;

/// How assembly code calls a closure: it passes the stack pointer.
type Action<'call> = &'call mut dyn FnMut(usize);

extern "C" fn run(action: &mut Action, stack_pointer: usize) {
    action(stack_pointer)
}

/// Has `through` call `action` exactly once, and returns its result.
fn call_once<T>(action: impl FnOnce(usize) -> T, through: impl FnOnce(&mut Action)) -> T {
    let (mut action, mut result) = (Some(action), None);
    let mut erased: Action = &mut |stack_pointer| result = action.take().map(|action| action(stack_pointer));
    through(&mut erased);
    result.expect("the action is called")
}

/// Runs `action` with the stack pointer at `top`. What it captures stays behind, on the old stack.
///
/// # Safety
/// `top` is the aligned upper end of enough unused memory.
pub unsafe fn on_stack<T>(top: usize, action: impl FnOnce() -> T) -> T {
    #[unsafe(naked)]
    unsafe extern "C" fn switch(action: &mut Action, top: usize) {
        naked_asm!("push rbp", "mov rbp, rsp", "mov rsp, rsi", "call {run}", "leave", "ret", run = sym run)
    }

    // SAFETY: by the contract.
    call_once(|_| action(), |action| unsafe { switch(action, top) })
}

/// Calls `action` with an address on the stack above which lies every value that the callers hold, even in registers.
pub fn with_registers_on_stack<T>(action: impl FnOnce(usize) -> T) -> T {
    #[unsafe(naked)]
    extern "C" fn spill(action: &mut Action) {
        naked_asm!(
            ".irp register, rbp, rbx, r12, r13, r14, r15, r15",
            "push \\register",
            ".endr",
            "mov rsi, rsp",
            "call {run}",
            "add rsp, 56",
            "ret",
            run = sym run,
        )
    }

    call_once(action, |action| spill(action))
}
