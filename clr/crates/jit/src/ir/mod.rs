//! The intermediate form: typed SSA, with block parameters in place of phi functions.
//!
//! Three choices keep the passes small:
//!
//! - **There are no structs.** A small one is its scalars, and a large one is memory.
//! - **Checks do not end blocks.** A [`Op::Check`] is an ordinary instruction that may throw.
//! - **Exceptions have no edges.** A landing pad is another entry to the function, into which no value flows. Whatever
//!   a handler needs, it loads from a slot.

mod builder;
mod display;
pub mod evaluate;
mod fold;
mod memory;
mod op;

use clr_lite_abi::routine::{Convention, Routine};
use clr_lite_types::{MethodId, TypeId};
use cranelift_codegen::entity::{PrimaryMap, SecondaryMap, entity_impl};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::{HandlerKind, Position, PositionId, Symbol};

pub use builder::Builder;
pub use fold::{fold, is_never_zero};
pub use memory::{Access, AliasSet, Cell, Memory, chunks};
pub use op::{BinaryOp, Condition, Failure, FloatCondition, Op, OverflowOp, Results, Type, UnaryOp};

/// An instruction, and the value that it makes.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Value(u32);
entity_impl!(Value, "v");

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Block(u32);
entity_impl!(Block, "block");

/// Memory in the function's frame.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Slot(u32);
entity_impl!(Slot, "slot");

/// The code that one exception clause protects.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Region(u32);
entity_impl!(Region, "region");

pub type Values = SmallVec<[Value; 4]>;

#[derive(Clone)]
pub struct Instruction {
    pub op: Op,
    pub ty: Type,
    pub operands: Values,
    pub position: Option<PositionId>,
}

#[derive(Clone, Default)]
pub struct BlockData {
    pub parameters: Values,
    pub body: Vec<Value>,
    pub exit: Exit,
    /// The innermost region that protects the block.
    pub region: Option<Region>,
    pub cold: bool,
    /// Like a landing pad, it takes no value from the code before it, though an edge leads to it.
    pub detached: bool,
}

/// How control leaves a block.
#[derive(Clone, Default)]
pub struct Exit {
    pub kind: ExitKind,
    pub operands: Values,
    pub edges: SmallVec<[Edge; 2]>,
    /// For a branch that has a profile, how often in a hundred it took its first edge.
    pub percent_taken: Option<u8>,
    pub position: Option<PositionId>,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub enum ExitKind {
    Jump,
    /// Takes the first edge if the operand is not zero, and else the second.
    Branch,
    /// Takes the edge that the operand numbers, or the last if there is no such edge.
    Switch,
    Return,
    /// Follows a call that does not return.
    #[default]
    Unreachable,
}

#[derive(Clone)]
pub struct Edge {
    pub target: Block,
    pub arguments: Values,
}

#[derive(Clone, Copy)]
pub struct SlotData {
    pub size: u32,
    /// Something reads the slot that the passes cannot see: a filter, or the collector looking for what is pinned.
    pub observed: bool,
}

#[derive(Clone, Copy)]
pub struct RegionData {
    pub kind: HandlerKind,
    /// Its parameters are the exception and the unwinder's token.
    pub pad: Block,
    pub parent: Option<Region>,
}

#[derive(Default)]
pub struct Function {
    pub values: PrimaryMap<Value, Instruction>,
    pub blocks: PrimaryMap<Block, BlockData>,
    pub slots: PrimaryMap<Slot, SlotData>,
    pub regions: PrimaryMap<Region, RegionData>,
    pub positions: Vec<Position>,
    pub results: Results,
    /// Whether it has no placeholders, so that two symbols for different types or methods are sure to differ.
    pub is_exact: bool,
    /// Those that the process has told, which can then be immediate operands.
    pub type_words: FxHashMap<TypeId, u32>,
    /// What std-lib's own code calls. Where such a call seems rare it is a slow path, and stays so whatever the program
    /// goes on to do.
    pub library_callees: FxHashSet<MethodId>,
    floating: FxHashMap<(Op, Type), Value>,
}

impl Function {
    /// Its parameters are the function's.
    pub const ENTRY: Block = Block(0);

    pub fn add_value(&mut self, op: Op, ty: Type, operands: &[Value]) -> Value {
        self.values.push(Instruction { op, ty, operands: Values::from_slice(operands), position: None })
    }

    pub fn add_parameter(&mut self, block: Block, ty: Type) -> Value {
        let parameter = self.add_value(Op::Parameter, ty, &[]);
        self.blocks[block].parameters.push(parameter);
        parameter
    }

    /// The one value for an operation that [belongs to no block](Op::is_floating).
    pub fn floating(&mut self, op: Op, ty: Type) -> Value {
        let instruction = || Instruction { op, ty, operands: Values::new(), position: None };
        *self.floating.entry((op, ty)).or_insert_with(|| self.values.push(instruction()))
    }

    /// An integer, or the bits of a float. Those of 32 bits are held sign-extended.
    pub fn constant(&mut self, ty: Type, bits: i64) -> Value {
        let bits = if ty.size() == 4 { i64::from(bits as i32) } else { bits };
        self.floating(Op::Constant(bits), ty)
    }

    pub fn symbol(&mut self, symbol: Symbol) -> Value {
        self.floating(Op::Symbol(symbol), if symbol.is_number() { Type::I32 } else { Type::I64 })
    }

    /// Returns its address.
    pub fn add_slot(&mut self, data: SlotData) -> Value {
        let slot = self.slots.push(data);
        self.slot_address(slot, 0)
    }

    pub fn slot_address(&mut self, slot: Slot, offset: i32) -> Value {
        self.floating(Op::SlotAddress(slot, offset), Type::I64)
    }

    pub fn op(&self, value: Value) -> Op {
        self.values[value].op
    }

    pub fn ty(&self, value: Value) -> Type {
        self.values[value].ty
    }

    pub fn operand(&self, value: Value, index: usize) -> Value {
        self.values[value].operands[index]
    }

    pub fn as_constant(&self, value: Value) -> Option<i64> {
        match self.op(value) {
            Op::Constant(bits) => Some(bits),
            _ => None,
        }
    }

    /// The value as another plus a constant, if that is how it is computed.
    pub fn as_sum(&self, value: Value) -> Option<(Value, i64)> {
        let adds =
            matches!(self.op(value), Op::Binary(BinaryOp::Add | BinaryOp::Offset)) && self.ty(value).is_integer();
        if !adds {
            return None;
        }
        Some((self.operand(value, 0), self.as_constant(self.operand(value, 1))?))
    }

    /// The comparison that holds when `condition` is true, or else false.
    pub fn as_comparison(&self, condition: Value, truth: bool) -> Option<(Condition, Value, Value)> {
        let Op::Compare(relation) = self.op(condition) else { return None };
        let relation = if truth { relation } else { relation.negated() };
        Some((relation, self.operand(condition, 0), self.operand(condition, 1)))
    }

    /// The index and the length, if the instruction is a bounds check.
    pub fn as_bounds_check(&self, instruction: Value) -> Option<(Value, Value)> {
        let Op::Check(Failure::IndexOutOfRange) = self.op(instruction) else { return None };
        let (relation, index, length) = self.as_comparison(self.operand(instruction, 0), false)?;
        (relation == Condition::Below).then_some((index, length))
    }

    /// Points the edges from each of `sources` to `old` at `new`.
    pub fn redirect(&mut self, sources: &[Block], old: Block, new: Block) {
        for &source in sources {
            for edge in self.blocks[source].exit.edges.iter_mut().filter(|edge| edge.target == old) {
                edge.target = new;
            }
        }
    }

    pub fn successors(&self, block: Block) -> impl Iterator<Item = Block> + '_ {
        self.blocks[block].exit.edges.iter().map(|edge| edge.target)
    }

    /// A region and those around it, innermost first.
    pub fn enclosing(&self, region: Option<Region>) -> impl Iterator<Item = Region> + '_ {
        std::iter::successors(region, |&inner| self.regions[inner].parent)
    }

    /// The instructions of the blocks.
    pub fn bodies<'a>(&'a self, blocks: &'a [Block]) -> impl Iterator<Item = Value> + Clone + 'a {
        blocks.iter().flat_map(|&block| self.blocks[block].body.iter().copied())
    }

    pub fn may_throw(&self, block: Block) -> bool {
        self.blocks[block].body.iter().any(|&value| self.op(value).may_throw())
    }

    /// For each call in the block, the routine that it is of, if any.
    pub fn calls(&self, block: Block) -> impl Iterator<Item = Option<Routine>> + '_ {
        let calls = self.blocks[block].body.iter().filter(|&&value| matches!(self.op(value), Op::Call(_)));
        calls.map(|&call| self.routine_called_by(call))
    }

    pub fn routine_called_by(&self, instruction: Value) -> Option<Routine> {
        let Op::Call(_) = self.op(instruction) else { return None };
        if let Op::Symbol(Symbol::Routine(routine)) = self.op(self.operand(instruction, 0)) {
            Some(routine)
        } else {
            None
        }
    }

    /// Whether the block calls something other than a routine that leaves every register as it was.
    pub fn makes_call(&self, block: Block) -> bool {
        self.calls(block).any(|routine| routine.is_none_or(|routine| routine.convention() != Convention::PreserveAll))
    }

    /// Whether a store must mark its card. A floating value is null, or an object that is never collected.
    pub fn needs_barrier(&self, access: Access, stored: Value) -> bool {
        access.cell == Cell::Reference && access.memory.may_be_heap() && !self.op(stored).is_floating()
    }

    /// Each use of a value in the block, its exit included.
    pub fn uses(&self, block: Block) -> impl Iterator<Item = Value> + '_ {
        let data = &self.blocks[block];
        data.body.iter().flat_map(|&value| self.values[value].operands.iter().copied()).chain(data.exit.uses())
    }

    /// Rewrites each use of a value in the block.
    pub fn map_uses(&mut self, block: Block, map: impl Fn(Value) -> Value) {
        let data = &mut self.blocks[block];
        for &value in &data.body {
            self.values[value].operands.iter_mut().for_each(|operand| *operand = map(*operand));
        }
        data.exit.uses_mut().for_each(|operand| *operand = map(*operand));
    }
}

impl BlockData {
    pub fn definitions(&self) -> impl Iterator<Item = Value> + '_ {
        self.parameters.iter().chain(&self.body).copied()
    }
}

impl SlotData {
    pub fn padded_size(self) -> u32 {
        self.size.max(1).next_multiple_of(8)
    }
}

impl Exit {
    pub fn jump(edge: Edge) -> Self {
        Self { kind: ExitKind::Jump, edges: smallvec::smallvec![edge], ..Self::default() }
    }

    pub fn uses(&self) -> impl Iterator<Item = Value> + '_ {
        self.operands.iter().chain(self.edges.iter().flat_map(|edge| &edge.arguments)).copied()
    }

    pub fn uses_mut(&mut self) -> impl Iterator<Item = &mut Value> {
        self.operands.iter_mut().chain(self.edges.iter_mut().flat_map(|edge| &mut edge.arguments))
    }
}

impl Edge {
    pub fn new(target: Block, arguments: &[Value]) -> Self {
        Self { target, arguments: Values::from_slice(arguments) }
    }
}

impl From<Block> for Edge {
    fn from(target: Block) -> Self {
        Self::new(target, &[])
    }
}

/// Values that a pass has replaced with others.
#[derive(Default)]
pub struct Replacements(SecondaryMap<Value, Option<Value>>);

impl Replacements {
    pub fn insert(&mut self, old: Value, new: Value) {
        self.0[old] = Some(new);
    }

    pub fn resolve(&self, mut value: Value) -> Value {
        while let Some(next) = self.0[value] {
            value = next;
        }
        value
    }
}
