//! Places the tests of the thread's limit word, which catch stack overflow and let the runtime stop the thread.

use clr_lite_abi::routine::Convention;

use crate::analysis::{Graph, Loops};
use crate::ir::{BinaryOp, Block, Condition, ExitKind, Function, Op, Type, Value};
use crate::{Symbol, Tier};

pub fn run(function: &mut Function, graph: &Graph, tier: Tier) {
    let loops = &Loops::new(graph);
    for &block in graph.order() {
        let polls = match block {
            // The stub that counts calls has polled.
            Function::ENTRY if tier == Tier::Profiling => false,
            Function::ENTRY => graph.order().iter().any(|&block| calls_managed_code(function, block)),
            // An exception may lead back to where it was thrown, by no edge of the graph.
            _ if graph.is_root(block) => true,
            _ if function.blocks[block].bounded => false,
            _ => graph
                .predecessors(block)
                .iter()
                .any(|&from| graph.retreats(from, block) && !is_counted(function, loops, block, from)),
        };
        if polls {
            let poll = function.add_value(Op::Poll, Type::Void, &[]);
            function.blocks[block].body.insert(0, poll);
        }
    }
}

fn calls_managed_code(function: &Function, block: Block) -> bool {
    let mut calls = function.blocks[block].body.iter().filter(|&&value| matches!(function.op(value), Op::Call(_)));
    calls.any(|&call| match function.op(function.operand(call, 0)) {
        Op::Symbol(Symbol::Routine(routine)) => routine.convention() == Convention::Managed,
        _ => true,
    })
}

/// Whether the way round through `latch` steps a 32-bit counter that the header or the latch tests against a limit.
/// Only an innermost loop counts: the bounds of nested ones multiply.
fn is_counted(function: &Function, loops: &Loops, header: Block, latch: Block) -> bool {
    let Some(index) = loops.headed_by(header).filter(|&index| loops.all[index].is_innermost) else { return false };
    let Some(back_edge) = function.blocks[latch].exit.edges.iter().find(|edge| edge.target == header) else {
        return false;
    };
    let mut counters =
        function.blocks[header].parameters.iter().zip(&back_edge.arguments).filter(|&(&counter, &next)| {
            let is_step = matches!(function.op(next), Op::Binary(BinaryOp::Add | BinaryOp::Subtract));
            function.ty(counter) == Type::I32 && is_step && function.operand(next, 0) == counter
        });
    let is_limited = |block: Block, counter: Value| {
        let exit = &function.blocks[block].exit;
        exit.kind == ExitKind::Branch
            && function.successors(block).any(|next| !loops.contains(index, next))
            && function.as_comparison(exit.operands[0], true).is_some_and(|(relation, left, right)| {
                !matches!(relation, Condition::Equal | Condition::NotEqual) && (left == counter || right == counter)
            })
    };
    counters.any(|(&counter, &next)| is_limited(latch, next) || is_limited(header, counter))
}
