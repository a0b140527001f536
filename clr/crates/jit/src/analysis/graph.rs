//! Reachability, predecessors and dominators.
//!
//! The entry, and each landing pad or detached block that can be reached, are *roots*. A block that two roots reach has
//! no dominator.

use cranelift_codegen::entity::SecondaryMap;
use smallvec::SmallVec;

use crate::ir::{Block, Function, Region};

#[derive(Clone, Default)]
struct Node {
    /// One more than its index in reverse postorder, and zero if unreachable.
    rank: u32,
    /// A block appears once for each of its edges.
    predecessors: SmallVec<[Block; 2]>,
    dominator: Option<Block>,
    /// The block's subtree of the dominator tree is `size` blocks from index `first` of the tree's preorder.
    first: u32,
    size: u32,
}

pub struct Graph {
    nodes: SecondaryMap<Block, Node>,
    order: Vec<Block>,
    preorder: Vec<Block>,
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
        let mut graph = Self { nodes, preorder: order.clone(), order };
        graph.find_dominators();
        graph.number_tree();
        graph
    }

    /// The reachable blocks in reverse postorder.
    pub fn order(&self) -> &[Block] {
        &self.order
    }

    /// Like [`order`](Self::order), which puts landing pads first, but starting at the entry.
    pub fn entry_first(&self) -> Vec<Block> {
        let (from_pads, from_entry) = self.order.split_at(self.rank(Function::ENTRY) as usize - 1);
        let dominated = |block: &&Block| self.dominates(Function::ENTRY, **block);
        from_entry
            .iter()
            .filter(dominated)
            .chain(from_pads)
            .chain(from_entry.iter().filter(|block| !dominated(block)))
            .copied()
            .collect()
    }

    /// The dominator tree in preorder. Outside loops, a block also comes after its predecessors.
    pub fn preorder(&self) -> &[Block] {
        &self.preorder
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
        self.nodes[block].dominator
    }

    pub fn dominates(&self, above: Block, below: Block) -> bool {
        self.nodes[below].first.wrapping_sub(self.nodes[above].first) < self.nodes[above].size
    }

    /// The iteration of Cooper, Harvey and Kennedy.
    fn find_dominators(&mut self) {
        let mut first_round = true;
        loop {
            let mut changed = false;
            for &block in &self.order {
                let settled = |&&from: &&Block| !first_round || !self.retreats(from, block);
                // The latest first, since a long run of blocks that all leave for this one then takes a step each.
                let predecessors = self.predecessors(block).iter().rev().filter(settled).map(|&from| Some(from));
                let dominator = predecessors.reduce(|a, b| self.common_dominator(a?, b?)).flatten();
                changed |= std::mem::replace(&mut self.nodes[block].dominator, dominator) != dominator;
            }
            if !changed && !first_round {
                return;
            }
            first_round = false;
        }
    }

    fn common_dominator(&self, mut a: Block, mut b: Block) -> Option<Block> {
        while a != b {
            let deeper = if self.nodes[a].rank > self.nodes[b].rank { &mut a } else { &mut b };
            *deeper = self.dominator(*deeper)?;
        }
        Some(a)
    }

    fn number_tree(&mut self) {
        for &block in self.order.iter().rev() {
            self.nodes[block].size += 1;
            if let Some(dominator) = self.dominator(block) {
                self.nodes[dominator].size += self.nodes[block].size;
            }
        }
        let (mut next_child, mut next_root) = (SecondaryMap::<Block, u32>::new(), 0);
        for &block in &self.order {
            let next = self.dominator(block).map_or(&mut next_root, |dominator| &mut next_child[dominator]);
            let first = std::mem::replace(next, *next + self.nodes[block].size);
            self.nodes[block].first = first;
            self.preorder[first as usize] = block;
            next_child[block] = first + 1;
        }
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
            if data.region.is_some() && data.body.iter().any(|&value| function.op(value).may_throw()) {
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
