//! `clr PROGRAM ARGUMENTS`, and the options and environment variables that set up its runtime.

use std::ffi::OsString;
use std::mem::ManuallyDrop;
use std::num::NonZeroU32;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use clap::{Args, ValueEnum};
use clr_lite_runtime::{Options, Runtime, Tier, Traces};

use super::source::Source;
use crate::command::Refusal;
use crate::project::Built;

#[derive(Args, Default)]
pub(super) struct RunOptions {
    /// Print these events on standard error
    #[arg(long, value_name = "EVENTS", value_delimiter = ',')]
    trace: Vec<Event>,
    /// Run only code that verifies, and deny it native code, files, processes and the environment
    #[arg(long)]
    pub safe: bool,
    /// Limit the managed heap, as in 64M or 2G
    #[arg(long, value_name = "SIZE", value_parser = size)]
    max_heap: Option<usize>,
    /// The size of the program's stack [default: 256M]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    stack: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Event {
    /// Each method as it is compiled
    Jit,
    /// Each assembly, module and type as it is loaded
    Load,
    /// Each collection
    Gc,
}

/// `words` has the program, and then its arguments.
pub(super) fn run(options: &RunOptions, words: &[OsString]) -> Result<ExitCode, Refusal> {
    let (program, arguments) = words.split_first().ok_or("name a program")?;
    let program = Path::new(program);
    let arguments: Vec<_> = arguments.iter().map(|word| word.to_string_lossy().into_owned()).collect();
    let code = match Source::at(program) {
        Some(source) => {
            let Some(Built { assembly, libraries }) = source.build(program, options.safe)? else {
                return Ok(ExitCode::FAILURE);
            };
            let libraries = libraries.into_iter().map(|library| Ok((library.open()?, library.path)));
            let libraries = libraries.collect::<Result<_, Refusal>>()?;
            let path = if source == Source::File { program } else { &assembly.path };
            start(options)?.run_images(assembly.open()?, path, libraries, &arguments)?
        }
        None if is_mistaken_command(program) => {
            let name = program.display();
            return Err(format!("there is no file, folder or command '{name}'; 'clr --help' shows how to run").into());
        }
        None => start(options)?.run_file(program, &arguments)?,
    };
    Ok(ExitCode::from(code as u8))
}

/// As in `clr run app.cs` or `clr help`.
fn is_mistaken_command(program: &Path) -> bool {
    program.as_os_str().as_encoded_bytes().iter().all(u8::is_ascii_alphabetic) && !program.exists()
}

/// The process ends when the program does, which frees the runtime faster than dropping it.
fn start(options: &RunOptions) -> Result<ManuallyDrop<Arc<Runtime>>, Refusal> {
    let is_traced = |event| options.trace.contains(&event);
    let options = Options {
        traces: Traces { jit: is_traced(Event::Jit), load: is_traced(Event::Load), gc: is_traced(Event::Gc) },
        safe: options.safe,
        tier: tier()?,
        listing: setting("CLR_LITE_LISTING"),
        gc_stress: gc_stress()?,
        stack_size: options.stack,
        max_heap: options.max_heap,
        ..crate::runtime_options()
    };
    Ok(ManuallyDrop::new(Runtime::new(clr_lite_std_lib::IMAGE, options)?))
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
    const ADVICE: &str = "give a number of bytes, with K, M or G after it if you like";
    let (digits, unit) = text.split_at(text.trim_end_matches(char::is_alphabetic).len());
    let unit: usize = match unit.to_ascii_uppercase().as_str() {
        "" | "B" => 1,
        "K" | "KB" => 1 << 10,
        "M" | "MB" => 1 << 20,
        "G" | "GB" => 1 << 30,
        _ => return Err(ADVICE),
    };
    let count = digits.parse().ok().filter(|&count| count != 0).ok_or(ADVICE)?;
    unit.checked_mul(count).ok_or(ADVICE)
}
