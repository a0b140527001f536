//! Vectors and arrays of any rank: making them, finding elements, and the checks that covariance needs.

use clr_lite_abi::{Routine, descriptor, object};
use clr_lite_types::{ArrayMethod, MethodId, Representation, TypeId, TypeKind};

use super::{Class, Emitted, Emitter, Operand, Place};
use crate::convention::Shape;
use crate::ir::{BinaryOp, Cell, Condition, Failure, Memory, Op, Type, UnaryOp, Value};
use crate::{IlFault, Symbol};

impl Emitter<'_> {
    pub fn new_vector(&mut self, element: TypeId, length: &Operand) -> Emitted<Operand> {
        let (ty, element_size) = (self.types.vector_of(self.types.check_element(element)?), self.shape(element)?.size);
        Ok(self.allocate_sequence(ty, object::VECTOR_ELEMENTS as u8, element_size, length.integer()?))
    }

    /// A vector or a string.
    pub fn allocate_sequence(&mut self, ty: TypeId, base_size: u8, element_size: u32, length: Value) -> Operand {
        let length = self.ir.widen(UnaryOp::SignExtend, length);
        Operand::instance(ty, self.ir.emit(Op::AllocateVector { ty, base_size, element_size }, Type::I64, &[length]))
    }

    /// Runs an array type's constructor.
    pub fn new_array(&mut self, ty: TypeId, dimensions: &[Operand]) -> Emitted<Operand> {
        if let (&TypeKind::Vector(element), [length]) = (self.types.kind(ty), dimensions) {
            return self.new_vector(element, length);
        }
        let list = self.ir.slot(4 * dimensions.len() as u32);
        for (offset, dimension) in (0..).step_by(4).zip(dimensions) {
            let dimension = self.coerce_scalar(dimension, Cell::I32)?;
            self.ir.store(Cell::I32, Memory::Stack, list, offset, dimension);
        }
        let arguments = [self.ir.symbol(Symbol::Descriptor(ty)), list, self.ir.int32(dimensions.len() as i32)];
        Ok(Operand::instance(ty, self.ir.ask(Routine::AllocateArray, &arguments)))
    }

    /// The element type that the array is known to have, or to be assignable to.
    pub fn known_element(&self, array: &Operand) -> Option<TypeId> {
        self.types.element_type(array.class().ty()?)
    }

    fn element_place(&mut self, array: Value, start: i32, index: Value, element: &Shape) -> Place {
        let memory = Memory::Element(match self.types.representation(element.ty) {
            Representation::Scalar(scalar) => Some(scalar.into()),
            _ => None,
        });
        Place { base: self.ir.element_address(array, index, element.size), offset: start, memory }
    }

    pub fn vector_element(&mut self, vector: &Operand, index: &Operand, element: &Shape) -> Emitted<Place> {
        let (vector, index) = (self.non_null(vector)?, index.integer()?);
        let length = self.ir.length(vector);
        self.ir.check_index(index, length);
        Ok(self.element_place(vector, object::VECTOR_ELEMENTS, index, element))
    }

    /// One word of the bounds of an array that is not a vector.
    pub fn array_bound(&mut self, array: Value, offset: i32) -> Value {
        self.ir.load(Cell::I32, Memory::Immutable, array, offset)
    }

    fn array_element(&mut self, array: &Operand, indices: &[Operand], element: &Shape) -> Emitted<Place> {
        let (array, rank) = (self.non_null(array)?, indices.len() as u32);
        let mut flat = self.ir.int32(0);
        for (dimension, index) in (0..).zip(indices) {
            let index = self.coerce_scalar(index, Cell::I32)?;
            let lower_bound = self.array_bound(array, object::array_lower_bound(rank, dimension));
            let length = self.array_bound(array, object::array_length(dimension));
            let index = self.ir.binary(BinaryOp::Subtract, index, lower_bound);
            self.ir.check_index(index, length);
            let row = self.ir.binary(BinaryOp::Multiply, flat, length);
            flat = self.ir.binary(BinaryOp::Add, row, index);
        }
        Ok(self.element_place(array, object::array_elements(rank), flat, element))
    }

    /// `Get`, `Set` or `Address`.
    pub fn array_method(&mut self, method: MethodId, kind: ArrayMethod, arguments: &[Operand]) -> Emitted<Operand> {
        let ty = self.types.method_owner(method);
        match (kind, arguments) {
            (ArrayMethod::Get, _) => {
                let (place, element) = self.locate_element(ty, arguments)?;
                Ok(self.load(place, &element))
            }
            (ArrayMethod::Set, [address @ .., value]) => {
                let (place, element) = self.locate_element(ty, address)?;
                self.store_element(&address[0], place, &element, value)?;
                Ok(self.void())
            }
            (ArrayMethod::Address, _) => {
                let (place, element) = self.locate_element(ty, arguments)?;
                self.check_element_type(&arguments[0], ty, element.ty);
                Ok(self.pointer(place))
            }
            _ => Err(IlFault::BadMember.into()),
        }
    }

    /// The place and the shape of an element, given an array of type `ty` and then the indices.
    pub fn locate_element(&mut self, ty: TypeId, operands: &[Operand]) -> Emitted<(Place, Shape)> {
        let element = self.shape(self.types.element_type(ty).ok_or(IlFault::BadMember)?)?;
        let place = match self.types.kind(ty) {
            TypeKind::Vector(_) => self.vector_element(&operands[0], &operands[1], &element)?,
            _ => self.array_element(&operands[0], &operands[1..], &element)?,
        };
        Ok((place, element))
    }

    /// A writable reference to an element needs the array to be of exactly the type `ty`.
    pub fn check_element_type(&mut self, array: &Operand, ty: TypeId, element: TypeId) {
        if self.types.is_reference_type(element) && !self.types.is_exact(element) && array.class() != Class::Exact(ty) {
            let differs = self.compare_type(Condition::NotEqual, array.values[0], ty);
            self.ir.fail_if(differs, Failure::ArrayTypeMismatch);
        }
    }

    pub fn store_element(&mut self, array: &Operand, place: Place, element: &Shape, value: &Operand) -> Emitted {
        if self.types.is_reference_type(element.ty) && self.ir.function.as_constant(value.object()?).is_none() {
            self.check_store(array, value)?;
        }
        self.store(place, element, value)
    }

    fn check_store(&mut self, array: &Operand, value: &Operand) -> Emitted {
        let element = self.known_element(array);
        // The type of array that the value is sure to fit in, and that this one probably is.
        let fitting = match element {
            Some(element) if self.is_known_instance(value, element)? => array.class().ty(),
            _ => None,
        };
        let is_invariant =
            matches!(array.class(), Class::Exact(_)) || element.is_some_and(|element| self.types.is_exact(element));
        if fitting.is_some() && is_invariant {
            return Ok(());
        }
        let (array, object, done) = (array.values[0], value.values[0], self.ir.block());
        if let Some(expected) = fitting {
            let (is_expected, unusual) = (self.compare_type(Condition::Equal, array, expected), self.ir.cold_block());
            self.ir.branch(is_expected, done, unusual);
            self.ir.switch_to(unusual);
        }
        let is_null = self.ir.is_zero(object);
        self.ir.leave_if(is_null, done);
        let array_descriptor = self.ir.descriptor_of(array);
        let element_word = self.ir.load(Cell::I32, Memory::Immutable, array_descriptor, descriptor::ELEMENT);
        let object_word = self.ir.type_word(object);
        let (is_same, slow) = (self.ir.compare(Condition::Equal, object_word, element_word), self.ir.cold_block());
        self.ir.branch(is_same, done, slow);
        self.ir.switch_to(slow);
        let element_descriptor = self.ir.descriptor(element_word);
        let instance = self.ir.ask(Routine::IsInstance, &[object, element_descriptor]);
        let mismatches = self.ir.is_zero(instance);
        self.ir.fail_if(mismatches, Failure::ArrayTypeMismatch);
        self.ir.continue_in(done, &[]);
        Ok(())
    }
}
