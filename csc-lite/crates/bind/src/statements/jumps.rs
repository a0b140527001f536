//! `break`, `continue` and `goto` (ECMA-334 13.10), and what a statement needs to know of those around it.

use crate::prelude::*;
use crate::scopes::LabelTarget;

/// The statements of the current function that enclose a place.
#[derive(Clone, Copy, Default)]
pub(crate) struct Enclosing {
    pub break_target: Option<LabelTarget>,
    pub continue_target: Option<LabelTarget>,
    pub is_in_switch: bool,
    /// How many `finally` blocks. No jump may lower it.
    pub finally_depth: u16,
    pub is_in_catch: bool,
    /// Whether the innermost handler is a `catch` clause.
    pub can_rethrow: bool,
    pub is_in_try_with_catch: bool,
    pub is_in_filter: bool,
    pub is_in_lock: bool,
    /// Whether the function is a clause of a query.
    pub is_in_query: bool,
}

impl Enclosing {
    /// What a nested function starts with. It keeps the jump targets only to say that it cannot reach them.
    pub fn around_function(self) -> Enclosing {
        Enclosing { break_target: self.break_target, continue_target: self.continue_target, ..Enclosing::default() }
    }

    pub fn is_in_handler(self) -> bool {
        self.is_in_catch || self.finally_depth > 0
    }
}

impl Binder<'_> {
    pub fn new_jump_target(&mut self, span: Span) -> LabelTarget {
        let label = self.tables.add_label(span);
        LabelTarget { label, function: self.context.function, finally_depth: self.context.enclosing.finally_depth }
    }

    pub fn check_leaves_finally(&mut self, target_depth: u16, span: Span) {
        if target_depth < self.context.enclosing.finally_depth {
            self.report(errors::jump_out_of_finally(span));
        }
    }

    pub(super) fn jump(&mut self, target: Result<LabelTarget, Diagnostic>, span: Span) -> StmtKind {
        match target {
            Ok(target) => {
                self.check_leaves_finally(target.finally_depth, span);
                StmtKind::Goto(target.label)
            }
            Err(diagnostic) => StmtKind::Expression(self.fail(diagnostic)),
        }
    }

    pub(super) fn bind_loop_jump(&mut self, target: Option<LabelTarget>, span: Span) -> StmtKind {
        let target = match target {
            Some(target) if target.function != self.context.function => Err(errors::jump_out_of_function(span)),
            target => target.ok_or_else(|| errors::no_enclosing_loop(span)),
        };
        self.jump(target, span)
    }

    /// A `using` declaration divides its block in two, and no `goto` may go from one part to the other.
    pub(super) fn check_jumps_over_using(&mut self, before: &[Stmt], after: &[Stmt]) {
        if self.tables.labels.iter().all(|label| label.name.is_none()) {
            return;
        }
        let (before, after) = (Jumps::within(before), Jumps::within(after));
        self.diagnostics.extend(before.going_to(&after).map(errors::jump_past_using));
        self.diagnostics.extend(after.going_to(&before).map(errors::jump_back_over_using));
    }

    pub(super) fn bind_goto(&mut self, label: Identifier, span: Span) -> StmtKind {
        let target = self
            .scopes
            .find_label(self.context.locals, label.name)
            .filter(|target| target.function == self.context.function);
        self.jump(target.ok_or_else(|| errors::no_such_label(label.span, self.text(label.name))), span)
    }
}

/// The labels and the jumps in some statements.
#[derive(Default)]
struct Jumps {
    labels: Vec<LabelId>,
    gotos: Vec<(LabelId, Span)>,
}

impl Jumps {
    fn within(statements: &[Stmt]) -> Jumps {
        let mut jumps = Jumps::default();
        jumps.visit_stmts(statements);
        jumps
    }

    fn going_to(&self, other: &Jumps) -> impl Iterator<Item = Span> {
        self.gotos.iter().filter(|goto| other.labels.contains(&goto.0)).map(|goto| goto.1)
    }
}

impl Visitor for Jumps {
    fn visit_stmt(&mut self, stmt: &Stmt) {
        match stmt.kind {
            StmtKind::Label(label) => self.labels.push(label),
            StmtKind::Goto(label) => self.gotos.push((label, stmt.span)),
            _ => self.walk_stmt(stmt),
        }
    }
}
