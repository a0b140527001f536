//! `not`, `and` and `or`.

use syntax::PatternId;

use crate::prelude::*;

impl Binder<'_> {
    pub(super) fn bind_negation(&mut self, inner: PatternId, input: TypeId) -> PatternKind {
        let inner = self.bind_pattern(inner, input);
        PatternKind::Not(Box::new(self.refuse_variables(inner)))
    }

    pub(super) fn bind_conjunction(&mut self, left: PatternId, right: PatternId, input: TypeId) -> PatternKind {
        let left = self.bind_pattern(left, input);
        let right = self.bind_pattern(right, narrowed_type(self.symbols, &left));
        PatternKind::And(vec![left, if right.input == input { right } else { self.narrow(input, right) }])
    }

    fn refuse_variables(&mut self, pattern: Pattern) -> Pattern {
        if captures(&pattern) {
            self.report(errors::variable_in_alternative(pattern.span));
        }
        pattern
    }

    pub(super) fn bind_alternatives(&mut self, left: PatternId, right: PatternId, input: TypeId) -> PatternKind {
        let mut alternatives = Vec::new();
        for side in [left, right] {
            match self.bind_pattern(side, input) {
                Pattern { kind: PatternKind::Or(inner), .. } if alternatives.is_empty() => alternatives = inner,
                pattern => alternatives.push(self.refuse_variables(pattern)),
            }
        }
        PatternKind::Or(alternatives)
    }
}

/// The type that a value is known to have once it has matched a pattern.
fn narrowed_type(symbols: &Symbols, pattern: &Pattern) -> TypeId {
    match &pattern.kind {
        PatternKind::Narrow { then, .. } => narrowed_type(symbols, then),
        PatternKind::And(parts) => parts.last().map_or(pattern.input, |last| narrowed_type(symbols, last)),
        PatternKind::Or(parts) => {
            let types: Types = parts.iter().map(|part| narrowed_type(symbols, part)).collect();
            least_specific(symbols, &types).unwrap_or(pattern.input)
        }
        _ => pattern.input,
    }
}

/// The one among some types that all the others are.
fn least_specific(symbols: &Symbols, types: &[TypeId]) -> Option<TypeId> {
    let includes = |outer, inner| symbols.implicit_type_conversion(inner, outer).is_some();
    let widest = types.iter().copied().reduce(|widest, ty| if includes(ty, widest) { ty } else { widest })?;
    types.iter().all(|&ty| includes(widest, ty)).then_some(widest)
}

fn captures(pattern: &Pattern) -> bool {
    match &pattern.kind {
        PatternKind::Capture(_) => true,
        PatternKind::Narrow { then, .. } | PatternKind::Project { then, .. } => captures(then),
        PatternKind::And(parts) => parts.iter().any(captures),
        _ => false,
    }
}
