//! How null states pass through each statement.

use clr_lite_bound::{Expr, ExprKind, ForEach, Loop, Stmt, StmtKind, Switch, Visitor};
use clr_lite_symbols::TypeId;

use crate::values::Value;
use crate::{Point, Walk};

impl Walk<'_> {
    pub(crate) fn statement(&mut self, stmt: &Stmt) {
        use StmtKind::*;
        match &stmt.kind {
            Label(label) => self.land(*label),
            Goto(label) => self.goto(*label),
            Return(value) => self.return_statement(value.as_ref(), stmt.span),
            YieldBreak => self.return_statement(None, stmt.span),
            YieldReturn(value) => _ = self.give(value),
            Throw(exception) => self.throw(exception.as_ref()),
            Declare { local, value: Some(value) } => self.declare(*local, value),
            If { condition, then, otherwise } => {
                let when_false = self.assume(Some(condition));
                self.visit_stmt(then);
                let after_then = std::mem::replace(&mut self.state, when_false);
                self.visit_stmts(otherwise.as_deref());
                self.join(&after_then);
            }
            Try(statement) => self.try_statement(statement),
            Loop(statement) => self.loop_statement(statement),
            ForEach(statement) => self.foreach(statement),
            Switch(statement) => self.switch_statement(statement),
            // A `[Conditional]` call that is left out stands behind `false &&`. `Debug.Assert` is still to be believed.
            Expression(Expr { kind: ExprKind::Logical { left, right, .. }, .. }) if left.constant().is_some() => {
                self.visit_expr(right)
            }
            LocalFunction { function, body } => self.local_function(*function, body),
            _ => self.walk_stmt(stmt),
        }
    }

    fn loop_statement(&mut self, statement: &Loop) {
        let (top, condition) = (Point::Loop(statement.break_label), statement.condition.as_ref());
        self.pass(top);
        let exit = statement.tests_first.then(|| self.assume(condition));
        self.visit_stmt(&statement.body);
        self.land(statement.continue_label);
        self.visit_stmts(&statement.step);
        let exit = exit.unwrap_or_else(|| self.assume(condition));
        self.reach(top);
        self.state = exit;
        self.land(statement.break_label);
    }

    fn foreach(&mut self, statement: &ForEach) {
        let top = Point::Loop(statement.break_label);
        let collection = self.receiver(&statement.collection);
        self.pass(top);
        let exit = self.state.clone();
        let element = self.symbols.array_element(collection).unwrap_or(TypeId::CHAR);
        self.alias(statement.element, None, Value::of_type(self.symbols, element));
        self.visit_block(&statement.body);
        self.land(statement.continue_label);
        self.reach(top);
        self.state = exit;
        self.land(statement.break_label);
    }

    fn switch_statement(&mut self, switch: &Switch) {
        let mut cases = self.cases(&switch.operand);
        let mut unmatched = switch.break_label;
        for section in &switch.sections {
            for case in &section.cases {
                let Some(pattern) = &case.pattern else {
                    unmatched = section.label;
                    continue;
                };
                let otherwise = self.case(&mut cases, pattern, case.guard.as_ref());
                self.reach(Point::Label(section.label));
                self.state = otherwise;
            }
        }
        self.goto(unmatched);
        for section in &switch.sections {
            self.land(section.label);
            self.visit_stmts(&section.statements);
        }
        self.land(switch.break_label);
    }
}
