//! `clr ildasm`

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use clr_lite_ildasm::{Contents, Error, MachineCode, MachineInstruction, Options, disassemble};
use clr_lite_metadata::{Image, ManifestResourceRow, MethodDefId, OpenError, is_plain_file_name};
use clr_lite_runtime::Runtime;

use crate::command::switches::{self, Request, toggle};
use crate::command::{Refusal, output, print};

/// Prints a managed module as ILAsm.
#[derive(Parser)]
#[command(name = "clr ildasm", version)]
struct Arguments {
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write to a file, with the embedded resources beside it
    #[arg(long, alias = "out", value_name = "FILE")]
    output: Option<PathBuf>,
    /// Show the PE and CLI headers
    #[arg(long, value_parser = toggle)]
    headers: Option<bool>,
    /// Show every row of the metadata tables
    #[arg(long, value_parser = toggle)]
    tables: Option<bool>,
    /// Show the manifest
    #[arg(long, value_parser = toggle)]
    manifest: Option<bool>,
    /// Show the methods of this name
    #[arg(long, value_name = "[TYPE::]NAME")]
    method: Option<String>,
    /// Show each instruction's optimised machine code
    #[arg(long, value_parser = toggle)]
    native: Option<bool>,
}

pub(super) fn run(words: Vec<OsString>) -> Result<ExitCode, Refusal> {
    let arguments: Arguments = match switches::parse(words)? {
        Request::Run(arguments) => arguments,
        Request::Print(text) => return print(&text),
    };
    let [path] = arguments.files.as_slice() else { return Err("name one file to disassemble".into()) };
    let image = Image::open(path)?;
    let (headers, tables) = (arguments.headers == Some(true), arguments.tables == Some(true));
    let contents = match &arguments.method {
        Some(name) => Contents::Methods(name),
        None if arguments.manifest == Some(true) => Contents::Manifest,
        None if headers || tables => Contents::Nothing,
        None => Contents::Everything,
    };
    let start = || Runtime::new(clr_lite_std_lib::IMAGE, super::default_options());
    let runtime = (arguments.native == Some(true)).then(start).transpose()?;
    let compile = runtime.as_ref().map(|runtime| |method| machine_code(runtime, path, method));
    let options = Options { headers, tables, contents, machine_code: compile.as_ref().map(|it| it as MachineCode) };

    let mut text = Vec::new();
    let outcome = match &arguments.output {
        Some(_) => disassemble(&image, options, &mut text),
        None => disassemble(&image, options, &mut io::stdout().lock()),
    };
    match outcome {
        Ok(()) => {
            if let Some(file) = &arguments.output {
                if matches!(contents, Contents::Everything) {
                    write_resources(&image, path, file)?;
                }
                output::write(file, [path], &text)?;
            }
        }
        Err(Error::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {}
        Err(Error::Malformed(source)) => return Err(OpenError::Malformed { path: path.clone(), source }.into()),
        Err(error) => return Err(format!("cannot disassemble '{}': {error}", path.display()).into()),
    }
    Ok(ExitCode::SUCCESS)
}

fn machine_code(runtime: &Runtime, path: &Path, method: MethodDefId) -> Result<Vec<MachineInstruction>, String> {
    let instructions = runtime.machine_code(path, method).map_err(|refusal| refusal.to_string())?;
    Ok(instructions.into_iter().map(|it| MachineInstruction { il_offset: it.il_offset, text: it.text }).collect())
}

/// An assembler takes each embedded resource from a file of the same name beside the text.
fn write_resources(image: &Image, path: &Path, text_file: &Path) -> Result<(), Refusal> {
    for (_, row) in image.rows::<ManifestResourceRow>().filter(|(_, row)| row.implementation.is_nil()) {
        let name = &image[row.name];
        let contents =
            image.resource_at(row.offset).map_err(|source| OpenError::Malformed { path: path.into(), source })?;
        let file = text_file.with_file_name(name);
        if !is_plain_file_name(name) {
            writeln!(io::stderr(), "clr: warning: the resource {name:?} is not written, as its name is no file's")?;
        } else if file.symlink_metadata().is_err() {
            output::write(&file, [path], contents)?;
        } else if fs::read(&file).ok().is_none_or(|existing| existing != contents) {
            return Err(format!("cannot write the resource '{}': another file has its name", file.display()).into());
        }
    }
    Ok(())
}
