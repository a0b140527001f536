//! Compiling a project, and those that it refers to, in memory.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clr_lite_compiler::{Debugging, Diagnostic, Options, Reference, SourceMap, compile};
use clr_lite_metadata::Image;

use super::Project;
use super::error::{ProjectError, Result};
use super::packages::{self, PackageReference};
use crate::input::Place;
use crate::input::source::read_source;
use crate::settings::severities;

/// The longest chain of projects, each of which refers to the next.
const MAX_CHAIN: usize = 100;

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
    fn on_disk(path: PathBuf) -> Self {
        Self { path, bytes: None }
    }

    pub fn open(&self) -> Result<Image> {
        match &self.bytes {
            Some(bytes) => Image::from_bytes(bytes.to_vec()).map_err(|cause| Place::of(&self.path).error(cause)),
            None => Image::open(&self.path).map_err(|cause| Place::of(&self.path).error(cause)),
        }
    }

    fn as_reference(&self) -> Result<Reference> {
        Ok(Reference { path: self.path.clone(), image: self.open()?, alias: None })
    }
}

pub struct Built {
    pub assembly: Library,
    pub libraries: Vec<Library>,
}

/// What a project uses, directly or through other projects.
#[derive(Clone)]
struct Dependencies {
    libraries: Vec<Library>,
    /// Their versions are chosen anew for each project, from all that it and those below it ask for.
    packages: Vec<PackageReference>,
}

impl Dependencies {
    fn add(&mut self, other: &Self) {
        let known: HashSet<_> = self.libraries.iter().map(|library| library.path.as_os_str()).collect();
        let libraries: Vec<_> = other.libraries.iter().filter(|it| !known.contains(it.path.as_os_str())).collect();
        self.libraries.extend(libraries.into_iter().cloned());
        let known: HashSet<_> = self.packages.iter().map(|package| (&package.name, &package.versions)).collect();
        let packages: Vec<_> = other.packages.iter().filter(|it| !known.contains(&(&it.name, &it.versions))).collect();
        self.packages.extend(packages.into_iter().cloned());
    }

    /// The libraries, and the assemblies of the packages.
    fn resolve(&self, project: &Project) -> Result<Vec<Library>> {
        let mut libraries = self.libraries.clone();
        if !self.packages.is_empty() {
            let assemblies = packages::resolve(&project.package_store()?, &self.packages)?;
            libraries.extend(assemblies.into_iter().map(Library::on_disk));
        }
        Ok(libraries)
    }
}

/// Builds each referenced project once.
#[derive(Default)]
pub struct Workspace {
    /// What each project passes on to those that refer to it: its dependencies and its own assembly.
    built: HashMap<PathBuf, Dependencies>,
}

impl Workspace {
    /// `sources` holds any that the caller has read already. Warnings are left out, unless they count as errors.
    pub fn build(&mut self, project: &Project, sources: SourceMap) -> Result<Built, Failure> {
        let libraries = self.dependencies(project, &[])?.resolve(project)?;
        Ok(Built { assembly: compile_project(project, &libraries, sources)?, libraries })
    }

    /// All that the compiler needs to check a project's source.
    pub fn options(&mut self, project: &Project) -> Result<Options, Failure> {
        Ok(options_with(project, &self.dependencies(project, &[])?.resolve(project)?)?)
    }

    /// `waiting` has the projects whose references have led to this one.
    fn dependencies(&mut self, project: &Project, waiting: &[&Path]) -> Result<Dependencies, Failure> {
        let libraries = project.assembly_references()?.into_iter().map(Library::on_disk).collect();
        let mut all = Dependencies { libraries, packages: project.package_references()? };
        let waiting = [waiting, &[project.path()]].concat();
        for path in project.project_references()? {
            if !self.built.contains_key(&path) {
                let passed_on = self.build_referenced(&path, &waiting)?;
                self.built.insert(path.clone(), passed_on);
            }
            all.add(&self.built[&path]);
        }
        Ok(all)
    }

    fn build_referenced(&mut self, path: &Path, waiting: &[&Path]) -> Result<Dependencies, Failure> {
        if waiting.contains(&path) {
            return Err(Place::of(path).error("its project references lead back to it").into());
        }
        if waiting.len() == MAX_CHAIN {
            return Err(Place::of(path).error(format!("project references nest more than {MAX_CHAIN} deep")).into());
        }
        let project = Project::open(path)?;
        let mut dependencies = self.dependencies(&project, waiting)?;
        let assembly = compile_project(&project, &dependencies.resolve(&project)?, SourceMap::default())?;
        dependencies.libraries.push(assembly);
        Ok(dependencies)
    }
}

fn options_with(project: &Project, libraries: &[Library]) -> Result<Options> {
    let references = libraries.iter().map(Library::as_reference).collect::<Result<_>>()?;
    Ok(Options { references, ..project.options()? })
}

fn compile_project(project: &Project, libraries: &[Library], mut sources: SourceMap) -> Result<Library, Failure> {
    project.check_copied_files()?;
    let mut options = Options {
        resources: project.resources()?,
        key: project.key()?,
        debugging: Some(Debugging::in_memory()),
        ..options_with(project, libraries)?
    };
    let code_page = project.code_page()?;
    let mut errors: Vec<_> =
        project.sources.iter().filter_map(|path| read_source(&mut sources, path, code_page).err()).collect();
    sources.add_text("<generated>", project.generated_source.clone());

    let (warnings, is_single_file) = (&mut options.warnings, project.sources.is_empty());
    if !warnings.are_errors && warnings.exceptions.is_empty() {
        warnings.level = 0;
    } else if !is_single_file {
        match severities::read_nearby(&sources) {
            Ok(configured) => warnings.configured = configured,
            Err(error) => errors.push(error),
        }
    }
    if errors.is_empty() {
        let outcome = compile(&sources, options);
        if let Some(module) = outcome.module {
            let path = project.folder().join(Path::new(&module.file_name).file_name().unwrap_or_default());
            return Ok(Library { path, bytes: Some(module.bytes.into()) });
        }
        errors.extend(outcome.diagnostics.into_iter().filter(Diagnostic::is_error));
    }
    Err(Failure::Compilation { sources, errors })
}
