//! The two means of steering where Cranelift puts blocks: marking them cold, and the sense of branches.

use cranelift_codegen::entity::SecondaryMap;

use crate::analysis::{Graph, Loops, rare_blocks};
use crate::ir::{Block, Function};

/// Code that a branch leads to no more often than this goes out of line. That costs it two jumps, and saves the rest
/// one.
const MAX_DETOUR_PERCENT: u8 = 25;

fn percent_taken(function: &Function, from: Block, to: Block) -> Option<u8> {
    let exit = &function.blocks[from].exit;
    exit.percent_taken.map(|percent| if exit.edges[0].target == to { percent } else { 100 - percent })
}

pub struct Layout {
    rare: SecondaryMap<Block, bool>,
    /// Those too, and the others that go out of line.
    cold: SecondaryMap<Block, bool>,
    loops: Loops,
}

impl Layout {
    pub fn new(function: &Function, graph: &Graph) -> Self {
        let (rare, loops) = (rare_blocks(function, graph), Loops::new(graph));
        let mut cold = rare.clone();
        let mut leads_to_loop = SecondaryMap::<Block, bool>::new();
        for &block in graph.order().iter().rev() {
            leads_to_loop[block] |= loops.headed_by(block).is_some();
            if let Some(dominator) = graph.dominator(block) {
                leads_to_loop[dominator] |= leads_to_loop[block];
            }
        }
        for &block in graph.order().iter().filter(|&&block| block != Function::ENTRY) {
            let entrances = graph.predecessors(block);
            let is_detour = matches!(*entrances, [from] if !leads_to_loop[block]
                && loops.around(from).next() == loops.around(block).next()
                && percent_taken(function, from, block).is_some_and(|percent| percent <= MAX_DETOUR_PERCENT));
            cold[block] |= is_detour || entrances.iter().all(|&from| cold[from] && !graph.retreats(from, block));
        }
        Self { rare, cold, loops }
    }

    pub fn is_rare(&self, block: Block) -> bool {
        self.rare[block]
    }

    pub fn is_cold(&self, block: Block) -> bool {
        self.cold[block]
    }

    /// Cranelift falls through to a branch's second edge. That should be the one that stays in the loop, or the loop is
    /// split and nothing is hoisted out of it. An edge back to the header cannot fall through, and saves a jump by
    /// being first. Otherwise the second should be the likelier.
    pub fn inverts_branch(&self, function: &Function, block: Block) -> bool {
        let exit = &function.blocks[block].exit;
        let innermost = self.loops.around(block).next().map(|index| self.loops.all[index].header);
        if let Some(back) = function.successors(block).position(|next| Some(next) == innermost) {
            return back == 1;
        }
        let stays = |edge: usize| {
            self.loops.around(block).next().is_some_and(|index| self.loops.contains(index, exit.edges[edge].target))
        };
        if stays(0) == stays(1) { exit.percent_taken.is_some_and(|percent| percent > 50) } else { stays(0) }
    }
}
