//! Simple and reference assignment (ECMA-334 12.21).

use super::{Access, Usage};
use crate::prelude::*;

impl<'a> Binder<'a> {
    pub(super) fn bind_assignment(
        &mut self,
        operator: Option<syntax::BinaryOperator>,
        target: ExpressionId,
        value: ExpressionId,
        span: Span,
    ) -> Expr {
        match (operator, &self.tree()[value].kind) {
            (Some(operator), _) => self.bind_compound_assignment(operator, target, value, span),
            (None, &ExpressionKind::Ref(variable)) => {
                let target = self.bind_value(target);
                self.bind_ref_assignment(target, variable)
            }
            _ if self.is_deconstruction(target) => self.bind_deconstruction(target, value, Usage::Value),
            _ if self.is_discard(target) => self.bind_discarded(value, self.tree()[target].span),
            _ => self.bind_simple_assignment(target, value),
        }
    }

    /// `_ = value`
    fn bind_discarded(&mut self, value: ExpressionId, discard: Span) -> Expr {
        let operand = self.bind_operand(value);
        match self.natural_type(&operand) {
            Some(ty) if ty == TypeId::VOID => self.reject(errors::void_discarded(discard), vec![operand]),
            Some(ty) => match self.natural(operand) {
                variable if self.is_variable(&variable) => variable.converted(ConversionKind::Retype, ty),
                value => value,
            },
            None if matches!(operand.form(), Some(Form::Branches(_))) => self.natural(operand),
            None => self.reject(errors::cannot_infer_discard(discard), vec![operand]),
        }
    }

    fn bind_simple_assignment(&mut self, target: ExpressionId, value: ExpressionId) -> Expr {
        if let syntax::Expression { kind: ExpressionKind::NullForgiving(_), span } = self.tree()[target] {
            self.report(errors::suppression_on_target(span));
        }
        let target = self.bind_variable(target, Access::Assign);
        let value = self.bind_converted(value, target.ty);
        if is_same_variable(&target, &value) {
            self.report(errors::assigned_to_itself(target.span));
        }
        target.assign(value)
    }

    pub(super) fn bind_ref_assignment(&mut self, target: Expr, written: ExpressionId) -> Expr {
        let (kind, variable) = (self.rebindable_kind(&target), self.bind_variable(written, Access::ReadOnlyReference));
        let Some(kind) = kind.map(|kind| if kind == RefKind::Out { RefKind::Ref } else { kind }) else {
            return self.reject(errors::not_a_ref_variable(target.span), vec![target.into(), variable.into()]);
        };
        let variable = if kind.is_readonly() { variable } else { self.require_variable(variable, Access::Assign) };
        let reference = self.convert_reference(variable, kind, target.ty);
        target.assign(reference)
    }
}

pub fn is_same_variable(first: &Expr, second: &Expr) -> bool {
    match (&first.kind, &second.kind) {
        (ExprKind::Local(first), ExprKind::Local(second)) => first == second,
        (ExprKind::This, ExprKind::This) => true,
        (ExprKind::Field { receiver: first, field }, ExprKind::Field { receiver: second, field: other }) => {
            field == other && first.iter().zip(second).all(|(first, second)| is_same_variable(first, second))
        }
        _ => false,
    }
}
