//! `clr`: runs a program, unless its first word names one of the tools that come with the runtime.

mod gac;
mod ildasm;
mod ngen;
mod run;
mod source;
mod verify;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clr_lite_verifier::Standard;

use self::run::RunOptions;
use super::completions::{self, Shell};

const EXAMPLES: &str = "Examples:
  clr hello.cs one two    Compile a file in memory, and run it with two arguments
  clr MyApp               Build and run the project in a folder
  clr --safe app.exe      Run only what verifies, with no files or native code";

/// Runs a managed program, a C# source file or a project.
#[derive(Parser)]
#[command(name = "clr", version, disable_help_subcommand = true, after_help = EXAMPLES)]
#[command(
    override_usage = "clr [OPTIONS] <APP.exe|APP.dll|FILE.cs|FOLDER|APP.csproj> [ARGUMENTS]...\n       clr <COMMAND> ..."
)]
struct Arguments {
    #[command(flatten)]
    options: RunOptions,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Check assemblies for type safety
    Verify {
        /// Also report each use of what safe mode denies
        #[arg(long)]
        safe: bool,
        /// The files that have the manifests
        #[arg(required = true)]
        assemblies: Vec<PathBuf>,
    },
    /// Print a module as ILAsm
    #[command(disable_help_flag = true)]
    Ildasm {
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        words: Vec<OsString>,
    },
    /// Manage the shared assembly cache
    #[command(subcommand, disable_help_subcommand = true)]
    Gac(gac::Action),
    /// Compile programs ahead of time
    #[command(subcommand, disable_help_subcommand = true)]
    Ngen(ngen::Action),
    /// Print a script that lets a shell complete this command
    Completions { shell: Shell },
    /// The program, and then its arguments.
    #[command(external_subcommand)]
    Run(Vec<OsString>),
}

impl Arguments {
    /// Most command lines are just a file and its arguments, which is not worth setting clap up for.
    fn of_plain_run() -> Option<Self> {
        let words: Vec<_> = std::env::args_os().skip(1).collect();
        let first = words.first()?.as_encoded_bytes();
        let is_file = first.contains(&b'.') && !first.starts_with(b"-");
        is_file.then(|| Self { options: RunOptions::default(), command: Command::Run(words) })
    }
}

pub fn main() -> ExitCode {
    let Arguments { options, command } = Arguments::of_plain_run().unwrap_or_else(Arguments::parse);
    let outcome = match command {
        Command::Verify { safe, assemblies } => {
            verify::run(&assemblies, if safe || options.safe { Standard::Safe } else { Standard::TypeSafe })
        }
        Command::Ildasm { words } => ildasm::run(words),
        Command::Gac(action) => gac::run(&action),
        Command::Ngen(action) => ngen::run(&action),
        Command::Completions { shell } => super::print(&completions::of_command(shell, Arguments::command())),
        Command::Run(words) => run::run(&options, &words),
    };
    super::finish("clr", outcome)
}
