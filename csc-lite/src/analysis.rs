//! A compilation for an editor, which goes on whatever is wrong with the source, and writes no module.

use std::collections::HashSet;

use clr_lite_bind::BindOptions;
use clr_lite_diagnostics::{Diagnostic, FileId, SourceMap};
use clr_lite_flow::FieldUsage;
use clr_lite_symbols::{MethodId, Symbols};
use clr_lite_syntax::Interner;
use rayon::prelude::*;

use crate::Options;
use crate::bodies::Bodies;
use crate::stages::Compilation;

/// Everything that the source declares. Make and use it within a [`thread_pool`](crate::thread_pool).
pub struct Analysis<'a> {
    compilation: Compilation<'a>,
    symbols: Symbols,
    /// What was found wrong while declaring.
    found: Vec<Diagnostic>,
}

impl<'a> Analysis<'a> {
    /// Fails only if a reference cannot be used.
    pub fn new(sources: &'a SourceMap, options: Options) -> Result<Self, Vec<Diagnostic>> {
        let (mut compilation, names) = (Compilation { sources, options, diagnostics: Vec::new() }, Interner::default());
        let (trees, _) = compilation.parse(&names);
        match compilation.declare(names, trees) {
            Some((symbols, found)) => Ok(Analysis { compilation, symbols, found }),
            None => Err(compilation.finish()),
        }
    }

    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    pub fn bind_options(&self) -> BindOptions<'_> {
        self.compilation.bind_options()
    }

    /// All the diagnostics, in the order of their places. A file with syntax errors has only those, since the rest
    /// would mostly follow from them. A body is checked only if `is_wanted` says so of its file, when its turn comes.
    pub fn diagnose(self, is_wanted: &(dyn Fn(FileId) -> bool + Sync)) -> Vec<Diagnostic> {
        let Analysis { mut compilation, symbols, mut found } = self;
        let broken = compilation.diagnostics.iter().filter(|it| clr_lite_syntax::prevents_binding(it));
        let broken: HashSet<_> = broken.filter_map(|diagnostic| Some(diagnostic.span?.file)).collect();
        found.extend(compilation.check_declarations(&symbols));

        let (options, fields) = (compilation.bind_options(), FieldUsage::default());
        let methods = compilation.select_methods(&symbols, &mut found);
        let bodies = Bodies { symbols: &symbols, options, fields: &fields };
        let is_skipped = |method: MethodId| symbols[method].origin.span().is_some_and(|span| !is_wanted(span.file));
        let check = |method| if is_skipped(method) { Vec::new() } else { bodies.diagnose(method) };
        found.par_extend(methods.into_par_iter().flat_map_iter(check));
        if broken.is_empty()
            && symbols.trees().iter().all(|tree| is_wanted(tree.file))
            && !found.iter().any(Diagnostic::is_error)
        {
            found.extend(fields.finish(&symbols));
        }
        found.extend(symbols.reference_errors());
        found.retain(|diagnostic| diagnostic.span.map_or(broken.is_empty(), |span| !broken.contains(&span.file)));
        compilation.report(symbols.trees(), found);
        compilation.finish()
    }
}
