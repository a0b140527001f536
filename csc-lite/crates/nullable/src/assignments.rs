//! Putting a value somewhere: the warnings if it does not belong there, and what is known afterwards.

use clr_lite_bound::{Coalesce, Expr, ExprKind, LocalId, LocalKind};
use clr_lite_diagnostics::Span;
use clr_lite_symbols::{EventRef, MethodId, MethodKind, MethodRef, Nullability, TypeId};
use clr_lite_syntax::Name;

use crate::contracts::Contract;
use crate::slots::{Root, Slot};
use crate::values::{Nullness, Value, best_type};
use crate::{Walk, errors, types};

/// The kind of place that a value goes to, which decides the warning.
#[derive(Clone, Copy)]
pub enum Sink {
    /// A local, a value parameter or a cast.
    Conversion,
    /// A variable that others can see.
    Storage,
    Result,
    Argument(MethodRef, Name),
}

/// A value, and where it is written.
#[derive(Clone, Copy)]
pub struct Given {
    pub value: Value,
    pub span: Span,
}

impl Walk<'_> {
    pub(crate) fn given(&mut self, expr: &Expr, wanted: Option<TypeId>) -> Given {
        Given { value: self.value_as(expr, wanted), span: expr.span }
    }

    pub(crate) fn check(&mut self, given: Given, contract: &Contract, sink: Sink) {
        self.check_null(given, contract, sink);
        self.check_parts(given, contract.ty, sink);
    }

    /// Says whether the value was refused.
    pub(crate) fn check_null(&mut self, Given { value, span }: Given, contract: &Contract, sink: Sink) -> bool {
        let symbols = self.symbols;
        if value.nullness == Nullness::NotNull || value.nullness <= contract.accepts(symbols) || self.is_forgiven(span)
        {
            return false;
        }
        self.warn(match sink {
            _ if contract.input.is_some() && !symbols.is_reference_type(contract.ty) => errors::disallowed_null(span),
            Sink::Conversion => errors::null_conversion(span),
            Sink::Result => errors::null_return(span),
            _ if self.is_null_literal(span) && symbols.is_reference_type(contract.ty) => errors::null_literal(span),
            Sink::Storage => errors::null_assignment(span),
            Sink::Argument(method, name) => errors::null_argument(span, symbols.text(name), symbols.display(method)),
        });
        true
    }

    pub(crate) fn check_parts(&mut self, Given { value, span }: Given, to: TypeId, sink: Sink) {
        let symbols = self.symbols;
        if types::fits(symbols, value.ty, to) || self.is_forgiven(span) {
            return;
        }
        let [from, to] =
            [value.ty, to].map(|ty| symbols.display(symbols.with_nullability(ty, Nullability::NotAnnotated)));
        self.warn(match sink {
            Sink::Argument(method, name) => {
                errors::argument_differs(span, from, to, symbols.text(name), symbols.display(method))
            }
            _ => errors::value_differs(span, from, to),
        });
    }

    pub(crate) fn assign(&mut self, whole: &Expr, target: &Expr, source: &Expr) -> Value {
        let mut contract = self.locate(target);
        let given = self.given(source, self.declared_by(target).is_none().then_some(contract.ty));
        // In a deconstruction, null is refused as it is converted, before it is stored.
        if self.is_deconstructed(whole, target, source) && self.is_null_literal(source.span) {
            self.check_null(given, &contract, Sink::Conversion);
            contract = Contract::plain(types::oblivious(self.symbols, contract.ty));
        }
        self.store(target, &contract, given, Some(source));
        Value { ty: types::view(self.symbols, given.value.ty, target.ty), ..given.value }
    }

    pub(crate) fn coalesce_assign(&mut self, whole: &Expr, node: &Coalesce) -> Value {
        let contract = self.locate(&node.left);
        let present = self.if_not_null(&node.left);
        self.learn_maybe_null(&node.left);
        let given = self.given(&node.right, Some(contract.ty));
        self.store(&node.left, &contract, given, Some(&node.right));
        self.join(&present);
        Value { ty: types::view(self.symbols, contract.ty, whole.ty), ..given.value }
    }

    /// `+=` and `-=` on an event, which also tell about the field of a field-like one.
    pub(crate) fn event_assignment(
        &mut self,
        receiver: Option<&Expr>,
        event: EventRef,
        accessor: MethodId,
        handler: &Expr,
    ) {
        let through = receiver.map(|receiver| self.receiver(receiver));
        let event = self.member_of(event.into(), through);
        let ty = self.symbols.member_type(event);
        let given = self.given(handler, Some(ty));
        self.check_parts(given, ty, Sink::Storage);
        let parent = receiver.map_or(Some(self.slots.root(Root::Static)), |receiver| self.slot(receiver));
        if let Some((slot, _)) = parent.and_then(|parent| self.member_place(parent, event)) {
            let after_adding = self.slots.get(&self.state, slot).min(given.value.nullness);
            self.set(
                slot,
                if self.symbols[accessor].kind == MethodKind::Adder { after_adding } else { Nullness::MaybeNull },
            );
        }
    }

    /// The variable that takes its type from what is stored at this occurrence, as `x` does at `out var x`.
    pub(crate) fn declared_by(&self, target: &Expr) -> Option<LocalId> {
        let ExprKind::Local(id) = target.kind else { return None };
        let local = &self.tables[id];
        let declares = local.name.is_none() || local.kind != LocalKind::Ordinary && target.span.contains(local.span);
        (declares && self.is_inferred(id)).then_some(id)
    }

    /// Checks and records an assignment to what has been located. `source` is the value, where it is one expression.
    pub(crate) fn store(&mut self, target: &Expr, contract: &Contract, given: Given, source: Option<&Expr>) {
        let source = source.and_then(|source| self.slot(source));
        if let Some(local) = self.declared_by(target) {
            return self.initialize_local(local, given, source);
        }
        let is_by_value = matches!(target.kind, ExprKind::Local(local) if !self.tables[local].ref_kind.is_by_ref());
        self.check(given, contract, if is_by_value { Sink::Conversion } else { Sink::Storage });
        let mut nullness = given.value.nullness.converted(self.symbols, target.ty);
        // A setter that allows null puts something else in its place, and a field's initializer is warned of only once.
        let is_initializer = matches!(target.kind, ExprKind::Field { .. }) && target.span == given.span;
        if is_initializer || matches!(target.kind, ExprKind::Property(_)) && contract.input.is_some() {
            nullness = nullness.min(contract.gives(self.symbols).nullness);
        }
        if let Some(slot) = self.slot(target) {
            self.record(slot, nullness, source);
        }
        if let ExprKind::Property(access) = &target.kind
            && let Some(setter) = access.setter
        {
            self.apply_member_contracts(setter.definition, access.receiver.as_ref(), None);
        }
    }

    pub(crate) fn declare(&mut self, local: LocalId, initializer: &Expr) {
        let given = self.given(initializer, (!self.is_inferred(local)).then_some(self.tables[local].ty));
        let source = self.slot(initializer);
        self.initialize_local(local, given, source);
    }

    /// A variable whose type is inferred always allows null.
    pub(crate) fn initialize_local(&mut self, id: LocalId, given: Given, source: Option<Slot>) {
        let (symbols, local) = (self.symbols, &self.tables[id]);
        if self.is_inferred(id) {
            let ty = best_type(symbols, [Value::maybe_null(given.value.ty)], local.ty);
            self.variables.insert(id, Contract::plain(ty));
        } else {
            let sink = if local.ref_kind.is_by_ref() { Sink::Storage } else { Sink::Conversion };
            self.check(given, &Contract::plain(local.ty), sink);
        }
        let slot = self.slots.root(Root::Local(id));
        self.record(slot, given.value.nullness.converted(symbols, local.ty), source);
    }

    pub(crate) fn record(&mut self, slot: Slot, nullness: Nullness, source: Option<Slot>) {
        self.slots.inherit(&mut self.state, slot, source);
        self.set(slot, nullness);
    }
}
