//! Moves an object into a slot if it is only ever loaded from and stored to. Promotion then turns its fields into
//! values.
//!
//! Such an object is never a block argument, so no earlier one from the same allocation can still be in use when a loop
//! comes round and reuses the slot.

use clr_lite_abi::object;
use cranelift_codegen::entity::SecondaryMap;
use rustc_hash::FxHashMap;

use crate::analysis::Graph;
use crate::ir::{Access, Function, Op, Replacements, SlotData, Type, Value, fold};

const MAX_SIZE: u32 = 256;

pub fn run(function: &mut Function, graph: &Graph) -> bool {
    let confined = confined_objects(function, graph);
    if confined.is_empty() {
        return false;
    }
    let mut replacements = Replacements::default();
    for &block in graph.preorder() {
        let mut body = Vec::new();
        for value in std::mem::take(&mut function.blocks[block].body) {
            let (Op::Allocate { size, .. }, Some(accesses)) = (function.op(value), confined.get(&value)) else {
                body.push(value);
                continue;
            };
            let address = function.add_slot(SlotData { size, observed: false });
            replacements.insert(value, address);
            for &access in accesses {
                let zero = function.constant(access.cell.ty(), 0);
                body.push(function.add_value(Op::Store(access), Type::Void, &[address, zero]));
            }
        }
        function.blocks[block].body = body.clone();
        function.map_uses(block, |value| replacements.resolve(value));
        // Folding reclassifies the accesses as being to the stack.
        for value in body {
            let mut instruction = function.values[value].clone();
            fold(function, &mut instruction);
            function.values[value] = instruction;
        }
    }
    true
}

/// The allocations that do not escape, each with the ways in which it is loaded from.
fn confined_objects(function: &Function, graph: &Graph) -> FxHashMap<Value, Vec<Access>> {
    let instructions = || graph.order().iter().flat_map(|&block| &function.blocks[block].body).copied();
    let small =
        instructions().filter(|&value| matches!(function.op(value), Op::Allocate { size, .. } if size <= MAX_SIZE));
    let mut confined: FxHashMap<Value, Vec<Access>> = small.map(|value| (value, Vec::new())).collect();
    if confined.is_empty() {
        return confined;
    }
    let mut escapes = SecondaryMap::<Value, bool>::new();
    for value in instructions() {
        let operands = &function.values[value].operands;
        let addresses = match function.op(value) {
            Op::Load(access) => {
                if let Some(loads) = confined.get_mut(&operands[0]).filter(|loads| !loads.contains(&access)) {
                    loads.push(access);
                }
                1
            }
            Op::Store(_) => 1,
            _ => 0,
        };
        operands[addresses..].iter().for_each(|&operand| escapes[operand] = true);
    }
    graph.order().iter().flat_map(|&block| function.blocks[block].exit.uses()).for_each(|value| escapes[value] = true);
    // The header is not reproduced in the slot.
    confined.retain(|&allocation, loads| {
        !escapes[allocation] && loads.iter().all(|load| load.offset >= object::HEADER_SIZE)
    });
    confined
}
