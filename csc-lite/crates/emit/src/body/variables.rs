//! Loads, stores and addresses of variables.

use clr_lite_lower::tree::{Aspect, Expr, ExprKind, Field, Purpose, Storage, Type};
use clr_lite_metadata::OpCode::{self, *};
use clr_lite_symbols::{Modifiers, SpecialType};

use super::Generator;
use super::slots::Slot;
use crate::reference::Reference;

/// What an assignment leaves on the stack.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keep {
    Value,
    Nothing,
}

/// The instructions that move a value of one type.
pub(super) struct Moves {
    load: OpCode,
    store: OpCode,
    pub load_element: OpCode,
    pub store_element: OpCode,
}

impl Generator<'_> {
    /// Makes the move that `pick` chooses, naming the type where IL has no instruction of its own for it.
    pub(super) fn transfer(&mut self, ty: Type, pick: impl FnOnce(Moves) -> OpCode) {
        let primitive = self.primitive(ty);
        let (load, store, load_element, store_element) = match primitive {
            Some(SpecialType::SByte) => (LdindI1, StindI1, LdelemI1, StelemI1),
            Some(SpecialType::Byte) => (LdindU1, StindI1, LdelemU1, StelemI1),
            Some(SpecialType::Int16) => (LdindI2, StindI2, LdelemI2, StelemI2),
            Some(SpecialType::UInt16) => (LdindU2, StindI2, LdelemU2, StelemI2),
            Some(SpecialType::Int32) => (LdindI4, StindI4, LdelemI4, StelemI4),
            Some(SpecialType::UInt32) => (LdindU4, StindI4, LdelemU4, StelemI4),
            Some(SpecialType::Int64 | SpecialType::UInt64) => (LdindI8, StindI8, LdelemI8, StelemI8),
            Some(SpecialType::IntPtr | SpecialType::UIntPtr) => (LdindI, StindI, LdelemI, StelemI),
            Some(SpecialType::Single) => (LdindR4, StindR4, LdelemR4, StelemR4),
            Some(SpecialType::Double) => (LdindR8, StindR8, LdelemR8, StelemR8),
            Some(_) => (LdindRef, StindRef, LdelemRef, StelemRef),
            None => (Ldobj, Stobj, Ldelem, Stelem),
        };
        let opcode = pick(Moves { load, store, load_element, store_element });
        if primitive.is_some() { self.il.op(opcode) } else { self.typed(opcode, ty) }
    }

    pub(super) fn load_indirect(&mut self, address: &Expr, ty: Type) {
        self.value(address);
        self.transfer(ty, |moves| moves.load);
    }

    fn field_has(&self, field: Field, modifier: Modifiers) -> bool {
        matches!(field, Field::Symbol(field) if self.symbols[field.definition].modifiers.contains(modifier))
    }

    fn access_field(&mut self, opcode: OpCode, field: Field) {
        if self.field_has(field, Modifiers::VOLATILE) {
            self.il.op(Volatile);
        }
        self.il.token(opcode, Reference::Field(field));
    }

    pub(super) fn load_field(&mut self, receiver: Option<&Expr>, field: Field) {
        match receiver {
            None => return self.access_field(Ldsfld, field),
            Some(receiver) if self.is_writable(receiver) => self.container(receiver, Purpose::Receiver),
            Some(receiver) => self.value(receiver),
        }
        self.access_field(Ldfld, field);
    }

    pub(super) fn reflect(&mut self, access: &Expr, aspect: Aspect) {
        let ExprKind::Field { receiver, field } = &access.kind else {
            unreachable!("a reflected variable has become a field")
        };
        match (aspect, *field) {
            (Aspect::Handle, _) => self.il.token(Ldtoken, Reference::Field(*field)),
            (Aspect::DeclaringType, Field::Symbol(field)) => self.typed(Ldtoken, field.owner),
            (Aspect::DeclaringType, Field::Class(class, _)) => self.typed(Ldtoken, Type::Class(class)),
            (Aspect::Container, _) => receiver.iter().for_each(|receiver| self.value(receiver)),
        }
    }

    /// Whether an expression is a variable of which verifiable code may take the address.
    fn is_writable(&self, expression: &Expr) -> bool {
        match &expression.kind {
            ExprKind::Local(_) | ExprKind::Element { .. } | ExprKind::Dereference { .. } => true,
            ExprKind::Sequence { value, .. } => self.is_writable(value),
            ExprKind::Field { receiver, field } => {
                !self.field_has(*field, Modifiers::READONLY)
                    && receiver.as_ref().is_none_or(|outer| self.is_object(outer.ty) || self.is_writable(outer))
            }
            _ => false,
        }
    }

    /// Pushes what has a field: an object, or the address of a struct.
    fn container(&mut self, receiver: &Expr, purpose: Purpose) {
        if self.is_object(receiver.ty) { self.value(receiver) } else { self.address(receiver, purpose) }
    }

    pub(super) fn address(&mut self, variable: &Expr, purpose: Purpose) {
        match &variable.kind {
            ExprKind::Local(local) => {
                if purpose == Purpose::Read && self.unit[*local].storage == Storage::Temporary {
                    self.slots.retain(self.unit, *local);
                }
                self.slots.of(self.unit, *local).load_address(&mut self.il);
            }
            ExprKind::Dereference { address, .. } => self.value(address),
            ExprKind::Element { array, indices } => self.element_address(array, indices, variable.ty, purpose),
            ExprKind::Field { receiver: None, field } => self.il.token(Ldsflda, Reference::Field(*field)),
            ExprKind::Field { receiver: Some(receiver), field } => {
                self.container(receiver, purpose);
                self.il.token(Ldflda, Reference::Field(*field));
            }
            ExprKind::Sequence { statements, value } => {
                self.nested_statements(statements);
                self.address(value, purpose);
            }
            _ => {
                self.value(variable);
                let copy = match purpose {
                    Purpose::Read => self.slots.permanent(variable.ty),
                    Purpose::Write | Purpose::Receiver => self.slots.temporary(variable.ty),
                };
                copy.store(&mut self.il);
                copy.load_address(&mut self.il);
            }
        }
    }

    pub(super) fn assign(&mut self, target: &Expr, value: &Expr, keep: Keep) {
        let is_struct = self.primitive(target.ty).is_none();
        let kept = match &target.kind {
            ExprKind::Sequence { statements, value: target } => {
                self.nested_statements(statements);
                return self.assign(target, value, keep);
            }
            // The address of an element of a type parameter's type would have to be checked against the array's.
            ExprKind::Element { array, indices } => self.store_element(array, indices, value, target.ty, keep),
            _ if is_struct && keep == Keep::Nothing && matches!(value.kind, ExprKind::Default) => {
                self.address(target, Purpose::Write);
                return self.typed(Initobj, target.ty);
            }
            ExprKind::Local(local) => {
                self.value(value);
                if keep == Keep::Value {
                    self.il.op(Dup);
                }
                return self.slots.of(self.unit, *local).store(&mut self.il);
            }
            ExprKind::Field { receiver, field } => {
                receiver.iter().for_each(|receiver| self.container(receiver, Purpose::Write));
                let kept = self.stored_value(value, target.ty, keep);
                self.access_field(if receiver.is_some() { Stfld } else { Stsfld }, *field);
                kept
            }
            _ => {
                self.address(target, Purpose::Write);
                let kept = self.stored_value(value, target.ty, keep);
                self.transfer(target.ty, |moves| moves.store);
                kept
            }
        };
        kept.into_iter().for_each(|slot| slot.load(&mut self.il));
    }

    /// Pushes the value of an assignment, and returns where a copy is kept if one is wanted afterwards.
    pub(super) fn stored_value(&mut self, value: &Expr, ty: Type, keep: Keep) -> Option<Slot> {
        self.value(value);
        (keep == Keep::Value).then(|| {
            let slot = self.slots.temporary(ty);
            self.il.op(Dup);
            slot.store(&mut self.il);
            slot
        })
    }
}
