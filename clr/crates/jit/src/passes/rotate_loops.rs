//! Turns `while (test) body` into `if (test) do body while (test)`, which takes one branch an iteration in place of
//! two.

use super::duplicate::Duplicator;
use crate::analysis::{Graph, Loops};
use crate::ir::{Block, ExitKind, Function};

const MAX_INSTRUCTIONS: usize = 24;

pub fn run(function: &mut Function, graph: &Graph) -> bool {
    let loops = Loops::new(graph);
    let mut duplicator = None;
    for (index, natural) in loops.all.iter().enumerate() {
        let header = natural.header;
        let data = &function.blocks[header];
        let leaves = |block: Block| function.successors(block).any(|next| !loops.contains(index, next));
        let is_cheap = data.body.len() <= MAX_INSTRUCTIONS && !function.makes_call(header);
        let tests_at_bottom = natural.latches.iter().all(|&latch| leaves(latch));
        if data.exit.kind == ExitKind::Branch && leaves(header) && is_cheap && !tests_at_bottom {
            let duplicator = duplicator.get_or_insert_with(|| Duplicator::new(function, graph));
            duplicator.split_off(function, &[header], &natural.entrants);
        }
    }
    duplicator.is_some()
}
