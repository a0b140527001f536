//! Computes both sides of a short branch and selects between them, where the profile shows that it goes either way.
//!
//! Such a branch is often mispredicted, which costs far more than a few idle instructions. One that leans is left
//! alone, since predicting it takes its condition off the critical path.

use std::ops::RangeInclusive;

use crate::analysis::Graph;
use crate::ir::{Block, Edge, Exit, ExitKind, FloatCondition, Function, Op, Value};

const EVEN: RangeInclusive<u8> = 20..=80;
const MAX_INSTRUCTIONS: usize = 4;
const MAX_SELECTS: usize = 3;

/// One way from a branch to where the two meet.
struct Arm {
    body: Vec<Value>,
    edge: Edge,
}

pub fn run(function: &mut Function, graph: &Graph) -> bool {
    graph.order().iter().rev().filter_map(|&block| convert(function, graph, block)).count() > 0
}

fn convert(function: &mut Function, graph: &Graph, block: Block) -> Option<()> {
    let exit = &function.blocks[block].exit;
    exit.percent_taken.filter(|percent| EVEN.contains(percent))?;
    let (condition, [then, otherwise]) =
        (exit.operands[0], [0, 1].map(|index| arm(function, graph, &exit.edges[index])));
    let pairs = || then.edge.arguments.iter().copied().zip(otherwise.edge.arguments.iter().copied());
    let differing = || pairs().filter(|(first, second)| first != second);
    // Cranelift selects between floats by branching, unless that takes the less or the greater.
    let is_branchless = |(first, second): (Value, Value)| {
        let compared = &function.values[condition].operands[..];
        function.ty(first).is_integer()
            || (matches!(function.op(condition), Op::CompareFloats(FloatCondition::Less | FloatCondition::NotLess))
                && (compared == [first, second] || compared == [second, first]))
    };
    if then.edge.target != otherwise.edge.target || differing().count() > MAX_SELECTS || !differing().all(is_branchless)
    {
        return None;
    }
    let mut body = [&then.body[..], &otherwise.body[..]].concat();
    let mut edge = Edge::from(then.edge.target);
    for (first, second) in pairs() {
        let chosen =
            (first != second).then(|| function.add_value(Op::Select, function.ty(first), &[condition, first, second]));
        body.extend(chosen);
        edge.arguments.push(chosen.unwrap_or(first));
    }
    function.blocks[block].body.extend(body);
    function.blocks[block].exit = Exit::jump(edge);
    Some(())
}

/// Dividing by a power of two takes only shifts.
fn is_cheap(function: &Function, value: Value) -> bool {
    let by_power_of_two = || {
        function.as_constant(function.operand(value, 1)).is_some_and(|divisor| divisor > 0 && divisor.count_ones() == 1)
    };
    let op = function.op(value);
    function.ty(value).is_integer() && (op.is_cheap() || (matches!(op, Op::Binary(_)) && by_power_of_two()))
}

fn arm(function: &Function, graph: &Graph, edge: &Edge) -> Arm {
    let data = &function.blocks[edge.target];
    let is_short = graph.predecessors(edge.target).len() == 1
        && data.parameters.is_empty()
        && data.exit.kind == ExitKind::Jump
        && data.body.len() <= MAX_INSTRUCTIONS
        && data.body.iter().all(|&value| is_cheap(function, value));
    if is_short {
        Arm { body: data.body.clone(), edge: data.exit.edges[0].clone() }
    } else {
        Arm { body: Vec::new(), edge: edge.clone() }
    }
}
