//! Whether a function can be optimised in a time that is in proportion to its size.
//!
//! Building SSA form and allocating registers both take time for each pair of a block and a value that is live in it,
//! and any value from earlier on a path may be. Past a bound on those pairs, a function stays in quick code.

use cranelift_codegen::entity::SecondaryMap;

use super::Graph;
use crate::ir::{Block, Function, Op};

/// About a second's work, if every pair is live. One path of 3,000 `if` statements has more, and a `switch` of 10,000
/// cases far fewer.
const MAX_PAIRS: usize = 100_000_000;
/// Cranelift's time for a call grows with the square of the number of its handlers.
const MAX_HANDLERS: usize = 64;
/// Each landing pad starts a path of its own, and may load every variable.
const MAX_REGIONS: usize = 1000;

pub fn is_worth_optimizing(function: &Function) -> bool {
    function.regions.len() <= MAX_REGIONS && has_few_pairs(function)
}

fn has_few_pairs(function: &Function) -> bool {
    let graph = Graph::new(function);
    // The most instructions on a path to the end of each block.
    let mut path = SecondaryMap::<Block, usize>::new();
    let mut pairs = 0;
    for &block in graph.order() {
        let data = &function.blocks[block];
        path[block] = data.body.len() + graph.predecessors(block).iter().map(|&from| path[from]).max().unwrap_or(0);
        let handlers = function.enclosing(data.region).count();
        // In Cranelift, a check and each edge to a handler start a block.
        let splits = data.body.iter().map(|&value| match function.op(value) {
            Op::Call(_) => handlers,
            op if op.may_throw() => 1 + handlers,
            _ => 0,
        });
        pairs += path[block] * (data.exit.edges.len() + splits.sum::<usize>());
        if pairs > MAX_PAIRS || handlers > MAX_HANDLERS {
            return false;
        }
    }
    true
}
