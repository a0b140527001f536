//! Takes edges past the blocks that only jump on. Each inlined method ends in such a block, which would hide from a
//! test in its caller what each path returns.

use cranelift_codegen::entity::SecondaryMap;

use crate::analysis::Graph;
use crate::ir::{Block, Edge, ExitKind, Function};

pub fn run(function: &mut Function, graph: &Graph) -> bool {
    let mut skippable = SecondaryMap::<Block, bool>::new();
    let mut changed = false;
    for &block in graph.order().iter().rev() {
        for index in 0..function.blocks[block].exit.edges.len() {
            let edge = &function.blocks[block].exit.edges[index];
            if skippable[edge.target] {
                function.blocks[block].exit.edges[index] = beyond(function, edge);
                changed = true;
            }
        }
        skippable[block] = only_forwards(function, graph, block);
    }
    changed
}

/// A block that dominates no other has no parameter that another uses. The ends of a loop stay as they are.
fn only_forwards(function: &Function, graph: &Graph, block: Block) -> bool {
    let data = &function.blocks[block];
    let ([edge], ExitKind::Jump) = (&data.exit.edges[..], data.exit.kind) else { return false };
    data.body.is_empty()
        && !data.detached
        && !function.blocks[edge.target].detached
        && !graph.dominates(block, edge.target)
        && !graph.retreats(block, edge.target)
        && !graph.predecessors(block).iter().any(|&from| graph.retreats(from, block))
}

fn beyond(function: &Function, edge: &Edge) -> Edge {
    let skipped = &function.blocks[edge.target];
    let mut onward = skipped.exit.edges[0].clone();
    for argument in &mut onward.arguments {
        if let Some(index) = skipped.parameters.iter().position(|parameter| parameter == argument) {
            *argument = edge.arguments[index];
        }
    }
    onward
}
