//! Gives a path its own copy of a test whose outcome it knows.
//!
//! An inlined `MoveNext` returns `true` on one path and `false` on another, and its caller branches on the result at
//! once; so it goes with `isinst`, `TryGetValue`, a comparer, or a flag. With a copy of the test on each path, it
//! folds.

use super::duplicate::Duplicator;
use crate::analysis::Graph;
use crate::ir::{Block, ExitKind, Function, Op, UnaryOp, Value, is_never_zero};

const MAX_INSTRUCTIONS: usize = 8;
/// Each copy of a `switch` has all its edges until it folds.
const MAX_EDGES: usize = 64;

pub fn run(function: &mut Function, graph: &Graph) -> bool {
    let mut duplicator = None;
    for &block in graph.order() {
        let Some(tested) = tested_parameter(function, block) else { continue };
        if graph.predecessors(block).iter().any(|&from| graph.retreats(from, block)) {
            continue;
        }
        for &from in graph.predecessors(block) {
            let mut edges = function.blocks[from].exit.edges.iter().filter(|edge| edge.target == block);
            if edges.any(|edge| is_telling(function, edge.arguments[tested])) {
                let duplicator = duplicator.get_or_insert_with(|| Duplicator::new(function, graph));
                duplicator.split_off(function, &[block], &[from]);
            }
        }
    }
    duplicator.is_some()
}

/// Whether a test of the value folds, to a constant or to the comparison behind it.
fn is_telling(function: &Function, value: Value) -> bool {
    let op = function.op(value);
    op.is_floating() || op.is_test() || matches!(op, Op::Order(_)) || is_never_zero(function, value)
}

/// The index of the parameter that a short block switches on, or compares with a constant and branches on.
fn tested_parameter(function: &Function, block: Block) -> Option<usize> {
    let data = &function.blocks[block];
    let is_short = data.body.len() <= MAX_INSTRUCTIONS && data.exit.edges.len() <= MAX_EDGES;
    let condition = *data.exit.operands.first().filter(|_| is_short)?;
    let mut tested = match (data.exit.kind, function.op(condition)) {
        (ExitKind::Branch, Op::Compare(_) | Op::CompareFloats(_)) => {
            let [left, right] = [0, 1].map(|index| function.operand(condition, index));
            [(left, right), (right, left)].into_iter().find(|&(_, other)| function.as_constant(other).is_some())?.0
        }
        (ExitKind::Switch, _) => condition,
        _ => return None,
    };
    if let Op::Unary(UnaryOp::Narrow(_)) = function.op(tested) {
        tested = function.operand(tested, 0);
    }
    data.parameters.iter().position(|&parameter| parameter == tested)
}
