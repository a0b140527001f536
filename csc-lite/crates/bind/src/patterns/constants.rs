//! Constant and relational patterns.

use super::project;
use crate::conversions::Conversion;
use crate::conversions::standard::{self, accepts_null, numeric};
use crate::prelude::*;

impl<'a> Binder<'a> {
    pub fn bind_constant_pattern(&mut self, constant: ExpressionId, input: TypeId) -> Pattern {
        self.bind_comparison(BinaryOperator::Equal, constant, input)
    }

    pub(super) fn bind_comparison(
        &mut self,
        operator: BinaryOperator,
        constant: ExpressionId,
        input: TypeId,
    ) -> Pattern {
        let (symbols, span) = (self.symbols, self.tree()[constant].span);
        let operand = self.bind_operand(constant);
        let operand = self.settle(operand);
        let is_null = operand.is_null() || operand.constant() == Some(&Constant::Null);
        if is_null
            && operator == BinaryOperator::Equal
            && (accepts_null(symbols, input) || !symbols.is_value_type(input))
        {
            return Pattern { kind: PatternKind::Null, input, span };
        }
        let value = self.pattern_constant(operand, symbols.strip_nullable(input));
        let is_ordered = numeric(value.ty).is_some() || symbols.is_enum(value.ty);
        let diagnostic = match value.kind {
            _ if value.ty.is_error() || input.is_error() => return self.error_pattern(span),
            ExprKind::Constant(ref constant) if operator != BinaryOperator::Equal && is_nan(constant) => {
                errors::ordered_against_nan(span)
            }
            ExprKind::Constant(_) if numeric(value.ty).is_some() && self.is_generic_number(input) => {
                errors::numeric_pattern_on_generic_number(span, symbols.display(input))
            }
            ExprKind::Constant(_) if operator != BinaryOperator::Equal && !is_ordered => {
                errors::relational_pattern_type(span, symbols.display(value.ty))
            }
            ExprKind::Constant(constant) if standard::as_span(symbols, input).is_some() => {
                return self.span_equals_text(input, constant, span);
            }
            ExprKind::Constant(constant) => {
                let comparison = Pattern { kind: PatternKind::Compare(operator, constant), input: value.ty, span };
                return if value.ty == input { comparison } else { self.narrow(input, comparison) };
            }
            _ => errors::pattern_needs_constant(span, symbols.display(input)),
        };
        self.report(diagnostic);
        self.error_pattern(span)
    }

    /// A number would match only where the type argument is its own type, which is not what generic arithmetic means.
    fn is_generic_number(&self, ty: TypeId) -> bool {
        let symbols = self.symbols;
        symbols.is_type_parameter(ty)
            && symbols.all_interfaces(ty).iter().any(|&it| symbols.is_well_known(it, WellKnownType::INumberBaseT))
    }

    /// The constant as the input's type, or as its own if the input has to be unboxed to that.
    fn pattern_constant(&mut self, operand: Operand<'a>, input: TypeId) -> Expr {
        let symbols = self.symbols;
        let keeps_type = |source| {
            symbols.is_type_parameter(input)
                || standard::as_span(symbols, input).is_some_and(|(_, element)| element == TypeId::CHAR)
                    && operand.ty() == Some(TypeId::STRING)
                || matches!(
                    standard::implicit(symbols, source, input),
                    Some(Conversion::Boxing | Conversion::Reference)
                )
        };
        match operand.form() {
            Some(Form::Default) => self.reject(errors::default_as_pattern(operand.span()), vec![operand]),
            None if operand.source().is_some_and(keeps_type) => self.natural(operand),
            _ => self.convert(operand, input),
        }
    }

    /// A span of characters matches a string that has the same ones.
    fn span_equals_text(&mut self, input: TypeId, text: Constant, span: Span) -> Pattern {
        let (placeholder, characters) = self.placeholder(input, span);
        let read_only = self.library_type(WellKnownType::ReadOnlySpan, &[TypeId::CHAR], span);
        let extensions = self.library_type(WellKnownType::MemoryExtensions, &[], span);
        let arguments =
            [characters, build::constant(text, span)].map(|operand| self.convert(operand, read_only).into());
        let is_equal = self.call_static(extensions, "SequenceEqual", arguments.into(), span);
        holds(placeholder, input, is_equal)
    }
}

/// Matches if a condition on the placeholder is true.
fn holds(placeholder: PlaceholderId, input: TypeId, condition: Expr) -> Pattern {
    let is_true = Pattern {
        kind: PatternKind::Compare(BinaryOperator::Equal, Constant::Bool(true)),
        input: TypeId::BOOL,
        span: condition.span,
    };
    project(placeholder, input, condition, is_true)
}

fn is_nan(constant: &Constant) -> bool {
    matches!(constant, Constant::Float(value) if value.is_nan())
        || matches!(constant, Constant::Double(value) if value.is_nan())
}
