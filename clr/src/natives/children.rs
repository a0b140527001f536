//! Child processes, under `System.Diagnostics.ChildProcess`.

use std::mem::MaybeUninit;
use std::os::fd::IntoRawFd;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus, Stdio};

use clr_lite_abi::platform;

use super::errno::{checked, negated, uninterrupted};
use super::prelude::*;

pub(super) const NATIVES: &[Native] = &[
    Native::managed("System.Diagnostics.ChildProcess::Spawn", spawn),
    Native::managed("System.Diagnostics.ChildProcess::AwaitEnd", |thread: &Thread, id| {
        thread.await_unless_ended(|| platform::ends_within(id, Thread::GLANCE))?;
        thread.blocking(|| await_end(id));
        Ok(())
    }),
    Native::leaf("System.Diagnostics.ChildProcess::TryReap", try_reap),
    // SAFETY: the call takes only numbers.
    Native::leaf("System.Diagnostics.ChildProcess::Kill", |id: i32| unsafe { libc::kill(id, libc::SIGKILL) == 0 }),
];

/// Each word and each variable ends in a NUL.
fn spawn(
    thread: &Thread,
    words: ManagedString,
    variables: ManagedString,
    folder: ManagedString,
    pipes: *mut [i32; 3],
) -> Result<i32> {
    // SAFETY: std-lib passes an array of three.
    let pipes = unsafe { &mut *pipes };
    let [input, output, error] = pipes.map(|flag| if flag == 0 { Stdio::inherit() } else { Stdio::piped() });
    let (words, variables) = (words.to_string(), variables.to_string());
    let mut words = words.split_terminator('\0');
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words).current_dir(folder.to_string()).stdin(input).stdout(output).stderr(error);
    command.env_clear().envs(variables.split_terminator('\0').filter_map(|variable| variable.split_once('=')));
    // What the child prints must come after what this process already has.
    thread.blocking(|| thread.console.flush())?;
    Ok(match thread.blocking(|| command.spawn()) {
        Ok(child) => {
            let id = child.id() as i32;
            *pipes =
                [descriptor(thread, child.stdin), descriptor(thread, child.stdout), descriptor(thread, child.stderr)];
            id
        }
        Err(error) => negated(&error),
    })
}

fn descriptor(thread: &Thread, pipe: Option<impl IntoRawFd>) -> i32 {
    pipe.map_or(-1, |pipe| thread.open_files.add(pipe))
}

/// The exit code as a shell gives it, or -1 if the child is still running.
fn try_reap(id: i32) -> i32 {
    let mut status = 0;
    // SAFETY: `status` is writable.
    if unsafe { libc::waitpid(id, &raw mut status, libc::WNOHANG) } != id {
        return -1;
    }
    let status = ExitStatus::from_raw(status);
    status.code().or(status.signal().map(|signal| 128 + signal)).unwrap_or(-1)
}

/// Leaves the child unreaped, so that its id cannot pass to another process while a thread is about to kill it.
fn await_end(id: u32) {
    let mut details = MaybeUninit::uninit();
    // SAFETY: the call writes a `siginfo_t`.
    let mut wait = || unsafe { libc::waitid(libc::P_PID, id, details.as_mut_ptr(), libc::WEXITED | libc::WNOWAIT) };
    // It fails only if there is no such child left to wait for.
    _ = uninterrupted(|| checked(wait()));
}
