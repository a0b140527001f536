//! Joins each block to the one it jumps to, if nothing else leads there. Later passes then see simple loops and
//! branches as simple, and Cranelift has fewer blocks to pay for.

use cranelift_codegen::entity::SecondaryMap;

use crate::analysis::Graph;
use crate::ir::{Block, ExitKind, Function, Replacements};

pub fn run(function: &mut Function, graph: &Graph) -> bool {
    let mut absorbed = SecondaryMap::<Block, bool>::new();
    let mut replacements = Replacements::default();
    let mut changed = false;
    for &block in graph.order() {
        while !absorbed[block]
            && let Some(next) = sole_successor(function, graph, block)
        {
            let tail = std::mem::take(&mut function.blocks[next]);
            let head = &mut function.blocks[block];
            let arguments = tail.parameters.iter().zip(&head.exit.edges[0].arguments);
            arguments.for_each(|(&parameter, &argument)| replacements.insert(parameter, argument));
            head.body.extend(tail.body);
            head.exit = tail.exit;
            (absorbed[next], changed) = (true, true);
        }
        function.map_uses(block, |value| replacements.resolve(value));
    }
    changed
}

fn sole_successor(function: &Function, graph: &Graph, block: Block) -> Option<Block> {
    let data = &function.blocks[block];
    let next = data.exit.edges.first().filter(|_| data.exit.kind == ExitKind::Jump)?.target;
    (graph.predecessors(next).len() == 1 && function.blocks[next].region == data.region).then_some(next)
}
