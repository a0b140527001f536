//! Copies and clears a large struct piece by piece, where its slot has no other use than loads and stores. Promotion
//! then makes values of the pieces, so copies between such slots vanish, and so do the pieces that nothing reads.
//!
//! Both sides of a copy must be cut alike. So each border that an access needs is carried along the copies, to every
//! slot that they lead to.

use cranelift_codegen::entity::SecondaryMap;
use rustc_hash::FxHashSet;

use crate::analysis::Graph;
use crate::ir::{Access, Block, Builder, Cell, Function, Memory, Op, Slot, Value};

/// A larger struct would only be spilled again.
pub const MAX_SIZE: u32 = 256;
const MAX_PIECES: usize = 40;
const WORD: i32 = 8;

/// A place in a slot.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Spot {
    slot: Slot,
    offset: i32,
}

/// What is known of a spot.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Mark {
    /// One piece ends there, and the next starts.
    Border,
    /// The piece that starts there is used as a float.
    Float,
}

/// A copy as one of its two slots sees it.
#[derive(Clone, Copy)]
struct Link {
    offset: i32,
    size: i32,
    other: Spot,
}

#[derive(Clone, Default)]
struct SlotUse {
    /// Whether it is copied or cleared.
    is_moved: bool,
    stays_whole: bool,
    accesses: Vec<Access>,
    links: Vec<Link>,
}

#[derive(Default)]
struct Plan {
    slots: SecondaryMap<Slot, SlotUse>,
    marks: FxHashSet<(Spot, Mark)>,
    pending: Vec<(Spot, Mark)>,
}

pub fn run(function: &mut Function, graph: &Graph) {
    if !function.bodies(graph.order()).any(|value| moved_size(function, value).is_some()) {
        return;
    }
    let mut plan = Plan::default();
    graph.order().iter().for_each(|&block| plan.survey(function, block));
    plan.reject_untouched(function);
    plan.spread_marks(function);
    plan.reject_misfits(function);
    Builder::extend(function, |ir| graph.order().iter().for_each(|&block| plan.rewrite(ir, block)));
}

/// The size of a copy or a clear that could be done in pieces, which have no write barrier.
fn moved_size(function: &Function, instruction: Value) -> Option<i32> {
    match function.op(instruction) {
        Op::Copy { size, references: false } | Op::Clear { size } if size <= MAX_SIZE => Some(size as i32),
        _ => None,
    }
}

fn spot_at(function: &Function, address: Value) -> Option<Spot> {
    if let Op::SlotAddress(slot, offset) = function.op(address) { Some(Spot { slot, offset }) } else { None }
}

impl Spot {
    fn further(self, distance: i32) -> Self {
        Self { offset: self.offset.saturating_add(distance), ..self }
    }
}

impl Plan {
    fn survey(&mut self, function: &Function, block: Block) {
        for &instruction in &function.blocks[block].body {
            let operands = &function.values[instruction].operands[..];
            match (function.op(instruction), moved_size(function, instruction)) {
                (_, Some(size)) => self.note_move(function, operands, size),
                (Op::Load(access) | Op::Store(access), _) if !access.is_volatile() => {
                    self.note_access(function, operands[0], access);
                    operands[1..].iter().for_each(|&stored| self.note_escape(function, stored));
                }
                _ => operands.iter().for_each(|&operand| self.note_escape(function, operand)),
            }
        }
        function.blocks[block].exit.uses().for_each(|value| self.note_escape(function, value));
    }

    fn note_escape(&mut self, function: &Function, value: Value) {
        if let Some(spot) = spot_at(function, value) {
            self.slots[spot.slot].stays_whole = true;
        }
    }

    fn note_access(&mut self, function: &Function, address: Value, access: Access) {
        let Some(start) = spot_at(function, address).map(|spot| spot.further(access.offset)) else { return };
        self.note_extent(function, start, access.cell.size() as i32);
        self.slots[start.slot].accesses.push(Access { offset: start.offset, ..access });
        if access.cell.ty().is_float() {
            self.pending.push((start, Mark::Float));
        }
    }

    fn note_move(&mut self, function: &Function, addresses: &[Value], size: i32) {
        let starts: Vec<_> = addresses.iter().filter_map(|&address| spot_at(function, address)).collect();
        for &start in &starts {
            self.note_extent(function, start, size);
            self.slots[start.slot].is_moved = true;
        }
        if let [to, from] = starts[..] {
            self.slots[to.slot].links.push(Link { offset: to.offset, size, other: from });
            self.slots[from.slot].links.push(Link { offset: from.offset, size, other: to });
        }
    }

    fn note_extent(&mut self, function: &Function, start: Spot, size: i32) {
        let (data, end) = (function.slots[start.slot], start.further(size));
        let is_inside = start.offset >= 0 && end.offset as u32 <= data.size;
        self.slots[start.slot].stays_whole |= !is_inside || data.observed || data.size > MAX_SIZE;
        self.pending.extend([(start, Mark::Border), (end, Mark::Border)]);
    }

    fn is_split(&self, slot: Slot) -> bool {
        self.slots[slot].is_moved && !self.slots[slot].stays_whole
    }

    /// A struct that only passes through is moved faster whole. It is split if a part of it, or of a copy, is used.
    fn reject_untouched(&mut self, function: &Function) {
        let mut is_touched = SecondaryMap::<Slot, bool>::new();
        let mut pending: Vec<_> = function.slots.keys().filter(|&slot| !self.slots[slot].accesses.is_empty()).collect();
        while let Some(slot) = pending.pop() {
            if self.is_split(slot) && !std::mem::replace(&mut is_touched[slot], true) {
                pending.extend(self.slots[slot].links.iter().map(|link| link.other.slot));
            }
        }
        function.slots.keys().for_each(|slot| self.slots[slot].stays_whole |= !is_touched[slot]);
    }

    fn spread_marks(&mut self, function: &Function) {
        for (slot, data) in function.slots.iter() {
            let words = (0..data.size as i32).step_by(WORD as usize);
            if self.is_split(slot) {
                self.pending.extend(words.map(|offset| (Spot { slot, offset }, Mark::Border)));
            }
        }
        while let Some((spot, mark)) = self.pending.pop() {
            if !self.is_split(spot.slot) || !self.marks.insert((spot, mark)) {
                continue;
            }
            for link in &self.slots[spot.slot].links {
                if (link.offset..link.offset + link.size).contains(&spot.offset) {
                    self.pending.push((link.other.further(spot.offset - link.offset), mark));
                }
            }
            // A word is cut by halving, so that the size of every piece is a power of two.
            if mark == Mark::Border && spot.offset % WORD != 0 {
                let half = 1 << spot.offset.trailing_zeros();
                self.pending.extend([-half, half].map(|distance| (spot.further(distance), mark)));
            }
        }
    }

    /// A slot stays whole if it would have too many pieces, or an access would span several.
    fn reject_misfits(&mut self, function: &Function) {
        for (slot, data) in function.slots.iter() {
            if !self.is_split(slot) {
                continue;
            }
            let is_border = |offset: i32| self.marks.contains(&(Spot { slot, offset }, Mark::Border));
            let is_cut = |access: &Access| (1..access.cell.size() as i32).any(|byte| is_border(access.offset + byte));
            let pieces = (0..data.size as i32).filter(|&offset| is_border(offset)).count();
            self.slots[slot].stays_whole = pieces > MAX_PIECES || self.slots[slot].accesses.iter().any(is_cut);
        }
    }

    /// The piece that starts at a border.
    fn cell_at(&self, start: Spot) -> Cell {
        let ends_after = |size| self.marks.contains(&(start.further(size), Mark::Border));
        match ([1, 2, 4].into_iter().find(|&size| ends_after(size)), self.marks.contains(&(start, Mark::Float))) {
            (Some(1), _) => Cell::U8,
            (Some(2), _) => Cell::U16,
            (Some(_), false) => Cell::I32,
            (Some(_), true) => Cell::F32,
            (None, false) => Cell::I64,
            (None, true) => Cell::F64,
        }
    }

    fn rewrite(&self, ir: &mut Builder, block: Block) {
        ir.switch_to(block);
        for instruction in std::mem::take(&mut ir.function.blocks[block].body) {
            let addresses = &ir.function.values[instruction].operands;
            let mut spots = addresses.iter().filter_map(|&address| spot_at(&ir.function, address));
            match (moved_size(&ir.function, instruction), spots.find(|spot| self.is_split(spot.slot))) {
                (Some(size), Some(start)) => self.move_pieces(ir, instruction, start, size),
                _ => ir.function.blocks[block].body.push(instruction),
            }
        }
    }

    /// `start` is on a side that is split, and so says how.
    fn move_pieces(&self, ir: &mut Builder, instruction: Value, start: Spot, size: i32) {
        let addresses = ir.function.values[instruction].operands.clone();
        let mut offset = 0;
        while offset < size {
            let cell = self.cell_at(start.further(offset));
            let piece = match addresses.get(1) {
                Some(&source) => ir.load(cell, Memory::Unknown, source, offset),
                None => ir.function.constant(cell.ty(), 0),
            };
            ir.store(cell, Memory::Unknown, addresses[0], offset, piece);
            offset += cell.size() as i32;
        }
    }
}
