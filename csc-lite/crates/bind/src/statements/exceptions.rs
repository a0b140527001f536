//! `throw` and `try` (ECMA-334 13.10.6 and 13.11).

use rustc_hash::FxHashSet;

use super::Enclosing;
use crate::binder::Context;
use crate::prelude::*;

impl Binder<'_> {
    /// The operand of a `throw`.
    pub fn bind_exception(&mut self, exception: ExpressionId) -> Expr {
        let ty = self.library_type(WellKnownType::Exception, &[], self.tree()[exception].span);
        self.bind_converted(exception, ty)
    }

    pub(super) fn bind_throw(&mut self, exception: Option<ExpressionId>, span: Span) -> StmtKind {
        let Enclosing { can_rethrow, is_in_catch, .. } = self.context.enclosing;
        if exception.is_none() && !can_rethrow {
            self.report(if is_in_catch {
                errors::rethrow_in_finally(span)
            } else {
                errors::rethrow_outside_catch(span)
            });
        }
        StmtKind::Throw(exception.map(|exception| self.bind_exception(exception)))
    }

    pub(super) fn bind_try(
        &mut self,
        body: StatementId,
        clauses: &[syntax::CatchClause],
        finally: Option<StatementId>,
    ) -> StmtKind {
        let outer = self.context.enclosing;
        let is_in_try_with_catch = outer.is_in_try_with_catch || !clauses.is_empty();
        let body = self.bind_enclosed(Enclosing { is_in_try_with_catch, ..outer }, body);
        let (mut catches, mut caught) = (Vec::new(), FxHashSet::default());
        for clause in clauses {
            let catch = self.bind_catch(clause);
            self.diagnostics.extend(self.preempted(&catch, &caught));
            match &catch.filter {
                Some(filter) if filter.constant() == Some(&Constant::Bool(true)) => {
                    self.report(errors::filter_always_true(filter.span))
                }
                Some(filter) => {
                    self.diagnostics.extend(filter.constant().map(|_| errors::filter_always_false(filter.span)))
                }
                None => caught.extend(Some(catch.exception_type).filter(|ty| !ty.is_error())),
            }
            catches.push(catch);
        }
        let finally = finally.map(|block| {
            self.bind_enclosed(Enclosing { finally_depth: outer.finally_depth + 1, can_rethrow: false, ..outer }, block)
        });
        StmtKind::Try(Box::new(Try { body, catches, finally }))
    }

    fn bind_enclosed(&mut self, enclosing: Enclosing, block: StatementId) -> Block {
        self.in_context(Context { enclosing, ..self.context }, |binder| binder.bind_block(block))
    }

    /// What to say of a clause that earlier ones, which catch all of these types, leave nothing for.
    fn preempted(&self, catch: &Catch, caught: &FxHashSet<TypeId>) -> Option<Diagnostic> {
        let (symbols, ty, span) = (self.symbols, catch.exception_type, catch.span);
        match [ty].into_iter().chain(symbols.base_types(ty)).find(|class| caught.contains(class)) {
            Some(earlier) if earlier == TypeId::OBJECT => Some(errors::catch_after_general_catch(span)),
            Some(earlier) => Some(errors::catch_unreachable(span, symbols.display(earlier))),
            None if ty != TypeId::OBJECT || !symbols.wraps_thrown_objects() => None,
            None => caught
                .contains(&symbols.well_known_type(WellKnownType::Exception, &[]))
                .then(|| errors::general_catch_after_exception(span)),
        }
    }

    fn bind_catch(&mut self, clause: &syntax::CatchClause) -> Catch {
        let exception_type = clause.ty.map_or(TypeId::OBJECT, |ty| self.resolve_caught_type(ty));
        let ((variable, filter, body), locals) = self.in_scope(|binder| {
            let variable =
                clause.name.map(|name| binder.declare_variable(name, Some(exception_type), LocalKind::Catch));
            let filtering =
                Context { enclosing: Enclosing { is_in_filter: true, ..binder.context.enclosing }, ..binder.context };
            let filter =
                clause.filter.map(|filter| binder.in_context(filtering, |binder| binder.bind_condition(filter)));
            let handling = Enclosing { is_in_catch: true, can_rethrow: true, ..binder.context.enclosing };
            (variable, filter, binder.bind_enclosed(handling, clause.block))
        });
        Catch { locals, exception_type, variable, filter, body, span: clause.span }
    }

    fn resolve_caught_type(&mut self, syntax: syntax::TypeSyntaxId) -> TypeId {
        let (ty, span) = (self.resolve_type(syntax), self.tree()[syntax].span);
        let exception = self.library_type(WellKnownType::Exception, &[], span);
        if ty.is_error() || self.symbols.derives_from(ty, exception) {
            ty
        } else {
            self.fail(errors::not_an_exception(span, self.symbols.display(ty))).ty
        }
    }
}
