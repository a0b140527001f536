//! The tree of protected blocks and handlers, and how control may pass between them (ECMA-335 I.12.4.2.7-8).

use std::cmp::Reverse;
use std::ops::Range;

use clr_lite_metadata::{ExceptionClause, HandlerKind};

use crate::finding::{Checked, invalid};

/// How many protected blocks and handlers may lie around an instruction. A block counts once for each of its handlers.
const MAX_DEPTH: usize = 1000;

/// How control gets somewhere.
#[derive(Clone, Copy)]
pub enum Transfer {
    /// By a call of the method.
    Entry,
    /// By a branch, or by falling through.
    Branch {
        from: u32,
    },
    Leave {
        from: u32,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RegionKind {
    Method,
    Protected,
    Filter,
    Catch,
    /// A `finally` or `fault` handler.
    Cleanup,
}

pub struct Region {
    pub kind: RegionKind,
    code: Range<u32>,
    /// The protected block that a handler serves.
    serves: Range<u32>,
    /// The first that has it.
    clause: usize,
    parent: Option<usize>,
    /// Against [`MAX_DEPTH`].
    depth: usize,
}

/// Ordered by where they start, outer ones first.
pub struct Regions(Vec<Region>);

/// The parts of a clause: what it protects, its filter if it has one, and its handler.
pub fn parts(clause: &ExceptionClause) -> impl Iterator<Item = (RegionKind, Range<u32>)> {
    let (filter, handler) = match clause.kind {
        HandlerKind::Catch(_) => (None, RegionKind::Catch),
        HandlerKind::Filter(start) => (Some((RegionKind::Filter, start..clause.handler.start)), RegionKind::Catch),
        HandlerKind::Finally | HandlerKind::Fault => (None, RegionKind::Cleanup),
    };
    [(RegionKind::Protected, clause.protected.clone())]
        .into_iter()
        .chain(filter)
        .chain([(handler, clause.handler.clone())])
}

impl Regions {
    pub fn new(clauses: &[ExceptionClause], length: u32) -> Checked<Self> {
        let region = |kind, code, serves, clause| Region { kind, code, serves, clause, parent: None, depth: 1 };
        let mut all = vec![Region { depth: 0, ..region(RegionKind::Method, 0..length, 0..0, usize::MAX) }];
        for (index, clause) in clauses.iter().enumerate() {
            all.extend(parts(clause).map(|(kind, code)| region(kind, code, clause.protected.clone(), index)));
        }
        all[1..].sort_by_key(|region| (region.code.start, Reverse(region.code.end)));
        // Several handlers may serve one protected block.
        all.dedup_by(|later, first| {
            let is_same = [later.kind, first.kind] == [RegionKind::Protected; 2] && later.code == first.code;
            first.depth += usize::from(is_same);
            is_same
        });
        let mut regions = Self(all);
        (1..regions.0.len()).try_for_each(|index| regions.attach(index))?;
        regions.check_handlers()?;
        Ok(regions)
    }

    /// Gives a region its parent. Those before it have theirs.
    fn attach(&mut self, index: usize) -> Checked {
        let Region { code, clause, .. } = &self.0[index];
        let parent = self.outwards(index - 1).find(|&outer| self.0[outer].code.contains(&code.start));
        let encloses = |&outer: &usize| code.end <= self.0[outer].code.end && *clause < self.0[outer].clause;
        let Some(parent) = parent.filter(encloses).filter(|_| !code.is_empty()) else {
            return Err(invalid(
                "exception clauses that nest, inner ones first",
                "one that is empty, overlaps another or is out of order",
            ));
        };
        if self.0[parent].kind == RegionKind::Filter {
            return Err(invalid("a filter with no exception clause inside it", "one"));
        }
        self.0[index].parent = Some(parent);
        self.0[index].depth += self.0[parent].depth;
        if self.0[index].depth > MAX_DEPTH {
            return Err(invalid(format!("at most {MAX_DEPTH} exception clauses around an instruction"), "more"));
        }
        Ok(())
    }

    fn check_handlers(&self) -> Checked {
        let is_astray = |handler: &Region| {
            let protected = self.around(handler.serves.start).find(|outer| outer.code == handler.serves);
            protected.is_none_or(|protected| protected.parent != handler.parent)
        };
        if self.0[1..].iter().any(is_astray) {
            return Err(invalid("each handler beside the block that it protects", "one in another block"));
        }
        Ok(())
    }

    fn outwards(&self, index: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(index), |&inner| self.0[inner].parent)
    }

    /// The regions that hold the offset, innermost first.
    pub fn around(&self, offset: u32) -> impl Iterator<Item = &Region> {
        let last = self.0.partition_point(|region| region.code.start <= offset) - 1;
        self.outwards(last).map(|index| &self.0[index]).skip_while(move |region| !region.code.contains(&offset))
    }

    pub fn check_transfer(&self, transfer: Transfer, to: u32) -> Checked {
        if self.0.len() == 1 {
            return Ok(());
        }
        let from = match transfer {
            Transfer::Entry => None,
            Transfer::Branch { from } | Transfer::Leave { from } => Some(from),
        };
        let exited =
            || from.into_iter().flat_map(|from| self.around(from)).take_while(|region| !region.code.contains(&to));
        let may_leave = |region: &Region| {
            matches!((transfer, region.kind), (Transfer::Leave { .. }, RegionKind::Protected | RegionKind::Catch))
        };
        if !exited().all(may_leave) {
            return Err(invalid(
                "`leave` out of a protected block or catch, or a handler's own end",
                "another way out",
            ));
        }
        let is_entered = |region: &&Region| {
            region.kind != RegionKind::Method && from.is_none_or(|from| !region.code.contains(&from))
        };
        // A catch may go back to any part of the block that it protects.
        let is_resumed =
            |region: &Region| exited().any(|left| left.kind == RegionKind::Catch && left.serves == region.code);
        let may_enter =
            |region: &Region| region.kind == RegionKind::Protected && (region.code.start == to || is_resumed(region));
        if !self.around(to).take_while(is_entered).all(may_enter) {
            return Err(invalid(
                "entry at the start of a protected block",
                "a jump into a handler or into the middle of one",
            ));
        }
        Ok(())
    }
}
