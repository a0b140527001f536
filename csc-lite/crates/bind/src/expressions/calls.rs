//! Method groups and invocations (ECMA-334 12.8.10), extension methods among them.

use super::Meaning;
use crate::binder::ThisAccess;
use crate::operand::Pending;
use crate::overloads::{Argument, CallSite, Candidate, Failure, Request};
use crate::prelude::*;

/// What a member is looked up on.
#[derive(Clone)]
pub(crate) enum Receiver {
    /// A local function, or a member that `using static` imports.
    None,
    /// A simple name found in this enclosing type.
    Implicit(TypeId),
    Type(TypeId),
    Value(Expr),
    /// A name that is both a value and that value's type. The diagnostics count only if the value is meant.
    ValueOrType(Expr, Vec<Diagnostic>),
}

impl Receiver {
    pub fn ty(&self) -> Option<TypeId> {
        match *self {
            Receiver::None => None,
            Receiver::Implicit(ty) | Receiver::Type(ty) => Some(ty),
            Receiver::Value(ref value) | Receiver::ValueOrType(ref value, _) => Some(value.ty),
        }
    }

    pub fn value(&self) -> Option<&Expr> {
        match self {
            Receiver::Value(value) | Receiver::ValueOrType(value, _) => Some(value),
            _ => None,
        }
    }

    pub fn into_value(self) -> Option<Expr> {
        match self {
            Receiver::Value(value) | Receiver::ValueOrType(value, _) => Some(value),
            _ => None,
        }
    }

    pub fn protected_through(&self) -> Option<TypeId> {
        self.value().and_then(protected_through)
    }
}

/// The type that limits access to the protected members of a value.
pub fn protected_through(receiver: &Expr) -> Option<TypeId> {
    (!matches!(receiver.kind, ExprKind::Base)).then_some(receiver.ty)
}

pub(crate) struct MethodGroup {
    pub name: Identifier,
    /// Empty if only extension methods have the name.
    pub methods: Vec<MethodRef>,
    pub type_arguments: Types,
    pub receiver: Receiver,
    /// Why no member was found, in case no extension method applies either.
    pub failed_lookup: Lookup,
}

impl MethodGroup {
    pub fn new(name: Identifier, methods: Vec<MethodRef>, type_arguments: Types, receiver: Receiver) -> MethodGroup {
        MethodGroup { name, methods, type_arguments, receiver, failed_lookup: Lookup::NotFound }
    }

    pub fn abandon(self, arguments: Vec<Expr>) -> Expr {
        build::error(self.receiver.into_value().into_iter().chain(arguments).collect(), self.name.span)
    }
}

/// The outcome of resolving a method group. For an extension method, the arguments have gained a stand-in for the
/// receiver at their front.
pub(crate) struct Resolved<'a> {
    pub outcome: Result<Candidate<'a>, Failure>,
    pub is_extension: bool,
}

impl<'a> Binder<'a> {
    pub(super) fn bind_invocation(&mut self, target: ExpressionId, arguments: &[syntax::Argument], span: Span) -> Expr {
        if let [argument] = arguments
            && self.is_nameof(target)
        {
            return self.bind_nameof(argument.value, span);
        }
        let target_span = self.tree()[target].span;
        let callee = match self.bind_meaning(target, true) {
            Meaning::Type(ty) if !ty.is_error() => {
                self.fail(errors::not_invocable(target_span, self.symbols.display(ty))).into()
            }
            meaning => self.read(meaning, target_span),
        };
        let arguments = self.bind_arguments(arguments);
        self.invoke(callee, arguments, span)
    }

    pub fn invoke(&mut self, callee: Operand<'a>, arguments: Vec<Argument<'a>>, span: Span) -> Expr {
        let callee = match self.settle(callee) {
            Operand::Value(value) => value,
            Operand::Pending(pending) => match *pending {
                Pending { form: Form::Methods(group), .. } => return self.call_group(group, arguments, span),
                pending => {
                    self.reject(errors::method_name_expected(pending.span), vec![Operand::Pending(Box::new(pending))])
                }
            },
        };
        if let Some(invoke) = self.symbols.delegate_invoke(callee.ty) {
            let site = CallSite::Delegate(callee.ty, callee.span);
            let group = MethodGroup::new(
                Identifier { name: Name::INVOKE, span: callee.span },
                vec![invoke],
                Types::new(),
                Receiver::Value(callee),
            );
            return match self.resolve_methods(&group.methods, Request { arguments: &arguments, ..Request::default() }) {
                Ok(candidate) => self.call_candidate(group, &candidate, false, arguments, span),
                Err(failure) => group.abandon(self.report_failure(failure, site, arguments)),
            };
        }
        if matches!(self.symbols.kind(callee.ty), TypeKind::FunctionPointer(_)) {
            return self.call_pointer(callee, arguments, span);
        }
        let mut parts = vec![self.reject(errors::method_name_expected(callee.span), vec![callee.into()])];
        parts.extend(self.abandon_arguments(arguments));
        build::error(parts, span)
    }

    /// Calls a method by name, as if the source had.
    pub fn call_named(&mut self, receiver: Receiver, name: Name, arguments: Vec<Argument<'a>>, span: Span) -> Expr {
        let name = syntax::SimpleName { identifier: Identifier { name, span }, type_arguments: Vec::new() };
        let meaning = self.bind_member_of(receiver, &name, true, span);
        let callee = self.read(meaning, span);
        self.invoke(callee, arguments, span)
    }

    pub fn call_static(&mut self, owner: TypeId, name: &str, arguments: Vec<Argument<'a>>, span: Span) -> Expr {
        self.call_named(Receiver::Type(owner), self.symbols.name(name), arguments, span)
    }

    /// The call that a language pattern asks for, if the receiver has a method that applies.
    pub fn try_call_pattern(&mut self, receiver: &Expr, name: Name, allows_extension: bool) -> Option<Expr> {
        let (call, diagnostics) = self
            .quietly(|binder| binder.call_named(Receiver::Value(receiver.clone()), name, Vec::new(), receiver.span));
        let ExprKind::Call(node) = &call.kind else { return None };
        let is_method =
            self.symbols[node.method.definition].name == name && (allows_extension || node.receiver.is_some());
        (is_method && !diagnostics.iter().any(Diagnostic::is_error)).then_some(call)
    }

    /// Like [`Self::try_call_pattern`], for a pattern that passes over the methods that have any parameters.
    pub fn try_call_parameterless(&mut self, receiver: &Expr, name: Name) -> Option<Expr> {
        let Lookup::Methods(mut methods) = self.lookup(receiver.ty, name) else { return None };
        methods.retain(|method| self.symbols.definition_signature(method.definition).parameters.is_empty());
        let request = Request { receiver: Some(receiver.ty), wants_static: Some(false), ..Request::default() };
        let candidate = self.resolve_methods(&methods, request).ok()?;
        if self.symbols[candidate.method().definition].modifiers.is_static() {
            return None;
        }
        let (span, receiver) = (receiver.span, Receiver::Value(receiver.clone()));
        let group = MethodGroup::new(Identifier { name, span }, methods, Types::new(), receiver);
        Some(self.call_candidate(group, &candidate, false, Vec::new(), span))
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

    /// Tries the group's own methods, and then extension methods from the innermost scope outwards.
    pub fn resolve_group(
        &mut self,
        group: &MethodGroup,
        arguments: &mut Vec<Argument<'a>>,
        request: Request<'_, 'a>,
    ) -> Resolved<'a> {
        let wants_static = match group.receiver {
            Receiver::Type(_) => Some(true),
            Receiver::Value(_) => Some(false),
            Receiver::Implicit(_) if self.context.this != ThisAccess::Available => Some(true),
            _ => request.wants_static,
        };
        let request = Request { type_arguments: &group.type_arguments, ..request };
        let own = self.resolve_methods(
            &group.methods,
            Request { arguments, receiver: group.receiver.ty(), wants_static, ..request },
        );
        let is_settled = match &own {
            Ok(candidate) => {
                wants_static != Some(false) || !self.symbols[candidate.method().definition].modifiers.is_static()
            }
            Err(failure) => matches!(failure, Failure::Ambiguous(..)),
        };
        if !is_settled && let Some(outcome) = self.resolve_static_extension(group, arguments, request) {
            return Resolved { outcome, is_extension: false };
        }
        let Some(receiver) =
            group.receiver.value().filter(|value| !is_settled && !matches!(value.kind, ExprKind::Base))
        else {
            return Resolved { outcome: own, is_extension: false };
        };
        arguments.insert(0, Expr::new(ExprKind::Default, receiver.ty, receiver.span).into());
        match self.resolve_extension(group, Request { arguments, is_extension: true, ..request }) {
            Some(outcome) if group.methods.is_empty() || !matches!(outcome, Err(Failure::Inapplicable(_))) => {
                Resolved { outcome, is_extension: true }
            }
            _ => {
                arguments.remove(0);
                Resolved { outcome: own, is_extension: false }
            }
        }
    }

    /// Whether any extension method of the group's name could take its receiver.
    pub(super) fn has_extension_for_receiver(&mut self, group: &MethodGroup) -> bool {
        let symbols = self.symbols;
        let Some(receiver) = group.receiver.value() else { return true };
        let methods = symbols.extension_methods(self.context.scope, group.name.name);
        methods.into_iter().flatten().any(|method| self.takes_receiver(method, receiver.ty))
    }

    pub fn takes_receiver(&self, extension: MethodRef, receiver: TypeId) -> bool {
        let (symbols, stand_in) = (self.symbols, Expr::new(ExprKind::Default, receiver, Span::default()).into());
        self.may_extend(extension, &stand_in) && {
            let extended = symbols.definition_signature(extension.definition).parameters[0].ty;
            symbols.contains_type_parameters(extended)
                || crate::conversions::converts_implicitly(symbols, receiver, extended)
        }
    }

    /// `None` if no extension method has the name.
    fn resolve_extension(
        &mut self,
        group: &MethodGroup,
        request: Request<'_, 'a>,
    ) -> Option<Result<Candidate<'a>, Failure>> {
        let (symbols, arity) = (self.symbols, group.type_arguments.len());
        let (mut failure, mut unrelated) = (None, None);
        for mut methods in symbols.extension_methods(self.context.scope, group.name.name) {
            methods.retain(|&method| arity == 0 || symbols[method.definition].type_parameters.len() == arity);
            unrelated = unrelated.or(methods.first().copied());
            methods.retain(|&method| arity > 0 || self.may_extend(method, &request.arguments[0]));
            match self.resolve_methods(&methods, request) {
                Err(Failure::Inapplicable(_)) if methods.is_empty() => {}
                Err(inapplicable @ Failure::Inapplicable(_)) => {
                    if failure.as_ref().is_none_or(|earlier: &Failure| !earlier.accepts_receiver()) {
                        failure = Some(inapplicable);
                    }
                }
                outcome => return Some(outcome),
            }
        }
        failure.or(unrelated.map(Failure::of_inference)).map(Err)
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
            arguments[0] = self.extension_receiver(group.receiver).into();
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

    pub(super) fn extension_receiver(&mut self, mut receiver: Receiver) -> Expr {
        if let Receiver::ValueOrType(_, diagnostics) = &mut receiver {
            self.diagnostics.append(diagnostics);
        }
        receiver.into_value().expect("only a value has extension methods")
    }

    pub(super) fn check_call(&mut self, method: MethodRef, receiver: Option<&Expr>, span: Span) {
        let symbols = self.symbols;
        self.check_obsolete(method.definition, span);
        if symbols.contains_error(symbols.definition_signature(method.definition).return_type) {
            symbols.require_signature(method.definition);
        }
        self.check_not_abstract_base(method, receiver, span);
        if !method.arguments.is_empty() {
            let mut hidden = symbols[method.arguments].iter().filter(|&&argument| !self.can_name(argument));
            self.diagnostics.extend(hidden.next().map(|_| errors::inaccessible(span, symbols.display(method))));
        }
        if let Some(receiver) = receiver.filter(|it| symbols.is_type_parameter(it.ty) && symbols.is_ref_like(it.ty)) {
            if !symbols.is_interface(method.owner) {
                self.report(errors::no_implicit_conversion(
                    receiver.span,
                    symbols.display(receiver.ty),
                    symbols.display(method.owner),
                ));
            } else if !symbols[method.definition].modifiers.is_virtual() {
                self.report(errors::sealed_member_of_ref_struct(span, symbols.display(method)));
            }
        }
        if let Some(receiver) =
            receiver.filter(|receiver| receiver.ty != method.owner && symbols.is_ref_like(receiver.ty))
            && symbols.most_derived_override(method.into(), receiver.ty).owner != receiver.ty
            && !symbols.is_type_parameter(receiver.ty)
        {
            self.report(errors::no_implicit_conversion(
                receiver.span,
                symbols.display(receiver.ty),
                symbols.display(method.owner),
            ));
        }
    }

    /// Whether every type that a type is built from is accessible here, which an inferred one need not be.
    pub fn can_name(&self, ty: TypeId) -> bool {
        let symbols = self.symbols;
        !symbols.any_component(ty, &mut |component| {
            component.special().is_none()
                && symbols.definition(component).is_some_and(|it| !self.is_accessible(it, None))
        })
    }

    pub(super) fn is_unimplemented(&self, method: MethodId) -> bool {
        let modifiers = self.symbols[method].modifiers;
        modifiers.contains(Modifiers::PARTIAL)
            && !modifiers.contains(Modifiers::EXTERN)
            && matches!(self.symbols.method_body(method), clr_lite_symbols::MethodBody::None)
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
        let conditions = symbols.conditional_symbols(method);
        !conditions.is_empty() && !conditions.iter().any(|symbol| self.tree().directives.defined.contains(symbol))
    }
}
