//! The terminal behind the standard streams: its size, and keys as they are pressed.

use std::io::{self, Write};
use std::mem::zeroed;

use super::prelude::*;

pub(super) const NATIVES: &[Native] = &[
    // SAFETY: `isatty` accepts any number.
    Native::leaf("System.IO.Terminal::IsTerminal", |descriptor: i32| unsafe { libc::isatty(descriptor) == 1 }),
    Native::leaf("System.IO.Terminal::Size", size),
    Native::managed("System.IO.Terminal::ReadRaw", |thread: &Thread, query: ManagedString, timeout: i32| {
        thread.console.flush()?;
        thread.new_string(&thread.blocking(|| read_raw(&query.to_string(), timeout))?)
    }),
];

fn size() -> u32 {
    let mut size = libc::winsize { ws_row: 0, ws_col: 0, ws_xpixel: 0, ws_ypixel: 0 };
    // SAFETY: this request writes a `winsize`, or nothing.
    unsafe { libc::ioctl(libc::STDOUT_FILENO, libc::TIOCGWINSZ, &raw mut size) };
    u32::from(size.ws_row) << 16 | u32::from(size.ws_col)
}

/// While this lives, the terminal neither echoes nor waits for whole lines.
struct RawMode(libc::termios);

impl RawMode {
    fn enter() -> io::Result<Self> {
        // SAFETY: zeros are a valid `termios`, and both calls are given one.
        unsafe {
            let mut original = zeroed();
            if libc::tcgetattr(libc::STDIN_FILENO, &raw mut original) != 0 {
                return Err(io::Error::last_os_error());
            }
            let raw = libc::termios { c_lflag: original.c_lflag & !(libc::ICANON | libc::ECHO), ..original };
            libc::tcsetattr(libc::STDIN_FILENO, libc::TCSANOW, &raw const raw);
            Ok(Self(original))
        }
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        // SAFETY: these are the settings that the terminal had.
        unsafe { libc::tcsetattr(libc::STDIN_FILENO, libc::TCSANOW, &raw const self.0) };
    }
}

/// The query is written after echo is off, so that its answer does not show.
fn read_raw(query: &str, timeout: i32) -> io::Result<String> {
    let _raw = RawMode::enter()?;
    io::stdout().write_all(query.as_bytes())?;
    io::stdout().flush()?;
    let mut input = libc::pollfd { fd: libc::STDIN_FILENO, events: libc::POLLIN, revents: 0 };
    let mut typed = [0; 256];
    // SAFETY: each call is given memory of the size that it is told.
    let length = unsafe {
        if libc::poll(&raw mut input, 1, timeout) > 0 {
            libc::read(input.fd, typed.as_mut_ptr().cast(), typed.len())
        } else {
            0
        }
    };
    Ok(String::from_utf8_lossy(&typed[..length.max(0) as usize]).into_owned())
}
