//! Runs the first iteration of a small inner loop before the loop.
//!
//! That copy dominates the loop, so value numbering then drops from it each check and load that cannot change. This
//! hoists them without moving an exception ahead of any effect, and without speculating a load past its check.

use cranelift_codegen::entity::SecondaryMap;

use super::duplicate::Duplicator;
use crate::analysis::{Graph, Invariants, Loop, Loops, rare_blocks};
use crate::ir::{Block, Function, Op};

const MAX_INSTRUCTIONS: usize = 250;

pub fn run(function: &mut Function, graph: &Graph) -> bool {
    let (mut duplicator, rare) = (None, rare_blocks(function, graph));
    for natural in Loops::new(graph).all.iter().filter(|natural| natural.is_innermost()) {
        if is_small(function, natural, &rare) && repeats_work(function, graph, natural) {
            let duplicator = duplicator.get_or_insert_with(|| Duplicator::new(function, graph));
            duplicator.split_off(function, &natural.own_blocks, &natural.entrants);
        }
    }
    duplicator.is_some()
}

/// A call would cost more than the checks do, and would leave no register for what was hoisted.
fn is_small(function: &Function, natural: &Loop, rare: &SecondaryMap<Block, bool>) -> bool {
    let mut usual = natural.own_blocks.iter().filter(|&&block| !rare[block]);
    !rare[natural.header]
        && function.bodies(&natural.own_blocks).count() <= MAX_INSTRUCTIONS
        && !usual.any(|&block| function.makes_call(block))
}

/// Whether every iteration makes the same check or load. Cranelift hoists arithmetic by itself.
fn repeats_work(function: &Function, graph: &Graph, natural: &Loop) -> bool {
    let invariants = Invariants::new(function, graph, &natural.own_blocks);
    let always_runs = |block: &Block| natural.latches.iter().all(|&latch| graph.dominates(*block, latch));
    let spine: Vec<Block> = natural.own_blocks.iter().copied().filter(always_runs).collect();
    function.bodies(&spine).any(|value| {
        matches!(function.op(value), Op::Check(_) | Op::Load(_) | Op::Initialize(_)) && invariants.contains(value)
    })
}
