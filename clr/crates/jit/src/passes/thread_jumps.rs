//! Gives a path its own copy of a test whose outcome it knows.
//!
//! An inlined `MoveNext` returns `true` on one path and `false` on another, and its caller branches on the result at
//! once; `isinst` followed by a null test is the same shape. With a copy of the test on each path, it folds away.

use super::duplicate::Duplicator;
use crate::analysis::Graph;
use crate::ir::{Block, ExitKind, Function, Op};

const MAX_INSTRUCTIONS: usize = 4;

pub fn run(function: &mut Function, graph: &Graph) -> bool {
    let mut duplicator = None;
    let mut changed = false;
    for &block in graph.order() {
        let Some(tested) = tested_parameter(function, block) else { continue };
        if graph.predecessors(block).iter().any(|&from| graph.retreats(from, block)) {
            continue;
        }
        for &from in graph.predecessors(block) {
            let mut edges = function.blocks[from].exit.edges.iter().filter(|edge| edge.target == block);
            if edges.any(|edge| {
                let op = function.op(edge.arguments[tested]);
                op.is_floating() || op.is_test()
            }) {
                let duplicator = duplicator.get_or_insert_with(|| Duplicator::new(function, graph));
                changed |= duplicator.split_off(function, &[block], &[from]);
            }
        }
    }
    changed
}

/// The index of the parameter that a short block compares with a constant and branches on.
fn tested_parameter(function: &Function, block: Block) -> Option<usize> {
    let data = &function.blocks[block];
    if data.exit.kind != ExitKind::Branch || data.body.len() > MAX_INSTRUCTIONS {
        return None;
    }
    let condition = data.exit.operands[0];
    let Op::Compare(_) = function.op(condition) else { return None };
    function.as_constant(function.operand(condition, 1))?;
    data.parameters.iter().position(|&parameter| parameter == function.operand(condition, 0))
}
