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
        left: Operand<'a>,
        right: Operand<'a>,
        span: Span,
    ) -> Expr {
        let (mut operands, eager) = (vec![left, right], written_operator(bound_operator(written)));
        if let Resolution::Found(overload) =
            self.resolve_user_defined(OverloadedOperator::Binary(eager), &operands, false)
        {
            return self.user_defined_logical(operator, &overload, operands, span);
        }
        if operands.iter().any(|operand| self.implicit_conversion(operand, TypeId::BOOL).is_none()) {
            return match self.or_extension(Resolution::NotFound, OverloadedOperator::Binary(eager), &operands, false) {
                Resolution::Found(overload) => self.user_defined_logical(operator, &overload, operands, span),
                _ => self.reject_operands(written.text(), operands.remove(0), operands.remove(0), span),
            };
        }
        let (left, right) = (operands.remove(0), operands.remove(0));
        let (left, right) = (self.convert(left, TypeId::BOOL), self.convert(right, TypeId::BOOL));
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
        mut operands: Vec<Operand<'a>>,
        span: Span,
    ) -> Expr {
        let ty = overload.result;
        if overload.is_lifted || overload.operands.iter().any(|&operand| operand != ty) {
            return self.reject(errors::logical_operator_types(span), operands);
        }
        let (local, held) = self.temporary(ty, span);
        let left = self.convert(std::mem::replace(&mut operands[0], held.clone().into()), ty);
        let Some(is_decided) = self
            .truth_test(
                if operator == LogicalOperator::And { OverloadedOperator::False } else { OverloadedOperator::True },
                held.clone(),
            )
            .ok()
        else {
            return self.reject(errors::logical_operator_needs_truth(span, self.symbols.display(ty)), operands);
        };
        if self.context.is_in_tree {
            let right = self.convert(operands.remove(1), ty);
            return Expr { ty, ..left.logical(operator, right) };
        }
        let combined = self.apply_overload(overload, operands, None, span, |_, values| build::error(values, span));
        build::sequence(vec![local], vec![held.clone().assign(left)], is_decided.choose(held, combined))
    }
}
