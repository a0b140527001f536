//! What methods, delegates, function pointers and lambdas have in common: how each parameter and the result is passed.

use clr_lite_symbols::{Parameter, Signature};

use crate::prelude::*;

/// A parameter or a result.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Slot {
    pub ref_kind: RefKind,
    pub ty: TypeId,
}

impl Slot {
    pub fn by_value(ty: TypeId) -> Slot {
        Slot { ref_kind: RefKind::None, ty }
    }

    pub fn result_of(signature: &Signature) -> Slot {
        Slot { ref_kind: signature.return_ref_kind, ty: signature.return_type }
    }
}

impl From<&Parameter> for Slot {
    fn from(parameter: &Parameter) -> Slot {
        Slot { ref_kind: parameter.ref_kind, ty: parameter.ty }
    }
}

impl From<(RefKind, TypeId)> for Slot {
    fn from((ref_kind, ty): (RefKind, TypeId)) -> Slot {
        Slot { ref_kind, ty }
    }
}

/// What calling a value takes and gives.
pub struct CallSignature {
    pub parameters: Vec<Slot>,
    pub result: Slot,
}

impl Binder<'_> {
    /// The `D` of `Expression<D>`.
    pub fn tree_delegate(&self, ty: TypeId) -> Option<TypeId> {
        self.symbols.is_well_known(ty, WellKnownType::ExpressionT).then(|| self.symbols.type_arguments(ty)[0])
    }

    /// The signature of a delegate type, an expression tree's or a function pointer type.
    pub fn call_signature(&self, ty: TypeId) -> Option<CallSignature> {
        if let TypeKind::FunctionPointer(pointer) = self.symbols.kind(ty) {
            let parameters = pointer.parameters.iter().copied().map(Slot::from).collect();
            return Some(CallSignature { parameters, result: pointer.result.into() });
        }
        let invoke = self.symbols.delegate_invoke(self.tree_delegate(ty).unwrap_or(ty))?;
        let signature = self.symbols.signature(invoke);
        let parameters = signature.parameters.iter().map(Slot::from).collect();
        Some(CallSignature { parameters, result: Slot::result_of(&signature) })
    }
}
