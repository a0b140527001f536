//! The running program: its command line, its exit code, and its thread's state.

use std::sync::atomic::Ordering;

use super::prelude::*;
use crate::Ending;

/// What `RuntimeHelpers.EnsureSufficientExecutionStack` promises, as on .NET.
const SUFFICIENT_STACK: usize = 128 << 10;

pub(super) const NATIVES: &[Native] = &[
    Native::managed("System.Runtime.Lifetime::End", |_: &Thread, code| Err::<(), _>(Fault::from(Ending::Exit(code)))),
    Native::managed("System.Runtime.Lifetime::RequestNotice", request_notice),
    Native::managed("System.Environment::GetExitCode", |thread: &Thread| {
        Ok(thread.program.exit_code.load(Ordering::Relaxed))
    }),
    Native::managed("System.Environment::SetExitCode", set_exit_code),
    Native::managed("System.Environment::GetCommandLineArgs", command_line),
    Native::managed("System.Runtime.InteropServices.Marshal::GetLastPInvokeError", |thread: &Thread| {
        Ok(thread.context.last_error.get())
    }),
    Native::managed("System.Runtime.InteropServices.Marshal::SetLastPInvokeError", set_last_error),
    Native::managed("System.Runtime.CompilerServices.RuntimeHelpers::TryEnsureSufficientExecutionStack", has_stack),
];

fn request_notice(thread: &Thread) -> Result<()> {
    thread.program.wants_notice_of_end.store(true, Ordering::Relaxed);
    Ok(())
}

fn set_exit_code(thread: &Thread, code: i32) -> Result<()> {
    thread.program.exit_code.store(code, Ordering::Relaxed);
    Ok(())
}

fn command_line(thread: &Thread) -> Result<Array> {
    thread.new_strings(thread.program.command_line.get().map_or(&[], Vec::as_slice))
}

fn set_last_error(thread: &Thread, error: i32) -> Result<()> {
    thread.context.last_error.set(error);
    Ok(())
}

fn has_stack(thread: &Thread) -> Result<bool> {
    Ok(thread.stack_left((&raw const thread) as usize) >= SUFFICIENT_STACK)
}
