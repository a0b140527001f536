//! Chooses the shortest form of each instruction, and writes the bytes.

use clr_lite_metadata::OpCode::{self, *};
use clr_lite_metadata::{ExceptionClause, HandlerKind, OperandKind, Token};

use super::{Assembler, Code, Extent, Handler, Instruction, Operand};

/// The shortest form of an instruction that has a number as its operand, with the operand if it still has one.
pub(super) fn shortest(opcode: OpCode, value: i64) -> (OpCode, Option<i64>) {
    let (implied, first, short): (&[OpCode], _, _) = match opcode {
        Ldarg => (&[Ldarg0, Ldarg1, Ldarg2, Ldarg3], 0, LdargS),
        Ldloc => (&[Ldloc0, Ldloc1, Ldloc2, Ldloc3], 0, LdlocS),
        Stloc => (&[Stloc0, Stloc1, Stloc2, Stloc3], 0, StlocS),
        Ldarga => (&[], 0, LdargaS),
        Starg => (&[], 0, StargS),
        Ldloca => (&[], 0, LdlocaS),
        LdcI4 => (&[LdcI4M1, LdcI40, LdcI41, LdcI42, LdcI43, LdcI44, LdcI45, LdcI46, LdcI47, LdcI48], -1, LdcI4S),
        _ => return (opcode, Some(value)),
    };
    if let Some(&form) = usize::try_from(value - first).ok().and_then(|index| implied.get(index)) {
        return (form, None);
    }
    let fits = if opcode == LdcI4 { i8::try_from(value).is_ok() } else { u8::try_from(value).is_ok() };
    (if fits { short } else { opcode }, Some(value))
}

/// Apart from `leave`, the short branches are in the same order as the long ones.
fn short_branch(opcode: OpCode) -> OpCode {
    match opcode {
        Leave => LeaveS,
        _ => OpCode::from_code(opcode as u16 - Br as u16 + BrS as u16).expect("every branch has a short form"),
    }
}

impl Instruction {
    fn operand_size(&self) -> usize {
        match (&self.operand, self.opcode.operand()) {
            (Operand::None, _) => 0,
            (Operand::Table(targets), _) => 4 + 4 * targets.len(),
            (_, OperandKind::Int8 | OperandKind::ShortVariable | OperandKind::ShortTarget) => 1,
            (_, OperandKind::Variable) => 2,
            (_, OperandKind::Int64 | OperandKind::Float64) => 8,
            _ => 4,
        }
    }
}

impl Assembler {
    /// The offset of each instruction, and then of the end. One that is not live takes no room.
    fn offsets(&self, is_live: &[bool]) -> Vec<i64> {
        let mut offsets = Vec::with_capacity(self.instructions.len() + 1);
        let mut offset = 0;
        for (instruction, &is_live) in self.instructions.iter().zip(is_live) {
            offsets.push(offset);
            if is_live {
                offset += (instruction.opcode.size() + instruction.operand_size()) as i64;
            }
        }
        offsets.push(offset);
        offsets
    }

    /// Shortens the branches that are in range. Each round only brings targets nearer, so stopping early is safe.
    fn shorten_branches(&mut self, is_live: &[bool]) -> Vec<i64> {
        const ROUNDS: usize = 4;
        let mut offsets = self.offsets(is_live);
        for _ in 0..ROUNDS {
            let mut changed = false;
            for index in (0..self.instructions.len()).filter(|&index| is_live[index]) {
                let Instruction { opcode, operand: Operand::Target(label, _), .. } = self.instructions[index] else {
                    continue;
                };
                let distance = offsets[self.position(label).instruction] - offsets[index + 1];
                if opcode.operand() == OperandKind::Target && i8::try_from(distance).is_ok() {
                    self.instructions[index].opcode = short_branch(opcode);
                    changed = true;
                }
            }
            if !changed {
                break;
            }
            offsets = self.offsets(is_live);
        }
        offsets
    }

    pub(super) fn encode(mut self, is_live: &[bool], max_stack: usize) -> Code {
        let offsets = self.shorten_branches(is_live);
        let mut bytes = Vec::with_capacity(offsets[self.instructions.len()] as usize);
        let mut tokens = Vec::new();
        for (index, instruction) in std::mem::take(&mut self.instructions).into_iter().enumerate() {
            if !is_live[index] {
                continue;
            }
            instruction.opcode.write(&mut bytes);
            let size = instruction.operand_size();
            let distance = |label| offsets[self.position(label).instruction] - offsets[index + 1];
            match instruction.operand {
                Operand::None => {}
                Operand::Immediate(value) => bytes.extend_from_slice(&value.to_le_bytes()[..size]),
                Operand::Target(label, _) => bytes.extend_from_slice(&distance(label).to_le_bytes()[..size]),
                Operand::Token(reference) => {
                    tokens.push((bytes.len(), reference));
                    bytes.extend([0; 4]);
                }
                Operand::Table(targets) => {
                    bytes.extend((targets.len() as u32).to_le_bytes());
                    bytes.extend(targets.iter().flat_map(|&label| (distance(label) as i32).to_le_bytes()));
                }
            }
        }

        let range = |extent: Extent| offsets[extent.start] as u32..offsets[extent.end] as u32;
        let clauses = self.clauses.into_iter().map(|clause| {
            let (kind, caught) = match clause.kind {
                Handler::Catch(ty) => (HandlerKind::Catch(Token::NIL), Some(ty)),
                Handler::Filter(filter) => (HandlerKind::Filter(range(filter).start), None),
                Handler::Finally => (HandlerKind::Finally, None),
            };
            (ExceptionClause { kind, protected: range(clause.protected), handler: range(clause.handler) }, caught)
        });
        let clauses = clauses.filter(|(clause, _)| !clause.protected.is_empty()).collect();
        Code { bytes, tokens, clauses, max_stack, offsets }
    }
}
