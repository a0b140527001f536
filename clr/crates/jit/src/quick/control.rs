//! How a function and its blocks are entered and left.

use clr_lite_abi::context::MAX_FRAME_SIZE;
use clr_lite_abi::platform::SYMBOL_TABLE_IN_FRAME;
use smallvec::SmallVec;

use super::assembler::{Arithmetic, Flags, Label, Place, R11, RAX, RBP, RBX, RCX, RDI, RDX, RSP, Width};
use super::calls::{INTEGER_ARGUMENTS, INTEGER_RESULTS, Passing, passing};
use super::frame::WORD;
use super::{Generating, Generator, Unsupported};
use crate::ir::{Block, Edge, ExitKind, Function, Type, Value};

/// Up to this many words of a frame are made by a `push` each, and more by a loop.
const MAX_PUSHES: u32 = 24;
/// The saved frame pointer and the return address lie between a frame and its arguments.
const ARGUMENTS_IN_FRAME: i32 = 2 * WORD;

impl Generator<'_> {
    pub fn label_of(&mut self, block: Block) -> Label {
        *self.labels[block].get_or_insert_with(|| self.code.label())
    }

    pub fn begin(&mut self, block: Block) -> Generating {
        let (label, parameters) = (self.label_of(block), &self.function.blocks[block].parameters[..]);
        if parameters.iter().any(|&parameter| matches!(self.function.ty(parameter), Type::Vector(_))) {
            return Err(Unsupported);
        }
        self.block = block;
        self.code.bind(label);
        if block == Function::ENTRY {
            self.prologue();
            self.receive(parameters);
        } else if self.graph.is_root(block) {
            // A landing pad is given the exception and the unwinder's token.
            parameters.iter().zip([RAX, RDX]).for_each(|(&parameter, register)| self.define(parameter, register));
        }
        Ok(())
    }

    /// The frame starts as zeros. Stacks are scanned conservatively, so what an earlier call left there would keep dead
    /// objects alive.
    fn prologue(&mut self) {
        self.code.push(RBP);
        self.code.load(Width::Quad, RBP, RSP);
        self.code.push(RBX);
        self.code.push(R11);
        self.code.load(Width::Quad, RBX, R11);
        let mut saved = SYMBOL_TABLE_IN_FRAME;
        for (register, offset) in self.frame.registers() {
            self.code.push(register);
            saved = offset;
        }
        // The stack's reserve has room for only so much, so a larger frame is made in steps, with a poll after each.
        let (size, step) = (self.frame.size - saved.unsigned_abs(), MAX_FRAME_SIZE as u32);
        self.push_zeros(size % step);
        if size >= step {
            self.poll();
        }
        for _ in 0..size / step {
            self.push_zeros(step);
            self.poll();
        }
    }

    fn push_zeros(&mut self, bytes: u32) {
        match bytes / WORD as u32 {
            0 => {}
            words @ ..=MAX_PUSHES => {
                self.code.clear(RAX);
                (0..words).for_each(|_| self.code.push(RAX));
            }
            words => {
                self.code.load_constant(RAX, words.into());
                self.code.bytes([0x6a, 0, 0xff, 0xc8, 0x75, -6i8 as u8]); // next: push 0; dec eax; jnz next
            }
        }
    }

    fn receive(&mut self, parameters: &[Value]) {
        let function = self.function;
        let ways = passing(parameters.iter().map(|&parameter| function.ty(parameter)), INTEGER_ARGUMENTS);
        for (&parameter, way) in parameters.iter().zip(ways) {
            match way {
                Passing::Integer(register) => self.define(parameter, register),
                Passing::Float(register) => self.define_float(parameter, register),
                Passing::Stack(offset) => {
                    self.code.load(Width::Quad, RAX, Place::Memory(RBP, ARGUMENTS_IN_FRAME + offset));
                    self.define(parameter, RAX);
                }
            }
        }
    }

    pub fn scrub(&mut self) {
        let values = self.frame.values();
        self.frame.registers().for_each(|(register, _)| self.code.clear(register));
        self.code.load_address(Width::Quad, RDI, Place::Memory(RBP, values.start));
        self.code.load_constant(RCX, values.len() as i64 / i64::from(WORD));
        self.code.clear(RAX);
        self.code.bytes([0xf3, 0x48, 0xab]); // rep stosq
    }

    /// `next` is the block whose code follows.
    pub fn exit(&mut self, next: Option<Block>) {
        let exit = &self.function.blocks[self.block].exit;
        self.require_symbols(&exit.operands);
        match exit.kind {
            ExitKind::Jump => self.follow(&exit.edges[0], next),
            ExitKind::Branch => self.branch(exit.operands[0], &exit.edges[0], &exit.edges[1], next),
            ExitKind::Switch => self.switch(exit.operands[0], &exit.edges),
            ExitKind::Return => self.return_values(&exit.operands),
            ExitKind::Unreachable => self.code.bytes([0x0f, 0x0b]), // ud2
        }
    }

    /// An argument may be another of the target's parameters, so several go by way of the stack.
    fn follow(&mut self, edge: &Edge, next: Option<Block>) {
        self.resolve_symbols(&edge.arguments);
        let homes = self.function.blocks[edge.target].parameters.iter().filter_map(|&value| self.frame.place(value));
        let homes: SmallVec<[Place; 4]> = homes.collect();
        if let [argument] = edge.arguments[..] {
            self.store_word(homes[0], argument);
        } else {
            for &argument in &edge.arguments {
                let place = self.place(argument, RAX);
                self.code.push(place);
            }
            homes.into_iter().rev().for_each(|home| self.code.pop(home));
        }
        if next != Some(edge.target) {
            let label = self.label_of(edge.target);
            self.code.jump(label);
        }
    }

    fn branch(&mut self, condition: Value, then: &Edge, otherwise: &Edge, next: Option<Block>) {
        let flags = self.condition(condition);
        let (flags, taken, other) =
            if next == Some(then.target) { (!flags, otherwise, then) } else { (flags, then, otherwise) };
        if taken.arguments.is_empty() {
            let label = self.label_of(taken.target);
            self.code.jump_if(flags, label);
        } else {
            let not_taken = self.code.label();
            self.code.jump_if(!flags, not_taken);
            self.follow(taken, None);
            self.code.bind(not_taken);
        }
        self.follow(other, next);
    }

    /// The table is a row of jumps, of five bytes each.
    fn switch(&mut self, selector: Value, edges: &[Edge]) {
        let table = self.code.label();
        self.load(RAX, selector);
        self.code.load_constant(RCX, edges.len() as i64 - 1);
        self.code.arithmetic(Arithmetic::Compare, self.width(selector), RAX, RCX);
        self.code.load_if(Flags::ABOVE, Width::Long, RAX, RCX);
        self.code.refer([0x48, 0x8d, 0x0d], table); // lea rcx
        self.code.bytes([0x8d, 0x04, 0x80, 0x48, 0x01, 0xc8, 0xff, 0xe0]); // lea eax, [5*rax]; add rax, rcx; jmp rax
        self.code.bind(table);
        let mut indirect = Vec::new();
        for edge in edges {
            let label = if edge.arguments.is_empty() { self.label_of(edge.target) } else { self.code.label() };
            indirect.extend((!edge.arguments.is_empty()).then_some((label, edge)));
            self.code.jump(label);
        }
        for (label, edge) in indirect {
            self.code.bind(label);
            self.follow(edge, None);
        }
    }

    fn return_values(&mut self, values: &[Value]) {
        let function = self.function;
        let ways = || values.iter().zip(passing(values.iter().map(|&value| function.ty(value)), INTEGER_RESULTS));
        // Floats come first, since a constant one goes by way of `rax`.
        for (&value, way) in ways() {
            if let Passing::Float(register) = way {
                self.load_float(register, value);
            }
        }
        for (&value, way) in ways() {
            if let Passing::Integer(register) = way {
                self.load(register, value);
            }
        }
        match self.epilogue {
            Some(epilogue) => self.code.jump(epilogue),
            None => self.epilogue(),
        }
    }

    fn epilogue(&mut self) {
        let label = self.code.label();
        self.code.bind(label);
        self.epilogue = Some(label);
        for (register, offset) in self.frame.saved_registers() {
            self.code.load(Width::Quad, register, Place::Memory(RBP, offset));
        }
        self.code.bytes([0xc9, 0xc3]); // leave; ret
    }
}
