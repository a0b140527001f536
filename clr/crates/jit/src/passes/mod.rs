//! The passes, and the order they run in. Each takes time about linear in the size of the function.
//!
//! The first three copy blocks. They run while variables are still slots, when few values cross blocks and a copy needs
//! no repair of SSA form.

mod bounds_checks;
mod dead_code;
mod duplicate;
mod escape;
mod number_values;
mod peel_loops;
mod polls;
mod promote;
mod rotate_loops;
mod thread_jumps;

use crate::Tier;
use crate::analysis::Graph;
use crate::ir::Function;

/// Each promotion can reveal what a `ref` local points at, and so allow another.
const PROMOTION_ROUNDS: usize = 3;

/// Quick code has its variables promoted too, since that leaves Cranelift less to do than it costs.
pub fn run(function: &mut Function, tier: Tier) {
    let mut graph = Graph::new(function);
    if tier == Tier::Optimized {
        for reshape in [thread_jumps::run, rotate_loops::run, peel_loops::run] {
            if reshape(function, &graph) {
                graph = Graph::new(function);
            }
        }
    }
    for round in 0..PROMOTION_ROUNDS {
        let moved = round > 0 && escape::run(function, &graph);
        if !promote::run(function, &graph) && !moved && round > 0 {
            break;
        }
        if number_values::run(function, &graph) {
            graph = Graph::new(function);
        }
        dead_code::run(function, &graph);
    }
    if tier == Tier::Optimized && bounds_checks::run(function, &graph) {
        dead_code::run(function, &graph);
    }
    polls::run(function, &graph, tier);
}
