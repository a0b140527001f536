//! `while`, `do` and `for` (ECMA-334 13.9).

use super::Enclosing;
use crate::binder::Context;
use crate::prelude::*;

/// Where `break` and `continue` go.
#[derive(Clone, Copy)]
pub(super) struct LoopLabels {
    pub break_label: LabelId,
    pub continue_label: LabelId,
}

impl LoopLabels {
    pub fn around(self, condition: Option<Expr>, body: Stmt, step: Vec<Stmt>) -> Loop {
        let LoopLabels { break_label, continue_label } = self;
        Loop { locals: Vec::new(), condition, tests_first: true, body, step, break_label, continue_label }
    }
}

impl Binder<'_> {
    pub(super) fn bind_loop_body(&mut self, body: StatementId, span: Span) -> (Stmt, LoopLabels) {
        let (exit, next) = (self.new_jump_target(span), self.new_jump_target(span));
        let enclosing = Enclosing { break_target: Some(exit), continue_target: Some(next), ..self.context.enclosing };
        let body = self.in_context(Context { enclosing, ..self.context }, |binder| binder.bind_embedded(body));
        (body, LoopLabels { break_label: exit.label, continue_label: next.label })
    }

    pub(super) fn bind_loop(
        &mut self,
        condition: Option<ExpressionId>,
        step: &[StatementId],
        body: StatementId,
        span: Span,
    ) -> Box<Loop> {
        let (node, locals) = self.in_scope(|binder| {
            let condition = condition.map(|condition| binder.bind_condition(condition));
            let step = step.iter().map(|&statement| binder.bind_embedded(statement)).collect();
            let (body, labels) = binder.bind_loop_body(body, span);
            labels.around(condition, body, step)
        });
        Box::new(Loop { locals, ..node })
    }

    pub(super) fn bind_do(&mut self, body: StatementId, condition: ExpressionId, span: Span) -> StmtKind {
        let mut node = self.bind_loop(Some(condition), &[], body, span);
        node.tests_first = false;
        StmtKind::Loop(node)
    }

    pub(super) fn bind_for(
        &mut self,
        initializers: &[StatementId],
        condition: Option<ExpressionId>,
        step: &[StatementId],
        body: StatementId,
        span: Span,
    ) -> StmtKind {
        let (statements, locals) = self.in_scope(|binder| {
            let mut statements = binder.bind_statement_list(initializers);
            statements.push(Stmt::new(StmtKind::Loop(binder.bind_loop(condition, step, body, span)), span));
            statements
        });
        StmtKind::Block(Block { locals, statements, span })
    }
}
