//! Notes where a function's marks and scopes fall among its instructions, for its PDB.

use std::ops::Range;

use clr_lite_diagnostics::Span;
use clr_lite_lower::tree::{Block, LocalId, Mark, Unit};
use clr_lite_metadata::pdb::AwaitPoint;

use super::Generator;
use super::slots::Slots;
use crate::assembler::Extent;

type SlotsOfVariables = Vec<(u16, LocalId)>;

/// What is noted while the code is generated, by the indices of instructions.
#[derive(Default)]
pub(super) struct Notes {
    marks: Vec<(usize, Mark)>,
    /// Each before those inside it.
    scopes: Vec<(Extent, Vec<LocalId>)>,
}

#[derive(Default)]
pub(crate) struct Debugging {
    /// Their offsets are distinct, and the first is 0.
    pub points: Vec<(u32, Option<Span>)>,
    /// Each with its variables and their slots. The first is the whole function.
    pub scopes: Vec<(Range<u32>, SlotsOfVariables)>,
    pub hoisted: Vec<Range<u32>>,
    pub awaits: Vec<AwaitPoint>,
}

impl Generator<'_> {
    pub(super) fn mark(&mut self, mark: Mark) {
        self.notes.marks.push((self.il.here(), mark));
    }

    pub(super) fn block(&mut self, block: &Block) {
        if !self.unit.is_marked || block.locals.is_empty() {
            return self.statements(&block.statements);
        }
        let scope = self.notes.scopes.len();
        self.notes.scopes.push((self.il.here()..0, block.locals.clone()));
        self.statements(&block.statements);
        self.notes.scopes[scope].0.end = self.il.here();
    }
}

impl Notes {
    /// `offsets` has that of each instruction, and then of the end.
    pub fn finish(self, unit: &Unit, slots: &Slots, offsets: &[i64]) -> Debugging {
        if self.marks.is_empty() {
            return Debugging::default();
        }
        let size = offsets[offsets.len() - 1] as u32;
        let mut debugging =
            Debugging { points: vec![(0, None)], scopes: vec![(0..size, Vec::new())], ..Default::default() };
        let mut suspends = 0;
        for (instruction, mark) in self.marks {
            match (offsets[instruction] as u32, mark) {
                (offset, Mark::Source(source)) if offset < size => debugging.add_point(offset, source),
                (offset, Mark::Suspends) => suspends = offset,
                (resumes, Mark::Resumes) if suspends < resumes => {
                    debugging.awaits.push(AwaitPoint { suspends, resumes })
                }
                _ => {}
            }
        }
        for (extent, locals) in self.scopes {
            let range = offsets[extent.start] as u32..offsets[extent.end] as u32;
            for &number in locals.iter().filter_map(|local| unit.hoisted.get(local)) {
                debugging.hoisted.resize(debugging.hoisted.len().max(number), 0..0);
                debugging.hoisted[number - 1] = range.clone();
            }
            let variables = locals.into_iter().filter_map(|local| Some((slots.local_number(local)?, local)));
            match debugging.scopes.last_mut() {
                Some((last, shared)) if *last == range => shared.extend(variables),
                _ if range.is_empty() => {}
                _ => debugging.scopes.push((range, variables.collect())),
            }
        }
        debugging
    }
}

impl Debugging {
    /// Of marks with no code between them, the last counts.
    fn add_point(&mut self, offset: u32, source: Option<Span>) {
        self.points.pop_if(|(last, _)| *last == offset);
        if self.points.last().is_none_or(|&(_, last)| last != source) {
            self.points.push((offset, source));
        }
    }
}
