//! Tries a list of patterns on every input that they can tell apart, by splitting on one test at a time.

use std::ops::ControlFlow;

use clr_lite_symbols::{Member, Symbols, TypeId};

use super::facts::Facts;
use super::formula::{Formula, Subject};
use super::values::Values;

/// The problem is NP-hard. After looking at this many tests and facts, the search stops, and claims nothing that
/// it has not shown.
const BUDGET: usize = 2_000_000;

pub struct Row {
    pub formula: Formula,
    /// Whether a `when` clause may refuse an input that the pattern matches.
    pub is_guarded: bool,
}

/// What kind of input no row takes. A switch expression is warned about for the gravest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Null,
    UnnamedEnumValue,
    Guarded,
    Plain,
}

pub struct Findings {
    /// For each row, whether any input gets as far as matching it.
    pub can_match: Vec<bool>,
    /// The gravest gap, with an example of it if a simple one exists.
    pub gap: Option<(Gap, Option<String>)>,
    pub is_complete: bool,
}

pub fn search(symbols: &Symbols, rows: &[Row], facts: Facts) -> Findings {
    let findings = Findings { can_match: vec![false; rows.len()], gap: None, is_complete: true };
    let mut search = Search { symbols, rows, findings, budget: BUDGET };
    search.explore(0, facts, false);
    if !search.findings.is_complete {
        search.findings.can_match.fill(true);
    }
    search.findings
}

struct Search<'a> {
    symbols: &'a Symbols,
    rows: &'a [Row],
    findings: Findings,
    budget: usize,
}

impl Search<'_> {
    fn explore(&mut self, mut index: usize, mut facts: Facts, mut met_guard: bool) {
        while let Some(row) = self.rows.get(index) {
            let Some(budget) = self.budget.checked_sub(row.formula.size() + facts.count()) else {
                self.findings.is_complete = false;
                return;
            };
            self.budget = budget;
            match facts.evaluate(&row.formula) {
                ControlFlow::Break(test) => {
                    let mut when_true = facts.clone();
                    when_true.learn(test, true);
                    self.explore(index, when_true, met_guard);
                    facts.learn(test, false);
                }
                ControlFlow::Continue(matches) => {
                    self.findings.can_match[index] |= matches;
                    if matches && !row.is_guarded {
                        return;
                    }
                    met_guard |= matches;
                    index += 1;
                }
            }
        }
        self.note_gap(&facts, met_guard);
    }

    fn note_gap(&mut self, facts: &Facts, met_guard: bool) {
        let is_unnamed = |(_, ty, values): &(_, TypeId, std::rc::Rc<Values>)| {
            self.symbols.is_enum(*ty) && self.enum_member(*ty, values).is_none()
        };
        let gap = if facts.nulls.iter().any(|&(_, is_null)| is_null) {
            Gap::Null
        } else if facts.values.iter().any(is_unnamed) {
            Gap::UnnamedEnumValue
        } else if met_guard {
            Gap::Guarded
        } else {
            Gap::Plain
        };
        if self.findings.gap.as_ref().is_none_or(|earlier| earlier.0 < gap) {
            self.findings.gap = Some((gap, self.example(facts)));
        }
    }

    fn example(&self, facts: &Facts) -> Option<String> {
        let [(Subject::INPUT, ty, values)] = &facts.values[..] else { return None };
        let integer = values.simplest_integer()?;
        match ty.special() {
            _ if *ty == TypeId::BOOL => Some((integer != 0).to_string()),
            Some(special) if special.is_integral() && *ty != TypeId::CHAR => Some(integer.to_string()),
            _ if self.symbols.is_enum(*ty) || *ty == TypeId::CHAR => Some(match self.enum_member(*ty, values) {
                Some(member) => self.symbols.display(member),
                None => format!("({}){integer}", self.symbols.display(*ty)),
            }),
            _ => None,
        }
    }

    fn enum_member(&self, ty: TypeId, values: &Values) -> Option<Member> {
        let definition = self.symbols.definition(ty).filter(|_| self.symbols.is_enum(ty))?;
        self.symbols.members(definition).iter().copied().find(|&member| {
            let Member::Field(field) = member else { return false };
            self.symbols
                .constant(field)
                .and_then(|constant| constant.to_integer())
                .is_some_and(|it| values.has_integer(it))
        })
    }
}
