//! `throw` and `try` (ECMA-334 13.10.6 and 13.11).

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
        let body = self.bind_enclosed(
            Enclosing { is_in_try_with_catch: outer.is_in_try_with_catch || !clauses.is_empty(), ..outer },
            body,
        );
        let mut catches: Vec<Catch> = Vec::new();
        for clause in clauses {
            let catch = self.bind_catch(clause);
            match catch.filter.as_ref().map(|filter| (filter.constant(), filter.span)) {
                Some((Some(Constant::Bool(true)), span)) => self.report(errors::filter_always_true(span)),
                Some((Some(_), span)) => self.report(errors::filter_always_false(span)),
                _ => {}
            }
            let takes_first = |earlier: &&Catch| {
                earlier.filter.is_none()
                    && !catch.exception_type.is_error()
                    && self.symbols.derives_from(catch.exception_type, earlier.exception_type)
            };
            match catches.iter().find(takes_first).map(|earlier| earlier.exception_type) {
                Some(earlier) if earlier == TypeId::OBJECT => {
                    self.report(errors::catch_after_general_catch(clause.span))
                }
                Some(earlier) => self.report(errors::catch_unreachable(clause.span, self.symbols.display(earlier))),
                None if clause.ty.is_none()
                    && catches.iter().any(|it| {
                        it.filter.is_none() && self.symbols.is_well_known(it.exception_type, WellKnownType::Exception)
                    }) =>
                {
                    self.report(errors::general_catch_after_exception(clause.span));
                }
                None => {}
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

    fn bind_catch(&mut self, clause: &syntax::CatchClause) -> Catch {
        let exception_type = clause.ty.map_or(TypeId::OBJECT, |ty| self.resolve_caught_type(ty));
        let ((variable, filter, body), locals) = self.in_scope(|binder| {
            let variable =
                clause.name.map(|name| binder.declare_variable(name, Some(exception_type), LocalKind::Catch));
            let filtering =
                Context { enclosing: Enclosing { is_in_filter: true, ..binder.context.enclosing }, ..binder.context };
            let filter =
                clause.filter.map(|filter| binder.in_context(filtering, |binder| binder.bind_condition(filter)));
            (
                variable,
                filter,
                binder.bind_enclosed(
                    Enclosing { is_in_catch: true, can_rethrow: true, ..binder.context.enclosing },
                    clause.block,
                ),
            )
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
