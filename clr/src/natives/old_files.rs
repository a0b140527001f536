//! Files and folders, under `System.IO.FileSystem`. A failure is a negative result, which std-lib turns into the right
//! exception since it knows the path.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::mem::ManuallyDrop;
use std::os::fd::{FromRawFd, IntoRawFd};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};

use super::prelude::*;

pub(super) const NATIVES: &[Native] = &[
    Native::managed("System.IO.FileSystem::KindOf", |_: &Thread, path: ManagedString| {
        Ok(fs::metadata(path.to_string()).map_or(0, |entry| 1 + i32::from(entry.is_dir())))
    }),
    Native::managed("System.IO.FileSystem::ModifiedAt", |_: &Thread, path: ManagedString| {
        const TICKS_AT_1601: i64 = -116_444_736_000_000_000;
        Ok(fs::metadata(path.to_string())
            .map_or(TICKS_AT_1601, |entry| entry.mtime() * 10_000_000 + entry.mtime_nsec() / 100))
    }),
    Native::managed("System.IO.FileSystem::Open", |thread: &Thread, path: ManagedString, mode: i32, access: i32| {
        status(thread.blocking(|| open(&path.to_string(), mode, access)))
    }),
    Native::managed("System.IO.FileSystem::Read", |thread: &Thread, descriptor, buffer: *mut u8, count| {
        // SAFETY: std-lib passes a span.
        status(thread.blocking(|| borrow(descriptor).read(unsafe { span(buffer, count) })).map(|count| count as u64))
    }),
    Native::managed("System.IO.FileSystem::Write", |thread: &Thread, descriptor, buffer: *mut u8, count| {
        // SAFETY: std-lib passes a span.
        done(thread.blocking(|| borrow(descriptor).write_all(unsafe { span(buffer, count) })))
    }),
    Native::managed("System.IO.FileSystem::Seek", |_: &Thread, descriptor, offset: i64, origin: i32| {
        status(borrow(descriptor).seek(match origin {
            0 => SeekFrom::Start(offset as u64),
            1 => SeekFrom::Current(offset),
            _ => SeekFrom::End(offset),
        }))
    }),
    Native::managed("System.IO.FileSystem::SetLength", |_: &Thread, descriptor, length: u64| {
        done(borrow(descriptor).set_len(length))
    }),
    Native::managed("System.IO.FileSystem::Close", |_: &Thread, descriptor| {
        drop(ManuallyDrop::into_inner(borrow(descriptor)));
        Ok(())
    }),
    Native::managed("System.IO.FileSystem::DeleteFile", |_: &Thread, path: ManagedString| {
        done(fs::remove_file(path.to_string()))
    }),
    Native::managed("System.IO.FileSystem::ChangeDirectory", |_: &Thread, path: ManagedString| {
        done(std::env::set_current_dir(path.to_string()))
    }),
    Native::managed("System.IO.FileSystem::Rename", |_: &Thread, from: ManagedString, to: ManagedString| {
        done(fs::rename(from.to_string(), to.to_string()))
    }),
    Native::managed("System.IO.FileSystem::CreateDirectory", |_: &Thread, path: ManagedString| {
        done(fs::create_dir_all(path.to_string()))
    }),
    Native::managed("System.IO.FileSystem::DeleteDirectory", |_: &Thread, path: ManagedString, recursive: bool| {
        done(if recursive { fs::remove_dir_all(path.to_string()) } else { fs::remove_dir(path.to_string()) })
    }),
    Native::managed("System.IO.FileSystem::List", |thread: &Thread, path: ManagedString| {
        let names = fs::read_dir(path.to_string())?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
        thread.new_strings(&names.collect::<io::Result<Vec<_>>>()?)
    }),
];

/// The flags of each `FileMode`, from `CreateNew`, which is 1.
const MODES: [i32; 6] =
    [libc::O_CREAT | libc::O_EXCL, libc::O_CREAT | libc::O_TRUNC, 0, libc::O_CREAT, libc::O_TRUNC, libc::O_CREAT];

fn open(path: &str, mode: i32, access: i32) -> io::Result<u64> {
    let mut options = OpenOptions::new();
    let file =
        options.read(access & 1 != 0).write(access & 2 != 0).custom_flags(MODES[mode as usize - 1]).open(path)?;
    if file.metadata()?.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    Ok(file.into_raw_fd() as u64)
}

fn borrow(descriptor: i32) -> ManuallyDrop<File> {
    // SAFETY: a `FileStream` passes only the descriptor that `open` gave it, and forgets it when it closes it.
    ManuallyDrop::new(unsafe { File::from_raw_fd(descriptor) })
}

/// A result, or a value of `FileSystem.Error`.
fn status(result: io::Result<u64>) -> Result<i64> {
    Ok(match result.map_err(|error| error.kind()) {
        Ok(value) => value as i64,
        Err(ErrorKind::NotFound) => -2,
        Err(ErrorKind::PermissionDenied | ErrorKind::IsADirectory) => -3,
        Err(ErrorKind::AlreadyExists) => -4,
        Err(ErrorKind::DirectoryNotEmpty) => -5,
        Err(ErrorKind::NotADirectory) => -6,
        Err(_) => -1,
    })
}

fn done(result: io::Result<()>) -> Result<i64> {
    status(result.map(|()| 0))
}
