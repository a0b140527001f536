//! The passes, and the order they run in. Each takes time about linear in the size of the function.
//!
//! Three passes copy blocks first, while variables are still slots: few values cross blocks then, so a copy needs no
//! repair of SSA form. Quick code goes through none of them but the last.

mod bounds_checks;
mod dead_code;
mod duplicate;
mod escape;
mod fast_loops;
mod merge_blocks;
mod number_values;
mod peel_loops;
mod polls;
mod promote;
mod rotate_loops;
mod select;
mod thread_jumps;
mod unsigned_division;

use crate::analysis::Graph;
use crate::ir::Function;
pub use polls::run as place_polls;

/// Each promotion can reveal what a `ref` local points at, and so allow another.
const PROMOTION_ROUNDS: usize = 3;

/// Returns whether it may have changed the graph.
type Pass = fn(&mut Function, &Graph) -> bool;

struct Pipeline<'a> {
    function: &'a mut Function,
    graph: Graph,
}

pub fn run(function: &mut Function) {
    let mut pipeline = Pipeline { graph: Graph::new(function), function };
    pipeline.reshape(&[thread_jumps::run, rotate_loops::run, peel_loops::run]);
    pipeline.promote();
    pipeline.reshape(&[merge_blocks::run, bounds_checks::run, unsigned_division::run, dead_code::run]);
    pipeline.reshape(&[select::run, merge_blocks::run, fast_loops::run, dead_code::run]);
    polls::run(pipeline.function, &pipeline.graph);
}

impl Pipeline<'_> {
    fn reshape(&mut self, passes: &[Pass]) {
        for pass in passes {
            if pass(self.function, &self.graph) {
                self.graph = Graph::new(self.function);
            }
        }
    }

    fn promote(&mut self) {
        promote::run(self.function, &self.graph);
        for round in 1..=PROMOTION_ROUNDS {
            self.reshape(&[number_values::run, dead_code::run]);
            if round == PROMOTION_ROUNDS
                || !(escape::run(self.function, &self.graph) | promote::run(self.function, &self.graph))
            {
                break;
            }
        }
    }
}
