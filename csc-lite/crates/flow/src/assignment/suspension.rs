//! References and `ref struct`s cannot be kept in a state machine, so an `await` or a `yield return` loses them.
//!
//! Each such variable has one more bit, which a suspension clears and an assignment sets again. This is the one fact
//! that a path can lose, so here a loop's back edge and a handler's entry do matter.

use clr_lite_bound::{Expr, ExprKind, LabelId, LocalId};
use clr_lite_diagnostics::Span;

use super::Walk;
use super::state::State;
use crate::errors;

impl Walk<'_> {
    pub(super) fn suspend(&mut self) {
        if self.state.is_reachable() {
            self.state.assigned.remove(self.variables.kept_bits());
            self.suspensions += 1;
        }
    }

    pub(super) fn check_kept(&mut self, local: LocalId, span: Span) {
        let Some(bit) = self.variables.kept_bit(local).filter(|&bit| !self.state.assigned.contains(bit)) else {
            return;
        };
        self.state.assigned.insert([bit]);
        let variable = &self.tables[local];
        self.diagnostics.push(match variable.ref_kind.is_by_ref() {
            true => errors::reference_across_suspension(span),
            false => errors::ref_struct_across_suspension(span, self.symbols.display(variable.ty)),
        });
    }

    /// Checks an operand that is used in place, and so is needed until the operands after it have been evaluated.
    pub(super) fn check_place_kept(&mut self, place: &Expr) {
        match &place.kind {
            ExprKind::Local(local) => self.check_kept(*local, place.span),
            ExprKind::Field { receiver, .. } => self.check_receiver_kept(receiver.as_deref()),
            ExprKind::Property(access) => self.check_receiver_kept(access.receiver.as_ref()),
            _ => {}
        }
    }

    pub(super) fn check_receiver_kept(&mut self, receiver: Option<&Expr>) {
        if let Some(receiver) = receiver.filter(|receiver| !self.symbols.is_reference_type(receiver.ty)) {
            self.check_variable_kept(receiver);
        }
    }

    /// As [`Self::check_place_kept`], where the value of a property has been copied already.
    pub(super) fn check_variable_kept(&mut self, variable: &Expr) {
        if !matches!(variable.kind, ExprKind::Property(_)) {
            self.check_place_kept(variable);
        }
    }

    /// Storing in a `ref struct` local, or in a field of one, needs nothing of what it held.
    pub(super) fn check_target_kept(&mut self, target: &Expr) {
        let mut whole = target;
        while let ExprKind::Field { receiver: Some(receiver), field } = &whole.kind
            && !self.symbols.field_signature(field.definition).ref_kind.is_by_ref()
        {
            whole = receiver;
        }
        if !matches!(whole.kind, ExprKind::Local(local) if !self.tables[local].ref_kind.is_by_ref()) {
            self.check_place_kept(target);
        }
    }

    /// The state in which a handler starts, for a `try` that began in `start` after this many suspensions.
    pub(super) fn interrupted(&self, start: &State, suspensions: usize) -> State {
        let mut state = start.clone();
        if self.suspensions > suspensions {
            state.assigned.remove(self.variables.kept_bits());
        }
        state
    }

    /// Enters the loop that has this break label, and gives the state that its first iteration assumes.
    pub(super) fn enter_loop(&mut self, id: LabelId) -> Option<State> {
        if let Some(repeated) = self.repetitions.get(&id) {
            self.state.join(repeated);
        }
        (!self.variables.kept_bits().is_empty()).then(|| self.state.clone())
    }

    /// Goes back to the top of a loop.
    pub(super) fn repeat_loop(&mut self, id: LabelId, assumed: Option<State>) {
        let Some(assumed) = assumed else { return };
        let mut joined = assumed.clone();
        joined.join(&self.state);
        if joined != assumed {
            self.is_stale = true;
            self.repetitions.insert(id, joined);
        }
    }
}
