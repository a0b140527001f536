//! What one scan of a method's IL finds: its blocks, what protects each, and how its variables are used.

use std::ops::Range;

use clr_lite_metadata::{ExceptionClause, Flow, HandlerKind, Instruction, MethodBody, OpCode, Operand, OperandKind};
use clr_lite_verifier::Blocks;
use cranelift_codegen::entity::{EntityRef, PrimaryMap, entity_impl};
use rustc_hash::FxHashMap;

use super::loops::IlLoop;

use crate::profile::{self, ProfileLayout};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BlockIndex(u32);
entity_impl!(BlockIndex);

impl BlockIndex {
    pub const START: Self = Self(0);

    /// The block that this one falls through to.
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

#[derive(Default)]
pub struct IlBlock {
    pub offset: u32,
    /// How many edges of the IL lead to it.
    pub predecessors: u32,
    /// Whether the importer may also reach it from blocks of its own: for a `leave`, a handler or a separated loop.
    pub has_other_entrances: bool,

    /// An index into [`Outline::loops`].
    pub innermost_loop: Option<usize>,
    pub throws: bool,
    /// The innermost clause that protects it.
    pub protected_by: Option<usize>,
    /// The innermost clause whose handler or filter it is in.
    pub handler_of: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum VariableName {
    Argument(u16),
    Local(u16),
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub stores: u32,
    pub address_taken: bool,
}

pub struct Outline<'t> {
    pub body: MethodBody<'t>,
    code: Blocks<'t>,
    pub blocks: PrimaryMap<BlockIndex, IlBlock>,
    /// For each clause, the next one out that protects the same code.
    pub outer_clause: Vec<Option<usize>>,
    usage: FxHashMap<VariableName, Usage>,
    /// By where they start.
    pub loops: Vec<IlLoop>,
    /// The offset of each `callvirt`.
    pub virtual_calls: Vec<u32>,
    pub calls: usize,
    pub has_filters: bool,

    pub jumps: bool,
    pub returns: bool,
    pub allocates_on_stack: bool,
}

impl VariableName {
    /// The variable that an instruction means by this number.
    pub fn new(opcode: OpCode, number: u16) -> Self {
        match opcode {
            OpCode::Ldarg | OpCode::Ldarga | OpCode::Starg => Self::Argument(number),
            _ => Self::Local(number),
        }
    }
}

pub fn variable_of(instruction: &Instruction) -> Option<VariableName> {
    let Operand::Variable(number) = instruction.operand else { return None };
    Some(VariableName::new(instruction.opcode, number))
}

/// The handler, with the filter before it if there is one.
pub fn handling_code(clause: &ExceptionClause) -> Range<u32> {
    match clause.kind {
        HandlerKind::Filter(start) => start..clause.handler.end,
        _ => clause.handler.clone(),
    }
}

impl<'t> Outline<'t> {
    /// The body must have passed the verifier.
    pub fn scan(body: MethodBody<'t>) -> Self {
        let code = Blocks::new(&body).expect("the verifier has cut the body into blocks");
        let instructions = code.instructions();
        let has = |wanted: OpCode| instructions.iter().any(|instruction| instruction.opcode == wanted);
        let virtual_calls = instructions.iter().filter(|call| call.opcode == OpCode::Callvirt);
        let block = |index| IlBlock {
            offset: code.offset_of(index),
            throws: code.instructions_of(index).last().is_some_and(|last| last.opcode.flow() == Flow::Throw),
            ..IlBlock::default()
        };
        let mut outline = Self {
            blocks: (0..code.count()).map(block).collect(),
            outer_clause: vec![None; body.clauses.len()],
            usage: FxHashMap::default(),
            loops: Vec::new(),
            virtual_calls: virtual_calls.map(|call| call.offset).collect(),
            calls: instructions.iter().filter(|call| call.opcode.operand() == OperandKind::Method).count(),
            has_filters: body.clauses.iter().any(|clause| matches!(clause.kind, HandlerKind::Filter(_))),
            jumps: has(OpCode::Jmp),
            returns: has(OpCode::Ret) || has(OpCode::Jmp),
            allocates_on_stack: has(OpCode::Localloc),
            body,
            code,
        };
        let backward = outline.link_blocks();
        outline.find_loops(backward);
        outline.mark_clauses();
        outline.count_uses();
        outline
    }

    /// Returns the code that each backward branch spans.
    fn link_blocks(&mut self) -> Vec<Range<u32>> {
        let mut backward = Vec::new();
        for block in 0..self.code.count() {
            let Some(last) = self.code.instructions_of(block).last() else { continue };
            for next in self.code.successors(block) {
                let target = &mut self.blocks[BlockIndex::new(next)];
                target.predecessors += 1;
                target.has_other_entrances |= last.opcode == OpCode::Leave;
                backward.extend((next <= block).then_some(target.offset..last.end));
            }
        }
        backward
    }

    /// Outer clauses come later in the table, so marking them first leaves each block with its innermost.
    fn mark_clauses(&mut self) {
        for index in (0..self.body.clauses.len()).rev() {
            let clause = self.body.clauses[index].clone();
            self.outer_clause[index] = self.blocks[self.block_at(clause.protected.start)].protected_by;
            self.blocks_in(clause.protected.clone()).for_each(|block| self.blocks[block].protected_by = Some(index));
            self.blocks_in(handling_code(&clause)).for_each(|block| self.blocks[block].handler_of = Some(index));
            for start in [clause.handler.start, handling_code(&clause).start] {
                let start = self.block_at(start);
                self.blocks[start].has_other_entrances = true;
            }
        }
    }

    fn count_uses(&mut self) {
        for instruction in self.code.instructions() {
            match (instruction.opcode, variable_of(instruction)) {
                (OpCode::Starg | OpCode::Stloc, Some(name)) => self.usage.entry(name).or_default().stores += 1,
                (OpCode::Ldarga | OpCode::Ldloca, Some(name)) => {
                    self.usage.entry(name).or_default().address_taken = true
                }
                _ => {}
            }
        }
    }

    pub fn usage(&self, name: VariableName) -> Usage {
        self.usage.get(&name).copied().unwrap_or_default()
    }

    /// The first block that starts at or after the offset.
    pub fn block_at(&self, offset: u32) -> BlockIndex {
        BlockIndex::new(self.code.at(offset))
    }

    pub fn blocks_in(&self, code: Range<u32>) -> impl Iterator<Item = BlockIndex> + use<> {
        (self.block_at(code.start).0..self.block_at(code.end).0).map(BlockIndex)
    }

    /// A block with one way in can take over its predecessor's stack as it is.
    pub fn has_one_entrance(&self, block: BlockIndex) -> bool {
        let data = &self.blocks[block];
        data.predecessors + u32::from(block == BlockIndex::START) == 1 && !data.has_other_entrances
    }

    pub fn instructions(&self) -> &[Instruction<'t>] {
        self.code.instructions()
    }

    /// A block that no path reaches has none.
    pub fn instructions_of(&self, block: BlockIndex) -> &[Instruction<'t>] {
        self.code.instructions_of(block.index())
    }

    /// Those of the blocks that this code is made of.
    pub fn instructions_in(&self, code: Range<u32>) -> impl Iterator<Item = &Instruction<'t>> {
        self.blocks_in(code).flat_map(|block| self.instructions_of(block))
    }

    /// Those of every filter.
    pub fn filter_instructions(&self) -> impl Iterator<Item = &Instruction<'t>> {
        let filters = self.body.clauses.iter().map(|clause| handling_code(clause).start..clause.handler.start);
        filters.flat_map(|code| self.instructions_in(code))
    }

    /// Where branches and falling through lead, once for each edge.
    pub fn successors(&self, block: BlockIndex) -> impl Iterator<Item = BlockIndex> + '_ {
        self.code.successors(block.index()).map(BlockIndex::new)
    }

    /// The starts of the handlers that an exception in the block may lead to.
    pub fn handlers_of(&self, block: BlockIndex) -> impl Iterator<Item = BlockIndex> + '_ {
        self.clauses_around(block).map(|index| self.block_at(self.body.clauses[index].handler.start))
    }

    pub fn profile_layout(&self) -> ProfileLayout {
        ProfileLayout { blocks: self.blocks.len(), sites: self.virtual_calls.len(), loops: self.loops.len() }
    }

    /// How many iterations make one of its loops hot.
    pub fn hot_iterations(&self) -> u32 {
        profile::hot_iterations(self.instructions().len())
    }

    /// The clauses that protect a block, innermost first.
    pub fn clauses_around(&self, block: BlockIndex) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(self.blocks[block].protected_by, |&inner| self.outer_clause[inner])
    }
}
