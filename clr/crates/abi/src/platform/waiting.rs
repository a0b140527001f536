//! Waits in the system that give up after a time. A failure counts as readiness, so the call that follows reports it.

use std::io;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd, RawFd};
use std::time::Duration;

pub fn is_readable_within(descriptor: RawFd, time: Duration) -> bool {
    let mut watched = libc::pollfd { fd: descriptor, events: libc::POLLIN, revents: 0 };
    // SAFETY: the call is given one `pollfd`.
    match unsafe { libc::poll(&raw mut watched, 1, time.as_millis() as i32) } {
        -1 => io::Error::last_os_error().kind() != io::ErrorKind::Interrupted,
        ready => ready > 0,
    }
}

pub fn ends_within(process: u32, time: Duration) -> bool {
    // SAFETY: the call takes only numbers, and what it returns is a new descriptor unless it is negative.
    let watched = unsafe {
        let descriptor = libc::syscall(libc::SYS_pidfd_open, process, 0) as RawFd;
        (descriptor >= 0).then(|| OwnedFd::from_raw_fd(descriptor))
    };
    watched.is_none_or(|watched| is_readable_within(watched.as_raw_fd(), time))
}
