//! The language server behind `csc-lite --lsp`.
//!
//! It keeps only the text of the open documents. Each request declares the whole project afresh and binds the one body
//! that it is about, which is quick enough that nothing can be stale.

mod bodies;
mod completion;
mod description;
mod documents;
mod entity;
mod framing;
mod hover;
mod initializers;
mod keywords;
mod lines;
mod live_diagnostics;
mod meaning;
mod outline;
mod server;
mod signature_help;
mod site;
mod typing;
mod workspace;

use std::path::{Path, PathBuf};

use clr_lite_compiler::{CodePage, Configured, Diagnostic, Options, SourceMap};
pub use server::{Ending, serve};

/// What is compiled together.
pub struct Project {
    pub sources: Vec<PathBuf>,
    pub code_page: CodePage,
    /// Source that is in no file, such as the implicit `using` directives.
    pub generated_source: String,
    pub options: Options,
    /// Why the rest is incomplete. It is shown in place of diagnostics, most of which would follow from it.
    pub problem: Option<String>,
}

/// Says which project a file belongs to. It is asked again for every request.
pub trait Projects: Sync {
    /// `text` is the file as the editor has it.
    fn project_of(&self, file: &Path, text: &str) -> Project;

    /// What the configuration files around some sources make of warnings.
    fn severities(&self, sources: &SourceMap) -> Result<Configured, Diagnostic>;

    /// Drops whatever has been kept from files on disk, since one of them has been saved.
    fn forget(&self);
}
