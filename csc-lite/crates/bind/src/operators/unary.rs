//! Unary operators, increments, and Boolean expressions (ECMA-334 12.9 and 12.24).

use syntax::{IncrementOperator, OverloadedOperator};

use super::{Overload, Resolution, predefined};
use crate::conversions::standard::numeric;
use crate::expressions::Access;
use crate::fold;
use crate::prelude::*;

/// `+` needs none.
fn bound_operator(operator: syntax::UnaryOperator) -> Option<UnaryOperator> {
    match operator {
        syntax::UnaryOperator::Plus => None,
        syntax::UnaryOperator::Minus => Some(UnaryOperator::Negate),
        syntax::UnaryOperator::Not => Some(UnaryOperator::Not),
        syntax::UnaryOperator::Complement => Some(UnaryOperator::Complement),
    }
}

impl<'a> Binder<'a> {
    pub fn bind_unary(&mut self, written: syntax::UnaryOperator, operand: ExpressionId, span: Span) -> Expr {
        let operand = self.bind_operand(operand);
        let operands = vec![if operand.needs_target() { self.natural(operand).into() } else { self.settle(operand) }];
        let (operator, name) = (bound_operator(written), OverloadedOperator::Unary(written));
        let resolution = match self.resolve_user_defined(name, &operands, false) {
            _ if operands[0].ty().is_none_or(TypeId::is_error) => Resolution::NotFound,
            Resolution::NotFound => {
                let mut overloads = predefined::unary(self.symbols, written, &operands);
                match overloads.iter().position(|overload| Some(overload.result) == operands[0].ty()) {
                    Some(exact) => Resolution::Found(overloads.swap_remove(exact)),
                    None => self.resolve_operator(self.with_lifted(overloads, &operands, false), &operands),
                }
            }
            resolution => resolution,
        };
        let overload = match self.or_extension(resolution, name, &operands, false) {
            Resolution::Found(overload) => overload,
            Resolution::Ambiguous(..) => {
                return self.reject(
                    errors::ambiguous_unary_operator(span, written, operands[0].describe(self.symbols)),
                    operands,
                );
            }
            Resolution::NotFound => {
                return self
                    .reject(errors::bad_unary_operand(span, written, operands[0].describe(self.symbols)), operands);
            }
        };
        self.apply_overload(&overload, operands, None, span, |binder, mut values| match (operator, values.remove(0)) {
            (Some(operator), value) => binder.predefined_unary(operator, value, span),
            (None, value) if value.constant().is_some() => value,
            (None, value) => value.converted(ConversionKind::Retype, overload.result),
        })
    }

    fn predefined_unary(&mut self, operator: UnaryOperator, operand: Expr, span: Span) -> Expr {
        let ty = operand.ty;
        if self.symbols.is_enum(ty) {
            let number = self.cast(operand, predefined::widened(self.symbols, ty));
            let complement = self.predefined_unary(operator, number, span);
            return self.cast_unchecked(complement, ty);
        }
        // The complement of a `nuint` depends on the platform.
        if let Some(value) = operand.constant().filter(|_| ty != TypeId::NUINT)
            && let Some(folded) = self.folded(fold::unary(operator, value, self.folds_checked(ty)), ty, span)
        {
            return folded;
        }
        if ty == TypeId::DECIMAL {
            return self.call_library(ty, "op_UnaryNegation", None, vec![operand], span);
        }
        let checked = operator == UnaryOperator::Negate
            && self.is_checked()
            && ty.special().is_some_and(SpecialType::is_integral);
        Expr::new(ExprKind::Unary { operator, operand: Box::new(operand), checked }, ty, span)
    }

    pub fn bind_increment(
        &mut self,
        written: IncrementOperator,
        is_postfix: bool,
        operand: ExpressionId,
        span: Span,
    ) -> Expr {
        let operand = self.bind_operand(operand);
        let target = self.operand_as_variable(operand, Access::Increment);
        // A postfix operator whose value is used needs the old value, which working in place would destroy.
        let may_mutate = !is_postfix || self.context.dropped == Some(span);
        let (name, mut arguments) = (OverloadedOperator::Increment(written), Vec::new());
        if may_mutate && let Some(found) = self.in_place_operator(&target, name, &mut arguments) {
            return self.apply_in_place(target, found, arguments, span);
        }
        let (symbols, ty) = (self.symbols, target.ty);
        let operator =
            if written == IncrementOperator::Increment { BinaryOperator::Add } else { BinaryOperator::Subtract };
        let (current, held) = self.placeholder(ty, span);
        let operands = vec![held.into()];
        let resolution = self.resolve_increment(name, &operands);
        let overload = match self.or_extension(resolution, name, &operands, false) {
            Resolution::Found(overload) => overload,
            Resolution::Ambiguous(..) => {
                return self
                    .reject(errors::ambiguous_unary_operator(span, written, symbols.display(ty)), vec![target.into()]);
            }
            Resolution::NotFound => {
                return self.reject(errors::bad_unary_operand(span, written, symbols.display(ty)), vec![target.into()]);
            }
        };
        let value = self.apply_overload(&overload, operands, None, span, |binder, mut values| {
            binder.step(operator, values.remove(0), span)
        });
        let value = Box::new(self.convert(value, ty));
        Expr::new(
            ExprKind::CompoundAssign { target: Box::new(target), current, value, yields_old_value: is_postfix },
            ty,
            span,
        )
    }

    pub(super) fn resolve_increment(&mut self, operator: OverloadedOperator, operands: &[Operand<'a>]) -> Resolution {
        let (symbols, ty) = (self.symbols, operands[0].ty().unwrap_or(TypeId::ERROR));
        let inner = symbols.strip_nullable(ty);
        match self.resolve_user_defined(operator, operands, false) {
            _ if numeric(inner).is_some() || symbols.is_enum(inner) || symbols.pointer_element(inner).is_some() => {
                Resolution::Found(Overload { is_lifted: inner != ty, ..Overload::predefined(&[inner], inner) })
            }
            Resolution::NotFound => self.resolve_operator(predefined::increments(), operands),
            resolution => resolution,
        }
    }

    /// Adds or subtracts one.
    fn step(&mut self, operator: BinaryOperator, value: Expr, span: Span) -> Expr {
        let (ty, one) = (value.ty, build::int(1, span));
        if self.symbols.is_pointer(ty) {
            return self.offset_pointer(value, operator, one.into(), span);
        }
        let number = predefined::widened(self.symbols, ty);
        let (value, one) = (self.cast(value, number), self.cast(one, number));
        let result = self.arithmetic(operator, value, one, span);
        self.cast(result, ty)
    }

    pub fn bind_condition(&mut self, condition: ExpressionId) -> Expr {
        let operand = self.bind_operand(condition);
        if let Some(Expr { kind: ExprKind::Assign { value, .. }, span, .. }) = operand.value()
            && matches!(value.constant(), Some(Constant::Bool(_)))
        {
            self.report(errors::constant_assignment_in_condition(*span));
        }
        self.convert_condition(operand)
    }

    pub fn convert_condition(&mut self, operand: Operand<'a>) -> Expr {
        match (self.implicit_conversion(&operand, TypeId::BOOL), operand) {
            (None, Operand::Value(value)) => self
                .truth_test(OverloadedOperator::True, value)
                .unwrap_or_else(|value| self.convert(value, TypeId::BOOL)),
            (_, operand) => self.convert(operand, TypeId::BOOL),
        }
    }

    /// Calls `operator true` or `operator false`, or gives the value back if it has none.
    pub(super) fn truth_test(&mut self, name: OverloadedOperator, value: Expr) -> Result<Expr, Expr> {
        let span = value.span;
        let mut operands = vec![value.into()];
        let resolution = self.resolve_user_defined(name, &operands, true);
        match self.or_extension(resolution, name, &operands, true) {
            Resolution::Found(overload) if !overload.is_lifted => {
                Ok(self.apply_overload(&overload, operands, None, span, |_, values| build::error(values, span)))
            }
            _ => Err(self.natural(operands.remove(0))),
        }
    }
}
