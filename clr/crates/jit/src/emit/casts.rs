//! `isinst` and `castclass`, decided while compiling where the types allow.

use clr_lite_abi::{Routine, descriptor};
use clr_lite_types::{KnownType, TypeId};

use super::{Class, Emitted, Emitter, Kind, Operand};
use crate::Symbol;
use crate::ir::{Block, Cell, Condition, Edge, Memory, Type, Value};

impl Emitter<'_> {
    /// Compares the type of an object, which is not null, with `ty`.
    pub fn compare_type(&mut self, condition: Condition, object: Value, ty: TypeId) -> Value {
        let (actual, expected) = (self.ir.type_word(object), self.ir.symbol(Symbol::TypeWord(ty)));
        self.ir.compare(condition, actual, expected)
    }

    /// Whether the reference is sure to be null or an instance of `ty`.
    pub fn is_known_instance(&self, operand: &Operand, ty: TypeId) -> Emitted<bool> {
        let types = self.types;
        if ty == types.known(KnownType::Object) || self.ir.function.as_constant(operand.object()?) == Some(0) {
            return Ok(true);
        }
        // What holds of placeholders holds of whatever they stand for.
        Ok(operand.class().ty().is_some_and(|class| class == ty || types.is_assignable(class, ty).unwrap_or(false)))
    }

    fn is_known_stranger(&self, operand: &Operand, ty: TypeId) -> Emitted<bool> {
        let types = self.types;
        match self.exact_type(operand) {
            Some(class) if !types.has_placeholders(class) && !types.has_placeholders(ty) => {
                Ok(!types.is_assignable(class, ty)?)
            }
            _ => Ok(false),
        }
    }

    /// A boxed `T?` is a boxed `T`.
    fn boxed_form(&self, ty: TypeId) -> TypeId {
        self.types.nullable_underlying(ty).unwrap_or(ty)
    }

    /// `isinst`
    pub fn test_instance(&mut self, operand: &Operand, ty: TypeId) -> Emitted<Operand> {
        let (object, ty) = (operand.object()?, self.boxed_form(ty));
        if self.is_known_instance(operand, ty)? {
            return Ok(operand.clone());
        }
        if self.is_known_stranger(operand, ty)? {
            return Ok(self.null());
        }
        let (done, null) = (self.ir.block(), self.ir.int64(0));
        let result = self.ir.function.add_parameter(done, Type::I64);
        let [yes, no] = [(); 2].map(|()| self.ir.block());
        self.skip_null(operand, no);
        self.branch_on_instance(object, ty, yes, no)?;
        self.ir.switch_to(no);
        self.ir.jump(Edge::new(done, &[null]));
        self.ir.switch_to(yes);
        self.ir.continue_in(done, &[object]);
        Ok(Operand::new(Kind::Object(Class::Declared(ty)), result))
    }

    /// `castclass`
    pub fn cast(&mut self, operand: &Operand, ty: TypeId) -> Emitted<Operand> {
        let (object, ty) = (operand.object()?, self.boxed_form(ty));
        if self.is_known_instance(operand, ty)? {
            return Ok(operand.clone());
        }
        let (done, failed) = (self.ir.block(), self.ir.cold_block());
        self.skip_null(operand, done);
        self.branch_on_instance(object, ty, done, failed)?;
        self.ir.switch_to(failed);
        self.throw_invalid_cast(object, ty);
        self.ir.switch_to(done);
        Ok(Operand { kind: Kind::Object(Class::Declared(ty)), ..operand.clone() })
    }

    pub fn throw_invalid_cast(&mut self, object: Value, ty: TypeId) {
        let descriptor = self.ir.symbol(Symbol::Descriptor(ty));
        self.ir.run(Routine::ThrowInvalidCast, &[object, descriptor]);
    }

    pub fn skip_null(&mut self, operand: &Operand, target: Block) {
        if !operand.never_null {
            let is_null = self.ir.is_zero(operand.values[0]);
            self.ir.leave_if(is_null, target);
        }
    }

    fn branch_on_instance(&mut self, object: Value, ty: TypeId, yes: Block, no: Block) -> Emitted {
        let is_instance = if self.types.is_exact(ty) {
            self.compare_type(Condition::Equal, object, ty)
        } else if let Some(depth) = self.display_depth(ty)? {
            let actual = self.ir.descriptor_of(object);
            let ancestor = self.ir.load(Cell::I32, Memory::Immutable, actual, descriptor::display(depth));
            let expected = self.ir.symbol(Symbol::TypeWord(ty));
            self.ir.compare(Condition::Equal, ancestor, expected)
        } else {
            if !self.types.is_interface(ty) {
                let is_same = self.compare_type(Condition::Equal, object, ty);
                self.ir.leave_if(is_same, yes);
            }
            let descriptor = self.ir.symbol(Symbol::Descriptor(ty));
            let instance = self.ir.ask(Routine::IsInstance, &[object, descriptor]);
            self.ir.compare_constant(Condition::NotEqual, instance, 0)
        };
        self.ir.branch(is_instance, yes, no);
        Ok(())
    }

    /// Where the class is in the display of each of its descendants, if it is there.
    fn display_depth(&self, ty: TypeId) -> Emitted<Option<u32>> {
        if !self.types.is_plain_class(ty) {
            return Ok(None);
        }
        let mut ancestor = ty;
        for depth in 0..descriptor::DISPLAY_LENGTH as u32 {
            match self.types.base_type(ancestor)? {
                Some(base) => ancestor = base,
                None => return Ok(Some(depth)),
            }
        }
        Ok(None)
    }
}
