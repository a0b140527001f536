//! Unsafe expressions (ECMA-334 23.6): indirection, addresses, and calls through function pointers.

use super::Access;

use crate::overloads::Argument;
use crate::prelude::*;

impl<'a> Binder<'a> {
    /// A value of a pointer type may only occur in an unsafe context.
    pub fn check_pointer_use(&mut self, ty: TypeId, span: Span) {
        if self.is_unsafe_type(ty) && !self.context.is_in_nameof {
            self.require_unsafe(span);
        }
    }

    /// Whether a type is a pointer, or an array of them.
    pub fn is_unsafe_type(&self, ty: TypeId) -> bool {
        ty.special().is_none()
            && (self.symbols.is_pointer(ty) || self.symbols.array_element(ty).is_some_and(|it| self.is_unsafe_type(it)))
    }

    /// Warns of a type whose address or size is taken, if it holds references.
    pub fn check_unmanaged(&mut self, ty: TypeId, span: Span) {
        if !self.symbols.is_unmanaged(ty) {
            self.report(errors::address_of_managed(span, self.symbols.display(ty)));
        }
    }

    pub(super) fn bind_dereference(&mut self, pointer: ExpressionId, span: Span) -> Expr {
        let pointer = self.bind_value(pointer);
        self.dereference(pointer, span)
    }

    pub(super) fn dereference(&mut self, pointer: Expr, span: Span) -> Expr {
        match self.symbols.pointer_element(pointer.ty) {
            Some(element) if element == TypeId::VOID => {
                self.fail_with(errors::void_pointer_operation(span), vec![pointer])
            }
            Some(_) if self.indexed_buffer(&pointer).is_some_and(|buffer| !self.is_variable(buffer)) => {
                self.fail_with(errors::buffer_of_value(span), vec![pointer])
            }
            Some(element) => pointer.wrap(element, ExprKind::Indirection).at(span),
            None => self.reject(errors::not_a_pointer(span), vec![pointer.into()]),
        }
    }

    pub(super) fn bind_address_of(&mut self, operand: ExpressionId, span: Span) -> Operand<'a> {
        self.require_unsafe(span);
        let meaning = self.bind_meaning(operand);
        let variable = match self.evaluate(meaning, span).into_method_group() {
            Ok(group) => return self.pending(Form::MethodAddress(group), None, span),
            Err(operand) => self.operand_as_variable(operand, Access::Address),
        };
        if self.is_movable(&variable) {
            self.report(errors::address_of_movable(span));
        }
        self.address_of(variable, span).into()
    }

    pub fn address_of(&mut self, variable: Expr, span: Span) -> Expr {
        self.check_unmanaged(variable.ty, span);
        self.check_not_volatile(&variable);
        let ty = if variable.ty.is_error() { TypeId::ERROR } else { self.symbols.pointer(variable.ty) };
        variable.wrap(ty, ExprKind::AddressOf).at(span)
    }

    /// Whether the collector might move a variable (ECMA-334 23.4).
    pub fn is_movable(&self, variable: &Expr) -> bool {
        match &variable.kind {
            &ExprKind::Local(local) => self.tables[local].ref_kind.is_by_ref(),
            ExprKind::Field { receiver: Some(receiver), field } if self.symbols.is_value_type(receiver.ty) => {
                self.symbols.field_signature(field.definition).ref_kind.is_by_ref() || self.is_movable(receiver)
            }
            ExprKind::Indirection(address) => {
                self.indexed_buffer(address).is_some_and(|buffer| self.is_movable(buffer))
            }
            ExprKind::Error(_) => false,
            _ => true,
        }
    }

    fn indexed_buffer<'e>(&self, address: &'e Expr) -> Option<&'e Expr> {
        let ExprKind::Binary { left, .. } = &address.kind else { return None };
        let ExprKind::AddressOf(buffer) = &left.kind else { return None };
        self.is_fixed_buffer(buffer).then_some(buffer)
    }

    pub fn is_fixed_buffer(&self, variable: &Expr) -> bool {
        let ExprKind::Field { field, .. } = variable.kind else { return false };
        self.symbols[field.definition].modifiers.contains(Modifiers::FIXED)
    }

    pub(super) fn call_pointer(
        &mut self,
        pointer: Expr,
        signature: CallSignature,
        arguments: Vec<Argument<'a>>,
        span: Span,
    ) -> Expr {
        let CallSignature { parameters, result } = signature;
        if parameters.len() != arguments.len() {
            let diagnostic = errors::pointer_argument_count(span, self.symbols.display(pointer.ty), arguments.len());
            let parts = self.abandon_arguments(arguments);
            return self.fail_with(diagnostic, parts);
        }
        if let Some(name) = arguments.iter().find_map(|argument| argument.name) {
            self.report(errors::named_pointer_argument(name.span));
        }
        let passed = arguments.into_iter().zip(parameters).enumerate();
        let values: Vec<_> =
            passed.map(|(index, (argument, parameter))| self.pass_positional(argument, index, parameter)).collect();
        Expr::new(ExprKind::CallPointer { pointer: Box::new(pointer), arguments: values.into() }, result.ty, span)
    }
}
