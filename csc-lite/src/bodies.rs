//! Takes methods from syntax to IL, a batch at a time.
//!
//! The stages' code is several times larger than a processor's caches, and most methods are a few lines long. So each
//! stage works through a whole batch before the next begins. A batch's trees are freed before the next one's are made.

use clr_lite_bind::BindOptions;
use clr_lite_bound::Body;
use clr_lite_diagnostics::Diagnostic;
use clr_lite_emit::CompiledMethod;
use clr_lite_flow::FieldUsage;
use clr_lite_symbols::{MethodId, Symbols};
use rayon::prelude::*;

const LARGEST_BATCH: usize = 64;
/// Batches are made small enough that each thread has this many, and so all finish together.
const BATCHES_FOR_A_THREAD: usize = 16;

pub(crate) struct Bodies<'a> {
    pub symbols: &'a Symbols,
    pub options: BindOptions<'a>,
    pub fields: &'a FieldUsage,
}

impl Bodies<'_> {
    /// The code of each method that has a body and no errors. Both lists are in the order of `methods`.
    pub fn compile(&self, methods: &[MethodId], has_pdb: bool) -> (Vec<CompiledMethod>, Vec<Diagnostic>) {
        let size = match rayon::current_num_threads() {
            1 => LARGEST_BATCH,
            threads => (methods.len() / (threads * BATCHES_FOR_A_THREAD)).clamp(1, LARGEST_BATCH),
        };
        let batches = methods.par_chunks(size).map(|batch| self.compile_batch(batch, has_pdb));
        let (compiled, found): (Vec<_>, Vec<_>) = batches.unzip();
        (compiled.into_iter().flatten().collect(), found.into_iter().flatten().collect())
    }

    /// What is wrong with one method.
    pub fn diagnose(&self, method: MethodId) -> Vec<Diagnostic> {
        self.check(&[method]).into_iter().flat_map(|(_, found)| found).collect()
    }

    fn compile_batch(&self, methods: &[MethodId], has_pdb: bool) -> (Vec<CompiledMethod>, Vec<Diagnostic>) {
        let (mut compiled, mut all_found) = (Vec::with_capacity(methods.len()), Vec::new());
        for (body, mut found) in self.check(methods) {
            if let Some(body) = body.filter(|_| !found.iter().any(Diagnostic::is_error)) {
                match clr_lite_emit::compile(self.symbols, &body, has_pdb) {
                    Ok(method) => compiled.push(method),
                    Err(error) => found.push(*error),
                }
            }
            all_found.append(&mut found);
        }
        (compiled, all_found)
    }

    /// Binds each method, and runs the analyses of its body.
    fn check(&self, methods: &[MethodId]) -> Vec<(Option<Body>, Vec<Diagnostic>)> {
        let Self { symbols, options, fields } = self;
        let mut bound: Vec<_> =
            methods.iter().map(|&method| clr_lite_bind::bind_body(symbols, options, method)).collect();
        for (body, found) in &mut bound {
            found.extend(body.iter().flat_map(|body| clr_lite_flow::analyze(symbols, body, fields)));
        }
        for (body, found) in &mut bound {
            found.extend(body.iter().flat_map(|body| clr_lite_nullable::analyze(symbols, body)));
        }
        bound
    }
}
