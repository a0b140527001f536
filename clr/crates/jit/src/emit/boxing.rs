//! Boxing and unboxing, and their special cases for `Nullable<T>`.
//!
//! A box that is only tested or unboxed needs no pattern of its own here: its type and its not being null are folded,
//! and escape analysis then removes it.

use clr_lite_abi::{Routine, object};
use clr_lite_types::{Representation, TypeId};

use super::{Class, Emitted, Emitter, Kind, Operand, Place};
use crate::ir::{Condition, Edge, Type, Value};
use crate::{IlFault, Symbol};

/// Where a box holds its value.
pub fn boxed_value(object: Value) -> Place {
    Place::in_object(object, object::HEADER_SIZE as u32)
}

impl Emitter<'_> {
    /// `box`
    pub fn boxed(&mut self, operand: &Operand, ty: TypeId) -> Emitted<Operand> {
        let shape = self.shape(ty)?;
        if self.types.is_reference_type(ty) {
            return self.assigned(operand, &shape);
        }
        if !self.types.is_value_type(ty) || self.types.is_byref_like(ty) {
            return Err(IlFault::BadMember.into());
        }
        if let Some(underlying) = self.types.nullable_underlying(ty) {
            let nullable = self.spill(operand, &shape)?;
            return self.box_nullable(nullable, ty, underlying);
        }
        let object = self.allocate(ty)?;
        self.store(boxed_value(object.values[0]), &shape, operand)?;
        Ok(object)
    }

    fn box_nullable(&mut self, nullable: Place, ty: TypeId, underlying: TypeId) -> Emitted<Operand> {
        let (done, null) = (self.ir.block(), self.ir.int64(0));
        let result = self.ir.function.add_parameter(done, Type::I64);
        let has_value = self.load_named(nullable, ty, "hasValue")?;
        let is_empty = self.ir.is_zero(has_value.values[0]);
        self.ir.leave_if(is_empty, Edge::new(done, &[null]));
        let value = self.load_named(nullable, ty, "value")?;
        let object = self.boxed(&value, underlying)?;
        self.ir.continue_in(done, &object.values);
        Ok(Operand::new(Kind::Object(Class::Exact(underlying)), result))
    }

    /// `unbox`
    pub fn unbox(&mut self, operand: &Operand, ty: TypeId) -> Emitted<Place> {
        if !self.types.is_value_type(ty) {
            return Err(IlFault::BadMember.into());
        }
        if let Some(underlying) = self.types.nullable_underlying(ty) {
            return self.unbox_nullable(operand, ty, underlying);
        }
        let object = self.non_null(operand)?;
        let differs = self.compare_type(Condition::NotEqual, object, ty);
        let done = self.ir.detour_if(differs);
        if self.types.representation(ty) == Representation::Struct {
            self.throw_invalid_cast(object, ty);
        } else {
            // An enum and its underlying type unbox as each other.
            let descriptor = self.ir.symbol(Symbol::Descriptor(ty));
            self.ir.run(Routine::CheckUnbox, &[object, descriptor]);
            self.ir.jump(done);
        }
        self.ir.switch_to(done);
        Ok(boxed_value(object))
    }

    fn unbox_nullable(&mut self, operand: &Operand, ty: TypeId, underlying: TypeId) -> Emitted<Place> {
        let (object, shape, done) = (operand.object()?, self.shape(ty)?, self.ir.block());
        let nullable = self.temporary(&shape);
        self.clear(nullable, &shape);
        self.skip_null(operand, done);
        // Unlike a plain unboxing, this one takes only the very type.
        let (differs, failed) = (self.compare_type(Condition::NotEqual, object, underlying), self.ir.cold_block());
        self.ir.leave_if(differs, failed);
        let (value, present) = (self.borrow(boxed_value(object), &self.shape(underlying)?), self.int32(1));
        self.store_named(nullable, ty, "value", &value)?;
        self.store_named(nullable, ty, "hasValue", &present)?;
        self.ir.jump(done);
        self.ir.switch_to(failed);
        self.throw_invalid_cast(object, ty);
        self.ir.switch_to(done);
        Ok(nullable)
    }

    /// `unbox.any`
    pub fn unbox_any(&mut self, operand: &Operand, ty: TypeId) -> Emitted<Operand> {
        if self.types.is_reference_type(ty) {
            return self.cast(operand, ty);
        }
        let place = self.unbox(operand, ty)?;
        Ok(self.load(place, &self.shape(ty)?))
    }
}
