//! The process's standard streams, without the buffers that Rust's library puts in front of them.

use std::fs::File;
use std::io::{self, Read, Write};
use std::mem::ManuallyDrop;
use std::os::fd::{FromRawFd, RawFd};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StandardStream {
    Output = 1,
    Error = 2,
}

impl StandardStream {
    pub fn write_all(self, bytes: &[u8]) -> io::Result<()> {
        borrow(self as RawFd).write_all(bytes)
    }
}

pub fn standard_input() -> impl Read {
    struct Input;
    impl Read for Input {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            loop {
                match borrow(libc::STDIN_FILENO).read(buffer) {
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                    result => return result,
                }
            }
        }
    }
    Input
}

fn borrow(descriptor: RawFd) -> ManuallyDrop<File> {
    // SAFETY: the standard descriptors stay open, because the file is never dropped.
    ManuallyDrop::new(unsafe { File::from_raw_fd(descriptor) })
}
