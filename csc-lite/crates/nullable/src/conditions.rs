//! What the outcome of a test says about which variables are null.

use clr_lite_bound::{
    BinaryOperator, Call, Expr, ExprKind, Lifted, LogicalOperator, PropertyAccess, UnaryOperator, Visitor, WhenNull,
};
use clr_lite_symbols::{Constant, TypeId};
use clr_lite_syntax::Name;

use crate::Walk;
use crate::contracts::Contract;
use crate::states::State;
use crate::values::{Nullness, Value, can_be_null};

pub type Branches = clr_lite_flow::Branches<State>;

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
            Unary { operator: UnaryOperator::Not, operand, .. } => self.condition(operand).negated(),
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
            Lifted(lifted) => self.lifted_comparison(expr, lifted),
            HasValue(operand) => self.null_test(operand).negated(),
            Property(access)
                if self.symbols[access.property.definition].name == Name::HAS_VALUE
                    && let Some(receiver) = access.receiver.as_ref().filter(|it| self.symbols.is_nullable(it.ty)) =>
            {
                self.null_test(receiver).negated()
            }
            Property(access) => {
                self.visit_expr(expr);
                self.property_outcomes(access)
            }
            IsType { operand, .. } => {
                Branches { when_true: self.when_not_null(operand).0, when_false: self.state.clone() }
            }
            IsPattern { operand, pattern } => self.is_pattern(operand, pattern),
            Call(call) => self.predicate(expr, call),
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

    /// What a `bool` property that has just been read tells about its receiver.
    pub(crate) fn property_outcomes(&mut self, access: &PropertyAccess) -> Branches {
        let Some(getter) = access.getter.map(|getter| getter.definition) else { return self.branches(|_, _| {}) };
        let (symbols, parameters) = (self.symbols, &self.symbols.definition_signature(getter).parameters);
        self.branches(|walk, result| {
            walk.apply_member_contracts(getter, access.receiver.as_ref(), Some(result));
            // The receiver of an extension property is among these.
            for (argument, parameter) in access.arguments.values.iter().zip(parameters) {
                walk.learn(argument, Contract::of_parameter(symbols, getter, parameter).stated_when(result));
            }
        })
    }

    /// An ordering holds only between values that are not null.
    fn lifted_comparison(&mut self, whole: &Expr, lifted: &Lifted) -> Branches {
        match (&lifted.operands[..], lifted.otherwise) {
            ([(_, left), (_, right)], WhenNull::Equal) => self.equality(left, right),
            ([(_, left), (_, right)], WhenNull::NotEqual) => self.equality(left, right).negated(),
            (operands, _) => {
                self.visit_expr(whole);
                let when_false = self.state.clone();
                operands.iter().for_each(|(_, operand)| self.learn_not_null(operand));
                Branches { when_true: self.state.clone(), when_false }
            }
        }
    }

    /// A call that gives a `bool`. The methods that test equality tell what `==` would.
    fn predicate(&mut self, whole: &Expr, call: &Call) -> Branches {
        let name = self.symbols.text(self.symbols[call.method.definition].name);
        if let ("op_Equality" | "op_Inequality" | "ReferenceEquals" | "Equals", [left, right]) =
            (name, &call.arguments.values[..])
        {
            self.check_operands(whole, call);
            return self.equality(left, right).negated_if(name == "op_Inequality");
        }
        let mut branches = self.call(whole, call, None).1.unwrap_or_else(|| self.branches(|_, _| {}));
        if let ("Equals", [other]) = (name, &call.arguments.values[..]) {
            self.state = branches.when_true;
            branches.when_true = self.if_not_null(other);
        }
        branches
    }

    /// Gives the warnings of a test for equality whose method refuses null, and leaves the state as it was.
    fn check_operands(&mut self, whole: &Expr, call: &Call) {
        let symbols = self.symbols;
        let parameters = &symbols.definition_signature(call.method.definition).parameters;
        let may_refuse = call.receiver.is_some()
            || parameters.iter().any(|it| Nullness::allowed_by(symbols, it.ty) == Nullness::NotNull);
        // A test among the operands is checked when they are walked again, so nesting does not double the work.
        if may_refuse && !self.is_checking_operands {
            let before = self.state.clone();
            self.is_checking_operands = true;
            self.call(whole, call, None);
            (self.state, self.is_checking_operands) = (before, false);
        }
    }

    fn equality(&mut self, left: &Expr, right: &Expr) -> Branches {
        let (operand, other) = if self.constant_of(left).is_some() { (right, left) } else { (left, right) };
        match self.constant_of(other) {
            Some(Constant::Null) => self.null_test(operand),
            Some(&Constant::Bool(value)) => self.has_value(operand, value),
            _ => {
                let (of_left, of_right) = (self.value(left).nullness, self.value(right).nullness);
                self.branches(|walk, is_equal| {
                    for (nullness, other) in [(of_left, right), (of_right, left)] {
                        if is_equal && nullness == Nullness::NotNull {
                            walk.learn_not_null(other);
                        }
                    }
                })
            }
        }
    }

    /// Asking whether something is null shows that it may be, whatever was declared.
    fn null_test(&mut self, operand: &Expr) -> Branches {
        let (when_false, _) = self.when_not_null(operand);
        self.learn_maybe_null(operand);
        if let Some(slot) = self.slot(operand) {
            self.slots.disregard_members(&mut self.state, slot);
        }
        Branches { when_true: self.state.clone(), when_false }
    }

    /// Tests whether a `bool` or a `bool?` has a value.
    pub(crate) fn has_value(&mut self, operand: &Expr, value: bool) -> Branches {
        if operand.ty == TypeId::BOOL {
            return self.condition(operand).negated_if(!value);
        }
        Branches { when_true: self.when_present_and(operand, value), when_false: self.state.clone() }
    }

    /// Evaluates an expression, and gives its type and the state if it is not null.
    pub(crate) fn when_not_null(&mut self, expr: &Expr) -> (State, TypeId) {
        let mut ty = expr.ty;
        let state = self.when_present(expr, &mut |walk, last| {
            ty = walk.value(last).ty;
            walk.if_not_null(last)
        });
        (state, ty)
    }

    /// The state if what has just been evaluated is not null.
    pub(crate) fn if_not_null(&mut self, expr: &Expr) -> State {
        let current = self.state.clone();
        self.learn_not_null(expr);
        std::mem::replace(&mut self.state, current)
    }

    /// Evaluates a `bool?`, and gives the state if it has the value.
    fn when_present_and(&mut self, expr: &Expr, value: bool) -> State {
        self.when_present(expr, &mut |walk, last| {
            if last.ty != TypeId::BOOL {
                return walk.when_not_null(last).0;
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
                let (present, ty) = self.when_not_null(receiver);
                self.learn_maybe_null(receiver);
                let absent = std::mem::replace(&mut self.state, present);
                self.alias(*placeholder, Some(receiver), Value::not_null(ty));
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
            ExprKind::Lifted(lifted) if let [(_, operand)] = &lifted.operands[..] => self.learn_not_null(operand),
            _ if can_be_null(self.symbols, expr.ty) => {
                self.slot(expr).into_iter().for_each(|slot| self.set(slot, Nullness::NotNull))
            }
            _ => {}
        }
    }

    pub(crate) fn learn_maybe_null(&mut self, expr: &Expr) {
        if let ExprKind::Convert { operand: inner, .. } | ExprKind::WrapNullable(inner) = &expr.kind {
            return self.learn_maybe_null(inner);
        }
        let is_tested = !matches!(expr.kind, ExprKind::This) && !self.is_forgiven(expr.span);
        if let Some(slot) = self.slot(expr).filter(|_| is_tested) {
            let nullness = Nullness::AsArgument.converted(self.symbols, expr.ty).max(self.slots.get(&self.state, slot));
            self.state.set(slot, nullness);
        }
    }

    fn constant_of<'e>(&self, expr: &'e Expr) -> Option<&'e Constant> {
        match &expr.kind {
            ExprKind::WrapNullable(operand) | ExprKind::Convert { operand, .. } => self.constant_of(operand),
            ExprKind::Default if self.symbols.is_nullable(expr.ty) => Some(&Constant::Null),
            _ => expr.constant(),
        }
    }
}
