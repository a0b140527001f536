//! Instance and static fields.

use clr_lite_metadata::{FieldFlags, MemberAccess, Token};
use clr_lite_types::{FieldId, TypeId, TypeKind};

use super::Access;
use crate::analysis::Analysis;
use crate::contract::{holds_references, is_closure, is_init_accessor, is_read_only};
use crate::finding::{Checked, invalid};
use crate::lifetimes::{Provenance, Scope, provenance_of};
use crate::value::Value;

impl Analysis<'_> {
    pub(super) fn field(&mut self, access: Access, token: Token) -> Checked {
        let (types, field) = (self.types, self.resolve_field(token)?);
        let ty = types.field_type(field)?;
        // A lambda in a field's initialiser captures `this` early, to reach the parameters of a primary constructor.
        if let Some(this @ Value::This) =
            self.state.stack.last_mut().filter(|_| access == Access::Store && self.is_strict)
            && is_closure(types, types.field_owner(field))
        {
            *this = Value::Object(self.owner);
        }
        let stored = if access == Access::Store { Some(self.pop_as(ty)?) } else { None };
        let instance = self.pop()?;
        // These instructions may name a static field too, and then ignore the instance (ECMA-335 III.4.10).
        if types.is_static_field(field) {
            return self.use_static(access, field, stored);
        }
        let (place, contents) = self.locate_fields(instance, types.field_owner(field), access)?;
        self.check_family_access(types.field_flags(field).access(), types.field_owner(field), instance)?;
        if stored.is_some() {
            self.require_writable(instance);
        }
        self.use_field(access, field, stored, Provenance { is_static: false, ..place }, contents)
    }

    pub(super) fn static_field(&mut self, access: Access, token: Token) -> Checked {
        let field = self.resolve_field(token)?;
        if !self.types.is_static_field(field) {
            return Err(invalid("a static field", self.types.field_name(field)));
        }
        let stored = if access == Access::Store { Some(self.pop_as(self.types.field_type(field)?)?) } else { None };
        self.use_static(access, field, stored)
    }

    fn use_static(&mut self, access: Access, field: FieldId, stored: Option<Value>) -> Checked {
        let ty = self.types.field_type(field)?;
        let is_constant = self.types.field_flags(field).contains(FieldFlags::LITERAL);
        self.require(!is_constant, "a field that has storage", "a constant");
        self.require(!self.is_strict || !holds_references(self.types, ty), "a type that a static field may have", ty);
        self.use_field(access, field, stored, Provenance { is_static: true, ..Provenance::default() }, Scope::Heap)
    }

    /// Where an instance's fields are, and the scope of the references in them.
    fn locate_fields(&mut self, instance: Value, owner: TypeId, access: Access) -> Checked<(Provenance, Scope)> {
        let is_struct = self.types.is_value_type(owner);
        match instance {
            Value::Struct(ty, scope) => {
                let expected = if access == Access::Load { owner } else { self.types.byref_to(owner) };
                self.require(ty == owner && access == Access::Load, expected, instance);
                return Ok((Provenance::within(Scope::Frame), scope));
            }
            Value::Pointer(ty, provenance) => {
                self.require(is_struct && ty == owner, owner, instance);
                return Ok((provenance, self.contents(provenance)));
            }
            Value::Float => return Err(self.invalid(owner, instance)),
            // A constructor may set its class's own fields first.
            Value::This if owner == self.owner => {}
            _ => {
                let fits = !is_struct && instance.is_object() && self.is_instance(instance, owner)?;
                self.require(fits, owner, instance);
            }
        }
        Ok((Provenance::default(), Scope::Heap))
    }

    fn use_field(
        &mut self,
        access: Access,
        field: FieldId,
        stored: Option<Value>,
        place: Provenance,
        contents: Scope,
    ) -> Checked {
        let (types, ty) = (self.types, self.types.field_type(field)?);
        let is_pointer = matches!(types.kind(ty), TypeKind::ByRef(_));
        let module = types.type_module(types.field_owner(field));
        let points_read_only = is_pointer && is_read_only(types.loader().image(module), types.field_token(field));
        let is_frozen =
            access != Access::Load && self.is_strict && types.is_readonly_field(field) && !self.may_initialize(field);
        match stored {
            Some(value) => {
                self.require(
                    !is_frozen,
                    "a field that is not read-only, or its own type's constructor",
                    "a store to a read-only field",
                );
                if !points_read_only {
                    self.require_writable(value);
                }
                self.store_through(place, None, provenance_of(value).scope);
            }
            None if access == Access::Address => {
                self.require(!is_pointer, "a field that is not a pointer", ty);
                let cells = if types.may_be_byref_like(ty) { place.cells } else { 0 };
                let is_read_only = place.is_read_only || is_frozen;
                self.push(Value::Pointer(ty, Provenance { is_read_only, cells, ..place }));
            }
            None => {
                self.push_loaded(ty, Provenance { is_read_only: points_read_only, ..Provenance::within(contents) })?
            }
        }
        Ok(())
    }

    fn may_initialize(&self, field: FieldId) -> bool {
        let (types, method, owner) = (self.types, self.method, self.types.field_owner(field));
        if types.is_static_field(field) {
            return owner == self.owner && types.class_constructor(owner).is_some_and(|it| it.method == method);
        }
        let is_init = |row| is_init_accessor(types.loader().image(types.method_module(method)), row);
        types.generic_definition(owner) == self.owner
            && (types.is_constructor(method) || types.method_row(method).is_some_and(is_init))
    }

    /// A class may use a protected member that it inherits only on its own instances (ECMA-335 I.8.5.3.2).
    pub(super) fn check_family_access(&mut self, access: MemberAccess, owner: TypeId, instance: Value) -> Checked {
        let is_protected =
            matches!(access, MemberAccess::Family | MemberAccess::FamilyAndAssembly | MemberAccess::FamilyOrAssembly);
        if !self.is_strict || !is_protected || instance == Value::This {
            return Ok(());
        }
        let receivers = match instance {
            Value::Pointer(ty, _) | Value::Struct(ty, _) => smallvec::smallvec![ty],
            object => self.alternatives(object),
        };
        for receiver in receivers {
            let is_allowed = self.types.may_use_through(self.owner, owner, access, receiver)?;
            self.require(is_allowed, "an instance of the class that uses a protected member", instance);
        }
        Ok(())
    }
}
