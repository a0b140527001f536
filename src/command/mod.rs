//! The three commands: their options, the files that they read and write, and what they print.

pub mod al_lite;
pub mod clr;
mod completions;
pub mod csc_lite;
mod help;
mod output;
mod resources;
mod switches;
mod words;

use std::error::Error;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use clr_lite_compiler::Style;

/// Why a command refuses. Its text names the file and the cause.
type Refusal = Box<dyn Error>;

/// Ends a command whose refusals are plain messages.
fn finish(command: &str, outcome: Result<ExitCode, Refusal>) -> ExitCode {
    outcome.unwrap_or_else(|refusal| {
        _ = writeln!(io::stderr(), "{command}: error: {refusal}");
        ExitCode::FAILURE
    })
}

/// Prints to standard output. A reader that has seen enough and closed the pipe is no failure.
fn print(text: &str) -> Result<ExitCode, Refusal> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::SUCCESS),
    }
}

/// Diagnostics are drawn for a person, and one to a line for anything else.
fn style_for(stream: &impl IsTerminal) -> Style {
    let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    if stream.is_terminal() { Style::Drawn { colour } } else { Style::Line }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
