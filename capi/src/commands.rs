//! The way in for `launcher.c`, by which the release archive's `clr` shares this library instead of repeating it. It is
//! no part of the API, and is not in `clr.h`.

use std::io::{self, Write};
use std::process::ExitCode;

/// Runs the `clr` command on the arguments of the process, and gives its exit code.
#[unsafe(no_mangle)]
extern "C" fn clr_lite_command() -> i32 {
    let exit_code = clr_lite::command::clr::main();
    _ = io::stdout().flush();
    (0..=u8::MAX).find(|&code| ExitCode::from(code) == exit_code).map_or(1, i32::from)
}
