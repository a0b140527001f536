//! States each case as a formula, and the variables that it assigns once that holds.

use clr_lite_bound::{self as bound, ExprKind as Bound, LabelId, LocalId, Pattern, PatternKind, TypeTest};
use clr_lite_symbols::{Constant, Symbols, TypeId};

use super::formula::Formula;
use super::questions::{self, Ask, Question, QuestionId};
use super::values::{ValueId, Values};

/// A case as it is written.
#[derive(Clone, Copy)]
pub(super) struct Choice<'p> {
    pub pattern: &'p Pattern,
    pub guard: Option<&'p bound::Expr>,
    pub target: LabelId,
}

pub(super) struct Case<'p> {
    pub choice: Choice<'p>,
    pub formula: Formula,
    pub variables: Vec<(LocalId, ValueId)>,
}

pub(super) struct Cases<'a, 'p> {
    pub symbols: &'a Symbols,
    pub values: Values<'p>,
    questions: Vec<Question<'p>>,
    pub all: Vec<Case<'p>>,
}

impl<'a, 'p> Cases<'a, 'p> {
    pub fn new(symbols: &'a Symbols, input: TypeId, choices: impl IntoIterator<Item = Choice<'p>>) -> Self {
        let mut cases = Cases { symbols, values: Values::new(input), questions: Vec::new(), all: Vec::new() };
        for choice in choices {
            let mut variables = Vec::new();
            let formula = cases.formula(choice.pattern, Values::INPUT, true, &mut variables);
            cases.all.push(Case { choice, formula, variables });
        }
        cases
    }

    pub fn question_count(&self) -> usize {
        self.questions.len()
    }

    pub fn question(&self, id: QuestionId) -> Question<'p> {
        self.questions[id.0]
    }

    /// The answer to `other`, if it follows from that to `known`.
    pub fn implied(&self, known: QuestionId, answer: bool, other: QuestionId) -> Option<bool> {
        if known == other {
            return Some(answer);
        }
        let [known, other] = [known, other].map(|id| self.question(id)).map(|it| (&self.values[it.about], it.ask));
        questions::implied(self.symbols, known, answer, other)
    }

    fn ask(&mut self, about: ValueId, ask: Ask<'p>, wanted: bool) -> Formula {
        self.questions.push(Question { about, ask });
        Formula::Answer(QuestionId(self.questions.len() - 1), wanted)
    }

    /// What holds when whether the value matches is `wanted`.
    fn formula(
        &mut self,
        pattern: &'p Pattern,
        value: ValueId,
        wanted: bool,
        variables: &mut Vec<(LocalId, ValueId)>,
    ) -> Formula {
        match &pattern.kind {
            PatternKind::Discard => Formula::Constant(wanted),
            PatternKind::Capture(local) => {
                variables.push((*local, value));
                let read = self.values.nearest_read(value);
                read.map_or(Formula::Constant(wanted), |read| self.ask(read, Ask::Read, wanted))
            }
            PatternKind::Null => self.ask(value, Ask::IsPresent, !wanted),
            PatternKind::Compare(operator, constant) => {
                let is_present =
                    matches!(constant, Constant::String(_)).then(|| self.ask(value, Ask::IsPresent, wanted));
                let compares = self.ask(value, Ask::Compare(*operator, constant), wanted);
                Formula::chain(!wanted, is_present.into_iter().chain([compares]))
            }
            PatternKind::Narrow { test, then } => {
                let narrowed = self.values.narrowed(value, *test, then.input);
                let passes = match test {
                    TypeTest::Runtime if narrowed != value => self.ask(narrowed, Ask::HasType, wanted),
                    _ => self.ask(value, Ask::IsPresent, wanted),
                };
                Formula::chain(!wanted, [passes, self.formula(then, narrowed, wanted, variables)])
            }
            PatternKind::Project { placeholder, value: read, then } => {
                let part = self.values.part(value, *placeholder, read, self.is_field_of_struct(read));
                self.formula(then, part, wanted, variables)
            }
            PatternKind::Not(inner) => self.formula(inner, value, !wanted, variables),
            PatternKind::And(parts) | PatternKind::Or(parts) => {
                let decisive = matches!(pattern.kind, PatternKind::Or(_)) == wanted;
                let parts: Vec<_> = parts.iter().map(|part| self.formula(part, value, wanted, variables)).collect();
                Formula::chain(decisive, parts)
            }
        }
    }

    fn is_field_of_struct(&self, read: &bound::Expr) -> bool {
        let Bound::Field { receiver: Some(receiver), .. } = &read.kind else { return false };
        self.symbols.is_value_type(receiver.ty)
            && (matches!(receiver.kind, Bound::Placeholder(_)) || self.is_field_of_struct(receiver))
    }
}
