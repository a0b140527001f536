//! How control passes through each statement.

use clr_lite_bound::{Expr, ExprKind, ForEach, LocalKind, Loop, Pinned, Stmt, StmtKind, Switch, Visitor};

use super::Walk;
use super::state::{Reach, State};
use crate::{coverage, errors};

impl Walk<'_> {
    pub(super) fn statements(&mut self, statements: &[Stmt]) {
        self.local_functions(statements);
        let earlier = self.jumps.unsettled.len();
        self.visit_stmts(statements);
        if self.jumps.unsettled.len() > earlier {
            self.settle_labels(statements, earlier);
        }
    }

    pub(super) fn statement(&mut self, stmt: &Stmt) {
        use StmtKind::*;
        if let Label(label) = stmt.kind {
            self.label(label);
        }
        if self.state.reach == Reach::Unreachable && self.deserves_warning(stmt) {
            self.diagnostics.push(errors::unreachable(stmt.span));
            self.state.reach = Reach::Reported;
        }
        match &stmt.kind {
            Goto(label) => {
                let state = self.leave_quietly();
                self.jump(*label, state);
            }
            Return(_) | YieldBreak => {
                self.walk_stmt(stmt);
                let state = self.leave_quietly();
                self.jumps.returns.push((stmt.span, state));
            }
            Throw(_) => {
                self.walk_stmt(stmt);
                self.leave_quietly();
            }
            YieldReturn(value) => {
                self.visit_expr(value);
                self.suspend();
            }
            Declare { local, value: Some(value) } => {
                self.visit_expr(value);
                self.assign(*local);
            }
            If { condition, then, otherwise } => {
                let when_false = self.test(Some(condition));
                self.visit_stmt(then);
                let after_then = std::mem::replace(&mut self.state, when_false);
                self.visit_stmts(otherwise.as_deref());
                self.state.join(&after_then);
            }
            Try(statement) => self.try_statement(statement),
            Loop(statement) => self.loop_statement(statement),
            ForEach(statement) => self.foreach(statement),
            Switch(statement) => self.switch_statement(statement),
            Fixed(statement) => {
                let (Pinned::Address(value) | Pinned::Array(value) | Pinned::Pinnable { value, .. }) =
                    &statement.pinned;
                self.visit_expr(value);
                self.assign(statement.pointer);
                self.visit_stmt(&statement.body);
            }
            LocalFunction { .. } => {}
            _ => self.walk_stmt(stmt),
        }
    }

    /// Whether to say so if a statement is unreachable. The step of a `foreach` over a span is the binder's own.
    fn deserves_warning(&self, stmt: &Stmt) -> bool {
        match &stmt.kind {
            StmtKind::Block(_) | StmtKind::Throw(_) | StmtKind::LocalFunction { .. } => false,
            StmtKind::Expression(Expr { kind: ExprKind::Assign { target, .. }, .. }) => {
                !matches!(target.kind, ExprKind::Local(local) if self.tables[local].kind == LocalKind::Temporary)
            }
            _ => true,
        }
    }

    /// Ends the path. If it was unreachable already, what follows needs no second warning.
    fn leave_quietly(&mut self) -> State {
        let state = self.leave();
        self.state.reach = self.state.reach.min(state.reach);
        state
    }

    /// Like [`Self::assume`], but only a constant makes a statement unreachable: `x && false` does not.
    fn test(&mut self, condition: Option<&Expr>) -> State {
        let reach = self.state.reach;
        let mut when_false = self.assume(condition);
        if condition.is_some_and(|condition| condition.constant().is_none()) {
            (self.state.reach, when_false.reach) = (reach, reach);
        }
        when_false
    }

    fn loop_statement(&mut self, statement: &Loop) {
        let condition = statement.condition.as_ref();
        let assumed = self.enter_loop(statement.break_label);
        let exit = statement.tests_first.then(|| self.test(condition));
        self.visit_stmt(&statement.body);
        self.land(statement.continue_label);
        self.visit_stmts(&statement.step);
        let exit = exit.unwrap_or_else(|| self.test(condition));
        self.repeat_loop(statement.break_label, assumed);
        self.state = exit;
        self.land(statement.break_label);
    }

    fn foreach(&mut self, statement: &ForEach) {
        self.visit_expr(&statement.collection);
        let assumed = self.enter_loop(statement.break_label);
        let when_empty = self.state.clone();
        self.visit_block(&statement.body);
        self.land(statement.continue_label);
        self.repeat_loop(statement.break_label, assumed);
        self.state = when_empty;
        self.land(statement.break_label);
    }

    fn switch_statement(&mut self, switch: &Switch) {
        self.visit_expr(&switch.operand);
        let outcome = coverage::switch_statement(self.symbols, switch, &mut self.diagnostics);
        let start = self.leave_quietly();
        let skipped = self.state.clone();
        let state_if = |is_possible: bool| if is_possible { start.clone() } else { skipped.clone() };
        let has_default = switch.sections.iter().flat_map(|section| &section.cases).any(|case| case.pattern.is_none());
        let mut end = state_if(outcome.can_miss && !has_default);
        let mut can_match = outcome.can_match.into_iter();
        for (index, section) in switch.sections.iter().enumerate() {
            let mut entry = skipped.clone();
            for case in &section.cases {
                self.state =
                    state_if(if case.pattern.is_some() { can_match.next() == Some(true) } else { outcome.can_miss });
                if let Some(pattern) = &case.pattern {
                    self.state = self.pattern(pattern).when_true;
                }
                self.test(case.guard.as_ref());
                entry.join(&self.state);
            }
            self.state = entry;
            self.label(section.label);
            self.statements(&section.statements);
            if let Some(last) = section.cases.last().filter(|_| self.state.is_reachable()) {
                let is_last = index + 1 == switch.sections.len();
                self.diagnostics.push(if is_last {
                    errors::falls_out(last.span)
                } else {
                    errors::falls_through(last.span)
                });
                end.join(&self.state);
            }
        }
        self.state = end;
        self.land(switch.break_label);
    }
}
