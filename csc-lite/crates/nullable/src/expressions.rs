//! The value of each kind of expression, and the warnings for using one that may be null.

use clr_lite_bound::{Coalesce, ConversionKind, Expr, ExprKind, Stmt, Visitor};
use clr_lite_diagnostics::Span;
use clr_lite_symbols::{Nullability, TypeId};

use crate::assignments::{Given, Sink};
use crate::contracts::Contract;
use crate::states::State;
use crate::values::{Nullness, Value, best_type, can_be_null};
use crate::{Walk, errors, types};

impl Visitor for Walk<'_> {
    fn visit_expr(&mut self, expr: &Expr) {
        self.value(expr);
    }

    fn visit_stmt(&mut self, stmt: &Stmt) {
        self.statement(stmt);
    }
}

impl Walk<'_> {
    pub(crate) fn value(&mut self, expr: &Expr) -> Value {
        self.value_as(expr, None)
    }

    /// `wanted` is the type that the value will be converted to, which one without a type of its own takes.
    pub(crate) fn value_as(&mut self, expr: &Expr, wanted: Option<TypeId>) -> Value {
        let value = self.evaluate(expr, wanted);
        let is_not_null =
            value.nullness == Nullness::NotNull || !can_be_null(self.symbols, expr.ty) || self.is_forgiven(expr.span);
        if is_not_null { Value::not_null(value.ty) } else { value }
    }

    fn evaluate(&mut self, expr: &Expr, wanted: Option<TypeId>) -> Value {
        use ExprKind::*;
        let symbols = self.symbols;
        match &expr.kind {
            Call(_) | Initialize { .. } if let Some(value) = self.collection_expression(expr, wanted) => value,
            Sequence { effects, .. } if let Some(value) = self.filled_array(expr, effects, wanted) => value,
            Constant(clr_lite_symbols::Constant::Null) | Default => self.zero(expr, wanted),
            Local(_) | Placeholder(_) | Field { .. } | Property(_) | ArrayElement { .. } => {
                let contract = self.locate(expr);
                self.read(expr, &contract)
            }
            // As in Roslyn, a query and its range variables are oblivious.
            Call(call) if expr.ty != TypeId::BOOL && !self.is_query_clause(call) => self.call(expr, call, wanted).0,
            New { constructor, arguments } => self.new_object(expr, *constructor, arguments, wanted),
            NewArray { sizes, .. } => self.new_array(expr, sizes, wanted),
            Initialize { creation, placeholder, initializers } => {
                self.initialize(creation, *placeholder, initializers, wanted)
            }
            Lambda { .. } | NewDelegate { .. } => self.function_value(expr, wanted),
            Assign { target, value } => self.assign(expr, target, value),
            CompoundAssign { target, current, value, .. } => {
                let contract = self.locate(target);
                let before = self.read(target, &contract);
                self.alias(*current, Some(target), before);
                let given = self.given(value, Some(contract.ty));
                self.store(target, &contract, given, None);
                given.value
            }
            Ref(_, inner) | WrapNullable(inner) | LocalSpan(inner) => self.value_as(inner, wanted),
            Sequence { effects, value, .. } => {
                self.visit_exprs(effects);
                self.value_as(value, wanted)
            }
            Convert { kind, operand } if expr.span != operand.span && self.is_cast(expr.span) => {
                self.cast(expr, *kind, operand)
            }
            Convert { operand, .. } => self.value_as(operand, wanted),
            Await(node) => {
                let awaiter = self.value(&node.get_awaiter);
                self.alias(node.awaiter, None, Value::not_null(awaiter.ty));
                self.value(&node.get_result)
            }
            AsType(operand) => {
                self.value(operand);
                Value::maybe_null(expr.ty)
            }
            UnwrapNullable(operand) => Value::not_null(symbols.strip_nullable(self.dereference(operand))),
            Lifted(lifted) => {
                let nullness =
                    lifted.operands.iter().fold(Nullness::NotNull, |all, it| all.max(self.value(&it.1).nullness));
                Value { ty: types::oblivious(symbols, expr.ty), nullness }
            }
            ConditionalAccess { .. } => Value::maybe_null(self.when_not_null(expr).1),
            Coalesce(node) => self.coalesce(expr, node, wanted),
            CoalesceAssign(node) => self.coalesce_assign(expr, node),
            Conditional { .. } | Switch { .. } if expr.ty != TypeId::BOOL => self.choose(expr, wanted),
            This | Base => Value::not_null(expr.ty),
            _ => {
                self.perform(expr);
                Value::not_null(types::oblivious(symbols, expr.ty))
            }
        }
    }

    /// Evaluates an expression that is never null, and whose type says nothing of null.
    fn perform(&mut self, expr: &Expr) {
        use ExprKind::*;
        match &expr.kind {
            ArrayLength(array) => _ = self.dereference(array),
            EventAssign { receiver, event, accessor, handler, .. } => {
                self.event_assignment(receiver.as_deref(), *event, accessor.definition, handler)
            }
            Throw(exception) => self.throw(Some(exception)),
            Conditional { .. } | Switch { .. } | Logical { .. } | IsPattern { .. } => self.either_way(expr),
            Call(_) if expr.ty == TypeId::BOOL => self.either_way(expr),
            Binary { operator, .. } if operator.is_equality() => self.either_way(expr),
            _ => self.walk_expr(expr),
        }
    }

    /// `null` or `default`.
    fn zero(&mut self, expr: &Expr, wanted: Option<TypeId>) -> Value {
        let ty = self.target_type(expr, wanted).unwrap_or_else(|| types::oblivious(self.symbols, expr.ty));
        let value = Value::maybe_null(ty);
        if self.is_cast(expr.span) {
            self.check_cast(expr, value);
        }
        self.zero_fields(expr);
        value
    }

    fn cast(&mut self, whole: &Expr, kind: ConversionKind, operand: &Expr) -> Value {
        let (symbols, value) = (self.symbols, self.value_as(operand, Some(whole.ty)));
        if value.nullness != Nullness::NotNull && !can_be_null(symbols, whole.ty) && kind == ConversionKind::Unbox {
            self.warn(errors::null_unboxed(whole.span));
            self.learn_not_null(operand);
        }
        // A class derived from the operand's could implement the interface with other annotations.
        let is_unrelated = symbols.is_interface(whole.ty) && symbols.is_class(value.ty);
        let value = match self.is_forgiven(operand.span) {
            true => Value::not_null(whole.ty),
            false if is_unrelated => Value { ty: whole.ty, ..value },
            false => value,
        };
        self.check_cast(whole, value);
        match symbols.nullability(whole.ty) {
            Nullability::Annotated => Value::maybe_null(whole.ty),
            _ => Value { ty: whole.ty, nullness: value.nullness.converted(symbols, whole.ty) },
        }
    }

    /// A `!` after a cast is about its result, and does not excuse the cast.
    fn check_cast(&mut self, whole: &Expr, value: Value) {
        let span = Span { end: whole.span.start + 1, ..whole.span };
        let span = if self.is_forgiven(whole.span) { span } else { whole.span };
        self.check(Given { value, span }, &Contract::plain(whole.ty), Sink::Conversion);
    }

    /// Evaluates what a member is used on, and gives its type. The members of `Nullable<T>`, apart from `Value`, can be
    /// used on one that has no value.
    pub(crate) fn receiver(&mut self, receiver: &Expr) -> TypeId {
        let ty =
            if self.symbols.is_nullable(receiver.ty) { self.value(receiver).ty } else { self.dereference(receiver) };
        types::view(self.symbols, ty, receiver.ty)
    }

    /// Evaluates what must not be null, and gives its type.
    pub(crate) fn dereference(&mut self, expr: &Expr) -> TypeId {
        let value = self.value(expr);
        if value.nullness != Nullness::NotNull {
            let is_value = self.symbols.is_nullable(expr.ty);
            self.warn(if is_value { errors::empty_nullable(expr.span) } else { errors::null_dereference(expr.span) });
        }
        self.learn_not_null(expr);
        value.ty
    }

    pub(crate) fn throw(&mut self, exception: Option<&Expr>) {
        if let Some(exception) = exception
            && self.value(exception).nullness != Nullness::NotNull
        {
            self.warn(errors::thrown_null(exception.span));
        }
        self.state = State::UNREACHABLE;
    }

    fn coalesce(&mut self, whole: &Expr, node: &Coalesce, wanted: Option<TypeId>) -> Value {
        let symbols = self.symbols;
        let (present, left) = self.when_not_null(&node.left);
        self.learn_maybe_null(&node.left);
        let right =
            self.value_as(&node.right, if symbols.strip_nullable(left) == whole.ty { Some(left) } else { wanted });
        let right = self.state.is_reachable().then_some(right);
        self.join(&present);
        let ty = best_type(symbols, right.into_iter().chain([Value::not_null(left)]), whole.ty);
        Value { ty, nullness: right.map_or(Nullness::NotNull, |right| right.nullness) }
    }
}
