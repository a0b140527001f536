//! The frames of `System.Diagnostics.StackTrace`, as the ids of their methods.

use clr_lite_types::MethodId;

use super::ids::{elements, new_ids};
use super::prelude::*;

pub(super) const NATIVES: &[Native] = &[
    Native::managed("System.Diagnostics.StackTrace::Callers", |thread: &Thread| {
        new_ids(thread, &thread.callers().collect::<Vec<_>>())
    }),
    Native::managed("System.Diagnostics.StackTrace::MethodsOf", |thread: &Thread, trace| {
        new_ids(thread, &thread.methods_of_trace(trace))
    }),
    Native::managed("System.Diagnostics.StackTrace::Format", |thread: &Thread, methods: Array| {
        // SAFETY: std-lib passes the `int[]` that one of the natives above made.
        let methods = unsafe { elements::<u32>(&methods) }.iter().map(|&index| MethodId::from_index(index as usize));
        thread.new_string(&thread.format_frames(methods))
    }),
];
