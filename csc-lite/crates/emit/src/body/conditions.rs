//! Conditions, as branches where they decide one and as values elsewhere.

use clr_lite_lower::tree::{BinaryOperator, Expr, ExprKind, LabelId, Literal, LogicalOperator, Stmt, UnaryOperator};
use clr_lite_metadata::OpCode::*;
use clr_lite_symbols::SpecialType;

use super::Generator;
use crate::assembler::Label;

/// A comparison as IL makes it.
#[derive(Clone, Copy)]
struct Comparison {
    operator: BinaryOperator,
    is_floating: bool,
    /// IL's `.un`: integers are unsigned, and a NaN makes it true.
    is_unordered: bool,
}

impl Comparison {
    /// The comparison that is true whenever this one is false, NaNs included.
    fn opposite(self) -> Comparison {
        let operator = match self.operator {
            BinaryOperator::Equal => BinaryOperator::NotEqual,
            BinaryOperator::Less => BinaryOperator::GreaterOrEqual,
            BinaryOperator::LessOrEqual => BinaryOperator::Greater,
            BinaryOperator::Greater => BinaryOperator::LessOrEqual,
            BinaryOperator::GreaterOrEqual => BinaryOperator::Less,
            _ => BinaryOperator::Equal,
        };
        Comparison { operator, is_unordered: self.is_unordered != self.is_floating, ..self }
    }
}

impl Generator<'_> {
    /// The comparison that is true when `operator` gives `when`.
    fn comparison(&self, operator: BinaryOperator, left: &Expr, when: bool) -> Comparison {
        let primitive = self.primitive(left.ty);
        let comparison = Comparison {
            operator,
            is_floating: primitive.is_some_and(SpecialType::is_floating_point),
            is_unordered: primitive.is_some_and(SpecialType::is_unsigned),
        };
        if when { comparison } else { comparison.opposite() }
    }

    /// Whether an expression is a null, a false or an integer's zero.
    fn is_zero(&self, expression: &Expr) -> bool {
        match expression.kind {
            ExprKind::Literal(Literal::Null | Literal::Integer(0)) => true,
            ExprKind::Default => self.primitive(expression.ty).is_some_and(|primitive| !primitive.is_floating_point()),
            _ => false,
        }
    }

    /// Jumps to a label in the current region if the condition is `when`.
    pub(super) fn branch(&mut self, condition: &Expr, when: bool, target: Label) {
        match &condition.kind {
            ExprKind::Literal(Literal::Integer(value)) => {
                if (*value != 0) == when {
                    self.il.branch(Br, target);
                }
            }
            ExprKind::Unary { operator: UnaryOperator::Not, operand, .. } => self.branch(operand, !when, target),
            ExprKind::Sequence { statements, value } => {
                self.nested_statements(statements);
                self.branch(value, when, target);
            }
            ExprKind::Logical { operator, left, right } => {
                let decisive = *operator == LogicalOperator::Or;
                let next = self.il.new_label();
                self.branch(left, decisive, if decisive == when { target } else { next });
                self.branch(right, when, target);
                self.il.mark(next);
            }
            &ExprKind::Decision { ref statements, when_true, when_false } => {
                let (taken, other) = if when { (when_true, when_false) } else { (when_false, when_true) };
                self.decide(statements, taken, other, target);
            }
            ExprKind::Binary { operator, left, right, .. } if operator.is_comparison() => {
                self.compare_and_branch(self.comparison(*operator, left, when), left, right, target);
            }
            _ => {
                self.value(condition);
                self.il.branch(if when { Brtrue } else { Brfalse }, target);
            }
        }
    }

    /// Runs statements whose jumps to `taken` go to `target`, and whose jumps to `other` go on.
    fn decide(&mut self, statements: &[Stmt], taken: LabelId, other: LabelId, target: Label) {
        self.labels.insert(taken, target);
        self.region_labels.iter_mut().for_each(|labels| labels.extend([taken, other]));
        match statements {
            [earlier @ .., Stmt::Branch { condition, when, target: first }, Stmt::Goto(second)]
                if (*first, *second) == (other, taken) =>
            {
                self.nested_statements(earlier);
                self.branch(condition, !when, target);
            }
            _ => self.nested_statements(statements),
        }
        let other = self.label(other);
        self.il.mark(other);
    }

    fn compare_and_branch(&mut self, comparison: Comparison, left: &Expr, right: &Expr, target: Label) {
        self.value(left);
        if comparison.operator.is_equality() && self.is_zero(right) {
            return self.il.branch(if comparison.operator == BinaryOperator::Equal { Brfalse } else { Brtrue }, target);
        }
        self.value(right);
        let (ordered, unordered) = match comparison.operator {
            BinaryOperator::Equal => (Beq, Beq),
            BinaryOperator::Less => (Blt, BltUn),
            BinaryOperator::LessOrEqual => (Ble, BleUn),
            BinaryOperator::Greater => (Bgt, BgtUn),
            BinaryOperator::GreaterOrEqual => (Bge, BgeUn),
            _ => (BneUn, BneUn),
        };
        self.il.branch(if comparison.is_unordered { unordered } else { ordered }, target);
    }

    /// Pushes whether the condition is `when`.
    pub(super) fn truth(&mut self, condition: &Expr, when: bool) {
        match &condition.kind {
            ExprKind::Unary { operator: UnaryOperator::Not, operand, .. } => self.truth(operand, !when),
            ExprKind::Logical { operator, left, right } => {
                let decisive = *operator == LogicalOperator::Or;
                let (decided, end) = (self.il.new_label(), self.il.new_label());
                self.branch(left, decisive, decided);
                self.truth(right, when);
                self.il.branch(Br, end);
                self.il.mark(decided);
                self.il.immediate(LdcI4, (decisive == when).into());
                self.il.mark(end);
            }
            ExprKind::Decision { .. } => {
                let (fails, end) = (self.il.new_label(), self.il.new_label());
                self.branch(condition, !when, fails);
                self.il.op(LdcI41);
                self.il.branch(Br, end);
                self.il.mark(fails);
                self.il.op(LdcI40);
                self.il.mark(end);
            }
            ExprKind::Binary { operator, left, right, .. } if operator.is_comparison() => {
                self.value(left);
                self.value(right);
                self.compare(self.comparison(*operator, left, when), self.is_zero(right));
            }
            _ => {
                self.value(condition);
                if !when {
                    self.invert();
                }
            }
        }
    }

    fn compare(&mut self, comparison: Comparison, with_zero: bool) {
        match comparison.operator {
            BinaryOperator::Equal => self.il.op(Ceq),
            BinaryOperator::NotEqual if with_zero => self.il.op(CgtUn),
            BinaryOperator::Less => self.il.op(if comparison.is_unordered { CltUn } else { Clt }),
            BinaryOperator::Greater => self.il.op(if comparison.is_unordered { CgtUn } else { Cgt }),
            _ => {
                self.compare(comparison.opposite(), with_zero);
                self.invert();
            }
        }
    }

    fn invert(&mut self) {
        self.il.op(LdcI40);
        self.il.op(Ceq);
    }
}
