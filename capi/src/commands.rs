//! The ways in for `launcher.c`, by which commands of the release archive share this library instead of repeating it.
//! They are no part of the API, and are not in `clr.h`. Each takes the arguments of the process, and gives its exit code.

use std::io::{self, Write};
use std::process::ExitCode;

use clr_lite::command;

#[unsafe(no_mangle)]
extern "C" fn clr_main() -> i32 {
    finish(command::clr::main())
}

#[unsafe(no_mangle)]
extern "C" fn al_lite_main() -> i32 {
    finish(command::al_lite::main())
}

fn finish(exit_code: ExitCode) -> i32 {
    _ = io::stdout().flush();
    // An `ExitCode` can be compared, but does not give up its number.
    (0..=u8::MAX).find(|&code| ExitCode::from(code) == exit_code).map_or(1, i32::from)
}
