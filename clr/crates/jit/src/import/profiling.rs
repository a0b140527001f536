//! Both sides of a profile: the counting that quick code does, and what optimised code makes of the counts.

use clr_lite_abi::Routine;
use cranelift_codegen::entity::EntityRef;

use super::Importer;
use super::inline::Heat;
use super::outline::BlockIndex;
use crate::emit::{Emitted, Site};
use crate::ir::{BinaryOp, Cell, Memory, Op, Type, Value, Values};
use crate::profile::{HOT_CALLS, ProfileLayout, likely_receivers, percent};
use crate::{Symbol, Tier};

/// A block is rare if it runs less than once in this many times that its loop, or else its method, does.
const RARITY: u32 = 100;

impl Importer<'_, '_> {
    fn profile_address(&mut self, word: usize) -> (Value, i32) {
        let words = self.outline.profile_layout().length() as u32;
        (self.emitter.ir.symbol(Symbol::Profile { method: self.method, words }), 4 * word as i32)
    }

    /// Counts in a word of the profile, and every `period` times calls `routine` with `details`.
    fn count_towards(&mut self, word: usize, period: u32, routine: Routine, details: &[u32]) {
        let ((profile, offset), ir) = (self.profile_address(word), &mut self.emitter.ir);
        let mut operands = Values::from_slice(&[profile]);
        operands.extend(details.iter().map(|&detail| ir.int32(detail as i32)));
        ir.emit(Op::CountTowards { offset, period, routine }, Type::Void, &operands);
    }

    pub fn count_call(&mut self) {
        self.count_towards(ProfileLayout::CALLS, HOT_CALLS, Routine::Optimize, &[]);
    }

    /// Whether profiling code counts the block. The others run whenever the method does, or never.
    fn is_counted(&self, block: BlockIndex) -> bool {
        let data = &self.outline.blocks[block];
        !data.throws && (block != BlockIndex::START || data.innermost_loop.is_some())
    }

    /// Counts the current block. At the head of a loop that has optimised code, goes on in that.
    pub fn count_block(&mut self) -> Emitted {
        if self.emitter.tier != Tier::Profiling || !self.is_counted(self.block) {
            return Ok(());
        }
        let layout = self.outline.profile_layout();
        let word = layout.block(self.block.index());
        let Some(index) = self.outline.loop_headed_by(self.block) else {
            let (profile, offset) = self.profile_address(word);
            self.emitter.ir.emit(Op::Count(offset), Type::Void, &[profile]);
            return Ok(());
        };
        let (start, flag) = (self.outline.loops[index].code.start, layout.loop_flag(index));
        let (profile, offset) = self.profile_address(flag);
        let is_optimized = self.emitter.ir.load(Cell::I32, Memory::Volatile, profile, offset);
        self.enter_loop_if(is_optimized, index)?;
        self.count_towards(word, self.outline.hot_iterations(), Routine::OptimizeLoop, &[start, flag as u32]);
        Ok(())
    }

    /// How often the block has run, if there is a profile.
    pub fn count_of(&self, block: BlockIndex) -> Option<u32> {
        let is_entry = block == BlockIndex::START && !self.is_counted(block);
        let word = if is_entry { ProfileLayout::CALLS } else { self.outline.profile_layout().block(block.index()) };
        Some(self.profile.as_ref()?[word])
    }

    /// A loop that has not started yet is not rare: it may be where the program is about to spend its time.
    pub fn is_rare(&self, block: BlockIndex) -> bool {
        let header = self.outline.blocks[block].innermost_loop.map(|index| self.outline.loops[index].header);
        let usual = self.count_of(header.unwrap_or(BlockIndex::START));
        self.count_of(block).zip(usual).is_some_and(|(count, usual)| count < usual / RARITY)
    }

    /// How often in a hundred the current block goes on to `next`, if the profile can say.
    pub fn percent_to(&self, next: BlockIndex) -> Option<u8> {
        let (part, whole) = (self.count_of(next)?, self.count_of(self.block)?);
        let is_telling = self.outline.blocks[next].predecessors == 1 && next != BlockIndex::START && whole >= RARITY;
        (is_telling && !self.crosses_border_of_hot_loop(next)).then(|| percent(part, whole))
    }

    /// The counts in a loop stop when it is optimised by itself, while those on the ways in and out of it go on.
    fn crosses_border_of_hot_loop(&self, next: BlockIndex) -> bool {
        self.outline.blocks[self.block].innermost_loop.map(|index| &self.outline.loops[index]).is_some_and(|found| {
            let stays_inside = next != found.header && found.code.contains(&self.outline.blocks[next].offset);
            !stays_inside && self.count_of(found.header) >= Some(self.outline.hot_iterations())
        })
    }

    pub fn heat_of_block(&self) -> Heat {
        let block = &self.outline.blocks[self.block];
        match self.heat {
            _ if block.throws => Heat::Cold,
            Heat::Unknown | Heat::Hot | Heat::Looping if self.is_rare(self.block) => Heat::Rare,
            Heat::Hot if block.innermost_loop.is_some() => Heat::Looping,
            Heat::Unknown if block.innermost_loop.is_some() => Heat::Hot,
            other => other,
        }
    }

    /// For the `callvirt` that is being imported.
    pub fn call_site(&mut self) -> Site {
        let offset = self.emitter.ir.position.map(|position| position.il_offset);
        let index = offset.and_then(|offset| self.outline.virtual_calls.binary_search(&offset).ok());
        let Some(word) = index.map(|index| self.outline.profile_layout().site(index)) else { return Site::Unprofiled };
        match &self.profile {
            _ if self.emitter.inliner.heat == Heat::Cold => Site::Unprofiled,
            _ if self.emitter.tier == Tier::Profiling => {
                let (profile, offset) = self.profile_address(word);
                Site::Recording(self.emitter.ir.binary_constant(BinaryOp::Offset, profile, offset.into()))
            }
            Some(counts) if self.emitter.inliner.heat != Heat::Rare => Site::Likely(likely_receivers(&counts[word..])),
            _ => Site::Unprofiled,
        }
    }
}
