//! Optimising a loop while its method's quick code is running it.
//!
//! The loop becomes a function of its own. Quick code keeps the variables that loops use together in its frame, and
//! calls that function from the loop's header with their address. The function copies in what it can hold in registers,
//! runs until the loop ends, copies back what is still needed, and returns which exit it took. Quick code goes on from
//! there, so each later loop gathers a profile before it is optimised in turn.

use clr_lite_metadata::OpCode;
use clr_lite_types::{MethodId, Representation, Scalar};
use rustc_hash::FxHashMap;

use super::filters::{Filters, all_filter_blocks};
use super::inline::Heat;
use super::liveness::Liveness;
use super::outline::{BlockIndex, VariableName, variable_of};
use super::variables::Sharing;
use super::{Importer, Inliner, Role};
use crate::convention::{CallShape, Form, Shape};
use crate::emit::{Emitted, Emitter, Operand};
use crate::ir::{Block, Edge, Function, Op, Type, Value};
use crate::{IlFault, Stub, Symbol};

/// The state of an importer of one loop.
#[derive(Default)]
pub struct HotLoop {
    pub index: usize,
    /// The number that the function returns is an index into these, or their count if the method is to return.
    pub exits: Vec<BlockIndex>,
    exit_blocks: FxHashMap<BlockIndex, Block>,

    /// The variables that the loop changes in copies of its own, with their offsets among the shared ones.
    changed: Vec<(VariableName, u32)>,
    liveness: Liveness,
}

/// What a variable may point at, among the method's own variables.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    Nothing,
    /// A span or the like. No `ref` field can refer to another such struct.
    OrdinaryVariables,
    Anything,
}

pub fn import_loop(emitter: &mut Emitter, method: MethodId, header_offset: u32) -> Emitted<Filters> {
    let outline = Inliner::outline(emitter, method)?;
    let header = outline.block_at(header_offset);
    let index = outline.loop_headed_by(header).ok_or(IlFault::BadTarget)?;
    let shape = CallShape::of_method(emitter.types, method)?;
    let address = emitter.ir.function.add_parameter(Function::ENTRY, Type::I64);
    emitter.ir.function.results = [Type::I32].into_iter().collect();

    let mut importer = Importer::new(emitter, method, outline, Role::Loop(Box::default()), Heat::Hot);
    importer.reach_shared_variables(&shape, Sharing::Loops, address)?;
    let (changed, liveness) = importer.copy_variables_in(index)?;
    let exits = importer.outline.loop_exits(index);
    importer.role =
        Role::Loop(Box::new(HotLoop { index, exits, exit_blocks: FxHashMap::default(), changed, liveness }));
    importer.emitter.inliner.enter(method);
    importer.import_from(header)?;
    Ok(importer.filters(Sharing::Loops))
}

impl Importer<'_, '_> {
    /// In quick code, at a loop's header.
    pub fn enter_loop_if(&mut self, is_optimized: Value, index: usize) -> Emitted {
        self.require_empty_stack()?;
        let (outline, shared, ir) = (self.outline.clone(), self.shared_variables()?, &mut self.emitter.ir);
        let (optimized, quick) = (ir.cold_block(), ir.block());
        ir.branch(is_optimized, optimized, quick);
        ir.switch_to(optimized);
        // This frame outlasts the loop. A reference left in it would keep alive all that the loop goes on to link to
        // it.
        ir.emit(Op::Scrub, Type::Void, &[]);
        let scrubbed = ir.cold_block();
        ir.function.blocks[scrubbed].detached = true;
        ir.continue_in(scrubbed, &[]);

        let code = ir.symbol(Symbol::Stub(Stub::Loop { method: self.method, offset: outline.loops[index].code.start }));
        // The loop's own frame stands for the method in stack traces.
        let position = ir.position.take();
        let taken = ir.call(code, &[shared.base], [Type::I32].into_iter().collect())[0];
        ir.position = position;

        let exits = outline.loop_exits(index);
        let ways: Vec<Block> = (0..=exits.len()).map(|_| ir.block()).collect();
        ir.switch(taken, ways.iter().map(|&way| Edge::from(way)));
        for (&way, exit) in ways.iter().zip(&exits) {
            self.emitter.ir.switch_to(way);
            self.leave(outline.blocks[*exit].offset)?;
        }
        if outline.loop_returns(index) {
            self.emitter.ir.switch_to(ways[exits.len()]);
            let result = self.emitter.borrow(shared, &self.result_shape()?);
            self.return_operand(&result)?;
        }
        self.emitter.ir.switch_to(quick);
        Ok(())
    }

    fn result_shape(&self) -> Emitted<Shape> {
        self.emitter.shape(self.emitter.types.signature(self.method)?.result)
    }

    /// Gives slots of their own to the variables that can have them. Returns those of them that the loop may change.
    fn copy_variables_in(&mut self, index: usize) -> Emitted<(Vec<(VariableName, u32)>, Liveness)> {
        let outline = self.outline.clone();
        let header = outline.loops[index].header;
        let mut used = FxHashMap::<VariableName, bool>::default();
        for instruction in
            outline.blocks_in(outline.loops[index].code.clone()).flat_map(|block| outline.instructions_of(block))
        {
            if let Some(name) = variable_of(instruction) {
                *used.entry(name).or_default() |= !matches!(instruction.opcode, OpCode::Ldarg | OpCode::Ldloc);
            }
        }
        // A filter reads and writes the shared variables while the loop is still running.
        for instruction in all_filter_blocks(&outline).flat_map(|block| outline.instructions_of(block)) {
            if let Some(name) = variable_of(instruction) {
                used.remove(&name);
            }
        }
        let liveness = Liveness::new(&outline, |name| used.contains_key(&name) || self.reach(name) != Reach::Nothing);
        let reach = self.reach_across_border(index, &liveness);
        let mut changed = Vec::new();
        for name in self.variables.names() {
            let (Some(&changes), shape) = (used.get(&name), self.variables.shape(name)?.clone()) else { continue };
            let is_reached =
                outline.usage(name).address_taken && reach > self.reach(name).min(Reach::OrdinaryVariables);
            let handler_reads = changes && outline.handlers_of(header).any(|handler| liveness.is_live(name, handler));
            if is_reached
                || handler_reads
                || self.variables.is_pinned(name)?
                || matches!(shape.form, Form::Block { .. })
            {
                continue;
            }
            let (shared, own) = (self.variable_place(name)?, self.emitter.temporary(&shape));
            if liveness.is_live(name, header) {
                let value = self.emitter.load(shared, &shape);
                self.emitter.store_values(own, &shape, &value.values);
            }
            if changes {
                self.emitter.clear(shared, &shape);
            }
            self.variables.relocate(name, own)?;
            changed.extend(changes.then_some((name, shared.offset as u32)));
        }
        Ok((changed, liveness))
    }

    fn reach(&self, name: VariableName) -> Reach {
        let types = self.emitter.types;
        let Ok(Shape { ty, .. }) = self.variables.shape(name) else { return Reach::Nothing };
        match types.representation(*ty) {
            _ if matches!(name, VariableName::Argument(_)) && self.outline.usage(name).stores == 0 => Reach::Nothing,
            Representation::Scalar(Scalar::ByRef | Scalar::NativeInt | Scalar::NativeUInt) => Reach::Anything,
            _ if types.is_byref_like(*ty) => Reach::OrdinaryVariables,
            _ => Reach::Nothing,
        }
    }

    /// What pointers that exist as the loop starts or ends may lead to. Those variables must stay where they are.
    fn reach_across_border(&self, index: usize, liveness: &Liveness) -> Reach {
        if self.outline.makes_pointers {
            return Reach::Anything;
        }
        let border: Vec<_> =
            self.outline.loop_exits(index).into_iter().chain([self.outline.loops[index].header]).collect();
        let crossing = self.variables.names().filter(|&name| border.iter().any(|&block| liveness.is_live(name, block)));
        crossing.map(|name| self.reach(name)).max().unwrap_or(Reach::Nothing)
    }

    /// The block that ends the function for an edge to `target`, if that is outside the loop being imported.
    pub fn loop_exit(&mut self, target: BlockIndex) -> Emitted<Option<Block>> {
        let Role::Loop(hot) = &mut self.role else { return Ok(None) };
        let Ok(number) = hot.exits.binary_search(&target) else { return Ok(None) };
        if let Some(&block) = hot.exit_blocks.get(&target) {
            return Ok(Some(block));
        }
        let (interrupted, block) = (self.emitter.ir.current_block(), self.emitter.ir.block_in(None));
        hot.exit_blocks.insert(target, block);
        let needed: Vec<_> =
            hot.changed.iter().copied().filter(|&(name, _)| hot.liveness.is_live(name, target)).collect();
        self.emitter.ir.switch_to(block);
        let shared = self.shared_variables()?;
        for (name, offset) in needed {
            let (own, shape) = (self.variable_place(name)?, self.variables.shape(name)?);
            let value = self.emitter.load(own, shape);
            self.emitter.store_values(shared.at(offset), shape, &value.values);
        }
        self.end_loop(number);
        self.emitter.ir.switch_to(interrupted);
        Ok(Some(block))
    }

    /// `ret`, in a loop being imported. The result has room before the shared variables.
    pub fn return_from_loop(&mut self, exit_count: usize, result: &Operand) -> Emitted {
        let (shared, shape) = (self.shared_variables()?, self.result_shape()?);
        self.emitter.store(shared, &shape, result)?;
        self.end_loop(exit_count);
        Ok(())
    }

    fn end_loop(&mut self, exit: usize) {
        let exit = self.emitter.ir.int32(exit as i32);
        self.emitter.ir.return_values(&[exit]);
    }
}
