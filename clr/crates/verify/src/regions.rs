//! The tree of protected blocks and handlers, and how control may pass between them (ECMA-335 I.12.4.2.7-8).

use std::cmp::Reverse;
use std::ops::Range;

use clr_lite_metadata::{ExceptionClause, HandlerKind};

use crate::finding::{Checked, invalid};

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
    pub code: Range<u32>,
    /// The protected block that a handler serves.
    serves: Range<u32>,
    clause: usize,
    parent: Option<usize>,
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
        let whole =
            Region { kind: RegionKind::Method, code: 0..length, serves: 0..0, clause: usize::MAX, parent: None };
        let mut all = vec![whole];
        for (index, clause) in clauses.iter().enumerate() {
            let serves = &clause.protected;
            all.extend(parts(clause).map(|(kind, code)| Region {
                kind,
                code,
                serves: serves.clone(),
                clause: index,
                parent: None,
            }));
        }
        all[1..].sort_by_key(|region| (region.code.start, Reverse(region.code.end)));
        // Several handlers may serve one protected block.
        all.dedup_by(|later, first| [later.kind, first.kind] == [RegionKind::Protected; 2] && later.code == first.code);

        let mut regions = Self(all);
        for index in 1..regions.0.len() {
            let Region { code, clause, .. } = &regions.0[index];
            let parent = regions.outwards(index - 1).find(|&outer| regions.0[outer].code.contains(&code.start));
            let encloses = |&outer: &usize| code.end <= regions.0[outer].code.end && *clause < regions.0[outer].clause;
            let Some(parent) = parent.filter(encloses).filter(|_| !code.is_empty()) else {
                return Err(invalid(
                    "exception clauses that nest, inner ones first",
                    "one that is empty, overlaps another or is out of order",
                ));
            };
            regions.0[index].parent = Some(parent);
        }
        regions.check_handlers()?;
        Ok(regions)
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

    pub fn innermost(&self, offset: u32) -> &Region {
        self.around(offset).next().unwrap_or(&self.0[0])
    }

    /// Checks a transfer of control, and says whether it enters a protected block. `from` is `None` on entry.
    pub fn check_transfer(&self, from: Option<u32>, to: u32, is_leave: bool) -> Checked<bool> {
        if self.0.len() == 1 {
            return Ok(false);
        }
        let exited =
            || from.into_iter().flat_map(|from| self.around(from)).take_while(|region| !region.code.contains(&to));
        let may_leave = |region: &Region| is_leave && matches!(region.kind, RegionKind::Protected | RegionKind::Catch);
        if !exited().all(may_leave) {
            return Err(invalid(
                "`leave` out of a protected block or catch, or a handler's own end",
                "another way out",
            ));
        }
        let is_outside = |region: &&Region| {
            region.kind != RegionKind::Method && from.is_none_or(|from| !region.code.contains(&from))
        };
        let mut enters = false;
        for region in self.around(to).take_while(is_outside) {
            // A catch may go back to any part of the block that it protects.
            let is_resumed = || exited().any(|left| left.kind == RegionKind::Catch && left.serves == region.code);
            if region.kind != RegionKind::Protected || (region.code.start != to && !is_resumed()) {
                return Err(invalid(
                    "entry at the start of a protected block",
                    "a jump into a handler or into the middle of one",
                ));
            }
            enters = true;
        }
        Ok(enters)
    }
}
