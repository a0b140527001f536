//! Which of the shared variables a separated loop may copy into its own frame, where they can be promoted.
//!
//! A variable must stay where it is if anything else may use it while the loop runs: a filter, a handler around the
//! loop, or a pointer that crosses the loop's border.

use clr_lite_metadata::{Instruction, OpCode, Operand};
use clr_lite_types::{Implementation, MethodId, Representation, Scalar, TypeKind, TypeSystem};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Inliner;
use super::declarations::Declarations;
use super::liveness::Liveness;
use super::outline::{Outline, VariableName, variable_of};
use crate::emit::Emitter;
use crate::passes::MAX_SPLIT_SIZE;

/// How many methods are read to see what they do with references. If there are more, the worst is assumed.
const MAX_METHODS_READ: usize = 256;

#[derive(Clone, Copy)]
pub struct Copied {
    pub name: VariableName,
    /// Whether the loop may change it.
    pub changes: bool,
}

pub struct LoopVariables {
    pub copied: Vec<Copied>,
    pub liveness: Liveness,
}

/// What a variable may point at, among the method's own variables.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    Nothing,
    /// A span or the like. No `ref` field can refer to another such struct.
    OrdinaryVariables,
    Anything,
}

impl LoopVariables {
    pub fn new(
        emitter: &mut Emitter,
        method: MethodId,
        outline: &Outline,
        declared: &Declarations,
        index: usize,
    ) -> Self {
        let (types, header) = (emitter.types, outline.loops[index].header);
        let reach_of = |name| reach(types, outline, declared, name);
        let mut used = used_in_loop(outline, declared, index);
        used.retain(|it| !declared[it.name].pinned && declared[it.name].shape.size <= MAX_SPLIT_SIZE);
        let pointers = || declared.names().filter(|&name| reach_of(name) != Reach::Nothing);
        let liveness = Liveness::new(outline, used.iter().map(|it| it.name).chain(pointers()));

        let border: Vec<_> = outline.loop_exits(index).into_iter().chain([header]).collect();
        let crossing = pointers().filter(|&name| border.iter().any(|&block| liveness.is_live(name, block)));
        let has_addresses = used.iter().any(|it| outline.usage(it.name).address_taken);
        let across_border = match has_addresses && may_make_pointers(emitter, method) {
            true => Reach::Anything,
            false => crossing.map(reach_of).max().unwrap_or(Reach::Nothing),
        };
        used.retain(|&Copied { name, changes }| {
            let is_reached =
                outline.usage(name).address_taken && across_border > reach_of(name).min(Reach::OrdinaryVariables);
            let handler_reads = changes && outline.handlers_of(header).any(|handler| liveness.is_live(name, handler));
            liveness.follows(name) && !is_reached && !handler_reads
        });
        Self { copied: used, liveness }
    }
}

/// In the order of their declarations, and without those that a filter uses.
fn used_in_loop(outline: &Outline, declared: &Declarations, index: usize) -> Vec<Copied> {
    let mut changes = FxHashMap::<VariableName, bool>::default();
    for instruction in outline.instructions_in(outline.loops[index].code.clone()) {
        if let Some(name) = variable_of(instruction) {
            *changes.entry(name).or_default() |= !matches!(instruction.opcode, OpCode::Ldarg | OpCode::Ldloc);
        }
    }
    for name in outline.filter_instructions().filter_map(variable_of) {
        changes.remove(&name);
    }
    declared.names().filter_map(|name| Some(Copied { name, changes: *changes.get(&name)? })).collect()
}

fn reach(types: &TypeSystem, outline: &Outline, declared: &Declarations, name: VariableName) -> Reach {
    let ty = declared[name].shape.ty;
    match types.representation(ty) {
        _ if matches!(name, VariableName::Argument(_)) && outline.usage(name).stores == 0 => Reach::Nothing,
        Representation::Scalar(Scalar::ByRef | Scalar::NativeInt | Scalar::NativeUInt) => Reach::Anything,
        _ if types.is_byref_like(ty) => Reach::OrdinaryVariables,
        _ => Reach::Nothing,
    }
}

/// Whether the method, or one that it hands a reference to, turns a reference into an unmanaged pointer. That could be
/// kept anywhere.
fn may_make_pointers(emitter: &mut Emitter, method: MethodId) -> bool {
    let types = emitter.types;
    let (mut pending, mut seen) = (vec![method], FxHashSet::default());
    while let Some(reader) = pending.pop() {
        // A method that does not load never runs.
        let Ok(outline) = Inliner::outline(emitter, reader) else { continue };
        if converts_address(outline.instructions()) || (reader != method && pins_reference(types, reader, &outline)) {
            return true;
        }
        for callee in outline.instructions().iter().filter_map(|instruction| callee_of(types, reader, instruction)) {
            if types.is_core_method(callee) {
                if types.method_name(callee) == "AsPointer" {
                    return true;
                }
            } else if takes_reference(types, callee) && seen.insert(callee) {
                if !has_known_body(types, callee) {
                    return true;
                }
                pending.push(callee);
            }
        }
        if seen.len() > MAX_METHODS_READ {
            return true;
        }
    }
    false
}

/// Whether a call of the method can only run its own IL: not an override, a delegate's target or C.
fn has_known_body(types: &TypeSystem, method: MethodId) -> bool {
    types.implementation(method) == Implementation::Il && !types.is_overridable(method)
}

fn converts_address(instructions: &[Instruction]) -> bool {
    instructions.windows(2).any(|pair| {
        matches!(pair[0].opcode, OpCode::Ldloca | OpCode::Ldarga | OpCode::Ldflda)
            && matches!(pair[1].opcode, OpCode::ConvU | OpCode::ConvI)
    })
}

/// As `fixed` does.
fn pins_reference(types: &TypeSystem, method: MethodId, outline: &Outline) -> bool {
    let locals = outline.body.locals.and_then(|signature| types.resolve_locals(method, signature.into()).ok());
    locals.into_iter().flatten().any(|local| local.pinned && matches!(types.kind(local.ty), TypeKind::ByRef(_)))
}

fn callee_of(types: &TypeSystem, caller: MethodId, instruction: &Instruction) -> Option<MethodId> {
    match (instruction.opcode, instruction.operand) {
        (OpCode::Call | OpCode::Callvirt | OpCode::Newobj, Operand::Token(token)) => {
            types.resolve_method(caller, token).ok()
        }
        _ => None,
    }
}

fn takes_reference(types: &TypeSystem, method: MethodId) -> bool {
    let holds_reference = |&ty: &_| matches!(types.kind(ty), TypeKind::ByRef(_)) || types.is_byref_like(ty);
    types.signature(method).is_ok_and(|signature| {
        (signature.has_this && types.is_value_type(types.method_owner(method)))
            || signature.parameters.iter().any(holds_reference)
    })
}
