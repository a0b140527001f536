//! `clr`

mod gac;
mod ildasm;
mod ngen;
mod source;
mod verify;

use std::ffi::OsString;
use std::mem::ManuallyDrop;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand, ValueEnum};
use clr_lite_runtime::{Options, Runtime, Tier, Traces};

use super::Refusal;
use super::completions::{self, Shell};
use crate::project::Built;

const EXAMPLES: &str = "Examples:
  clr hello.cs one two    Compile a file in memory, and run it with two arguments
  clr MyApp               Build and run the project in a folder
  clr --safe app.exe      Run only what verifies, with no files or native code";

/// Runs a managed program, a C# source file or a project.
#[derive(Default, Parser)]
#[command(name = "clr", version, disable_help_subcommand = true, after_help = EXAMPLES)]
#[command(
    override_usage = "clr [OPTIONS] <APP.exe|APP.dll|FILE.cs|FOLDER|APP.csproj> [ARGUMENTS]...\n       clr <COMMAND> ..."
)]
struct Arguments {
    /// Print these events on standard error
    #[arg(long, value_name = "EVENTS", value_delimiter = ',')]
    trace: Vec<Event>,
    /// Run only code that verifies, and deny it native code, files, processes and the environment
    #[arg(long, global = true)]
    safe: bool,
    /// Limit the managed heap, as in 64M or 2G
    #[arg(long, value_name = "SIZE", value_parser = size)]
    max_heap: Option<usize>,
    /// The size of the program's stack [default: 256M]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    stack: Option<usize>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Event {
    /// Each method as it is compiled
    Jit,
    /// Each assembly and module as it is loaded
    Load,
    /// Each collection
    Gc,
}

#[derive(Subcommand)]
enum Command {
    /// Check assemblies for type safety; with --safe, also for uses of what that denies
    Verify {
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
        is_file.then(|| Self { command: Command::Run(words), ..Self::default() })
    }
}

impl Default for Command {
    fn default() -> Self {
        Self::Run(Vec::new())
    }
}

pub fn main() -> ExitCode {
    let arguments = Arguments::of_plain_run().unwrap_or_else(Arguments::parse);
    let outcome = match &arguments.command {
        Command::Ildasm { words } => ildasm::run(words.clone()),
        Command::Verify { assemblies } => verify::run(assemblies, arguments.safe),
        Command::Gac(action) => gac::run(action),
        Command::Ngen(action) => ngen::run(action),
        Command::Completions { shell } => super::print(&completions::of_command(*shell, Arguments::command())),
        Command::Run(words) => run(&arguments, words[0].as_ref(), &words[1..]),
    };
    super::finish("clr", outcome)
}

fn run(arguments: &Arguments, program: &Path, words: &[OsString]) -> Result<ExitCode, Refusal> {
    let is_traced = |event| arguments.trace.contains(&event);
    let options = Options {
        traces: Traces { jit: is_traced(Event::Jit), load: is_traced(Event::Load), gc: is_traced(Event::Gc) },
        safe: arguments.safe,
        tier: tier()?,
        listing: setting("CLR_LITE_LISTING"),
        gc_stress: gc_stress()?,
        stack_size: arguments.stack,
        max_heap: arguments.max_heap,
        ..default_options()
    };
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy().into_owned()).collect();
    // The process is about to end, which frees the runtime faster than dropping it.
    let start = || Runtime::new(clr_lite_std_lib::IMAGE, options).map(ManuallyDrop::new);
    let code = if source::is_source(program) {
        let Some(Built { assembly, libraries }) = source::build(program, arguments.safe)? else {
            return Ok(ExitCode::FAILURE);
        };
        let libraries =
            libraries.into_iter().map(|library| Ok((library.open()?, library.path))).collect::<Result<_, Refusal>>()?;
        let path = if source::has_extension(program, "cs") { program } else { &assembly.path };
        start()?.run_images(assembly.open()?, path, libraries, &words)?
    } else {
        start()?.run_file(program, &words)?
    };
    Ok(ExitCode::from(code as u8))
}

pub(crate) fn default_options() -> Options {
    Options {
        std_lib_image: clr_lite_std_lib::NATIVE_IMAGE,
        home: clr_lite_runtime::default_home(),
        ..Options::default()
    }
}

fn setting(variable: &str) -> Option<String> {
    std::env::var(variable).ok().filter(|text| !text.is_empty())
}

fn tier() -> Result<Tier, Refusal> {
    match setting("CLR_LITE_TIER").as_deref() {
        None => Ok(Tier::default()),
        Some("quick") => Ok(Tier::Quick),
        Some("optimised" | "optimized") => Ok(Tier::Optimized),
        Some(_) => Err("CLR_LITE_TIER must be 'quick' or 'optimised'".into()),
    }
}

fn gc_stress() -> Result<Option<NonZeroU32>, Refusal> {
    let interval = setting("CLR_LITE_GC_STRESS").map_or(Ok(0), |text| text.parse());
    Ok(NonZeroU32::new(interval.map_err(|_| "CLR_LITE_GC_STRESS must be a number of allocations")?))
}

fn size(text: &str) -> Result<usize, &'static str> {
    let (digits, unit) = text.split_at(text.trim_end_matches(char::is_alphabetic).len());
    let unit = unit.to_ascii_uppercase();
    let power = ["", "K", "M", "G"].iter().position(|&known| known == unit.strip_suffix('B').unwrap_or(&unit));
    let bytes = digits.parse::<usize>().ok().zip(power).and_then(|(count, power)| count.checked_mul(1 << (10 * power)));
    bytes.filter(|&bytes| bytes != 0).ok_or("give a number of bytes, with K, M or G after it if you like")
}
