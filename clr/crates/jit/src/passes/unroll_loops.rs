//! Replaces a loop that runs a few times, by constants, with a copy of its body for each. Value numbering then folds
//! the counter into each copy, and finds the loop itself unreachable.

use super::duplicate::Duplicator;
use crate::analysis::{Graph, Loop, Loops};
use crate::ir::{Block, ExitKind, Function, Type, Value, evaluate};

const MAX_ITERATIONS: usize = 8;
/// Of all the copies of one loop together, and of all that one run of the pass makes.
const MAX_INSTRUCTIONS: usize = 400;
const ALLOWANCE: usize = 4 * MAX_INSTRUCTIONS;

pub fn run(function: &mut Function, graph: &Graph) -> bool {
    let (mut duplicator, mut spent) = (None, 0);
    for natural in Loops::new(graph).all.iter().filter(|natural| natural.is_innermost()) {
        let (&[mut entrant], &[latch]) = (&natural.entrants[..], &natural.latches[..]) else { continue };
        let Some(count) = iterations(function, natural, entrant, latch) else { continue };
        let size = count * function.bodies(&natural.own_blocks).count();
        if size > MAX_INSTRUCTIONS || spent > ALLOWANCE || function.blocks[natural.header].cold {
            continue;
        }
        spent += size;
        let duplicator = duplicator.get_or_insert_with(|| Duplicator::new(function, graph));
        for _ in 0..count {
            entrant = duplicator.split_off(function, &natural.own_blocks, &[entrant])[&latch];
        }
    }
    duplicator.is_some()
}

/// How many times the test at the bottom of the loop is reached, if that is known and is few.
fn iterations(function: &Function, natural: &Loop, entrant: Block, latch: Block) -> Option<usize> {
    let to_header = |from: Block| function.successors(from).position(|next| next == natural.header);
    let (exit, back) = (&function.blocks[latch].exit, to_header(latch)?);
    let condition = *exit.operands.first().filter(|_| exit.kind == ExitKind::Branch)?;
    let (relation, left, right) = function.as_comparison(condition, back == 0)?;
    let next = if function.as_constant(left).is_some() { right } else { left };
    let (counter, step) = function.as_sum(next).filter(|_| function.ty(next) == Type::I32)?;
    let index = function.blocks[natural.header].parameters.iter().position(|&parameter| parameter == counter)?;
    let start = function.as_constant(function.blocks[entrant].exit.edges[to_header(entrant)?].arguments[index])?;
    let goes_on = |done: usize| {
        let value = |operand: Value| match operand == next {
            true => Some(i64::from((start + step * done as i64) as i32)),
            false => function.as_constant(operand),
        };
        Some(evaluate::comparison(relation, value(left)?, value(right)?))
    };
    (1..=MAX_ITERATIONS)
        .find(|&done| goes_on(done) == Some(false))
        .filter(|_| exit.edges[back].arguments[index] == next)
}
