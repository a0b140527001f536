//! Invocations (ECMA-334 12.8.10) of methods, delegates and function pointers.

use super::{Meaning, MethodGroup, NameUse, Resolved};
use crate::overloads::{Argument, CallSite, Candidate, Failure, Request};
use crate::prelude::*;

impl<'a> Binder<'a> {
    pub(super) fn bind_invocation(&mut self, target: ExpressionId, arguments: &[syntax::Argument], span: Span) -> Expr {
        if let [argument] = arguments
            && self.is_nameof(target)
        {
            return self.bind_nameof(argument.value, span);
        }
        let target_span = self.tree()[target].span;
        let callee = match self.bind_used_as(target, NameUse::Invoked) {
            Meaning::Type(ty) if !ty.is_error() => {
                self.fail(errors::not_invocable(target_span, self.symbols.display(ty))).into()
            }
            meaning => self.read(meaning, target_span),
        };
        let arguments = self.bind_arguments(arguments);
        self.invoke(callee, arguments, span)
    }

    pub fn invoke(&mut self, callee: Operand<'a>, arguments: Vec<Argument<'a>>, span: Span) -> Expr {
        let callee = match self.settle(callee).into_method_group() {
            Ok(group) => return self.call_group(group, arguments, span),
            Err(Operand::Value(value)) if let Some(invoke) = self.symbols.delegate_invoke(value.ty) => {
                return self.call_delegate(value, invoke, arguments, span);
            }
            Err(Operand::Value(pointer))
                if self.symbols.is_pointer(pointer.ty)
                    && let Some(signature) = self.call_signature(pointer.ty) =>
            {
                return self.call_pointer(pointer, signature, arguments, span);
            }
            Err(callee) => callee,
        };
        let mut parts = vec![self.reject(errors::method_name_expected(callee.span()), vec![callee])];
        parts.extend(self.abandon_arguments(arguments));
        build::error(parts, span)
    }

    fn call_delegate(&mut self, delegate: Expr, invoke: MethodRef, arguments: Vec<Argument<'a>>, span: Span) -> Expr {
        let site = CallSite::Delegate(delegate.ty, delegate.span);
        let group = MethodGroup::of_delegate(delegate, invoke);
        match self.resolve_methods(&group.methods, Request { arguments: &arguments, ..Request::default() }) {
            Ok(candidate) => self.call_resolved(group, Resolved::own(Ok(candidate)), arguments, span),
            Err(failure) => group.abandon(self.report_failure(failure, site, arguments)),
        }
    }

    pub fn call_group(&mut self, group: MethodGroup, mut arguments: Vec<Argument<'a>>, span: Span) -> Expr {
        let resolved = self.resolve_group(&group, &mut arguments, Request::default());
        self.call_resolved(group, resolved, arguments, span)
    }

    pub fn call_resolved(
        &mut self,
        group: MethodGroup,
        resolved: Resolved<'a>,
        arguments: Vec<Argument<'a>>,
        span: Span,
    ) -> Expr {
        let Resolved { outcome, is_extension } = resolved;
        match outcome {
            Ok(candidate) => self.call_candidate(group, &candidate, is_extension, arguments, span),
            Err(Failure::Inapplicable(_)) if group.methods.is_empty() && !is_extension => {
                self.report(self.lookup_error(&group.failed_lookup, &group.receiver, group.name));
                group.abandon(self.abandon_arguments(arguments))
            }
            Err(failure) => {
                let site = if is_extension { CallSite::Extension(group.name) } else { CallSite::Method(group.name) };
                group.abandon(self.report_failure(failure, site, arguments))
            }
        }
    }

    fn call_candidate(
        &mut self,
        group: MethodGroup,
        candidate: &Candidate<'a>,
        is_extension: bool,
        mut arguments: Vec<Argument<'a>>,
        span: Span,
    ) -> Expr {
        let (method, name_span) = (candidate.method(), group.name.span);
        let constrained_to = self.static_dispatch(method.into(), &group.receiver, name_span);
        let mut receiver = if is_extension {
            arguments[0] = self.receiver_as_value(group.receiver).into();
            None
        } else {
            self.instance_for(method.into(), group.receiver, span)
        };
        let method = self.dispatched(method, receiver.as_ref());
        self.check_call(method, receiver.as_ref(), span);
        if self.is_unmanaged_callback(method) {
            self.report(errors::callback_called(span, self.symbols.display(method)));
        }
        let arguments = self.pass_arguments(candidate, arguments, receiver.as_mut(), name_span);
        let ty = self.symbols.return_type(method);
        self.check_pointer_use(ty, span);
        Expr::new(ExprKind::Call(Box::new(Call { receiver, method, constrained_to, arguments })), ty, span)
    }
}
