//! How a failure in the system reaches std-lib: as a negated `errno`, which it turns into the right exception since it
//! knows the path or the program concerned.

use std::io;

use super::prelude::*;

/// The outcome of a C function that returns -1 when it fails.
pub(super) fn checked(result: libc::c_int) -> io::Result<()> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// A number, or a negated `errno`.
pub(super) fn outcome(result: io::Result<u64>) -> Result<i64> {
    Ok(result.map_or_else(|error| negated(&error).into(), |value| value as i64))
}

pub(super) fn done(result: io::Result<()>) -> Result<i64> {
    outcome(result.map(|()| 0))
}

pub(super) fn negated(error: &io::Error) -> i32 {
    -error.raw_os_error().unwrap_or(libc::EINVAL)
}

/// Repeats a call for as long as signals interrupt it.
pub(super) fn uninterrupted<T>(mut call: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    loop {
        match call() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

/// The system's words for an `errno`.
pub(super) fn describe(thread: &Thread, error: i32) -> Result<ManagedString> {
    let text = io::Error::from_raw_os_error(error).to_string();
    thread.new_string(text.rsplit_once(" (os error").map_or(&text, |(message, _)| message))
}
