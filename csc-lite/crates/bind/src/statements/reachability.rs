//! Whether a lambda's body can run to its end, which decides whether `() => { ... }` with no `return` can be a `Func<T>`.
//!
//! Overload resolution needs the answer before flow analysis has run. In doubt the answer is no: the conversion then
//! exists, and flow analysis reports it if it was wrong.

use crate::prelude::*;

pub fn may_complete(statements: &[Stmt]) -> bool {
    statements.iter().all(completes)
}

fn completes(statement: &Stmt) -> bool {
    let varies = |condition: &Expr| condition.constant().is_none();
    match &statement.kind {
        StmtKind::Throw(_) | StmtKind::Goto(_) => false,
        StmtKind::Block(block) => may_complete(&block.statements),
        StmtKind::If { condition, then, otherwise } if varies(condition) => {
            completes(then) || otherwise.as_deref().is_none_or(completes)
        }
        StmtKind::If { then, otherwise, .. } => completes(then) && otherwise.as_deref().is_none_or(completes),
        StmtKind::Loop(node) => {
            node.condition.as_ref().is_some_and(varies) && (node.tests_first || completes(&node.body))
                || is_target(node.break_label, statement)
        }
        StmtKind::Switch(node) => is_target(node.break_label, statement),
        StmtKind::Fixed(node) => completes(&node.body),
        StmtKind::Try(node) => {
            let mut blocks = [&node.body].into_iter().chain(node.catches.iter().map(|catch| &catch.body));
            blocks.any(|block| may_complete(&block.statements))
                && node.finally.iter().all(|block| may_complete(&block.statements))
        }
        _ => true,
    }
}

/// Whether anything in a statement jumps to a label.
fn is_target(label: LabelId, statement: &Stmt) -> bool {
    struct Search(LabelId, bool);

    impl Visitor for Search {
        fn visit_stmt(&mut self, stmt: &Stmt) {
            self.1 |= matches!(stmt.kind, StmtKind::Goto(target) if target == self.0);
            self.walk_stmt(stmt);
        }
    }

    let mut search = Search(label, false);
    search.visit_stmt(statement);
    search.1
}
