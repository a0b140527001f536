//! Binary operators (ECMA-334 12.10 to 12.14).

use syntax::OverloadedOperator;

use super::{Overload, Resolution, predefined};
use crate::binder::{Context, Overflow};
use crate::fold;
use crate::prelude::*;

macro_rules! same_operators {
    ($($name:ident),*) => {
        /// `&&` and `||` give the operators that they are defined by.
        pub fn bound_operator(operator: syntax::BinaryOperator) -> BinaryOperator {
            match operator {
                $(syntax::BinaryOperator::$name => BinaryOperator::$name,)*
                syntax::BinaryOperator::ConditionalAnd => BinaryOperator::And,
                syntax::BinaryOperator::ConditionalOr | syntax::BinaryOperator::Coalesce => BinaryOperator::Or,
            }
        }

        fn written_operator(operator: BinaryOperator) -> syntax::BinaryOperator {
            match operator {
                $(BinaryOperator::$name => syntax::BinaryOperator::$name,)*
            }
        }
    };
}

same_operators! {
    Add, Subtract, Multiply, Divide, Remainder, ShiftLeft, ShiftRight, UnsignedShiftRight, And, Or, Xor, Equal, NotEqual,
    Less, LessOrEqual, Greater, GreaterOrEqual
}

/// The method by which `decimal`, `string` or `Delegate` implements a predefined operator.
fn method_name(operator: BinaryOperator) -> String {
    clr_lite_symbols::operator_name(OverloadedOperator::Binary(written_operator(operator)), false, true)
        .unwrap_or_default()
}

/// Joins two operands of `+` on strings, keeping a chain flat.
pub fn concatenate(left: Expr, right: Expr) -> Expr {
    let span = left.span.to(right.span);
    if left.ty == right.ty
        && let (Some(first), Some(second)) = (left.constant(), right.constant())
        && let Ok(joined) = fold::binary(BinaryOperator::Add, first, second, false)
    {
        return Expr::new(ExprKind::Constant(joined), TypeId::STRING, span);
    }
    let flattened = |operand: Expr| match operand.kind {
        ExprKind::Concat(operands) => operands,
        ExprKind::Convert { kind: ConversionKind::Box | ConversionKind::Retype, operand: inner }
            if operand.ty == TypeId::OBJECT =>
        {
            vec![*inner]
        }
        _ => vec![operand],
    };
    let mut operands = flattened(left);
    operands.extend(flattened(right));
    Expr::new(ExprKind::Concat(operands), TypeId::STRING, span)
}

impl<'a> Binder<'a> {
    pub fn bind_binary(
        &mut self,
        operator: syntax::BinaryOperator,
        left: ExpressionId,
        right: ExpressionId,
        span: Span,
    ) -> Expr {
        if operator == syntax::BinaryOperator::Coalesce {
            return self.bind_coalesce(left, right, span);
        }
        let (left, right) = (self.bind_operand(left), self.bind_operand(right));
        match operator {
            syntax::BinaryOperator::ConditionalAnd => self.logical(LogicalOperator::And, operator, left, right, span),
            syntax::BinaryOperator::ConditionalOr => self.logical(LogicalOperator::Or, operator, left, right, span),
            _ => self.binary(operator, left, right, span),
        }
    }

    pub fn binary(
        &mut self,
        written: syntax::BinaryOperator,
        left: Operand<'a>,
        right: Operand<'a>,
        span: Span,
    ) -> Expr {
        let operator = bound_operator(written);
        if operator.is_equality() && self.are_tuples(&left, &right) {
            return self.compare_tuples(written, left, right, span);
        }
        let (left, right) = (self.settle(left), self.settle(right));
        let ((), warnings) = self.quietly(|binder| binder.check_operands(operator, &left, &right, span));
        let result = self.resolve_binary(written, left, right, span);
        if !result.ty.is_error() {
            self.diagnostics.extend(warnings);
        }
        result
    }

    fn resolve_binary(
        &mut self,
        written: syntax::BinaryOperator,
        left: Operand<'a>,
        right: Operand<'a>,
        span: Span,
    ) -> Expr {
        let (symbols, operator) = (self.symbols, bound_operator(written));
        if let Some(ty) = predefined::promoted_type(symbols, operator, &left, &right) {
            let (left, right) =
                (self.convert(left, ty), self.convert(right, if operator.is_shift() { TypeId::INT } else { ty }));
            return self.arithmetic(operator, left, right, span);
        }
        if left.has_error(symbols) || right.has_error(symbols) {
            return self.abandon([left, right], span);
        }
        let mut operands = vec![left, right];
        if let Err(diagnostic) = self.type_bare_operands(written, &mut operands, span) {
            return self.reject(diagnostic, operands);
        }
        let resolution =
            match self.resolve_user_defined(OverloadedOperator::Binary(written), &operands, operator.is_comparison()) {
                Resolution::NotFound if self.is_pointer_arithmetic(operator, &operands) => {
                    return self.pointer_arithmetic(written, operands, span);
                }
                Resolution::NotFound if operator.is_equality() && self.is_identity_test(&operands) => {
                    return self.identity_test(operator, operands, span);
                }
                Resolution::NotFound => self.resolve_predefined(operator, &operands),
                resolution => resolution,
            };
        match self.or_extension(resolution, OverloadedOperator::Binary(written), &operands, operator.is_comparison()) {
            Resolution::Found(overload) => self.apply_binary(operator, &overload, operands, span),
            Resolution::Ambiguous(Overload { method: Some(first), .. }, Overload { method: Some(second), .. }) => self
                .reject(
                    errors::ambiguous_user_operator(span, symbols.display(first), symbols.display(second)),
                    operands,
                ),
            Resolution::Ambiguous(..) => self.reject(
                errors::ambiguous_operator(span, written, operands[0].describe(symbols), operands[1].describe(symbols)),
                operands,
            ),
            Resolution::NotFound => self.reject_operands(written.text(), operands.remove(0), operands.remove(0), span),
        }
    }

    pub fn reject_operands(&mut self, operator: &str, left: Operand<'a>, right: Operand<'a>, span: Span) -> Expr {
        self.reject(
            errors::bad_binary_operands(span, operator, left.describe(self.symbols), right.describe(self.symbols)),
            vec![left, right],
        )
    }

    /// `default` may only be compared for equality, and then has the other operand's type. So may two
    /// functions, by their natural types. `new()` is never an operand.
    fn type_bare_operands(
        &mut self,
        written: syntax::BinaryOperator,
        operands: &mut [Operand<'a>],
        span: Span,
    ) -> Result<(), Diagnostic> {
        for index in 0..2 {
            match (operands[index].form(), operands[1 - index].ty()) {
                (Some(Form::Default), Some(ty)) if bound_operator(written).is_equality() => {
                    operands[index] = build::default(self.symbols, ty, span).into()
                }
                (Some(Form::Methods(_) | Form::Lambda(_)), None)
                    if bound_operator(written).is_equality()
                        && let Some(delegate) = operands[index].form().and_then(|form| self.function_type(form)) =>
                {
                    let function = std::mem::replace(&mut operands[index], build::error(Vec::new(), span).into());
                    operands[index] = self.convert(function, delegate).into();
                }
                (Some(Form::Default | Form::New(_)), _) => {
                    return Err(errors::untyped_operand(span, written, operands[index].describe(self.symbols)));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn resolve_predefined(&mut self, operator: BinaryOperator, operands: &[Operand<'a>]) -> Resolution {
        let mut overloads = predefined::binary(self.symbols, operator, operands);
        let is_exact =
            |overload: &Overload| overload.operands.iter().zip(operands).all(|(&ty, operand)| operand.ty() == Some(ty));
        let has_string =
            operator == BinaryOperator::Add && operands.iter().any(|operand| operand.ty() == Some(TypeId::STRING));
        match overloads.iter().position(is_exact) {
            Some(exact) => return Resolution::Found(overloads.swap_remove(exact)),
            None if has_string => overloads.retain(|overload| overload.result == TypeId::STRING),
            None => {}
        }
        let overloads = self.with_lifted(overloads, operands, operator.is_comparison());
        match self.resolve_operator(overloads, operands) {
            // `e - 0` could subtract either an enum or a number, and the earlier signature wins.
            Resolution::Ambiguous(first, _) if self.symbols.is_enum(first.operands[0]) => Resolution::Found(first),
            resolution => resolution,
        }
    }

    fn apply_binary(
        &mut self,
        operator: BinaryOperator,
        overload: &Overload,
        operands: Vec<Operand<'a>>,
        span: Span,
    ) -> Expr {
        let is_logic = overload.method.is_none() && overload.result == TypeId::BOOL;
        let otherwise = match operator {
            BinaryOperator::Equal => Some(WhenNull::Equal),
            BinaryOperator::NotEqual => Some(WhenNull::NotEqual),
            BinaryOperator::And if is_logic => Some(WhenNull::And),
            BinaryOperator::Or if is_logic => Some(WhenNull::Or),
            _ => operator.is_comparison().then_some(WhenNull::Default),
        };
        if overload.is_lifted {
            self.check_lifted(operator, overload, &operands, span);
        }
        self.apply_overload(overload, operands, otherwise, span, |binder, mut values| {
            binder.predefined_binary(operator, values.remove(0), values.remove(0), overload.result, span)
        })
    }

    fn predefined_binary(
        &mut self,
        operator: BinaryOperator,
        left: Expr,
        right: Expr,
        result: TypeId,
        span: Span,
    ) -> Expr {
        let symbols = self.symbols;
        if result == TypeId::STRING {
            return concatenate(left, right);
        }
        if symbols.derives_from(left.ty, TypeId::DELEGATE) {
            let operands = vec![self.convert(left, TypeId::DELEGATE), self.convert(right, TypeId::DELEGATE)];
            let name = match operator {
                BinaryOperator::Add => "Combine".into(),
                BinaryOperator::Subtract => "Remove".into(),
                _ => method_name(operator),
            };
            let call = self.call_library(TypeId::DELEGATE, &name, None, operands, span);
            return self.cast(call, result);
        }
        if !symbols.is_enum(left.ty) && !symbols.is_enum(right.ty) {
            return self.arithmetic(operator, left, right, span);
        }
        let number = predefined::widened(symbols, left.ty);
        let (left, right) = (self.cast(left, number), self.cast(right, number));
        let value = self.arithmetic(operator, left, right, span);
        if operator.is_bitwise() { self.cast_unchecked(value, result) } else { self.cast(value, result) }
    }

    pub(super) fn cast_unchecked(&mut self, value: Expr, ty: TypeId) -> Expr {
        self.in_context(Context { overflow: Overflow::Unchecked, ..self.context }, |binder| binder.cast(value, ty))
    }

    /// An operator on two values that already have its types.
    pub(super) fn arithmetic(&mut self, operator: BinaryOperator, left: Expr, right: Expr, span: Span) -> Expr {
        use BinaryOperator::*;
        let (operand_type, ty) = (left.ty, if operator.is_comparison() { TypeId::BOOL } else { left.ty });
        // How far a native integer can be shifted depends on the platform.
        let depends_on_platform = operator.is_shift() && (ty == TypeId::NINT || ty == TypeId::NUINT);
        if let (Some(first), Some(second), false) = (left.constant(), right.constant(), depends_on_platform)
            && let Some(folded) = self.folded(fold::binary(operator, first, second, self.folds_checked(ty)), ty, span)
        {
            return folded;
        }

        if operand_type == TypeId::DECIMAL || operand_type == TypeId::STRING {
            return self.call_library(operand_type, &method_name(operator), None, vec![left, right], span);
        }
        let can_overflow =
            matches!(operator, Add | Subtract | Multiply) && ty.special().is_some_and(SpecialType::is_integral);
        let checked = can_overflow && self.is_checked();
        Expr::new(ExprKind::Binary { operator, left: Box::new(left), right: Box::new(right), checked }, ty, span)
    }

    fn is_pointer_arithmetic(&self, operator: BinaryOperator, operands: &[Operand]) -> bool {
        matches!(operator, BinaryOperator::Add | BinaryOperator::Subtract)
            && operands.iter().filter_map(Operand::ty).any(|ty| self.symbols.pointer_element(ty).is_some())
    }

    fn pointer_arithmetic(
        &mut self,
        written: syntax::BinaryOperator,
        mut operands: Vec<Operand<'a>>,
        span: Span,
    ) -> Expr {
        let (operator, left, right) = (bound_operator(written), operands.remove(0), operands.remove(0));
        let mut is_count =
            |operand| [TypeId::LONG, TypeId::ULONG].iter().any(|&ty| self.implicit_conversion(operand, ty).is_some());
        match (is_count(&left), is_count(&right), left, right) {
            (_, true, Operand::Value(pointer), count) => self.offset_pointer(pointer, operator, count, span),
            (true, _, count, Operand::Value(pointer)) if operator == BinaryOperator::Add => {
                self.scaled_offset(pointer.ty, count, span).binary(operator, pointer)
            }
            (.., Operand::Value(left), Operand::Value(right))
                if operator == BinaryOperator::Subtract && left.ty == right.ty =>
            {
                self.pointer_difference(left, right, span)
            }
            (.., left, right) => self.reject_operands(written.text(), left, right, span),
        }
    }

    /// Whether `==` compares references, or tests for null (ECMA-334 12.12.7 and 12.12.10).
    fn is_identity_test(&self, operands: &[Operand]) -> bool {
        let symbols = self.symbols;
        let has_own_equality = |ty| ty == TypeId::STRING || symbols.derives_from(ty, TypeId::DELEGATE);
        match (operands[0].ty(), operands[1].ty()) {
            (Some(left), Some(right)) => {
                let class = |ty| if symbols.is_type_parameter(ty) { symbols.base_type(ty).unwrap_or(ty) } else { ty };
                symbols.is_reference_type(left)
                    && symbols.is_reference_type(right)
                    && !(has_own_equality(left) && has_own_equality(right))
                    && [(left, right), (right, left)]
                        .iter()
                        .any(|&(from, to)| symbols.classify_conversion(class(from), class(to)).is_some())
            }
            (Some(ty), None) | (None, Some(ty)) => {
                operands.iter().any(Operand::is_null)
                    && !symbols.is_pointer(ty)
                    && (!symbols.is_value_type(ty) || symbols.is_nullable(ty))
            }
            (None, None) => operands.iter().all(Operand::is_null),
        }
    }

    fn identity_test(&mut self, operator: BinaryOperator, mut operands: Vec<Operand<'a>>, span: Span) -> Expr {
        if let Some(index) =
            operands.iter().position(|operand| operand.ty().is_some_and(|ty| self.symbols.is_nullable(ty)))
        {
            let has_value = self.natural(operands.remove(index)).wrap(TypeId::BOOL, ExprKind::HasValue);
            return if operator == BinaryOperator::Equal { has_value.not() } else { has_value };
        }
        self.check_reference_comparison(&operands, span);
        let (left, right) =
            (self.convert(operands.remove(0), TypeId::OBJECT), self.convert(operands.remove(0), TypeId::OBJECT));
        self.arithmetic(operator, left, right, span)
    }

    fn logical(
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
        let (left, right) = (operands.remove(0), operands.remove(0));
        if self.implicit_conversion(&left, TypeId::BOOL).is_none()
            || self.implicit_conversion(&right, TypeId::BOOL).is_none()
        {
            return self.reject_operands(written.text(), left, right, span);
        }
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
        let combined = self.apply_overload(overload, operands, None, span, |_, values| build::error(values, span));
        build::sequence(vec![local], vec![held.clone().assign(left)], is_decided.choose(held, combined))
    }
}
