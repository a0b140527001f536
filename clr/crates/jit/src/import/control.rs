//! Branches and returns, and how the evaluation stack crosses from one block to another.

use clr_lite_abi::context;
use clr_lite_types::Representation;

use super::handlers::CopyId;
use super::outline::BlockIndex;
use super::{Importer, Role};
use crate::IlFault;
use crate::emit::{Emitted, Emitter, Kind, Operand};
use crate::ir::{Block, Cell, Edge, Function, Memory, Type, UnaryOp, Value, Values};

/// A block that is still to be imported.
pub struct Pending {
    pub copy: CopyId,
    pub block: BlockIndex,
    pub start: Block,
    pub stack: Vec<Operand>,
}

/// A block that several paths lead to. The first to arrive decided what its stack holds, until one brings a wider
/// number. The block is then imported again, for that path and those after it.
pub struct Arrival {
    start: Block,
    stack: Vec<Operand>,
}

impl Importer<'_, '_> {
    /// The edge from the current block to `target`, which carries the stack.
    pub fn edge_to(&mut self, copy: CopyId, target: BlockIndex) -> Emitted<Edge> {
        if let Some(exit) = self.loop_exit(target) {
            return Ok(exit.into());
        }
        let key = (copy, target);
        let fresh_stack = match self.arrivals.get(&key) {
            None => Some(self.stack.clone()),
            Some(arrival) => widened(&self.emitter.ir.function, &arrival.stack, &self.stack),
        };
        if let Some(stack) = fresh_stack {
            let region = self.region_of(copy, target)?;
            let start = self.emitter.ir.block_in(region);
            self.emitter.ir.function.blocks[start].cold = self.is_rare(target);
            if self.outline.has_one_entrance(target) {
                self.pending.push(Pending { copy, block: target, start, stack });
                return Ok(start.into());
            }
            let stack: Vec<_> = stack.iter().map(|operand| self.emitter.merged(operand, start)).collect();
            self.pending.push(Pending { copy, block: target, start, stack: stack.clone() });
            self.arrivals.insert(key, Arrival { start, stack });
        }
        let Arrival { start, stack } = &self.arrivals[&key];
        if stack.len() != self.stack.len() {
            return Err(IlFault::StackMismatch.into());
        }
        let mut arguments = Values::new();
        for (operand, expected) in self.stack.iter().zip(stack) {
            arguments.extend(passed_as(self.emitter, operand, expected)?);
        }
        Ok(Edge { target: *start, arguments })
    }

    /// The edge that an ordinary branch takes.
    pub fn branch_edge(&mut self, target: BlockIndex) -> Emitted<Edge> {
        self.edge_to(self.copy, target)
    }

    pub fn go_to(&mut self, target: BlockIndex) -> Emitted {
        if self.outline.has_one_entrance(target) && self.outline.body.clauses.is_empty() {
            // Going on in the same block keeps a small inlined method from splitting its caller's.
            let (start, stack) = (self.emitter.ir.current_block(), std::mem::take(&mut self.stack));
            self.pending.push(Pending { copy: self.copy, block: target, start, stack });
            return Ok(());
        }
        let edge = self.branch_edge(target)?;
        self.emitter.ir.jump(edge);
        Ok(())
    }

    pub fn branch_if(&mut self, condition: Value, offset: u32) -> Emitted {
        let (taken, next) = (self.outline.block_at(offset), self.block.next());
        if let Some(constant) = self.emitter.ir.function.as_constant(condition) {
            return self.go_to(if constant != 0 { taken } else { next });
        }
        let percent_taken = self.percent_to(taken).or(self.percent_to(next).map(|percent| 100 - percent));
        let (taken, next) = (self.branch_edge(taken)?, self.branch_edge(next)?);
        self.emitter.ir.branch_with_odds(condition, taken, next, percent_taken);
        Ok(())
    }

    /// `ret`
    pub fn return_from_stack(&mut self) -> Emitted {
        let types = self.emitter.types;
        let returns_value = types.representation(types.signature(self.method)?.result) != Representation::Void;
        let result = if returns_value { self.pop()? } else { self.emitter.void() };
        self.return_operand(&result)
    }

    pub fn return_operand(&mut self, result: &Operand) -> Emitted {
        let emitter = &mut *self.emitter;
        match &mut self.role {
            Role::Filter => unreachable!("the verifier allows no `ret` in a filter"),
            Role::Loop(hot) => {
                let exit_count = hot.exits.len();
                self.return_from_loop(exit_count, result)
            }
            Role::Inlined { result: shape, returns, .. } => {
                let result = emitter.assigned(result, shape)?;
                returns.push((emitter.ir.current_block(), result));
                Ok(())
            }
            Role::Root { incoming, side_stack, monitor } => {
                monitor.map(|monitor| monitor.exit(emitter)).transpose()?;
                if let Some(slot) = *side_stack {
                    let (top, context) = (emitter.ir.load(Cell::I64, Memory::Stack, slot, 0), emitter.ir.context());
                    emitter.ir.store(Cell::I64, Memory::Unknown, context, context::SIDE_STACK_TOP, top);
                }
                emitter.return_result(incoming, result)
            }
        }
    }
}

/// A stack that has the wider of each two entries, if `known` has not.
fn widened(function: &Function, known: &[Operand], arriving: &[Operand]) -> Option<Vec<Operand>> {
    let is_wider = |new: &Operand, old: &Operand| match (new.kind, old.kind) {
        (Kind::Float, Kind::Float) => function.ty(new.values[0]).size() > function.ty(old.values[0]).size(),
        kinds => kinds == (Kind::NativeInt, Kind::Int32),
    };
    let pairs = || arriving.iter().zip(known);
    let wider = pairs().map(|(new, old)| if is_wider(new, old) { new } else { old });
    pairs().any(|(new, old)| is_wider(new, old)).then(|| wider.cloned().collect())
}

/// The arguments that pass `operand` to a block whose stack has `expected` there (ECMA-335 III.1.8.1.3).
fn passed_as(emitter: &mut Emitter, operand: &Operand, expected: &Operand) -> Emitted<Values> {
    let is_word = |kind| matches!(kind, Kind::Int64 | Kind::NativeInt | Kind::Pointer(_));
    let value = match (operand.kind, expected.kind) {
        (Kind::Struct(_), Kind::Struct(ty)) => return emitter.coerce(operand, &emitter.shape(ty)?),
        (Kind::Float, Kind::Float) => {
            emitter.resize_float(operand.values[0], emitter.ir.function.ty(expected.values[0]))
        }
        (Kind::Int32, Kind::Int32) | (Kind::Object(_), Kind::Object(_)) => operand.values[0],
        (Kind::Int32, Kind::NativeInt) => emitter.ir.unary(UnaryOp::SignExtend, Type::I64, operand.values[0]),
        (own, other) if is_word(own) && is_word(other) => operand.values[0],
        _ => return Err(IlFault::StackMismatch.into()),
    };
    Ok(Values::from_slice(&[value]))
}
