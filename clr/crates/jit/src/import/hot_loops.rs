//! Optimising a loop while its method's quick code is running it.
//!
//! The loop becomes a function of its own. Quick code keeps the variables that loops use together in its frame, and
//! calls that function from the loop's header with their address. The function copies in what it can hold in registers,
//! runs until the loop ends, copies back what is still needed, and returns which exit it took. Quick code goes on from
//! there, so each later loop gathers a profile before it is optimised in turn.

use std::rc::Rc;

use clr_lite_types::MethodId;
use rustc_hash::FxHashMap;

use super::declarations::{Declarations, Sharing};
use super::filters::Filters;
use super::inline::Heat;
use super::loop_variables::{Copied, LoopVariables};
use super::outline::{BlockIndex, VariableName};
use super::{Importer, Inliner, Role};
use crate::convention::{CallShape, Shape};
use crate::emit::{Emitted, Emitter, Operand, Place, Stop};
use crate::ir::{Block, Edge, Function, Op, Type, Value};
use crate::{Stub, Symbol};

/// The state of an importer of one loop.
pub struct HotLoop {
    pub index: usize,
    /// The number that the function returns is an index into these, or their count if the method is to return.
    pub exits: Vec<BlockIndex>,
    exit_blocks: FxHashMap<BlockIndex, Block>,
    variables: Rc<LoopVariables>,
}

pub fn import_loop<'t>(emitter: &mut Emitter<'t>, method: MethodId, offset: u32) -> Emitted<Option<Filters<'t>>> {
    let outline = Inliner::outline(emitter, method)?;
    let header = outline.block_at(offset);
    let index = outline.loop_headed_by(header).expect("profiling code asks only for its own loops");
    let shape = CallShape::of_method(emitter.types, method)?;
    let declared = Declarations::new(emitter, method, &outline, &shape, Sharing::Loops)?;
    let address = emitter.ir.function.add_parameter(Function::ENTRY, Type::I64);
    emitter.ir.function.results = [Type::I32].into_iter().collect();

    let variables = Rc::new(LoopVariables::new(emitter, method, &outline, &declared, index));
    let exits = outline.loop_exits(index);
    let hot = HotLoop { index, exits, exit_blocks: FxHashMap::default(), variables: Rc::clone(&variables) };
    let mut importer = Importer::new(emitter, method, outline, declared, Role::Loop(Box::new(hot)), Heat::Hot);
    importer.reach_shared_variables(address);
    for &copied in &variables.copied {
        importer.copy_in(copied, variables.liveness.is_live(copied.name, header));
    }
    importer.emitter.inliner.enter(method);
    importer.import_from(header)?;
    Ok(importer.filters())
}

impl Importer<'_, '_> {
    /// In quick code, at a loop's header.
    pub fn enter_loop_if(&mut self, is_optimized: Value, index: usize) -> Emitted {
        if !self.stack.is_empty() {
            return Err(Stop::InseparableLoop);
        }
        let (outline, shared, ir) = (self.outline.clone(), self.shared_variables(), &mut self.emitter.ir);
        let (optimized, quick) = (ir.cold_block(), ir.block());
        ir.branch(is_optimized, optimized, quick);
        ir.switch_to(optimized);
        // This frame outlasts the loop. A reference left in it would keep alive all that the loop links to it.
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

    /// Gives a variable a slot of its own. What the loop changes is cleared where it was, so that it keeps nothing
    /// alive.
    fn copy_in(&mut self, Copied { name, changes }: Copied, is_live: bool) {
        let declared = Rc::clone(&self.variables.declared);
        let (shared, own) = (self.variable_place(name), self.emitter.temporary(&declared[name].shape));
        if is_live {
            self.copy_variable(name, shared, own);
        }
        if changes {
            self.emitter.clear(shared, &declared[name].shape);
        }
        self.variables.keep_at(name, own);
    }

    fn copy_variable(&mut self, name: VariableName, from: Place, to: Place) {
        let shape = &self.variables.declared[name].shape;
        let value = self.emitter.borrow(from, shape);
        self.emitter.store_values(to, shape, &value.values);
    }

    /// The block that ends the function for an edge to `target`, if that is outside the loop being imported.
    pub fn loop_exit(&mut self, target: BlockIndex) -> Option<Block> {
        let Role::Loop(hot) = &mut self.role else { return None };
        let number = hot.exits.binary_search(&target).ok()?;
        if let Some(&block) = hot.exit_blocks.get(&target) {
            return Some(block);
        }
        let (interrupted, block) = (self.emitter.ir.current_block(), self.emitter.ir.block_in(None));
        hot.exit_blocks.insert(target, block);
        let variables = Rc::clone(&hot.variables);
        self.emitter.ir.switch_to(block);
        let shared = self.shared_variables();
        for &Copied { name, changes } in &variables.copied {
            if let Some(offset) = self.variables.declared[name].shared_at
                && changes
                && variables.liveness.is_live(name, target)
            {
                let own = self.variable_place(name);
                self.copy_variable(name, own, shared.at(offset));
            }
        }
        self.end_loop(number);
        self.emitter.ir.switch_to(interrupted);
        Some(block)
    }

    /// `ret`, in a loop being imported. The result has room before the shared variables.
    pub fn return_from_loop(&mut self, exit_count: usize, result: &Operand) -> Emitted {
        let (shared, shape) = (self.shared_variables(), self.result_shape()?);
        self.emitter.store(shared, &shape, result)?;
        self.end_loop(exit_count);
        Ok(())
    }

    fn end_loop(&mut self, exit: usize) {
        let exit = self.emitter.ir.int32(exit as i32);
        self.emitter.ir.return_values(&[exit]);
    }
}
