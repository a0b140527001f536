//! Evaluating something once to use it several times, for the constructs that the binder expands.

use crate::prelude::*;

/// The temporaries and effects that come before an expanded construct's value.
#[derive(Default)]
pub(crate) struct Evaluation {
    /// In the order of their creation, and so sorted.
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
            ExprKind::Local(local) => evaluation.temporaries.binary_search(&local).is_ok(),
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

    /// Evaluates a part of an expression now, and leaves in its place the way to read it.
    pub fn keep_in_place(&mut self, evaluation: &mut Evaluation, part: &mut Expr) {
        *part = match part.kind {
            ExprKind::Ref(kind, _) => self.keep(evaluation, take(part)).by_ref(kind),
            _ => self.keep(evaluation, take(part)),
        };
    }

    pub fn keep_arguments(&mut self, evaluation: &mut Evaluation, arguments: &mut Arguments) {
        for position in Vec::from_iter(arguments.order()) {
            self.keep_in_place(evaluation, &mut arguments.values[position]);
        }
    }

    /// Whether a value has been evaluated already, into a variable that the source cannot change.
    pub fn is_in_temporary(&self, value: &Expr) -> bool {
        match &value.kind {
            &ExprKind::Local(local) => self.tables[local].kind == LocalKind::Temporary,
            ExprKind::Field { receiver: Some(tuple), .. } => {
                self.symbols.is_value_type(tuple.ty) && self.is_in_temporary(tuple)
            }
            _ => false,
        }
    }

    /// Evaluates the parts of a variable or a property now, and gives the same place without their effects.
    pub fn keep_place(&mut self, evaluation: &mut Evaluation, mut place: Expr) -> Expr {
        match &mut place.kind {
            ExprKind::Local(_) | ExprKind::This | ExprKind::Placeholder(_) | ExprKind::Error(_) => {}
            ExprKind::Field { receiver, .. } => self.keep_receiver(evaluation, receiver.as_deref_mut()),
            ExprKind::Indirection(pointer) => self.keep_in_place(evaluation, pointer),
            ExprKind::ArrayElement { array, indices } => {
                [&mut **array].into_iter().chain(indices).for_each(|part| self.keep_in_place(evaluation, part));
            }
            ExprKind::Property(access) => {
                self.keep_receiver(evaluation, access.receiver.as_mut());
                self.keep_arguments(evaluation, &mut access.arguments);
            }
            _ => return self.keep(evaluation, place.by_ref(RefKind::Ref)),
        }
        place
    }

    fn keep_receiver(&mut self, evaluation: &mut Evaluation, receiver: Option<&mut Expr>) {
        match receiver {
            Some(variable) if self.is_used_in_place(variable) => {
                *variable = self.keep_place(evaluation, take(variable))
            }
            Some(value) => self.keep_in_place(evaluation, value),
            None => {}
        }
    }

    /// A receiver for two member accesses, of which the first evaluates it, and the second follows the evaluation of
    /// `between`. They need no node around them, so the first can still be a property that is assigned.
    pub fn use_twice(&mut self, receiver: Expr, between: &Expr) -> (Expr, Expr) {
        let is_in_place = self.is_used_in_place(&receiver);
        let can_repeat = match receiver.kind {
            _ if is_in_place => is_plain_variable(&receiver),
            ExprKind::This | ExprKind::Base => true,
            ExprKind::Local(_) | ExprKind::Placeholder(_) => self.changes_nothing(between),
            _ => false,
        };
        if can_repeat {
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

    /// Whether an index or a range is plainly made without assigning any variable.
    fn changes_nothing(&self, position: &Expr) -> bool {
        let are_harmless = |owner: TypeId, arguments: &Arguments| {
            self.is_position_type(owner) && arguments.values.iter().all(|value| self.changes_nothing(value))
        };
        match &position.kind {
            ExprKind::Constant(_) => true,
            ExprKind::Binary { left, right, .. } => self.changes_nothing(left) && self.changes_nothing(right),
            ExprKind::New { constructor, arguments } => are_harmless(constructor.owner, arguments),
            ExprKind::Call(call) => call.receiver.is_none() && are_harmless(call.method.owner, &call.arguments),
            _ => is_plain_variable(position),
        }
    }
}

/// Whether naming a variable evaluates nothing.
fn is_plain_variable(expression: &Expr) -> bool {
    match &expression.kind {
        ExprKind::Local(_) | ExprKind::This | ExprKind::Base | ExprKind::Placeholder(_) => true,
        ExprKind::Field { receiver, .. } => receiver.as_deref().is_none_or(is_plain_variable),
        _ => false,
    }
}

/// Takes a node out of its parent, which must be given another.
fn take(part: &mut Expr) -> Expr {
    std::mem::replace(part, build::error(Vec::new(), part.span))
}
