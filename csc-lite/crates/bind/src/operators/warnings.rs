//! Warnings about operators that are legal, but unlikely to do what was meant.

use super::Overload;
use crate::conversions::standard::{accepts_null, numeric};
use crate::fold;
use crate::prelude::*;

clr_lite_diagnostics::diagnostics! {
    warning(2) 252 reference_comparison_left(ty) = "this compares references; cast the left side to '{ty}' to compare values";
    warning(2) 253 reference_comparison_right(ty) = "this compares references; cast the right side to '{ty}' to compare values";
    warning(2) 458 always_null() = "this is always null";
    warning(2) 464 ordered_with_null() = "ordering anything against null is always false";
    warning(2) 472 never_null(result, ty) = "this is always {result}, since a '{ty}' is never null";
    warning(2) 652 constant_out_of_range(ty) = "this comparison is useless, since the constant is outside the range of '{ty}'";
    warning(3) 675 sign_extended() = "an operand of '|' is sign-extended; cast it to an unsigned type of its own size first";
    warning(3) 1718 compared_with_itself() = "this compares a variable with itself";
    warning(5) 8073 struct_never_null(result, ty) = "this is always {result}, since a '{ty}' is never null";
}

/// The width in bytes of an integer that is not a constant, and whether it is signed.
fn integer_shape(operand: &Operand) -> Option<(u32, bool)> {
    let ty = numeric(operand.ty()?).filter(|ty| ty.is_integral() && operand.constant().is_none())?;
    Some((ty.size()?, ty.is_signed()))
}

impl<'a> Binder<'a> {
    pub(super) fn check_operands(
        &mut self,
        operator: BinaryOperator,
        left: &Operand<'a>,
        right: &Operand<'a>,
        span: Span,
    ) {
        if operator == BinaryOperator::Or
            && let (Some(first), Some(second)) = (integer_shape(left), integer_shape(right))
            && let ((narrow, true), (wide @ 8, _)) = (first.min(second), first.max(second))
            && narrow < wide
        {
            self.report(sign_extended(span));
        }
        if !operator.is_comparison() {
            return;
        }
        if left.value().zip(right.value()).is_some_and(|(left, right)| self.is_same_variable(left, right)) {
            self.report(compared_with_itself(span));
        }
        for (variable, constant) in [(left, right), (right, left)] {
            if let Some(ty) = variable.ty().and_then(numeric).filter(|_| integer_shape(variable).is_some())
                && let Some(value) = constant.constant().filter(|value| value.to_integer().is_some())
                && constant.ty().and_then(numeric).is_some()
                && fold::convert(value, ty, true).is_err()
                && ty != SpecialType::UInt64
            {
                self.report(constant_out_of_range(span, self.symbols.display(ty.id())));
            }
        }
    }

    /// A lifted operator with an operand that is always null has a result that is known.
    pub(super) fn check_lifted(
        &mut self,
        operator: BinaryOperator,
        overload: &Overload,
        operands: &[Operand],
        span: Span,
    ) {
        let symbols = self.symbols;
        let is_null = |operand: &Operand| {
            operand.is_null()
                || matches!(operand.value(), Some(&Expr { kind: ExprKind::Default, ty, .. }) if symbols.is_nullable(ty))
        };
        if !operands.iter().any(is_null) {
            return;
        }
        let result = operator == BinaryOperator::NotEqual;
        self.report(match operands.iter().filter_map(Operand::ty).find(|&ty| !accepts_null(symbols, ty)) {
            Some(ty) if operator.is_equality() && overload.method.is_some() => {
                struct_never_null(span, result, symbols.display(ty))
            }
            Some(ty) if operator.is_equality() => never_null(span, result, symbols.display(ty)),
            None if operator.is_equality() => return,
            _ if operator.is_comparison() => ordered_with_null(span),
            _ if overload.result == TypeId::BOOL && operator != BinaryOperator::Xor => return,
            _ => always_null(span),
        });
    }

    /// One side has an `==` of its own, which the other side's type keeps from being used.
    pub(super) fn check_reference_comparison(&mut self, operands: &[Operand], span: Span) {
        let symbols = self.symbols;
        let (Some(left), Some(right)) = (operands[0].value(), operands[1].value()) else { return };
        let equality = symbols.name("op_Equality");
        let has_equality = |value: &Expr| {
            symbols.base_types(value.ty).any(|owner| symbols.methods_named(owner, equality).next().is_some())
        };
        let is_cast =
            |value: &Expr| matches!(value.kind, ExprKind::Convert { .. } | ExprKind::Constant(Constant::Null));
        match (has_equality(left), has_equality(right)) {
            (false, true) if !is_cast(left) => self.report(reference_comparison_left(span, symbols.display(right.ty))),
            (true, false) if !is_cast(right) => self.report(reference_comparison_right(span, symbols.display(left.ty))),
            _ => {}
        }
    }
}
