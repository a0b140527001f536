//! Inlining only the start of a method, where that often returns at once: the base case of a recursion, or a value that
//! is already known. The start has no effects, so on any other path the method is simply called, and does it again.

use clr_lite_metadata::{Flow, Instruction, OpCode, Operand as Immediate};
use clr_lite_types::{Implementation, MethodId};
use cranelift_codegen::entity::EntityRef;

use super::families::{arithmetic, element_access, indirect_access, integer_conversion, relation};
use super::outline::{BlockIndex, Outline};
use super::{Importer, Role, data::Use};
use crate::Symbol;
use crate::convention::CallShape;
use crate::emit::{Emitted, Emitter, Operand};
use crate::ir::Block;
use crate::profile::{ProfileLayout, percent};

const MAX_INSTRUCTIONS: usize = 32;
/// Of the calls, how many must return early.
const MIN_PERCENT: u8 = 25;

pub struct Opening {
    blocks: Vec<BlockIndex>,
    arguments: Vec<Operand>,
    /// Where the method is called, once a path has needed that.
    call: Option<Block>,
}

impl Opening {
    pub fn find(emitter: &Emitter, method: MethodId, outline: &Outline, arguments: &[Operand]) -> Option<Self> {
        let profile = emitter.process.profile(method).filter(|_| outline.body.clauses.is_empty())?;
        let (mut blocks, mut pending, mut size, mut returns) = (Vec::new(), vec![BlockIndex::START], 0, 0u32);
        while let Some(block) = pending.pop() {
            let instructions = outline.instructions_of(block);
            let is_harmless = outline.blocks[block].innermost_loop.is_none()
                && size + instructions.len() <= MAX_INSTRUCTIONS
                && instructions.iter().all(|instruction| has_no_effect(emitter, method, instruction));
            if is_harmless && !blocks.contains(&block) {
                size += instructions.len();
                blocks.push(block);
                pending.extend(outline.successors(block));
                if instructions.last()?.opcode == OpCode::Ret {
                    returns = returns.saturating_add(profile[outline.profile_layout().block(block.index())]);
                }
            }
        }
        let is_worthwhile = percent(returns, profile[ProfileLayout::CALLS]) >= MIN_PERCENT;
        is_worthwhile.then(|| Self { blocks, arguments: arguments.to_vec(), call: None })
    }
}

/// It may throw, as it would have first thing in the method.
fn has_no_effect(emitter: &Emitter, method: MethodId, instruction: &Instruction) -> bool {
    use OpCode::*;
    let opcode = instruction.opcode;
    match (opcode, instruction.operand) {
        (Call | Callvirt, Immediate::Token(token)) => {
            emitter.types.resolve_method(method, token).is_ok_and(|callee| is_plain_getter(emitter, callee))
        }
        (Ldarg | Ldloc | Stloc | Ldnull | Ldfld | Ldsfld | Ldlen | Ldelem | Ldelema | Isinst, _) => true,
        (Nop | Dup | Pop | Neg | Not | Shl | Shr | ShrUn | Br | Brtrue | Brfalse | Switch | Ret, _) => true,
        (_, Immediate::Int32(_) | Immediate::Int64(_) | Immediate::Float32(_) | Immediate::Float64(_)) => {
            opcode.flow() == Flow::Next
        }
        _ => {
            arithmetic(opcode).is_some()
                || relation(opcode).is_some()
                || integer_conversion(opcode).is_some()
                || element_access(opcode).or(indirect_access(opcode)).is_some_and(|(usage, _)| usage == Use::Load)
        }
    }
}

fn is_plain_getter(emitter: &Emitter, method: MethodId) -> bool {
    const LOAD_THIS: u8 = OpCode::Ldarg0 as u8;
    const LOAD_FIELD: u8 = OpCode::Ldfld as u8;
    const RETURN: u8 = OpCode::Ret as u8;
    let types = emitter.types;
    types.implementation(method) == Implementation::Il
        && matches!(types.virtual_slot(method), Ok(None))
        && types.body(method).is_ok_and(|body| matches!(*body.code, [LOAD_THIS, LOAD_FIELD, _, _, _, _, RETURN]))
}

impl Importer<'_, '_> {
    /// If only the method's opening is being inlined and this block is past it, calls the method and returns true.
    pub fn call_if_past_opening(&mut self) -> Emitted<bool> {
        let Role::Inlined { opening: Some(opening), returns, .. } = &mut self.role else { return Ok(false) };
        if opening.blocks.contains(&self.block) {
            return Ok(false);
        }
        let emitter = &mut *self.emitter;
        if let Some(call) = opening.call {
            emitter.ir.jump(call);
            return Ok(true);
        }
        let call = *opening.call.insert(emitter.ir.block());
        emitter.ir.continue_in(call, &[]);
        emitter.ir.position = self.caller.map(|caller| emitter.ir.function.positions[caller.0 as usize]);
        let (code, shape) =
            (emitter.ir.symbol(Symbol::Call(self.method)), CallShape::of_method(emitter.types, self.method)?);
        let result = emitter.call_code(code, &shape, &opening.arguments)?;
        returns.push((emitter.ir.current_block(), result));
        Ok(true)
    }
}
