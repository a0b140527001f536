//! Compound assignment (ECMA-334 12.21.4), and what it shares with increments: a target that is read and then written.

use clr_lite_symbols::MethodBody;

use super::{Access, Meaning};
use crate::conversions::standard::numeric;
use crate::evaluation::Evaluation;
use crate::operators::bound_operator;
use crate::prelude::*;

pub(crate) struct Modified {
    pub target: Expr,
    /// A constructor writes a property's backing field, but must still read it through a getter that could differ.
    pub property: Option<Expr>,
}

/// What a modification gives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Yielded {
    OldValue,
    NewValue,
}

impl<'a> Binder<'a> {
    pub(super) fn bind_compound_assignment(
        &mut self,
        operator: syntax::BinaryOperator,
        target: ExpressionId,
        value: ExpressionId,
        span: Span,
    ) -> Expr {
        use syntax::BinaryOperator::{Add, Coalesce, Subtract};
        let operand = match self.bind_meaning(target) {
            Meaning::Event(access) if matches!(operator, Add | Subtract) => {
                return self.bind_subscription(access, operator, value, span);
            }
            meaning => self.read(meaning, self.tree()[target].span),
        };
        let (modified, value) = (self.modified_variable(operand, Access::Assign), self.bind_operand(value));
        if operator == Coalesce {
            return self.coalesce_assignment(modified, value, span);
        }
        let mut arguments = vec![value.into()];
        match self.in_place_operator(&modified.target, syntax::OverloadedOperator::Compound(operator), &mut arguments) {
            Some(found) => self.apply_in_place(modified.target, found, arguments, span),
            None => self.compound_assignment(modified, operator, arguments.remove(0).operand, span),
        }
    }

    fn compound_assignment(
        &mut self,
        modified: Modified,
        operator: syntax::BinaryOperator,
        value: Operand<'a>,
        span: Span,
    ) -> Expr {
        let ty = modified.target.ty;
        if ty.is_error() {
            return self.abandon([modified.target.into(), value], span);
        }
        let may_narrow = bound_operator(operator).is_shift() || self.implicit_conversion(&value, ty).is_some();
        let is_int_constant = value.constant().is_some() && value.ty() == Some(TypeId::INT);
        if !may_narrow && is_int_constant && ty.special().is_some_and(SpecialType::is_integral) {
            // Converting it says that it is out of range.
            return build::error(vec![modified.target, self.convert(value, ty)], span);
        }
        self.modify(modified, Yielded::NewValue, span, |binder, old| {
            let result = binder.binary(operator, [old.into(), value], span);
            // `b += 1` computes in `int`, and narrows again if the operator is predefined.
            let narrows = may_narrow
                && binder.is_predefined_number(&result)
                && binder.explicit_conversion(&build::stand_in(result.ty, span).into(), ty).is_some();
            if narrows { binder.cast(result, ty) } else { binder.convert(result, ty) }
        })
    }

    /// Whether a predefined operator on numbers gave this result.
    fn is_predefined_number(&self, result: &Expr) -> bool {
        let ty = self.symbols.strip_nullable(result.ty);
        (numeric(ty).is_some() || self.symbols.is_enum(ty))
            && !matches!(&result.kind, ExprKind::Call(call) if call.method.owner.special().is_none())
    }

    pub fn modified_variable(&mut self, operand: Operand<'a>, access: Access) -> Modified {
        let property = operand.value().filter(|value| self.may_bypass_getter(value)).cloned();
        let target = self.operand_as_variable(operand, access);
        Modified { property: property.filter(|_| matches!(target.kind, ExprKind::Field { .. })), target }
    }

    /// Whether this is a property of the current type or object whose getter might do more than read its field.
    fn may_bypass_getter(&self, value: &Expr) -> bool {
        let ExprKind::Property(access) = &value.kind else { return false };
        let is_plain = |getter: MethodRef| {
            !self.symbols[getter.definition].modifiers.is_virtual()
                && matches!(self.symbols.method_body(getter.definition), MethodBody::Automatic(_))
        };
        access.arguments.values.is_empty()
            && access.receiver.as_ref().is_none_or(|receiver| matches!(receiver.kind, ExprKind::This))
            && !access.getter.is_some_and(is_plain)
    }

    /// Stores what `change` makes of the target's value.
    pub fn modify(
        &mut self,
        Modified { target, property }: Modified,
        yielded: Yielded,
        span: Span,
        change: impl FnOnce(&mut Self, Expr) -> Expr,
    ) -> Expr {
        let (ty, yields_old_value) = (target.ty, yielded == Yielded::OldValue);
        let Some(property) = property else {
            let (current, old) = self.placeholder(ty, target.span);
            let (target, value) = (Box::new(target), Box::new(change(self, old)));
            return Expr::new(ExprKind::CompoundAssign { target, current, value, yields_old_value }, ty, span);
        };
        let mut evaluation = Evaluation::default();
        let old = self.keep(&mut evaluation, property);
        let store = target.assign(change(self, old.clone()));
        evaluation.then(if yields_old_value { build::sequence(Vec::new(), vec![store], old) } else { store })
    }
}
