//! Whether each expression may be null, and the warnings for using or storing one that may.

use clr_lite_bound::{Coalesce, ConversionKind, Expr, ExprKind, LocalId, Stmt, Visitor};
use clr_lite_diagnostics::Span;
use clr_lite_symbols::{Constant, Member, TypeId, WellKnownType};
use clr_lite_syntax::Name;

use crate::slots::{Nullness, Root, State};
use crate::{Point, Walk, errors};

impl Visitor for Walk<'_> {
    fn visit_expr(&mut self, expr: &Expr) {
        self.value(expr);
    }

    fn visit_stmt(&mut self, stmt: &Stmt) {
        self.statement(stmt);
    }
}

impl Walk<'_> {
    pub(crate) fn value(&mut self, expr: &Expr) -> Nullness {
        let nullness = self.evaluate(expr);
        if self.can_be_null(expr.ty) && !self.is_forgiven(expr) { nullness } else { Nullness::NotNull }
    }

    fn evaluate(&mut self, expr: &Expr) -> Nullness {
        use ExprKind::*;
        match &expr.kind {
            Constant(clr_lite_symbols::Constant::Null) | Default => return Nullness::MaybeNull,
            Local(_) | Placeholder(_) | Field { .. } | Property(_) | ArrayElement { .. } => {
                self.locate(expr);
                return self.current(expr);
            }
            Call(call) => return self.call(expr, call).0,
            New { constructor, arguments } => _ = self.arguments(*constructor, None, arguments),
            Assign { target, value } => {
                self.locate(target);
                let nullness = self.value(value);
                self.store(target, Some(value), nullness);
                return nullness;
            }
            CompoundAssign { target, current, value, .. } => {
                let before = self.value(target);
                self.alias(*current, target, before);
                let nullness = self.value(value);
                self.store(target, None, nullness);
                return nullness;
            }
            Ref(_, inner) | WrapNullable(inner) => return self.value(inner),
            Sequence { effects, value, .. } => {
                self.visit_exprs(effects);
                return self.value(value);
            }
            Convert { kind, operand } => return self.convert(expr, *kind, operand),
            Await(node) => {
                self.visit_expr(&node.get_awaiter);
                return self.declared(expr);
            }
            AsType(operand) => {
                self.value(operand);
                return Nullness::MaybeNull;
            }
            ArrayLength(operand) | UnwrapNullable(operand) => self.dereference(operand),
            EventAssign { receiver, handler, .. } => {
                receiver.iter().for_each(|receiver| self.receiver(receiver));
                self.value(handler);
            }
            NewDelegate { receiver, method, .. } => {
                match receiver {
                    Some(receiver) if !self.symbols[method.definition].modifiers.is_static() => self.receiver(receiver),
                    _ => self.walk_expr(expr),
                }
                self.reach(Point::LocalFunction(method.definition));
            }
            Throw(exception) => self.throw(Some(exception)),
            Lambda { function, body } => _ = self.nested_function(*function, body),
            Initialize { creation, placeholder, initializers } => {
                self.value(creation);
                self.alias(*placeholder, creation, Nullness::NotNull);
                self.slots.inherit(&mut self.state, self.aliases[placeholder], None);
                self.visit_exprs(initializers);
            }
            Lifted(lifted) => {
                return lifted.operands.iter().fold(Nullness::NotNull, |all, (_, it)| all.max(self.value(it)));
            }
            ConditionalAccess { .. } => {
                self.when_not_null(expr);
                return Nullness::MaybeNull;
            }
            Coalesce(node) => return self.coalesce(node, false),
            CoalesceAssign(node) => return self.coalesce(node, true),
            Conditional { .. } | Switch { .. } if expr.ty != TypeId::BOOL => return self.choose(expr),
            Conditional { .. } | Switch { .. } | Logical { .. } | IsPattern { .. } => self.either_way(expr),
            _ => self.walk_expr(expr),
        }
        Nullness::NotNull
    }

    fn current(&mut self, variable: &Expr) -> Nullness {
        match self.slot(variable) {
            Some(slot) => self.slots.get(&self.state, slot),
            None => self.declared(variable),
        }
    }

    /// Evaluates what it takes to find a variable or a property.
    pub(crate) fn locate(&mut self, variable: &Expr) {
        match &variable.kind {
            ExprKind::Local(_) | ExprKind::Placeholder(_) => {}
            ExprKind::Field { receiver, .. } => receiver.iter().for_each(|receiver| self.receiver(receiver)),
            ExprKind::Property(access) => {
                match &access.receiver {
                    Some(receiver) if self.symbols[access.property.definition].name == Name::VALUE_PROPERTY => {
                        self.dereference(receiver);
                    }
                    receiver => receiver.iter().for_each(|receiver| self.receiver(receiver)),
                }
                match access.getter {
                    Some(getter) => _ = self.arguments(getter, access.receiver.as_ref(), &access.arguments),
                    None => self.visit_exprs(&access.arguments.values),
                }
            }
            ExprKind::ArrayElement { array, indices } => {
                self.dereference(array);
                self.visit_exprs(indices);
            }
            _ => _ = self.value(variable),
        }
    }

    /// The members of `Nullable<T>`, apart from `Value`, can be used on one that has no value.
    pub(crate) fn receiver(&mut self, receiver: &Expr) {
        if self.symbols.is_nullable(receiver.ty) { self.visit_expr(receiver) } else { self.dereference(receiver) }
    }

    pub(crate) fn dereference(&mut self, expr: &Expr) {
        if self.value(expr) != Nullness::NotNull {
            let is_value = self.symbols.is_nullable(expr.ty);
            self.warn(if is_value { errors::empty_nullable(expr.span) } else { errors::null_dereference(expr.span) });
        }
        self.learn_not_null(expr);
    }

    pub(crate) fn throw(&mut self, exception: Option<&Expr>) {
        if let Some(exception) = exception
            && self.value(exception) == Nullness::MaybeNull
            && !is_null_literal(exception)
        {
            self.warn(errors::thrown_null(exception.span));
        }
        self.state = State::UNREACHABLE;
    }

    fn convert(&mut self, whole: &Expr, kind: ConversionKind, operand: &Expr) -> Nullness {
        let nullness = self.value(operand);
        // The binder's own conversions have their operand's span.
        let is_cast = whole.span != operand.span && !self.is_forgiven(whole);
        if !is_cast {
            let is_inserted_cast = matches!(kind, ConversionKind::Downcast | ConversionKind::Unbox);
            return if is_inserted_cast { Nullness::NotNull } else { nullness };
        }
        if nullness == Nullness::MaybeNull && !self.can_be_null(whole.ty) && kind == ConversionKind::Unbox {
            self.warn(errors::null_unboxed(whole.span));
            self.learn_not_null(operand);
        } else if nullness == Nullness::MaybeNull
            && self.refuses(whole.ty, nullness)
            && self.context(whole.span).annotations
        {
            self.warn(errors::null_conversion(whole.span));
        }
        if self.symbols.annotations(whole.ty).is_nullable { Nullness::MaybeNull } else { nullness }
    }

    fn coalesce(&mut self, node: &Coalesce, assigns: bool) -> Nullness {
        let present = self.when_not_null(&node.left);
        self.learn_maybe_null(&node.left);
        let nullness = self.value(&node.right);
        if assigns {
            self.store(&node.left, Some(&node.right), nullness);
        }
        let nullness = if self.state.is_reachable() { nullness } else { Nullness::NotNull };
        self.join(&present);
        nullness
    }

    /// Checks and records an assignment. `source` is the value, where it is one expression.
    pub(crate) fn store(&mut self, target: &Expr, source: Option<&Expr>, nullness: Nullness) {
        let span = source.map_or(target.span, |source| source.span);
        let member: Option<Member> = match &target.kind {
            ExprKind::Local(local) => return self.store_local(*local, source, nullness, span),
            ExprKind::Field { field, .. } => Some(field.definition.into()),
            ExprKind::Property(access) => Some(access.property.definition.into()),
            _ => None,
        };
        let is_refused = self.refuses(target.ty, nullness)
            && self.has_written_target_type(target)
            && member.is_none_or(|member| self.is_member_annotated(member) && !self.allows_null(member));
        if is_refused {
            self.warn(if source.is_some_and(is_null_literal) {
                errors::null_literal(span)
            } else {
                errors::null_assignment(span)
            });
        }
        let stays_not_null =
            member.is_some_and(|member| matches!(member, Member::Property(_)) && self.allows_null(member));
        self.record(target, source, if stays_not_null { self.declared(target) } else { nullness });
    }

    fn has_written_target_type(&self, target: &Expr) -> bool {
        match &target.kind {
            ExprKind::ArrayElement { array, .. } => {
                !matches!(array.kind, ExprKind::Local(local) if !self.has_written_local_type(local))
            }
            ExprKind::Field { field, .. } => self.symbols.tuple_elements(field.owner).is_none(),
            kind => matches!(kind, ExprKind::Property(_)),
        }
    }

    fn allows_null(&self, member: Member) -> bool {
        let symbols = self.symbols;
        let value = match member {
            Member::Property(property) => {
                symbols[property].setter.and_then(|it| symbols.definition_signature(it).parameters.last())
            }
            _ => None,
        };
        symbols.has_attribute(member, WellKnownType::AllowNullAttribute)
            || value.is_some_and(|value| symbols.has_attribute(value.id, WellKnownType::AllowNullAttribute))
    }

    fn record(&mut self, target: &Expr, source: Option<&Expr>, nullness: Nullness) {
        if let Some(slot) = self.slot(target) {
            let source = source.and_then(|source| self.slot(source));
            self.slots.inherit(&mut self.state, slot, source);
            self.set(slot, nullness);
        }
    }

    pub(crate) fn store_local(&mut self, id: LocalId, source: Option<&Expr>, nullness: Nullness, span: Span) {
        let local = &self.tables[id];
        let is_checked = self.has_written_local_type(id) && self.context(local.span).annotations;
        if is_checked && self.refuses(local.ty, nullness) && !self.may_hold_null(id) {
            self.warn(match (local.ref_kind.is_by_ref(), source.is_some_and(is_null_literal)) {
                (true, true) => errors::null_literal(span),
                (true, false) => errors::null_assignment(span),
                (false, _) => errors::null_conversion(span),
            });
        }
        let slot = self.slots.root(Root::Local(id));
        let source = source.and_then(|source| self.slot(source));
        self.slots.inherit(&mut self.state, slot, source);
        self.set(slot, nullness);
    }
}

pub fn is_null_literal(expr: &Expr) -> bool {
    expr.constant() == Some(&Constant::Null)
}
