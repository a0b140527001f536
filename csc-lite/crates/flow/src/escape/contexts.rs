//! The safe context of each expression's value, and of a reference to it.

use clr_lite_bound::{Expr, ExprKind, FunctionId, LocalKind};
use clr_lite_symbols::{MethodKind, RefKind};

use super::Escapes;
use super::calls::{Invocation, Kept};
use super::limit::{Cause, Context, Limit, narrowest};

impl Escapes<'_> {
    /// Only a `ref struct` value has a limit.
    pub(super) fn value_limit(&self, expr: &Expr) -> Option<Limit> {
        use ExprKind::*;
        if !self.is_ref_like(expr.ty) {
            return None;
        }

        if let Some(invocation) = Invocation::of(expr) {
            return self.stack_memory(&invocation).or_else(|| self.result_limit(&invocation, Kept::Values));
        }
        match &expr.kind {
            Local(local) if self.tables[*local].name.is_none() => self.temporaries.get(local).cloned().flatten(),
            Local(local) => Limit::new(self.locals[local.index()].value, Cause::Contents(*local), expr.span),
            LocalSpan(_) => Limit::new(self.depth, Cause::Collection, expr.span),
            Placeholder(placeholder) => self.placeholders.get(placeholder).cloned().flatten(),
            This if self.symbols[self.method].kind == MethodKind::Constructor => {
                Limit::new(Context::RETURN_ONLY, Cause::This, expr.span)
            }
            Field { receiver: Some(inner), .. } | Ref(_, inner) | Convert { operand: inner, .. } => {
                self.value_limit(inner)
            }
            Sequence { value, .. } | Assign { value, .. } | CompoundAssign { value, .. } => self.value_limit(value),
            Conditional { when_true, when_false, .. } => {
                narrowest([when_true, when_false].map(|it| self.value_limit(it)))
            }
            Switch { arms, .. } => narrowest(arms.iter().map(|arm| self.value_limit(&arm.value))),
            Initialize { creation, initializers, .. } => {
                let stored = |part: &Expr| match &part.kind {
                    Assign { value, .. } if matches!(value.kind, Ref(..)) => {
                        self.reference_limit(value).map(Limit::held)
                    }
                    _ => self.value_limit(part),
                };
                narrowest(std::iter::once(&**creation).chain(initializers).map(stored))
            }
            _ => None,
        }
    }

    pub(super) fn reference_limit(&self, expr: &Expr) -> Option<Limit> {
        use ExprKind::*;
        if let Some(invocation) = Invocation::of(expr).filter(|invocation| self.returns_reference(invocation)) {
            return self.result_limit(&invocation, Kept::References);
        }
        match &expr.kind {
            Local(local) => {
                let cause = Cause::Storage { local: *local, is_field: false };
                Limit::new(self.locals[local.index()].reference, cause, expr.span)
            }
            This if self.symbols.is_value_type(expr.ty) => {
                let context =
                    if self.symbols.is_unscoped(self.method) { Context::RETURN_ONLY } else { Context::FUNCTION };
                Limit::new(context, Cause::This, expr.span)
            }
            Field { receiver: Some(receiver), field }
                if self.symbols.field_signature(field.definition).ref_kind.is_by_ref() =>
            {
                self.value_limit(receiver)
            }
            Field { receiver: Some(receiver), .. } if self.symbols.is_value_type(receiver.ty) => {
                let mut limit = self.reference_limit(receiver)?;
                if let (Cause::Storage { is_field, .. }, []) = (&mut limit.cause, &limit.passages[..]) {
                    *is_field = true;
                }
                Some(limit)
            }
            Field { .. }
            | ArrayElement { .. }
            | Indirection(_)
            | CallPointer { .. }
            | Placeholder(_)
            | Throw(_)
            | Error(_) => None,
            Ref(_, inner) | Sequence { value: inner, .. } => self.reference_limit(inner),
            Assign { value, .. } if matches!(value.kind, Ref(..)) => self.reference_limit(value),
            Conditional { when_true, when_false, .. } if matches!(when_true.kind, Ref(..)) => {
                narrowest([when_true, when_false].map(|it| self.reference_limit(it)))
            }
            _ => Limit::new(self.depth, Cause::Temporary, expr.span),
        }
    }

    /// The limit of a span that is being made over `stackalloc` memory.
    fn stack_memory(&self, invocation: &Invocation) -> Option<Limit> {
        let mut first = invocation.arguments.first()?;
        while let ExprKind::Convert { operand, .. } = &first.kind {
            first = operand;
        }
        matches!(first.kind, ExprKind::StackAlloc { .. })
            .then(|| Limit::new(Context::FUNCTION, Cause::StackAlloc, first.span))?
    }

    /// Gives the parameters of a function their contexts.
    pub(super) fn enter_function(&mut self, function: FunctionId) {
        let method = self.tables[function].method(self.method);
        for &id in &self.tables[function].parameters {
            let local = &self.tables[id];
            let LocalKind::Parameter(position) = local.kind else { continue };
            let declared = method
                .and_then(|method| self.symbols.definition_signature(method).parameters.get(usize::from(position)));
            let is_scoped = local.is_scoped || declared.is_some_and(|parameter| self.symbols.is_scoped(parameter));
            let is_unscoped = || declared.is_some_and(|it| self.is_unscoped(it));
            let (reference, value) = match local.ref_kind {
                RefKind::None if is_scoped => (Context::FUNCTION, Context::FUNCTION),
                RefKind::None => (Context::FUNCTION, Context::CALLER),
                RefKind::Out if is_unscoped() => (Context::RETURN_ONLY, Context::RETURN_ONLY),
                RefKind::Out => (Context::FUNCTION, Context::RETURN_ONLY),
                _ if is_scoped => (Context::FUNCTION, Context::CALLER),
                _ if is_unscoped() => (Context::CALLER, Context::CALLER),
                _ => (Context::RETURN_ONLY, Context::CALLER),
            };
            self.locals[id.index()] = super::Contexts { reference, value };
        }
    }
}
