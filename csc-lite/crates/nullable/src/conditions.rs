//! What the outcome of a test says about which variables are null.

use clr_lite_bound::{BinaryOperator, Expr, ExprKind, LogicalOperator, UnaryOperator, Visitor, WhenNull};
use clr_lite_symbols::{Constant, TypeId};
use clr_lite_syntax::Name;

use crate::Walk;
use crate::slots::{Nullness, State};

pub struct Branches {
    pub when_true: State,
    pub when_false: State,
}

impl Branches {
    pub fn negated_if(self, negate: bool) -> Branches {
        if negate { Branches { when_true: self.when_false, when_false: self.when_true } } else { self }
    }
}

impl Walk<'_> {
    /// Splits the current state, and lets `learn` add to each half.
    pub(crate) fn branches(&mut self, mut learn: impl FnMut(&mut Self, bool)) -> Branches {
        let start = self.state.clone();
        learn(self, true);
        let when_true = std::mem::replace(&mut self.state, start);
        learn(self, false);
        Branches { when_true, when_false: self.state.clone() }
    }

    /// Goes on where the condition holds, and gives the state where it does not.
    pub(crate) fn assume(&mut self, condition: Option<&Expr>) -> State {
        let Some(condition) = condition else { return State::UNREACHABLE };
        let Branches { when_true, when_false } = self.condition(condition);
        self.state = when_true;
        when_false
    }

    pub(crate) fn either_way(&mut self, condition: &Expr) {
        let when_false = self.assume(Some(condition));
        self.join(&when_false);
    }

    /// Evaluates a boolean expression. The current state is left undefined.
    pub(crate) fn condition(&mut self, expr: &Expr) -> Branches {
        use ExprKind::*;
        match &expr.kind {
            Constant(clr_lite_symbols::Constant::Bool(value)) => {
                Branches { when_true: self.state.clone(), when_false: State::UNREACHABLE }.negated_if(!value)
            }
            Unary { operator: UnaryOperator::Not, operand, .. } => self.condition(operand).negated_if(true),
            Logical { operator, left, right } => {
                let is_or = *operator == LogicalOperator::Or;
                let left = self.condition(left).negated_if(is_or);
                self.state = left.when_true;
                let mut right = self.condition(right).negated_if(is_or);
                self.slots.join(&mut right.when_false, &left.when_false);
                right.negated_if(is_or)
            }
            Binary { operator, left, right, .. } if operator.is_equality() => {
                self.equality(left, right).negated_if(*operator == BinaryOperator::NotEqual)
            }
            Lifted(lifted) => match (&lifted.operands[..], lifted.otherwise) {
                ([(_, left), (_, right)], WhenNull::Equal) => self.equality(left, right),
                ([(_, left), (_, right)], WhenNull::NotEqual) => self.equality(left, right).negated_if(true),
                (operands, _) => {
                    self.visit_expr(expr);
                    self.branches(|walk, holds| {
                        operands.iter().filter(|_| holds).for_each(|(_, it)| walk.learn_not_null(it))
                    })
                }
            },
            HasValue(operand) => self.null_test(operand).negated_if(true),
            Property(access)
                if self.symbols[access.property.definition].name == Name::HAS_VALUE
                    && let Some(receiver) = access.receiver.as_ref().filter(|it| self.symbols.is_nullable(it.ty)) =>
            {
                self.null_test(receiver).negated_if(true)
            }
            Property(access) if let Some(getter) = access.getter => {
                self.visit_expr(expr);
                self.branches(|walk, result| walk.apply_member_contracts(getter, access.receiver.as_ref(), result))
            }
            IsType { operand, .. } => {
                Branches { when_true: self.when_not_null(operand), when_false: self.state.clone() }
            }
            IsPattern { operand, pattern } => self.is_pattern(operand, pattern),
            Call(call) => {
                match (self.symbols.text(self.symbols[call.method.definition].name), &call.arguments.values[..]) {
                    ("op_Equality" | "ReferenceEquals" | "Equals", [left, right]) if call.receiver.is_none() => {
                        self.equality(left, right)
                    }
                    ("Equals", [other]) => {
                        self.state = self.call(expr, call).1.when_true;
                        self.branches(|walk, is_equal| {
                            if is_equal {
                                walk.learn_not_null(other)
                            }
                        })
                    }
                    ("op_Inequality", [left, right]) => self.equality(left, right).negated_if(true),
                    _ => self.call(expr, call).1,
                }
            }
            Coalesce(node) if let Some(&clr_lite_symbols::Constant::Bool(value)) = node.right.constant() => {
                Branches { when_true: self.when_present_and(&node.left, !value), when_false: self.state.clone() }
                    .negated_if(value)
            }
            Sequence { effects, value, .. } => {
                self.visit_exprs(effects);
                self.condition(value)
            }
            Conditional { .. } | Switch { .. } => {
                let mut all = Branches { when_true: State::UNREACHABLE, when_false: State::UNREACHABLE };
                self.for_each_arm(expr, |walk, value| {
                    let branches = walk.condition(value);
                    walk.slots.join(&mut all.when_true, &branches.when_true);
                    walk.slots.join(&mut all.when_false, &branches.when_false);
                });
                all
            }
            _ => {
                self.visit_expr(expr);
                self.branches(|_, _| {})
            }
        }
    }

    /// Evaluates a conditional or a switch expression that is not a condition.
    pub(crate) fn choose(&mut self, expr: &Expr) -> Nullness {
        let (mut nullness, mut end) = (Nullness::NotNull, State::UNREACHABLE);
        self.for_each_arm(expr, |walk, value| {
            let value = walk.value(value);
            if walk.state.is_reachable() {
                nullness = nullness.max(value);
            }
            walk.slots.join(&mut end, &walk.state);
        });
        self.state = end;
        nullness
    }

    fn for_each_arm(&mut self, expr: &Expr, mut visit: impl FnMut(&mut Self, &Expr)) {
        match &expr.kind {
            ExprKind::Conditional { condition, when_true, when_false } => {
                let otherwise = self.assume(Some(condition));
                visit(self, when_true);
                self.state = otherwise;
                visit(self, when_false);
            }
            ExprKind::Switch { operand, arms } => {
                let input = self.pattern_input(operand);
                for arm in arms {
                    let otherwise = self.case(operand, input, &arm.pattern, arm.guard.as_ref());
                    visit(self, &arm.value);
                    self.state = otherwise;
                }
            }
            _ => {}
        }
    }

    fn equality(&mut self, left: &Expr, right: &Expr) -> Branches {
        let (operand, other) = if constant_of(left).is_some() { (right, left) } else { (left, right) };
        match constant_of(other) {
            Some(Constant::Null) => self.null_test(operand),
            Some(&Constant::Bool(value)) if operand.ty == TypeId::BOOL => self.condition(operand).negated_if(!value),
            Some(&Constant::Bool(value)) => {
                Branches { when_true: self.when_present_and(operand, value), when_false: self.state.clone() }
            }
            _ => {
                let sides = [(self.value(left), right), (self.value(right), left)];
                self.branches(|walk, is_equal| {
                    sides
                        .iter()
                        .filter(|side| is_equal && side.0 == Nullness::NotNull)
                        .for_each(|side| walk.learn_not_null(side.1));
                })
            }
        }
    }

    /// Asking whether something is null shows that it may be, whatever was declared.
    fn null_test(&mut self, operand: &Expr) -> Branches {
        let when_false = self.when_not_null(operand);
        self.learn_maybe_null(operand);
        Branches { when_true: self.state.clone(), when_false }
    }

    /// Evaluates an expression, and gives the state if it is not null.
    pub(crate) fn when_not_null(&mut self, expr: &Expr) -> State {
        self.when_present(expr, &mut |walk, last| {
            walk.value(last);
            walk.branches(|walk, is_present| {
                if is_present {
                    walk.learn_not_null(last)
                }
            })
            .when_true
        })
    }

    /// Evaluates a `bool?`, and gives the state if it has the value.
    fn when_present_and(&mut self, expr: &Expr, value: bool) -> State {
        self.when_present(expr, &mut |walk, last| {
            if last.ty != TypeId::BOOL {
                return walk.when_not_null(last);
            }
            let branches = walk.condition(last).negated_if(!value);
            walk.state = branches.when_false;
            walk.join(&branches.when_true);
            branches.when_true
        })
    }

    /// Follows a chain of `?.` along the path on which it runs to its end, where `finish` takes over.
    fn when_present(&mut self, expr: &Expr, finish: &mut dyn FnMut(&mut Self, &Expr) -> State) -> State {
        match &expr.kind {
            ExprKind::ConditionalAccess { receiver, placeholder, access } => {
                let present = self.when_not_null(receiver);
                self.learn_maybe_null(receiver);
                let absent = std::mem::replace(&mut self.state, present);
                self.alias(*placeholder, receiver, Nullness::NotNull);
                let result = self.when_present(access, finish);
                self.join(&absent);
                result
            }
            ExprKind::WrapNullable(inner) => self.when_present(inner, finish),
            ExprKind::Convert { operand, .. } if operand.span == expr.span => self.when_present(operand, finish),
            _ => finish(self, expr),
        }
    }

    pub(crate) fn learn_not_null(&mut self, expr: &Expr) {
        match &expr.kind {
            ExprKind::ConditionalAccess { receiver, access, .. } => {
                [receiver, access].iter().for_each(|it| self.learn_not_null(it))
            }
            ExprKind::AsType(inner) | ExprKind::WrapNullable(inner) | ExprKind::Convert { operand: inner, .. } => {
                self.learn_not_null(inner)
            }
            _ if self.can_be_null(expr.ty) => {
                self.slot(expr).into_iter().for_each(|slot| self.set(slot, Nullness::NotNull))
            }
            _ => {}
        }
    }

    pub(crate) fn learn_maybe_null(&mut self, expr: &Expr) {
        if let Some(slot) = self.slot(expr).filter(|_| !matches!(expr.kind, ExprKind::This) && !self.is_forgiven(expr))
        {
            let nullness = if self.symbols.is_type_parameter(expr.ty) || self.is_boxed_parameter(expr) {
                Nullness::AsArgument
            } else {
                Nullness::MaybeNull
            };
            let nullness = nullness.max(self.slots.get(&self.state, slot));
            self.slots.set(&mut self.state, slot, nullness);
        }
    }

    fn is_boxed_parameter(&self, expr: &Expr) -> bool {
        matches!(&expr.kind, ExprKind::Convert { operand, .. } if self.symbols.is_type_parameter(operand.ty))
    }
}

fn constant_of(expr: &Expr) -> Option<&Constant> {
    match &expr.kind {
        ExprKind::WrapNullable(operand) | ExprKind::Convert { operand, .. } => constant_of(operand),
        ExprKind::Default => Some(&Constant::Null),
        _ => expr.constant(),
    }
}
