//! Open files and pipes, under `System.IO.DescriptorCalls`.

use std::fs::{File, OpenOptions};
use std::io::{Read, Seek, SeekFrom, Write};
use std::mem::ManuallyDrop;
use std::os::fd::FromRawFd;
use std::os::unix::fs::{FileExt, OpenOptionsExt};

use clr_lite_abi::platform;

use super::errno::{checked, done, outcome, uninterrupted};
use super::files::report;
use super::prelude::*;

pub(super) const NATIVES: &[Native] = &[
    Native::managed("System.IO.DescriptorCalls::Open", open),
    Native::managed("System.IO.DescriptorCalls::Close", |thread: &Thread, descriptor| {
        // SAFETY: a `SafeFileHandle` closes its descriptor once.
        unsafe { thread.open_files.close(descriptor) };
        Ok(())
    }),
    Native::managed("System.IO.DescriptorCalls::Read", read),
    Native::managed("System.IO.DescriptorCalls::Write", write),
    Native::managed("System.IO.DescriptorCalls::Position", |_: &Thread, descriptor| {
        outcome(borrow(descriptor).stream_position())
    }),
    Native::managed("System.IO.DescriptorCalls::SetPosition", |_: &Thread, descriptor, position| {
        outcome(borrow(descriptor).seek(SeekFrom::Start(position)))
    }),
    Native::managed("System.IO.DescriptorCalls::SetLength", |_: &Thread, descriptor, length| {
        done(borrow(descriptor).set_len(length))
    }),
    Native::managed("System.IO.DescriptorCalls::Status", |_: &Thread, descriptor, status| {
        // SAFETY: std-lib passes an `out FileStatus`.
        unsafe { report(borrow(descriptor).metadata(), status) }
    }),
    Native::managed("System.IO.DescriptorCalls::Synchronize", |thread: &Thread, descriptor| {
        done(thread.blocking(|| borrow(descriptor).sync_all()))
    }),
    Native::managed("System.IO.DescriptorCalls::Lock", |_: &Thread, descriptor, is_exclusive: bool| {
        let kind = if is_exclusive { libc::LOCK_EX } else { libc::LOCK_SH };
        // SAFETY: the call takes only numbers.
        done(checked(unsafe { libc::flock(descriptor, kind | libc::LOCK_NB) }))
    }),
    Native::managed("System.IO.DescriptorCalls::LockRange", lock_range),
];

/// `access` is a `FileAccess`, and `flags` are those of `open(2)`.
fn open(thread: &Thread, path: ManagedString, access: i32, flags: i32, mode: u32) -> Result<i64> {
    let (path, mut options) = (path.to_string(), OpenOptions::new());
    options.read(access & 1 != 0).write(access & 2 != 0).custom_flags(flags).mode(mode);
    outcome(thread.blocking(|| options.open(path)).map(|file| thread.open_files.add(file) as u64))
}

/// A negative position means the descriptor's own, which is all that a pipe has.
fn read(thread: &Thread, descriptor: i32, buffer: *mut u8, count: u32, position: i64) -> Result<i64> {
    // SAFETY: std-lib passes a span.
    let (mut file, buffer) = (borrow(descriptor), unsafe { span(buffer, count) });
    if position < 0 {
        thread.await_unless_ended(|| platform::is_readable_within(descriptor, Thread::GLANCE))?;
    }
    let attempt = || if position < 0 { file.read(buffer) } else { file.read_at(buffer, position as u64) };
    outcome(thread.blocking(|| uninterrupted(attempt)).map(|count| count as u64))
}

fn write(thread: &Thread, descriptor: i32, buffer: *const u8, count: u32, position: i64) -> Result<i64> {
    // SAFETY: std-lib passes a span.
    let (mut file, buffer) = (borrow(descriptor), unsafe { view(buffer, count) });
    let write = || if position < 0 { file.write_all(buffer) } else { file.write_all_at(buffer, position as u64) };
    done(thread.blocking(write))
}

/// `kind` is `F_RDLCK`, `F_WRLCK` or `F_UNLCK`.
fn lock_range(_: &Thread, descriptor: i32, kind: i16, start: i64, length: i64) -> Result<i64> {
    let range = libc::flock { l_type: kind, l_whence: libc::SEEK_SET as i16, l_start: start, l_len: length, l_pid: 0 };
    // SAFETY: this command reads a `flock`.
    done(checked(unsafe { libc::fcntl(descriptor, libc::F_SETLK, &raw const range) }))
}

fn borrow(descriptor: i32) -> ManuallyDrop<File> {
    // SAFETY: a `SafeFileHandle` passes its descriptor only while it is open.
    ManuallyDrop::new(unsafe { File::from_raw_fd(descriptor) })
}
