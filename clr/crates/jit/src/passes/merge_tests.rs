//! Makes one branch of `a && b` or `a || b`, where the profile shows that `a` goes either way and `b` is cheap. There
//! is then one branch to mispredict in place of two, and often one that leans.

use super::select::{EVEN, is_cheap};
use crate::analysis::Graph;
use crate::ir::{BinaryOp, Block, Builder, Condition, Function, Value};

const MAX_INSTRUCTIONS: usize = 3;

/// The least and the most that a value may be.
type Limits = (Option<i64>, Option<i64>);

pub fn run(function: &mut Function, graph: &Graph) -> bool {
    let mut changed = false;
    Builder::extend(function, |ir| {
        for &block in graph.order().iter().rev() {
            changed |= (0..2).any(|onward| merge(ir, graph, block, onward).is_some());
        }
    });
    changed
}

/// `onward` is the index of the edge that may lead to a second test.
fn merge(ir: &mut Builder, graph: &Graph, block: Block, onward: usize) -> Option<()> {
    let function = &ir.function;
    let first = function.blocks[block].exit.clone();
    let first_percent = first.percent_taken.filter(|percent| EVEN.contains(percent))?;
    let (next, shared) = (first.edges[onward].target, &first.edges[1 - onward]);
    let data = &function.blocks[next];
    let is_short = graph.predecessors(next).len() == 1
        && data.parameters.is_empty()
        && data.body.len() <= MAX_INSTRUCTIONS
        && data.body.iter().all(|&value| is_cheap(function, value));
    let second_percent = data.exit.percent_taken.filter(|_| is_short)?;
    let second = data.exit.clone();
    let same =
        second.edges.iter().position(|edge| (edge.target, &edge.arguments) == (shared.target, &shared.arguments))?;
    // The test of a loop is worth more as it is.
    if second.edges.iter().any(|edge| graph.retreats(next, edge.target)) {
        return None;
    }
    let body = std::mem::take(&mut ir.function.blocks[next].body);
    ir.function.blocks[block].body.extend(body);
    ir.switch_to(block);
    let [first_holds, second_holds] =
        [(first.operands[0], onward), (second.operands[0], 1 - same)].map(|(test, edge)| {
            ir.compare_constant(if edge == 0 { Condition::NotEqual } else { Condition::Equal }, test, 0)
        });
    let both = within_range(ir, first_holds, second_holds).unwrap_or_else(|| {
        let both = ir.binary(BinaryOp::And, first_holds, second_holds);
        ir.compare_constant(Condition::NotEqual, both, 0)
    });
    let along = |percent: u8, edge: usize| u16::from(if edge == 0 { percent } else { 100 - percent });
    let percent = along(first_percent, onward) * along(second_percent, 1 - same) / 100;
    ir.branch_with_odds(both, second.edges[1 - same].clone(), shared.clone(), Some(percent as u8));
    Some(())
}

/// One comparison for a lower and an upper bound on the same value.
fn within_range(ir: &mut Builder, first: Value, second: Value) -> Option<Value> {
    let ((value, first_range), (other, second_range)) = (bounds(&ir.function, first)?, bounds(&ir.function, second)?);
    let (least, most) = (first_range.0.or(second_range.0)?, first_range.1.or(second_range.1)?);
    let width = most.checked_sub(least).filter(|width| value == other && (0..i64::from(i32::MAX)).contains(width))?;
    let above = ir.binary_constant(BinaryOp::Subtract, value, least);
    Some(ir.compare_constant(Condition::Below, above, width + 1))
}

/// The value that the test compares with a constant, and either the least or the most that it then is.
fn bounds(function: &Function, test: Value) -> Option<(Value, Limits)> {
    let (relation, left, right) = function.as_comparison(test, true)?;
    Some(match (relation, function.as_constant(left), function.as_constant(right)) {
        (Condition::Less, None, Some(bound)) => (left, (None, Some(bound.checked_sub(1)?))),
        (Condition::NotLess, None, Some(bound)) => (left, (Some(bound), None)),
        (Condition::Less, Some(bound), None) => (right, (Some(bound.checked_add(1)?), None)),
        (Condition::NotLess, Some(bound), None) => (right, (None, Some(bound))),
        _ => return None,
    })
}
