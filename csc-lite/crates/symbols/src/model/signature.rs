//! What methods, indexers and fields take and give.

use std::sync::OnceLock;

use clr_lite_syntax::{ExpressionId, Name};

use super::*;

/// The signature of a method or a property.
#[derive(Clone, Debug)]
pub struct Signature {
    pub return_type: TypeId,
    pub return_ref_kind: RefKind,
    /// Holds the return value's attributes and custom modifiers.
    pub return_value: ParameterId,
    pub parameters: Vec<Parameter>,
}

/// A parameter as a caller sees it. Its type changes under substitution, and its id does not.
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    pub id: ParameterId,
    pub name: Name,
    pub ty: TypeId,
    pub ref_kind: RefKind,
    pub flags: ParameterFlags,
}

impl Parameter {
    pub fn is_params(&self) -> bool {
        self.flags.contains(ParameterFlags::PARAMS)
    }

    /// Whether an argument may be left out; `Symbols::default_value` says what is passed instead.
    pub fn is_optional(&self) -> bool {
        self.flags.contains(ParameterFlags::OPTIONAL)
    }
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct ParameterFlags: u8 {
        const PARAMS = 1;
        const OPTIONAL = 1 << 1;
        const THIS = 1 << 2;
        const SCOPED = 1 << 3;
    }
}

/// The part of a parameter or return value that substitution leaves alone.
#[derive(Debug)]
pub struct ParameterDef {
    pub origin: Origin,
    pub modifiers: CustomModifiers,
    pub(crate) default_value: OnceLock<Option<Constant>>,
    pub(crate) default_syntax: OnceLock<(ScopeId, ExpressionId)>,
}

#[derive(Clone, Debug)]
pub struct FieldSignature {
    /// For a fixed-size buffer, a pointer to its element type.
    pub ty: TypeId,
    pub ref_kind: RefKind,
    pub modifiers: CustomModifiers,
}

/// The modifiers to write in a signature: `before_ref`, then `BYREF` if any, then `before_type`, then the type.
///
/// Source members have them too: `volatile`, `init`, `ref readonly` results, and `in` on virtual methods.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CustomModifiers {
    pub before_ref: Vec<CustomModifier>,
    pub before_type: Vec<CustomModifier>,
}
