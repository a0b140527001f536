//! Warnings about operators that are legal, but unlikely to do what was meant.

use super::Overload;
use crate::conversions::standard::{accepts_null, numeric};
use crate::expressions::is_same_variable;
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

/// The type of an integer of a fixed size that is not a constant.
fn varying_integer(operand: &Operand) -> Option<SpecialType> {
    numeric(operand.ty()?).filter(|ty| ty.is_integral() && ty.size().is_some() && operand.constant().is_none())
}

/// Whether a signed integer is widened to 64 bits to meet the other.
fn extends_sign(left: &Operand, right: &Operand) -> bool {
    let (Some(left), Some(right)) = (varying_integer(left), varying_integer(right)) else { return false };
    let (narrow, wide) = if left.size() < right.size() { (left, right) } else { (right, left) };
    narrow.is_signed() && narrow.size() < wide.size() && wide.size() == Some(8)
}

/// The type of an integer, if it can never have the value of a constant.
fn outranged_type(variable: &Operand, constant: &Operand) -> Option<SpecialType> {
    let ty = varying_integer(variable).filter(|&ty| ty != SpecialType::UInt64)?;
    numeric(constant.ty()?)?;
    fold::integer(constant.constant()?.to_integer()?, ty, true).is_err().then_some(ty)
}

impl<'a> Binder<'a> {
    pub(super) fn operand_warning(
        &self,
        operator: BinaryOperator,
        [left, right]: &[Operand<'a>; 2],
        span: Span,
    ) -> Option<Diagnostic> {
        if operator == BinaryOperator::Or {
            return extends_sign(left, right).then(|| sign_extended(span));
        }
        if !operator.is_comparison() {
            return None;
        }
        if left.value().zip(right.value()).is_some_and(|(left, right)| is_same_variable(left, right)) {
            return Some(compared_with_itself(span));
        }
        let ty = outranged_type(left, right).or_else(|| outranged_type(right, left))?;
        Some(constant_out_of_range(span, self.symbols.display(ty.id())))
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
