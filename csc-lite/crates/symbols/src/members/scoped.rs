//! `scoped`: the promise that a method does not let a reference or a `ref struct` that it is given outlive the call.

use clr_lite_diagnostics::{Diagnostic, Span};

use crate::*;

impl Symbols {
    /// Whether a parameter is `scoped`, as written or because it is a `params` span.
    pub fn is_scoped(&self, parameter: &Parameter) -> bool {
        parameter.flags.contains(ParameterFlags::SCOPED)
            || parameter.is_params()
                && self.is_ref_like(parameter.ty)
                && !self.has_attribute(parameter.id, WellKnownType::UnscopedRefAttribute)
    }

    /// Whether a struct's method or accessor may let out a reference to `this`.
    pub fn is_unscoped(&self, method: MethodId) -> bool {
        let mut members = std::iter::once(method.into()).chain(self[method].associated());
        members.any(|member: Member| self.has_attribute(member, WellKnownType::UnscopedRefAttribute))
    }

    /// The error for a variable that is declared `scoped`, if it holds nothing that could escape.
    pub fn check_scoped(&self, ref_kind: RefKind, ty: TypeId, span: Option<Span>) -> Option<Diagnostic> {
        let can_escape = ref_kind.is_by_ref() || self.is_ref_like(ty) || ty.is_error();
        (!can_escape).then(|| errors::scoped_value(span, self.display(ty)))
    }

    /// A parameter that callers take to be `scoped`, but which the code that runs in its place could let escape.
    /// `is_scoped` says whether that code has the parameter at a position so.
    pub fn broken_scope(&self, promised: &Signature, is_scoped: impl Fn(usize) -> bool) -> Option<Parameter> {
        let parameters = &promised.parameters;
        let is_broken = |&(position, parameter): &(usize, &Parameter)| {
            parameter.ref_kind != RefKind::Out && self.is_scoped(parameter) && !is_scoped(position)
        };
        let (_, &broken) = parameters.iter().enumerate().find(is_broken)?;
        let can_return = promised.return_ref_kind.is_by_ref() || self.is_ref_like(promised.return_type);
        let can_store = |other: &Parameter| {
            other.id != broken.id && matches!(other.ref_kind, RefKind::Ref | RefKind::Out) && self.is_ref_like(other.ty)
        };
        (can_return || parameters.iter().any(can_store)).then_some(broken)
    }
}
