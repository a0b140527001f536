//! Projects: what a `.csproj`, or the `#:` lines of a single file, ask of the compiler.
//!
//! `msbuild` evaluates a project file to properties and items, among the defaults that `sdk` supplies. `options`,
//! `references`, `files` and `generated` then do what the .NET SDK's targets would do with those, `packages` stands in
//! for a restore, and `build` compiles everything in memory.

mod build;
mod directives;
mod error;
mod files;
mod frameworks;
mod generated;
mod msbuild;
mod options;
mod packages;
mod references;
mod sdk;
mod versions;

use std::path::{Path, PathBuf};

pub use build::{Built, Failure, Workspace};
pub use directives::directive_lines;
pub use generated::implicit_usings;
pub use references::project_files_in;

use self::frameworks::Framework;
use self::msbuild::{Items, Properties};

/// A project, or a single file that stands for one.
pub struct Project {
    pub sources: Vec<PathBuf>,
    pub generated_source: String,
    properties: Properties,
    items: Items,
    /// `None` without the SDK, when the only `#if` symbols are those that are asked for.
    framework: Option<Framework>,
}

impl Project {
    pub fn path(&self) -> &Path {
        &self.properties.project.file
    }

    fn folder(&self) -> &Path {
        self.properties.project.folder()
    }
}
