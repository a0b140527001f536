//! Patterns as boolean formulas over tests of subjects. A subject is the input or something reached from it; patterns
//! that reach the same thing in the same way get the same subject, which is what lets one subsume another.

use std::mem::Discriminant;
use std::ops::Range;

use clr_lite_bound::{BinaryOperator, Expr, ExprKind, Pattern, PatternKind, PlaceholderId, TypeTest, Visitor};
use clr_lite_symbols::{Constant, Member, Symbols, TypeId};
use clr_lite_syntax::Name;
use rustc_hash::{FxHashMap, FxHashSet};

use super::elements::{Alias, Elements};
use super::values::{Line, Point};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Subject(pub usize);

impl Subject {
    pub const INPUT: Subject = Subject(0);
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Test {
    Null(Subject),
    /// Asked only of a subject that is not null.
    OfType(Subject, TypeId),
    /// Asked only of a subject that is of the type.
    Within(Subject, TypeId, Range<Point>),
}

#[derive(PartialEq, Eq, Hash)]
pub enum Formula {
    Test(Test),
    Not(Box<Formula>),
    All(Vec<Formula>),
    Any(Vec<Formula>),
}

impl Formula {
    pub fn size(&self) -> usize {
        match self {
            Formula::Test(_) => 1,
            Formula::Not(inner) => inner.size(),
            Formula::All(parts) | Formula::Any(parts) => 1 + parts.iter().map(Formula::size).sum::<usize>(),
        }
    }
}

/// One node of the expression that reaches a subject.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Step {
    Subject(Subject),
    Member(Member),
    Constant(Range<Point>),
    Other(Discriminant<ExprKind>),
}

pub struct Translator<'a> {
    symbols: &'a Symbols,
    pub line: Line,
    /// The subjects that are the length of a collection, and so are not negative.
    pub lengths: FxHashSet<Subject>,
    elements: Elements,
    subjects: FxHashMap<Vec<Step>, Subject>,
    placeholders: FxHashMap<PlaceholderId, Subject>,
    /// Those of the expression that is being spelled out.
    steps: Vec<Step>,
}

impl<'a> Translator<'a> {
    pub fn new(symbols: &'a Symbols) -> Translator<'a> {
        let (line, lengths, elements, subjects, placeholders, steps) = Default::default();
        Translator { symbols, line, lengths, elements, subjects, placeholders, steps }
    }

    pub fn translate(&mut self, pattern: &Pattern, subject: Subject) -> Formula {
        let is_null = Formula::Test(Test::Null(subject));
        match &pattern.kind {
            PatternKind::Discard | PatternKind::Capture(_) => Formula::All(Vec::new()),
            PatternKind::Null => is_null,
            PatternKind::Compare(operator, constant) => {
                let test = Test::Within(subject, pattern.input, self.line.interval(*operator, constant));
                Formula::All(self.not_null(subject, pattern.input).into_iter().chain([Formula::Test(test)]).collect())
            }
            PatternKind::Narrow { test, then } => {
                let mut parts = Vec::from_iter(self.not_null(subject, pattern.input));
                if *test == TypeTest::Runtime
                    && self.symbols.implicit_type_conversion(pattern.input, then.input).is_none()
                {
                    parts.push(Formula::Test(Test::OfType(subject, then.input)));
                }
                parts.push(self.translate(then, subject));
                Formula::All(parts)
            }
            PatternKind::Project { placeholder, value, then } => {
                self.placeholders.insert(*placeholder, subject);
                let projected = self.subject_of(value);
                if self.is_length(value) {
                    self.lengths.insert(projected);
                    self.elements.note_length(subject, projected);
                }
                let aliases = self.elements.aliases(subject, value, projected);
                self.translate_aliased(then, projected, &aliases)
            }
            PatternKind::Not(inner) => Formula::Not(Box::new(self.translate(inner, subject))),
            PatternKind::And(parts) => Formula::All(parts.iter().map(|part| self.translate(part, subject)).collect()),
            PatternKind::Or(parts) => Formula::Any(parts.iter().map(|part| self.translate(part, subject)).collect()),
        }
    }

    /// Tests an alias of the subject if the list has that alias's length, and otherwise the subject itself.
    fn translate_aliased(&mut self, pattern: &Pattern, subject: Subject, aliases: &[Alias]) -> Formula {
        let own = self.translate(pattern, subject);
        aliases.iter().fold(own, |otherwise, alias| {
            let interval = self.line.interval(BinaryOperator::Equal, &Constant::Int(alias.when_length_is));
            let applies = || Formula::Test(Test::Within(alias.length, TypeId::INT, interval.clone()));
            Formula::Any(vec![
                Formula::All(vec![applies(), self.translate(pattern, alias.element)]),
                Formula::All(vec![Formula::Not(Box::new(applies())), otherwise]),
            ])
        })
    }

    fn not_null(&self, subject: Subject, ty: TypeId) -> Option<Formula> {
        let can_be_null = !self.symbols.is_value_type(ty) || self.symbols.is_nullable(ty);
        can_be_null.then(|| Formula::Not(Box::new(Formula::Test(Test::Null(subject)))))
    }

    fn subject_of(&mut self, value: &Expr) -> Subject {
        self.visit_expr(value);
        let steps = std::mem::take(&mut self.steps);
        self.subject(steps)
    }

    fn subject(&mut self, steps: Vec<Step>) -> Subject {
        let next = Subject(self.subjects.len() + 1);
        match steps[..] {
            [Step::Subject(same)] => same,
            _ => *self.subjects.entry(steps).or_insert(next),
        }
    }

    fn is_length(&self, value: &Expr) -> bool {
        match &value.kind {
            ExprKind::Property(access) => {
                let is_indexable = |receiver: &Expr| {
                    self.symbols.is_array(receiver.ty) || !self.symbols.indexers(receiver.ty).is_empty()
                };
                matches!(self.symbols[access.property.definition].name, Name::LENGTH | Name::COUNT)
                    && access.receiver.as_ref().is_some_and(is_indexable)
            }
            kind => matches!(kind, ExprKind::ArrayLength(_)),
        }
    }
}

/// Spells an expression out as steps.
impl Visitor for Translator<'_> {
    fn visit_expr(&mut self, expr: &Expr) {
        let other = Step::Other(std::mem::discriminant(&expr.kind));
        let step = match &expr.kind {
            ExprKind::Convert { operand, .. } => return self.visit_expr(operand),
            ExprKind::Placeholder(placeholder) => {
                self.placeholders.get(placeholder).copied().map_or(other, Step::Subject)
            }
            ExprKind::Constant(constant) => Step::Constant(self.line.interval(BinaryOperator::Equal, constant)),
            ExprKind::Field { field, .. } => Step::Member(field.definition.into()),
            ExprKind::Property(access) => Step::Member(access.property.definition.into()),
            ExprKind::Call(call) => Step::Member(call.method.definition.into()),
            _ => other,
        };
        self.steps.push(step);
        self.walk_expr(expr);
    }
}
