//! C# source text to a syntax tree. Parsing cannot fail, and knows nothing of what names mean.

mod errors;
mod generated;
mod lexer;
mod name;
mod parser;
mod print;
mod token;
mod tree;
mod versions;

use clr_lite_diagnostics::{Diagnostic, SourceFile, Span};
pub use errors::prevents_binding;
pub use name::{Interner, Name};
pub use token::is_reserved_word;
pub use tree::*;
pub use versions::{Feature, LanguageVersion};

use self::parser::Attempt;

/// The most nodes on a path from the root of a tree to a leaf. Later stages recurse this deep: `a + b + ...` has a
/// level for each term.
pub const MAX_TREE_HEIGHT: u32 = 16_384;

/// The most brackets that may be open at once.
const MAX_BRACKET_DEPTH: usize = 4096;

/// How deep the lexer and the classifier, which recurse, follow interpolations, conditions and type arguments.
const MAX_LOOKAHEAD_DEPTH: usize = 256;

/// The most parameters of one function. Metadata numbers them in 16 bits, and lowering adds more.
const MAX_PARAMETERS: usize = 16_384;

/// The most type parameters of one declaration. Each use of a member of a generic type takes time for all of them.
const MAX_TYPE_PARAMETERS: usize = 1024;

/// A file in which the lexer, or the parser, finds this many errors is not C#, and the rest of it is not read.
const MAX_ERRORS: usize = 500;

/// The place where the source passes one of the limits on nesting.
struct TooDeep(Span);

#[derive(Clone, Debug, Default)]
pub struct ParseOptions {
    /// The conditional compilation symbols given by `/d:`.
    pub defines: Vec<String>,
}

/// Parses one file. There is always a tree: what could not be read is an `Error` node, or is left out.
pub fn parse(file: &SourceFile, names: &Interner, options: &ParseOptions) -> (SyntaxTree, Vec<Diagnostic>) {
    let attempt = |attempt| parser::parse(file, names, lexer::lex(file, names, options)?, attempt);
    let empty = || SyntaxTree { file: file.id(), ..SyntaxTree::default() };
    match [Attempt::Hopeful, Attempt::Recovering].into_iter().find_map(|it| attempt(it).transpose()) {
        Some(Ok((mut tree, diagnostics))) => {
            tree.directives.is_generated = generated::is_generated(file);
            (tree, diagnostics)
        }
        Some(Err(TooDeep(span))) => (empty(), vec![errors::too_deep(span)]),
        None => unreachable!("a recovering attempt always gives a tree"),
    }
}
