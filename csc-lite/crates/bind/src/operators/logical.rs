//! `&&` and `||` (ECMA-334 12.14).

use syntax::OverloadedOperator;

use super::binary::written_operator;
use super::{Overload, Resolution, bound_operator};
use crate::prelude::*;

impl<'a> Binder<'a> {
    pub(super) fn logical(
        &mut self,
        operator: LogicalOperator,
        written: syntax::BinaryOperator,
        operands: [Operand<'a>; 2],
        span: Span,
    ) -> Expr {
        let eager = OverloadedOperator::Binary(written_operator(bound_operator(written)));
        if let Resolution::Found(overload) = self.resolve_user_defined(eager, &operands) {
            return self.user_defined_logical(operator, &overload, operands, span);
        }
        if operands.iter().any(|operand| self.implicit_conversion(operand, TypeId::BOOL).is_none()) {
            return match self.resolve_extension_operator(eager, &operands) {
                Resolution::Found(overload) => self.user_defined_logical(operator, &overload, operands, span),
                _ => self.reject_operands(written.text(), operands, span),
            };
        }
        let [left, right] = operands.map(|operand| self.convert(operand, TypeId::BOOL));
        if left.constant().is_some() && right.constant().is_some() {
            return self.arithmetic(bound_operator(written), left, right, span);
        }
        left.logical(operator, right)
    }

    /// `x && y` is `T.false(x) ? x : T.&(x, y)` (ECMA-334 12.14.3).
    fn user_defined_logical(
        &mut self,
        operator: LogicalOperator,
        overload: &Overload,
        [left, right]: [Operand<'a>; 2],
        span: Span,
    ) -> Expr {
        if overload.operands.iter().any(|&operand| operand != overload.result) {
            return self.reject(errors::logical_operator_types(span), vec![left, right]);
        }
        let ty = overload.operand_type(self.symbols, 0);
        let (local, held) = self.temporary(ty, span);
        let deciding =
            if operator == LogicalOperator::And { OverloadedOperator::False } else { OverloadedOperator::True };
        let Ok(is_decided) = self.truth_test(deciding, held.clone()) else {
            return self
                .reject(errors::logical_operator_needs_truth(span, self.symbols.display(ty)), vec![left, right]);
        };
        let left = self.convert(left, ty);
        if self.context.is_in_tree {
            return Expr { ty, ..left.logical(operator, self.convert(right, ty)) };
        }
        let combined = self.apply_declared(overload, [held.clone().into(), right], span);
        build::sequence(vec![local], vec![held.clone().assign(left)], is_decided.choose(held, combined))
    }
}
