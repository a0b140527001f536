//! Sends a value through a slot, to the blocks that its definition does not dominate, or soon will not. Promotion then
//! builds whatever parameters that takes, so no other pass has to repair SSA form.

use cranelift_codegen::entity::SecondaryMap;
use rustc_hash::FxHashMap;

use crate::analysis::Graph;
use crate::ir::{Access, Block, Cell, Function, Memory, Op, SlotData, Type, Value};

/// The address of the slot of each value that has been demoted.
#[derive(Default)]
pub struct Demoted(FxHashMap<Value, Value>);

impl Demoted {
    /// Has `user` load each value that `home_of` gives the block of, which stores it.
    pub fn reroute(&mut self, function: &mut Function, user: Block, home_of: impl Fn(Value) -> Option<Block>) {
        let mut crossing: Vec<_> = function.uses(user).filter_map(|value| Some((value, home_of(value)?))).collect();
        crossing.sort_unstable();
        crossing.dedup();
        let mut loads = Vec::with_capacity(crossing.len());
        for &(value, home) in &crossing {
            let ty = function.ty(value);
            let access = Access { cell: cell_of(ty), offset: 0, memory: Memory::Stack };
            let address = *self.0.entry(value).or_insert_with(|| {
                let address = function.add_slot(SlotData { size: ty.size(), observed: false });
                let store = function.add_value(Op::Store(access), Type::Void, &[address, value]);
                function.blocks[home].body.push(store);
                address
            });
            loads.push(function.add_value(Op::Load(access), ty, &[address]));
        }
        let position = |value| crossing.binary_search_by_key(&value, |&(crossing, _)| crossing);
        function.map_uses(user, |value| position(value).map_or(value, |index| loads[index]));
        function.blocks[user].body.splice(..0, loads);
    }
}

fn cell_of(ty: Type) -> Cell {
    match ty {
        Type::I32 => Cell::I32,
        Type::I64 => Cell::I64,
        Type::F32 => Cell::F32,
        Type::F64 => Cell::F64,
        Type::Void | Type::Vector(_) => unreachable!("no such value leaves its block until the last pass"),
    }
}

/// Serves the code that follows an inlined `catch`, which uses its caller's values though none flows into a landing
/// pad.
pub fn across_handlers(function: &mut Function, graph: &Graph) {
    if function.regions.is_empty() {
        return;
    }
    let mut home = SecondaryMap::<Value, Option<Block>>::new();
    for &block in graph.order() {
        function.blocks[block].definitions().for_each(|value| home[value] = Some(block));
    }
    let mut demoted = Demoted::default();
    for &user in graph.order() {
        demoted.reroute(function, user, |value| home[value].filter(|&home| !graph.dominates(home, user)));
    }
}
