//! Calls from C into managed code, on a managed thread or on one that C made.

use std::cell::Cell;
use std::sync::atomic::Ordering;

use clr_lite_abi::platform::{self, Callback, ForeignCall};

use super::Thread;
use crate::Runtime;
use crate::program::CRASHED;

thread_local! {
    /// The managed thread that this system thread is running as. C does not keep the pinned register.
    static CURRENT: Cell<*const Thread> = const { Cell::new(std::ptr::null()) };
}

pub(super) fn with_current<T>(thread: &Thread, action: impl FnOnce() -> T) -> T {
    let outer = CURRENT.replace(thread);
    let result = action();
    CURRENT.set(outer);
    result
}

/// # Safety
/// Only a callback's stub leads here, while its runtime lives.
pub unsafe extern "C" fn run_callback(callback: &Callback, call: &mut ForeignCall) {
    // SAFETY: by the contract; and a thread is current only while it is running an action.
    let (runtime, current) = unsafe { (&*(callback.runtime as *const Runtime), CURRENT.get().as_ref()) };
    match current.filter(|thread| std::ptr::eq::<Runtime>(&***thread, runtime)) {
        Some(thread) => {
            let stopped_at = thread.context.stopped_at.load(Ordering::Relaxed);
            thread.resume_running();
            thread.serve_callback(callback.code, call);
            thread.context.stopped_at.store(stopped_at, Ordering::Relaxed);
            thread.context.is_running.store(false, Ordering::Release);
        }
        None => match Thread::another(runtime, 0) {
            Ok(thread) => thread.run(|thread| thread.serve_callback(callback.code, call)),
            Err(error) => {
                runtime.console.report(&format!("Fatal error. There is no stack for a call from C: {error}\n"));
                runtime.end_process(CRASHED)
            }
        },
    }
}

impl Thread {
    fn serve_callback(&self, code: usize, call: &mut ForeignCall) {
        // SAFETY: C promises the arguments, and this thread is the running one.
        let result = self.enter(true, || unsafe { platform::forward_to_managed(self.pinned(), code, call) });
        // C's frames cannot be unwound, so there is no way back to the host.
        if let Err(fault) = result {
            self.end_process(self.exit_code_for(fault));
        }
    }
}
