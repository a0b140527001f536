//! Conditional and switch expressions, whose value is that of one of their arms.

use clr_lite_bound::{Expr, ExprKind};
use clr_lite_symbols::TypeId;
use clr_lite_syntax::ExpressionKind;

use crate::assignments::Sink;
use crate::states::State;
use crate::values::{Nullness, Value, best_type};
use crate::{Walk, errors};

impl Walk<'_> {
    /// Evaluates a conditional or a switch expression that is not a condition.
    pub(crate) fn choose(&mut self, expr: &Expr, wanted: Option<TypeId>) -> Value {
        let (mut arms, mut end) = (Vec::new(), State::UNREACHABLE);
        self.for_each_arm(expr, |walk, value| {
            let given = walk.given(value, wanted);
            arms.extend(walk.state.is_reachable().then_some(given));
            walk.slots.join(&mut end, &walk.state);
        });
        self.state = end;
        let nullness = arms.iter().map(|arm| arm.value.nullness).max().unwrap_or(Nullness::NotNull);
        arms.retain(|arm| !self.is_null_literal(arm.span));
        let ty = best_type(self.symbols, arms.iter().map(|arm| arm.value), expr.ty);
        arms.into_iter().for_each(|arm| self.check_parts(arm, ty, Sink::Conversion));
        Value { ty, nullness }
    }

    pub(crate) fn for_each_arm(&mut self, expr: &Expr, mut visit: impl FnMut(&mut Self, &Expr)) {
        match &expr.kind {
            ExprKind::Conditional { condition, when_true, when_false } => {
                let otherwise = self.assume(Some(condition));
                visit(self, when_true);
                self.state = otherwise;
                visit(self, when_false);
            }
            ExprKind::Switch { operand, arms } => {
                let mut cases = self.cases(operand);
                for arm in arms {
                    let otherwise = self.case(&mut cases, &arm.pattern, arm.guard.as_ref());
                    visit(self, &arm.value);
                    self.state = otherwise;
                }
                if self.slots.get(&self.state, cases.input.slot) != Nullness::NotNull
                    && let Some(&ExpressionKind::Switch { keyword, .. }) = self.syntax(expr.span)
                    && clr_lite_flow::misses_only_null(self.symbols, arms)
                {
                    self.warn(errors::null_not_handled(keyword));
                }
            }
            _ => {}
        }
    }
}
