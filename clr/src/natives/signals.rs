//! Signals that a program asks to hear of, under `System.Runtime.Signals`.
//!
//! A handler can do almost nothing safely, so it writes the signal's number to a pipe, which a managed thread reads.
//! Handlers belong to the process, and so does the pipe. Nothing is installed until a program asks.

use std::io;
use std::os::fd::IntoRawFd;
use std::sync::atomic::{AtomicI32, AtomicU64, Ordering};

use clr_lite_abi::platform;

use super::errno::outcome;
use super::prelude::*;
use super::terminal;

pub(super) const NATIVES: &[Native] = &[
    Native::managed("System.Runtime.Signals::OpenPipe", |thread: &Thread| {
        thread.require_own_process("signals")?;
        outcome(open_pipe())
    }),
    Native::leaf("System.Runtime.Signals::Forward", |signal: i32| {
        FORWARDED.fetch_or(1 << signal, Ordering::Relaxed);
        intercept(signal)
    }),
    Native::managed("System.Runtime.Signals::ActByDefault", |thread: &Thread, signal| {
        thread.blocking(|| thread.console.flush())?;
        act_by_default(signal);
        Ok(())
    }),
];

static PIPE: AtomicI32 = AtomicI32::new(-1);
/// A bit for each signal that goes to the pipe.
static FORWARDED: AtomicU64 = AtomicU64::new(0);

/// Returns the end to read.
fn open_pipe() -> io::Result<u64> {
    let (reader, writer) = io::pipe()?;
    PIPE.store(writer.into_raw_fd(), Ordering::Relaxed);
    Ok(reader.into_raw_fd() as u64)
}

/// Has a signal forwarded if the program wants it, and otherwise restore the terminal before it takes its course.
/// Returns whether the signal can be caught.
pub(super) fn intercept(signal: i32) -> bool {
    // SAFETY: `handle` makes only async-signal-safe calls. glibc's `signal` has interrupted calls restarted.
    unsafe {
        let previous = libc::signal(signal, handle as extern "C" fn(i32) as libc::sighandler_t);
        // Whoever started the process with the signal ignored, as `nohup` does, meant it.
        if previous == libc::SIG_IGN {
            libc::signal(signal, previous);
        }
        previous != libc::SIG_ERR
    }
}

extern "C" fn handle(signal: i32) {
    if FORWARDED.load(Ordering::Relaxed) & 1 << signal == 0 {
        return act_by_default(signal);
    }
    // SAFETY: one byte is read from an array of one.
    platform::preserving_errno(|| unsafe {
        libc::write(PIPE.load(Ordering::Relaxed), [signal as u8].as_ptr().cast(), 1)
    });
}

fn act_by_default(signal: i32) {
    terminal::restore();
    // SAFETY: these calls take only numbers, and are async-signal-safe.
    unsafe {
        libc::signal(signal, libc::SIG_DFL);
        libc::raise(signal);
    }
}
