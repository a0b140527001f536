//! What std-lib's `System.Runtime.Hosting` needs in order to serve a host.

use super::prelude::*;

pub(super) const NATIVES: &[Native] = &[
    Native::managed("System.Runtime.Hosting.HostRequests::CallEntryPoint", Thread::call_entry_point),
    Native::managed("System.Runtime.Hosting.HostFunctions::Send", |thread: &Thread, message: Array| {
        // SAFETY: the message is a `byte[]`, which the gate's copy of the registers keeps alive.
        thread.call_host(unsafe { message.as_slice() })
    }),
];
