//! Subsumption and exhaustiveness of patterns (ECMA-334 §11.3, §11.4).

mod alternatives;
mod elements;
mod facts;
mod formula;
mod search;
mod values;

use clr_lite_bound::{BinaryOperator, Expr, Pattern, PatternKind, Switch, SwitchArm};
use clr_lite_diagnostics::{Diagnostic, Span};
use clr_lite_symbols::{Constant, Symbols};
use rustc_hash::FxHashMap;

use self::facts::Facts;
use self::formula::{Subject, Test, Translator};
use self::search::{Findings, Gap, Row, search};
use crate::errors;

/// Where control can go, for reachability.
pub struct Outcome {
    /// For each pattern in order, whether it may be the one that is taken.
    pub can_match: Vec<bool>,
    pub can_miss: bool,
}

/// The patterns of one construct, each with its guard.
struct Cases<'a> {
    symbols: &'a Symbols,
    translator: Translator<'a>,
    patterns: Vec<&'a Pattern>,
    rows: Vec<Row>,
}

impl<'a> Cases<'a> {
    fn new(symbols: &'a Symbols, cases: impl Iterator<Item = (&'a Pattern, Option<&'a Expr>)>) -> Cases<'a> {
        let mut translator = Translator::new(symbols);
        let mut row = |pattern, guard: Option<&Expr>| Row {
            formula: translator.translate(pattern, Subject::INPUT),
            is_guarded: guard.is_some_and(|guard| guard.constant() != Some(&Constant::Bool(true))),
        };
        let (patterns, rows) = cases.map(|(pattern, guard)| (pattern, row(pattern, guard))).unzip();
        Cases { symbols, translator, patterns, rows }
    }

    fn check_alternatives(&self, diagnostics: &mut Vec<Diagnostic>) {
        self.patterns.iter().for_each(|pattern| alternatives::check(self.symbols, pattern, diagnostics));
    }

    fn has_errors(&self) -> bool {
        self.patterns.iter().any(|pattern| has_errors(pattern))
    }

    /// Searches over every input, or over the one that `operand` is if it is a constant.
    fn search(&mut self, operand: Option<&Expr>) -> Findings {
        let known = operand.and_then(|operand| Some((operand.ty, operand.constant()?)));
        let interval = known.map(|(_, constant)| self.translator.line.interval(BinaryOperator::Equal, constant));
        let mut facts = Facts::new(self.symbols, &self.translator.lengths);
        if let Some(((ty, constant), interval)) = known.zip(interval) {
            facts.learn(&Test::Null(Subject::INPUT), *constant == Constant::Null);
            facts.learn(&Test::Within(Subject::INPUT, ty, interval), true);
        }
        search(self.symbols, &self.rows, facts)
    }

    fn unmatchable(&self, findings: &Findings) -> Vec<usize> {
        let is_sound = !self.has_errors();
        (0..self.rows.len()).filter(|&index| is_sound && !findings.can_match[index]).collect()
    }

    fn outcome(&self, findings: Findings) -> Outcome {
        let takes_all = |index: usize| !self.rows[index].is_guarded && is_irrefutable(self.patterns[index]);
        let can_miss = if findings.is_complete { findings.gap.is_some() } else { !(0..self.rows.len()).any(takes_all) };
        match self.has_errors() {
            true => Outcome { can_match: vec![true; self.rows.len()], can_miss: true },
            false => Outcome { can_match: findings.can_match, can_miss },
        }
    }
}

pub fn switch_statement(symbols: &Symbols, switch: &Switch, diagnostics: &mut Vec<Diagnostic>) -> Outcome {
    let labels = switch.sections.iter().flat_map(|section| &section.cases);
    let mut cases = Cases::new(symbols, labels.filter_map(|case| Some((case.pattern.as_ref()?, case.guard.as_ref()))));
    cases.check_alternatives(diagnostics);
    let mut findings = cases.search(None);
    let unmatchable = cases.unmatchable(&findings);
    if switch.operand.constant().is_some() {
        findings = cases.search(Some(&switch.operand));
    }
    let mut first_with = FxHashMap::default();
    if !unmatchable.is_empty() {
        first_with.extend(cases.rows.iter().enumerate().rev().map(|(index, row)| (&row.formula, index)));
    }
    for index in unmatchable {
        let (pattern, row) = (cases.patterns[index], &cases.rows[index]);
        // The binder reports a constant that is repeated.
        let is_repeat = is_constant(pattern) && !row.is_guarded && first_with[&row.formula] < index;
        diagnostics.extend((!is_repeat).then(|| errors::unreachable_case(pattern.span)));
        findings.can_match[index] = true;
    }
    cases.outcome(findings)
}

pub fn switch_expression(
    symbols: &Symbols,
    span: Span,
    operand: &Expr,
    arms: &[SwitchArm],
    diagnostics: &mut Vec<Diagnostic>,
) {
    let mut cases = Cases::new(symbols, arms.iter().map(|arm| (&arm.pattern, arm.guard.as_ref())));
    cases.check_alternatives(diagnostics);
    let findings = cases.search(None);
    diagnostics.extend(
        cases.unmatchable(&findings).into_iter().map(|index| errors::unreachable_arm(arms[index].pattern.span)),
    );
    let Some((gap, example)) = findings.gap.filter(|_| !cases.has_errors() && !operand.ty.is_error()) else { return };
    let example = example.map_or(String::new(), |example| format!(", such as '{example}'"));
    // Between the operand and the first arm is the `switch` keyword.
    let at = Span { start: operand.span.end.clamp(span.start, span.end), ..span };
    diagnostics.extend(match gap {
        Gap::Null => None,
        Gap::UnnamedEnumValue => Some(errors::unnamed_enum_values(at, example)),
        Gap::Guarded => Some(errors::exhaustive_only_with_guards(at, example)),
        Gap::Plain => Some(errors::not_exhaustive(at, example)),
    });
}

/// Whether the only inputs that no arm takes involve null, which matters only if the operand may be null.
pub fn misses_only_null(symbols: &Symbols, arms: &[SwitchArm]) -> bool {
    let mut cases = Cases::new(symbols, arms.iter().map(|arm| (&arm.pattern, arm.guard.as_ref())));
    matches!(cases.search(None).gap, Some((Gap::Null, _)))
}

pub fn is_pattern(
    symbols: &Symbols,
    span: Span,
    operand: &Expr,
    pattern: &Pattern,
    diagnostics: &mut Vec<Diagnostic>,
) -> Outcome {
    let mut cases = Cases::new(symbols, std::iter::once((pattern, None)));
    let findings = cases.search(None);
    let outcome = cases.outcome(findings);
    if outcome.can_match == [false] {
        diagnostics.push(errors::impossible_pattern(span, symbols.display(pattern.input)));
    } else if !outcome.can_miss
        && matches!(pattern.kind, PatternKind::Or(_) | PatternKind::Not(_) | PatternKind::Compare(..))
    {
        diagnostics.push(errors::certain_pattern(span, symbols.display(pattern.input)));
    } else if operand.constant().is_some() && is_constant(pattern) && !cases.has_errors() {
        let matches = cases.search(Some(operand)).gap.is_none();
        diagnostics.push(if matches {
            errors::constant_always_matches(span)
        } else {
            errors::constant_never_matches(span)
        });
    } else {
        cases.check_alternatives(diagnostics);
    }
    outcome
}

fn is_irrefutable(pattern: &Pattern) -> bool {
    matches!(pattern.kind, PatternKind::Discard | PatternKind::Capture(_))
}

fn is_constant(pattern: &Pattern) -> bool {
    match &pattern.kind {
        PatternKind::Narrow { then, .. } => is_constant(then),
        kind => matches!(kind, PatternKind::Null | PatternKind::Compare(BinaryOperator::Equal, _)),
    }
}

fn has_errors(pattern: &Pattern) -> bool {
    pattern.input.is_error()
        || match &pattern.kind {
            PatternKind::Narrow { then, .. } | PatternKind::Project { then, .. } | PatternKind::Not(then) => {
                has_errors(then)
            }
            PatternKind::And(parts) | PatternKind::Or(parts) => parts.iter().any(has_errors),
            _ => false,
        }
}
