//! Says why a conversion does not exist.

use super::standard::{self, numeric};
use crate::expressions::TupleLiteral;
use crate::operand::Pending;
use crate::prelude::*;

impl<'a> Binder<'a> {
    pub(super) fn fail_implicit_conversion(&mut self, operand: Operand<'a>, to: TypeId) -> Expr {
        let is_by_elements = matches!(operand.form(), Some(Form::Tuple(TupleLiteral { elements, .. })) if self.tuple_target(elements, to).is_some());
        let value = match if is_by_elements { operand } else { self.settle(operand) } {
            Operand::Pending(pending) => return self.fail_form_conversion(*pending, to),
            value => value,
        };
        let (span, from, target) = (value.span(), value.describe(self.symbols), self.symbols.display(to));
        let is_narrow_integer = numeric(to).is_some_and(|to| to.is_integral() && to != SpecialType::Char);
        let diagnostic = match value.constant() {
            Some(&Constant::Int(number)) if value.ty() == Some(TypeId::INT) && is_narrow_integer => {
                errors::constant_out_of_range(span, number, target)
            }
            Some(Constant::Double(_))
                if (to == TypeId::FLOAT || to == TypeId::DECIMAL) && self.is_real_literal(span) =>
            {
                errors::literal_needs_suffix(span, target, if to == TypeId::FLOAT { 'F' } else { 'M' })
            }
            _ if self.explicit_conversion(&value, to).is_some() => errors::conversion_needs_cast(span, from, target),
            _ => errors::no_implicit_conversion(span, from, target),
        };
        self.reject_conversion(diagnostic, value, to)
    }

    pub(super) fn fail_explicit_conversion(&mut self, operand: Operand<'a>, to: TypeId) -> Expr {
        match self.settle(operand) {
            Operand::Pending(pending) => self.fail_form_conversion(*pending, to),
            value => {
                let diagnostic =
                    errors::no_conversion(value.span(), value.describe(self.symbols), self.symbols.display(to));
                self.reject_conversion(diagnostic, value, to)
            }
        }
    }

    pub(super) fn fail_constant_conversion(&mut self, value: &Expr, to: TypeId) -> Expr {
        let (text, target) = (self.options.sources.text(value.span), self.symbols.display(to));
        self.fail(if value.ty == TypeId::DECIMAL || to == TypeId::DECIMAL {
            errors::constant_out_of_range(value.span, text, target)
        } else {
            errors::constant_needs_unchecked(value.span, text, target)
        })
    }

    fn is_real_literal(&self, span: Span) -> bool {
        let text = self.options.sources.text(span);
        !text.starts_with('-') && text.trim_end_matches(['d', 'D']).parse::<f64>().is_ok()
    }

    fn reject_conversion(&mut self, diagnostic: Diagnostic, operand: Operand<'a>, to: TypeId) -> Expr {
        let span = operand.span();
        if self.symbols.contains_error(to) {
            self.abandon([operand], span)
        } else {
            self.reject(diagnostic, vec![operand])
        }
    }

    fn fail_form_conversion(&mut self, pending: Pending<'a>, to: TypeId) -> Expr {
        let (symbols, span) = (self.symbols, pending.span);
        let target = symbols.display(to);
        let diagnostic = match &pending.form {
            Form::Null if symbols.is_type_parameter(to) => errors::null_to_type_parameter(span, target),
            Form::Null if !standard::accepts_null(symbols, to) => errors::null_to_value_type(span, target),
            Form::Methods(group) if !symbols.is_delegate(to) => match symbols.kind(to) {
                TypeKind::FunctionPointer(_) => errors::method_needs_address(span, self.text(group.name.name)),
                _ if to == TypeId::OBJECT || to == TypeId::DELEGATE => errors::no_delegate_type(span),
                _ => errors::method_group_to_non_delegate(group.name.span, self.text(group.name.name), target),
            },
            Form::MethodAddress(group) if symbols.is_delegate(to) => {
                errors::method_address_to_delegate(span, self.text(group.name.name), target)
            }
            Form::MethodAddress(group) if !matches!(symbols.kind(to), TypeKind::FunctionPointer(_)) => {
                errors::method_address_to_non_pointer(span, self.text(group.name.name), target)
            }
            Form::Lambda(lambda) if !symbols.is_delegate(self.tree_delegate(to).unwrap_or(to)) => {
                if let Some(argument) = self.tree_delegate(to) {
                    errors::expression_tree_of_non_delegate(lambda.arrow, symbols.display(argument))
                } else if to == TypeId::OBJECT || to == TypeId::DELEGATE {
                    errors::no_delegate_type(lambda.arrow)
                } else {
                    errors::lambda_to_non_delegate(lambda.arrow, target)
                }
            }
            // Each of these knows best which of its parts is at fault.
            _ => return self.realize(pending, to),
        };
        self.reject_conversion(diagnostic, Operand::Pending(Box::new(pending)), to)
    }
}
