//! Turns `while (test) body` into `if (test) do body while (test)`, which takes one branch an iteration in place of
//! two.

use super::duplicate::Duplicator;
use crate::analysis::{Graph, Loops};
use crate::ir::{Block, ExitKind, Function, Op};

const MAX_INSTRUCTIONS: usize = 24;

pub fn run(function: &mut Function, graph: &Graph) -> bool {
    let loops = Loops::new(graph);
    let mut duplicator = None;
    let mut changed = false;
    for (index, natural) in loops.all.iter().enumerate() {
        let header = natural.header;
        let data = &function.blocks[header];
        let exits =
            data.exit.kind == ExitKind::Branch && function.successors(header).any(|next| !loops.contains(index, next));
        let is_cheap = data.body.len() <= MAX_INSTRUCTIONS
            && !data.body.iter().any(|&value| matches!(function.op(value), Op::Call(_)));
        let (latches, entrants): (Vec<Block>, Vec<Block>) =
            graph.predecessors(header).iter().partition(|&&from| graph.dominates(header, from));
        let tests_at_bottom =
            latches.iter().all(|&latch| function.successors(latch).any(|next| !loops.contains(index, next)));
        if exits && is_cheap && !tests_at_bottom {
            let duplicator = duplicator.get_or_insert_with(|| Duplicator::new(function, graph));
            changed |= duplicator.split_off(function, &[header], &entrants);
        }
    }
    changed
}
