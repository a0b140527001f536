//! `lock`, as the `try` statement that defines it (ECMA-334 13.13).

use super::{Enclosing, Mode};
use crate::binder::Context;
use crate::prelude::*;

impl Binder<'_> {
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
