//! What can be learned about a body by following its paths: which code is reachable, which variables are assigned,
//! which patterns can match, whether a reference outlives its referent, and what is never used.
//! It only reports; it changes nothing.

mod assignment;
mod branches;
mod coverage;
mod errors;
mod escape;
mod usage;

pub use branches::Branches;
use clr_lite_bound::Body;
use clr_lite_diagnostics::Diagnostic;
use clr_lite_symbols::Symbols;
pub use coverage::misses_only_null;
pub use usage::FieldUsage;

/// Checks one body, and notes in `fields` what it reads and writes.
pub fn analyze(symbols: &Symbols, body: &Body, fields: &FieldUsage) -> Vec<Diagnostic> {
    let mut diagnostics = assignment::check(symbols, body);
    escape::check(symbols, body, &mut diagnostics);
    usage::check(symbols, body, fields, &mut diagnostics);
    diagnostics
}
