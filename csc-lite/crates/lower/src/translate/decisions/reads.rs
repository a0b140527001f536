//! Decides where in a graph each value is read: just before the first question that needs it.
//!
//! Where ways meet of which only some have read a part, a flag says whether it has been, so no getter runs twice.

use rustc_hash::FxHashMap;

use super::cases::Cases;
use super::graph::{Graph, Node, NodeId};
use super::questions::Ask;
use super::values::{Slot, Source, ValueId};
use crate::tree::needs_boxing;

#[derive(Clone, Copy)]
pub(super) struct Read {
    pub value: ValueId,
    pub slot: Slot,
    pub may_be_done: bool,
}

pub(super) struct Reads {
    /// For each node, what it reads first. Of those in which a case has matched, the last reads for its variables.
    pub of_node: Vec<Vec<Read>>,
    pub needs_flag: Vec<bool>,
}

/// On which of the ways to a node a slot has been filled.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ways {
    Some,
    All,
}

#[derive(Clone, Default)]
struct Filled(FxHashMap<Slot, Ways>);

impl Filled {
    fn join_into(&self, target: &mut Option<Filled>) {
        let Some(Filled(joined)) = target else { return *target = Some(self.clone()) };
        for (slot, ways) in joined.iter_mut() {
            if self.0.get(slot) != Some(&Ways::All) {
                *ways = Ways::Some;
            }
        }
        for &slot in self.0.keys() {
            joined.entry(slot).or_insert(Ways::Some);
        }
    }

    /// Fills the slots that a node needs, and returns the reads that this takes.
    fn prepare(&mut self, cases: &Cases, node: &Node) -> Vec<Read> {
        let mut reads = Vec::new();
        match *node {
            Node::Ask { question, .. } => {
                let asked = cases.question(question);
                self.require(cases, examined(cases, asked.about, asked.ask), &mut reads);
            }
            Node::Read { value, .. } | Node::Choose { value, .. } => self.require(cases, value, &mut reads),
            Node::Matched { case, .. } => {
                cases.all[case].variables.iter().for_each(|&(_, value)| self.require(cases, value, &mut reads));
            }
            Node::Unmatched => {}
        }
        reads
    }

    fn require(&mut self, cases: &Cases, value: ValueId, reads: &mut Vec<Read>) {
        let (slot, source) = (cases.values[value].slot, cases.values[value].source);
        if slot.is_some_and(|slot| self.0.get(&slot) == Some(&Ways::All)) {
            return;
        }
        if let Source::Narrowed { whole, .. } | Source::Part { whole, .. } = source {
            self.require(cases, whole, reads);
        }
        if let Source::Part { length: Some((_, length)), .. } = source {
            self.require(cases, length, reads);
        }
        if let Some(slot) = slot {
            let may_be_filled = self.0.insert(slot, Ways::All).is_some();
            reads.push(Read { value, slot, may_be_done: may_be_filled && matches!(source, Source::Part { .. }) });
        }
    }
}

/// The value that a question is put to. An object is tested for a class by casting it, and for a struct as it is.
pub(super) fn examined(cases: &Cases, about: ValueId, ask: Ask) -> ValueId {
    match cases.values[about].source {
        Source::Narrowed { whole, .. }
            if ask == Ask::HasType && needs_boxing(cases.symbols, cases.values[about].ty) =>
        {
            whole
        }
        _ => about,
    }
}

/// For each slot, the position of the last group of nodes that needs it.
fn last_uses(cases: &Cases, graph: &Graph) -> Vec<usize> {
    let mut last_uses = vec![0; cases.values.slot_count()];
    for (position, group) in graph.groups().enumerate() {
        for read in Filled::default().prepare(cases, &graph.nodes[group[0].0]) {
            last_uses[read.slot.0] = position;
        }
    }
    last_uses
}

pub(super) fn plan(cases: &Cases, graph: &Graph) -> Reads {
    let last_uses = last_uses(cases, graph);
    let mut plan = Reads { of_node: vec![Vec::new(); graph.nodes.len()], needs_flag: vec![false; last_uses.len()] };
    let mut arriving = vec![None; graph.nodes.len()];
    arriving[0] = Some(Filled::default());
    for (position, group) in graph.groups().enumerate() {
        let mut joined = None;
        for filled in group.iter().filter_map(|node| arriving[node.0].take()) {
            filled.join_into(&mut joined);
        }
        let (Some(mut filled), Some(&NodeId(last))) = (joined, group.last()) else { continue };
        plan.of_node[last] = filled.prepare(cases, &graph.nodes[last]);
        plan.of_node[last].iter().for_each(|read| plan.needs_flag[read.slot.0] |= read.may_be_done);
        // Otherwise each of a long run of type tests would carry along the slots of all before it.
        filled.0.retain(|slot, _| last_uses[slot.0] > position);
        for next in group.iter().flat_map(|node| graph.nodes[node.0].successors()) {
            filled.join_into(&mut arriving[next.0]);
        }
    }
    plan
}
