//! Loads, stores, block copies and atomic operations, with the write barrier.

use clr_lite_abi::{Routine, cards, context};
use cranelift_codegen::ir::{self as clif, AtomicRmwOp, InstBuilder, MemFlagsData, types};
use smallvec::SmallVec;

use super::lower::{Lowering, machine_type};
use crate::Symbol;
use crate::ir::{Access, Cell, Instruction, Op, Type, Value, chunks};

/// Every access follows whatever check it needs. None is claimed to be aligned, since pointers need not be.
pub const CHECKED: MemFlagsData = MemFlagsData::new().with_notrap();

/// Larger blocks are left to the C library.
const MAX_UNROLLED: u32 = 256;

/// The type of one of the [`chunks`] of a block.
fn chunk_type(cell: Option<Cell>) -> clif::Type {
    match cell {
        None => types::I8X16,
        Some(Cell::U8) => types::I8,
        Some(Cell::U16) => types::I16,
        Some(cell) => machine_type(cell.ty()),
    }
}

impl Lowering<'_, '_> {
    pub fn load_context(&mut self, offset: i32) -> clif::Value {
        let context = self.context();
        self.builder.ins().load(types::I64, CHECKED, context, offset)
    }

    pub fn load(&mut self, Access { cell, offset, .. }: Access, ty: Type, address: Value) -> clif::Value {
        let address = self.value(address);
        let ins = self.builder.ins();
        match cell {
            _ if ty != Type::I32 => ins.load(machine_type(ty), CHECKED, address, offset),
            Cell::I8 => ins.sload8(types::I32, CHECKED, address, offset),
            Cell::U8 => ins.uload8(types::I32, CHECKED, address, offset),
            Cell::I16 => ins.sload16(types::I32, CHECKED, address, offset),
            Cell::U16 => ins.uload16(types::I32, CHECKED, address, offset),
            _ => ins.load(types::I32, CHECKED, address, offset),
        }
    }

    pub fn load_lanes(&mut self, ty: Type, address: Value) -> clif::Value {
        let address = self.value(address);
        self.builder.ins().load(machine_type(ty), CHECKED, address, 0)
    }

    /// It depends on no check, so Cranelift may hoist it out of any loop.
    pub fn load_settled(&mut self, address: Value) -> clif::Value {
        let address = self.value(address);
        self.builder.ins().load(types::I64, CHECKED.with_readonly().with_can_move(), address, 0)
    }

    pub fn load_literal(&mut self, symbol: Symbol) -> clif::Value {
        let cell = self.symbol(symbol);
        self.builder.ins().load(types::I64, CHECKED.with_readonly().with_can_move(), cell, 0)
    }

    pub fn store(&mut self, access @ Access { cell, offset, .. }: Access, place: Value, value: Value) {
        let (address, stored) = (self.value(place), self.value(value));
        let stored = if self.function.ty(value) == Type::I32 { self.low_bits(cell, stored) } else { stored };
        self.builder.ins().store(CHECKED, stored, address, offset);
        if self.function.needs_barrier(access, value) && self.newborn != Some(place) {
            self.mark_card(address, offset);
        }
    }

    fn mark_card(&mut self, address: clif::Value, offset: i32) {
        let table = self.load_context(context::CARDS);
        let slot = self.builder.ins().iadd_imm_s(address, i64::from(offset));
        let low = self.builder.ins().ireduce(types::I32, slot);
        let index = self.builder.ins().ushr_imm_u(low, i64::from(cards::SHIFT));
        let index = self.builder.ins().uextend(types::I64, index);
        let card = self.builder.ins().iadd(table, index);
        let dirty = self.builder.ins().iconst(types::I8, i64::from(cards::DIRTY));
        self.builder.ins().store(CHECKED, dirty, card, 0);
    }

    pub fn copy(&mut self, destination: Value, source: Value, size: u32, references: bool) {
        let (destination, source) = (self.value(destination), self.value(source));
        if size > MAX_UNROLLED {
            let size = self.word(size.into());
            if references {
                let table = self.load_context(context::CARDS);
                return self.call_routine(Routine::CopyReferences, &[destination, source, size, table]);
            }
            return self.call_routine(Routine::CopyMemory, &[destination, source, size]);
        }
        for (offset, cell) in chunks(size) {
            let part = self.builder.ins().load(chunk_type(cell), CHECKED, source, offset);
            self.builder.ins().store(CHECKED, part, destination, offset);
        }
        if references {
            // The block is smaller than a card, so its two ends find every card that it touches.
            self.mark_card(destination, 0);
            self.mark_card(destination, size as i32 - 1);
        }
    }

    pub fn clear(&mut self, address: Value, size: u32) {
        let address = self.value(address);
        if size > MAX_UNROLLED {
            let (zero, size) = (self.builder.ins().iconst(types::I32, 0), self.word(size.into()));
            return self.call_routine(Routine::FillMemory, &[address, zero, size]);
        }
        for (offset, cell) in chunks(size) {
            let ty = chunk_type(cell);
            let zero = self.builder.ins().iconst(ty.lane_type(), 0);
            let zero = if ty.is_vector() { self.builder.ins().splat(ty, zero) } else { zero };
            self.builder.ins().store(CHECKED, zero, address, offset);
        }
    }

    pub fn atomic(&mut self, instruction: &Instruction) -> clif::Value {
        let operands: SmallVec<[_; 3]> = instruction.operands.iter().map(|&operand| self.value(operand)).collect();
        let (ins, ty) = (self.builder.ins(), machine_type(instruction.ty));
        let previous = match instruction.op {
            Op::CompareExchange(_) => ins.atomic_cas(CHECKED, operands[0], operands[1], operands[2]),
            Op::ExchangeAdd(_) => ins.atomic_rmw(ty, CHECKED, AtomicRmwOp::Add, operands[0], operands[1]),
            _ => ins.atomic_rmw(ty, CHECKED, AtomicRmwOp::Xchg, operands[0], operands[1]),
        };
        if matches!(instruction.op, Op::CompareExchange(Cell::Reference) | Op::Exchange(Cell::Reference)) {
            self.mark_card(operands[0], 0);
        }
        previous
    }
}
