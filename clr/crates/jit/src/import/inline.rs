//! Which calls are inlined, and how an inlined method rejoins its caller.
//!
//! Quick code inlines only what is smaller than a call. Optimised code goes by how often the call runs: as the profile
//! says if there is one, and else by whether it is in a loop.

use std::rc::Rc;

use clr_lite_metadata::{ExceptionClause, HandlerKind, OpCode};
use clr_lite_types::{Implementation, Inlining, MethodId, Representation, TypeSystem};
use rustc_hash::FxHashMap;

use super::declarations::{Declarations, Sharing};
use super::early_returns::Opening;
use super::handlers::MAX_SPLIT_DEPTH;
use super::outline::Outline;

use super::{Importer, Role};
use crate::Tier;
use crate::convention::{CallShape, Shape};
use crate::emit::{Emitted, Emitter, Operand};
use crate::ir::Exit;

// Sizes are in bytes of IL.
/// A method no larger than this takes less code inlined than called.
const TINY: usize = 16;
const SMALL: usize = 40;
const SMALL_WHEN_HOT: usize = 128;
/// How much one function may inline, apart from tiny methods, small ones on structs, and those that ask for it.
const BUDGET: usize = 1600;
/// Beyond this, nothing is inlined.
const HARD_BUDGET: usize = 20_000;
/// A method that is not small and makes more calls than this would gain little, and would spend the budget on them.
const MAX_CALLS: usize = 6;
const MAX_DEPTH: usize = 12;
/// A generic method can call ever new instantiations of itself. Only so many are inlined into one another.
const MAX_NESTED_INSTANTIATIONS: usize = 3;
/// In bytes of the frame. A larger local would cost each call of the caller, whether or not it gets to the callee.
const MAX_LOCAL_SIZE: u32 = 1024;
/// Larger methods are not examined to see whether they always throw.
const MAX_THROWER: usize = 128;

/// A guess at how often code runs.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub enum Heat {
    /// On the way to a `throw`.
    Cold,
    Rare,
    #[default]
    Unknown,
    Hot,
    /// In a loop of hot code.
    Looping,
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
        emitter.types.admit(method)?;
        let outline = Rc::new(Outline::scan(emitter.types.body(method)?));
        emitter.inliner.outlines.insert(method, Rc::clone(&outline));
        Ok(outline)
    }

    pub(super) fn enter(&mut self, method: MethodId) {
        self.active.push(method);
    }

    pub(super) fn leave(&mut self) {
        self.active.pop();
    }

    fn is_too_deep(&self, types: &TypeSystem, method: MethodId) -> bool {
        let definition = |method| (types.method_module(method), types.method_row(method));
        let instantiations = self.active.iter().filter(|&&active| definition(active) == definition(method));
        self.active.len() > MAX_DEPTH || instantiations.count() >= MAX_NESTED_INSTANTIATIONS
    }

    /// The size of the largest method that is worth inlining here.
    fn allowance(&self, types: &TypeSystem, tier: Tier, method: MethodId, shape: &CallShape) -> usize {
        let activations = self.active.iter().filter(|&&active| active == method).count();
        let may_recurse = activations == 1 && self.active.len() == 1;
        if (activations > 0 && !may_recurse) || self.is_too_deep(types, method) || self.spent > HARD_BUDGET {
            return 0;
        }
        let has_structs = takes_structs(types, method, shape);
        let factor = if has_structs || may_recurse { 2 } else { 1 };
        match (types.inlining(method), self.heat) {
            (Inlining::Never, _) | (_, Heat::Cold) => 0,
            // Compiling a method by itself has a fixed cost, which its only caller can save.
            _ if tier != Tier::Optimized && !self.outlines.contains_key(&method) => SMALL,
            _ if tier != Tier::Optimized => TINY,
            (Inlining::Aggressive, _) => usize::MAX,
            (_, Heat::Rare) if self.spent > BUDGET => TINY * factor,
            (_, Heat::Rare) => (SMALL * factor).max(SMALL_WHEN_HOT / 2),
            _ if self.spent > BUDGET && has_structs => SMALL * factor,
            _ if self.spent > BUDGET => TINY,
            (_, Heat::Unknown) => SMALL * factor,
            (_, Heat::Hot) => SMALL_WHEN_HOT * factor,
            (_, Heat::Looping) => 2 * SMALL_WHEN_HOT * factor,
        }
    }
}

/// A struct stays in registers only if everything that takes its address is inlined.
fn takes_structs(types: &TypeSystem, method: MethodId, shape: &CallShape) -> bool {
    let is_struct = |shape: &Shape| types.representation(shape.ty) == Representation::Struct;
    shape.parameters.iter().chain([&shape.result]).any(is_struct) || types.is_value_type(types.method_owner(method))
}

/// The outline of a callee whose IL is no longer than `limit`. One that is damaged fails when it is called.
fn outline_within<'t>(emitter: &mut Emitter<'t>, method: MethodId, limit: usize) -> Option<Rc<Outline<'t>>> {
    emitter.types.body(method).ok().filter(|body| body.code.len() <= limit)?;
    Inliner::outline(emitter, method).ok()
}

pub fn always_throws(emitter: &mut Emitter, method: MethodId) -> bool {
    let types = emitter.types;
    let ends_in_throw = || types.body(method).is_ok_and(|body| body.code.last() == Some(&(OpCode::Throw as u8)));
    types.implementation(method) == Implementation::Il
        && ends_in_throw()
        && outline_within(emitter, method, MAX_THROWER)
            .is_some_and(|outline| !outline.returns && outline.loops.is_empty())
}

/// A filter is a function of its own, which finds its variables in its method's frame.
fn handlers_can_be_inlined(clauses: &[ExceptionClause]) -> bool {
    clauses.len() <= MAX_SPLIT_DEPTH && !clauses.iter().any(|clause| matches!(clause.kind, HandlerKind::Filter(_)))
}

fn can_be_inlined(types: &TypeSystem, method: MethodId, outline: &Outline) -> bool {
    outline.returns
        && handlers_can_be_inlined(&outline.body.clauses)
        && !outline.allocates_on_stack
        && !types.is_synchronized(method)
}

/// The method's outline, if it is worth inlining whole.
fn whole<'t>(emitter: &mut Emitter<'t>, method: MethodId, shape: &CallShape) -> Option<Rc<Outline<'t>>> {
    let types = emitter.types;
    let outline = outline_within(emitter, method, emitter.inliner.allowance(types, emitter.tier, method, shape))?;
    let is_worthwhile = match emitter.tier {
        Tier::Optimized if types.inlining(method) == Inlining::Aggressive => true,
        // A profile can go stale, and then a call that was taken to be rare is dear. That matters most for a short
        // leaf, and for the program's own methods: the first rows of a picture may be all sky.
        Tier::Optimized if emitter.inliner.heat == Heat::Rare => {
            let unit = if types.is_core_method(method) { TINY } else { SMALL };
            let smallest = if takes_structs(types, method, shape) { 2 * unit } else { unit };
            outline.loops.is_empty() && (outline.body.code.len() <= smallest || outline.calls == 0)
        }
        Tier::Optimized => {
            (outline.loops.is_empty() || emitter.inliner.heat == Heat::Looping)
                && (outline.body.code.len() <= SMALL_WHEN_HOT || outline.calls <= MAX_CALLS)
        }
        // Its blocks would need counting, and its calls with them.
        Tier::Quick | Tier::Profiling => outline.blocks.len() == 1,
    };
    (is_worthwhile && can_be_inlined(types, method, &outline)).then_some(outline)
}

/// The method's outline and its opening, if that is worth inlining.
fn in_part<'t>(
    emitter: &mut Emitter<'t>,
    method: MethodId,
    arguments: &[Operand],
) -> Option<(Rc<Outline<'t>>, Opening)> {
    let is_wanted = emitter.tier == Tier::Optimized
        && matches!(emitter.inliner.heat, Heat::Hot | Heat::Looping)
        && emitter.inliner.spent <= 2 * BUDGET
        && emitter.types.inlining(method) != Inlining::Never;
    if !is_wanted {
        return None;
    }
    let outline = outline_within(emitter, method, BUDGET)?;
    let opening = Opening::find(emitter, method, &outline, arguments)?;
    can_be_inlined(emitter.types, method, &outline).then_some((outline, opening))
}

/// Emits the method's body in place of a call and gives its result, or emits nothing.
pub fn try_inline(
    emitter: &mut Emitter,
    method: MethodId,
    shape: &CallShape,
    arguments: &[Operand],
) -> Emitted<Option<Operand>> {
    let (outline, opening) = match whole(emitter, method, shape) {
        Some(outline) => (outline, None),
        None if let Some((outline, opening)) = in_part(emitter, method, arguments) => (outline, Some(opening)),
        None => return Ok(None),
    };
    let Ok(declared) = Declarations::new(emitter, method, &outline, shape, Sharing::Filters) else { return Ok(None) };
    if declared.locals().any(|local| local.shape.size > MAX_LOCAL_SIZE) {
        return Ok(None);
    }
    emitter.inliner.spent += if opening.is_some() { SMALL } else { outline.body.code.len() };
    let (block, position, heat) = (emitter.ir.current_block(), emitter.ir.position, emitter.inliner.heat);
    let length = emitter.ir.function.blocks[block].body.len();
    let role = Role::Inlined { result: shape.result.clone(), returns: Vec::new(), opening };
    let mut importer = Importer::new(emitter, method, outline, declared, role, heat);
    let outcome = importer.run(arguments);
    let role = importer.role;
    (emitter.ir.position, emitter.inliner.heat) = (position, heat);
    if let (Ok(()), Role::Inlined { returns, .. }) = (outcome, role) {
        return emitter.join(method, returns).map(Some);
    }
    // Whatever is wrong with the callee is reported when it is compiled by itself. No edge leads to what it left.
    let data = &mut emitter.ir.function.blocks[block];
    data.body.truncate(length);
    data.exit = Exit::default();
    emitter.ir.switch_to(block);
    Ok(None)
}
