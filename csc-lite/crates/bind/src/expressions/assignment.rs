//! Simple, compound, reference and event assignment (ECMA-334 12.21).

use clr_lite_symbols::EventRef;

use super::{Access, Meaning};
use crate::conversions::standard::numeric;
use crate::prelude::*;

impl<'a> Binder<'a> {
    pub(super) fn bind_assignment(
        &mut self,
        operator: Option<syntax::BinaryOperator>,
        target: ExpressionId,
        value: ExpressionId,
        span: Span,
    ) -> Expr {
        let Some(operator) = operator else { return self.bind_simple_assignment(target, value) };
        let target = match (self.bind_meaning(target, false), operator) {
            (
                Meaning::Event { receiver, event, constrained_to },
                syntax::BinaryOperator::Add | syntax::BinaryOperator::Subtract,
            ) => {
                return self.bind_subscription(
                    receiver,
                    event,
                    constrained_to,
                    operator == syntax::BinaryOperator::Add,
                    value,
                    span,
                );
            }
            (meaning, _) => self.read(meaning, self.tree()[target].span),
        };
        let target = self.operand_as_variable(target, Access::Assign);
        if operator == syntax::BinaryOperator::Coalesce {
            return self.bind_coalesce_assignment(target, value, span);
        }
        let (value, overloaded) = (self.bind_operand(value), syntax::OverloadedOperator::Compound(operator));
        let mut arguments = vec![value.into()];
        match self.in_place_operator(&target, overloaded, &mut arguments) {
            Some(found) => self.apply_in_place(target, found, arguments, span),
            None => self.compound_assignment(target, operator, arguments.remove(0).operand, span),
        }
    }

    fn bind_simple_assignment(&mut self, target: ExpressionId, value: ExpressionId) -> Expr {
        if let ExpressionKind::Ref(variable) = self.tree()[value].kind {
            let target = self.bind_value(target);
            return self.bind_ref_assignment(target, variable);
        }
        if self.is_deconstruction(target) {
            return self.bind_deconstruction(target, value, true);
        }
        if self.is_discard(target) {
            let operand = self.bind_operand(value);
            return match operand.ty() {
                Some(ty) if ty == TypeId::VOID => {
                    self.reject(errors::void_discarded(self.tree()[target].span), vec![operand])
                }
                None if operand.form().is_some_and(|form| self.function_type(form).is_none()) => {
                    self.reject(errors::cannot_infer_discard(self.tree()[target].span), vec![operand])
                }
                _ => self.natural(operand),
            };
        }
        if let syntax::Expression { kind: ExpressionKind::NullForgiving(_), span } = self.tree()[target] {
            self.report(errors::suppression_on_target(span));
        }
        let target = self.bind_variable(target, Access::Assign);
        let value = self.bind_converted(value, target.ty);
        if self.is_same_variable(&target, &value) {
            self.report(errors::assigned_to_itself(target.span));
        }
        target.assign(value)
    }

    pub(super) fn bind_ref_assignment(&mut self, target: Expr, written: ExpressionId) -> Expr {
        let kind = self.rebindable_kind(&target);
        let variable = self.bind_variable(written, kind.map_or(Access::ReadOnlyReference, Access::by_ref));
        match kind {
            Some(kind) => {
                let kind = if kind == RefKind::Out { RefKind::Ref } else { kind };
                let reference = self.convert_reference(variable, kind, target.ty);
                target.assign(reference)
            }
            None => self.reject(errors::not_a_ref_variable(target.span), vec![target.into(), variable.into()]),
        }
    }

    pub fn is_same_variable(&self, first: &Expr, second: &Expr) -> bool {
        match (&first.kind, &second.kind) {
            (ExprKind::Local(first), ExprKind::Local(second)) => first == second,
            (ExprKind::This, ExprKind::This) => true,
            (ExprKind::Field { receiver: first, field }, ExprKind::Field { receiver: second, field: other }) => {
                field == other && first.iter().zip(second).all(|(first, second)| self.is_same_variable(first, second))
            }
            _ => false,
        }
    }

    fn compound_assignment(
        &mut self,
        target: Expr,
        operator: syntax::BinaryOperator,
        value: Operand<'a>,
        span: Span,
    ) -> Expr {
        if target.ty.is_error() {
            return self.abandon([target.into(), value], span);
        }
        let is_shift = crate::operators::bound_operator(operator).is_shift();
        let may_narrow = is_shift || self.implicit_conversion(&value, target.ty).is_some();
        let value_type = value.ty();
        if !may_narrow
            && value.constant().is_some()
            && value_type == Some(TypeId::INT)
            && target.ty.special().is_some_and(SpecialType::is_integral)
        {
            let value = self.convert(value, target.ty);
            return build::error(vec![target, value], span);
        }
        let (current, held) = self.placeholder(target.ty, target.span);
        let result = self.binary(operator, held.into(), value, span);
        // `b += 1` computes in `int`, and narrows again if the operator is predefined (ECMA-334 12.21.4).
        let can_cast =
            self.explicit_conversion(&Expr::new(ExprKind::Default, result.ty, span).into(), target.ty).is_some();
        let result = if may_narrow && self.is_predefined_number(&result) && can_cast {
            self.cast(result, target.ty)
        } else {
            self.convert(result, target.ty)
        };
        let ty = target.ty;
        Expr::new(
            ExprKind::CompoundAssign {
                target: Box::new(target),
                current,
                value: Box::new(result),
                yields_old_value: false,
            },
            ty,
            span,
        )
    }

    /// Whether a predefined operator on numbers gave this result.
    fn is_predefined_number(&self, result: &Expr) -> bool {
        let ty = self.symbols.strip_nullable(result.ty);
        (numeric(ty).is_some() || self.symbols.is_enum(ty))
            && !matches!(&result.kind, ExprKind::Call(call) if call.method.owner.special().is_none())
    }

    fn bind_subscription(
        &mut self,
        receiver: Option<Expr>,
        event: EventRef,
        constrained_to: Option<TypeId>,
        adds: bool,
        handler: ExpressionId,
        span: Span,
    ) -> Expr {
        let handler = self.bind_converted(handler, self.symbols.event_type(event));
        let Some(accessor) = (if adds { self.symbols.adder(event) } else { self.symbols.remover(event) }) else {
            return build::error(vec![handler], span);
        };
        let accessor = self.dispatched(accessor, receiver.as_ref());
        self.check_not_abstract_base(accessor, receiver.as_ref(), span);
        Expr::new(
            ExprKind::EventAssign {
                receiver: receiver.map(Box::new),
                event,
                accessor,
                constrained_to,
                handler: Box::new(handler),
            },
            TypeId::VOID,
            span,
        )
    }
}
