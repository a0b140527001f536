//! Puts a faster loop in front of a counted one.
//!
//! Before the loop starts, its counters and limits say how many iterations are sure to pass their bounds checks and go
//! round again. The fast loop runs those with no such tests, several at a time, with 64-bit indices, and on vectors if
//! it can. It then falls into the original, which runs the rest and meets whatever ends the loop. So the fast loop
//! leads nowhere else, nothing after it needs repair, and the original keeps every array alive for the collector.

mod dependences;
mod generate;
mod survey;
mod vectors;

use self::survey::Survey;
use crate::analysis::{Graph, Loops};
use crate::ir::{Builder, Function};

pub fn run(function: &mut Function, graph: &Graph) -> bool {
    let loops = Loops::new(graph);
    let innermost = loops.all.iter().filter(|natural| natural.is_innermost() && !function.blocks[natural.header].cold);
    let surveys: Vec<_> = innermost.filter_map(|natural| Survey::new(function, graph, natural)).collect();
    Builder::extend(function, |ir| surveys.iter().for_each(|survey| generate::fast_loop(ir, survey)));
    !surveys.is_empty()
}
