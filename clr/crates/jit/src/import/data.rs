//! The instructions that reach data: through pointers, in fields, in vectors, and by token.

use clr_lite_abi::Routine;
use clr_lite_metadata::{OpCode, Token};
use clr_lite_types::{KnownType, Member, TypeId};

use super::{Importer, Role};
use crate::convention::Shape;
use crate::emit::{Emitted, Kind, Operand, Place};
use crate::ir::{BinaryOp, Cell, Condition, Edge, Memory, Op, Type, UnaryOp, Value, Values};
use crate::{IlFault, Symbol, Tier};

/// A `localloc` of a constant size up to this is part of the frame.
const MAX_FRAME_ALLOCATION: i64 = 4096;
/// The frame has this much for one of variable size, which saves the usual short one a trip to the runtime.
const SPARE_FRAME_ALLOCATION: u32 = 512;

/// What an instruction does with the place that it names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Load,
    Store,
    Address,
}

impl Importer<'_, '_> {
    pub fn resolve_type(&self, token: Token) -> Emitted<TypeId> {
        Ok(self.emitter.types.resolve_type(self.method, token)?)
    }

    /// std-lib checks its own pointers.
    pub fn dereference(&mut self, pointer: &Operand) -> Emitted<Place> {
        if self.emitter.types.is_core_method(self.method) {
            self.emitter.pointee(pointer)
        } else {
            self.emitter.dereference(pointer)
        }
    }

    /// Loads a value, without copying a large one that the next instruction is done with before anything is written.
    pub fn read(&mut self, place: Place, shape: &Shape) -> Operand {
        use OpCode::*;
        match self.next.map(|next| next.opcode) {
            Some(Ldfld | Stloc | Starg | Stfld | Stobj | Stelem | Box | Pop) => self.emitter.borrow(place, shape),
            Some(Ret) if matches!(self.role, Role::Root { side_stack: None, monitor: None, .. }) => {
                self.emitter.borrow(place, shape)
            }
            _ => self.emitter.load(place, shape),
        }
    }

    /// Pops the value that a store takes, which is above the operands that say where.
    fn stored_value(&mut self, usage: Use) -> Emitted<Option<Operand>> {
        (usage == Use::Store).then(|| self.pop()).transpose()
    }

    fn access(&mut self, usage: Use, mut place: Place, shape: &Shape, stored: Option<Operand>) -> Emitted {
        if self.prefixes.volatile {
            place.memory = Memory::Volatile;
        }
        let result = match stored {
            Some(value) => return self.emitter.store(place, shape, &value),
            None if usage == Use::Address => self.emitter.pointer(place),
            None => self.read(place, shape),
        };
        self.stack.push(result);
        Ok(())
    }

    /// `ldind`, `stind`, `ldobj` and `stobj`.
    pub fn indirect(&mut self, usage: Use, ty: TypeId) -> Emitted {
        let (stored, pointer, shape) = (self.stored_value(usage)?, self.pop()?, self.emitter.shape(ty)?);
        let place = self.dereference(&pointer)?;
        self.access(usage, place, &shape, stored)
    }

    /// `cpobj`
    pub fn copy_object(&mut self, ty: TypeId) -> Emitted {
        let ([destination, source], shape) = (self.pop_array()?, self.emitter.shape(ty)?);
        let (destination, source) = (self.dereference(&destination)?, self.dereference(&source)?);
        let value = self.emitter.borrow(source, &shape);
        self.emitter.store(destination, &shape, &value)
    }

    /// `initobj`
    pub fn clear_object(&mut self, ty: TypeId) -> Emitted {
        let (pointer, shape) = (self.pop()?, self.emitter.shape(ty)?);
        let place = self.dereference(&pointer)?;
        self.emitter.clear(place, &shape);
        Ok(())
    }

    /// `cpblk` and `initblk`. Pointers may be null if the size is zero.
    pub fn block_operation(&mut self, routine: Routine) -> Emitted {
        let [destination, source, size] = self.pop_array()?;
        let (size, done) = (self.emitter.ir.widen(UnaryOp::ZeroExtend, size.integer()?), self.emitter.ir.block());
        let is_empty = self.emitter.ir.is_zero(size);
        self.emitter.ir.leave_if(is_empty, done);
        let destination = self.dereference(&destination)?.base;
        let source = match routine {
            Routine::FillMemory => self.emitter.coerce_scalar(&source, Cell::I32)?,
            _ => self.dereference(&source)?.base,
        };
        self.emitter.ir.run(routine, &[destination, source, size]);
        self.emitter.ir.continue_in(done, &[]);
        Ok(())
    }

    /// `ldfld`, `stfld` and `ldflda`, which may also name a static field.
    pub fn field(&mut self, usage: Use, token: Token) -> Emitted {
        let (types, stored, owner) = (self.emitter.types, self.stored_value(usage)?, self.pop()?);
        let field = types.resolve_field(self.method, token)?;
        let (shape, owner_type) = (self.emitter.field_shape(field)?, types.field_owner(field));
        if types.is_static_field(field) {
            let place = self.emitter.static_field(field)?;
            return self.access(usage, place, &shape, stored);
        }
        let start = match owner.kind {
            _ if !types.is_value_type(owner_type) => Place::in_object(self.emitter.non_null(&owner)?, 0),
            Kind::Pointer(_) | Kind::NativeInt => self.dereference(&owner)?,
            _ if usage == Use::Load => self.emitter.spill(&owner, &self.emitter.shape(owner_type)?)?,
            _ => return Err(IlFault::OperandType.into()),
        };
        self.access(usage, start.at(types.field_offset(field)?), &shape, stored)
    }

    pub fn static_field(&mut self, usage: Use, token: Token) -> Emitted {
        let (stored, field) = (self.stored_value(usage)?, self.emitter.types.resolve_field(self.method, token)?);
        let (shape, place) = (self.emitter.field_shape(field)?, self.emitter.static_field(field)?);
        if usage == Use::Load
            && let Some(value) = self.emitter.settled_static(field, &shape)
        {
            self.stack.push(value);
            return Ok(());
        }
        self.access(usage, place, &shape, stored)
    }

    /// `ldelem`, `stelem` and `ldelema`.
    pub fn element(&mut self, usage: Use, ty: TypeId) -> Emitted {
        let (types, stored, [vector, index]) = (self.emitter.types, self.stored_value(usage)?, self.pop_array()?);
        let known = self.emitter.known_element(&vector).filter(|&known| types.is_reference_type(known));
        let shape = self.emitter.shape(known.filter(|_| ty == types.known(KnownType::Object)).unwrap_or(ty))?;
        let place = self.emitter.vector_element(&vector, &index, &shape)?;
        if let Some(value) = stored {
            return self.emitter.store_element(&vector, place, &shape, &value);
        }
        if usage == Use::Address && !self.prefixes.readonly {
            self.emitter.check_element_type(&vector, types.vector_of(ty), ty);
        }
        self.access(usage, place, &shape, None)
    }

    /// `ldlen`
    pub fn vector_length(&mut self) -> Emitted<Operand> {
        let vector = self.pop()?;
        let vector = self.emitter.non_null(&vector)?;
        let length = self.emitter.ir.length(vector);
        Ok(Operand::new(Kind::NativeInt, self.emitter.ir.widen(UnaryOp::ZeroExtend, length)))
    }

    /// `localloc`
    pub fn allocate_on_stack(&mut self) -> Emitted<Operand> {
        let size = self.pop()?.integer()?;
        let (ir, block) = (&mut self.emitter.ir, &self.outline.blocks[self.block]);
        let size = ir.widen(UnaryOp::ZeroExtend, size);
        let address = match ir.function.as_constant(size) {
            Some(size @ 1..=MAX_FRAME_ALLOCATION) if block.innermost_loop.is_none() => {
                let slot = ir.slot(size as u32);
                if self.outline.body.init_locals {
                    ir.emit(Op::Clear { size: size as u32 }, Type::Void, &[slot]);
                }
                slot
            }
            None if block.innermost_loop.is_none() && self.emitter.tier == Tier::Optimized => {
                self.allocate_in_frame_if_small(size)
            }
            _ => ir.ask(Routine::StackAllocate, &[size]),
        };
        Ok(Operand::new(Kind::NativeInt, address))
    }

    fn allocate_in_frame_if_small(&mut self, size: Value) -> Value {
        let ir = &mut self.emitter.ir;
        let (slot, zero, large, done) = (ir.slot(SPARE_FRAME_ALLOCATION), ir.int32(0), ir.block(), ir.block());
        let address = ir.function.add_parameter(done, Type::I64);
        let is_large = ir.compare_constant(Condition::NotBelow, size, SPARE_FRAME_ALLOCATION.into());
        ir.leave_if(is_large, large);
        ir.run(Routine::FillMemory, &[slot, zero, size]);
        ir.jump(Edge::new(done, &[slot]));
        ir.switch_to(large);
        let memory = ir.ask(Routine::StackAllocate, &[size]);
        ir.continue_in(done, &[memory]);
        address
    }

    /// `ldstr`
    pub fn string(&mut self, token: Token) -> Operand {
        let types = self.emitter.types;

        let string = self.emitter.ir.symbol(Symbol::String(types.method_module(self.method), token));
        Operand::instance(types.known(KnownType::String), string)
    }

    /// `ldtoken`. A type's handle holds its object. A member's holds one more than its index, so that zero is no
    /// member.
    pub fn handle(&mut self, token: Token) -> Emitted<Operand> {
        let (types, ir) = (self.emitter.types, &mut self.emitter.ir);
        let (handle, symbol) = match types.resolve_member(self.method, token)? {
            Member::Type(ty) => (KnownType::RuntimeTypeHandle, Symbol::TypeObject(ty)),
            Member::Method(method) => (KnownType::RuntimeMethodHandle, Symbol::MethodIndex(method)),
            Member::Field(field) => (KnownType::RuntimeFieldHandle, Symbol::FieldIndex(field)),
        };
        let value = ir.symbol(symbol);
        let value = ir.widen(UnaryOp::ZeroExtend, value);
        let value = ir.binary_constant(BinaryOp::Add, value, symbol.is_number().into());
        Ok(self.emitter.operand(types.known(handle), Values::from_slice(&[value])))
    }

    /// `mkrefany`. A `TypedReference` is an address and the object for a type.
    pub fn make_typed_reference(&mut self, ty: TypeId) -> Emitted<Operand> {
        let (pointer, type_object) = (self.pop()?, self.emitter.type_object(ty));
        let values = Values::from_slice(&[self.emitter.pointee(&pointer)?.base, type_object.values[0]]);
        Ok(self.emitter.operand(self.typed_reference()?, values))
    }

    /// `refanyval` of a type, or with none `refanytype`.
    pub fn open_typed_reference(&mut self, expected: Option<TypeId>) -> Emitted<Operand> {
        let (reference, shape) = (self.pop()?, self.emitter.shape(self.typed_reference()?)?);
        let parts = self.emitter.coerce(&reference, &shape)?;
        let Some(ty) = expected else {
            return Ok(self.emitter.operand(self.emitter.types.known(KnownType::RuntimeTypeHandle), parts[1..].into()));
        };
        let (wanted, ir) = (self.emitter.type_object(ty).values[0], &mut self.emitter.ir);
        let differs = ir.compare(Condition::NotEqual, parts[1], wanted);
        let done = ir.detour_if(differs);
        self.emitter.throw_invalid_cast(parts[1], ty);
        self.emitter.ir.switch_to(done);
        Ok(Operand::new(Kind::Pointer(Memory::Unknown), parts[0]))
    }

    fn typed_reference(&self) -> Emitted<TypeId> {
        Ok(self.emitter.types.core_type("System", "TypedReference")?)
    }
}
