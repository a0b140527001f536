//! Local functions (ECMA-334 13.6.4). Each is declared on entry to its block, and bound where it stands.

use crate::binder::Context;
use crate::prelude::*;
use crate::scopes::LocalName;

impl Binder<'_> {
    pub fn declare_local_function(&mut self, function: &syntax::LocalFunction) {
        let (method, scope) = self.symbols.declare_local_function(self.context.scope, function, &mut self.diagnostics);
        self.declare_name(function.method.name, LocalName::Function(method, scope));
        // Calls that come before the declaration depend on its attributes.
        let sites = self.symbols.local_function_attribute_sites(method, scope, function);
        crate::attributes::bind_attribute_sites(self.symbols, &self.options, &sites, &mut self.diagnostics);
    }

    /// `None` if it has no body, or if its name was taken.
    pub fn bind_local_function(&mut self, syntax: &syntax::LocalFunction) -> Option<StmtKind> {
        let (symbols, name) = (self.symbols, syntax.method.name);
        let &(LocalName::Function(method, scope), declared) = self.scopes.find(self.context.locals, name.name)? else {
            return None;
        };
        if declared != name.span {
            return None;
        }
        for parameter in &symbols.definition_signature(method).parameters {
            self.bind_default_value(parameter);
            self.check_params(parameter);
        }
        let (body, is_static) = (syntax.method.body?, syntax.modifiers.contains(syntax::Modifiers::STATIC));
        Some(self.in_function(FunctionKind::Local(method), is_static, name.span, |binder| {
            binder.context = Context { scope, ..binder.context };
            binder.declare_signature(method);
            let body = binder.bind_function_body(body);
            StmtKind::LocalFunction { function: binder.context.function, body: binder.complete_function(body) }
        }))
    }
}
