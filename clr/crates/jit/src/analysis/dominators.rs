//! The dominator tree, or rather forest: a block that two roots reach has no dominator.

use cranelift_codegen::entity::SecondaryMap;

use super::Graph;
use crate::ir::Block;

#[derive(Clone, Copy, Default)]
struct Node {
    parent: Option<Block>,
    /// The block's subtree is `size` blocks from index `first` of the preorder.
    first: u32,
    size: u32,
}

pub struct Dominators {
    nodes: SecondaryMap<Block, Node>,
    pub preorder: Vec<Block>,
}

impl Dominators {
    pub fn new(graph: &Graph) -> Self {
        let mut tree = Self { nodes: SecondaryMap::new(), preorder: graph.order().to_vec() };
        tree.find_parents(graph);
        tree.number(graph);
        tree
    }

    pub fn parent(&self, block: Block) -> Option<Block> {
        self.nodes[block].parent
    }

    pub fn dominates(&self, above: Block, below: Block) -> bool {
        self.nodes[below].first.wrapping_sub(self.nodes[above].first) < self.nodes[above].size
    }

    /// The iteration of Cooper, Harvey and Kennedy.
    fn find_parents(&mut self, graph: &Graph) {
        for round in 0.. {
            let mut changed = round == 0;
            for &block in graph.order() {
                // The latest first, since a long run of blocks that all leave for this one then takes a step each.
                let predecessors = graph.predecessors(block).iter().rev();
                let visited = predecessors.filter(|&&from| round > 0 || !graph.retreats(from, block));
                let parent =
                    visited.map(|&from| Some(from)).reduce(|a, b| self.common_ancestor(graph, a?, b?)).flatten();
                changed |= std::mem::replace(&mut self.nodes[block].parent, parent) != parent;
            }
            if !changed {
                return;
            }
        }
    }

    fn common_ancestor(&self, graph: &Graph, mut a: Block, mut b: Block) -> Option<Block> {
        while a != b {
            let deeper = if graph.rank(a) > graph.rank(b) { &mut a } else { &mut b };
            *deeper = self.parent(*deeper)?;
        }
        Some(a)
    }

    fn number(&mut self, graph: &Graph) {
        for &block in graph.order().iter().rev() {
            self.nodes[block].size += 1;
            if let Some(parent) = self.parent(block) {
                self.nodes[parent].size += self.nodes[block].size;
            }
        }
        let (mut next_child, mut next_root) = (SecondaryMap::<Block, u32>::new(), 0);
        for &block in graph.order() {
            let next = self.parent(block).map_or(&mut next_root, |parent| &mut next_child[parent]);
            let first = std::mem::replace(next, *next + self.nodes[block].size);
            self.nodes[block].first = first;
            self.preorder[first as usize] = block;
            next_child[block] = first + 1;
        }
    }
}
