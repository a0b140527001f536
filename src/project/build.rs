//! Compiling a project, and those that it refers to, in memory.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clr_lite_compiler::{Debugging, Diagnostic, Options, Reference, SourceMap, compile};
use clr_lite_metadata::Image;

use super::Project;
use super::error::{Place, ProjectError};
use super::packages::{self, PackageReference};
use crate::command::csc_lite::read_source;

pub enum Failure {
    Project(ProjectError),
    Compilation { sources: SourceMap, errors: Vec<Diagnostic> },
}

impl From<ProjectError> for Failure {
    fn from(error: ProjectError) -> Self {
        Self::Project(error)
    }
}

/// An assembly that a project uses or makes.
#[derive(Clone)]
pub struct Library {
    pub path: PathBuf,
    /// If it was compiled here, and so is not at its path.
    bytes: Option<Arc<[u8]>>,
}

impl Library {
    pub fn open(&self) -> Result<Image, ProjectError> {
        let place = Place::of(&self.path);
        match &self.bytes {
            Some(bytes) => Image::from_bytes(bytes.to_vec()).map_err(|cause| place.error(cause)),
            None => Image::open(&self.path).map_err(|cause| place.error(cause)),
        }
    }
}

pub struct Built {
    pub assembly: Library,
    pub libraries: Vec<Library>,
}

/// What a project passes on to those that refer to it.
#[derive(Clone, Default)]
struct Dependencies {
    libraries: Vec<Library>,
    packages: Vec<PackageReference>,
}

/// Builds each referenced project once.
#[derive(Default)]
pub struct Workspace {
    /// `None` while a project's own references are being built.
    projects: HashMap<PathBuf, Option<Dependencies>>,
}

impl Workspace {
    /// `sources` holds any that the caller has read already. Warnings are left out, unless they count as errors.
    pub fn build(&mut self, project: &Project, mut sources: SourceMap) -> Result<Built, Failure> {
        let code_page = project.code_page()?;
        let mut errors: Vec<_> =
            project.sources.iter().filter_map(|path| read_source(&mut sources, path, code_page).err()).collect();
        sources.add_text("<generated>", project.generated_source.clone());
        let (mut options, libraries) = self.options(project)?;
        if !options.warnings.are_errors && options.warnings.exceptions.is_empty() {
            options.warnings.level = 0;
        }
        if errors.is_empty() {
            let outcome = compile(&sources, options);
            if let Some(module) = outcome.module {
                let path = project.path.with_file_name(Path::new(&module.file_name).file_name().unwrap_or_default());
                return Ok(Built { assembly: Library { path, bytes: Some(module.bytes.into()) }, libraries });
            }
            errors.extend(outcome.diagnostics.into_iter().filter(Diagnostic::is_error));
        }
        Err(Failure::Compilation { sources, errors })
    }

    /// All that the compiler needs besides source, and the libraries that its references are.
    pub fn options(&mut self, project: &Project) -> Result<(Options, Vec<Library>), Failure> {
        let Dependencies { mut libraries, packages } = self.dependencies(project)?;
        if !packages.is_empty() {
            let assemblies = packages::resolve(&project.package_store()?, &packages)?;
            libraries.extend(assemblies.into_iter().map(|path| Library { path, bytes: None }));
        }
        let reference =
            |library: &Library| Ok(Reference { path: library.path.clone(), image: library.open()?, alias: None });
        let references = libraries.iter().map(reference).collect::<Result<_, ProjectError>>()?;
        Ok((Options { references, debugging: Some(Debugging::in_memory()), ..project.options()? }, libraries))
    }

    fn dependencies(&mut self, project: &Project) -> Result<Dependencies, Failure> {
        project.check_copied_files()?;
        let libraries = project.assembly_references()?.into_iter().map(|path| Library { path, bytes: None }).collect();
        let mut all = Dependencies { libraries, packages: project.package_references()? };
        for path in project.project_references()? {
            let Dependencies { libraries, packages } = self.referenced(&path)?;
            all.libraries.extend(libraries);
            all.packages.extend(packages);
        }
        let (mut libraries, mut packages) = (HashSet::new(), HashSet::new());
        all.libraries.retain(|library| libraries.insert(library.path.clone()));
        all.packages.retain(|package| packages.insert((package.name.clone(), package.versions.clone())));
        Ok(all)
    }

    fn referenced(&mut self, path: &Path) -> Result<Dependencies, Failure> {
        if let Some(known) = self.projects.get(path) {
            return Ok(known.clone().ok_or_else(|| Place::of(path).error("its project references lead back to it"))?);
        }
        self.projects.insert(path.to_owned(), None);
        let project = Project::open(path)?;
        let mut dependencies = self.dependencies(&project)?;
        dependencies.libraries.push(self.build(&project, SourceMap::default())?.assembly);
        self.projects.insert(path.to_owned(), Some(dependencies.clone()));
        Ok(dependencies)
    }
}
