//! C# source text to a syntax tree. Parsing cannot fail, and knows nothing of what names mean.

mod name;
mod tree;

use clr_lite_diagnostics::{Diagnostic, SourceFile};
pub use name::{Interner, Name};
pub use tree::*;

#[derive(Clone, Debug, Default)]
pub struct ParseOptions {
    /// The conditional compilation symbols given by `/d:`.
    pub defines: Vec<String>,
}

/// Parses one file. There is always a tree: what could not be read is an `Error` node, or is left out.
pub fn parse(file: &SourceFile, _names: &Interner, _options: &ParseOptions) -> (SyntaxTree, Vec<Diagnostic>) {
    (SyntaxTree { file: file.id(), ..SyntaxTree::default() }, Vec::new())
}
