//! Quick code: the intermediate form as the importer leaves it, turned straight into x86-64.
//!
//! Most methods run too little to repay Cranelift, which takes some ten times as long as this does. Quick code also
//! has no relocations. It finds each symbol in a [table](clr_lite_abi::platform::SymbolTable), which the runtime fills
//! in as the symbols are first used. So it runs wherever it lies, an image included, for any number of instantiations.
//!
//! Between instructions, values are only in their [homes](frame). All other registers are free to any instruction.

mod assembler;
mod calls;
mod control;
mod floats;
mod frame;
mod integers;
mod memory;
mod operands;

use clr_lite_abi::context;
use cranelift_codegen::entity::SecondaryMap;
use rustc_hash::FxHashMap;

use self::assembler::{Assembler, Flags, Label, RAX, Width};
use self::frame::Frame;
use self::operands::{TableEntry, in_context};
use crate::analysis::Graph;
use crate::backend::{Generated, Map};
use crate::error::Setback;
use crate::ir::{Block, Cell, Function, Op, Region, Type, Value};
use crate::{Blob, PositionId, SavedRegister, Symbol, Tier, passes};

/// About how much code each value of the intermediate form comes to.
const BYTES_FOR_A_VALUE: usize = 12;

/// The function does something that only the optimiser can generate.
struct Unsupported;

type Generating = Result<(), Unsupported>;

struct Generator<'a> {
    function: &'a Function,
    graph: &'a Graph,
    frame: Frame,
    code: Assembler,
    /// The tables, so far.
    blob: Blob,
    labels: SecondaryMap<Block, Option<Label>>,
    epilogue: Option<Label>,
    table: FxHashMap<Symbol, TableEntry>,

    // Where the generator is.
    block: Block,
    position: Option<PositionId>,
    /// The region of the last call site, if there has been one.
    last_site: Option<Option<Region>>,
    /// What the last test left in the flags.
    flags: Flags,
    /// The label of each handler's landing pad.
    pads: Vec<Label>,
}

pub fn generate(mut function: Function, tier: Tier) -> Result<Generated, Setback> {
    let graph = Graph::new(&function);
    passes::place_polls(&mut function, &graph);
    let (from_entry, from_pads) = graph.split_at_entry();
    let order = [from_entry, from_pads].concat();
    let frame = Frame::new(&function, &order).ok_or(Setback::LARGE_FRAME)?;
    let mut generator = Generator {
        function: &function,
        graph: &graph,
        code: Assembler::with_capacity(BYTES_FOR_A_VALUE * function.values.len()),
        blob: Blob { tier, alignment: 16, ..Blob::default() },
        frame,
        labels: SecondaryMap::new(),
        epilogue: None,
        table: FxHashMap::default(),
        block: Function::ENTRY,
        position: None,
        last_site: None,
        flags: Flags::EQUAL,
        pads: Vec::new(),
    };
    generator.blocks(&order).map_err(|Unsupported| Setback::Declined("such an operation"))?;
    let Generated { blob, map } = generator.finish();
    Ok(Generated { blob: Blob { positions: function.positions, ..blob }, map })
}

impl Generator<'_> {
    fn blocks(&mut self, order: &[Block]) -> Generating {
        let (function, mut blocks) = (self.function, order.iter().copied().peekable());
        while let Some(block) = blocks.next() {
            self.begin(block)?;
            for &value in &function.blocks[block].body {
                if self.frame.is_used(value) || !function.op(value).is_removable() {
                    self.instruction(value)?;
                }
            }
            self.exit(blocks.peek().copied());
        }
        Ok(())
    }

    fn instruction(&mut self, value: Value) -> Generating {
        let instruction = &self.function.values[value];
        let (op, ty, operands) = (instruction.op, instruction.ty, &instruction.operands[..]);
        if matches!(ty, Type::Vector(_)) {
            return Err(Unsupported);
        }
        if op.may_throw() {
            self.position = instruction.position;
        }
        self.require_symbols(operands);
        match op {
            Op::Unary(op) => self.unary(value, op, operands[0])?,
            Op::Binary(op) if ty.is_float() => self.float_binary(value, op, operands[0], operands[1])?,
            Op::Binary(op) => self.binary(value, op, operands[0], operands[1]),
            Op::Compare(condition) => self.test(value, |this| this.compare(condition, operands[0], operands[1])),
            Op::CompareFloats(test) => self.test(value, |this| this.compare_floats(test, operands[0], operands[1])),
            Op::TestBits(condition) => self.test(value, |this| this.test_bits(condition, operands[0], operands[1])),
            Op::Overflows(op) => self.test(value, |this| this.overflows(op, operands[0], operands[1])),
            Op::Select => self.select(value, operands[0], operands[1], operands[2]),
            Op::Load(access) => self.load_cell(value, access.cell, operands[0], access.offset),
            Op::LoadSettled { .. } => self.load_cell(value, Cell::Reference, operands[0], 0),
            Op::Store(access) => self.store_cell(access, operands[0], operands[1]),
            Op::Copy { size, references } => self.copy(operands[0], operands[1], size, references),
            Op::Clear { size } => self.clear(operands[0], size),
            Op::Exchange(cell) | Op::ExchangeAdd(cell) | Op::CompareExchange(cell) => self.atomic(value, cell)?,
            Op::Fence => self.code.bytes([0x0f, 0xae, 0xf0]),
            Op::Count(offset) => _ = self.count(operands[0], offset),
            Op::CountTowards { offset, period, routine } => self.count_towards(offset, period, routine, operands),
            Op::Check(failure) => self.check(operands[0], failure),
            Op::Initialize(ty) => self.initialize(ty),
            Op::Poll => self.poll(),
            Op::Scrub => self.scrub(),
            Op::Allocate { ty, .. } | Op::AllocateVector { ty, .. } => self.allocate(value, ty, operands.first()),
            Op::Call(_) => self.call(operands[0], &operands[1..])?,
            Op::Result(index) => self.result(value, operands[0], index),
            _ => return Err(Unsupported),
        }
        Ok(())
    }

    /// A test gives a value only if it is not left in the flags for the next instruction.
    fn test(&mut self, value: Value, set_flags: impl FnOnce(&mut Self) -> Flags) {
        self.flags = set_flags(self);
        if self.frame.place(value).is_some() {
            self.code.set_if(self.flags, RAX);
            self.define(value, RAX);
        }
    }

    /// The flags that say whether a value is not zero.
    fn condition(&mut self, value: Value) -> Flags {
        if self.function.op(value).is_test() && self.frame.place(value).is_none() {
            return self.flags;
        }
        let place = self.place(value, RAX);
        self.code.test(self.width(value), place);
        !Flags::EQUAL
    }

    fn define_from_context(&mut self, value: Value) {
        let register = self.target(value);
        self.code.load(Width::Quad, register, in_context(context::RESULT));
        self.define(value, register);
    }

    fn finish(self) -> Generated {
        let Self { code, mut blob, frame, pads, .. } = self;
        let (code, labels) = code.finish();
        for (handler, pad) in blob.handlers.iter_mut().zip(pads) {
            handler.landing_offset = labels[pad.as_u32() as usize];
        }
        let saved = frame.saved_registers();
        let saved_registers = saved.map(|(register, offset)| SavedRegister { register: register.0, offset }).collect();
        Generated { blob: Blob { code, saved_registers, ..blob }, map: Map::without_positions(frame.slots, labels) }
    }
}
