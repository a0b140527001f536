//! `using` and `lock`, as the `try` statements that define them (ECMA-334 13.13 and 13.14).

use syntax::{LocalDeclaration, UsingResource};

use super::{Enclosing, Mode};
use crate::binder::Context;
use crate::prelude::*;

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
            binder.protect(mode, declarations, vec![body])
        });
        StmtKind::Block(Block { locals, statements, span })
    }

    /// `using var x = e;`, and the rest of its block.
    pub(super) fn bind_using_declaration(
        &mut self,
        mode: Mode,
        declaration: &LocalDeclaration,
        rest: &[StatementId],
    ) -> Vec<Stmt> {
        let declarations = self.bind_local_declaration(declaration, LocalKind::Using);
        let rest = self.bind_statement_list(rest);
        // Local functions stay in the block that they can be called from.
        let (functions, rest): (Vec<_>, _) =
            rest.into_iter().partition(|statement| matches!(statement.kind, StmtKind::LocalFunction { .. }));
        self.protect(mode, declarations, rest).into_iter().chain(functions).collect()
    }

    /// Declares each resource, and disposes of it after the body.
    fn protect(&mut self, mode: Mode, declarations: Vec<Stmt>, body: Vec<Stmt>) -> Vec<Stmt> {
        declarations.into_iter().rfold(body, |mut body, declaration| {
            let (StmtKind::Declare { local, value }, span) = (&declaration.kind, declaration.span) else { return body };
            let resource = self.local(*local, span);
            if value.is_none() {
                let missing = self.fail(errors::resource_without_initializer(span));
                body.insert(0, build::declare(*local, missing));
                return body;
            }
            let disposal = match mode {
                Mode::Plain => self.disposal(&resource),
                Mode::Await => self.async_disposal(&resource),
            };
            if let Some(disposal) = disposal {
                return vec![declaration, build::try_finally(body, disposal, span)];
            }
            let error = match mode {
                Mode::Plain if self.quietly(|binder| binder.async_disposal(&resource)).0.is_some() => {
                    errors::only_async_disposable(span, self.symbols.display(resource.ty))
                }
                Mode::Plain => errors::not_disposable(span, self.symbols.display(resource.ty)),
                Mode::Await => self.not_async_disposable(&resource),
            };
            self.reject(error, vec![resource.into()]);
            body.insert(0, declaration);
            body
        })
    }

    /// The statement that disposes of a variable unless it is null, if its type is disposable.
    pub fn disposal(&mut self, resource: &Expr) -> Option<Stmt> {
        let (symbols, ty, span) = (self.symbols, resource.ty, resource.span);
        if symbols.is_ref_like(ty)
            && let Some(call) = self.try_call_pattern(resource, Name::DISPOSE, false)
        {
            return Some(call.into());
        }
        let disposable = symbols.well_known_type(WellKnownType::IDisposable, &[]);
        if ty.is_error() || !symbols.is_or_inherits(symbols.strip_nullable(ty), disposable) {
            return None;
        }
        let (is_present, value) = self.unless_null(resource);
        let call = self.call_library(disposable, "Dispose", Some(value), Vec::new(), span).into();
        Some(match is_present {
            Some(is_present) => build::when(is_present, call),
            None => call,
        })
    }

    /// Whether a resource is there, unless it always is; and its value if so.
    pub fn unless_null(&mut self, resource: &Expr) -> (Option<Expr>, Expr) {
        let (symbols, ty, span) = (self.symbols, resource.ty, resource.span);
        match symbols.nullable_underlying(ty) {
            Some(underlying) => (
                Some(resource.clone().wrap(TypeId::BOOL, ExprKind::HasValue)),
                resource.clone().wrap(underlying, ExprKind::UnwrapNullable),
            ),
            None if symbols.is_value_type(ty) || symbols.is_ref_like(ty) => (None, resource.clone()),
            None => (
                Some(
                    self.boxed(resource.clone())
                        .binary(BinaryOperator::NotEqual, build::constant(Constant::Null, span)),
                ),
                resource.clone(),
            ),
        }
    }

    pub(super) fn bind_lock(&mut self, value: ExpressionId, body: StatementId, span: Span) -> StmtKind {
        let symbols = self.symbols;
        let locked = Context { enclosing: Enclosing { is_in_lock: true, ..self.context.enclosing }, ..self.context };
        let value = match self.bind_operand(value) {
            operand if operand.is_null() => self.convert(operand, TypeId::OBJECT),
            operand if operand.is_function() => {
                self.reject(errors::lock_needs_reference(operand.span(), operand.describe(symbols)), vec![operand])
            }
            operand => self.natural(operand),
        };
        let body = self.in_context(locked, |binder| binder.bind_suspect_if_empty(body));
        let object = match value.ty {
            ty if symbols.is_well_known(ty, WellKnownType::Lock) => return self.lock_by_scope(value, body, span),
            ty if symbols.is_value_type(ty) || symbols.is_pointer(ty) => {
                self.fail_with(errors::lock_needs_reference(value.span, symbols.display(ty)), vec![value])
            }
            _ => self.convert(value, TypeId::OBJECT),
        };
        let monitor = self.library_type(WellKnownType::Monitor, &[], span);
        let ((object_local, held), (taken_local, is_taken)) =
            (self.temporary(TypeId::OBJECT, span), self.temporary(TypeId::BOOL, span));
        let enter =
            self.call_library(monitor, "Enter", None, vec![held.clone(), is_taken.clone().by_ref(RefKind::Ref)], span);
        let exit = self.call_library(monitor, "Exit", None, vec![held], span);
        let statements = vec![
            build::declare(object_local, object),
            build::declare(taken_local, build::bool(false, span)),
            build::try_finally(vec![enter.into(), body], build::when(is_taken, exit.into()), span),
        ];
        StmtKind::Block(Block { locals: vec![object_local, taken_local], statements, span })
    }

    /// `lock` on a `System.Threading.Lock` is `using (x.EnterScope())`.
    fn lock_by_scope(&mut self, lock: Expr, body: Stmt, span: Span) -> StmtKind {
        let scope = self.call_library(lock.ty, "EnterScope", Some(lock), Vec::new(), span);
        let (local, _) = self.temporary(scope.ty, span);
        StmtKind::Block(Block {
            locals: vec![local],
            statements: self.protect(Mode::Plain, vec![build::declare(local, scope)], vec![body]),
            span,
        })
    }
}
