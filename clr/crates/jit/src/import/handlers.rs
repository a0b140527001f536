//! Protected blocks, their landing pads, and `leave`.
//!
//! A `finally` is imported twice: once for the `leave`s that run it, and once behind its landing pad, so that the usual
//! path never joins one that an exception takes. Each such *copy* ends by switching on which of its users entered it.

use clr_lite_abi::Routine;
use clr_lite_metadata::HandlerKind as ClauseKind;
use clr_lite_types::KnownType;
use rustc_hash::FxHashMap;

use super::outline::BlockIndex;
use super::{Importer, Role};
use crate::HandlerKind;
use crate::emit::{Class, Emitted, Kind, Operand};
use crate::ir::{Block, Cell, Edge, Memory, Region, Value};

/// A `finally` inside this many others has only one copy, or their number would double at each level.
pub const MAX_SPLIT_DEPTH: usize = 3;

/// Which copies of the enclosing `finally` blocks the importer is in.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CopyId(Option<usize>);

impl CopyId {
    pub const OUTERMOST: Self = Self(None);
}

/// Why a `finally` or `fault` block runs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Purpose {
    /// On the way to the target of a `leave`.
    Leaving(BlockIndex),
    Unwinding,
}

struct Cleanup {
    outer: CopyId,
    clause: usize,
    /// A slot that holds an index into `continuations`.
    selector: Value,
    end: Block,
    /// Where each user goes on.
    continuations: Vec<Block>,
    /// The index of the continuation for each purpose.
    numbers: FxHashMap<Purpose, usize>,
}

pub struct Handlers {
    /// What protects the method as a whole, if it is inlined or a filter.
    outermost: Option<Region>,
    regions: FxHashMap<(CopyId, usize), Region>,
    cleanups: Vec<Cleanup>,
    /// By the enclosing copy, the clause, and whether this is the copy for exceptions.
    copies: FxHashMap<(CopyId, usize, bool), usize>,
    /// For each clause, a slot that holds its exception, for `rethrow`.
    caught: FxHashMap<usize, Value>,
    /// The clauses that [`HandlerKind::Filter`] numbers.
    pub filter_clauses: Vec<usize>,
}

impl Handlers {
    pub fn new(outermost: Option<Region>) -> Self {
        let (regions, copies, caught) = Default::default();
        Self { outermost, regions, cleanups: Vec::new(), copies, caught, filter_clauses: Vec::new() }
    }

    /// The copy and those around it, innermost first.
    fn enclosing(&self, copy: CopyId) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(copy.0, |&inner| self.cleanups[inner].outer.0)
    }
}

impl Importer<'_, '_> {
    pub fn region_of(&mut self, copy: CopyId, block: BlockIndex) -> Emitted<Option<Region>> {
        self.region(copy, self.outline.blocks[block].protected_by)
    }

    /// Whether a clause is this function's business. Those around a filter or a loop are left to the method's own code.
    fn is_own_clause(&self, index: usize) -> bool {
        match &self.role {
            Role::Root { .. } | Role::Inlined { .. } => true,
            Role::Loop(hot) => !self.outline.loops[hot.index].is_protected_by(&self.outline.body.clauses[index]),
            Role::Filter => false,
        }
    }

    fn region(&mut self, copy: CopyId, clause: Option<usize>) -> Emitted<Option<Region>> {
        let Some(index) = clause.filter(|&index| self.is_own_clause(index)) else { return Ok(self.handlers.outermost) };
        let clauses = &self.outline.body.clauses;
        let holds_clause = |&copy: &usize| {
            clauses[self.handlers.cleanups[copy].clause].handler.contains(&clauses[index].protected.start)
        };
        let copy = CopyId(self.handlers.enclosing(copy).find(holds_clause));
        if let Some(&region) = self.handlers.regions.get(&(copy, index)) {
            return Ok(Some(region));
        }
        let kind = self.handler_kind(index)?;
        let parent = self.region(copy, self.outline.outer_clause[index])?;
        let (region, payload) = self.emitter.ir.region_with_pad(kind, parent);
        self.handlers.regions.insert((copy, index), region);

        let interrupted = (self.emitter.ir.current_block(), std::mem::take(&mut self.stack));
        self.emitter.ir.switch_to(self.emitter.ir.function.regions[region].pad);
        let landed = self.emit_pad(copy, index, kind, payload);
        self.emitter.ir.switch_to(interrupted.0);
        self.stack = interrupted.1;
        landed.map(|()| Some(region))
    }

    fn handler_kind(&mut self, index: usize) -> Emitted<HandlerKind> {
        Ok(match self.outline.body.clauses[index].kind {
            ClauseKind::Catch(token) => HandlerKind::Catch(self.emitter.types.resolve_type(self.method, token)?),
            ClauseKind::Finally | ClauseKind::Fault => HandlerKind::Cleanup,
            ClauseKind::Filter(_) => {
                self.handlers.filter_clauses.push(index);
                HandlerKind::Filter(self.handlers.filter_clauses.len() as u32 - 1)
            }
        })
    }

    fn emit_pad(&mut self, copy: CopyId, clause: usize, kind: HandlerKind, [exception, token]: [Value; 2]) -> Emitted {
        let ir = &mut self.emitter.ir;
        let saved = *self.handlers.caught.entry(clause).or_insert_with(|| ir.slot(16));
        ir.store(Cell::Reference, Memory::Stack, saved, 0, exception);
        if kind == HandlerKind::Cleanup {
            ir.store(Cell::I64, Memory::Stack, saved, 8, token);
            if self.run_cleanup(copy, clause, Purpose::Unwinding)? {
                let arguments = [0, 8].map(|offset| self.emitter.ir.load(Cell::I64, Memory::Stack, saved, offset));
                self.emitter.ir.run(Routine::Resume, &arguments);
            }
            return Ok(());
        }
        self.stack.push(self.thrown_object(exception));
        self.enter_handler(copy, clause)
    }

    pub fn thrown_object(&self, exception: Value) -> Operand {
        Operand::new(Kind::Object(Class::Declared(self.emitter.types.known(KnownType::Object))), exception)
    }

    /// Jumps to a copy of a `finally` or `fault` block. Returns true, in the block that the copy then comes back to,
    /// unless that block has been filled in by an earlier user with the same `purpose`.
    fn run_cleanup(&mut self, outer: CopyId, clause: usize, purpose: Purpose) -> Emitted<bool> {
        let around = self.region(outer, self.outline.outer_clause[clause])?;
        let is_for_exceptions =
            purpose == Purpose::Unwinding && self.handlers.enclosing(outer).count() < MAX_SPLIT_DEPTH;
        let (ir, cleanups) = (&mut self.emitter.ir, &mut self.handlers.cleanups);
        let copy = *self.handlers.copies.entry((outer, clause, is_for_exceptions)).or_insert_with(|| {
            let (selector, end) = (ir.slot(4), ir.block_in(around));
            let (continuations, numbers) = Default::default();
            cleanups.push(Cleanup { outer, clause, selector, end, continuations, numbers });
            cleanups.len() - 1
        });
        let Cleanup { selector, continuations, numbers, .. } = &mut cleanups[copy];
        let number = *numbers.entry(purpose).or_insert(continuations.len());
        let fresh = (number == continuations.len()).then(|| ir.block_in(around));
        continuations.extend(fresh);
        let number = ir.int32(number as i32);
        ir.store(Cell::I32, Memory::Stack, *selector, 0, number);

        self.enter_handler(CopyId(Some(copy)), clause)?;
        Ok(fresh.inspect(|&block| self.emitter.ir.switch_to(block)).is_some())
    }

    fn enter_handler(&mut self, copy: CopyId, clause: usize) -> Emitted {
        let edge = self.edge_to(copy, self.outline.block_at(self.outline.body.clauses[clause].handler.start))?;
        self.emitter.ir.jump(edge);
        Ok(())
    }

    /// `endfinally`
    pub fn end_cleanup(&mut self) {
        let copy = self.copy.0.expect("the verifier allows `endfinally` only in its handler");
        self.emitter.ir.jump(self.handlers.cleanups[copy].end);
    }

    /// Ends each copy, now that all its users are known.
    pub fn finish_cleanups(&mut self) {
        let ir = &mut self.emitter.ir;
        for Cleanup { selector, end, continuations, .. } in &self.handlers.cleanups {
            ir.switch_to(*end);
            if let [only] = continuations[..] {
                ir.jump(only);
            } else {
                let number = ir.load(Cell::I32, Memory::Stack, *selector, 0);
                ir.switch(number, continuations.iter().copied().map(Edge::from));
            }
        }
    }

    pub fn leave(&mut self, offset: u32) -> Emitted {
        let (outline, target) = (self.outline.clone(), self.outline.block_at(offset));
        let clauses = &outline.body.clauses;
        self.stack.clear();
        for index in outline.clauses_around(self.block).take_while(|&index| !clauses[index].protected.contains(&offset))
        {
            if clauses[index].kind == ClauseKind::Finally
                && self.is_own_clause(index)
                && !self.run_cleanup(self.copy, index, Purpose::Leaving(target))?
            {
                return Ok(());
            }
        }
        let edge = self.edge_to(self.copy, target)?;
        self.emitter.ir.jump(edge);
        Ok(())
    }

    pub fn rethrow(&mut self) {
        let clause = self.outline.blocks[self.block].handler_of.expect("the verifier allows `rethrow` only in a catch");
        let exception = self.emitter.ir.load(Cell::Reference, Memory::Stack, self.handlers.caught[&clause], 0);
        self.emitter.ir.run(Routine::Rethrow, &[exception]);
    }
}
