//! Calls from C into managed code.

use clr_lite_abi::platform::{self, Callback, ForeignCall};

use super::Thread;
use crate::exceptions::Escape;
use crate::{Ending, Runtime};

/// # Safety
/// Only a callback's stub leads here, while its runtime lives.
pub unsafe extern "C" fn run_callback(callback: &Callback, call: *mut ForeignCall) {
    // SAFETY: by the contract.
    let runtime = unsafe { &*(callback.runtime as *const Runtime) };
    let ending = runtime.program.ending().or_else(|| {
        runtime.visit(|thread| thread.serve_callback(callback, call)).unwrap_or_else(|error| {
            runtime.report_crash(format!("Fatal error. There is no stack for a call from C: {error}\n"));
            Some(Ending::Fatal)
        })
    });
    // C's frames cannot be unwound. Under a host they run on, given zero, and the managed code below them then leaves.
    if let Some(ending) = ending {
        runtime.end(ending);
        if runtime.host.is_none() {
            runtime.end_process(ending);
        }
    }
}

impl Thread {
    fn serve_callback(&self, callback: &Callback, call: *mut ForeignCall) -> Option<Ending> {
        let arguments = [call as usize, callback.cookie, 0, 0, 0, 0];
        // SAFETY: the code is a `Stub::Callback`, and this thread is the running one.
        let call = || unsafe { platform::call_managed(self.pinned(), callback.code, &arguments) };
        self.enter(Escape::Unhandled, call).err().map(|fault| self.ending_for(fault))
    }
}
