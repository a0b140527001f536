//! Instantiations over reference types share their compiled code.
//!
//! A method is compiled with each reference type among its arguments replaced by a numbered placeholder, so
//! `List<KeyValuePair<string, int>>` becomes `List<KeyValuePair<Shared(0), int>>`. The code's symbols are exact types
//! and methods over those placeholders, and linking it for one instantiation substitutes the real types back.

use crate::methods::MethodKey;
use crate::substitution::Variables;
use crate::{FieldId, MethodId, Result, TypeId, TypeKind, TypeSystem};

/// Past this, the remaining arguments stay exact. Pairs of pairs would otherwise need exponentially many.
const MAX_PLACEHOLDERS: usize = 64;

impl TypeSystem {
    /// The method over placeholders, and what each `Shared(n)` stands for (empty if nothing is shared).
    pub fn canonicalize(&self, method: MethodId) -> (MethodId, Vec<TypeId>) {
        let key = self.method_key(method);
        let mut shared = Vec::new();
        let owner = self.share_arguments(key.owner, &mut shared);
        let arguments = key.arguments.iter().map(|&argument| self.share(argument, &mut shared)).collect();
        if shared.is_empty() {
            (method, shared)
        } else {
            (self.intern_method(MethodKey { owner, arguments, ..*key }), shared)
        }
    }

    /// The type `Shared(index)`.
    pub fn placeholder(&self, index: u32) -> TypeId {
        self.intern_type(TypeKind::Shared(index))
    }

    pub fn substitute_type(&self, ty: TypeId, shared: &[TypeId]) -> Result<TypeId> {
        self.replace(Variables::Placeholders, ty, shared)
    }

    pub fn substitute_method(&self, method: MethodId, shared: &[TypeId]) -> Result<MethodId> {
        if !self.method_has_placeholders(method) {
            return Ok(method);
        }
        let key = self.method_key(method);
        let owner = self.substitute_type(key.owner, shared)?;
        let arguments: Box<[_]> =
            key.arguments.iter().map(|&ty| self.substitute_type(ty, shared)).collect::<Result<_>>()?;
        self.check_arguments(owner, arguments.len(), &arguments)?;
        Ok(self.intern_method(MethodKey { owner, arguments, ..*key }))
    }

    pub fn substitute_field(&self, field: FieldId, shared: &[TypeId]) -> Result<FieldId> {
        let key = self.field_key(field);
        Ok(self.field_of(self.substitute_type(key.owner, shared)?, key.row))
    }

    /// Casts and type comparisons must not be folded for such a type.
    pub fn has_placeholders(&self, ty: TypeId) -> bool {
        self.facts(ty).has_placeholders
    }

    pub fn method_has_placeholders(&self, method: MethodId) -> bool {
        let key = self.method_key(method);
        self.has_placeholders(key.owner) || key.arguments.iter().any(|&argument| self.has_placeholders(argument))
    }

    fn share(&self, ty: TypeId, shared: &mut Vec<TypeId>) -> TypeId {
        if !self.facts(ty).is_shareable || shared.len() == MAX_PLACEHOLDERS {
            return ty;
        }
        if !self.is_reference_type(ty) {
            return self.share_arguments(ty, shared);
        }
        shared.push(ty);
        self.placeholder(shared.len() as u32 - 1)
    }

    fn share_arguments(&self, ty: TypeId, shared: &mut Vec<TypeId>) -> TypeId {
        match self.kind(ty) {
            TypeKind::Named { definition, arguments } if !arguments.is_empty() => {
                let arguments = arguments.iter().map(|&argument| self.share(argument, shared)).collect();
                self.intern_type(TypeKind::Named { definition: *definition, arguments })
            }
            _ => ty,
        }
    }
}
