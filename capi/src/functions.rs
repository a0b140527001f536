//! Host functions that are written in C.

use std::ffi::{c_char, c_void};

use clr_lite::{HostResult, Runtime, Value};

use crate::runtime::{UserData, clr_runtime};
use crate::status::{Failure, clr_status, report, text};
use crate::value::{clr_value, clr_value_free};

/// Where a host function leaves its result, which is null until it calls clr_return or clr_throw.
pub struct clr_reply(HostResult);

/// A function that C# can call, on any of its threads. It may call the runtime. All that it is given lasts only until
/// it returns, which it must do: it cannot leave by longjmp or by a C++ exception.
pub type clr_function = Option<
    unsafe extern "C" fn(
        user_data: *mut c_void,
        runtime: *const clr_runtime,
        arguments: *const clr_value,
        count: usize,
        reply: *mut clr_reply,
    ),
>;

/// Provides the function that C# declares as [DllImport("__Host")] static extern with this name.
///
/// # Safety
/// The function and its data last until the runtime is destroyed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clr_register(
    runtime: *const clr_runtime,
    name: *const c_char,
    function: clr_function,
    user_data: *mut c_void,
) -> clr_status {
    report(|| {
        let (function, data) = (function.ok_or_else(|| Failure::null("the function"))?, UserData::new(user_data));
        let call = move |runtime: &Runtime, arguments: &[Value]| {
            let mut arguments: Vec<_> = arguments.iter().cloned().map(clr_value::owning).collect();
            let (runtime, mut reply) = (clr_runtime::pointer_to(runtime), clr_reply(Ok(Value::Null)));
            // SAFETY: the host gave this function for this use, and the arguments own their contents.
            unsafe {
                function(data.pointer(), runtime, arguments.as_ptr(), arguments.len(), &raw mut reply);
                arguments.iter_mut().for_each(|argument| clr_value_free(argument));
            }
            reply.0
        };
        // SAFETY: the caller passes valid pointers.
        unsafe { clr_runtime::at(runtime)?.register(text(name, "the function's name")?, call) };
        Ok(())
    })
}

/// Sets the result of a host function to a copy of the value.
///
/// # Safety
/// The reply is the one that the running function was given.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clr_return(reply: *mut clr_reply, value: clr_value) {
    // SAFETY: by the contract.
    unsafe { (*reply).0 = value.read().map_err(|failure| failure.message().into()) };
}

/// Has a host function throw an ExternalException once it returns.
///
/// # Safety
/// As for clr_return.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clr_throw(reply: *mut clr_reply, message: *const c_char) {
    // SAFETY: by the contract.
    unsafe { (*reply).0 = Err(text(message, "the message").map_or_else(|it| it.message(), str::to_owned).into()) };
}
