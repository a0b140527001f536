//! Reachability, predecessors and dominators.
//!
//! The entry, and each landing pad or detached block that can be reached, are *roots*.

use std::cell::OnceCell;

use cranelift_codegen::entity::SecondaryMap;
use smallvec::SmallVec;

use super::dominators::Dominators;
use crate::ir::{Block, Function, Region};

#[derive(Clone, Default)]
struct Node {
    /// One more than its index in reverse postorder, and zero if unreachable.
    rank: u32,
    /// A block appears once for each of its edges.
    predecessors: SmallVec<[Block; 2]>,
}

pub struct Graph {
    nodes: SecondaryMap<Block, Node>,
    order: Vec<Block>,
    /// Quick code never asks for them.
    dominators: OnceCell<Dominators>,
}

impl Graph {
    pub fn new(function: &Function) -> Self {
        let order = reverse_postorder(function);
        let mut nodes = SecondaryMap::<Block, Node>::new();
        nodes.resize(function.blocks.len());
        for (index, &block) in order.iter().enumerate() {
            nodes[block].rank = index as u32 + 1;
            let attached = function.successors(block).filter(|&successor| !function.blocks[successor].detached);
            attached.for_each(|successor| nodes[successor].predecessors.push(block));
        }
        Self { nodes, order, dominators: OnceCell::new() }
    }

    /// The reachable blocks in reverse postorder.
    pub fn order(&self) -> &[Block] {
        &self.order
    }

    /// The blocks of [`order`](Self::order) that the entry leads to, and those that only landing pads do.
    pub fn split_at_entry(&self) -> (&[Block], &[Block]) {
        let (from_pads, from_entry) = self.order.split_at(self.rank(Function::ENTRY) as usize - 1);
        (from_entry, from_pads)
    }

    /// Like [`order`](Self::order), which puts landing pads first, but starting with what the entry dominates.
    pub fn entry_first(&self) -> Vec<Block> {
        let (from_entry, from_pads) = self.split_at_entry();
        let (dominated, shared): (Vec<Block>, Vec<Block>) =
            from_entry.iter().partition(|&&block| self.dominates(Function::ENTRY, block));
        [&dominated, from_pads, &shared].concat()
    }

    /// The dominator tree in preorder. Outside loops, a block also comes after its predecessors.
    pub fn preorder(&self) -> &[Block] {
        &self.dominators().preorder
    }

    pub fn predecessors(&self, block: Block) -> &[Block] {
        &self.nodes[block].predecessors
    }

    /// Grows along the reverse postorder.
    pub fn rank(&self, block: Block) -> u32 {
        self.nodes[block].rank
    }

    pub fn is_root(&self, block: Block) -> bool {
        self.predecessors(block).is_empty()
    }

    /// Whether an edge goes against the reverse postorder. Every cycle has such an edge.
    pub fn retreats(&self, from: Block, to: Block) -> bool {
        self.nodes[to].rank <= self.nodes[from].rank
    }

    pub fn dominator(&self, block: Block) -> Option<Block> {
        self.dominators().parent(block)
    }

    pub fn dominates(&self, above: Block, below: Block) -> bool {
        self.dominators().dominates(above, below)
    }

    fn dominators(&self) -> &Dominators {
        self.dominators.get_or_init(|| Dominators::new(self))
    }
}

fn reverse_postorder(function: &Function) -> Vec<Block> {
    let mut roots = vec![Function::ENTRY];
    let mut seen = SecondaryMap::<Block, bool>::new();
    let mut landed = SecondaryMap::<Region, bool>::new();
    let mut postorder = Vec::with_capacity(function.blocks.len());
    let mut path = Vec::new();
    while let Some(root) = roots.pop() {
        path.push((root, 0));
        while let Some((block, next_edge)) = path.last_mut() {
            let data = &function.blocks[*block];
            if let Some(edge) = data.exit.edges.iter().rev().nth(*next_edge) {
                *next_edge += 1;
                if !std::mem::replace(&mut seen[edge.target], true) {
                    path.push((edge.target, 0));
                }
                continue;
            }
            if data.region.is_some() && function.may_throw(*block) {
                let fresh =
                    function.enclosing(data.region).take_while(|&region| !std::mem::replace(&mut landed[region], true));
                roots.extend(fresh.map(|region| function.regions[region].pad));
            }
            postorder.push(*block);
            path.pop();
        }
    }
    postorder.reverse();
    postorder
}
