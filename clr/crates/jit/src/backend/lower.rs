//! Translates a function block by block into Cranelift's form. The sibling modules expand particular instructions.

use clr_lite_abi::context;
use cranelift_codegen::entity::SecondaryMap;
use cranelift_codegen::ir::{self as clif, BlockArg, InstBuilder, types};
use cranelift_codegen::isa::CallConv;
use cranelift_frontend::FunctionBuilder;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::calls::{Import, Imports};
use super::layout::Layout;
use crate::analysis::Graph;
use crate::ir::{BinaryOp, Block, Cell, Edge, ExitKind, Function, Op, Region, Slot, Type, Value};
use crate::{PositionId, Symbol};

pub struct Lowering<'a, 'b> {
    pub function: &'a Function,
    pub builder: &'a mut FunctionBuilder<'b>,
    pub imports: Imports,
    pub region: Option<Region>,
    pub position: Option<PositionId>,
    pub is_cold: bool,
    /// Whether the block seldom runs, and yet goes on to another.
    pub rejoins_from_rare: bool,
    /// The operation whose overflow was last tested in this block, with its result.
    pub checked: Option<((BinaryOp, Value, Value), clif::Value)>,
    /// An object that no collection can have seen yet, so that stores into it need no barrier.
    pub newborn: Option<Value>,
    /// What the latest call returned.
    pub call_results: SmallVec<[clif::Value; 4]>,
    blocks: SecondaryMap<Block, Option<clif::Block>>,
    values: SecondaryMap<Value, Option<clif::Value>>,
    slots: SecondaryMap<Slot, Option<clif::StackSlot>>,
    globals: FxHashMap<Symbol, clif::GlobalValue>,
}

type MachineEdge = (clif::Block, SmallVec<[BlockArg; 8]>);

pub struct Lowered {
    /// By the index of their external names.
    pub symbols: Vec<Import>,
    pub uses_vector_registers: bool,
    pub slots: SecondaryMap<Slot, Option<clif::StackSlot>>,
}

pub fn machine_type(ty: Type) -> clif::Type {
    match ty {
        Type::Void => types::INVALID,
        Type::I32 => types::I32,
        Type::I64 => types::I64,
        Type::F32 => types::F32,
        Type::F64 => types::F64,
        Type::Vector(Cell::I8 | Cell::U8) => types::I8X16,
        Type::Vector(Cell::I16 | Cell::U16) => types::I16X8,
        Type::Vector(Cell::I32) => types::I32X4,
        Type::Vector(Cell::I64 | Cell::Reference) => types::I64X2,
        Type::Vector(Cell::F32) => types::F32X4,
        Type::Vector(Cell::F64) => types::F64X2,
    }
}

pub fn signature(
    convention: CallConv,
    parameters: impl Iterator<Item = clif::Type>,
    results: impl Iterator<Item = Type>,
) -> clif::Signature {
    clif::Signature {
        params: parameters.map(clif::AbiParam::new).collect(),
        returns: results.map(|ty| clif::AbiParam::new(machine_type(ty))).collect(),
        call_conv: convention,
    }
}

pub fn lower(function: &Function, builder: &mut FunctionBuilder) -> Lowered {
    let parameters = function.blocks[Function::ENTRY].parameters.iter().map(|&value| machine_type(function.ty(value)));
    builder.func.signature = signature(CallConv::SystemV, parameters, function.results.iter());
    // Locations are held relative to this, and one just below it would read as none.
    builder.func.params.ensure_base_srcloc(clif::SourceLoc::new(0));
    let mut lowering = Lowering {
        function,
        builder,
        imports: Imports::default(),
        region: None,
        position: None,
        is_cold: false,
        rejoins_from_rare: false,
        checked: None,
        newborn: None,
        call_results: SmallVec::new(),
        blocks: SecondaryMap::new(),
        values: SecondaryMap::with_capacity(function.values.len()),
        slots: SecondaryMap::new(),
        globals: FxHashMap::default(),
    };
    let graph = Graph::new(function);
    let layout = Layout::new(function, &graph);
    // Cranelift takes the first block that is filled as the entry.
    for block in graph.entry_first() {
        lowering.lower_block(block, &layout);
    }
    lowering.finish_throws();
    lowering.builder.seal_all_blocks();
    let graph = &lowering.builder.func.dfg;
    let uses_vector_registers = graph.values().any(|value| !graph.value_type(value).is_int());
    Lowered { symbols: lowering.imports.into_symbols(), uses_vector_registers, slots: lowering.slots }
}

impl Lowering<'_, '_> {
    pub fn block(&mut self, block: Block) -> clif::Block {
        *self.blocks[block].get_or_insert_with(|| {
            let made = self.builder.create_block();
            for &parameter in &self.function.blocks[block].parameters {
                self.values[parameter] =
                    Some(self.builder.append_block_param(made, machine_type(self.function.ty(parameter))));
            }
            made
        })
    }

    pub fn set_position(&mut self, position: Option<PositionId>) {
        self.position = position;
        self.builder.set_srcloc(position.map(|id| clif::SourceLoc::new(id.0)).unwrap_or_default());
    }

    /// A block in which the current one goes on.
    pub fn continuation(&mut self) -> clif::Block {
        if self.is_cold { self.cold_block() } else { self.builder.create_block() }
    }

    pub fn cold_block(&mut self) -> clif::Block {
        let block = self.builder.create_block();
        self.builder.set_cold_block(block);
        block
    }

    fn lower_block(&mut self, block: Block, layout: &Layout) {
        let (data, start) = (&self.function.blocks[block], self.block(block));
        (self.region, self.newborn, self.is_cold) = (data.region, None, layout.is_cold(block));
        self.rejoins_from_rare = layout.is_rare(block) && data.exit.kind != ExitKind::Unreachable;
        self.checked = None;
        if self.is_cold {
            self.builder.set_cold_block(start);
        }
        self.builder.switch_to_block(start);
        for &value in &data.body {
            self.set_position(self.function.values[value].position);
            self.values[value] = self.instruction(value);
        }
        self.lower_exit(block, layout);
    }

    fn instruction(&mut self, value: Value) -> Option<clif::Value> {
        let instruction = &self.function.values[value];
        let operands = &instruction.operands[..];
        match instruction.op {
            // Made where they are used, so that each fuses with its branch.
            Op::Compare(_) | Op::CompareFloats(_) | Op::TestBits(_) | Op::Overflows(_) => {}
            Op::Constant(_) | Op::Symbol(_) | Op::SlotAddress(..) | Op::Context | Op::Arena | Op::Parameter => {}
            Op::Unary(op) => return Some(self.unary(op, instruction.ty, operands[0])),
            Op::Binary(op) => return Some(self.binary(op, operands[0], operands[1])),
            Op::Select => return Some(self.select(instruction.ty, operands)),
            Op::Order(less) => return Some(self.order(less, value)),
            Op::CompareLanes(condition) => return Some(self.compare(condition, value)),
            Op::LoadLanes => return Some(self.load_lanes(instruction.ty, operands[0])),
            Op::Load(access) => return Some(self.load(access, instruction.ty, operands[0])),
            Op::LoadSettled { .. } => return Some(self.load_settled(operands[0])),
            Op::Store(access) => self.store(access, operands[0], operands[1]),
            Op::Copy { size, references } => self.copy(operands[0], operands[1], size, references),
            Op::Clear { size } => self.clear(operands[0], size),
            Op::Exchange(_) | Op::ExchangeAdd(_) | Op::CompareExchange(_) => return Some(self.atomic(instruction)),
            Op::Fence => _ = self.builder.ins().fence(),
            Op::Check(failure) => {
                let condition = self.condition(operands[0]);
                self.fail_if(condition, failure);
            }
            Op::Initialize(ty) => self.initialize(ty),
            Op::Poll => self.poll(),
            Op::Count(_) | Op::CountTowards { .. } | Op::Scrub => unreachable!("only quick code keeps a profile"),
            Op::Allocate { ty, size } => return Some(self.allocate(value, ty, size, 0)),
            Op::AllocateVector { ty, base_size, element_size } => {
                return Some(self.allocate(value, ty, base_size.into(), element_size));
            }
            Op::Call(results) => self.call(operands[0], &operands[1..], results),
            Op::Result(index) => return Some(self.call_results[usize::from(index)]),
        }
        None
    }

    pub fn value(&mut self, value: Value) -> clif::Value {
        let ty = self.function.ty(value);
        match self.function.op(value) {
            Op::Constant(bits) => match ty {
                Type::F32 => self.builder.ins().f32const(clif::immediates::Ieee32::with_bits(bits as u32)),
                Type::F64 => self.builder.ins().f64const(clif::immediates::Ieee64::with_bits(bits as u64)),
                Type::I32 => self.builder.ins().iconst(types::I32, i64::from(bits as u32)),
                _ => self.word(bits),
            },
            Op::Symbol(symbol @ Symbol::String(..)) => self.load_literal(symbol),
            Op::Symbol(symbol) => {
                let word = self.symbol(symbol);
                if ty == Type::I32 { self.builder.ins().ireduce(types::I32, word) } else { word }
            }
            Op::SlotAddress(slot, offset) => self.slot_address(slot, offset),
            Op::Context => self.context(),
            Op::Arena => self.load_context(context::ARENA_BASE),
            op if op.is_test() => {
                let flag = self.condition(value);
                self.builder.ins().uextend(types::I32, flag)
            }
            _ => self.values[value].expect("a value's definition dominates its uses, and so is lowered before them"),
        }
    }

    pub fn word(&mut self, value: i64) -> clif::Value {
        self.builder.ins().iconst(types::I64, value)
    }

    pub fn context(&mut self) -> clif::Value {
        self.builder.ins().get_pinned_reg(types::I64)
    }

    /// The symbol's address, or its number extended to 64 bits.
    pub fn symbol(&mut self, symbol: Symbol) -> clif::Value {
        if let Symbol::TypeWord(ty) = symbol
            && let Some(&word) = self.function.type_words.get(&ty)
        {
            return self.word(word.into());
        }
        let global = *self.globals.entry(symbol).or_insert_with(|| {
            let name = self.imports.name(self.builder.func, Import::Symbol(symbol));
            self.builder.create_global_value(clif::GlobalValueData::Symbol {
                name,
                offset: 0.into(),
                colocated: true,
                tls: false,
            })
        });
        self.builder.ins().symbol_value(types::I64, global)
    }

    fn slot_address(&mut self, slot: Slot, offset: i32) -> clif::Value {
        let made = *self.slots[slot].get_or_insert_with(|| {
            let size = self.function.slots[slot].padded_size();
            let alignment = if size >= 16 { 4 } else { 3 };
            self.builder.create_sized_stack_slot(clif::StackSlotData::new(
                clif::StackSlotKind::ExplicitSlot,
                size,
                alignment,
            ))
        });
        // Cranelift wants the offset inside the slot, and pointer arithmetic can take it outside.
        let start = self.builder.ins().stack_addr(types::I64, made, 0);
        if offset == 0 { start } else { self.builder.ins().iadd_imm_s(start, i64::from(offset)) }
    }

    fn edge(&mut self, edge: &Edge) -> MachineEdge {
        (self.block(edge.target), edge.arguments.iter().map(|&argument| self.value(argument).into()).collect())
    }

    fn lower_exit(&mut self, block: Block, layout: &Layout) {
        let exit = &self.function.blocks[block].exit;
        self.set_position(exit.position);
        match exit.kind {
            ExitKind::Jump => {
                let (target, arguments) = self.edge(&exit.edges[0]);
                self.builder.ins().jump(target, &arguments);
            }
            ExitKind::Branch => {
                let inverts = layout.inverts_branch(self.function, block);
                let condition =
                    if inverts { self.negated_condition(exit.operands[0]) } else { self.condition(exit.operands[0]) };
                let edges = [inverts, !inverts].map(|is_second| self.edge(&exit.edges[usize::from(is_second)]));
                self.branch(condition, edges);
            }
            ExitKind::Switch => {
                let selector = self.value(exit.operands[0]);
                let mut calls = Vec::with_capacity(exit.edges.len());
                for edge in &exit.edges {
                    let (target, arguments) = self.edge(edge);
                    calls.push(self.builder.func.dfg.block_call(target, &arguments));
                }
                let cases = calls.len() - 1;
                let table = self.builder.create_jump_table(clif::JumpTableData::new(calls[cases], &calls[..cases]));
                self.builder.ins().br_table(selector, table);
            }
            ExitKind::Return => {
                let results: SmallVec<[_; 4]> = exit.operands.iter().map(|&result| self.value(result)).collect();
                self.builder.ins().return_(&results);
            }
            ExitKind::Unreachable => self.unreachable(),
        }
    }

    /// Cranelift puts the moves for an edge into the hot code if the edge leads there, and the hot code then has to
    /// jump over them. So from a cold block, each edge has a cold block of its own.
    pub fn branch(&mut self, condition: clif::Value, [then, otherwise]: [MachineEdge; 2]) {
        if !self.is_cold {
            self.builder.ins().brif(condition, then.0, &then.1, otherwise.0, &otherwise.1);
            return;
        }
        let hops = [(); 2].map(|()| self.cold_block());
        self.builder.ins().brif(condition, hops[0], &[], hops[1], &[]);
        for (hop, (target, arguments)) in hops.into_iter().zip([then, otherwise]) {
            self.builder.switch_to_block(hop);
            self.builder.ins().jump(target, &arguments);
        }
    }

    pub fn unreachable(&mut self) {
        self.builder.ins().trap(clif::TrapCode::unwrap_user(1));
    }
}
