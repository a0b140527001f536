//! Appends instructions to a function, folding them as it goes.

use clr_lite_abi::object;
use clr_lite_abi::routine::{Convention, Routine};

use super::{
    Access, BinaryOp, Block, BlockData, Cell, Condition, Edge, Exit, ExitKind, Failure, Function, Instruction, Memory,
    Op, Region, RegionData, Results, SlotData, Type, UnaryOp, Value, Values, fold,
};
use crate::{HandlerKind, Position, PositionId, Symbol};

pub struct Builder {
    pub function: Function,
    block: Block,
    /// The IL that instructions are being made for.
    pub position: Option<Position>,
    /// Stack traces need the positions only of what may throw, but a listing shows them all.
    pub keeps_every_position: bool,
}

impl Builder {
    pub fn new() -> Self {
        let mut function = Function::default();
        function.blocks.push(BlockData::default());
        Self::resume(function)
    }

    /// Adds to a function that has been built already.
    pub fn extend<T>(function: &mut Function, build: impl FnOnce(&mut Self) -> T) -> T {
        let mut builder = Self::resume(std::mem::take(function));
        let outcome = build(&mut builder);
        *function = builder.function;
        outcome
    }

    fn resume(function: Function) -> Self {
        Self { function, block: Function::ENTRY, position: None, keeps_every_position: false }
    }

    pub fn current_block(&self) -> Block {
        self.block
    }

    pub fn switch_to(&mut self, block: Block) {
        self.block = block;
    }

    pub fn region(&self) -> Option<Region> {
        self.function.blocks[self.block].region
    }

    pub fn block_in(&mut self, region: Option<Region>) -> Block {
        self.function.blocks.push(BlockData { region, ..BlockData::default() })
    }

    /// A new block, in the same region as the current one.
    pub fn block(&mut self) -> Block {
        self.block_in(self.region())
    }

    pub fn cold_block(&mut self) -> Block {
        let block = self.block();
        self.function.blocks[block].cold = true;
        block
    }

    /// Gives the block a parameter of the type of each value.
    pub fn parameters_like(&mut self, block: Block, values: &[Value]) -> Values {
        values.iter().map(|&value| self.function.add_parameter(block, self.function.ty(value))).collect()
    }

    /// A new region inside `parent`, and the exception and the token that its empty pad is given.
    pub fn region_with_pad(&mut self, kind: HandlerKind, parent: Option<Region>) -> (Region, [Value; 2]) {
        let pad = self.block_in(parent);
        let payload = [(); 2].map(|()| self.function.add_parameter(pad, Type::I64));
        (self.function.regions.push(RegionData { kind, pad, parent }), payload)
    }

    pub fn position_id(&mut self) -> Option<PositionId> {
        let (position, positions) = (self.position?, &mut self.function.positions);
        if positions.last() != Some(&position) {
            positions.push(position);
        }
        Some(PositionId(positions.len() as u32 - 1))
    }

    pub fn emit(&mut self, op: Op, ty: Type, operands: &[Value]) -> Value {
        let position = if op.may_throw() || self.keeps_every_position { self.position_id() } else { None };
        self.append(Instruction { op, ty, operands: Values::from_slice(operands), position })
    }

    /// Emits a copy of an instruction, with other operands.
    pub fn emit_like(&mut self, original: Value, operands: &[Value]) -> Value {
        self.append(Instruction { operands: Values::from_slice(operands), ..self.function.values[original] })
    }

    fn append(&mut self, mut instruction: Instruction) -> Value {
        if let Some(known) = fold(&mut self.function, &mut instruction) {
            return known;
        }
        let value = self.function.values.push(instruction);
        self.function.blocks[self.block].body.push(value);
        value
    }

    pub fn int32(&mut self, value: i32) -> Value {
        self.function.constant(Type::I32, value.into())
    }

    pub fn int64(&mut self, value: i64) -> Value {
        self.function.constant(Type::I64, value)
    }

    /// A constant of the same type as `like`.
    pub fn constant_like(&mut self, like: Value, bits: i64) -> Value {
        self.function.constant(self.function.ty(like), bits)
    }

    pub fn symbol(&mut self, symbol: Symbol) -> Value {
        self.function.symbol(symbol)
    }

    /// The address of a new slot.
    pub fn slot(&mut self, size: u32) -> Value {
        self.function.add_slot(SlotData { size, observed: false })
    }

    /// Likewise, for one that is [observed](SlotData::observed).
    pub fn observed_slot(&mut self, size: u32) -> Value {
        self.function.add_slot(SlotData { size, observed: true })
    }

    pub fn unary(&mut self, op: UnaryOp, ty: Type, operand: Value) -> Value {
        self.emit(Op::Unary(op), ty, &[operand])
    }

    pub fn binary(&mut self, op: BinaryOp, left: Value, right: Value) -> Value {
        self.emit(Op::Binary(op), self.function.ty(left), &[left, right])
    }

    pub fn binary_constant(&mut self, op: BinaryOp, left: Value, right: i64) -> Value {
        let right = self.constant_like(left, right);
        self.binary(op, left, right)
    }

    pub fn compare(&mut self, condition: Condition, left: Value, right: Value) -> Value {
        self.emit(Op::Compare(condition), Type::I32, &[left, right])
    }

    pub fn compare_constant(&mut self, condition: Condition, left: Value, right: i64) -> Value {
        let right = self.constant_like(left, right);
        self.compare(condition, left, right)
    }

    pub fn is_zero(&mut self, value: Value) -> Value {
        self.compare_constant(Condition::Equal, value, 0)
    }

    pub fn select(&mut self, condition: Value, then: Value, otherwise: Value) -> Value {
        self.emit(Op::Select, self.function.ty(then), &[condition, then, otherwise])
    }

    /// An integer of either width as an `I64`.
    pub fn widen(&mut self, extension: UnaryOp, value: Value) -> Value {
        if self.function.ty(value) == Type::I64 { value } else { self.unary(extension, Type::I64, value) }
    }

    /// An integer of either width as an `I32`.
    pub fn wrap(&mut self, value: Value) -> Value {
        if self.function.ty(value) == Type::I32 { value } else { self.unary(UnaryOp::Wrap, Type::I32, value) }
    }

    /// What storing the value in the cell and loading it again would give.
    pub fn narrow(&mut self, cell: Cell, value: Value) -> Value {
        if cell.is_small() { self.unary(UnaryOp::Narrow(cell), Type::I32, value) } else { value }
    }

    pub fn load(&mut self, cell: Cell, memory: Memory, base: Value, offset: i32) -> Value {
        self.emit(Op::Load(Access { cell, offset, memory }), cell.ty(), &[base])
    }

    pub fn store(&mut self, cell: Cell, memory: Memory, base: Value, offset: i32, value: Value) {
        self.emit(Op::Store(Access { cell, offset, memory }), Type::Void, &[base, value]);
    }

    pub fn context(&mut self) -> Value {
        self.function.floating(Op::Context, Type::I64)
    }

    pub fn load_context(&mut self, offset: i32) -> Value {
        let context = self.context();
        self.load(Cell::I64, Memory::Unknown, context, offset)
    }

    pub fn type_word(&mut self, object: Value) -> Value {
        self.load(Cell::I32, Memory::Immutable, object, object::TYPE_WORD)
    }

    /// The address of the descriptor that a type word stands for.
    pub fn descriptor(&mut self, type_word: Value) -> Value {
        let arena = self.function.floating(Op::Arena, Type::I64);
        let offset = self.widen(UnaryOp::ZeroExtend, type_word);
        self.binary(BinaryOp::Offset, arena, offset)
    }

    pub fn descriptor_of(&mut self, object: Value) -> Value {
        let type_word = self.type_word(object);
        self.descriptor(type_word)
    }

    /// Of a string or an array.
    pub fn length(&mut self, object: Value) -> Value {
        self.load(Cell::I32, Memory::Immutable, object, object::LENGTH)
    }

    pub fn fail_if(&mut self, condition: Value, failure: Failure) {
        if self.function.as_constant(condition) != Some(0) {
            self.emit(Op::Check(failure), Type::Void, &[condition]);
        }
    }

    pub fn check_null(&mut self, object: Value) {
        let is_null = self.is_zero(object);
        self.fail_if(is_null, Failure::NullReference);
    }

    /// The index may have either width; the length is an `I32`.
    pub fn check_index(&mut self, index: Value, length: Value) {
        let length =
            if self.function.ty(index) == Type::I64 { self.widen(UnaryOp::ZeroExtend, length) } else { length };
        let outside = self.compare(Condition::NotBelow, index, length);
        self.fail_if(outside, Failure::IndexOutOfRange);
    }

    /// `base + index * size`, for an index that has been checked.
    pub fn element_address(&mut self, base: Value, index: Value, size: u32) -> Value {
        let index = self.widen(UnaryOp::ZeroExtend, index);
        let offset = self.scale(index, size);
        self.binary(BinaryOp::Offset, base, offset)
    }

    pub fn scale(&mut self, index: Value, size: u32) -> Value {
        match size.is_power_of_two() {
            true => self.binary_constant(BinaryOp::ShiftLeft, index, size.ilog2().into()),
            false => self.binary_constant(BinaryOp::Multiply, index, size.into()),
        }
    }

    pub fn call(&mut self, target: Value, arguments: &[Value], results: Results) -> Values {
        let operands: Values = std::iter::once(target).chain(arguments.iter().copied()).collect();
        let call = self.emit(Op::Call(results), Type::Void, &operands);
        results.iter().enumerate().map(|(index, ty)| self.emit(Op::Result(index as u8), ty, &[call])).collect()
    }

    /// Calls a routine for its effect.
    pub fn run(&mut self, routine: Routine, arguments: &[Value]) {
        let target = self.symbol(Symbol::Routine(routine));
        self.call(target, arguments, Results::default());
    }

    /// Calls a routine for its result.
    pub fn ask(&mut self, routine: Routine, arguments: &[Value]) -> Value {
        let target = self.symbol(Symbol::Routine(routine));
        let result = match routine.convention() {
            Convention::PreserveAll => Some(Type::I64),
            _ => routine.result().map(Type::from),
        };
        self.call(target, arguments, result.into_iter().collect())[0]
    }

    fn exit(&mut self, kind: ExitKind, operands: &[Value], edges: impl IntoIterator<Item = Edge>) {
        let position = if self.keeps_every_position { self.position_id() } else { None };
        let exit = Exit {
            kind,
            operands: Values::from_slice(operands),
            edges: edges.into_iter().collect(),
            percent_taken: None,
            position,
        };
        self.function.blocks[self.block].exit = exit;
    }

    pub fn jump(&mut self, edge: impl Into<Edge>) {
        self.exit(ExitKind::Jump, &[], [edge.into()]);
    }

    pub fn branch(&mut self, condition: Value, then: impl Into<Edge>, otherwise: impl Into<Edge>) {
        match self.function.as_constant(condition) {
            Some(0) => self.jump(otherwise),
            Some(_) => self.jump(then),
            None => self.exit(ExitKind::Branch, &[condition], [then.into(), otherwise.into()]),
        }
    }

    pub fn branch_with_odds(
        &mut self,
        condition: Value,
        then: impl Into<Edge>,
        otherwise: impl Into<Edge>,
        percent: Option<u8>,
    ) {
        self.branch(condition, then, otherwise);
        let exit = &mut self.function.blocks[self.block].exit;
        exit.percent_taken = percent.filter(|_| exit.kind == ExitKind::Branch);
    }

    /// Takes the edge if the condition holds, and otherwise goes on in a new block.
    pub fn leave_if(&mut self, condition: Value, edge: impl Into<Edge>) {
        if self.function.as_constant(condition) != Some(0) {
            let next = self.block();
            self.branch(condition, edge, next);
            self.switch_to(next);
        }
    }

    /// Goes on in a cold block for when the condition holds. Returns the block for when it does not.
    pub fn detour_if(&mut self, condition: Value) -> Block {
        let (detour, usual) = (self.cold_block(), self.block());
        self.branch(condition, detour, usual);
        self.switch_to(detour);
        usual
    }

    /// Ends the current block with a jump, and goes on in its target.
    pub fn continue_in(&mut self, target: Block, arguments: &[Value]) {
        self.jump(Edge::new(target, arguments));
        self.switch_to(target);
    }

    pub fn switch(&mut self, selector: Value, edges: impl IntoIterator<Item = Edge>) {
        self.exit(ExitKind::Switch, &[selector], edges);
    }

    pub fn return_values(&mut self, values: &[Value]) {
        self.exit(ExitKind::Return, values, []);
    }
}
