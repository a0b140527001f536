//! What a constructor does before its body: field initialisers, and the call of another constructor (ECMA-334 15.11).

use clr_lite_symbols::FieldId;

use crate::binder::{Context, ThisAccess};
use crate::prelude::*;
use crate::scopes::LocalScopeId;

/// Whose constructor a constructor calls first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Chain {
    Base,
    This,
}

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
            MethodKind::StaticConstructor => return self.bind_field_initializers(method, LocalScopeId::ROOT),
            _ => return Vec::new(),
        }
        let chain = if initializer.is_none_or(|it| it.is_base) { Chain::Base } else { Chain::This };
        let (arguments, span) = initializer.map_or((&[][..], span), |it| (&it.arguments, it.span));
        if initializer.is_some() && chain == Chain::Base && self.symbols.is_struct(self.containing_type()) {
            self.report(errors::struct_calls_base(span));
        }
        let call = self.bind_constructor_initializer(method, chain, arguments, span);
        self.check_chaining(method, call.as_ref(), chain, span);
        if let Some(call) = call.as_ref().and_then(Expr::as_call) {
            self.check_required_members_chain(method, call.method, span);
        }
        if chain == Chain::This {
            self.check_constructor_cycles(method);
        }
        // A struct's `this()` only zeroes it, so the fields still need their initialisers.
        let zeroes = matches!(call, Some(Expr { kind: ExprKind::Assign { .. }, .. }));
        let is_delegated = chain == Chain::This && !zeroes
            || self.is_copy_constructor(method)
            || self.symbols.primary_constructor(owner).is_some();
        let mut statements =
            if is_delegated { Vec::new() } else { self.bind_field_initializers(method, LocalScopeId::ROOT) };
        let position = if zeroes { 0 } else { statements.len() };
        statements.splice(position..position, call.map(Stmt::from));
        statements
    }

    /// A constructor that calls one that sets the required members must say that it does too.
    fn check_required_members_chain(&mut self, method: MethodId, called: MethodRef, span: Span) {
        let symbols = self.symbols;
        if symbols.sets_required_members(called.definition)
            && !symbols.sets_required_members(method)
            && !symbols.required_members(called.owner).is_empty()
        {
            self.report(errors::chains_to_required_setter(span));
        }
    }

    /// Those that a constructor runs. `locals` is the scope of a primary constructor's parameters, or the root.
    pub(super) fn bind_field_initializers(&mut self, constructor: MethodId, locals: LocalScopeId) -> Vec<Stmt> {
        let symbols = self.symbols;
        let is_static = symbols[constructor].kind == MethodKind::StaticConstructor;
        let bind = |&member: &Member| match member {
            Member::Field(field) if symbols[field].modifiers.is_static() == is_static => {
                self.bind_field_initializer(field, locals)
            }
            _ => None,
        };
        symbols.members(symbols[constructor].owner).iter().filter_map(bind).collect()
    }

    fn bind_field_initializer(&mut self, field: FieldId, locals: LocalScopeId) -> Option<Stmt> {
        let symbols = self.symbols;
        let (source, modifiers) = (symbols.field_source(field)?, symbols[field].modifiers);
        let (initializer, reference, tree) =
            (source.initializer?, symbols.reference(field), symbols.scope_tree(source.scope));
        let (ty, span) = (symbols.field_type(reference), tree[initializer].span);
        let receiver = (!modifiers.is_static()).then(|| Expr::new(ExprKind::This, reference.owner, span));
        let target = build::field(symbols, receiver, reference, span);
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
        chain: Chain,
        arguments: &[syntax::Argument],
        span: Span,
    ) -> Option<Expr> {
        let (symbols, own) = (self.symbols, self.containing_type());
        let (kind, ty) = match chain {
            Chain::This => (ExprKind::This, own),
            Chain::Base if symbols.is_struct(own) => return None,
            Chain::Base => (ExprKind::Base, symbols.base_type(own).filter(|base| !base.is_error())?),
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
