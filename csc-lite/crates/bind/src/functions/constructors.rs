//! What a constructor does before its body: field initialisers, and the call of another constructor (ECMA-334 15.11).

use clr_lite_symbols::{FieldId, MethodBody, TypeDefId};

use crate::binder::{Context, ThisAccess};
use crate::prelude::*;
use crate::scopes::LocalScopeId;

impl Binder<'_> {
    pub(super) fn bind_constructor_prologue(
        &mut self,
        method: MethodId,
        initializer: Option<&syntax::ConstructorInitializer>,
        span: Span,
    ) -> Vec<Stmt> {
        let owner = self.symbols[method].owner;
        match self.symbols[method].kind {
            MethodKind::Constructor => {}
            MethodKind::StaticConstructor => return self.bind_field_initializers(owner, true, LocalScopeId::ROOT),
            _ => return Vec::new(),
        }
        let (chains, arguments, span) =
            initializer.map_or((false, &[][..], span), |it| (!it.is_base, &it.arguments, it.span));
        if initializer.is_some() && !chains && self.symbols.is_struct(self.containing_type()) {
            self.report(errors::struct_calls_base(span));
        }
        let call = self.bind_constructor_initializer(method, !chains, arguments, span);
        self.check_chaining(method, call.as_ref(), chains, span);
        let called = call.as_ref().and_then(called_constructor);
        if called.is_some_and(|called| {
            self.symbols.sets_required_members(called)
                && !self.symbols.required_members(self.symbols.instance_type(self.symbols[called].owner)).is_empty()
        }) && !self.symbols.sets_required_members(method)
        {
            self.report(errors::chains_to_required_setter(span));
        }
        if chains && self.closes_cycle(method, called) {
            self.report(errors::constructor_cycle(span));
        }
        // A struct's `this()` only zeroes it, so the fields still need their initialisers.
        let zeroes = matches!(call, Some(Expr { kind: ExprKind::Assign { .. }, .. }));
        let is_delegated =
            chains && !zeroes || self.is_copy_constructor(method) || self.symbols.primary_constructor(owner).is_some();
        let mut statements =
            if is_delegated { Vec::new() } else { self.bind_field_initializers(owner, false, LocalScopeId::ROOT) };
        let position = if zeroes { 0 } else { statements.len() };
        statements.splice(position..position, call.map(Stmt::from));
        statements
    }

    /// Whether `this(...)` leads back to a constructor through others, all of which are declared before it.
    fn closes_cycle(&self, method: MethodId, called: Option<MethodId>) -> bool {
        let symbols = self.symbols;
        let chain = std::iter::successors(called, |&constructor| self.chained_from(constructor));
        let longest = symbols.members_named(symbols[method].owner, Name::CONSTRUCTOR).len();
        let is_not_later =
            |&constructor: &MethodId| symbols[constructor].origin.span() <= symbols[method].origin.span();
        chain.take(longest).take_while(is_not_later).any(|constructor| constructor == method)
    }

    /// The constructor that another one calls with `this(...)`. Any errors belong to that one's own body.
    fn chained_from(&self, constructor: MethodId) -> Option<MethodId> {
        let MethodBody::Written {
            scope,
            initializer: Some(initializer @ syntax::ConstructorInitializer { is_base: false, .. }),
            ..
        } = self.symbols.method_body(constructor)
        else {
            return None;
        };
        let mut binder = Binder::for_expression(self.symbols, &self.options, scope);
        binder.declare_signature(constructor);
        called_constructor(&binder.bind_constructor_initializer(
            constructor,
            false,
            &initializer.arguments,
            initializer.span,
        )?)
    }

    /// `locals` is the scope of a primary constructor's parameters, or the root.
    pub(super) fn bind_field_initializers(
        &mut self,
        owner: TypeDefId,
        is_static: bool,
        locals: LocalScopeId,
    ) -> Vec<Stmt> {
        let symbols = self.symbols;
        let fields = symbols
            .members(owner)
            .iter()
            .filter_map(|&member| if let Member::Field(field) = member { Some(field) } else { None });
        fields
            .filter(|&field| symbols[field].modifiers.is_static() == is_static)
            .filter_map(|field| self.bind_field_initializer(field, locals))
            .collect()
    }

    fn bind_field_initializer(&mut self, field: FieldId, locals: LocalScopeId) -> Option<Stmt> {
        let symbols = self.symbols;
        let (source, modifiers) = (symbols.field_source(field)?, symbols[field].modifiers);
        let (initializer, reference, tree) =
            (source.initializer?, symbols.reference(field), symbols.scope_tree(source.scope));
        let (ty, span) = (symbols.field_type(reference), tree[initializer].span);
        let receiver = (!modifiers.is_static()).then(|| Box::new(Expr::new(ExprKind::This, reference.owner, span)));
        let target = Expr::new(ExprKind::Field { receiver, field: reference }, ty, span);
        if modifiers.contains(Modifiers::CONST) {
            // Metadata has no decimal constants, so such a constant is also a field.
            let value = symbols.constant(field).filter(|_| ty == TypeId::DECIMAL)?;
            return Some(target.assign(build::constant(value.clone(), span)).into());
        }
        let this = ThisAccess::FieldInitializer { is_static: modifiers.is_static() };
        let context = Context { tree, scope: source.scope, locals, this, ..self.context };
        let constructor = self.member.replace(field.into());
        let ref_kind = symbols.field_signature(field).ref_kind;
        let bind = |binder: &mut Self| match ref_kind {
            RefKind::None => binder.bind_variable_initializer(initializer, ty),
            _ => binder.bind_reference_initializer(initializer, ref_kind, Some(ty), span),
        };
        let (value, locals) = self.in_context(context, |binder| binder.in_scope(bind));
        self.member = constructor;
        Some(build::block(locals, vec![target.assign(value).into()], span))
    }

    pub(super) fn bind_constructor_initializer(
        &mut self,
        method: MethodId,
        is_base: bool,
        arguments: &[syntax::Argument],
        span: Span,
    ) -> Option<Expr> {
        let (symbols, own) = (self.symbols, self.containing_type());
        let (kind, ty) = match is_base {
            false => (ExprKind::This, own),
            true => {
                (ExprKind::Base, symbols.base_type(own).filter(|base| !base.is_error() && !symbols.is_struct(own))?)
            }
        };
        let receiver = Expr::new(kind, ty, span);
        let context = Context { this: ThisAccess::Unavailable, ..self.context };
        let arguments = self.in_context(context, |binder| binder.bind_arguments(arguments));
        if arguments.is_empty() && self.is_created_by_zeroing(ty) {
            return Some(receiver.assign(Expr::new(ExprKind::Default, ty, span)));
        }
        Some(match self.resolve_constructor(ty, None, arguments, span) {
            Ok((constructor, arguments)) if constructor.definition == method => {
                self.fail_with(errors::constructor_calls_itself(span), arguments.values)
            }
            Ok((method, arguments)) => {
                let call = Call { receiver: Some(receiver), method, constrained_to: None, arguments };
                Expr::new(ExprKind::Call(Box::new(call)), TypeId::VOID, span)
            }
            Err(error) => error,
        })
    }
}

fn called_constructor(initializer: &Expr) -> Option<MethodId> {
    if let ExprKind::Call(call) = &initializer.kind { Some(call.method.definition) } else { None }
}
