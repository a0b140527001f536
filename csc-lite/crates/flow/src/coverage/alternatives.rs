//! `not A or B` is often written for `not (A or B)`, which shows in that `B` then adds nothing.

use clr_lite_bound::{Pattern, PatternKind, Visitor};
use clr_lite_diagnostics::Diagnostic;
use clr_lite_symbols::Symbols;

use super::Cases;
use crate::errors;

pub fn check(symbols: &Symbols, pattern: &Pattern, diagnostics: &mut Vec<Diagnostic>) {
    Alternatives { symbols, diagnostics }.visit_pattern(pattern);
}

struct Alternatives<'a> {
    symbols: &'a Symbols,
    diagnostics: &'a mut Vec<Diagnostic>,
}

impl Visitor for Alternatives<'_> {
    fn visit_pattern(&mut self, pattern: &Pattern) {
        if let PatternKind::Or(parts) = &pattern.kind
            && let Some(negated) = parts.iter().position(|part| matches!(part.kind, PatternKind::Not(_)))
        {
            let parts = &parts[negated..];
            let mut cases = Cases::new(self.symbols, parts.iter().map(|part| (part, None)));
            let findings = cases.search(None);
            let redundant = cases.unmatchable(&findings).into_iter().filter(|&position| position > 0);
            self.diagnostics.extend(redundant.map(|position| errors::redundant_alternative(parts[position].span)));
        }
        self.walk_pattern(pattern);
    }
}
