//! The passes, and the order they run in. Each takes time about linear in the size of the function.
//!
//! A pass that copies blocks sends values back through slots and leaves its gains to be found, so promotion and value
//! numbering follow it. Quick code goes through no pass but the last.

mod bounds_checks;
mod dead_code;
mod demote;
mod duplicate;
mod empty_cleanups;
mod escape;
mod fast_loops;
mod merge_blocks;
mod merge_tests;
mod number_values;
mod peel_loops;
mod polls;
mod promote;
mod rotate_loops;
mod select;
mod skip_blocks;
mod split_copies;
mod split_rare_paths;
mod thread_jumps;
mod unroll_loops;
mod unsigned_division;
mod version_loops;

use crate::analysis::Graph;
use crate::ir::Function;
pub use polls::run as place_polls;
pub use split_copies::MAX_SIZE as MAX_SPLIT_SIZE;

/// Each promotion can reveal what a `ref` local points at, and so allow another.
const PROMOTION_ROUNDS: usize = 3;

/// The passes that copy blocks, each with how often it may run. One threaded jump can reveal another, and a loop that
/// has been unrolled can leave the one around it innermost.
const COPYING_PASSES: [(Pass, usize); 6] = [
    (thread_jumps::run, 2),
    (unroll_loops::run, 2),
    (peel_loops::run, 1),
    (version_loops::run, 1),
    (split_rare_paths::run, 1),
    (thread_jumps::run, 1),
];

/// One that may change the graph, and returns whether it has.
type Pass = fn(&mut Function, &Graph) -> bool;

struct Pipeline<'a> {
    function: &'a mut Function,
    graph: Graph,
}

pub fn run(function: &mut Function) {
    let mut pipeline = Pipeline { graph: Graph::new(function), function };
    pipeline.optimize();
    polls::run(pipeline.function, &pipeline.graph);
    polls::sink(pipeline.function, &pipeline.graph);
}

impl Pipeline<'_> {
    fn optimize(&mut self) {
        // While variables are still slots, few values cross blocks, and so few need demoting.
        demote::across_handlers(self.function, &self.graph);
        self.reshape(&[skip_blocks::run, thread_jumps::run, rotate_loops::run]);
        self.simplify();
        for (pass, rounds) in COPYING_PASSES {
            for _ in 0..rounds {
                if !self.reshape(&[pass]) {
                    break;
                }
                self.simplify();
            }
        }
        bounds_checks::run(self.function, &self.graph);
        unsigned_division::run(self.function, &self.graph);
        dead_code::run(self.function, &self.graph);
        self.reshape(&[merge_blocks::run, merge_tests::run, select::run, merge_blocks::run, fast_loops::run]);
        dead_code::run(self.function, &self.graph);
    }

    /// Returns whether any of the passes may have changed the graph.
    fn reshape(&mut self, passes: &[Pass]) -> bool {
        let mut changed = false;
        for pass in passes {
            if pass(self.function, &self.graph) {
                (self.graph, changed) = (Graph::new(self.function), true);
            }
        }
        changed
    }

    fn simplify(&mut self) {
        self.promote();
        self.reshape(&[merge_blocks::run, empty_cleanups::run, skip_blocks::run]);
    }

    fn promote(&mut self) {
        promote::run(self.function, &self.graph);
        for round in 1..=PROMOTION_ROUNDS {
            self.reshape(&[number_values::run]);
            dead_code::run(self.function, &self.graph);
            if round == PROMOTION_ROUNDS || !self.promote_more() {
                break;
            }
        }
    }

    /// Returns whether anything has left memory.
    fn promote_more(&mut self) -> bool {
        let has_new_slots = escape::run(self.function, &self.graph);
        split_copies::run(self.function, &self.graph);
        promote::run(self.function, &self.graph) || has_new_slots
    }
}
