//! Method groups, and choosing from one or from the extension methods behind it (ECMA-334 12.8.10.2 and 12.8.10.3).

use crate::binder::ThisAccess;
use crate::conversions::converts_implicitly;
use crate::overloads::{Argument, Candidate, Failure, Request};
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

    /// The `Invoke` method of a delegate.
    pub fn of_delegate(delegate: Expr, invoke: MethodRef) -> MethodGroup {
        let name = Identifier { name: Name::INVOKE, span: delegate.span };
        MethodGroup::new(name, vec![invoke], Types::new(), Receiver::Value(delegate))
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

impl<'a> Resolved<'a> {
    pub fn own(outcome: Result<Candidate<'a>, Failure>) -> Self {
        Resolved { outcome, is_extension: false }
    }

    pub fn extension(outcome: Result<Candidate<'a>, Failure>) -> Self {
        Resolved { outcome, is_extension: true }
    }
}

impl<'a> Binder<'a> {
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
            return Resolved::own(outcome);
        }
        let Some(receiver) =
            group.receiver.value().filter(|value| !is_settled && !matches!(value.kind, ExprKind::Base))
        else {
            return Resolved::own(own);
        };
        arguments.insert(0, build::stand_in(receiver.ty, receiver.span).into());
        match self.resolve_extension(group, Request { arguments, is_extension: true, ..request }) {
            Some(outcome) if group.methods.is_empty() || !matches!(outcome, Err(Failure::Inapplicable(_))) => {
                Resolved::extension(outcome)
            }
            _ => {
                arguments.remove(0);
                Resolved::own(own)
            }
        }
    }

    /// Whether any extension method of a name could take a receiver, unless that is no value.
    pub(super) fn has_extension_for(&self, receiver: &Receiver, name: Name) -> bool {
        let Some(receiver) = receiver.value() else { return true };
        let methods = self.symbols.extension_methods(self.context.scope, name);
        methods.into_iter().flatten().any(|method| self.takes_receiver(method, receiver.ty))
    }

    pub fn takes_receiver(&self, extension: MethodRef, receiver: TypeId) -> bool {
        let symbols = self.symbols;
        let Some(extended) = symbols.definition_signature(extension.definition).parameters.first() else {
            return false;
        };
        self.may_extend(extension, receiver)
            && (symbols.contains_type_parameters(extended.ty) || converts_implicitly(symbols, receiver, extended.ty))
    }

    /// `None` if no extension method has the name.
    fn resolve_extension(
        &mut self,
        group: &MethodGroup,
        request: Request<'_, 'a>,
    ) -> Option<Result<Candidate<'a>, Failure>> {
        let (symbols, arity) = (self.symbols, group.type_arguments.len());
        let (receiver, mut failure, mut unrelated) = (group.receiver.ty()?, None, None);
        for mut methods in symbols.extension_methods(self.context.scope, group.name.name) {
            methods.retain(|&method| arity == 0 || symbols[method.definition].type_parameters.len() == arity);
            unrelated = unrelated.or(methods.first().copied());
            methods.retain(|&method| arity > 0 || self.may_extend(method, receiver));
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

    /// The value that a receiver is, now that it is known not to mean a type.
    pub(super) fn receiver_as_value(&mut self, mut receiver: Receiver) -> Expr {
        if let Receiver::ValueOrType(_, diagnostics) = &mut receiver {
            self.diagnostics.append(diagnostics);
        }
        receiver.into_value().expect("a type is never taken for a value")
    }
}
