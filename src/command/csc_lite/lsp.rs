//! `csc-lite --lsp`: the language server, given the projects that `clr` would run.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::{Mutex, MutexGuard, PoisonError};

use clr_lite_compiler::{Style, render};
use clr_lite_lsp::{Ending, Projects, serve};

use crate::project::{Failure, Project, Workspace};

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
    fn project_of(&self, file: &Path, text: &str) -> Result<clr_lite_lsp::Project, String> {
        self.load(file, text).map_err(|failure| {
            // A build that has failed leaves its project marked as under way.
            self.forget();
            match failure {
                Failure::Project(error) => error.to_string(),
                Failure::Compilation { sources, errors } => {
                    format!(
                        "a project that this one refers to does not compile:\n{}",
                        render(&sources, &errors, Style::Line)
                    )
                }
            }
        })
    }

    fn forget(&self) {
        *self.workspace() = Workspace::default();
    }
}

impl NearestProjects {
    fn workspace(&self) -> MutexGuard<'_, Workspace> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn load(&self, file: &Path, text: &str) -> Result<clr_lite_lsp::Project, Failure> {
        let nearest =
            nearest_project_files(file).iter().map(|path| Project::open(path)).collect::<Result<Vec<_>, _>>()?;
        // No project lists a file until it has been saved.
        let owner =
            nearest.into_iter().find(|project| project.sources.iter().any(|source| source == file) || !file.exists());
        let project = owner.map_or_else(|| Project::of_file(file, text), Ok)?;
        let (options, code_page) = (self.workspace().options(&project)?.0, project.code_page()?);
        Ok(clr_lite_lsp::Project {
            sources: project.sources,
            code_page,
            generated_source: project.generated_source,
            options,
        })
    }
}

/// Those of the nearest folder above a file that has any.
fn nearest_project_files(file: &Path) -> Vec<PathBuf> {
    let in_folder = |folder: &Path| {
        let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let mut projects: Vec<_> = paths.filter(|path| path.extension().is_some_and(|it| it == "csproj")).collect();
        projects.sort();
        projects
    };
    file.ancestors().skip(1).map(in_folder).find(|projects| !projects.is_empty()).unwrap_or_default()
}
