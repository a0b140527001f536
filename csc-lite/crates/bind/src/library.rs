//! The library's types and members that constructs of the language are expanded into.

use crate::prelude::*;

impl Binder<'_> {
    /// A library type that a construct depends on.
    pub fn library_type(&mut self, known: WellKnownType, arguments: &[TypeId], span: Span) -> TypeId {
        if self.symbols.well_known(known).is_none() {
            let (namespace, name, _) = known.path();
            self.report(errors::missing_library_type(span, namespace, name));
        }
        self.symbols.well_known_type(known, arguments)
    }

    /// Calls the library method whose parameters have exactly the arguments' types.
    pub fn call_library(
        &mut self,
        owner: TypeId,
        name: &str,
        receiver: Option<Expr>,
        arguments: Vec<Expr>,
        span: Span,
    ) -> Expr {
        match self.library_method(owner, name, &arguments, span) {
            Some(method) => build::call(self.symbols, receiver, method, arguments, span),
            None => build::error(arguments, span),
        }
    }

    /// Calls the library constructor whose parameters have exactly the arguments' types.
    pub fn new_library_object(&mut self, ty: TypeId, arguments: Vec<Expr>, span: Span) -> Expr {
        match self.library_method(ty, ".ctor", &arguments, span) {
            Some(constructor) => build::new(constructor, arguments, span),
            None => build::error(arguments, span),
        }
    }

    pub fn library_method(&mut self, owner: TypeId, name: &str, arguments: &[Expr], span: Span) -> Option<MethodRef> {
        let types: Types = arguments.iter().map(|argument| argument.ty).collect();
        let method = self.symbols.find_method(owner, name, &types);
        if method.is_none() && !owner.is_error() && !types.contains(&TypeId::ERROR) {
            self.report(errors::missing_library_member(span, self.symbols.display(owner), name));
        }
        method
    }
}
