//! The rules of what a lambda says before its arrow.

use clr_lite_symbols::{Signature, misplaced_parameter};

use super::Lambda;
use crate::prelude::*;

clr_lite_diagnostics::diagnostics! {
    error 721 static_class_parameter(ty) = "'{ty}' is a static class, so it cannot be a parameter's type";
    error 722 static_class_result(ty) = "'{ty}' is a static class, so it cannot be a return type";
    error 1670 params_in_anonymous_method() = "an anonymous method cannot have a 'params' parameter";
    error 8916 attributes_need_parentheses() = "a lambda with attributes needs parentheses around its parameter";
    error 9272 untyped_params() = "a 'params' parameter needs a type";
}

pub fn has_attributes(lambda: &syntax::Lambda) -> bool {
    !lambda.attributes.is_empty()
        || lambda.parameters.iter().flatten().any(|parameter| !parameter.attributes.is_empty())
}

pub(super) fn is_params(parameter: &syntax::Parameter) -> bool {
    parameter.modifiers.contains(syntax::Modifiers::PARAMS)
}

impl<'a> Binder<'a> {
    pub(super) fn check_lambda_header(
        &mut self,
        lambda: &syntax::Lambda,
        written: Option<&[Slot]>,
        result: Option<Slot>,
    ) {
        let (symbols, parameters) = (self.symbols, lambda.parameters.as_deref().unwrap_or_default());
        let is_static_class = |ty: TypeId| ty.special().is_none() && symbols.is_static_class(ty);
        for (index, parameter) in parameters.iter().enumerate() {
            let (slot, span) = (written.map(|written| written[index]), parameter.name.span);
            let is_params = is_params(parameter);
            match slot {
                _ if let Some(error) = misplaced_parameter(parameters, index, false) => self.report(error),
                _ if is_params && lambda.is_anonymous_method => self.report(params_in_anonymous_method(span)),
                None if is_params => self.report(untyped_params(span)),
                Some(Slot { ty, .. }) if is_static_class(ty) => {
                    self.report(static_class_parameter(span, symbols.display(ty)))
                }
                Some(Slot { ty, .. }) if is_params => self.check_params_type(ty, span),
                Some(Slot { ref_kind, ty }) if parameter.modifiers.contains(syntax::Modifiers::SCOPED) => {
                    self.diagnostics.extend(symbols.check_scoped(ref_kind, ty, Some(span)))
                }
                _ => {}
            }
        }
        if let Some(Slot { ty, .. }) = result.filter(|result| is_static_class(result.ty)) {
            self.report(static_class_result(lambda.arrow, symbols.display(ty)));
        }
        if let (Some(attribute), [only]) = (lambda.attributes.first(), parameters)
            && !self.options.sources.text(only.span.to(lambda.arrow)).contains(')')
        {
            self.report(attributes_need_parentheses(attribute.span));
        }
    }

    /// Checks that the function that a delegate or a function pointer runs keeps what its type says is `scoped`.
    pub fn check_delegate_scopes(&mut self, ty: TypeId, is_scoped: impl Fn(usize) -> bool, span: Span) {
        let symbols = self.symbols;
        let Some(invoke) = symbols.delegate_invoke(ty) else { return };
        let promised: &Signature = &symbols.signature(invoke);
        if let Some(parameter) = symbols.broken_scope(promised, is_scoped) {
            self.report(errors::target_unscopes(span, symbols.display(ty), self.text(parameter.name)));
        }
    }

    pub(super) fn check_lambda_scopes(&mut self, lambda: &Lambda<'a>, ty: TypeId) {
        let scoping = syntax::Modifiers::SCOPED | syntax::Modifiers::PARAMS;
        let is_scoped = |position: usize| {
            lambda.parameter_syntax().get(position).is_some_and(|it| it.modifiers.intersects(scoping))
        };
        self.check_delegate_scopes(ty, is_scoped, lambda.arrow);
    }
}
