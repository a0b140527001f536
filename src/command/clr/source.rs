//! `clr FILE.cs`, `clr FOLDER` and `clr APP.csproj`: compiles in memory, and writes nothing.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use clr_lite_compiler::{CodePage, SourceMap, render};

use crate::command::{Refusal, style_for};
use crate::input::has_extension;
use crate::input::source::read_source;
use crate::project::{Built, Failure, Project, Workspace, directive_lines};

/// A program that has to be compiled before it runs.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    File,
    Project,
}

impl Source {
    /// `None` for what should be an assembly.
    pub fn at(path: &Path) -> Option<Self> {
        let kind = path.metadata().map(|metadata| metadata.file_type());
        if has_extension(path, "csproj") || kind.as_ref().is_ok_and(|kind| kind.is_dir()) {
            return Some(Self::Project);
        }
        // An assembly is mapped into memory, so what comes from a pipe can only be source.
        let is_pipe = kind.is_ok_and(|kind| !kind.is_file());
        (has_extension(path, "cs") || is_pipe || is_script(path)).then_some(Self::File)
    }

    /// The program, or `None` after its errors have been printed. Warnings are not: the output is the program's own.
    pub fn build(self, path: &Path, is_safe: bool) -> Result<Option<Built>, Refusal> {
        let mut sources = SourceMap::default();
        if self == Self::File
            && let Err(error) = read_source(&mut sources, path, CodePage::default())
        {
            return report(Failure::Compilation { sources, errors: vec![error] });
        }
        let text = sources.files().first().map(|file| file.text());
        if is_safe && text.is_none_or(|text| directive_lines(text).next().is_some()) {
            let cause =
                "--safe builds no project and takes no '#:' lines, since they can read files and the environment";
            return Err(format!("{}: {cause}", path.display()).into());
        }
        let project = match text {
            Some(text) => Project::of_file(path, text)?,
            None => Project::open(path)?,
        };
        if !project.is_program()? {
            return Err(format!("{}: it cannot run, since its OutputType is not Exe", project.path().display()).into());
        }
        Workspace::default().build(&project, sources).map(Some).or_else(report)
    }
}

/// Whether a file starts with `#!`, and so is source whatever its name.
fn is_script(path: &Path) -> bool {
    let is_assembly = has_extension(path, "exe") || has_extension(path, "dll");
    let mut start = [0; 2];
    !is_assembly && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == *b"#!"
}

fn report(failure: Failure) -> Result<Option<Built>, Refusal> {
    match failure {
        Failure::Project(error) => Err(error.into()),
        Failure::Compilation { sources, errors } => {
            _ = io::stderr().write_all(render(&sources, &errors, style_for(&io::stderr())).as_bytes());
            Ok(None)
        }
    }
}
