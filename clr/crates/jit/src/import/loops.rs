//! The loops of a method's IL. Each is a run of blocks that a backward branch spans, and they nest.

use std::cmp::Reverse;
use std::ops::Range;

use clr_lite_metadata::{ExceptionClause, OpCode};

use super::outline::{BlockIndex, Outline, handling_code};

/// Each loop takes time for all the code in it, and `goto` can nest them without end. Once they add up to this many
/// bytes, and this many times the method's length, further inner loops count only as parts of those around them.
const BASE_ALLOWANCE: usize = 200_000;
const ALLOWANCE_PER_BYTE: usize = 8;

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

    /// Whether the clause is wholly the loop's business, or wholly that of the method around it.
    fn is_separate_from(&self, clause: &ExceptionClause) -> bool {
        let is_inside =
            self.holds(&clause.protected) && self.holds(&clause.handler) && clause.protected.start != self.code.start;
        let is_outside =
            !self.meets(&handling_code(clause)) && (self.is_protected_by(clause) || !self.meets(&clause.protected));
        is_inside || is_outside
    }

    pub fn is_protected_by(&self, clause: &ExceptionClause) -> bool {
        clause.protected.start <= self.code.start && self.code.end <= clause.protected.end
    }
}

/// The clauses of a method, by the offsets at which their parts start and end.
struct ClauseBorders<'a>(Vec<(u32, &'a ExceptionClause)>);

impl<'a> ClauseBorders<'a> {
    fn new(clauses: &'a [ExceptionClause]) -> Self {
        let mut borders = Vec::new();
        for clause in clauses {
            for part in [clause.protected.clone(), handling_code(clause)] {
                borders.extend([(part.start, clause), (part.end, clause)]);
            }
        }
        borders.sort_by_key(|&(offset, _)| offset);
        Self(borders)
    }

    /// The clauses with a border in the code or at either end of it, some more than once.
    fn touching(&self, code: &Range<u32>) -> &[(u32, &'a ExceptionClause)] {
        let start = self.0.partition_point(|&(offset, _)| offset < code.start);
        &self.0[start..self.0.partition_point(|&(offset, _)| offset <= code.end)]
    }
}

impl Outline<'_> {
    /// `spans` are those of the backward branches.
    pub(super) fn find_loops(&mut self, spans: Vec<Range<u32>>) {
        if spans.is_empty() {
            return;
        }
        self.loops = self.within_allowance(self.nest(spans));
        for index in 0..self.loops.len() {
            for block in self.blocks_in(self.loops[index].code.clone()) {
                self.blocks[block].innermost_loop = Some(index);
            }
            for block in self.loop_exits(index).into_iter().chain([self.loops[index].header]) {
                self.blocks[block].has_other_entrances = true;
            }
        }
    }

    /// A loop takes in the whole of each protected block, with its handler, and of each loop that starts in it.
    fn nest(&self, mut spans: Vec<Range<u32>>) -> Vec<IlLoop> {
        spans.sort_unstable_by_key(|span| (span.start, Reverse(span.end)));
        spans.dedup_by_key(|span| span.start);
        let mut clauses = Vec::from_iter(&self.body.clauses);
        clauses.sort_by_key(|clause| clause.protected.start);
        // What starts after the span at hand and has not been taken in, the nearest last.
        let mut later: Vec<Range<u32>> = Vec::new();
        let mut loops = Vec::with_capacity(spans.len());
        for span in spans.into_iter().rev() {
            let mut found = IlLoop { header: self.block_at(span.start), code: span };
            let whole = |clause: &ExceptionClause| clause.protected.end.max(clause.handler.end);
            while let Some(clause) = clauses.pop_if(|clause| clause.protected.start > found.code.start) {
                later.push(clause.protected.start..whole(clause));
            }
            for clause in clauses.iter().rev().take_while(|clause| clause.protected.start == found.code.start) {
                if !found.is_protected_by(clause) {
                    found.code.end = found.code.end.max(whole(clause));
                }
            }
            while let Some(inner) = later.pop_if(|next| next.start < found.code.end) {
                found.code.end = found.code.end.max(inner.end);
            }
            later.push(found.code.clone());
            loops.push(found);
        }
        loops.reverse();
        loops
    }

    fn within_allowance(&self, mut loops: Vec<IlLoop>) -> Vec<IlLoop> {
        let mut allowance = BASE_ALLOWANCE + ALLOWANCE_PER_BYTE * self.body.code.len();
        let mut outermost_end = 0;
        loops.retain(|IlLoop { code, .. }| {
            let is_outermost = code.start >= outermost_end;
            outermost_end = outermost_end.max(code.end);
            allowance = allowance.saturating_sub(code.len());
            is_outermost || allowance > 0
        });
        loops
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
        self.instructions_in(self.loops[index].code.clone()).any(|instruction| instruction.opcode == OpCode::Ret)
    }

    /// Whether each loop can run as a function of its own, called from its header.
    pub fn loops_can_be_separated(&self) -> bool {
        if self.loops.is_empty() {
            return true;
        }
        let borders = ClauseBorders::new(&self.body.clauses);
        let can_be_separated = |found: &IlLoop| {
            // Stack memory must outlive the loop.
            let allocates = || self.instructions_in(found.code.clone()).any(|it| it.opcode == OpCode::Localloc);
            self.blocks[found.header].handler_of.is_none()
                && borders.touching(&found.code).iter().all(|(_, clause)| found.is_separate_from(clause))
                && !(self.allocates_on_stack && allocates())
        };
        // `jmp` reads every argument.
        !self.jumps && self.loops.iter().all(can_be_separated)
    }
}
