//! What the fuzz targets share. `tools/fuzz` runs them, and `docs/internals/fuzzing.md` says what each one checks.

pub mod mutate;
mod program;

pub use program::{Program, compiler_options, std_lib};
