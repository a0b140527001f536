//! Places the tests of the thread's limit word, which catch stack overflow and let the runtime stop the thread.

use clr_lite_abi::routine::{Convention, Routine};

use crate::analysis::{Graph, rare_blocks};
use crate::ir::{Block, Function, Op, Type};

pub fn run(function: &mut Function, graph: &Graph) {
    for &block in graph.order() {
        let polls = match block {
            Function::ENTRY => graph.order().iter().any(|&block| calls_managed_code(function, block)),
            // An exception may lead back to where it was thrown, by no edge of the graph.
            _ if graph.is_root(block) => true,
            // The return from C polls.
            _ if function.calls(block).any(|routine| routine == Some(Routine::CallForeign)) => false,
            _ => graph.predecessors(block).iter().any(|&from| graph.retreats(from, block)),
        };
        if polls {
            poll_first(function, block);
        }
    }
}

/// Moves the poll at the entry to where the calls are, if they are all rare, as those that throw are.
pub fn sink(function: &mut Function, graph: &Graph) {
    let rare = rare_blocks(function, graph);
    let callers: Vec<Block> =
        graph.order().iter().copied().filter(|&block| calls_managed_code(function, block)).collect();
    if !callers.is_empty() && callers.iter().all(|&block| rare[block]) {
        function.blocks[Function::ENTRY].body.remove(0);
        callers.into_iter().for_each(|block| poll_first(function, block));
    }
}

fn poll_first(function: &mut Function, block: Block) {
    let poll = function.add_value(Op::Poll, Type::Void, &[]);
    function.blocks[block].body.insert(0, poll);
}

fn calls_managed_code(function: &Function, block: Block) -> bool {
    function.calls(block).any(|routine| routine.is_none_or(|routine| routine.convention() == Convention::Managed))
}
