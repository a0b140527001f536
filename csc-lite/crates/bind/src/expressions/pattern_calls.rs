//! The calls that the language implies, such as `GetEnumerator` and `Add`, which are looked up as if they were written.

use super::{MethodGroup, NameUse, Receiver, Resolved};
use crate::overloads::{Argument, Request};
use crate::prelude::*;

impl<'a> Binder<'a> {
    /// Calls a method by name, as if the source had.
    pub fn call_named(&mut self, receiver: Receiver, name: Name, arguments: Vec<Argument<'a>>, span: Span) -> Expr {
        let callee = self.callee_named(receiver, name, span);
        self.invoke(callee, arguments, span)
    }

    pub(super) fn callee_named(&mut self, receiver: Receiver, name: Name, span: Span) -> Operand<'a> {
        let name = syntax::SimpleName { identifier: Identifier { name, span }, type_arguments: Vec::new() };
        let meaning = self.bind_member_of(receiver, &name, NameUse::Invoked, span);
        self.read(meaning, span)
    }

    pub fn call_static(&mut self, owner: TypeId, name: &str, arguments: Vec<Argument<'a>>, span: Span) -> Expr {
        self.call_named(Receiver::Type(owner), self.symbols.name(name), arguments, span)
    }

    /// A call without arguments, if the receiver has an instance or extension method that applies.
    pub fn try_call(&mut self, receiver: &Expr, name: Name) -> Option<Expr> {
        let (span, receiver) = (receiver.span, Receiver::Value(receiver.clone()));
        let (call, diagnostics) = self.quietly(|binder| binder.call_named(receiver, name, Vec::new(), span));
        let is_method = self.symbols[call.as_call()?.method.definition].name == name;
        (is_method && !diagnostics.iter().any(Diagnostic::is_error)).then_some(call)
    }

    /// Like [`Self::try_call`], for a pattern that takes no extension method.
    pub fn try_call_instance(&mut self, receiver: &Expr, name: Name) -> Option<Expr> {
        self.try_call(receiver, name).filter(|call| !is_extension_call(call))
    }

    /// Like [`Self::try_call_instance`], for a pattern that passes over the methods that have any parameters.
    pub fn try_call_parameterless(&mut self, receiver: &Expr, name: Name) -> Option<Expr> {
        let symbols = self.symbols;
        let Lookup::Methods(mut methods) = self.lookup(receiver.ty, name) else { return None };
        methods.retain(|method| {
            !symbols[method.definition].modifiers.is_static()
                && symbols.definition_signature(method.definition).parameters.is_empty()
        });
        let candidate =
            self.resolve_methods(&methods, Request { receiver: Some(receiver.ty), ..Request::default() }).ok()?;
        let (span, receiver) = (receiver.span, Receiver::Value(receiver.clone()));
        let group = MethodGroup::new(Identifier { name, span }, methods, Types::new(), receiver);
        Some(self.call_resolved(group, Resolved::own(Ok(candidate)), Vec::new(), span))
    }
}

/// Whether a call that was made on a value went to an extension method.
pub fn is_extension_call(call: &Expr) -> bool {
    call.as_call().is_some_and(|call| call.receiver.is_none())
}
