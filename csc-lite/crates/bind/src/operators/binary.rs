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

        pub(super) fn written_operator(operator: BinaryOperator) -> syntax::BinaryOperator {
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
        let operands = [self.bind_operand(left), self.bind_operand(right)];
        match operator {
            syntax::BinaryOperator::ConditionalAnd => self.logical(LogicalOperator::And, operator, operands, span),
            syntax::BinaryOperator::ConditionalOr => self.logical(LogicalOperator::Or, operator, operands, span),
            _ => self.binary(operator, operands, span),
        }
    }

    pub fn binary(&mut self, written: syntax::BinaryOperator, operands: [Operand<'a>; 2], span: Span) -> Expr {
        let operator = bound_operator(written);
        if operator.is_equality() && self.are_tuples(&operands) {
            self.refuse_in_tree(crate::expressions::trees::tuple_comparison, span);
            return self.compare_tuples(written, operands, span);
        }
        let operands = operands.map(|operand| self.settle(operand));
        let warning = self.operand_warning(operator, &operands, span);
        let result = match predefined::promoted_type(self.symbols, operator, &operands) {
            Some(ty) => self.promoted_arithmetic(operator, operands, ty, span),
            None => self.overloaded_binary(written, operands, span),
        };
        if !result.ty.is_error() {
            self.diagnostics.extend(warning);
        }
        result
    }

    fn promoted_arithmetic(
        &mut self,
        operator: BinaryOperator,
        [left, right]: [Operand<'a>; 2],
        ty: TypeId,
        span: Span,
    ) -> Expr {
        let right_type = if operator.is_shift() { TypeId::INT } else { ty };
        let (left, right) = (self.convert(left, ty), self.convert(right, right_type));
        self.arithmetic(operator, left, right, span)
    }

    fn overloaded_binary(
        &mut self,
        written: syntax::BinaryOperator,
        mut operands: [Operand<'a>; 2],
        span: Span,
    ) -> Expr {
        let (symbols, operator, name) = (self.symbols, bound_operator(written), OverloadedOperator::Binary(written));
        if operands.iter().any(|operand| operand.has_error(symbols)) {
            return self.abandon(operands, span);
        }
        if let Err(diagnostic) = self.type_bare_operands(written, &mut operands, span) {
            return self.reject(*diagnostic, operands.into());
        }
        let resolution = match self.resolve_user_defined(name, &operands) {
            Resolution::NotFound if self.is_pointer_arithmetic(operator, &operands) => {
                return self.pointer_arithmetic(written, operands, span);
            }
            Resolution::NotFound if operator.is_equality() && self.is_identity_test(&operands) => {
                return self.identity_test(operator, operands, span);
            }
            Resolution::NotFound if operator.is_equality() && self.compares_function(&operands) => {
                Resolution::Found(Overload::predefined(&[TypeId::DELEGATE; 2], TypeId::BOOL))
            }
            resolution => resolution.or_else(|| self.resolve_predefined(operator, &operands)),
        };
        let error = match resolution.or_else(|| self.resolve_extension_operator(name, &operands)) {
            Resolution::Found(overload) => return self.apply_binary(operator, &overload, operands, span),
            Resolution::NotFound => return self.reject_operands(written.text(), operands, span),
            Resolution::Ambiguous(Overload { method: Some(first), .. }, Overload { method: Some(second), .. }) => {
                errors::ambiguous_user_operator(span, symbols.display(first), symbols.display(second))
            }
            Resolution::Ambiguous(..) => {
                errors::ambiguous_operator(span, written, operands[0].describe(symbols), operands[1].describe(symbols))
            }
        };
        self.reject(error, operands.into())
    }

    pub fn reject_operands(&mut self, operator: &str, operands: [Operand<'a>; 2], span: Span) -> Expr {
        let [left, right] = operands.each_ref().map(|operand| operand.describe(self.symbols));
        self.reject(errors::bad_binary_operands(span, operator, left, right), operands.into())
    }

    /// `default` may only be compared for equality, and then has the other operand's type. `new()` is never an operand.
    fn type_bare_operands(
        &mut self,
        written: syntax::BinaryOperator,
        operands: &mut [Operand<'a>; 2],
        span: Span,
    ) -> Result<(), Box<Diagnostic>> {
        for index in 0..2 {
            let (operand, other) = (&operands[index], &operands[1 - index]);
            let is_compared = matches!(operand.form(), Some(Form::Default)) && bound_operator(written).is_equality();
            match other.ty() {
                _ if !operand.needs_target() => {}
                Some(ty) if is_compared => operands[index] = build::default(self.symbols, ty, span).into(),
                None if is_compared && other.needs_target() => return Err(errors::defaults_compared(span).into()),
                None if is_compared && other.is_function() => {}
                _ => return Err(errors::untyped_operand(span, written, operand.describe(self.symbols)).into()),
            }
        }
        Ok(())
    }

    /// Whether a function is compared as a `Delegate`, by its natural type, for want of a delegate type beside it.
    fn compares_function(&mut self, operands: &[Operand<'a>]) -> bool {
        operands.iter().any(Operand::is_function)
            && !operands.iter().filter_map(Operand::ty).any(|ty| self.symbols.is_delegate(ty))
            && operands.iter().all(|operand| self.implicit_conversion(operand, TypeId::DELEGATE).is_some())
    }

    pub(super) fn resolve_predefined(&mut self, operator: BinaryOperator, operands: &[Operand<'a>]) -> Resolution {
        let mut overloads = predefined::binary(self.symbols, operator, operands);
        if operator == BinaryOperator::Add && operands.iter().all(Operand::is_null) {
            return Resolution::Ambiguous(overloads.remove(0), overloads.remove(0));
        }
        let is_exact =
            |overload: &Overload| overload.operands.iter().zip(operands).all(|(&ty, operand)| operand.ty() == Some(ty));
        let has_string =
            operator == BinaryOperator::Add && operands.iter().any(|operand| operand.ty() == Some(TypeId::STRING));
        match overloads.iter().position(is_exact) {
            Some(exact) => return Resolution::Found(overloads.swap_remove(exact)),
            None if has_string => overloads.retain(|overload| overload.result == TypeId::STRING),
            None => {}
        }
        let overloads = self.with_lifted(overloads, OverloadedOperator::Binary(written_operator(operator)), operands);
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
        operands: [Operand<'a>; 2],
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
        self.apply_overload(overload, operands, otherwise, span, |binder, [left, right]| {
            binder.predefined_binary(operator, left, right, overload.result, span)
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
            return self.concatenate(vec![left, right], span);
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
        let depends_on_platform = operator.is_shift() && predefined::is_native(ty);
        if !depends_on_platform
            && let Some((first, second)) = left.constant().zip(right.constant())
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
}
