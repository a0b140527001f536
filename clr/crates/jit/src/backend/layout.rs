//! The two means of steering where Cranelift puts blocks: marking them cold, and the sense of branches.

use cranelift_codegen::entity::SecondaryMap;

use crate::analysis::{Graph, Loops};
use crate::ir::{Block, ExitKind, Function};

pub struct Layout {
    cold: SecondaryMap<Block, bool>,
    loops: Loops,
}

impl Layout {
    pub fn new(function: &Function, graph: &Graph) -> Self {
        let mut cold = SecondaryMap::<Block, bool>::new();
        for &block in graph.order().iter().rev() {
            cold[block] = function.blocks[block].exit.kind != ExitKind::Return
                && function.successors(block).all(|next| cold[next]);
        }
        cold[Function::ENTRY] = false;
        for &block in graph.order().iter().filter(|&&block| block != Function::ENTRY) {
            // A loop that only an exception leads to may still be where the time goes.
            cold[block] |= function.blocks[block].cold
                || graph.predecessors(block).iter().all(|&from| cold[from] && !graph.retreats(from, block));
        }
        Self { cold, loops: Loops::new(graph) }
    }

    pub fn is_cold(&self, block: Block) -> bool {
        self.cold[block]
    }

    /// Cranelift keeps a loop in one piece, and hoists out of it, only if the branches that leave it do so when true.
    pub fn inverts_branch(&self, function: &Function, block: Block) -> bool {
        let edges = &function.blocks[block].exit.edges;
        let Some(innermost) = self.loops.around(block).next() else { return false };
        self.loops.contains(innermost, edges[0].target) && !self.loops.contains(innermost, edges[1].target)
    }
}
