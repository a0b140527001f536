//! Reading and writing values of any shape in memory.

use super::{Emitted, Emitter, Kind, Operand};
use crate::IlFault;
use crate::convention::{Form, Shape};
use crate::ir::{BinaryOp, Condition, Failure, Memory, Op, Type, UnaryOp, Value, Values};

/// No address below this is mapped, so one that is must have come from a null pointer.
const NULL_PAGE: i64 = 4096;

/// Somewhere that is known to exist.
#[derive(Clone, Copy)]
pub struct Place {
    pub base: Value,
    pub offset: i32,
    pub memory: Memory,
}

impl Place {
    pub fn new(base: Value, memory: Memory) -> Self {
        Self { base, offset: 0, memory }
    }

    /// A field, or a boxed value, in an object.
    pub fn in_object(object: Value, offset: u32) -> Self {
        Self::new(object, Memory::Field(0)).at(offset)
    }

    pub fn at(self, offset: u32) -> Self {
        Self { base: self.base, offset: self.offset.wrapping_add_unsigned(offset), memory: self.memory.at(offset) }
    }
}

impl Emitter<'_> {
    pub fn temporary(&mut self, shape: &Shape) -> Place {
        Place::new(self.ir.slot(shape.size), Memory::Stack)
    }

    pub fn address(&mut self, place: Place) -> Value {
        self.ir.binary_constant(BinaryOp::Offset, place.base, place.offset.into())
    }

    pub fn pointer(&mut self, place: Place) -> Operand {
        Operand::address(place.memory, self.address(place))
    }

    /// What a pointer leads to, taking it on trust.
    pub fn pointee(&mut self, pointer: &Operand) -> Emitted<Place> {
        match pointer.kind {
            Kind::Pointer(memory) => Ok(Place::new(pointer.values[0], memory)),
            Kind::Int32 | Kind::Int64 | Kind::NativeInt => {
                Ok(Place::new(self.ir.widen(UnaryOp::SignExtend, pointer.values[0]), Memory::Unknown))
            }
            _ => Err(IlFault::OperandType.into()),
        }
    }

    /// What a pointer leads to, after a check for null: the runtime handles no faults.
    pub fn dereference(&mut self, pointer: &Operand) -> Emitted<Place> {
        let place = self.pointee(pointer)?;
        match pointer.kind {
            _ if pointer.never_null || matches!(self.ir.function.op(place.base), Op::SlotAddress(..)) => {}
            Kind::Pointer(_) => self.ir.check_null(place.base),
            _ => {
                let start = self.start_of(place.base);
                let is_null = self.ir.compare_constant(Condition::Below, start, NULL_PAGE);
                self.ir.fail_if(is_null, Failure::NullReference);
            }
        }
        Ok(place)
    }

    /// The pointer that an address is an element of, so that one check serves a whole loop. An index of 32 bits cannot
    /// lead from null to anything mapped.
    fn start_of(&self, address: Value) -> Value {
        let function = &self.ir.function;
        if function.op(address) != Op::Binary(BinaryOp::Add) {
            return address;
        }
        let mut index = function.operand(address, 1);
        if function.op(index) == Op::Binary(BinaryOp::Multiply)
            && function.as_constant(function.operand(index, 1)).is_some_and(|size| (1..NULL_PAGE).contains(&size))
        {
            index = function.operand(index, 0);
        }
        let is_index = matches!(function.op(index), Op::Unary(UnaryOp::SignExtend | UnaryOp::ZeroExtend));
        if is_index { function.operand(address, 0) } else { address }
    }

    pub fn load(&mut self, place: Place, shape: &Shape) -> Operand {
        let borrowed = self.borrow(place, shape);
        self.own(borrowed, shape)
    }

    /// Like [`load`](Self::load), but a large struct is not copied, so it must be used before anything can change it.
    pub fn borrow(&mut self, place: Place, shape: &Shape) -> Operand {
        let values = match &shape.form {
            Form::Pieces(pieces) => {
                let places = pieces.iter().map(|piece| (piece.cell, place.at(piece.offset)));
                places.map(|(cell, place)| self.ir.load(cell, place.memory, place.base, place.offset)).collect()
            }
            Form::Block { .. } => Values::from_slice(&[self.address(place)]),
        };
        self.operand(shape.ty, values)
    }

    /// The same value, sharing no memory with the operand.
    pub fn own(&mut self, mut operand: Operand, shape: &Shape) -> Operand {
        if let Form::Block { .. } = shape.form {
            let copy = self.temporary(shape);
            self.store_values(copy, shape, &operand.values);
            operand.values[0] = copy.base;
        }
        operand
    }

    pub fn store(&mut self, place: Place, shape: &Shape, operand: &Operand) -> Emitted {
        let values = self.coerce(operand, shape)?;
        self.store_values(place, shape, &values);
        Ok(())
    }

    pub fn store_values(&mut self, place: Place, shape: &Shape, values: &[Value]) {
        match shape.form {
            Form::Pieces(ref pieces) => {
                for (piece, &value) in pieces.iter().zip(values) {
                    let place = place.at(piece.offset);
                    self.ir.store(piece.cell, place.memory, place.base, place.offset, value);
                }
            }
            Form::Block { references } => {
                let copy = Op::Copy { size: shape.size, references: references && place.memory.may_be_heap() };
                let destination = self.address(place);
                self.ir.emit(copy, Type::Void, &[destination, values[0]]);
            }
        }
    }

    pub fn clear(&mut self, place: Place, shape: &Shape) {
        match &shape.form {
            Form::Pieces(pieces) => {
                let zeros: Values = pieces.iter().map(|piece| self.ir.function.constant(piece.cell.ty(), 0)).collect();
                self.store_values(place, shape, &zeros);
            }
            Form::Block { .. } => {
                let address = self.address(place);
                self.ir.emit(Op::Clear { size: shape.size }, Type::Void, &[address]);
            }
        }
    }

    /// Somewhere that holds the operand, for reading only.
    pub fn spill(&mut self, operand: &Operand, shape: &Shape) -> Emitted<Place> {
        let values = self.coerce(operand, shape)?;
        if let Form::Block { .. } = shape.form {
            return Ok(Place::new(values[0], Memory::Unknown));
        }
        let place = self.temporary(shape);
        self.store_values(place, shape, &values);
        Ok(place)
    }
}
