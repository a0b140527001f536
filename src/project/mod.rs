//! Projects: what an SDK-style `.csproj`, or the `#:` lines of a single file, ask of the compiler.
//!
//! `msbuild` evaluates a project file to properties and items. `settings`, `references`, `files` and `generated` then do
//! what the .NET SDK's targets would do with those, `packages` stands in for a restore, and `build` compiles
//! everything in memory.

mod build;
mod directives;
mod error;
mod files;
mod frameworks;
mod generated;
mod msbuild;
mod packages;
mod references;
mod settings;
mod versions;

pub use build::{Built, Failure, Workspace};
pub use directives::has_directives;
pub use settings::{IMPLICIT_USINGS, Project};
