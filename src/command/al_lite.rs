//! `al-lite`: the linker's options, and the files that it reads and writes.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use clr_lite_linker::{Input, LinkError, Options, link};
use clr_lite_metadata::strong_name::Key;
use clr_lite_metadata::{FileKind, Image, Platform, Version};

use super::completions::{self, Shell};
use super::switches::{self, List, Request, toggle};
use super::{Refusal, output, resources};
use crate::input::has_extension;

/// Links modules into an assembly.
#[derive(Parser)]
#[command(name = "al-lite", version)]
struct Arguments {
    #[arg(value_name = "MODULES...")]
    modules: Vec<PathBuf>,
    /// The file that gets the manifest
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// What to make (default: a program if there is a /main or the output ends in .exe)
    #[arg(long, alias = "t", value_name = "exe|winexe|library", ignore_case = true)]
    target: Option<Target>,
    /// The method at which a program starts
    #[arg(long, value_name = "TYPE.METHOD")]
    main: Option<String>,
    /// Rewrite modules and assemblies into one file, in place of listing them
    #[arg(long, value_parser = toggle)]
    merge: Option<bool>,
    /// The assembly's version
    #[arg(long = "version", alias = "v", value_name = "A.B.C.D")]
    assembly_version: Option<Version>,
    /// The assembly's culture, for a satellite
    #[arg(long, alias = "c", value_name = "NAME")]
    culture: Option<String>,
    /// Give the assembly a strong name
    #[arg(long, alias = "keyf", value_name = "FILE")]
    keyfile: Option<PathBuf>,
    /// The processor that it needs (default: what the inputs need)
    #[arg(long, value_name = "NAME")]
    platform: Option<Platform>,
    /// Put a resource in the output
    #[arg(long, alias = "embedresource", value_name = resources::SYNTAX)]
    embed: Vec<List>,
    /// List a resource that stays a file beside the output
    #[arg(long, alias = "linkresource", value_name = resources::SYNTAX)]
    link: Vec<List>,
    /// Print a script that lets a shell complete this command
    #[arg(long, value_name = "bash|fish|zsh", ignore_case = true)]
    completions: Option<Shell>,
    #[arg(long, value_parser = toggle, hide = true)]
    nologo: Option<bool>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Target {
    Exe,
    #[value(alias = "win")]
    Winexe,
    #[value(alias = "lib")]
    Library,
}

pub fn main() -> ExitCode {
    super::finish("al-lite", run())
}

fn run() -> Result<ExitCode, Refusal> {
    match switches::parse(std::env::args_os().skip(1))? {
        Request::Run { arguments: Arguments { completions: Some(shell), .. }, .. } => {
            super::print(&completions::of_switches::<Arguments>(shell))
        }
        Request::Run { arguments, response_files } => write_assembly(arguments, response_files),
        Request::Print(text) => super::print(&text),
    }
}

/// `read` has the files that have been read so far.
fn write_assembly(arguments: Arguments, mut read: Vec<PathBuf>) -> Result<ExitCode, Refusal> {
    let out = arguments.out.ok_or("name the output with /out:FILE; /help lists the options")?;
    let is_program = arguments.main.is_some() || has_extension(&out, "exe");
    let kind = match arguments.target {
        Some(Target::Winexe) => FileKind::Windows,
        Some(Target::Exe) => FileKind::Console,
        None if is_program => FileKind::Console,
        Some(Target::Library) | None => FileKind::Library,
    };
    let open_key = |path: &PathBuf| Key::open(path).map_err(|source| LinkError::Key { path: path.clone(), source });
    let options = Options {
        file_name: super::file_name(&out),
        kind,
        main: arguments.main,
        version: arguments.assembly_version,
        culture: arguments.culture,
        key: arguments.keyfile.as_ref().map(open_key).transpose()?,
        platform: arguments.platform,
        resources: resources::read_all(&arguments.embed, &arguments.link)?,
        merge: arguments.merge == Some(true),
    };
    let mut inputs = Vec::new();
    for path in &arguments.modules {
        inputs.extend(Input::open_with_modules(path)?);
    }
    read.extend(inputs.iter().map(|input| input.path().to_owned()));
    read.extend(resources::paths(&arguments.embed, &arguments.link).chain(arguments.keyfile));

    let assembly = link(inputs, options, &Image::embedded(clr_lite_std_lib::IMAGE)?)?;
    output::write(&[(&out, &assembly)], &read)?;
    Ok(ExitCode::SUCCESS)
}
