//! `break`, `continue` and `goto` (ECMA-334 13.10), and what a statement needs to know of those around it.

use rustc_hash::FxHashMap;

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

    /// `using` declarations divide their block at some positions, and no `goto` may go from one part to another.
    pub(super) fn check_jumps_over_using(&mut self, statements: &[Stmt], divisions: &[usize]) {
        let part_at = |position: usize| divisions.partition_point(|&division| division <= position);
        let labels = statements.iter().enumerate().filter_map(|(position, statement)| match statement.kind {
            StmtKind::Label(label) => Some((label, part_at(position))),
            _ => None,
        });
        let mut jumps = Jumps { label_parts: labels.collect(), current_part: 0, diagnostics: &mut self.diagnostics };
        if !jumps.label_parts.is_empty() {
            for (position, statement) in statements.iter().enumerate() {
                jumps.current_part = part_at(position);
                jumps.visit_stmt(statement);
            }
        }
    }

    pub(super) fn bind_goto(&mut self, label: Identifier, span: Span) -> StmtKind {
        let target = self
            .scopes
            .find_label(self.context.locals, label.name)
            .filter(|target| target.function == self.context.function);
        self.jump(target.ok_or_else(|| errors::no_such_label(label.span, self.text(label.name))), span)
    }
}

/// Reports the jumps that cross from one part of a block to another.
struct Jumps<'d> {
    label_parts: FxHashMap<LabelId, usize>,
    current_part: usize,
    diagnostics: &'d mut Vec<Diagnostic>,
}

impl Visitor for Jumps<'_> {
    fn visit_stmt(&mut self, stmt: &Stmt) {
        let StmtKind::Goto(label) = stmt.kind else { return self.walk_stmt(stmt) };
        match self.label_parts.get(&label) {
            Some(&part) if part > self.current_part => self.diagnostics.push(errors::jump_past_using(stmt.span)),
            Some(&part) if part < self.current_part => self.diagnostics.push(errors::jump_back_over_using(stmt.span)),
            _ => {}
        }
    }
}
