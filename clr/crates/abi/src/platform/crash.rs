//! Doing one last thing when the process crashes, as unsafe code or a library in C can make it.

use std::sync::OnceLock;

const FATAL_SIGNALS: [i32; 5] = [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE, libc::SIGABRT];

static LAST_ACT: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// Has `action` run before a fatal signal takes its course. Only the first action of the process is kept.
///
/// # Safety
/// `action` is async-signal-safe.
pub unsafe fn before_crashing(action: impl Fn() + Send + Sync + 'static) {
    if LAST_ACT.set(Box::new(action)).is_err() {
        return;
    }
    // SAFETY: zeros are a valid `sigaction`, with an empty mask.
    let mut handling: libc::sigaction = unsafe { std::mem::zeroed() };
    handling.sa_sigaction = handle as extern "C" fn(i32) as libc::sighandler_t;
    // The thread's own stack may be what has run out.
    handling.sa_flags = libc::SA_ONSTACK | libc::SA_RESETHAND;
    for signal in FATAL_SIGNALS {
        // SAFETY: by the contract, the handler is async-signal-safe.
        unsafe { libc::sigaction(signal, &raw const handling, std::ptr::null_mut()) };
    }
}

extern "C" fn handle(signal: i32) {
    if let Some(action) = LAST_ACT.get() {
        action();
    }
    // SAFETY: the call takes only a number. The signal now has its default action.
    unsafe { libc::raise(signal) };
}
