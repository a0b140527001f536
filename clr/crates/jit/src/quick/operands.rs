//! Reading operands and writing results, and the symbol table.

use clr_lite_abi::context;
use clr_lite_abi::platform::{Request, SymbolTable};

use super::Generator;
use super::assembler::{Flags, Place, R15, RAX, RBP, RBX, Register, Width};
use crate::Symbol;
use crate::ir::{Block, Function, Op, Value};

#[derive(Clone, Copy)]
pub struct TableEntry {
    index: u32,
    /// A block that has resolved the symbol on every path to its end, or to where the generator is in it.
    resolved_in: Option<Block>,
}

#[derive(Clone, Copy)]
pub enum Source {
    Place(Place),
    Constant(i64),
    /// The address of this much above the frame pointer.
    InFrame(i32),
}

pub fn in_context(offset: i32) -> Place {
    Place::Memory(R15, offset)
}

impl Generator<'_> {
    pub fn width(&self, value: Value) -> Width {
        self.function.ty(value).into()
    }

    /// A symbol must have been resolved.
    pub fn source(&self, value: Value) -> Source {
        Source::Place(match self.function.values[value].op {
            Op::Constant(bits) => return Source::Constant(bits),
            Op::SlotAddress(slot, offset) => return Source::InFrame(self.frame.slots[slot].wrapping_add(offset)),
            Op::Symbol(symbol) => Place::Memory(RBX, SymbolTable::offset_of(self.table[&symbol].index)),
            Op::Context => R15.into(),
            Op::Arena => in_context(context::ARENA_BASE),
            _ => self.frame.place(value).expect("a value that is used has a home"),
        })
    }

    /// The value, if an instruction can hold it.
    pub fn immediate(&self, value: Value) -> Option<i32> {
        self.function.as_constant(value)?.try_into().ok()
    }

    /// Leaves the flags alone. What is 32 bits wide is extended with zeros.
    pub fn load(&mut self, register: Register, value: Value) {
        let width = self.width(value);
        match self.source(value) {
            Source::Place(place) if place == register.into() && width == Width::Quad => {}
            Source::Place(place) => self.code.load(width, register, place),
            Source::Constant(bits) if width == Width::Long => self.code.load_constant(register, (bits as u32).into()),
            Source::Constant(bits) => self.code.load_constant(register, bits),
            Source::InFrame(offset) => self.code.load_address(Width::Quad, register, Place::Memory(RBP, offset)),
        }
    }

    /// Where the value is, which is in `scratch` if it had to be made.
    pub fn place(&mut self, value: Value, scratch: Register) -> Place {
        match self.source(value) {
            Source::Place(place) => place,
            _ => self.register(value, scratch).into(),
        }
    }

    /// A register that holds the value, and must not be changed unless it is `scratch`.
    pub fn register(&mut self, value: Value, scratch: Register) -> Register {
        if let Source::Place(Place::Register(register)) = self.source(value) {
            return register;
        }
        self.load(scratch, value);
        scratch
    }

    /// The memory that is `offset` bytes past where the value points.
    pub fn pointee(&mut self, address: Value, offset: i32, scratch: Register) -> Place {
        match self.source(address) {
            Source::InFrame(start) => Place::Memory(RBP, start.wrapping_add(offset)),
            _ => Place::Memory(self.register(address, scratch), offset),
        }
    }

    /// The best register to make a value in. It may be the home of one of the value's operands.
    pub fn target(&self, value: Value) -> Register {
        if let Some(Place::Register(register)) = self.frame.place(value) { register } else { RAX }
    }

    /// Moves a value that has been made in a register to its home.
    pub fn define(&mut self, value: Value, register: Register) {
        if let Some(home) = self.frame.place(value).filter(|&home| home != register.into()) {
            self.code.store(Width::Quad, home, register);
        }
    }

    /// Resolves the symbols among some operands, in code that the rest of the block follows.
    pub fn require_symbols(&mut self, operands: &[Value]) {
        for &operand in operands {
            if let Op::Symbol(symbol) = self.function.values[operand].op {
                self.require(symbol);
            }
        }
    }

    pub fn require(&mut self, symbol: Symbol) -> Place {
        self.resolve_on_path(symbol, Some(self.block))
    }

    /// Like [`require`](Self::require), in code that may be skipped. Both change `rax` and the flags, and nothing else.
    pub fn resolve(&mut self, symbol: Symbol) -> Place {
        self.resolve_on_path(symbol, None)
    }

    fn resolve_on_path(&mut self, symbol: Symbol, certain_in: Option<Block>) -> Place {
        let entry = self.table.entry(symbol).or_insert_with(|| {
            self.blob.table.push(symbol);
            TableEntry { index: self.blob.table.len() as u32 - 1, resolved_in: None }
        });
        let (index, place) = (entry.index, Place::Memory(RBX, SymbolTable::offset_of(entry.index)));
        if entry.resolved_in.is_none_or(|block| block != self.block && block != Function::ENTRY) {
            entry.resolved_in = certain_in;
            self.code.test(Width::Quad, place);
            let resolved = self.code.skip_if(!Flags::EQUAL);
            self.request(Request::Resolve(index));
            self.code.land(resolved);
        }
        place
    }
}
