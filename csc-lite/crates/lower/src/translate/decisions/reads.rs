//! Decides where in a graph each value is read: just before the first question that needs it.
//!
//! Where ways meet of which only some have read a part, a flag says whether it has been, so no getter runs twice.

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

/// For each slot, whether it has been filled on all the ways to a node, and whether on any.
#[derive(Clone)]
struct Filled(Vec<(bool, bool)>);

impl Filled {
    fn join_into(&self, target: &mut Option<Filled>) {
        let Some(Filled(joined)) = target else { return *target = Some(self.clone()) };
        for (joined, (surely, perhaps)) in joined.iter_mut().zip(&self.0) {
            *joined = (joined.0 & surely, joined.1 | perhaps);
        }
    }

    fn require(&mut self, cases: &Cases, value: ValueId, reads: &mut Vec<Read>) {
        let (slot, source) = (cases.values[value].slot, cases.values[value].source);
        if slot.is_some_and(|slot| self.0[slot.0].0) {
            return;
        }
        if let Source::Narrowed { whole, .. } | Source::Part { whole, .. } = source {
            self.require(cases, whole, reads);
        }
        if let Source::Part { length: Some((_, length)), .. } = source {
            self.require(cases, length, reads);
        }
        if let Some(slot) = slot {
            let (_, perhaps) = std::mem::replace(&mut self.0[slot.0], (true, true));
            reads.push(Read { value, slot, may_be_done: perhaps && matches!(source, Source::Part { .. }) });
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

pub(super) fn plan(cases: &Cases, graph: &Graph) -> Reads {
    let slot_count = cases.values.slot_count();
    let mut plan = Reads { of_node: vec![Vec::new(); graph.nodes.len()], needs_flag: vec![false; slot_count] };
    let mut arriving = vec![None; graph.nodes.len()];
    arriving[0] = Some(Filled(vec![(false, false); slot_count]));
    for group in graph.groups() {
        let mut joined = None;
        group
            .iter()
            .filter_map(|node| arriving[node.0].take())
            .for_each(|filled: Filled| filled.join_into(&mut joined));
        let (Some(mut filled), Some(&NodeId(last))) = (joined, group.last()) else { continue };
        let reads = &mut plan.of_node[last];
        match graph.nodes[last] {
            Node::Ask { question, .. } => {
                let asked = cases.question(question);
                filled.require(cases, examined(cases, asked.about, asked.ask), reads);
            }
            Node::Read { value, .. } | Node::Choose { value, .. } => filled.require(cases, value, reads),
            Node::Matched { case, .. } => {
                cases.all[case].variables.iter().for_each(|&(_, value)| filled.require(cases, value, reads));
            }
            Node::Unmatched => {}
        }
        reads.iter().for_each(|read| plan.needs_flag[read.slot.0] |= read.may_be_done);
        for next in group.iter().flat_map(|node| graph.nodes[node.0].successors()) {
            filled.join_into(&mut arriving[next.0]);
        }
    }
    plan
}
