//! The terminal behind the standard streams: its size, and keys as they are pressed.

use std::io;
use std::mem::zeroed;
use std::sync::OnceLock;

use super::errno::checked;
use super::prelude::*;
use super::signals;

pub(super) const NATIVES: &[Native] = &[
    Native::managed("System.IO.Terminal::IsTerminal", |thread: &Thread, descriptor: i32| {
        // SAFETY: `isatty` accepts any number. A host's terminal is not the program's to take.
        Ok(thread.host.is_none() && unsafe { libc::isatty(descriptor) == 1 })
    }),
    Native::leaf("System.IO.Terminal::Size", size),
    Native::managed("System.IO.Terminal::TakeKeys", |_: &Thread, takes_control_c| Ok(take_keys(takes_control_c)?)),
    Native::leaf("System.IO.Terminal::Restore", || restore()),
    Native::managed("System.IO.Terminal::HasInput", |thread: &Thread, timeout: i32| {
        let mut input = libc::pollfd { fd: libc::STDIN_FILENO, events: libc::POLLIN, revents: 0 };
        // SAFETY: the call is given one `pollfd`.
        Ok(thread.blocking(|| unsafe { libc::poll(&raw mut input, 1, timeout) > 0 }))
    }),
];

/// The settings that the terminal had. It belongs to the process, which must give them back however it ends.
static ORIGINAL: OnceLock<libc::termios> = OnceLock::new();

/// Until [`restore`], the terminal neither echoes nor waits for whole lines.
fn take_keys(takes_control_c: bool) -> io::Result<()> {
    // SAFETY: zeros are a valid `termios`.
    let mut current = unsafe { zeroed() };
    // SAFETY: the call writes a `termios`.
    checked(unsafe { libc::tcgetattr(libc::STDIN_FILENO, &raw mut current) })?;
    let mut raw = *ORIGINAL.get_or_init(|| {
        for signal in [libc::SIGHUP, libc::SIGINT, libc::SIGQUIT, libc::SIGTERM] {
            signals::intercept(signal);
        }
        // SAFETY: `restore` can run at any time.
        unsafe { libc::atexit(restore) };
        current
    });
    raw.c_lflag &= !(libc::ICANON | libc::ECHO | libc::IEXTEN | if takes_control_c { libc::ISIG } else { 0 });
    raw.c_iflag &= !(libc::IXON | libc::IXOFF);
    (raw.c_cc[libc::VMIN], raw.c_cc[libc::VTIME]) = (1, 0);
    // SAFETY: the call reads a `termios`.
    checked(unsafe { libc::tcsetattr(libc::STDIN_FILENO, libc::TCSANOW, &raw const raw) })
}

/// This is async-signal-safe.
pub(super) extern "C" fn restore() {
    if let Some(original) = ORIGINAL.get() {
        // SAFETY: the call reads a `termios`.
        unsafe { libc::tcsetattr(libc::STDIN_FILENO, libc::TCSANOW, original) };
    }
}

fn size() -> u32 {
    let mut size = libc::winsize { ws_row: 0, ws_col: 0, ws_xpixel: 0, ws_ypixel: 0 };
    // SAFETY: this request writes a `winsize`, or nothing.
    unsafe { libc::ioctl(libc::STDOUT_FILENO, libc::TIOCGWINSZ, &raw mut size) };
    u32::from(size.ws_row) << 16 | u32::from(size.ws_col)
}
