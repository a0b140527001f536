//! Runs the first iteration of a small inner loop before the loop.
//!
//! That copy dominates the loop, so value numbering then drops from it each check and load that cannot change. This
//! hoists them without moving an exception ahead of any effect, and without speculating a load past its check.

use rustc_hash::FxHashSet;

use super::duplicate::Duplicator;
use crate::analysis::{Graph, Loop, Loops};
use crate::ir::{Block, Failure, Function, Memory, Op, Value};

const MAX_INSTRUCTIONS: usize = 300;
const MAX_BLOCKS: usize = 16;

pub fn run(function: &mut Function, graph: &Graph) -> bool {
    let mut duplicator = None;
    let mut changed = false;
    for natural in Loops::new(graph).all.iter().filter(|natural| natural.is_innermost) {
        if is_small(function, natural) && has_invariant_check(function, natural) {
            let outside = graph.predecessors(natural.header).iter().filter(|&&from| !graph.dominates(natural.header, from));
            let entrants: Vec<Block> = outside.copied().collect();
            let duplicator = duplicator.get_or_insert_with(|| Duplicator::new(function, graph));
            changed |= duplicator.split_off(function, &natural.own_blocks, &entrants);
        }
    }
    changed
}

/// The instructions that a usual iteration may run.
fn instructions<'a>(function: &'a Function, natural: &'a Loop) -> impl Iterator<Item = Value> + 'a {
    let blocks = natural.own_blocks.iter().map(|&block| &function.blocks[block]);
    blocks.filter(|data| !data.cold).flat_map(|data| data.body.iter().copied())
}

/// A call would cost more than the checks do, and would leave no register for what was hoisted.
fn is_small(function: &Function, natural: &Loop) -> bool {
    natural.own_blocks.len() <= MAX_BLOCKS
        && instructions(function, natural).count() <= MAX_INSTRUCTIONS
        && !instructions(function, natural).any(|value| matches!(function.op(value), Op::Call(_)))
}

fn has_invariant_check(function: &Function, natural: &Loop) -> bool {
    let stores = instructions(function, natural).filter_map(|value| match function.op(value) {
        Op::Store(access) => Some((function.operand(value, 0), access.offset)),
        _ => None,
    });
    let assigned: FxHashSet<(Value, i32)> = stores.collect();
    let is_invariant = |value: Value| match function.op(value) {
        Op::Load(access) if access.memory == Memory::Stack => !assigned.contains(&(function.operand(value, 0), access.offset)),
        Op::Load(access) => matches!(access.memory, Memory::Field(_) | Memory::Static(_)),
        _ => !instructions(function, natural).any(|inside| inside == value),
    };
    instructions(function, natural).any(|value| match function.op(value) {
        Op::Initialize(_) => true,
        Op::Check(Failure::NullReference) => {
            function.as_comparison(function.operand(value, 0), true).is_some_and(|(_, object, _)| is_invariant(object))
        }
        _ => false,
    })
}
