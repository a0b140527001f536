//! Removes the bounds checks that the tests of a loop imply.

use cranelift_codegen::entity::SecondaryMap;

use crate::analysis::{Graph, Ranges};
use crate::ir::{Function, Value};

pub fn run(function: &mut Function, graph: &Graph) {
    let mut ranges = Ranges::new(function, graph);
    let mut redundant = SecondaryMap::<Value, bool>::new();
    for &block in graph.order() {
        for &value in &function.blocks[block].body {
            redundant[value] =
                function.as_bounds_check(value).is_some_and(|(index, length)| ranges.is_index(index, length, block));
        }
    }
    graph.order().iter().for_each(|&block| function.blocks[block].body.retain(|&value| !redundant[value]));
}
