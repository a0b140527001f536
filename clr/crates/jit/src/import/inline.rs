//! Which calls are inlined, and how an inlined method rejoins its caller.
//!
//! There is one tier and no profile, so how often a call runs is guessed from where it is. Most of a short program's time
//! goes on compiling, and code that was inlined but never runs is time wasted.

use std::rc::Rc;

use clr_lite_metadata::OpCode;
use clr_lite_types::{Implementation, Inlining, MethodId, Representation, TypeSystem};
use rustc_hash::FxHashMap;

use super::control::merged;
use super::outline::{IlBlock, Outline};
use super::{Importer, Role};
use crate::Position;
use crate::convention::{CallShape, Shape};
use crate::emit::{Emitted, Emitter, Operand, Stop};
use crate::ir::{Block, Edge, Exit};

// Sizes are in bytes of IL.
/// A method no larger than this takes less code inlined than called.
const TINY: usize = 16;
const SMALL: usize = 40;
const SMALL_IN_LOOP: usize = 120;
/// How much one function may inline, apart from tiny methods and those that ask for it.
const BUDGET: usize = 1200;
/// Beyond this, only a call's own instructions are spent on it.
const HARD_BUDGET: usize = 20_000;
const MAX_DEPTH: usize = 12;
/// Larger methods are not examined to see whether they always throw.
const MAX_THROWER: usize = 128;

/// A guess at how often code runs.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub enum Heat {
    Cold,
    Once,
    #[default]
    Unknown,
    Looping,
}

impl Heat {
    pub fn of_root(types: &TypeSystem, method: MethodId) -> Self {
        if types.is_static(method) && matches!(types.method_name(method), ".cctor" | "Main" | "<Main>$") {
            Self::Once
        } else {
            Self::Unknown
        }
    }

    pub fn in_block(self, block: &IlBlock) -> Self {
        match self {
            _ if block.throws => Self::Cold,
            Self::Once | Self::Unknown if block.in_loop => Self::Looping,
            other => other,
        }
    }
}

#[derive(Default)]
pub struct Inliner<'t> {
    /// Of the instruction being imported.
    pub heat: Heat,
    /// The methods being imported, outermost first.
    active: Vec<MethodId>,
    spent: usize,
    outlines: FxHashMap<MethodId, Rc<Outline<'t>>>,
}

impl<'t> Inliner<'t> {
    pub(super) fn outline(emitter: &mut Emitter<'t>, method: MethodId) -> Emitted<Rc<Outline<'t>>> {
        if let Some(outline) = emitter.inliner.outlines.get(&method) {
            return Ok(Rc::clone(outline));
        }
        let outline = Rc::new(Outline::scan(emitter.types.body(method)?).map_err(|(fault, il_offset)| {
            emitter.ir.position = Some(Position { method, il_offset, caller: None });
            fault
        })?);
        emitter.inliner.outlines.insert(method, Rc::clone(&outline));
        Ok(outline)
    }

    pub(super) fn enter(&mut self, method: MethodId) {
        self.active.push(method);
    }

    pub(super) fn leave(&mut self) {
        self.active.pop();
    }

    /// The size of the largest method that is worth inlining here.
    fn allowance(&self, types: &TypeSystem, method: MethodId, shape: &CallShape) -> usize {
        let activations = self.active.iter().filter(|&&active| active == method).count();
        let may_recurse = activations == 1 && self.active.len() == 1;
        if (activations > 0 && !may_recurse) || self.active.len() > MAX_DEPTH || self.spent > HARD_BUDGET {
            return 0;
        }
        // A struct stays in registers only if everything that takes its address is inlined.
        let is_struct = |shape: &Shape| types.representation(shape.ty) == Representation::Struct;
        let has_structs = shape.parameters.iter().chain([&shape.result]).any(is_struct)
            || types.is_value_type(types.method_owner(method));
        let factor = if has_structs || may_recurse { 2 } else { 1 };
        match (types.inlining(method), self.heat) {
            (Inlining::Never, _) | (_, Heat::Cold) => 0,
            (_, Heat::Once) => TINY,
            (Inlining::Aggressive, _) => usize::MAX,
            _ if self.spent > BUDGET => TINY,
            (_, Heat::Unknown) => SMALL * factor,
            (_, Heat::Looping) => SMALL_IN_LOOP * factor,
        }
    }
}

/// The outline of a callee whose IL is no longer than `limit`. One that is damaged fails when it is called.
fn outline_within<'t>(emitter: &mut Emitter<'t>, method: MethodId, limit: usize) -> Option<Rc<Outline<'t>>> {
    emitter.types.body(method).ok().filter(|body| body.code.len() <= limit)?;
    let position = emitter.ir.position;
    let outline = Inliner::outline(emitter, method).ok();
    emitter.ir.position = position;
    outline
}

pub fn always_throws(emitter: &mut Emitter, method: MethodId) -> bool {
    let types = emitter.types;
    let ends_in_throw = || types.body(method).is_ok_and(|body| body.code.last() == Some(&(OpCode::Throw as u8)));
    types.implementation(method) == Implementation::Il
        && ends_in_throw()
        && outline_within(emitter, method, MAX_THROWER).is_some_and(|outline| !outline.returns && !outline.has_loops)
}

/// Emits the method's body in place of a call and gives its result, or emits nothing.
pub fn try_inline(
    emitter: &mut Emitter,
    method: MethodId,
    shape: &CallShape,
    arguments: &[Operand],
) -> Emitted<Option<Operand>> {
    let types = emitter.types;
    let allowance = emitter.inliner.allowance(types, method, shape);
    let Some(outline) = outline_within(emitter, method, allowance) else { return Ok(None) };
    let is_simple = outline.returns
        && outline.body.clauses.is_empty()
        && !outline.allocates_on_stack
        && !types.is_synchronized(method);
    if !is_simple || (outline.has_loops && types.inlining(method) != Inlining::Aggressive) {
        return Ok(None);
    }
    emitter.inliner.spent += outline.body.code.len();
    let (block, position, heat) = (emitter.ir.current_block(), emitter.ir.position, emitter.inliner.heat);
    let length = emitter.ir.function.blocks[block].body.len();
    let role = Role::Inlined { result: shape.result.clone(), returns: Vec::new() };
    let mut importer = Importer::new(emitter, method, outline, role, heat);
    let outcome = importer.run(shape, arguments);
    let role = importer.role;
    (emitter.ir.position, emitter.inliner.heat) = (position, heat);
    if let (Ok(()), Role::Inlined { returns, .. }) = (outcome, role) {
        return join_returns(emitter, &shape.result, returns).map(Some);
    }
    // Whatever is wrong with the callee is reported when it is compiled by itself. No edge leads to what it left.
    let data = &mut emitter.ir.function.blocks[block];
    data.body.truncate(length);
    data.exit = Exit::default();
    emitter.ir.switch_to(block);
    Ok(None)
}

fn join_returns(emitter: &mut Emitter, shape: &Shape, mut returns: Vec<(Block, Operand)>) -> Emitted<Operand> {
    let (last, result) = returns.pop().ok_or(Stop::Unreachable)?;
    emitter.ir.switch_to(last);
    if returns.is_empty() {
        return Ok(result);
    }
    let join = emitter.ir.block();
    let values = merged(emitter, &result, join).values;
    for (block, result) in returns.into_iter().chain([(last, result)]) {
        emitter.ir.switch_to(block);
        emitter.ir.jump(Edge::new(join, &result.values));
    }
    emitter.ir.switch_to(join);
    Ok(emitter.operand(shape.ty, values))
}
