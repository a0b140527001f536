//! The body of a primary constructor, and what having one asks of the other constructors.

use clr_lite_symbols::{FieldId, FieldRef};
use rustc_hash::FxHashSet;

use super::constructors::Chain;
use crate::prelude::*;
use crate::scopes::LocalName;

/// The value in the statement that a field's initializer becomes.
fn initial_value(initializer: &Stmt) -> Option<&Expr> {
    match &initializer.kind {
        StmtKind::Block(block) => initial_value(block.statements.first()?),
        StmtKind::Expression(Expr { kind: ExprKind::Assign { value, .. }, .. }) => Some(value),
        _ => None,
    }
}

impl<'a> Binder<'a> {
    /// Stores the parameters that outlive the constructor, and then does what any constructor does before its body.
    pub(super) fn bind_primary_constructor(
        &mut self,
        method: MethodId,
        base_arguments: &[syntax::Argument],
        base_span: Span,
    ) -> Block {
        let (symbols, owner) = (self.symbols, self.symbols[method].owner);
        let storage = symbols.primary_constructor(owner).map_or(&[][..], |primary| &primary.storage);
        let parameters = self.tables[FunctionId::MEMBER].parameters.clone();
        let stored = parameters
            .iter()
            .zip(storage)
            .filter_map(|(&parameter, &field)| Some((parameter, symbols.reference(field?))));
        let mut statements: Vec<_> = stored.map(|(parameter, field)| self.store_parameter(parameter, field)).collect();
        let initializers = self.bind_field_initializers(method, self.context.locals);
        self.report_copies(
            storage,
            initializers.iter().filter_map(initial_value),
            errors::parameter_captured_and_stored,
        );
        statements.extend(initializers);
        let (call, locals) =
            self.in_scope(|binder| binder.bind_constructor_initializer(method, Chain::Base, base_arguments, base_span));
        if let Some(call) = call.as_ref().and_then(Expr::as_call) {
            self.report_copies(storage, call.arguments.values.iter(), errors::parameter_captured_and_passed);
        }
        statements.extend(call.map(Stmt::from));
        self.report_unread(&parameters, &statements);
        Block { locals, statements, span: self.tables[FunctionId::MEMBER].span }
    }

    fn store_parameter(&mut self, parameter: LocalId, field: FieldRef) -> Stmt {
        let Local { name, span, .. } = self.tables[parameter];
        let target = build::field(self.symbols, Some(Expr::new(ExprKind::This, field.owner, span)), field, span);
        // Initializers must see the same variable as the members do. A record's property is another variable.
        if let Some(name) = name.filter(|_| !self.is_in_record()) {
            self.declare_name(Identifier { name, span }, LocalName::Stored(target.clone()));
        }
        target.assign(self.local(parameter, span)).into()
    }

    /// A parameter that members use, and that is also kept somewhere else, is probably meant to be one variable.
    fn report_copies<'e>(
        &mut self,
        storage: &[Option<FieldId>],
        values: impl Iterator<Item = &'e Expr>,
        warning: fn(Span, &'a str) -> Diagnostic,
    ) {
        for value in values {
            if matches!(value.kind, ExprKind::Field { field, .. } if storage.contains(&Some(field.definition))) {
                self.report(warning(value.span, self.options.sources.text(value.span)));
            }
        }
    }

    fn report_unread(&mut self, parameters: &[LocalId], statements: &[Stmt]) {
        struct Uses(FxHashSet<LocalId>);

        impl Visitor for Uses {
            fn visit_expr(&mut self, expr: &Expr) {
                if let ExprKind::Local(local) = expr.kind {
                    self.0.insert(local);
                }
                self.walk_expr(expr);
            }
        }

        let mut uses = Uses(FxHashSet::default());
        statements.iter().for_each(|statement| uses.visit_stmt(statement));
        let warning =
            if self.is_in_record() { errors::record_parameter_unread } else { errors::primary_parameter_unread };
        for &parameter in parameters.iter().filter(|parameter| !uses.0.contains(parameter)) {
            let Local { name, span, ref_kind, .. } = self.tables[parameter];
            if let Some(name) = name.filter(|_| ref_kind != RefKind::Out) {
                self.report(warning(span, self.text(name)));
            }
        }
    }

    fn is_in_record(&self) -> bool {
        let owner = self.symbols.scope_type(self.context.scope);
        owner.is_some_and(|owner| self.symbols[owner].modifiers.contains(Modifiers::RECORD))
    }

    /// A record's copy constructor takes its fields from the original, so it runs no initializers.
    pub(super) fn is_copy_constructor(&self, method: MethodId) -> bool {
        let ty = self.containing_type();
        self.symbols.is_record_class(ty)
            && self.symbols.copy_constructor(ty).is_some_and(|copy| copy.definition == method)
    }

    /// A copy constructor must call its base record's; any other must lead to the primary one, if there is one.
    pub(super) fn check_chaining(&mut self, method: MethodId, call: Option<&Expr>, chain: Chain, span: Span) {
        let (symbols, ty, chains) = (self.symbols, self.containing_type(), chain == Chain::This);
        let called = match call.map(|call| &call.kind) {
            Some(ExprKind::Error(_)) => return,
            Some(ExprKind::Call(call)) => Some(call.method),
            _ => None,
        };
        if self.is_copy_constructor(method) {
            let base = symbols.base_type(ty).filter(|&base| symbols.is_record_class(base));
            if chains || base.is_some_and(|base| symbols.copy_constructor(base) != called) {
                self.report(errors::copy_constructor_does_not_copy(span));
            }
        } else if symbols.primary_constructor(symbols[method].owner).is_some() && !(chains && called.is_some()) {
            self.report(if chains {
                errors::primary_constructor_bypassed(span)
            } else {
                errors::primary_constructor_not_called(span)
            });
        }
    }
}
