//! The rules of fields, constants and fixed-size buffers (ECMA-334 15.4, 15.5 and 23.8).

use super::{Checker, Complaint};
use crate::*;

impl Checker<'_> {
    pub(super) fn check_field(&mut self, field: FieldId) {
        if let Some(complaint) = self.field_mistake(field) {
            self.complain(field, complaint);
        }
    }

    fn field_mistake(&self, field: FieldId) -> Option<Complaint> {
        let (symbols, Field { name, modifiers, .. }) = (self.symbols, &self.symbols[field]);
        let FieldSignature { ty, ref_kind, .. } = *symbols.field_signature(field);
        match self.owner_kind() {
            _ if symbols.contains_error(ty) => None,
            TypeDefKind::Enum if symbols.text(*name) == "value__" => Some(errors::reserved_enum_member),
            TypeDefKind::Enum => None,
            _ if ref_kind.is_by_ref() && modifiers.intersects(Modifiers::CONST | Modifiers::VOLATILE) => {
                Some(|span, _| errors::modifier_not_allowed(span, "ref"))
            }
            _ if modifiers.contains(Modifiers::CONST) => self.constant_mistake(field),
            _ if modifiers.contains(Modifiers::FIXED) => self.buffer_mistake(field),
            _ => self.variable_mistake(field),
        }
    }

    fn constant_mistake(&self, field: FieldId) -> Option<Complaint> {
        let (symbols, ty) = (self.symbols, self.symbols.field_signature(field).ty);
        let FieldSource { scope, declaration, .. } = symbols.field_source(field)?;
        let can_be_constant = ty.special().is_some_and(SpecialType::is_simple)
            || symbols.is_enum(ty)
            || symbols.is_reference_type(ty) && !symbols.is_type_parameter(ty);
        Some(match () {
            _ if symbols.scope_tree(scope)[declaration].modifiers.contains(clr_lite_syntax::Modifiers::STATIC) => {
                errors::static_constant
            }
            _ if symbols.is_type_parameter(ty) => errors::constant_of_type_parameter,
            _ if !can_be_constant => errors::invalid_constant_type,

            _ => return None,
        })
    }

    fn buffer_mistake(&self, field: FieldId) -> Option<Complaint> {
        let symbols = self.symbols;
        let (source, element) =
            (symbols.field_source(field)?, symbols.pointer_element(symbols.field_signature(field).ty)?);
        Some(match () {
            _ if self.owner_kind() != TypeDefKind::Struct => errors::buffer_outside_struct,
            _ if element == TypeId::DECIMAL || element.special().and_then(SpecialType::size).is_none() => {
                errors::buffer_element_type
            }
            _ if source.buffer_size.is_none() => errors::buffer_without_size,
            _ if !symbols.is_unsafe(source.scope) => |span, _| errors::pointer_outside_unsafe(span),
            _ if symbols[self.owner].modifiers.contains(Modifiers::READONLY) => {
                errors::mutable_field_in_readonly_struct
            }
            _ => return None,
        })
    }

    fn variable_mistake(&self, field: FieldId) -> Option<Complaint> {
        let symbols = self.symbols;
        let FieldSignature { ty, ref_kind, .. } = *symbols.field_signature(field);
        let (modifiers, owner) = (symbols[field].modifiers, symbols[self.owner].modifiers);
        let is_volatile = modifiers.contains(Modifiers::VOLATILE);
        Some(match () {
            _ if is_volatile && modifiers.contains(Modifiers::READONLY) => errors::volatile_and_readonly,
            _ if is_volatile && !self.is_accessed_atomically(ty) => errors::invalid_volatile_type,
            _ if ref_kind.is_by_ref() && (!owner.contains(Modifiers::REF) || modifiers.is_static()) => {
                errors::ref_field_outside_ref_struct
            }
            _ if ref_kind.is_by_ref() && symbols.is_ref_like(ty) => errors::ref_field_to_ref_struct,
            _ if !symbols.is_restricted(ty) && self.is_misplaced_ref_struct(ty, modifiers) => errors::ref_struct_field,
            _ if owner.contains(Modifiers::READONLY)
                && !modifiers.intersects(Modifiers::READONLY | Modifiers::STATIC) =>
            {
                errors::mutable_field_in_readonly_struct
            }
            _ => return None,
        })
    }

    /// Only an instance of a `ref struct` can hold another.
    pub(super) fn is_misplaced_ref_struct(&self, ty: TypeId, modifiers: Modifiers) -> bool {
        self.symbols.is_ref_like(ty)
            && (modifiers.is_static() || !self.symbols[self.owner].modifiers.contains(Modifiers::REF))
    }

    fn is_accessed_atomically(&self, ty: TypeId) -> bool {
        let symbols = self.symbols;
        let special = symbols.enum_underlying(ty).unwrap_or(ty).special();
        special.is_some_and(|special| special.is_simple() && special.size().is_none_or(|size| size <= 4))
            || symbols.is_reference_type(ty)
            || symbols.is_pointer(ty)
    }
}
