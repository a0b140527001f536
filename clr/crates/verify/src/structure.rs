//! The rules that a body must keep whatever its tokens stand for: where control may go, and where each instruction may
//! be.
//!
//! They hold of all reachable code, even past a name that does not resolve, so the JIT relies on them without looking.

use clr_lite_metadata::{Flow, Instruction, MethodBody, OpCode, Operand};
use clr_lite_types::{LoadError, MethodId, TypeId, TypeSystem};

use crate::blocks::Blocks;
use crate::finding::{Checked, Finding, Flaw, Place, Problem, invalid};
use crate::regions::{RegionKind, Regions, Transfer};

/// Of arguments, and of locals: as many as an instruction can number.
const MAX_VARIABLES: usize = u16::MAX as usize;

pub struct Structure<'t> {
    pub body: MethodBody<'t>,
    pub blocks: Blocks<'t>,
    /// The types of the arguments, and then of the locals.
    pub variables: Vec<TypeId>,
    pub argument_count: usize,
}

impl<'t> Structure<'t> {
    pub fn of(types: &'t TypeSystem, method: MethodId) -> Result<Self, Finding> {
        let unloaded = |error: LoadError| Finding { place: Place::Method(method), problem: Problem::Load(error) };
        let body = types.body(method).map_err(unloaded)?;
        let signature = types.signature(method).map_err(unloaded)?;
        let this = signature.has_this.then(|| types.this_type(method));
        let mut variables: Vec<_> = this.into_iter().chain(signature.parameters.iter().copied()).collect();
        let argument_count = variables.len();
        if let Some(locals) = body.locals {
            let locals = types.resolve_locals(method, locals.token()).map_err(unloaded)?;
            variables.extend(locals.iter().map(|local| local.ty));
        }
        let blocks = Blocks::new(&body).map_err(|flaw| flaw.within(method))?;
        let structure = Self { body, blocks, variables, argument_count };
        structure.check().map_err(|flaw| flaw.within(method))?;
        Ok(structure)
    }

    /// The index in `variables` of the one that an instruction names by this number.
    pub fn variable(&self, opcode: OpCode, number: u16) -> usize {
        usize::from(number) + if names_argument(opcode) { 0 } else { self.argument_count }
    }

    fn local_count(&self) -> usize {
        self.variables.len() - self.argument_count
    }

    fn check(&self) -> Result<(), Flaw> {
        let most = self.argument_count.max(self.local_count());
        if most > MAX_VARIABLES {
            return Err(invalid(format!("at most {MAX_VARIABLES} arguments or locals"), most.to_string()).at(0));
        }
        let regions = Regions::new(&self.body.clauses, self.body.code.len() as u32).map_err(|problem| problem.at(0))?;
        regions.check_transfer(Transfer::Entry, 0).map_err(|problem| problem.at(0))?;
        for block in 0..self.blocks.count() {
            let instructions = self.blocks.instructions_of(block);
            let Some(last) = instructions.last() else { continue };
            let mut prefixed = last;
            for instruction in instructions.iter().rev() {
                let outcome = if instruction.opcode.flow() == Flow::Prefix {
                    check_prefix(instruction.opcode, prefixed.opcode)
                } else {
                    prefixed = instruction;
                    self.check_operand(instruction).and_then(|()| check_placement(&regions, instruction))
                };
                outcome.map_err(|problem| problem.at(prefixed.offset))?;
            }
            check_exits(&regions, last).map_err(|problem| problem.at(last.offset))?;
        }
        Ok(())
    }

    fn check_operand(&self, instruction: &Instruction) -> Checked {
        let (kind, count) = match names_argument(instruction.opcode) {
            true => ("argument", self.argument_count),
            false => ("local", self.local_count()),
        };
        match instruction.operand {
            Operand::Variable(number) if usize::from(number) >= count => {
                Err(invalid(format!("one of the {count} {kind}s"), format!("{kind} {number}")))
            }
            Operand::Token(token) if instruction.opcode == OpCode::Ldstr && !token.is_user_string() => {
                Err(invalid("a string", token.to_string()))
            }
            _ => Ok(()),
        }
    }
}

fn names_argument(opcode: OpCode) -> bool {
    matches!(opcode, OpCode::Ldarg | OpCode::Ldarga | OpCode::Starg)
}

fn check_prefix(prefix: OpCode, prefixed: OpCode) -> Checked {
    use OpCode::*;
    let applies = match prefix {
        Constrained => matches!(prefixed, Call | Callvirt | Ldftn),
        Readonly => matches!(prefixed, Ldelema | Call | Callvirt),
        Tail => matches!(prefixed, Call | Callvirt | Calli),
        _ => true,
    };
    if applies { Ok(()) } else { Err(invalid("an instruction that its prefix applies to", prefixed.name())) }
}

fn check_placement(regions: &Regions, instruction: &Instruction) -> Checked {
    let kinds = || regions.around(instruction.offset).map(|region| region.kind);
    let is_directly_in = |kind| kinds().next() == Some(kind);
    let is_beneath = |kind| kinds().find(|&kind| kind != RegionKind::Protected) == Some(kind);
    let (is_there, expected) = match instruction.opcode {
        OpCode::Ret | OpCode::Jmp => (is_directly_in(RegionKind::Method), "outside protected blocks and handlers"),
        OpCode::Endfinally => (is_directly_in(RegionKind::Cleanup), "in a finally or fault handler"),
        OpCode::Endfilter => (is_directly_in(RegionKind::Filter), "in a filter"),
        OpCode::Rethrow => (is_beneath(RegionKind::Catch), "in a catch handler"),
        OpCode::Localloc => (is_beneath(RegionKind::Method), "outside handlers"),
        _ => return Ok(()),
    };
    if is_there { Ok(()) } else { Err(invalid(format!("`{}` {expected}", instruction.opcode.name()), "it elsewhere")) }
}

/// For the last instruction of a block.
fn check_exits(regions: &Regions, last: &Instruction) -> Checked {
    let transfer = match last.opcode {
        OpCode::Leave => Transfer::Leave { from: last.offset },
        _ => Transfer::Branch { from: last.offset },
    };
    let next = last.opcode.flow().falls_through().then_some(last.end);
    last.targets().chain(next).try_for_each(|target| regions.check_transfer(transfer, target))
}
