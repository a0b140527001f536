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

    /// Cranelift falls through to a branch's second edge. That should be the one that stays in the loop, or the loop is
    /// split and nothing is hoisted out of it. Otherwise it should be the likelier.
    pub fn inverts_branch(&self, function: &Function, block: Block) -> bool {
        let exit = &function.blocks[block].exit;
        let stays = |edge: usize| {
            self.loops.around(block).next().is_some_and(|index| self.loops.contains(index, exit.edges[edge].target))
        };
        if stays(0) == stays(1) { exit.percent_taken.is_some_and(|percent| percent > 50) } else { stays(0) }
    }
}
