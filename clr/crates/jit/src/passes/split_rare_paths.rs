//! Gives a rare call its own copy of the code that follows it. The usual path through `if (full) Grow(); add` then need
//! not load and check again all that the call might have changed.

use super::duplicate::Duplicator;
use crate::analysis::{Graph, rare_blocks};
use crate::ir::{Block, Function};

const MAX_INSTRUCTIONS: usize = 40;

pub fn run(function: &mut Function, graph: &Graph) -> bool {
    let (mut duplicator, rare) = (None, rare_blocks(function, graph));
    for &join in graph.order().iter().filter(|&&block| !rare[block]) {
        let (seldom, usual): (Vec<Block>, Vec<Block>) = graph.predecessors(join).iter().partition(|&&from| rare[from]);
        let is_worthwhile = matches!(usual[..], [from] if !graph.retreats(from, join))
            && seldom.iter().all(|&from| !graph.retreats(from, join))
            && seldom.iter().any(|&from| function.makes_call(from))
            && function.blocks[join].body.len() <= MAX_INSTRUCTIONS
            && !function.makes_call(join);
        if is_worthwhile {
            duplicator.get_or_insert_with(|| Duplicator::new(function, graph)).split_off(function, &[join], &seldom);
        }
    }
    duplicator.is_some()
}
