//! What one scan of a method's IL finds: its blocks, what protects each, and how its variables are used.

use std::ops::Range;

use clr_lite_metadata::{ExceptionClause, Flow, HandlerKind, Instruction, MethodBody, OpCode, Operand, OperandKind};
use cranelift_codegen::entity::{EntityRef, PrimaryMap, entity_impl};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::loops::IlLoop;
use crate::IlFault;
use crate::profile::ProfileLayout;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BlockIndex(u32);
entity_impl!(BlockIndex);

impl BlockIndex {
    pub const START: Self = Self(0);
}

#[derive(Default)]
pub struct IlBlock {
    pub offset: u32,
    instructions: Range<usize>,
    /// A block with one way in can take over its predecessor's stack as it is.
    pub entrances: u32,
    /// How many of those are edges of the IL.
    pub predecessors: u32,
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
    /// In their general forms.
    instructions: Vec<Instruction<'t>>,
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
    /// Whether it turns the address of a variable or a field into an unmanaged pointer.
    pub makes_pointers: bool,
    pub jumps: bool,
    pub returns: bool,
    pub allocates_on_stack: bool,
}

/// A fault, and the offset that it is at.
type Scanned<T = ()> = Result<T, (IlFault, u32)>;

pub fn variable_of(instruction: &Instruction) -> Option<VariableName> {
    let Operand::Variable(number) = instruction.operand else { return None };
    let is_argument = matches!(instruction.opcode, OpCode::Ldarg | OpCode::Ldarga | OpCode::Starg);
    Some(if is_argument { VariableName::Argument(number) } else { VariableName::Local(number) })
}

/// The handler, with the filter before it if there is one.
pub fn handling_code(clause: &ExceptionClause) -> Range<u32> {
    match clause.kind {
        HandlerKind::Filter(start) => start..clause.handler.end,
        _ => clause.handler.clone(),
    }
}

impl<'t> Outline<'t> {
    pub fn scan(body: MethodBody<'t>) -> Scanned<Self> {
        let mut instructions: Vec<Instruction> = Vec::with_capacity(body.code.len() / 2);
        for decoded in body.instructions() {
            let offset = instructions.last().map_or(0, |last| last.end);
            instructions.push(decoded.map_err(|_| (IlFault::Undecodable, offset))?.general());
        }
        let has = |wanted: &[OpCode]| instructions.iter().any(|instruction| wanted.contains(&instruction.opcode));
        let mut outline = Self {
            returns: has(&[OpCode::Ret, OpCode::Jmp]),
            allocates_on_stack: has(&[OpCode::Localloc]),
            jumps: has(&[OpCode::Jmp]),
            calls: instructions.iter().filter(|call| call.opcode.operand() == OperandKind::Method).count(),
            makes_pointers: instructions.windows(2).any(|pair| {
                matches!(pair[0].opcode, OpCode::Ldloca | OpCode::Ldarga | OpCode::Ldflda)
                    && matches!(pair[1].opcode, OpCode::ConvU | OpCode::ConvI)
            }),
            has_filters: body.clauses.iter().any(|clause| matches!(clause.kind, HandlerKind::Filter(_))),
            virtual_calls: instructions
                .iter()
                .filter(|call| call.opcode == OpCode::Callvirt)
                .map(|call| call.offset)
                .collect(),
            outer_clause: vec![None; body.clauses.len()],
            body,
            instructions,
            blocks: PrimaryMap::new(),
            usage: FxHashMap::default(),
            loops: Vec::new(),
        };
        outline.split_blocks()?;
        outline.link_blocks();
        outline.mark_clauses();
        outline.count_uses();
        Ok(outline)
    }

    fn split_blocks(&mut self) -> Scanned {
        let length = self.body.code.len() as u32;
        let mut starts = vec![(0, 0)];
        for instruction in &self.instructions {
            starts.extend(instruction.targets().map(|target| (target, instruction.offset)));
            if !matches!(instruction.opcode.flow(), Flow::Next | Flow::Prefix) && instruction.end < length {
                starts.push((instruction.end, instruction.offset));
            }
        }
        for clause in &self.body.clauses {
            for range in [clause.protected.clone(), clause.handler.clone(), handling_code(clause)] {
                if range.is_empty() {
                    return Err((IlFault::BadTarget, range.start));
                }
                starts.extend(
                    [(range.start, range.start)]
                        .into_iter()
                        .chain((range.end != length).then_some((range.end, range.start))),
                );
            }
        }
        starts.sort_unstable();
        starts.dedup_by_key(|&mut (offset, _)| offset);
        let mut firsts = Vec::with_capacity(starts.len() + 1);
        for (offset, source) in starts {
            let index = self.instructions.binary_search_by_key(&offset, |instruction| instruction.offset);
            let splits_prefix = |index: usize| index > 0 && self.instructions[index - 1].opcode.flow() == Flow::Prefix;
            firsts.push(index.ok().filter(|&index| !splits_prefix(index)).ok_or((IlFault::BadTarget, source))?);
        }
        firsts.push(self.instructions.len());
        for pair in firsts.windows(2) {
            let (first, last) = (&self.instructions[pair[0]], &self.instructions[pair[1] - 1]);
            if last.opcode.flow() == Flow::Prefix {
                return Err((IlFault::BadPrefix, last.offset));
            }
            let throws = last.opcode.flow() == Flow::Throw;
            self.blocks.push(IlBlock {
                offset: first.offset,
                instructions: pair[0]..pair[1],
                throws,
                ..IlBlock::default()
            });
        }
        Ok(())
    }

    fn link_blocks(&mut self) {
        let mut backward = Vec::new();
        self.blocks[BlockIndex::START].entrances = 1;
        for block in self.blocks.keys() {
            let last = self.instructions[self.blocks[block].instructions.end - 1];
            for next in self.successors(block).collect::<SmallVec<[_; 2]>>() {
                // A `leave` reaches its target from blocks that the importer adds.
                self.blocks[next].entrances += if last.opcode == OpCode::Leave { 2 } else { 1 };
                self.blocks[next].predecessors += 1;
                backward.extend((next <= block).then(|| self.blocks[next].offset..last.end));
            }
        }
        self.find_loops(backward);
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
                self.blocks[start].entrances += 2;
            }
        }
    }

    fn count_uses(&mut self) {
        for instruction in &self.instructions {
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
        BlockIndex::new(self.blocks.values().as_slice().partition_point(|block| block.offset < offset))
    }

    pub fn blocks_in(&self, code: Range<u32>) -> impl Iterator<Item = BlockIndex> + use<> {
        (self.block_at(code.start).0..self.block_at(code.end).0).map(BlockIndex)
    }

    pub fn after(&self, block: BlockIndex) -> Result<BlockIndex, IlFault> {
        Some(BlockIndex(block.0 + 1)).filter(|&next| self.blocks.is_valid(next)).ok_or(IlFault::FallsOffEnd)
    }

    pub fn instructions_of(&self, block: BlockIndex) -> &[Instruction<'t>] {
        &self.instructions[self.blocks[block].instructions.clone()]
    }

    /// Where branches and falling through lead, once for each edge.
    pub fn successors(&self, block: BlockIndex) -> impl Iterator<Item = BlockIndex> + '_ {
        let last = &self.instructions[self.blocks[block].instructions.end - 1];
        let next = self.after(block).ok().filter(|_| last.opcode.flow().falls_through());
        last.targets().map(|target| self.block_at(target)).chain(next)
    }

    /// The starts of the handlers that an exception in the block may lead to.
    pub fn handlers_of(&self, block: BlockIndex) -> impl Iterator<Item = BlockIndex> + '_ {
        self.clauses_around(block).map(|index| self.block_at(self.body.clauses[index].handler.start))
    }

    pub fn profile_layout(&self) -> ProfileLayout {
        ProfileLayout { blocks: self.blocks.len(), sites: self.virtual_calls.len(), loops: self.loops.len() }
    }

    /// The clauses that protect a block, innermost first.
    pub fn clauses_around(&self, block: BlockIndex) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(self.blocks[block].protected_by, |&inner| self.outer_clause[inner])
    }
}
