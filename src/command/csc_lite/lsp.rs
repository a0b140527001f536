//! `csc-lite --lsp`: the language server, given the projects that `clr` would run.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use clr_lite_compiler::{CodePage, Configured, Diagnostic, Options, SourceMap, Style, render};
use clr_lite_lsp::{Ending, Projects, serve};
use parking_lot::Mutex;

use crate::project::{Failure, Project, Workspace, implicit_usings, project_files_in};
use crate::settings::severities;

pub(super) fn main() -> ExitCode {
    match serve(&mut io::stdin().lock(), &mut io::stdout(), &NearestProjects::default()) {
        Ok(Ending::AfterShutdown) => ExitCode::SUCCESS,
        Ok(Ending::Abrupt) => ExitCode::FAILURE,
        Err(error) => crate::command::finish("csc-lite", Err(error.into())),
    }
}

/// Keeps the projects that others refer to, as they have been built.
#[derive(Default)]
struct NearestProjects(Mutex<Workspace>);

impl Projects for NearestProjects {
    fn project_of(&self, file: &Path, text: &str) -> clr_lite_lsp::Project {
        let mut known = clr_lite_lsp::Project {
            sources: Vec::new(),
            code_page: CodePage::default(),
            generated_source: implicit_usings(),
            options: Options { std_lib: Some(clr_lite_std_lib::IMAGE), ..Options::default() },
            problem: None,
        };
        known.problem = self.fill_in(&mut known, file, text).err().map(describe);
        known
    }

    fn severities(&self, sources: &SourceMap) -> Result<Configured, Diagnostic> {
        severities::read_nearby(sources)
    }

    fn forget(&self) {
        *self.0.lock() = Workspace::default();
    }
}

impl NearestProjects {
    /// What has been learnt before a failure stays, so that a missing package does not take completion with it.
    fn fill_in(&self, known: &mut clr_lite_lsp::Project, file: &Path, text: &str) -> Result<(), Failure> {
        let project = owner_of(file, text)?;
        known.sources.clone_from(&project.sources);
        known.generated_source.clone_from(&project.generated_source);
        known.code_page = project.code_page()?;
        known.options = project.options()?;
        known.options = self.0.lock().options(&project)?;
        Ok(())
    }
}

/// A project that compiles a file, from the nearest folder above it that has any; or else the file by itself.
fn owner_of(file: &Path, text: &str) -> Result<Project, Failure> {
    let nearest = file.ancestors().skip(1).map(project_files_in).find(|projects| !projects.is_empty());
    for path in nearest.into_iter().flatten() {
        let project = Project::open(&path)?;
        // No project lists a file until it has been saved.
        if project.sources.iter().any(|source| source == file) || !file.exists() {
            return Ok(project);
        }
    }
    Ok(Project::of_file(file, text)?)
}

fn describe(failure: Failure) -> String {
    match failure {
        Failure::Project(error) => error.to_string(),
        Failure::Compilation { sources, errors } => {
            format!("a project that this one refers to does not compile:\n{}", render(&sources, &errors, Style::Line))
        }
    }
}
