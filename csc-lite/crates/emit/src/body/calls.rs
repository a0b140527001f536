//! Calls, and the creation of objects and delegates.

use clr_lite_lower::tree::{Dispatch, Expr, Method, Type};
use clr_lite_metadata::OpCode::*;
use clr_lite_symbols::MethodRef;

use super::Generator;
use crate::reference::Reference;

impl Generator<'_> {
    pub(super) fn call(&mut self, method: Method, dispatch: Dispatch, arguments: &[Expr], result: Type) {
        if self.constant_span(method, arguments).is_some() {
            return;
        }
        self.values(arguments);
        if let Dispatch::Constrained(ty) | Dispatch::ConstrainedStatic(ty) = dispatch {
            self.typed(Constrained, ty);
        }
        let opcode = match dispatch {
            Dispatch::Direct | Dispatch::ConstrainedStatic(_) => Call,
            Dispatch::Virtual | Dispatch::Constrained(_) => Callvirt,
        };
        self.il.call(opcode, Reference::Method(method), arguments.len(), !result.is_void());
    }

    pub(super) fn call_pointer(&mut self, arguments: &[Expr], pointer: &Expr, result: Type) {
        self.values(arguments);
        self.value(pointer);
        let signature = pointer.ty.declared();
        self.il.call(Calli, Reference::Signature(signature), arguments.len() + 1, !result.is_void());
    }

    pub(super) fn construct(&mut self, constructor: Method, arguments: &[Expr]) {
        if self.constant_span(constructor, arguments).is_some() {
            return;
        }
        self.values(arguments);
        self.il.call(Newobj, Reference::Method(constructor), arguments.len(), true);
    }

    /// These are the only two sequences that make a delegate verifiably (ECMA-335 III.1.8.1.5).
    pub(super) fn new_delegate(
        &mut self,
        constructor: MethodRef,
        receiver: Option<&Expr>,
        method: Method,
        dispatch: Dispatch,
    ) {
        match receiver {
            Some(receiver) => self.value(receiver),
            None => self.il.op(Ldnull),
        }
        if let Dispatch::ConstrainedStatic(ty) = dispatch {
            self.typed(Constrained, ty);
        }
        if dispatch == Dispatch::Virtual {
            self.il.op(Dup);
            self.il.token(Ldvirtftn, Reference::Method(method));
        } else {
            self.il.token(Ldftn, Reference::Method(method));
        }
        self.il.call(Newobj, Reference::Method(constructor.into()), 2, true);
    }
}
