//! Evaluating something once to use it several times, for the constructs that the binder expands.

use crate::prelude::*;

/// The temporaries and effects that come before an expanded construct's value.
#[derive(Default)]
pub(crate) struct Evaluation {
    pub temporaries: Vec<LocalId>,
    pub effects: Vec<Expr>,
}

impl Evaluation {
    pub fn then(self, value: Expr) -> Expr {
        build::sequence(self.temporaries, self.effects, value)
    }
}

impl Binder<'_> {
    /// Evaluates a value now, and gives a way to read it later.
    pub fn keep(&mut self, evaluation: &mut Evaluation, value: Expr) -> Expr {
        let is_stable = match value.kind {
            ExprKind::Constant(_) | ExprKind::Default => true,
            ExprKind::This | ExprKind::Base => !self.symbols.is_value_type(value.ty),
            ExprKind::Local(local) => evaluation.temporaries.contains(&local),
            _ => false,
        };
        if is_stable {
            return value;
        }
        let ref_kind = if let ExprKind::Ref(kind, _) = value.kind { kind } else { RefKind::None };
        let local = self.tables.add_temporary(value.span, value.ty, ref_kind, self.context.function);
        let kept = self.local(local, value.span);
        evaluation.temporaries.push(local);
        evaluation.effects.push(kept.clone().assign(value));
        kept
    }

    /// Evaluates the parts of a variable or a property now, and gives the same place without their effects.
    pub fn keep_place(&mut self, evaluation: &mut Evaluation, mut place: Expr) -> Expr {
        let mut keep = |binder: &mut Self, part: &mut Expr, is_receiver: bool| {
            let taken = std::mem::replace(part, build::error(Vec::new(), place.span));
            *part = match &taken.kind {
                &ExprKind::Ref(kind, _) => binder.keep(evaluation, taken).by_ref(kind),
                _ if is_receiver && binder.is_used_in_place(&taken) => binder.keep_place(evaluation, taken),
                _ => binder.keep(evaluation, taken),
            };
        };
        match &mut place.kind {
            ExprKind::Local(_) | ExprKind::This | ExprKind::Placeholder(_) | ExprKind::Error(_) => {}
            ExprKind::Field { receiver, .. } => receiver.iter_mut().for_each(|receiver| keep(self, receiver, true)),
            ExprKind::Indirection(pointer) => keep(self, pointer, false),
            ExprKind::ArrayElement { array, indices } => {
                [&mut **array].into_iter().chain(indices).for_each(|part| keep(self, part, false));
            }
            ExprKind::Property(access) => {
                access.receiver.iter_mut().for_each(|receiver| keep(self, receiver, true));
                access.arguments.values.iter_mut().for_each(|argument| keep(self, argument, false));
            }
            _ => return self.keep(evaluation, place.by_ref(RefKind::Ref)),
        }
        place
    }

    /// A receiver for two member accesses, of which the first evaluates it. They need no node around them, so the first
    /// can still be a property that is assigned.
    pub fn use_twice(&mut self, receiver: Expr) -> (Expr, Expr) {
        let is_in_place = self.is_used_in_place(&receiver);
        if is_free_of_effects(&receiver) && (is_in_place || !matches!(receiver.kind, ExprKind::Field { .. })) {
            return (receiver.clone(), receiver);
        }
        let local = self.declare_temporary(Some(receiver.ty), receiver.span);
        let again = self.local(local, receiver.span);
        if !is_in_place {
            return (again.clone().assign(receiver), again);
        }
        let kind = if self.is_writable(&receiver) { RefKind::Ref } else { RefKind::In };
        self.tables[local].ref_kind = kind;
        (again.clone().assign(receiver.by_ref(kind)), again)
    }

    /// Whether a member of this receiver works on the variable itself, which a copy could not stand for.
    fn is_used_in_place(&self, receiver: &Expr) -> bool {
        !self.symbols.is_reference_type(receiver.ty) && self.is_variable(receiver)
    }
}

fn is_free_of_effects(expression: &Expr) -> bool {
    match &expression.kind {
        ExprKind::Local(_) | ExprKind::This | ExprKind::Base | ExprKind::Placeholder(_) => true,
        ExprKind::Field { receiver, .. } => receiver.as_deref().is_none_or(is_free_of_effects),
        _ => false,
    }
}
