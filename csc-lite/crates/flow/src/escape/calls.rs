//! What a call may do with its arguments. Only signatures are consulted: whatever is not `scoped` may be returned, or
//! stored in a `ref struct` that is passed by reference.

use clr_lite_bound::{Expr, ExprKind, LocalKind};
use clr_lite_symbols::{MethodId, MethodKind, Parameter, RefKind, WellKnownType};
use clr_lite_syntax::Name;

use super::Escapes;
use super::limit::{Context, Limit, Passage, context_of, narrowest};
use crate::errors;

/// A call of a method, a constructor or a getter.
pub struct Invocation<'e> {
    pub method: MethodId,
    pub receiver: Option<&'e Expr>,
    pub arguments: &'e [Expr],
    whole: &'e Expr,
}

impl<'e> Invocation<'e> {
    pub fn of(whole: &'e Expr) -> Option<Invocation<'e>> {
        let (method, receiver, arguments) = match &whole.kind {
            ExprKind::Call(call) => (call.method, call.receiver.as_ref(), &call.arguments),
            ExprKind::Property(access) => (access.getter?, access.receiver.as_ref(), &access.arguments),
            ExprKind::New { constructor, arguments } => (*constructor, None, arguments),
            _ => return None,
        };
        Some(Invocation { method: method.definition, receiver, arguments: &arguments.values, whole })
    }
}

/// What the callee is free to keep of its arguments.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kept {
    Values,
    References,
    Both,
}

impl Escapes<'_> {
    pub(super) fn returns_reference(&self, invocation: &Invocation) -> bool {
        self.symbols.definition_signature(invocation.method).return_ref_kind.is_by_ref()
    }

    pub(super) fn is_unscoped(&self, parameter: &Parameter) -> bool {
        self.symbols.has_attribute(parameter.id, WellKnownType::UnscopedRefAttribute)
    }

    /// The limit of the value or of the reference that a call returns, as `asked` says.
    pub(super) fn result_limit(&self, invocation: &Invocation, asked: Kept) -> Option<Limit> {
        // No field can refer to a `ref struct`, so a reference to one can only be one that was passed.
        let refers_to_ref_struct = self.returns_reference(invocation) && self.is_ref_like(invocation.whole.ty);
        let kept = if refers_to_ref_struct { asked } else { Kept::Both };
        let (parameter, mut limit) = self.narrowest_input(invocation, kept)?;

        // To the language, a conversion between spans is not a call.
        let is_span_conversion = self.symbols[invocation.method].kind == MethodKind::Conversion
            && self.symbols.is_well_known(invocation.whole.ty, WellKnownType::ReadOnlySpan);
        let is_written = self.symbols.support(self.symbols[invocation.method].owner).is_none();
        if parameter != Name::THIS && !is_span_conversion && is_written {
            limit.passages.push(Passage { span: invocation.whole.span, method: invocation.method, parameter });
        }
        Some(limit)
    }

    fn narrowest_input(&self, invocation: &Invocation, kept: Kept) -> Option<(Name, Limit)> {
        let limit = |argument, may_keep_value: bool, may_keep_reference: bool| {
            let value = (may_keep_value && kept != Kept::References).then(|| self.value_limit(argument));
            let reference = (may_keep_reference && kept != Kept::Values).then(|| self.reference_limit(argument));
            narrowest([reference.flatten(), value.flatten()])
        };
        let receiver = invocation.receiver.filter(|receiver| self.symbols.is_value_type(receiver.ty));
        let receiver =
            receiver.map(|receiver| (Name::THIS, limit(receiver, true, self.symbols.is_unscoped(invocation.method))));
        let parameters = &self.symbols.definition_signature(invocation.method).parameters;
        let arguments = parameters.iter().zip(invocation.arguments).map(|(parameter, argument)| {
            let limit = match parameter.ref_kind {
                RefKind::None => limit(argument, !self.symbols.is_scoped(parameter), false),
                RefKind::Out => limit(argument, false, self.is_unscoped(parameter)),
                _ => limit(argument, true, !self.symbols.is_scoped(parameter)),
            };
            (parameter.name, limit)
        });
        let limits = receiver.into_iter().chain(arguments).filter_map(|(name, limit)| Some((name, limit?)));
        limits.reduce(|first, next| if next.1.context > first.1.context { next } else { first })
    }

    /// Checks that the callee cannot store one argument in another that outlives it.
    pub(super) fn check_arguments(&mut self, invocation: &Invocation) {
        let is_constructor = self.symbols[invocation.method].kind == MethodKind::Constructor;
        let receiver =
            invocation.receiver.filter(|it| self.is_ref_like(it.ty) && !self.symbols.is_readonly(invocation.method));
        let written = invocation.arguments.iter().filter_map(|argument| match &argument.kind {
            ExprKind::Ref(kind @ (RefKind::Ref | RefKind::Out), target) => Some((*kind == RefKind::Out, &**target)),
            _ => None,
        });
        for (is_out, target) in receiver.map(|receiver| (is_constructor, receiver)).into_iter().chain(written) {
            if !self.is_ref_like(target.ty) {
                continue;
            }
            let (kept, widest) =
                if is_out { (Kept::Both, Context::RETURN_ONLY) } else { (Kept::Values, Context::CALLER) };
            let Some((parameter, limit)) = self.narrowest_input(invocation, kept) else { continue };
            match target.kind {
                // A variable that the call declares takes whatever context the call gives it.
                ExprKind::Local(local) if self.tables[local].kind == LocalKind::Temporary => {
                    self.temporaries.insert(local, Some(limit));
                }
                ExprKind::Local(local) if is_out && target.span.contains(self.tables[local].span) => {
                    self.locals[local.index()].value = limit.context;
                }
                _ if limit.context > context_of(&self.value_limit(target)).max(widest) => {
                    let (method, parameter) = (self.symbols.display(invocation.method), self.symbols.text(parameter));
                    self.report(errors::arguments_may_mix(invocation.whole.span, method, parameter));
                    return self.explain(&limit, Context::FUNCTION);
                }
                _ => {}
            }
        }
    }
}
