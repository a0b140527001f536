//! What matching a pattern, or failing to, says about its input and the members that it reaches.

use clr_lite_bound::{BinaryOperator, Expr, ExprKind, Pattern, PatternKind, TypeTest};
use clr_lite_symbols::{Constant, TypeId};

use crate::assignments::Given;
use crate::conditions::Branches;
use crate::slots::{Root, Slot};
use crate::states::State;
use crate::tuple_cases::{Combinations, element_position};
use crate::values::{Nullness, Value, can_be_null};
use crate::{Walk, types};

/// What a pattern is matched against.
#[derive(Clone, Copy)]
pub struct Input<'e> {
    pub slot: Slot,
    ty: TypeId,
    /// The expression that it is the value of, unless it is only a part of one.
    operand: Option<&'e Expr>,
}

impl<'e> Input<'e> {
    /// An element of a tuple literal: matching `(a, b)` tells about `a` and `b`.
    fn element(self, position: usize) -> Option<&'e Expr> {
        let ExprKind::New { arguments, .. } = &self.operand?.kind else { return None };
        arguments.values.get(position)
    }
}

/// A switch, some way through its cases.
pub struct Cases<'e> {
    pub input: Input<'e>,
    remaining: Combinations,
}

impl Walk<'_> {
    pub(crate) fn is_pattern(&mut self, operand: &Expr, pattern: &Pattern) -> Branches {
        match bool_test(pattern) {
            Some((value, is_negated)) => self.has_value(operand, value).negated_if(is_negated),
            None => {
                let input = self.pattern_input(operand);
                self.pattern(input, pattern)
            }
        }
    }

    /// Evaluates the operand of patterns.
    fn pattern_input<'e>(&mut self, operand: &'e Expr) -> Input<'e> {
        let value = self.value(operand);
        let slot = self.slot(operand).filter(|_| !self.is_forgiven(operand.span)).unwrap_or_else(|| {
            let slot = self.slots.root(Root::Operand(operand.span));
            self.record(slot, value.nullness, None);
            slot
        });
        Input { slot, ty: value.ty, operand: Some(operand) }
    }

    /// Evaluates the operand of a switch.
    pub(crate) fn cases<'e>(&mut self, operand: &'e Expr) -> Cases<'e> {
        Cases { input: self.pattern_input(operand), remaining: Combinations::of(self.symbols, operand.ty) }
    }

    /// Goes on where a case is taken, and gives the state in which the next is tried.
    pub(crate) fn case(&mut self, cases: &mut Cases, pattern: &Pattern, guard: Option<&Expr>) -> State {
        let (symbols, input, start) = (self.symbols, cases.input, self.state.clone());
        let Branches { mut when_true, when_false } = self.pattern(input, pattern);
        let matching = cases.remaining.allowing(symbols, pattern, true);
        if matching.present().next().is_some() {
            self.state = start;
            self.learn_elements(input, &matching);
            when_true = self.pattern(input, pattern).when_true;
        }
        if guard.is_none() {
            cases.remaining = cases.remaining.allowing(symbols, pattern, false);
        }
        self.state = when_true;
        let refused = self.assume(guard);
        let taken = std::mem::replace(&mut self.state, when_false);
        self.learn_elements(input, &cases.remaining);
        self.join(&refused);
        std::mem::replace(&mut self.state, taken)
    }

    fn learn_elements(&mut self, input: Input, combinations: &Combinations) {
        for position in combinations.present() {
            for field in self.symbols.tuple_element_path(input.ty, position).into_iter().flatten() {
                self.member_place(input.slot, field.into())
                    .into_iter()
                    .for_each(|it| self.set(it.0, Nullness::NotNull));
            }
            input.element(position).into_iter().for_each(|element| self.learn_not_null(element));
        }
    }

    fn learn_present(&mut self, input: Input) {
        self.set(input.slot, Nullness::NotNull);
        input.operand.into_iter().for_each(|operand| self.learn_not_null(operand));
    }

    /// `{ }` asks only whether its input is null, and so shows that it may be.
    fn state_if_absent(&mut self, input: Input, test: TypeTest, then: &Pattern) -> State {
        let is_null_test =
            test != TypeTest::Runtime && matches!(&then.kind, PatternKind::And(parts) if parts.is_empty());
        let current = self.state.clone();
        input.operand.into_iter().filter(|_| is_null_test).for_each(|operand| self.learn_maybe_null(operand));
        std::mem::replace(&mut self.state, current)
    }

    fn pattern(&mut self, input: Input, pattern: &Pattern) -> Branches {
        match &pattern.kind {
            PatternKind::Discard => Branches { when_true: self.state.clone(), when_false: State::UNREACHABLE },
            PatternKind::Capture(local) => {
                let ty = if self.is_inferred(*local) { input.ty } else { self.tables[*local].ty };
                let value = Value { ty, nullness: self.slots.get(&self.state, input.slot) };
                self.initialize_local(*local, Given { value, span: pattern.span }, Some(input.slot));
                Branches { when_true: self.state.clone(), when_false: State::UNREACHABLE }
            }
            PatternKind::Null => self.branches(|walk, is_null| match (is_null, input.operand) {
                (true, Some(operand)) => walk.learn_maybe_null(operand),
                (true, None) => {}
                (false, _) => walk.learn_present(input),
            }),
            PatternKind::Compare(..) => self.branches(|walk, matches| {
                if matches {
                    walk.learn_present(input)
                }
            }),
            PatternKind::Narrow { test, then } => {
                let can_fail = *test == TypeTest::Runtime || can_be_null(self.symbols, pattern.input);
                let mut start = if can_fail { self.state_if_absent(input, *test, then) } else { State::UNREACHABLE };
                self.learn_present(input);
                let is_same = self.symbols.strip_nullable(pattern.input) == then.input;
                let ty = if is_same { types::view(self.symbols, input.ty, then.input) } else { then.input };
                let mut branches = self.pattern(Input { ty, ..input }, then);
                if *test != TypeTest::Runtime {
                    self.slots.disregard_members(&mut start, input.slot);
                }
                self.slots.join(&mut branches.when_false, &start);
                branches
            }
            PatternKind::Project { placeholder, value, then } => {
                self.aliases.insert(*placeholder, (input.slot, input.ty));
                let part = self.pattern_input(value);
                let operand = element_position(self.symbols, input.ty, value).and_then(|it| input.element(it));
                match (&value.kind, bool_test(then)) {
                    (ExprKind::Property(access), Some((wanted, is_negated))) if value.ty == TypeId::BOOL => {
                        self.property_outcomes(access).negated_if(wanted == is_negated)
                    }
                    _ => self.pattern(Input { operand, ..part }, then),
                }
            }
            PatternKind::Not(inner) => self.pattern(input, inner).negated(),
            PatternKind::And(parts) | PatternKind::Or(parts) => {
                let is_or = matches!(pattern.kind, PatternKind::Or(_));
                let mut decided = State::UNREACHABLE;
                for part in parts {
                    let branches = self.pattern(input, part).negated_if(is_or);
                    self.slots.join(&mut decided, &branches.when_false);
                    self.state = branches.when_true;
                }
                Branches { when_true: self.state.clone(), when_false: decided }.negated_if(is_or)
            }
        }
    }
}

/// The `bool` that a pattern compares a `bool` or a `bool?` with, and whether it is under `not`.
fn bool_test(pattern: &Pattern) -> Option<(bool, bool)> {
    match &pattern.kind {
        &PatternKind::Compare(BinaryOperator::Equal, Constant::Bool(value)) => Some((value, false)),
        PatternKind::Narrow { test: TypeTest::HasValue, then } => bool_test(then).filter(|test| !test.1),
        PatternKind::Not(inner) => bool_test(inner).map(|(value, is_negated)| (value, !is_negated)),
        _ => None,
    }
}
