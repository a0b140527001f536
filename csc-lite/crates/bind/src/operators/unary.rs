//! Unary operators, increments, and Boolean expressions (ECMA-334 12.9 and 12.24).

use syntax::{IncrementOperator, OverloadedOperator};

use super::{Overload, Resolution, predefined};
use crate::conversions::standard::numeric;
use crate::expressions::{Access, Yielded};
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
        let operands = [if operand.needs_target() { self.natural(operand).into() } else { self.settle(operand) }];
        let name = OverloadedOperator::Unary(written);
        let resolution = match operands[0].ty() {
            Some(ty) if !ty.is_error() => {
                self.resolve_user_defined(name, &operands).or_else(|| self.resolve_predefined_unary(written, &operands))
            }
            _ => Resolution::NotFound,
        };
        let overload = match self.unary_overload(resolution, name, written.text(), &operands, span) {
            Ok(overload) => overload,
            Err(error) => return self.reject(*error, operands.into()),
        };
        self.apply_overload(&overload, operands, None, span, |binder, [value]| match bound_operator(written) {
            Some(operator) => binder.predefined_unary(operator, value, span),
            None if value.constant().is_some() => value,
            None => value.converted(ConversionKind::Retype, overload.result),
        })
    }

    fn resolve_predefined_unary(&mut self, written: syntax::UnaryOperator, operands: &[Operand<'a>; 1]) -> Resolution {
        let mut overloads = predefined::unary(self.symbols, written, operands);
        match overloads.iter().position(|overload| Some(overload.result) == operands[0].ty()) {
            Some(exact) => Resolution::Found(overloads.swap_remove(exact)),
            None => self
                .resolve_operator(self.with_lifted(overloads, OverloadedOperator::Unary(written), operands), operands),
        }
    }

    /// The operator that was found, or else an extension's, or else why there is none.
    fn unary_overload(
        &mut self,
        resolution: Resolution,
        name: OverloadedOperator,
        text: &str,
        operands: &[Operand<'a>; 1],
        span: Span,
    ) -> Result<Overload, Box<Diagnostic>> {
        let error = match resolution.or_else(|| self.resolve_extension_operator(name, operands)) {
            Resolution::Found(overload) => return Ok(overload),
            Resolution::Ambiguous(..) => errors::ambiguous_unary_operator,
            Resolution::NotFound => errors::bad_unary_operand,
        };
        Err(error(span, text, operands[0].describe(self.symbols)).into())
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
        let modified = self.modified_variable(operand, Access::Increment);
        // A postfix operator whose value is used needs the old value, which working in place would destroy.
        let may_mutate = !is_postfix || self.context.dropped == Some(span);
        let (name, mut arguments) = (OverloadedOperator::Increment(written), Vec::new());
        if may_mutate && let Some(found) = self.in_place_operator(&modified.target, name, &mut arguments) {
            return self.apply_in_place(modified.target, found, arguments, span);
        }
        let ty = modified.target.ty;
        let stand_in = [build::stand_in(ty, span).into()];
        let resolution = self.resolve_increment(name, &stand_in);
        let overload = match self.unary_overload(resolution, name, written.text(), &stand_in, span) {
            Ok(overload) => overload,
            Err(error) => return self.reject(*error, vec![modified.target.into()]),
        };
        let operator =
            if written == IncrementOperator::Increment { BinaryOperator::Add } else { BinaryOperator::Subtract };
        let yielded = if is_postfix { Yielded::OldValue } else { Yielded::NewValue };
        self.modify(modified, yielded, span, |binder, old| {
            let step = |binder: &mut Self, [value]: [Expr; 1]| binder.step(operator, value, span);
            let new = binder.apply_overload(&overload, [old.into()], None, span, step);
            binder.convert(new, ty)
        })
    }

    pub(super) fn resolve_increment(&mut self, operator: OverloadedOperator, operands: &[Operand<'a>]) -> Resolution {
        let (symbols, ty) = (self.symbols, operands[0].ty().unwrap_or(TypeId::ERROR));
        let inner = symbols.strip_nullable(ty);
        if numeric(inner).is_some() || symbols.is_enum(inner) || symbols.pointer_element(inner).is_some() {
            return Resolution::Found(Overload { is_lifted: inner != ty, ..Overload::predefined(&[inner], inner) });
        }
        self.resolve_user_defined(operator, operands)
            .or_else(|| self.resolve_operator(self.with_lifted(predefined::increments(), operator, operands), operands))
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
        let (span, stand_in) = (value.span, [build::stand_in(value.ty, value.span).into()]);
        match self.resolve_user_defined(name, &stand_in).or_else(|| self.resolve_extension_operator(name, &stand_in)) {
            Resolution::Found(overload) if !overload.is_lifted => {
                Ok(self.apply_declared(&overload, [value.into()], span))
            }
            _ => Err(value),
        }
    }
}
