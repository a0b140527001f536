//! The loops of a method's IL. Each is a run of blocks that a backward branch spans, and they nest.

use std::ops::Range;

use clr_lite_metadata::{ExceptionClause, OpCode};

use super::outline::{BlockIndex, Outline, handling_code};

pub struct IlLoop {
    pub header: BlockIndex,
    pub code: Range<u32>,
}

impl IlLoop {
    fn holds(&self, code: &Range<u32>) -> bool {
        self.code.start <= code.start && code.end <= self.code.end
    }

    fn meets(&self, code: &Range<u32>) -> bool {
        self.code.start < code.end && code.start < self.code.end
    }

    pub fn is_protected_by(&self, clause: &ExceptionClause) -> bool {
        clause.protected.start <= self.code.start && self.code.end <= clause.protected.end
    }
}

impl Outline<'_> {
    /// `spans` are those of the backward branches.
    pub(super) fn find_loops(&mut self, mut spans: Vec<Range<u32>>) {
        spans.sort_unstable_by_key(|span| (span.start, std::cmp::Reverse(span.end)));
        spans.dedup_by_key(|span| span.start);
        let mut later: Vec<Range<u32>> = Vec::new();
        for span in spans.into_iter().rev() {
            let mut found = IlLoop { header: self.block_at(span.start), code: span };
            // A loop takes in the whole of each protected block, with its handler, and of each loop that starts in it.
            for clause in &self.body.clauses {
                if found.code.contains(&clause.protected.start) && !found.is_protected_by(clause) {
                    found.code.end = found.code.end.max(clause.protected.end).max(clause.handler.end);
                }
            }
            while let Some(inner) = later.pop_if(|next| next.start < found.code.end) {
                found.code.end = found.code.end.max(inner.end);
            }
            later.push(found.code.clone());
            self.loops.push(found);
        }
        self.loops.reverse();
        for index in 0..self.loops.len() {
            self.blocks_in(self.loops[index].code.clone())
                .for_each(|block| self.blocks[block].innermost_loop = Some(index));
            // The loop's optimised code enters and leaves by edges of its own.
            for block in self.loop_exits(index).into_iter().chain([self.loops[index].header]) {
                self.blocks[block].entrances += 2;
            }
        }
    }

    pub fn loop_headed_by(&self, block: BlockIndex) -> Option<usize> {
        self.blocks[block].innermost_loop.filter(|&index| self.loops[index].header == block)
    }

    /// The blocks outside a loop that it leads to, in order.
    pub fn loop_exits(&self, index: usize) -> Vec<BlockIndex> {
        let code = &self.loops[index].code;
        let successors = self.blocks_in(code.clone()).flat_map(|block| self.successors(block));
        let mut exits: Vec<_> = successors.filter(|&next| !code.contains(&self.blocks[next].offset)).collect();
        exits.sort_unstable();
        exits.dedup();
        exits
    }

    pub fn loop_returns(&self, index: usize) -> bool {
        let mut lasts =
            self.blocks_in(self.loops[index].code.clone()).filter_map(|block| self.instructions_of(block).last());
        lasts.any(|last| last.opcode == OpCode::Ret)
    }

    /// Whether each loop can run as a function of its own, called from its header.
    pub fn loops_can_be_separated(&self) -> bool {
        let is_separate = |found: &IlLoop, clause: &ExceptionClause| {
            let is_inside = found.holds(&clause.protected)
                && found.holds(&clause.handler)
                && clause.protected.start != found.code.start;
            let is_outside = !found.meets(&handling_code(clause))
                && (found.is_protected_by(clause) || !found.meets(&clause.protected));
            is_inside || is_outside
        };
        // Stack memory must outlive the loop, and `jmp` reads every argument.
        let mut looping = self.blocks.keys().filter(|&block| self.blocks[block].innermost_loop.is_some());
        let allocates =
            |block| self.instructions_of(block).iter().any(|instruction| instruction.opcode == OpCode::Localloc);
        let needs_whole_frame = self.jumps || (self.allocates_on_stack && looping.any(allocates));
        self.loops
            .iter()
            .all(|found| !needs_whole_frame && self.body.clauses.iter().all(|clause| is_separate(found, clause)))
    }
}
