//! Only a method of the class itself may call a virtual method without dispatch, and only on its own `this` (ECMA-335
//! III.3.19). Code that may move into a made-up class therefore reaches `base` through a method that stays behind.

use clr_lite_symbols::MethodRef;

use super::{Translator, passed};
use crate::tree::*;

impl Translator<'_> {
    /// The function through which the current one has to call a method of `base`, if it needs one.
    pub(super) fn base_forwarder(&mut self, method: MethodRef) -> Option<FunctionId> {
        let may_move = self.frame.function != FunctionId::MEMBER || self.frame.coroutine.is_some();
        if !may_move || !self.symbols[method.definition].modifiers.is_virtual() {
            return None;
        }
        let signature = self.symbols.signature(method);
        let types = signature.parameters.iter().map(|parameter| passed(parameter.ty, parameter.ref_kind));
        let parameters: Vec<_> = types.map(|ty| self.unit.add_local(ty, Storage::Variable)).collect();
        let mut arguments = vec![self.boxed(self.this())];
        arguments.extend(parameters.iter().map(|&parameter| self.unit.local(parameter)));
        let result = passed(signature.return_type, signature.return_ref_kind);
        let body = vec![Stmt::give(Expr::call(method, Dispatch::Direct, arguments, result))].into();
        let forwarder = Function::new(Name::Numbered("<>n__".into()), Role::BaseForwarder, result);
        // Like a local function that captures only `this`, it becomes a method beside the member.
        Some(self.unit.add_function(Function { parent: Some(self.frame.function), parameters, body, ..forwarder }))
    }
}
