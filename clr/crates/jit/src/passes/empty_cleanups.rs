//! Stops protecting code whose `finally` has come to nothing, as that of a `foreach` over a list does. Its blocks can
//! then merge with their neighbours, and its calls need no exception edges.

use clr_lite_abi::Routine;

use crate::analysis::Graph;
use crate::ir::{Function, Region};

pub fn run(function: &mut Function, graph: &Graph) -> bool {
    let kept = |function: &Function, region| function.enclosing(region).find(|&region| !only_resumes(function, region));
    let mut changed = false;
    for &block in graph.order() {
        let region = kept(function, function.blocks[block].region);
        changed |= std::mem::replace(&mut function.blocks[block].region, region) != region;
    }
    for region in function.regions.keys() {
        let parent = kept(function, function.regions[region].parent);
        changed |= std::mem::replace(&mut function.regions[region].parent, parent) != parent;
    }
    changed
}

fn only_resumes(function: &Function, region: Region) -> bool {
    let [call] = function.blocks[function.regions[region].pad].body[..] else { return false };
    function.routine_called_by(call) == Some(Routine::Resume)
}
