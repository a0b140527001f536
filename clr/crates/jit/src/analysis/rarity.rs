//! Which blocks seldom run: those that are marked so, those that can only end by throwing, and those that only such
//! blocks lead to.

use cranelift_codegen::entity::SecondaryMap;

use super::Graph;
use crate::ir::{Block, ExitKind, Function};

pub fn rare_blocks(function: &Function, graph: &Graph) -> SecondaryMap<Block, bool> {
    let mut rare = SecondaryMap::<Block, bool>::new();
    for &block in graph.order().iter().rev() {
        rare[block] =
            function.blocks[block].exit.kind != ExitKind::Return && function.successors(block).all(|next| rare[next]);
    }
    rare[Function::ENTRY] = false;
    for &block in graph.order().iter().filter(|&&block| block != Function::ENTRY) {
        // A loop that only an exception leads to may still be where the time goes.
        rare[block] |= function.blocks[block].cold
            || graph.predecessors(block).iter().all(|&from| rare[from] && !graph.retreats(from, block));
    }
    rare
}
