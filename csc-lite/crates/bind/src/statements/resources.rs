//! `using`, as the `try` statement that defines it (ECMA-334 13.14).

use syntax::UsingResource;

use super::Mode;
use crate::prelude::*;

/// `using var x = e;`, which protects the rest of its block.
pub(super) struct UsingDeclaration {
    pub mode: Mode,
    pub resources: Vec<Stmt>,
    /// How many of the block's other statements precede it.
    pub position: usize,
}

impl Binder<'_> {
    pub(super) fn bind_using(
        &mut self,
        mode: Mode,
        resource: &UsingResource,
        body: StatementId,
        span: Span,
    ) -> StmtKind {
        let (statements, locals) = self.in_scope(|binder| {
            let declarations = match resource {
                UsingResource::Declaration(declaration) => binder.bind_local_declaration(declaration, LocalKind::Using),
                &UsingResource::Expression(expression) => {
                    let value = match binder.bind_operand(expression) {
                        null if null.is_null() => {
                            binder.convert(null, binder.symbols.well_known_type(WellKnownType::IDisposable, &[]))
                        }
                        operand => binder.natural(operand),
                    };
                    vec![build::declare(binder.declare_temporary(Some(value.ty), value.span), value)]
                }
            };
            let body = binder.bind_suspect_if_empty(body);
            if binder.are_too_many_resources(declarations.iter()) {
                return declarations.into_iter().chain([body]).collect();
            }
            binder.protect(mode, declarations, vec![body])
        });
        StmtKind::Block(Block { locals, statements, span })
    }

    /// Gives a block's statements, with what follows each `using` declaration inside that one's `try`.
    pub(super) fn protect_rest_of_block(
        &mut self,
        mut statements: Vec<Stmt>,
        usings: Vec<UsingDeclaration>,
    ) -> Vec<Stmt> {
        self.check_jumps_over_using(&statements, &Vec::from_iter(usings.iter().map(|using| using.position)));
        if self.are_too_many_resources(usings.iter().flat_map(|using| &using.resources)) {
            return usings.into_iter().flat_map(|using| using.resources).chain(statements).collect();
        }
        // Local functions stay in the block that they can be called from.
        let mut functions = Vec::new();
        for UsingDeclaration { mode, resources, position } in usings.into_iter().rev() {
            let mut rest = Vec::from_iter(statements.drain(position..));
            let declared = rest.extract_if(.., |statement| matches!(statement.kind, StmtKind::LocalFunction { .. }));
            functions.push(Vec::from_iter(declared));
            statements.extend(self.protect(mode, resources, rest));
        }
        statements.extend(functions.into_iter().rev().flatten());
        statements
    }

    fn are_too_many_resources<'s>(&mut self, resources: impl Iterator<Item = &'s Stmt>) -> bool {
        resources
            .enumerate()
            .last()
            .is_some_and(|(index, last)| self.is_too_long_to_nest(index + 1, "resources", last.span))
    }

    /// Declares each resource, and disposes of it after the body.
    pub(super) fn protect(&mut self, mode: Mode, declarations: Vec<Stmt>, body: Vec<Stmt>) -> Vec<Stmt> {
        declarations.into_iter().rfold(body, |mut body, declaration| {
            let (StmtKind::Declare { local, value }, span) = (&declaration.kind, declaration.span) else { return body };
            let resource = self.local(*local, span);
            if value.is_none() {
                let missing = self.fail(errors::resource_without_initializer(span));
                body.insert(0, build::declare(*local, missing));
                return body;
            }
            if let Some(disposal) = self.disposal(mode, &resource) {
                return vec![declaration, build::try_finally(body, disposal, span)];
            }
            let (other_disposal, _) = self.quietly(|binder| binder.disposal(mode.other(), &resource));
            let error = match (mode, other_disposal) {
                (Mode::Plain, Some(_)) => errors::only_async_disposable,
                (Mode::Plain, None) => errors::not_disposable,
                (Mode::Await, Some(_)) => errors::only_disposable,
                (Mode::Await, None) => errors::not_async_disposable,
            };
            self.reject(error(span, self.symbols.display(resource.ty)), vec![resource.into()]);
            body.insert(0, declaration);
            body
        })
    }

    /// The statement that disposes of a variable unless it is null, if its type is disposable.
    pub(super) fn disposal(&mut self, mode: Mode, resource: &Expr) -> Option<Stmt> {
        let (is_present, value) = self.unless_null(resource);
        let disposal = match mode {
            _ if resource.ty.is_error() => return None,
            Mode::Plain => self.call_dispose(value)?,
            Mode::Await => self.call_dispose_async(value).map(|call| self.awaited(call))?,
        };
        Some(match is_present {
            Some(is_present) => build::when(is_present, disposal.into()),
            None => disposal.into(),
        })
    }

    fn call_dispose(&mut self, value: Expr) -> Option<Expr> {
        let by_pattern = self.symbols.is_ref_like(value.ty).then(|| self.try_call_instance(&value, Name::DISPOSE));
        by_pattern.flatten().or_else(|| self.call_through(WellKnownType::IDisposable, "Dispose", value))
    }

    fn call_dispose_async(&mut self, value: Expr) -> Option<Expr> {
        let by_pattern = self.try_call_instance(&value, self.symbols.name("DisposeAsync"));
        by_pattern.or_else(|| self.call_through(WellKnownType::IAsyncDisposable, "DisposeAsync", value))
    }

    /// Calls an interface's method on a value, if its type implements that.
    fn call_through(&mut self, interface: WellKnownType, method: &str, value: Expr) -> Option<Expr> {
        let (interface, span) = (self.symbols.well_known_type(interface, &[]), value.span);
        self.symbols
            .is_or_inherits(value.ty, interface)
            .then(|| self.call_library(interface, method, Some(value), Vec::new(), span))
    }

    /// Whether a variable holds anything, unless it always does; and its value if so.
    pub fn unless_null(&self, variable: &Expr) -> (Option<Expr>, Expr) {
        let (symbols, ty, value) = (self.symbols, variable.ty, variable.clone());
        if let Some(underlying) = symbols.nullable_underlying(ty) {
            (
                Some(value.clone().wrap(TypeId::BOOL, ExprKind::HasValue)),
                value.wrap(underlying, ExprKind::UnwrapNullable),
            )
        } else if symbols.is_value_type(ty) || symbols.is_ref_like(ty) {
            (None, value)
        } else {
            let null = build::constant(Constant::Null, value.span);
            (Some(self.boxed(value.clone()).binary(BinaryOperator::NotEqual, null)), value)
        }
    }
}
