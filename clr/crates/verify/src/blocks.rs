//! A body's instructions, cut into basic blocks. The JIT reads IL through this too, so it sees the blocks that were
//! checked.

use std::ops::Range;

use clr_lite_metadata::{ExceptionClause, Flow, Instruction, MethodBody};

use crate::finding::{Flaw, invalid};
use crate::regions;

/// The blocks are numbered in the order of the code.
pub struct Blocks<'t> {
    /// In their general forms.
    instructions: Vec<Instruction<'t>>,
    blocks: Vec<Block>,
}

struct Block {
    offset: u32,
    instructions: Range<usize>,
    is_reachable: bool,
}

/// Where a block starts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Border {
    offset: u32,
    /// What to blame if no instruction starts there.
    cause: u32,
}

impl<'t> Blocks<'t> {
    pub fn new(body: &MethodBody<'t>) -> Result<Self, Flaw> {
        let mut instructions: Vec<Instruction> = Vec::with_capacity(body.code.len() / 2);
        for decoded in body.instructions() {
            let offset = instructions.last().map_or(0, |last| last.end);
            let instruction = decoded.map_err(|_| invalid("an instruction", "bytes that are not one").at(offset))?;
            instructions.push(instruction.general());
        }
        let mut blocks: Vec<Block> = Vec::new();
        for border in borders(body, &instructions) {
            let first = border.locate(&instructions)?;
            if let Some(previous) = blocks.last_mut() {
                previous.instructions.end = first;
            }
            blocks.push(Block { offset: border.offset, instructions: first..instructions.len(), is_reachable: false });
        }
        let mut blocks = Self { instructions, blocks };
        blocks.mark_reachable(&body.clauses)?;
        Ok(blocks)
    }

    fn mark_reachable(&mut self, clauses: &[ExceptionClause]) -> Result<(), Flaw> {
        let mut handlers = Vec::new();
        for clause in clauses {
            let protected = self.at(clause.protected.start);
            handlers.extend(regions::parts(clause).skip(1).map(|(_, code)| (protected, self.at(code.start))));
        }
        handlers.sort_unstable();
        let mut pending = vec![0];
        while let Some(block) = pending.pop() {
            if std::mem::replace(&mut self.blocks[block].is_reachable, true) {
                continue;
            }
            let last = self.instructions[self.blocks[block].instructions.end - 1];
            if last.opcode.flow().falls_through() && block + 1 == self.count() {
                return Err(invalid("another instruction", "the end of the method").at(last.offset));
            }
            pending.extend(self.successors(block));
            let own = &handlers[handlers.partition_point(|&(protected, _)| protected < block)..];
            pending.extend(own.iter().map_while(|&(protected, handler)| (protected == block).then_some(handler)));
        }
        Ok(())
    }

    pub fn count(&self) -> usize {
        self.blocks.len()
    }

    /// The first block that starts at or after the offset, or else their count.
    pub fn at(&self, offset: u32) -> usize {
        self.blocks.partition_point(|block| block.offset < offset)
    }

    pub fn offset_of(&self, block: usize) -> u32 {
        self.blocks[block].offset
    }

    /// A block that no path reaches has none, since no rule applies to them.
    pub fn instructions_of(&self, block: usize) -> &[Instruction<'t>] {
        let Block { instructions, is_reachable, .. } = &self.blocks[block];
        if *is_reachable { &self.instructions[instructions.clone()] } else { &[] }
    }

    /// Where branches and falling through lead, once for each edge.
    pub fn successors(&self, block: usize) -> impl Iterator<Item = usize> + '_ {
        self.instructions_of(block).last().into_iter().flat_map(move |last| {
            let next = last.opcode.flow().falls_through().then_some(block + 1);
            last.targets().map(|target| self.at(target)).chain(next)
        })
    }

    /// Those of every block, reachable or not.
    pub fn instructions(&self) -> &[Instruction<'t>] {
        &self.instructions
    }
}

/// Ascending, each offset once.
fn borders(body: &MethodBody, instructions: &[Instruction]) -> Vec<Border> {
    let length = body.code.len() as u32;
    let mut borders = vec![Border { offset: 0, cause: 0 }];
    for instruction in instructions.iter().filter(|it| !matches!(it.opcode.flow(), Flow::Next | Flow::Prefix)) {
        let offsets = instruction.targets().chain((instruction.end != length).then_some(instruction.end));
        borders.extend(offsets.map(|offset| Border { offset, cause: instruction.offset }));
    }
    for (_, code) in body.clauses.iter().flat_map(regions::parts) {
        let offsets = std::iter::once(code.start).chain((code.end != length).then_some(code.end));
        borders.extend(offsets.map(|offset| Border { offset, cause: code.start }));
    }
    borders.sort_unstable();
    borders.dedup_by_key(|border| border.offset);
    borders
}

impl Border {
    /// The index of the instruction that starts here. A prefix is part of the instruction after it.
    fn locate(self, instructions: &[Instruction]) -> Result<usize, Flaw> {
        let found = instructions.binary_search_by_key(&self.offset, |instruction| instruction.offset).ok();
        found.filter(|&index| index == 0 || instructions[index - 1].opcode.flow() != Flow::Prefix).ok_or_else(|| {
            invalid("the start of an instruction", format!("the offset IL_{:04x}", self.offset)).at(self.cause)
        })
    }
}
