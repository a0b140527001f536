//! What the operating system tells a program: the time, its variables and its surroundings.

use std::time::{SystemTime, UNIX_EPOCH};

use super::prelude::*;

pub(super) const NATIVES: &[Native] = &[
    Native::leaf("System.Clock::Monotonic", monotonic_nanoseconds),
    Native::leaf("System.Clock::UnixTicks", || {
        SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |elapsed| (elapsed.as_nanos() / 100) as i64)
    }),
    Native::leaf("System.Environment::GetProcessId", std::process::id),
    Native::leaf("System.Environment::CountProcessors", || std::thread::available_parallelism().map_or(1, usize::from)),
    Native::managed("System.Environment::GetCurrentDirectory", |thread: &Thread| {
        thread.new_string(&std::env::current_dir()?.to_string_lossy())
    }),
    Native::managed("System.Environment::ReadVariables", |thread: &Thread| {
        let names_and_values = std::env::vars_os().flat_map(<[_; 2]>::from);
        thread.new_strings(&names_and_values.map(|text| text.to_string_lossy().into_owned()).collect::<Vec<_>>())
    }),
    Native::managed("System.Guid::FillRandomly", |_: &Thread, bytes: *mut u8, count: u32| {
        // SAFETY: std-lib passes a span, of no more than the 256 bytes that one call fills.
        let status = unsafe { libc::getentropy(bytes.cast(), count as usize) };
        if status == 0 { Ok(()) } else { Err(std::io::Error::last_os_error().into()) }
    }),
];

/// An `Instant` would need an origin, and so state.
fn monotonic_nanoseconds() -> i64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the clock exists, and `time` is writable.
    unsafe { libc::clock_gettime(libc::CLOCK_MONOTONIC, &raw mut time) };
    time.tv_sec * 1_000_000_000 + time.tv_nsec
}
