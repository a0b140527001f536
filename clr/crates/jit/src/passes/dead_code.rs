//! Removes the instructions and block parameters that nothing with an effect depends on.

use cranelift_codegen::entity::SecondaryMap;

use crate::analysis::Graph;
use crate::ir::{Block, Edge, Function, Value};

pub fn run(function: &mut Function, graph: &Graph) {
    let live = find_live(function, graph);
    for &block in graph.order() {
        let mut exit = std::mem::take(&mut function.blocks[block].exit);
        for edge in &mut exit.edges {
            let mut parameters = function.blocks[edge.target].parameters.iter();
            edge.arguments.retain(|_| parameters.next().is_some_and(|&parameter| live[parameter]));
        }
        function.blocks[block].exit = exit;
        function.blocks[block].body.retain(|&value| live[value]);
    }
    for &block in graph.order().iter().filter(|&&block| !graph.is_root(block)) {
        function.blocks[block].parameters.retain(|parameter| live[*parameter]);
    }
}

fn find_live(function: &Function, graph: &Graph) -> SecondaryMap<Value, bool> {
    let mut incoming = SecondaryMap::<Block, Vec<&Edge>>::new();
    let mut parameter_of = SecondaryMap::<Value, Option<(Block, usize)>>::new();
    let mut pending = Vec::new();
    for &block in graph.order() {
        let data = &function.blocks[block];
        for (index, &parameter) in data.parameters.iter().enumerate() {
            parameter_of[parameter] = Some((block, index));
        }
        for edge in data.exit.edges.iter().filter(|edge| !edge.arguments.is_empty()) {
            incoming[edge.target].push(edge);
        }
        pending.extend(data.body.iter().filter(|&&value| !function.op(value).is_removable()));
        pending.extend(&data.exit.operands);
    }
    let mut live = SecondaryMap::with_capacity(function.values.len());
    while let Some(value) = pending.pop() {
        if !std::mem::replace(&mut live[value], true) {
            pending.extend(&function.values[value].operands);
            if let Some((block, index)) = parameter_of[value] {
                pending.extend(incoming[block].iter().map(|edge| edge.arguments[index]));
            }
        }
    }
    live
}
