//! Builds the nodes that carry out a conversion, folding constants on the way.

use super::Conversion;
use super::standard::{SpanKind, as_span};
use crate::fold::{self, FoldError};
use crate::prelude::*;

impl<'a> Binder<'a> {
    pub fn apply_conversion(&mut self, operand: Operand<'a>, conversion: Conversion, to: TypeId) -> Expr {
        let span = operand.span();
        match (conversion, operand) {
            (_, operand) if to.is_error() => self.abandon([operand], span),
            (Conversion::Tuple, operand) => self.convert_tuple(operand, to),
            (Conversion::Form, Operand::Pending(pending)) => self.realize(*pending, to),
            (Conversion::FunctionType(delegate), Operand::Pending(pending)) => {
                if let Form::Methods(group) = &pending.form
                    && to == TypeId::OBJECT
                {
                    self.report(errors::method_group_as_object(span, self.text(group.name.name)));
                }
                self.realize(*pending, delegate).converted(ConversionKind::Retype, to)
            }
            (Conversion::UserDefined { method, is_lifted }, operand) => {
                self.apply_operator(operand, method, is_lifted, to)
            }
            (Conversion::Ambiguous(first, second), operand) => {
                let diagnostic =
                    errors::ambiguous_conversion(span, self.symbols.display(first), self.symbols.display(second));
                self.reject(diagnostic, vec![operand])
            }
            (_, operand) => {
                let value = self.natural(operand);
                self.apply_predefined(value, conversion, to)
            }
        }
    }

    fn apply_predefined(&mut self, value: Expr, conversion: Conversion, to: TypeId) -> Expr {
        let symbols = self.symbols;
        match conversion {
            _ if value.ty.is_error() => value,
            Conversion::Numeric => self.convert_number(value, to),
            Conversion::Nullable => self.convert_nullable(value, to),
            Conversion::Span => self.convert_to_span(value, to),
            Conversion::Reference | Conversion::Boxing | Conversion::Downcast | Conversion::Unboxing
                if symbols.is_type_parameter(to) =>
            {
                self.boxed(value).converted(ConversionKind::Unbox, to)
            }
            Conversion::Reference | Conversion::Downcast if value.constant() == Some(&Constant::Null) => {
                Expr { ty: to, ..value }
            }
            Conversion::Reference => {
                self.diagnostics.extend(
                    symbols.is_well_known(value.ty, WellKnownType::Lock).then(|| errors::lock_converted(value.span)),
                );
                value.converted(ConversionKind::Retype, to)
            }
            Conversion::Boxing => value.converted(ConversionKind::Box, to),
            Conversion::Downcast => self.boxed(value).converted(ConversionKind::Downcast, to),
            Conversion::Unboxing => value.converted(ConversionKind::Unbox, to),
            _ => value,
        }
    }

    /// The value as a reference, which it may be already.
    pub fn boxed(&self, value: Expr) -> Expr {
        let is_reference = self.symbols.is_reference_type(value.ty) && !self.symbols.is_type_parameter(value.ty);
        if is_reference { value } else { value.converted(ConversionKind::Box, TypeId::OBJECT) }
    }

    fn convert_number(&mut self, value: Expr, to: TypeId) -> Expr {
        let symbols = self.symbols;
        let (source, target) =
            (symbols.enum_underlying(value.ty).unwrap_or(value.ty), symbols.enum_underlying(to).unwrap_or(to));
        if let (Some(constant), Some(special)) = (value.constant(), target.special()) {
            match fold::convert(constant, special, self.checks_constants()) {
                Ok(folded) => return Expr::new(ExprKind::Constant(folded), to, value.span),
                Err(FoldError::NotConstant) => {}
                Err(_) => return self.fail_constant_conversion(&value, to),
            }
        }
        if source == TypeId::DECIMAL || target == TypeId::DECIMAL {
            return self.convert_decimal(value, source, target, to);
        }
        let checked = self.is_checked() && source != target;
        value.converted(ConversionKind::Numeric { checked }, to)
    }

    /// `decimal` declares an operator for each fixed-size number type; enums and native integers go by way of one.
    fn convert_decimal(&mut self, value: Expr, source: TypeId, target: TypeId, to: TypeId) -> Expr {
        let fixed_size = |ty: TypeId| match ty.special() {
            Some(SpecialType::IntPtr) => TypeId::LONG,
            Some(SpecialType::UIntPtr) => TypeId::ULONG,
            _ => ty,
        };
        let (symbols, span, source, target) = (self.symbols, value.span, fixed_size(source), fixed_size(target));
        let names = [Name::OP_IMPLICIT, Name::OP_EXPLICIT];
        let operator =
            names.into_iter().flat_map(|name| symbols.methods_named(TypeId::DECIMAL, name)).find(|&method| {
                let signature = symbols.signature(method);
                signature.return_type == target
                    && signature.parameters.first().is_some_and(|parameter| parameter.ty == source)
            });
        let Some(operator) = operator else {
            return self.fail_with(errors::missing_library_member(span, "decimal", "op_Explicit"), vec![value]);
        };
        let argument = self.cast(value, source);
        self.cast(build::call(symbols, None, operator, vec![argument], span), to)
    }

    fn convert_nullable(&mut self, value: Expr, to: TypeId) -> Expr {
        match (self.symbols.nullable_underlying(value.ty), self.symbols.nullable_underlying(to)) {
            (Some(_), Some(_)) => self.lift([value], WhenNull::Default, |binder, [value]| binder.cast(value, to)),
            (Some(source), None) => self.cast(value.wrap(source, ExprKind::UnwrapNullable), to),
            (None, target) => self.cast(value, target.unwrap_or(to)).wrap(to, ExprKind::WrapNullable),
        }
    }

    /// Applies an operation to the values of operands that may be nullable.
    pub fn lift<const N: usize>(
        &mut self,
        operands: [Expr; N],
        otherwise: WhenNull,
        apply: impl FnOnce(&mut Self, [Expr; N]) -> Expr,
    ) -> Expr {
        let mut held = Vec::new();
        let values = operands.map(|operand| {
            // What was made nullable only to suit the operator need not be tested.
            let operand = if let ExprKind::WrapNullable(inner) = operand.kind { *inner } else { operand };
            let (placeholder, value) = self.placeholder(self.symbols.strip_nullable(operand.ty), operand.span);
            held.push((placeholder, operand));
            value
        });
        let value = apply(self, values);
        let (ty, span) = (value.ty, value.span);
        Expr::new(ExprKind::Lifted(Box::new(Lifted { operands: held, value, otherwise })), ty, span)
    }

    fn convert_to_span(&mut self, value: Expr, to: TypeId) -> Expr {
        if let Some(elements) = self.convert_inline_array(&value, to) {
            return elements;
        }
        let (symbols, span) = (self.symbols, value.span);
        let element = as_span(symbols, to).map_or(TypeId::ERROR, |(_, element)| element);
        if symbols.vector_element(value.ty).is_some() {
            let array = self.cast(value, symbols.vector(element));
            return self.call_library(to, "op_Implicit", None, vec![array], span);
        }
        let readable = match as_span(symbols, value.ty) {
            Some((SpanKind::ReadOnly, _)) => value,
            _ => self.call_library(value.ty, "op_Implicit", None, vec![value], span),
        };
        if readable.ty == to { readable } else { self.call_static(to, "CastUp", vec![readable.into()], span) }
    }

    fn apply_operator(&mut self, operand: Operand<'a>, method: MethodRef, is_lifted: bool, to: TypeId) -> Expr {
        let (symbols, span) = (self.symbols, operand.span());
        let from = symbols.signature(method).parameters[0].ty;
        let constrained_to = self.constraining_type(method, operand.ty().into_iter().chain([to]));
        let call = |binder: &mut Self, [argument]: [Expr; 1]| {
            let result = binder.call_operator(method, constrained_to, vec![argument], span);
            binder.cast(result, to)
        };
        let argument = self.cast(operand, if is_lifted { symbols.nullable(from) } else { from });
        if is_lifted { self.lift([argument], WhenNull::Default, call) } else { call(self, [argument]) }
    }
}
