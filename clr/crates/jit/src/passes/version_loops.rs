//! Makes the tests that cannot change once, before a loop, and has a copy of the loop for when they all go the usual
//! way. Value numbering then finds them decided in that copy.
//!
//! This serves what peeling cannot: the null checks that only some iterations make, as in an interpreter, and the guard
//! on a delegate or an interface, whose rare side is a call that would cost the loop its registers.

use rustc_hash::FxHashSet;

use super::duplicate::Duplicator;
use crate::analysis::{Graph, Loop, Loops};
use crate::ir::{Block, Builder, Condition, Edge, Failure, Function, Op, Value, Values};

/// Of one loop, and of all that are copied.
const MAX_INSTRUCTIONS: usize = 1000;
const ALLOWANCE: usize = 2 * MAX_INSTRUCTIONS;
/// The copy is made if it loses one null check for so many of its instructions, or any guard.
const INSTRUCTIONS_PER_CHECK: usize = 30;

/// A comparison of values from outside the loop that is expected to hold.
type Assumption = (Condition, Value, Value);

pub fn run(function: &mut Function, graph: &Graph) -> bool {
    let (mut duplicator, mut spent) = (None, 0);
    for natural in Loops::new(graph).all.iter().filter(|natural| natural.is_innermost()) {
        let size = function.bodies(&natural.own_blocks).count();
        if size > MAX_INSTRUCTIONS || spent > ALLOWANCE || function.blocks[natural.header].cold {
            continue;
        }
        let (checks, guards) = assumptions(function, natural);
        if guards.is_empty() && checks.len() * INSTRUCTIONS_PER_CHECK < size {
            continue;
        }
        spent += size;
        let duplicator = duplicator.get_or_insert_with(|| Duplicator::new(function, graph));
        let copies = duplicator.split_off(function, &natural.own_blocks, &[]);
        let latches: Vec<Block> = natural.latches.iter().map(|latch| copies[latch]).collect();
        function.redirect(&latches, natural.header, copies[&natural.header]);
        let assumptions = checks.into_iter().chain(guards);
        let tests = Builder::extend(function, |ir| choose_version(ir, natural, copies[&natural.header], assumptions));
        duplicator.record(function, &tests);
    }
    duplicator.is_some()
}

/// One for each null check that the loop could do without, and one for each such guard.
fn assumptions(function: &Function, natural: &Loop) -> (Vec<Assumption>, Vec<Assumption>) {
    let inside: FxHashSet<Value> =
        natural.own_blocks.iter().flat_map(|&block| function.blocks[block].definitions()).collect();
    let assume = |condition: Value, truth: bool| {
        let comparison = function.as_comparison(condition, truth)?;
        (!inside.contains(&comparison.1) && !inside.contains(&comparison.2)).then_some(comparison)
    };
    let usual: Vec<Block> = natural.own_blocks.iter().copied().filter(|&block| !function.blocks[block].cold).collect();
    let checks = function.bodies(&usual).filter(|&value| function.op(value) == Op::Check(Failure::NullReference));
    let guards = usual.iter().filter_map(|&block| {
        let exit = &function.blocks[block].exit;
        let is_detour = |next: Block| function.blocks[next].cold && natural.own_blocks.contains(&next);
        let rare = function.successors(block).position(is_detour).filter(|_| exit.percent_taken.is_some())?;
        assume(exit.operands[0], rare == 1)
    });
    (checks.filter_map(|check| assume(function.operand(check, 0), false)).collect(), guards.collect())
}

/// Puts the tests between the loop and its entrants, and returns their blocks.
fn choose_version(
    ir: &mut Builder,
    natural: &Loop,
    assuming: Block,
    assumptions: impl Iterator<Item = Assumption>,
) -> Vec<Block> {
    let header = &ir.function.blocks[natural.header];
    let (region, parameters) = (header.region, header.parameters.clone());
    let mut blocks = vec![ir.block_in(region)];
    let passed: Values = ir.parameters_like(blocks[0], &parameters);
    ir.function.redirect(&natural.entrants, natural.header, blocks[0]);
    ir.switch_to(blocks[0]);
    let mut made = FxHashSet::default();
    for (relation, left, right) in assumptions.filter(|&assumption| made.insert(assumption)) {
        let (holds, next) = (ir.compare(relation, left, right), ir.block());
        ir.branch_with_odds(holds, next, Edge::new(natural.header, &passed), Some(100));
        ir.switch_to(next);
        blocks.push(next);
    }
    ir.jump(Edge::new(assuming, &passed));

    blocks
}
