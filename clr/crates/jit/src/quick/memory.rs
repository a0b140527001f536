//! Loads, stores, block copies, counts and atomic operations, with the write barrier.

use clr_lite_abi::{Routine, cards, context};

use super::assembler::{Arithmetic, Flags, Place, RAX, RBP, RCX, RDI, RDX, RSI, Register, Width, XMM0};
use super::integers::SHIFT_RIGHT_UNSIGNED;
use super::operands::{Source, in_context};
use super::{Generating, Generator, Unsupported};
use crate::Symbol;
use crate::ir::{Access, Cell, Op, Value, chunks};

/// Larger blocks are left to the C library.
const MAX_UNROLLED: u32 = 128;

fn further(place: Place, distance: i32) -> Place {
    match place {
        Place::Memory(base, offset) => Place::Memory(base, offset.wrapping_add(distance)),
        Place::Register(_) => unreachable!("a pointee is in memory"),
    }
}

impl Generator<'_> {
    pub fn load_cell(&mut self, value: Value, cell: Cell, address: Value, offset: i32) {
        let (place, result) = (self.pointee(address, offset, RAX), self.target(value));
        self.extend(cell, result, place);
        self.define(value, result);
    }

    pub fn store_cell(&mut self, access @ Access { cell, offset, .. }: Access, address: Value, value: Value) {
        let place = self.pointee(address, offset, RCX);
        if let Some(constant) = self.immediate(value).filter(|_| !cell.is_small()) {
            return self.code.store_constant(cell.ty().into(), place, constant);
        }
        let register = self.register(value, RAX);
        self.narrow(cell, place, register);
        if self.function.needs_barrier(access, value) {
            self.mark_card(place);
        }
    }

    fn narrow(&mut self, cell: Cell, place: Place, register: Register) {
        match cell.size() {
            1 => self.code.instruction(&[0x88], Width::Byte, register, place),
            2 => self.code.instruction(&[0x66, 0x89], Width::Long, register, place),
            _ => self.code.store(cell.ty().into(), place, register),
        }
    }

    fn mark_card(&mut self, place: Place) {
        if !matches!(place, Place::Memory(RBP, _)) {
            self.code.load_address(Width::Long, RAX, place);
            self.shift_by(SHIFT_RIGHT_UNSIGNED, Width::Long, RAX, cards::SHIFT as u8);
            self.code.arithmetic(Arithmetic::Add, Width::Quad, RAX, in_context(context::CARDS));
            self.code.bytes([0xc6, 0x00, cards::DIRTY]); // mov byte [rax]
        }
    }

    pub fn copy(&mut self, destination: Value, source: Value, size: u32, references: bool) {
        if size > MAX_UNROLLED {
            self.load(RSI, source);
            self.code.load(Width::Quad, RCX, in_context(context::CARDS));
            let routine = if references { Routine::CopyReferences } else { Routine::CopyMemory };
            return self.call_on_block(routine, destination, size);
        }
        let (to, from) = (self.pointee(destination, 0, RDI), self.pointee(source, 0, RSI));
        for (offset, cell) in chunks(size) {
            match cell {
                Some(cell) => self.extend(cell, RAX, further(from, offset)),
                None => self.code.instruction(&[0x0f, 0x10], Width::Long, XMM0, further(from, offset)),
            }
            self.store_chunk(cell, further(to, offset));
        }
        if references {
            // The block is smaller than a card, so its two ends find every card that it touches.
            self.mark_card(to);
            self.mark_card(further(to, size as i32 - 1));
        }
    }

    pub fn clear(&mut self, address: Value, size: u32) {
        if size > MAX_UNROLLED {
            self.code.clear(RSI);
            return self.call_on_block(Routine::FillMemory, address, size);
        }
        let start = self.pointee(address, 0, RDI);
        self.code.clear(RAX);
        self.code.instruction(&[0x0f, 0x57], Width::Long, XMM0, XMM0); // xorps
        chunks(size).for_each(|(offset, cell)| self.store_chunk(cell, further(start, offset)));
    }

    /// From `rax` or `xmm0`.
    fn store_chunk(&mut self, cell: Option<Cell>, place: Place) {
        match cell {
            Some(cell) => self.narrow(cell, place, RAX),
            None => self.code.instruction(&[0x0f, 0x11], Width::Long, XMM0, place),
        }
    }

    fn call_on_block(&mut self, routine: Routine, destination: Value, size: u32) {
        self.load(RDI, destination);
        self.code.load_constant(RDX, size.into());
        let target = self.require(Symbol::Routine(routine));
        self.code.call(target);
    }

    pub fn count(&mut self, profile: Value, offset: i32) -> Place {
        let count = self.pointee(profile, offset, RAX);
        self.code.instruction(&[0xff], Width::Long, Register(0), count); // inc
        count
    }

    pub fn count_towards(&mut self, offset: i32, period: u32, routine: Routine, operands: &[Value]) {
        let count = self.count(operands[0], offset);
        self.code.instruction(&[0xf7], Width::Long, Register(0), count); // test
        self.code.bytes((period - 1).to_le_bytes());
        let not_yet = self.code.skip_if(!Flags::EQUAL);
        self.pass(&operands[1..]);
        self.ask_for(routine);
        self.code.land(not_yet);
    }

    pub fn atomic(&mut self, value: Value, cell: Cell) -> Generating {
        let (instruction, width) = (&self.function.values[value], cell.ty().into());
        if cell.is_small() {
            return Err(Unsupported);
        }
        let place = self.pointee(instruction.operands[0], 0, RDI);
        self.load(RAX, instruction.operands[1]);
        match instruction.op {
            Op::CompareExchange(_) => {
                let new = self.register(instruction.operands[2], RCX);
                self.code.instruction(&[0xf0, 0x0f, 0xb1], width, new, place);
            }
            Op::ExchangeAdd(_) => self.code.instruction(&[0xf0, 0x0f, 0xc1], width, RAX, place),
            _ => self.code.instruction(&[0x87], width, RAX, place),
        }
        // The value's home may be the register that holds the address.
        self.code.load(Width::Quad, RCX, RAX);
        if cell == Cell::Reference {
            self.mark_card(place);
        }
        self.define(value, RCX);
        Ok(())
    }

    /// Copies a value to a word of the frame, by way of `rax`.
    pub fn store_word(&mut self, place: Place, value: Value) {
        match (self.source(value), self.immediate(value)) {
            (Source::Place(source), _) if source == place => {}
            (_, Some(constant)) => self.code.store_constant(Width::Quad, place, constant),
            _ => {
                let register = self.register(value, RAX);
                self.code.store(Width::Quad, place, register);
            }
        }
    }
}
