//! `clr ildasm`: the disassembler's options, and the files that it writes.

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

impl Arguments {
    fn contents(&self) -> Contents<'_> {
        match &self.method {
            Some(name) => Contents::Methods(name),
            None if self.manifest == Some(true) => Contents::Manifest,
            None if self.headers == Some(true) || self.tables == Some(true) => Contents::Nothing,
            None => Contents::Everything,
        }
    }
}

pub(super) fn run(words: Vec<OsString>) -> Result<ExitCode, Refusal> {
    let (arguments, mut inputs): (Arguments, _) = match switches::parse(words)? {
        Request::Run { arguments, response_files } => (arguments, response_files),
        Request::Print(text) => return print(&text),
    };
    let [path] = arguments.files.as_slice() else { return Err("name one file to disassemble".into()) };
    let image = Image::open(path)?;
    let Some(output) = &arguments.output else {
        write_text(&arguments, &image, path, &mut io::stdout().lock())?;
        return Ok(ExitCode::SUCCESS);
    };
    let mut text = Vec::new();
    write_text(&arguments, &image, path, &mut text)?;
    let resources = match arguments.contents() {
        Contents::Everything => resource_files(&image, path, output)?,
        _ => Vec::new(),
    };
    let mut outputs: Vec<_> = resources.iter().map(|(file, contents)| (file.as_path(), *contents)).collect();
    outputs.push((output, &text));
    inputs.push(path.clone());
    output::write(&outputs, &inputs)?;
    Ok(ExitCode::SUCCESS)
}

fn write_text(arguments: &Arguments, image: &Image, path: &Path, text: &mut impl Write) -> Result<(), Refusal> {
    let start = || Runtime::new(clr_lite_std_lib::IMAGE, crate::runtime_options());
    let runtime = (arguments.native == Some(true)).then(start).transpose()?;
    let compile = runtime.as_ref().map(|runtime| |method| machine_code(runtime, path, method));
    let options = Options {
        headers: arguments.headers == Some(true),
        tables: arguments.tables == Some(true),
        contents: arguments.contents(),
        machine_code: compile.as_ref().map(|compile| compile as MachineCode),
    };
    match disassemble(image, options, text) {
        Ok(()) => Ok(()),
        Err(Error::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        Err(Error::Malformed(source)) => Err(OpenError::Malformed { path: path.to_owned(), source }.into()),
        Err(error) => Err(format!("cannot disassemble '{}': {error}", path.display()).into()),
    }
}

fn machine_code(runtime: &Runtime, path: &Path, method: MethodDefId) -> Result<Vec<MachineInstruction>, String> {
    let instructions = runtime.machine_code(path, method).map_err(|refusal| refusal.to_string())?;
    Ok(instructions.into_iter().map(|it| MachineInstruction { il_offset: it.il_offset, text: it.text }).collect())
}

/// An assembler takes each embedded resource from a file of the same name beside the text. These are not there yet.
fn resource_files<'a>(image: &'a Image, path: &Path, text_file: &Path) -> Result<Vec<(PathBuf, &'a [u8])>, Refusal> {
    let mut files = Vec::new();
    for (_, row) in image.rows::<ManifestResourceRow>().filter(|(_, row)| row.implementation.is_nil()) {
        let name = &image[row.name];
        let contents =
            image.resource_at(row.offset).map_err(|source| OpenError::Malformed { path: path.into(), source })?;
        let file = text_file.with_file_name(name);
        if !is_plain_file_name(name) {
            writeln!(io::stderr(), "clr: warning: the resource {name:?} is not written, as its name is no file's")?;
        } else if file.symlink_metadata().is_err() {
            files.push((file, contents));
        } else if fs::read(&file).ok().is_none_or(|existing| existing != contents) {
            return Err(format!("cannot write the resource '{}': another file has its name", file.display()).into());
        }
    }
    Ok(files)
}
