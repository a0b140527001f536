//! Files and folders by their paths, under `System.IO.FileCalls`.

use std::ffi::CString;
use std::fs::{self, DirBuilder, Metadata, Permissions};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt, symlink};

use super::errno::{checked, describe, done};
use super::prelude::*;

pub(super) const NATIVES: &[Native] = &[
    Native::managed("System.IO.FileCalls::Status", |_: &Thread, path: ManagedString, follows_links: bool, status| {
        let path = path.to_string();
        // SAFETY: std-lib passes an `out FileStatus`.
        unsafe { report(if follows_links { fs::metadata(path) } else { fs::symlink_metadata(path) }, status) }
    }),
    Native::managed("System.IO.FileCalls::SetTimes", |_: &Thread, path: ManagedString, accessed, modified| {
        done(set_times(path.to_string(), [accessed, modified]))
    }),
    Native::managed("System.IO.FileCalls::SetMode", |_: &Thread, path: ManagedString, mode| {
        done(fs::set_permissions(path.to_string(), Permissions::from_mode(mode)))
    }),
    Native::managed("System.IO.FileCalls::Delete", |_: &Thread, path: ManagedString| {
        done(fs::remove_file(path.to_string()))
    }),
    Native::managed("System.IO.FileCalls::Rename", |_: &Thread, from: ManagedString, to: ManagedString| {
        done(fs::rename(from.to_string(), to.to_string()))
    }),
    Native::managed("System.IO.FileCalls::CreateLink", |_: &Thread, path: ManagedString, target: ManagedString| {
        done(symlink(target.to_string(), path.to_string()))
    }),
    Native::managed("System.IO.FileCalls::ReadLink", read_link),
    Native::managed("System.IO.FileCalls::ChangeDirectory", |_: &Thread, path: ManagedString| {
        done(std::env::set_current_dir(path.to_string()))
    }),
    Native::managed("System.IO.FileCalls::CreateDirectory", |_: &Thread, path: ManagedString, mode| {
        done(DirBuilder::new().mode(mode).create(path.to_string()))
    }),
    Native::managed("System.IO.FileCalls::DeleteDirectory", |thread: &Thread, path: ManagedString, recursive: bool| {
        let path = path.to_string();
        done(thread.blocking(|| if recursive { fs::remove_dir_all(path) } else { fs::remove_dir(path) }))
    }),
    Native::managed("System.IO.FileCalls::List", |thread: &Thread, path: ManagedString, result: *mut i64| {
        let mut entries = Vec::new();
        let outcome = done(thread.blocking(|| list(&path.to_string(), &mut entries)))?;
        // SAFETY: std-lib passes an `out long`.
        unsafe { result.write(outcome) };
        thread.new_strings(&entries)
    }),
    Native::managed("System.IO.FileCalls::Describe", describe),
];

pub(super) fn read_link(thread: &Thread, path: ManagedString) -> Result<Option<ManagedString>> {
    fs::read_link(path.to_string()).ok().map(|target| thread.new_string(&target.to_string_lossy())).transpose()
}

const TICKS_PER_SECOND: i64 = 10_000_000;
const NANOSECONDS_PER_TICK: i64 = 100;
/// `FileCalls.Unchanged`
const UNCHANGED: i64 = i64::MIN;

/// `System.IO.FileStatus`, whose times are ticks since 1970.
#[repr(C)]
pub(super) struct FileStatus {
    length: u64,
    accessed: i64,
    modified: i64,
    changed: i64,
    device: u64,
    inode: u64,
    mode: u32,
    owner: u32,
}

/// # Safety
/// `status` is writable.
pub(super) unsafe fn report(entry: io::Result<Metadata>, status: *mut FileStatus) -> Result<i64> {
    let ticks = |seconds: i64, nanoseconds| {
        seconds.saturating_mul(TICKS_PER_SECOND).saturating_add(nanoseconds / NANOSECONDS_PER_TICK)
    };
    done(entry.map(|entry| {
        let found = FileStatus {
            length: entry.len(),
            accessed: ticks(entry.atime(), entry.atime_nsec()),
            modified: ticks(entry.mtime(), entry.mtime_nsec()),
            changed: ticks(entry.ctime(), entry.ctime_nsec()),
            device: entry.dev(),
            inode: entry.ino(),
            mode: entry.mode(),
            owner: entry.uid(),
        };
        // SAFETY: by the contract.
        unsafe { status.write(found) };
    }))
}

fn set_times(path: String, ticks: [i64; 2]) -> io::Result<()> {
    let times = ticks.map(|ticks| libc::timespec {
        tv_sec: ticks.div_euclid(TICKS_PER_SECOND),
        tv_nsec: if ticks == UNCHANGED {
            libc::UTIME_OMIT
        } else {
            ticks.rem_euclid(TICKS_PER_SECOND) * NANOSECONDS_PER_TICK
        },
    });
    let path = CString::new(path)?;
    // SAFETY: the call reads a C string and two times.
    checked(unsafe { libc::utimensat(libc::AT_FDCWD, path.as_ptr(), times.as_ptr(), 0) })
}

/// Adds each name after a letter for its kind: `d`irectory, `l`ink or `f`ile.
fn list(path: &str, entries: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(path)? {
        let entry = entry?;
        let kind = match entry.file_type()? {
            kind if kind.is_dir() => 'd',
            kind if kind.is_symlink() => 'l',
            _ => 'f',
        };
        entries.push(format!("{kind}{}", entry.file_name().to_string_lossy()));
    }
    Ok(())
}
