//! Turns slots into SSA values: locals, and each field of a struct whose address goes nowhere.
//!
//! This is the construction of Cytron et al., pruned by liveness. A variable that is live into a landing pad is also
//! *written through*: its stores stay, and the pad loads it.

use cranelift_codegen::entity::{PrimaryMap, SecondaryMap, entity_impl};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::analysis::Graph;
use crate::ir::{Access, Block, Cell, Function, Memory, Op, Replacements, Slot, Type, UnaryOp, Value};

/// Thousands of variables that are each live in thousands of blocks would take quadratic time, here and in the register
/// allocator. Once this many pairs of a variable and a block are live, the remaining variables stay in memory.
const BASE_ALLOWANCE: usize = 100_000;
const ALLOWANCE_PER_BLOCK: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Variable(u32);
entity_impl!(Variable, "variable");

/// The bytes of a slot that are always read and written together.
struct VariableData {
    slot: Slot,
    offset: i32,
    /// The first of its widest accesses, which is how its values are typed. A load may take only its low bytes.
    cell: Cell,
    /// The size of its narrowest store.
    stored_size: u32,
    /// Whether every access uses that cell.
    uniform: bool,
    stored_in: SmallVec<[Block; 2]>,
    /// The blocks that load it before they store it.
    exposed_in: SmallVec<[Block; 2]>,
    written_through: bool,
}

impl VariableData {
    fn add_load(&self, function: &mut Function) -> Value {
        let access = Access { cell: self.cell, offset: self.offset, memory: Memory::Stack };
        let address = function.slot_address(self.slot, 0);
        function.add_value(Op::Load(access), self.cell.ty(), &[address])
    }
}

/// A set of blocks for one variable after another. Each block has the latest that it is in the set for, so nothing is
/// cleared between them.
#[derive(Default)]
struct Marks(SecondaryMap<Block, Option<Variable>>);

impl Marks {
    fn has(&self, block: Block, variable: Variable) -> bool {
        self.0[block] == Some(variable)
    }

    /// Returns whether the block is new.
    fn insert(&mut self, block: Block, variable: Variable) -> bool {
        self.0[block].replace(variable) != Some(variable)
    }
}

#[derive(Default)]
struct Liveness {
    stores: Marks,
    live: Marks,
}

impl Liveness {
    /// Marks the blocks that the variable is live into, and returns them.
    fn find(&mut self, graph: &Graph, variable: Variable, data: &VariableData) -> Vec<Block> {
        for &block in &data.stored_in {
            self.stores.insert(block, variable);
        }
        let (mut pending, mut found) = (data.exposed_in.to_vec(), Vec::new());
        while let Some(block) = pending.pop() {
            if self.live.insert(block, variable) {
                found.push(block);
                pending.extend(graph.predecessors(block).iter().filter(|&&from| !self.stores.has(from, variable)));
            }
        }
        found
    }
}

#[derive(Default)]
struct Promotion {
    variables: PrimaryMap<Variable, VariableData>,
    by_place: FxHashMap<(Slot, i32), Variable>,
    stays_in_memory: SecondaryMap<Slot, bool>,
    /// The variables that each block defines as it starts: by a parameter, or in a landing pad by a load.
    defined_on_entry: SecondaryMap<Block, SmallVec<[(Variable, Value); 2]>>,
}

pub fn run(function: &mut Function, graph: &Graph) -> bool {
    let mut promotion = Promotion::default();
    promotion.survey(function, graph);
    promotion.reject_overlaps(function);
    if promotion.by_place.is_empty() {
        return false;
    }
    promotion.place_definitions(function, graph);
    promotion.rename(function, graph);
    promotion.by_place.values().any(|&variable| !promotion.variables[variable].written_through)
}

/// The place in a slot that an instruction loads or stores.
fn slot_access(function: &Function, instruction: Value) -> Option<(Slot, Access)> {
    let (Op::Load(access) | Op::Store(access)) = function.op(instruction) else { return None };
    match function.op(function.operand(instruction, 0)) {
        Op::SlotAddress(slot, 0) if !access.is_volatile() => Some((slot, access)),
        _ => None,
    }
}

impl Promotion {
    fn survey(&mut self, function: &Function, graph: &Graph) {
        for &block in graph.order() {
            for &instruction in &function.blocks[block].body {
                let access = slot_access(function, instruction);
                let operands = &function.values[instruction].operands[usize::from(access.is_some())..];
                operands.iter().for_each(|&operand| self.note_escape(function, operand));
                if let Some((slot, access)) = access {
                    self.note_access(block, slot, access, matches!(function.op(instruction), Op::Store(_)));
                }
            }
            function.blocks[block].exit.uses().for_each(|value| self.note_escape(function, value));
        }
    }

    fn note_escape(&mut self, function: &Function, value: Value) {
        if let Op::SlotAddress(slot, _) = function.op(value) {
            self.stays_in_memory[slot] = true;
        }
    }

    fn note_access(&mut self, block: Block, slot: Slot, Access { cell, offset, .. }: Access, is_store: bool) {
        let variable = *self.by_place.entry((slot, offset)).or_insert_with(|| {
            let (stored_in, exposed_in) = Default::default();
            self.variables.push(VariableData {
                slot,
                offset,
                cell,
                stored_size: u32::MAX,
                uniform: true,
                stored_in,
                exposed_in,
                written_through: false,
            })
        });
        let data = &mut self.variables[variable];
        data.uniform &= data.cell == cell;
        if cell.size() > data.cell.size() {
            data.cell = cell;
        }
        if is_store {
            data.stored_size = data.stored_size.min(cell.size());
        }
        self.stays_in_memory[slot] |= data.stored_size < data.cell.size();
        if data.stored_in.last() != Some(&block) {
            if is_store {
                data.stored_in.push(block);
            } else if data.exposed_in.last() != Some(&block) {
                data.exposed_in.push(block);
            }
        }
    }

    fn reject_overlaps(&mut self, function: &Function) {
        let mut extents: Vec<_> =
            self.variables.values().map(|data| (data.slot, data.offset, data.cell.size())).collect();
        extents.sort_unstable();
        for pair in extents.windows(2) {
            let ((slot, offset, size), (next_slot, next_offset, _)) = (pair[0], pair[1]);
            self.stays_in_memory[slot] |= slot == next_slot && offset.saturating_add_unsigned(size) > next_offset;
        }
        self.by_place.retain(|&(slot, _), _| !self.stays_in_memory[slot] && !function.slots[slot].observed);
    }

    fn place_definitions(&mut self, function: &mut Function, graph: &Graph) {
        let frontiers = dominance_frontiers(graph);
        let (mut liveness, mut placed) = (Liveness::default(), Marks::default());
        let mut allowance = BASE_ALLOWANCE + ALLOWANCE_PER_BLOCK * graph.order().len();
        for (variable, data) in &mut self.variables {
            if data.exposed_in.is_empty() || !self.by_place.contains_key(&(data.slot, data.offset)) {
                continue;
            }
            if allowance == 0 {
                self.by_place.remove(&(data.slot, data.offset));
                continue;
            }
            let live_in = liveness.find(graph, variable, data);
            allowance = allowance.saturating_sub(live_in.len());
            let mut definitions = data.stored_in.to_vec();
            for pad in live_in.into_iter().filter(|&block| graph.is_root(block) && block != Function::ENTRY) {
                data.written_through = true;
                self.defined_on_entry[pad].push((variable, data.add_load(function)));
                definitions.push(pad);
            }
            while let Some(block) = definitions.pop() {
                for &join in &frontiers[block] {
                    if liveness.live.has(join, variable) && placed.insert(join, variable) {
                        self.defined_on_entry[join].push((variable, function.add_parameter(join, data.cell.ty())));
                        definitions.push(join);
                    }
                }
            }
        }
    }

    fn rename(&self, function: &mut Function, graph: &Graph) {
        let mut scopes = Scopes::default();
        let mut replacements = Replacements::default();
        for &block in graph.preorder() {
            scopes.enter(graph, block);
            let old_body = std::mem::take(&mut function.blocks[block].body);
            let mut body = Vec::with_capacity(old_body.len());
            for &(variable, value) in &self.defined_on_entry[block] {
                scopes.define(variable, value);
                body.extend(graph.is_root(block).then_some(value));
            }
            for instruction in old_body {
                let Some((variable, access)) = self.promoted_access(function, instruction) else {
                    body.push(instruction);
                    continue;
                };
                let data = &self.variables[variable];
                if let Op::Store(_) = function.op(instruction) {
                    let value = replacements.resolve(function.operand(instruction, 1));
                    scopes.define(variable, convert(function, &mut body, value, data.cell));
                    body.extend(data.written_through.then_some(instruction));
                } else {
                    let value = scopes.value(function, variable, data.cell.ty());
                    let loaded = if data.uniform { value } else { convert(function, &mut body, value, access.cell) };
                    replacements.insert(instruction, loaded);
                }
            }
            function.blocks[block].body = body;
            function.map_uses(block, |value| replacements.resolve(value));
            self.pass_arguments(function, block, &scopes);
        }
    }

    fn promoted_access(&self, function: &Function, instruction: Value) -> Option<(Variable, Access)> {
        let (slot, access) = slot_access(function, instruction)?;
        Some((*self.by_place.get(&(slot, access.offset))?, access))
    }

    fn pass_arguments(&self, function: &mut Function, block: Block, scopes: &Scopes) {
        let mut exit = std::mem::take(&mut function.blocks[block].exit);
        for edge in &mut exit.edges {
            // A detached block loads its variables, as a landing pad does.
            if function.blocks[edge.target].detached {
                continue;
            }
            for &(variable, parameter) in &self.defined_on_entry[edge.target] {
                edge.arguments.push(scopes.value(function, variable, function.ty(parameter)));
            }
        }
        function.blocks[block].exit = exit;
    }
}

/// The value as a load from `cell` would give it.
fn convert(function: &mut Function, body: &mut Vec<Value>, mut value: Value, cell: Cell) -> Value {
    let (from, to) = (function.ty(value), cell.ty());
    let shrinks = from.size() > to.size();
    let steps = [
        (shrinks && from.is_float()).then_some((UnaryOp::Reinterpret, Type::I64)),
        shrinks.then_some((UnaryOp::Wrap, Type::I32)),
        (if shrinks { to.is_float() } else { from != to }).then_some((UnaryOp::Reinterpret, to)),
        cell.is_small().then_some((UnaryOp::Narrow(cell), Type::I32)),
    ];
    for (op, ty) in steps.into_iter().flatten() {
        value = function.add_value(Op::Unary(op), ty, &[value]);
        body.push(value);
    }
    value
}

/// Each variable's value at the current point of a walk over the dominator tree.
#[derive(Default)]
struct Scopes {
    current: SecondaryMap<Variable, Option<Value>>,
    shadowed: Vec<(Variable, Option<Value>)>,
    /// The path from the root, with the length that `shadowed` had as each block began.
    open: Vec<(Block, usize)>,
}

impl Scopes {
    fn enter(&mut self, graph: &Graph, block: Block) {
        while let Some((_, length)) = self.open.pop_if(|(above, _)| !graph.dominates(*above, block)) {
            self.shadowed.drain(length..).rev().for_each(|(variable, value)| self.current[variable] = value);
        }
        self.open.push((block, self.shadowed.len()));
    }

    /// A variable that has not been stored yet may as well be zero.
    fn value(&self, function: &mut Function, variable: Variable, ty: Type) -> Value {
        self.current[variable].unwrap_or_else(|| function.constant(ty, 0))
    }

    fn define(&mut self, variable: Variable, value: Value) {
        self.shadowed.push((variable, self.current[variable].replace(value)));
    }
}

fn dominance_frontiers(graph: &Graph) -> SecondaryMap<Block, SmallVec<[Block; 2]>> {
    let mut frontiers = SecondaryMap::<Block, SmallVec<[Block; 2]>>::new();
    for &join in graph.order() {
        for &from in graph.predecessors(join) {
            let mut runner = Some(from);
            while let Some(block) = runner
                && runner != graph.dominator(join)
                && frontiers[block].last() != Some(&join)
            {
                frontiers[block].push(join);
                runner = graph.dominator(block);
            }
        }
    }
    frontiers
}
