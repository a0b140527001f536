//! What may be wrong with calling a method that overload resolution has chosen, and which calls are left out.

use clr_lite_symbols::MethodBody;

use crate::prelude::*;

impl Binder<'_> {
    pub(super) fn check_call(&mut self, method: MethodRef, receiver: Option<&Expr>, span: Span) {
        let symbols = self.symbols;

        if symbols.contains_error(symbols.definition_signature(method.definition).return_type) {
            symbols.require_signature(method.definition);
        }
        self.check_method_use(method, receiver, span);
        if !self.can_name_type_arguments(method) {
            self.report(errors::inaccessible(span, symbols.display(method)));
        }
        if let Some(receiver) = receiver.filter(|it| it.ty != method.owner && symbols.is_ref_like(it.ty)) {
            self.check_not_boxed(receiver, method, span);
        }
    }

    /// A ref struct cannot be boxed, as calling a method that it only inherits would need.
    fn check_not_boxed(&mut self, receiver: &Expr, method: MethodRef, span: Span) {
        let (symbols, ty) = (self.symbols, receiver.ty);
        if symbols.is_type_parameter(ty) && symbols.is_interface(method.owner) {
            if !symbols[method.definition].modifiers.is_virtual() {
                self.report(errors::sealed_member_of_ref_struct(span, symbols.display(method)));
            }
        } else if symbols.is_type_parameter(ty) || symbols.most_derived_override(method.into(), ty).owner != ty {
            self.report(errors::no_implicit_conversion(
                receiver.span,
                symbols.display(ty),
                symbols.display(method.owner),
            ));
        }
    }

    /// The checks that apply to an accessor too.
    pub fn check_method_use(&mut self, method: MethodRef, receiver: Option<&Expr>, span: Span) {
        self.check_obsolete(method.definition, span);
        if matches!(receiver, Some(Expr { kind: ExprKind::Base, .. }))
            && self.symbols[method.definition].modifiers.is_abstract()
        {
            self.report(errors::abstract_base_call(span, self.symbols.display(method)));
        }
    }

    /// Whether every type that a method's type arguments are built from is accessible here. Inferred ones need not be.
    pub fn can_name_type_arguments(&self, method: MethodRef) -> bool {
        let symbols = self.symbols;
        let mut is_hidden = |ty: TypeId| {
            ty.special().is_none() && symbols.definition(ty).is_some_and(|it| !self.is_accessible(it, None))
        };
        !symbols[method.arguments].iter().any(|&argument| symbols.any_component(argument, &mut is_hidden))
    }

    pub(super) fn is_unimplemented(&self, method: MethodId) -> bool {
        let modifiers = self.symbols[method].modifiers;
        modifiers.contains(Modifiers::PARTIAL)
            && !modifiers.contains(Modifiers::EXTERN)
            && matches!(self.symbols.method_body(method), MethodBody::None)
    }

    /// Whether a call is left out: that of a partial method with no body, or of a conditional method whose symbols are
    /// not defined (ECMA-334 22.5.3.2).
    pub fn is_omitted(&self, expression: &Expr) -> bool {
        let ExprKind::Call(call) = &expression.kind else { return false };
        let (symbols, method) = (self.symbols, call.method.definition);
        if expression.ty != TypeId::VOID {
            return false;
        }
        if self.is_unimplemented(method) {
            return true;
        }
        is_switched_off(symbols, method.into(), self.tree())
    }
}

/// Whether a method or an attribute class is conditional, on symbols that a file does not define.
pub fn is_switched_off(symbols: &Symbols, member: Member, file: &syntax::SyntaxTree) -> bool {
    let conditions = symbols.conditional_symbols(member);
    !conditions.is_empty() && !conditions.iter().any(|symbol| file.directives.defined.contains(symbol))
}
