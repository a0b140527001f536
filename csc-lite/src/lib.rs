//! The C# compiler. [`compile`] takes source through the stages, each of which is a crate under `crates/`:
//! syntax, symbols, bind, flow, lower and emit. It reads no source and writes no file itself.

mod analysis;
mod bodies;
mod errors;
mod generators;
mod options;
mod outputs;
mod references;
mod signing;
mod stages;
mod warnings;

pub use analysis::Analysis;
pub use clr_lite_diagnostics::{
    Code, CodePage, Diagnostic, FileId, SourceFile, SourceMap, Span, Style, diagnostics, render,
};
pub use clr_lite_syntax::{LanguageVersion, NullableContext};
pub use errors::{unusable_key, unusable_reference};
pub use generators::knows_generator;
pub use options::{Debugging, Options, Reference, ReferenceAssembly, Target};
pub use warnings::{Configured, Treatment, Treatments, Warnings};

pub struct Outcome {
    /// In the order of their places in the source.
    pub diagnostics: Vec<Diagnostic>,
    /// Absent if there are errors.
    pub module: Option<Module>,
}

pub struct Module {
    pub file_name: String,
    pub bytes: Vec<u8>,
    /// Present if the PDB is a file of its own.
    pub pdb: Option<Vec<u8>>,
    pub reference_assembly: Option<Vec<u8>>,
    pub documentation: Option<String>,
}

/// Below this much source, a second thread costs more than it saves.
const SOURCE_FOR_THREADS: usize = 3 << 10;
/// Every stage recurses over trees. The parser limits their depth, and a small source cannot be deep.
const STACK_FOR_EACH_BYTE: usize = 8 << 10;
const LEAST_STACK: usize = 16 << 20;
const MOST_STACK: usize = 256 << 20;

/// Threads that are fit to compile this many bytes of source.
pub fn thread_pool(source_size: usize) -> Result<rayon::ThreadPool, rayon::ThreadPoolBuildError> {
    let all_cores = 0;
    rayon::ThreadPoolBuilder::new()
        .num_threads(if source_size < SOURCE_FOR_THREADS { 1 } else { all_cores })
        .stack_size(source_size.saturating_mul(STACK_FOR_EACH_BYTE).clamp(LEAST_STACK, MOST_STACK))
        .build()
}

pub fn compile(sources: &SourceMap, options: Options) -> Outcome {
    match thread_pool(sources.files().iter().map(|file| file.text().len()).sum()) {
        Ok(pool) => pool.install(|| stages::run(sources, options)),
        Err(error) => Outcome { diagnostics: vec![errors::no_threads(None, error)], module: None },
    }
}
