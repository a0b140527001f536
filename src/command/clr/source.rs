//! `clr FILE.cs`, `clr FOLDER` and `clr APP.csproj`: compiles in memory, and writes nothing.

use std::io::{self, Write};
use std::path::Path;

use clr_lite_compiler::{CodePage, SourceMap, render};

use crate::command::Refusal;
use crate::command::csc_lite::{read_source, style_for};
use crate::project::{Built, Failure, Project, Workspace, has_directives};

pub(super) fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

pub(super) fn is_source(path: &Path) -> bool {
    has_extension(path, "cs") || has_extension(path, "csproj") || path.is_dir()
}

/// The program, or `None` after its errors have been printed. Warnings are not: the output is the program's own.
pub(super) fn build(path: &Path, is_safe: bool) -> Result<Option<Built>, Refusal> {
    let mut sources = SourceMap::default();
    let is_file = has_extension(path, "cs") && !path.is_dir();
    if is_file && let Err(error) = read_source(&mut sources, path, CodePage::default()) {
        return report(Failure::Compilation { sources, errors: vec![error] });
    }
    let text = sources.files().first().map(|file| file.text());
    if is_safe && text.is_none_or(has_directives) {
        let cause = "--safe builds no project and takes no '#:' lines, since they can read files and the environment";
        return Err(format!("{}: {cause}", path.display()).into());
    }
    let project = text.map_or_else(|| Project::open(path), |text| Project::of_file(path, text))?;
    if !project.is_program()? {
        return Err(format!("{}: it cannot run, since its OutputType is not Exe", project.path.display()).into());
    }
    Workspace::default().build(&project, sources).map(Some).or_else(report)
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
