//! Casts, `as`, `typeof` and `sizeof`.

use syntax::TypeSyntaxId;

use crate::conversions::Conversion;
use crate::conversions::standard::{self, accepts_null};
use crate::prelude::*;

impl Binder<'_> {
    pub(super) fn bind_cast(&mut self, ty: TypeSyntaxId, operand: ExpressionId, span: Span) -> Expr {
        let (ty, operand) = (self.resolve_type(ty), self.bind_operand(operand));
        if self.symbols.is_static_class(ty) {
            return self.reject(errors::cast_to_static_class(span, self.symbols.display(ty)), vec![operand]);
        }
        let is_identity = operand.value().is_some_and(|value| value.ty == ty && value.constant().is_none());
        let value = self.cast(operand, ty);
        if is_identity { value.converted(ConversionKind::Retype, ty) } else { value }
    }

    pub(super) fn bind_as(&mut self, operand: ExpressionId, ty: TypeSyntaxId, span: Span) -> Expr {
        let symbols = self.symbols;
        let (operand, written, ty) = (self.bind_operand(operand), ty, self.resolve_type(ty));
        let diagnostic = match operand.ty() {
            _ if ty.is_error() => return self.abandon([operand], span),
            _ if operand.needs_target() => return self.natural(operand),
            _ if self.is_annotated(written, ty) => errors::as_nullable_reference(span, symbols.display(ty)),
            _ if symbols.is_pointer(ty) || operand.ty().is_some_and(|from| symbols.is_pointer(from)) => {
                errors::type_test_on_pointer(span)
            }
            _ if symbols.is_type_parameter(ty) && !symbols.is_reference_type(ty) => {
                errors::as_needs_class_constraint(span, symbols.display(ty))
            }
            _ if !accepts_null(symbols, ty) => errors::as_needs_nullable_type(span, symbols.display(ty)),
            None if operand.is_null() => return self.convert(operand, ty).converted(ConversionKind::Retype, ty),
            None => errors::type_test_on_function(span),
            Some(from) if self.may_be_instance(from, symbols.strip_nullable(ty)) => {
                let value = self.natural(operand);
                return match standard::implicit(symbols, from.into(), ty) {
                    Some(_) => self.convert(value, ty),
                    None => self.boxed(value).wrap(ty, ExprKind::AsType),
                };
            }
            Some(from) => errors::no_as_conversion(span, symbols.display(from), symbols.display(ty)),
        };
        self.reject(diagnostic, vec![operand])
    }

    /// Whether a value of one type might be an instance of another at run time.
    pub fn may_be_instance(&self, from: TypeId, to: TypeId) -> bool {
        let (symbols, from) = (self.symbols, self.symbols.strip_nullable(from));
        match standard::any(symbols, from.into(), to) {
            Some(
                Conversion::Identity
                | Conversion::Reference
                | Conversion::Boxing
                | Conversion::Downcast
                | Conversion::Unboxing,
            ) => true,
            _ => {
                [from, to].iter().any(|&ty| symbols.contains_type_parameters(ty))
                    && [from, to].iter().all(|&ty| symbols.is_type_parameter(ty) || !symbols.is_ref_like(ty))
            }
        }
    }

    pub(super) fn bind_typeof(&mut self, ty: TypeSyntaxId, span: Span) -> Expr {
        let (written, (ty, is_unbound)) =
            (ty, self.symbols.resolve_typeof(self.context.scope, ty, &mut self.diagnostics));
        if self.is_annotated(written, ty) {
            self.report(errors::typeof_nullable_reference(span));
        }
        let kind = match self.symbols.definition(ty) {
            Some(definition) if is_unbound => ExprKind::TypeOfDefinition(definition),
            _ => ExprKind::TypeOf(ty),
        };
        Expr::new(kind, self.library_type(WellKnownType::Type, &[], span), span)
    }

    pub(super) fn bind_sizeof(&mut self, ty: TypeSyntaxId, span: Span) -> Expr {
        let ty = self.resolve_type(ty);
        let size = self.size_of(ty, span);
        self.check_unmanaged(ty, span);
        if size.constant().is_none() && !ty.is_error() && !self.symbols.is_unsafe(self.context.scope) {
            self.report(errors::sizeof_needs_unsafe(span, self.symbols.display(ty)));
        }
        size
    }

    pub fn size_of(&self, ty: TypeId, span: Span) -> Expr {
        match self.symbols.enum_underlying(ty).unwrap_or(ty).special().and_then(SpecialType::size) {
            Some(size) => build::int(size as i32, span),
            None => Expr::new(ExprKind::SizeOf(ty), TypeId::INT, span),
        }
    }
}
