//! Which variables each expression reads and assigns, and which of its operands may not run.

use clr_lite_bound::{Arguments, Block, Call, Expr, ExprKind, Stmt, Visitor};
use clr_lite_diagnostics::Span;
use clr_lite_symbols::RefKind;

use super::Walk;
use super::variables::Slot;
use crate::errors;

impl Visitor for Walk<'_> {
    fn visit_block(&mut self, block: &Block) {
        self.statements(&block.statements);
    }

    fn visit_stmt(&mut self, stmt: &Stmt) {
        self.statement(stmt);
    }

    fn visit_expr(&mut self, expr: &Expr) {
        use ExprKind::*;
        if let Some(slot) = self.variables.slot(expr) {
            return self.read_variable(expr, slot);
        }
        match &expr.kind {
            Assign { target, value } => {
                self.locate(target);
                self.visit_expr(value);
                if !matches!(value.kind, Ref(..)) {
                    self.check_target_kept(target);
                }
                self.store(target);
            }
            CompoundAssign { target, .. } => {
                self.walk_expr(expr);
                self.check_place_kept(target);
            }
            Property(access) => {
                self.walk_expr(expr);
                self.check_receiver_kept(access.receiver.as_ref());
            }
            // Whatever is done through the pointer is out of sight, so the variable is given the benefit of the doubt.
            AddressOf(target) | Ref(RefKind::Out, target) => {
                if let AddressOf(_) = expr.kind {
                    self.check_address(target, expr.span);
                }
                self.locate(target);
                self.check_target_kept(target);
                self.store(target);
            }
            Call(call) => self.call(call, expr.span),
            New { arguments, .. } => {
                self.arguments(arguments);
                self.assign_outputs(arguments);
            }
            NewDelegate { method, .. } => {
                self.walk_expr(expr);
                self.use_method(method.definition, expr.span);
            }
            Lambda { function, body } => _ = self.function(*function, body, self.state.assigned.clone()),
            Await(_) => {
                self.walk_expr(expr);
                self.suspend();
            }
            Throw(_) => {
                self.walk_expr(expr);
                self.leave();
            }
            ConditionalAccess { .. } => _ = self.when_not_null(expr),
            CoalesceAssign(node) => {
                self.visit_expr(&node.left);
                let when_present = self.state.clone();
                self.visit_expr(&node.right);
                self.check_place_kept(&node.left);
                self.state.join(&when_present);
            }
            Logical { .. } | Conditional { .. } | IsPattern { .. } | Switch { .. } | Coalesce(_) => {
                self.state = self.condition(expr).merged();
            }
            _ => self.walk_expr(expr),
        }
    }
}

impl Walk<'_> {
    fn read_variable(&mut self, variable: &Expr, slot: Slot) {
        let field = match &variable.kind {
            ExprKind::Field { field, .. } => Some(self.symbols.text(self.symbols[field.definition].name)),
            _ => None,
        };
        if let Some(bit) = self.variables.bits(slot).next() {
            self.check_kept(self.variables.owner(bit), variable.span);
        }
        self.read(slot, self.variables.bits(slot), field, variable.span);
    }

    fn check_address(&mut self, variable: &Expr, span: Span) {
        let ExprKind::Local(local) = variable.kind else { return };
        let local = &self.tables[local];
        if self.tables[local.function].iterator_element.is_some() && !local.ref_kind.is_by_ref() {
            self.diagnostics.push(errors::address_in_iterator(span));
        }
    }

    /// Evaluates what it takes to find a variable that is about to be assigned.
    fn locate(&mut self, target: &Expr) {
        if self.variables.slot(target).is_none() {
            self.visit_expr(target);
        }
    }

    fn store(&mut self, target: &Expr) {
        if let Some(slot) = self.variables.slot(target) {
            self.assign(slot);
        }
    }

    fn call(&mut self, call: &Call, span: Span) {
        self.visit_exprs(&call.receiver);
        self.arguments(&call.arguments);
        self.check_receiver_kept(call.receiver.as_ref());
        if let Some(assigned) = self.use_method(call.method.definition, span) {
            self.state.assigned.unite(&assigned);
        }
        self.assign_outputs(&call.arguments);
    }

    /// Evaluates arguments in the order written. `out` variables are assigned only after the call.
    fn arguments(&mut self, arguments: &Arguments) {
        for index in arguments.order() {
            match &arguments.values[index].kind {
                ExprKind::Ref(RefKind::Out, target) => self.locate(target),
                _ => self.visit_expr(&arguments.values[index]),
            }
        }
        for argument in &arguments.values {
            match &argument.kind {
                ExprKind::Ref(RefKind::Out, target) => self.check_target_kept(target),
                ExprKind::Ref(_, variable) => self.check_variable_kept(variable),
                _ => {}
            }
        }
    }

    fn assign_outputs(&mut self, arguments: &Arguments) {
        for argument in &arguments.values {
            if let ExprKind::Ref(RefKind::Out, target) = &argument.kind {
                self.store(target);
            }
        }
    }
}
