//! What matching a pattern, or failing to, says about its input and the members that it reaches.

use clr_lite_bound::{BinaryOperator, Expr, Pattern, PatternKind};
use clr_lite_symbols::Constant;

use crate::Walk;
use crate::conditions::Branches;
use crate::slots::{Nullness, Root, Slot, State};

impl Walk<'_> {
    pub(crate) fn is_pattern(&mut self, operand: &Expr, pattern: &Pattern) -> Branches {
        match pattern.kind {
            PatternKind::Compare(BinaryOperator::Equal, Constant::Bool(value)) => {
                self.condition(operand).negated_if(!value)
            }
            _ => {
                let input = self.pattern_input(operand);
                self.pattern(Some(operand), input, pattern)
            }
        }
    }

    /// Evaluates the operand of patterns, and gives the slot that then holds it.
    pub(crate) fn pattern_input(&mut self, operand: &Expr) -> Slot {
        let nullness = self.value(operand);
        self.slot(operand).unwrap_or_else(|| {
            let slot = self.slots.root(Root::Operand(operand.span));
            self.slots.inherit(&mut self.state, slot, None);
            self.set(slot, nullness);
            slot
        })
    }

    /// Goes on where a case is taken, and gives the state in which the next is tried.
    pub(crate) fn case(&mut self, operand: &Expr, input: Slot, pattern: &Pattern, guard: Option<&Expr>) -> State {
        let Branches { when_true, mut when_false } = self.pattern(Some(operand), input, pattern);
        self.state = when_true;
        let refused = self.assume(guard);
        self.slots.join(&mut when_false, &refused);
        when_false
    }

    fn pattern(&mut self, operand: Option<&Expr>, input: Slot, pattern: &Pattern) -> Branches {
        let learn_present = |walk: &mut Self| {
            walk.set(input, Nullness::NotNull);
            operand.into_iter().for_each(|operand| walk.learn_not_null(operand));
        };
        match &pattern.kind {
            PatternKind::Discard => Branches { when_true: self.state.clone(), when_false: State::UNREACHABLE },
            PatternKind::Capture(local) => {
                let slot = self.slots.root(Root::Local(*local));
                self.slots.inherit(&mut self.state, slot, Some(input));
                self.set(slot, self.slots.get(&self.state, input));
                Branches { when_true: self.state.clone(), when_false: State::UNREACHABLE }
            }
            PatternKind::Null => self.branches(|walk, is_null| match (is_null, operand) {
                (true, Some(operand)) => walk.learn_maybe_null(operand),
                (true, None) => {}
                (false, _) => learn_present(walk),
            }),
            PatternKind::Compare(..) => self.branches(|walk, matches| {
                if matches {
                    learn_present(walk)
                }
            }),
            PatternKind::Narrow { then, .. } => {
                let start = self.state.clone();
                learn_present(self);
                let mut branches = self.pattern(operand, input, then);
                self.slots.join(&mut branches.when_false, &start);
                branches
            }
            PatternKind::Project { placeholder, value, then } => {
                self.aliases.insert(*placeholder, input);
                let projected = self.pattern_input(value);
                self.pattern(None, projected, then)
            }
            PatternKind::Not(inner) => self.pattern(operand, input, inner).negated_if(true),
            PatternKind::And(parts) | PatternKind::Or(parts) => {
                let is_or = matches!(pattern.kind, PatternKind::Or(_));
                let mut decided = State::UNREACHABLE;
                for part in parts {
                    let branches = self.pattern(operand, input, part).negated_if(is_or);
                    self.slots.join(&mut decided, &branches.when_false);
                    self.state = branches.when_true;
                }
                Branches { when_true: self.state.clone(), when_false: decided }.negated_if(is_or)
            }
        }
    }
}
