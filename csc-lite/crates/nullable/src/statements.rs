//! How null states pass through each statement.

use clr_lite_bound::{Block, Expr, ExprKind, ForEach, Loop, Stmt, StmtKind, Switch, Try, Visitor};
use clr_lite_symbols::TypeId;

use crate::assignments::Given;
use crate::states::State;
use crate::values::Value;
use crate::{Point, Walk};

impl Walk<'_> {
    pub(crate) fn statement(&mut self, stmt: &Stmt) {
        use StmtKind::*;
        match &stmt.kind {
            Label(label) => self.pass(Point::Label(*label)),
            Goto(label) => self.jump(Point::Label(*label)),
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

    fn jump(&mut self, point: Point) {
        self.reach(point);
        self.state = State::UNREACHABLE;
    }

    fn loop_statement(&mut self, statement: &Loop) {
        let (top, condition) = (Point::Loop(statement.break_label), statement.condition.as_ref());
        self.pass(top);
        let exit = statement.tests_first.then(|| self.assume(condition));
        self.visit_stmt(&statement.body);
        self.pass(Point::Label(statement.continue_label));
        self.visit_stmts(&statement.step);
        let exit = exit.unwrap_or_else(|| self.assume(condition));
        self.reach(top);
        self.state = exit;
        self.pass(Point::Label(statement.break_label));
    }

    fn foreach(&mut self, statement: &ForEach) {
        let top = Point::Loop(statement.break_label);
        let collection = self.receiver(&statement.collection);
        self.pass(top);
        let exit = self.state.clone();
        let element = self.symbols.array_element(collection).unwrap_or(TypeId::CHAR);
        self.alias(statement.element, None, Value::of_type(self.symbols, element));
        self.visit_block(&statement.body);
        self.pass(Point::Label(statement.continue_label));
        self.reach(top);
        self.state = exit;
        self.pass(Point::Label(statement.break_label));
    }

    fn switch_statement(&mut self, switch: &Switch) {
        let mut cases = self.cases(&switch.operand);
        let mut unmatched = Point::Label(switch.break_label);
        for section in &switch.sections {
            for case in &section.cases {
                let Some(pattern) = &case.pattern else {
                    unmatched = Point::Label(section.label);
                    continue;
                };
                let otherwise = self.case(&mut cases, pattern, case.guard.as_ref());
                self.reach(Point::Label(section.label));
                self.state = otherwise;
            }
        }
        self.jump(unmatched);
        for section in &switch.sections {
            self.pass(Point::Label(section.label));
            self.visit_stmts(&section.statements);
        }
        self.pass(Point::Label(switch.break_label));
    }

    fn try_statement(&mut self, statement: &Try) {
        let (start, first_nulled) = (self.state.clone(), self.nulled.len());
        self.visit_block(&statement.body);
        for catch in &statement.catches {
            let interrupted = self.interrupted(&start, first_nulled);
            let end = std::mem::replace(&mut self.state, interrupted);
            if let Some(variable) = catch.variable {
                let value = Value::not_null(self.tables[variable].ty);
                self.initialize_local(variable, Given { value, span: catch.span }, None);
            }
            self.assume(catch.filter.as_ref());
            self.visit_block(&catch.body);
            self.join(&end);
        }
        if let Some(finally) = &statement.finally {
            self.finally(finally, self.interrupted(&start, first_nulled));
        }
    }

    /// The state at any moment since `start`, when an exception may have been thrown.
    fn interrupted(&self, start: &State, first_nulled: usize) -> State {
        let mut state = start.clone();
        for &(slot, nullness) in &self.nulled[first_nulled..] {
            let worst = nullness.max(self.slots.get(&state, slot));
            self.slots.set(&mut state, slot, worst);
        }
        state
    }

    /// The block is checked for every way in, but what follows it is reached only by the normal one.
    fn finally(&mut self, block: &Block, mut entry: State) {
        self.slots.join(&mut entry, &self.state);
        let (normal, first_nulled) = (std::mem::replace(&mut self.state, entry), self.nulled.len());
        self.visit_block(block);
        let normal = self.interrupted(&normal, first_nulled);
        self.slots.refine(&mut self.state, &normal);
    }
}
