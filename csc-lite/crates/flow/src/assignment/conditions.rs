//! Expressions after which more is assigned when they are true than when they are false, or the reverse.

use clr_lite_bound::{
    BinaryOperator, Coalesce, Expr, ExprKind, LogicalOperator, Pattern, PatternKind, SwitchArm, UnaryOperator, Visitor,
    WhenNull,
};
use clr_lite_symbols::{Constant, TypeId};

use super::Walk;
use super::state::{Branches, State};
use crate::coverage;

impl Walk<'_> {
    /// Goes on along the path where the condition holds, and gives the state where it does not.
    pub(super) fn assume(&mut self, condition: Option<&Expr>) -> State {
        let Branches { when_true, when_false } = match condition {
            Some(condition) => self.condition(condition),
            None => self.certainly(true),
        };
        self.state = when_true;
        when_false
    }

    /// Evaluates an expression of any type. The current state is left undefined.
    pub(super) fn condition(&mut self, expr: &Expr) -> Branches {
        use ExprKind::*;
        match &expr.kind {
            Constant(clr_lite_symbols::Constant::Bool(value)) => self.certainly(*value),
            Unary { operator: UnaryOperator::Not, operand, .. } => self.condition(operand).negated(),
            Logical { operator, left, right } => {
                let is_or = *operator == LogicalOperator::Or;
                let left = self.condition(left).negated_if(is_or);
                self.state = left.when_true;
                let mut right = self.condition(right).negated_if(is_or);
                right.when_false.join(&left.when_false);
                right.negated_if(is_or)
            }
            Conditional { condition, when_true, when_false } => {
                let otherwise = self.assume(Some(condition));
                let mut branches = self.condition(when_true);
                self.state = otherwise;
                branches.join(&self.condition(when_false));
                branches
            }
            Binary { operator, left, right, .. } if operator.is_equality() => {
                self.equality(left, right).negated_if(*operator == BinaryOperator::NotEqual)
            }
            Lifted(lifted)
                if lifted.operands.len() == 2 && matches!(lifted.otherwise, WhenNull::Equal | WhenNull::NotEqual) =>
            {
                self.equality(&lifted.operands[0].1, &lifted.operands[1].1)
                    .negated_if(lifted.otherwise == WhenNull::NotEqual)
            }
            HasValue(operand) | IsType { operand, .. } => {
                Branches { when_true: self.when_not_null(operand), when_false: self.state.clone() }
            }
            IsPattern { operand, pattern } => self.is_pattern(expr, operand, pattern),
            Switch { operand, arms } => self.switch_expression(expr, operand, arms),
            Coalesce(node) => self.coalesce(node),
            _ => {
                self.visit_expr(expr);
                self.either()
            }
        }
    }

    fn certainly(&self, value: bool) -> Branches {
        let mut impossible = self.unreachable();
        impossible.reach = impossible.reach.min(self.state.reach);
        Branches { when_true: self.state.clone(), when_false: impossible }.negated_if(!value)
    }

    fn either(&self) -> Branches {
        Branches { when_true: self.state.clone(), when_false: self.state.clone() }
    }

    /// Evaluates an expression, and gives the state if it is not null: then any `?.` in it ran to its end.
    pub(super) fn when_not_null(&mut self, expr: &Expr) -> State {
        match &expr.kind {
            ExprKind::ConditionalAccess { receiver, access, .. } => {
                let present = self.when_not_null(receiver);
                let absent = std::mem::replace(&mut self.state, present);
                let result = self.when_not_null(access);
                self.state.join(&absent);
                result
            }
            ExprKind::Convert { operand, .. } | ExprKind::WrapNullable(operand) => self.when_not_null(operand),
            ExprKind::Lifted(lifted) if let [(_, operand)] = &lifted.operands[..] => self.when_not_null(operand),
            _ => {
                self.visit_expr(expr);
                self.state.clone()
            }
        }
    }

    fn equality(&mut self, left: &Expr, right: &Expr) -> Branches {
        let (operand, constant) = match (constant_of(left), constant_of(right)) {
            (_, Some(constant)) => (left, constant),
            (Some(constant), _) => (right, constant),
            _ => return self.equality_of_values(left, right),
        };
        match constant {
            Constant::Bool(value) if operand.ty == TypeId::BOOL => self.condition(operand).negated_if(!value),
            _ => Branches { when_true: self.when_not_null(operand), when_false: self.state.clone() }
                .negated_if(*constant == Constant::Null),
        }
    }

    /// What equals a value that cannot be null is not null either.
    fn equality_of_values(&mut self, left: &Expr, right: &Expr) -> Branches {
        let left_present = self.when_not_null(left);
        let mut when_true = self.when_not_null(right);
        if !self.is_never_null(left) {
            when_true = self.state.clone();
        }
        if self.is_never_null(right) {
            when_true.assigned.unite(&left_present.assigned);
        }
        Branches { when_true, when_false: self.state.clone() }
    }

    fn is_never_null(&self, operand: &Expr) -> bool {
        matches!(operand.kind, ExprKind::WrapNullable(_))
            || self.symbols.is_value_type(operand.ty) && !self.symbols.is_nullable(operand.ty)
    }

    fn coalesce(&mut self, node: &Coalesce) -> Branches {
        let present = self.when_not_null(&node.left);
        let mut branches = self.condition(&node.right);
        branches.join(&Branches { when_true: present.clone(), when_false: present });
        branches
    }

    fn is_pattern(&mut self, whole: &Expr, operand: &Expr, pattern: &Pattern) -> Branches {
        let outcome = coverage::is_pattern(self.symbols, whole.span, operand, pattern, &mut self.diagnostics);
        if let PatternKind::Compare(BinaryOperator::Equal, Constant::Bool(value)) = pattern.kind {
            return self.condition(operand).negated_if(!value);
        }
        let present = self.when_not_null(operand);
        let mut branches = self.pattern(pattern);
        let needs_value = if matches_null(pattern) { &mut branches.when_false } else { &mut branches.when_true };
        needs_value.assigned.unite(&present.assigned);
        if !outcome.can_miss {
            branches.when_false.assigned = self.unreachable().assigned;
        }
        branches
    }

    fn switch_expression(&mut self, whole: &Expr, operand: &Expr, arms: &[SwitchArm]) -> Branches {
        coverage::switch_expression(self.symbols, whole.span, operand, arms, &mut self.diagnostics);
        self.visit_expr(operand);
        let start = if arms.is_empty() { self.state.clone() } else { self.leave() };
        let mut branches = self.either();
        for arm in arms {
            self.state = start.clone();
            self.state = self.pattern(&arm.pattern).when_true;
            self.assume(arm.guard.as_ref());
            branches.join(&self.condition(&arm.value));
        }
        branches
    }

    pub(super) fn pattern(&mut self, pattern: &Pattern) -> Branches {
        let start = self.state.clone();
        match &pattern.kind {
            PatternKind::Not(inner) => return self.pattern(inner).negated(),
            PatternKind::Capture(local) => self.assign(*local),
            PatternKind::Narrow { then, .. } => self.state = self.pattern(then).when_true,
            PatternKind::Project { value, then, .. } => {
                self.visit_expr(value);
                self.state = self.pattern(then).when_true;
            }
            // No variable can be declared under `or`, but the binder still declares one that it has reported.
            PatternKind::And(parts) | PatternKind::Or(parts) => {
                parts.iter().for_each(|part| self.state = self.pattern(part).when_true);
            }
            _ => {}
        }
        Branches { when_true: self.state.clone(), when_false: start }
    }
}

fn constant_of(expr: &Expr) -> Option<&Constant> {
    match &expr.kind {
        ExprKind::WrapNullable(operand) | ExprKind::Convert { operand, .. } => constant_of(operand),
        _ => expr.constant(),
    }
}

fn matches_null(pattern: &Pattern) -> bool {
    match &pattern.kind {
        PatternKind::Discard | PatternKind::Capture(_) | PatternKind::Null => true,
        PatternKind::Not(inner) => !matches_null(inner),
        PatternKind::And(parts) => parts.iter().all(matches_null),
        PatternKind::Or(parts) => parts.iter().any(matches_null),
        _ => false,
    }
}
