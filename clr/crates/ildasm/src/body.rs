//! Method bodies: locals, instructions, exception clauses and, when asked, the machine code of each instruction.

use clr_lite_metadata::*;

use crate::literals::{self, Bytes};
use crate::references::separated;
use crate::{Error, MachineInstruction, Printer};

impl Printer<'_> {
    pub(crate) fn body(&mut self, method: MethodDefId, body: &MethodBody<'_>) -> Result<(), Error> {
        line!(self, ".maxstack {}", body.max_stack);
        let locals = self.image.locals_of(body)?;
        if !locals.is_empty() {
            let local = |(number, ty)| self.references.type_sig(ty).map(|ty| format!("{ty} V_{number}"));
            let locals = separated(locals.iter().enumerate().map(local))?;
            line!(self, ".locals {}({locals})", if body.init_locals { "init " } else { "" });
        } else if body.init_locals {
            line!(self, ".zeroinit");
        }
        let machine_code = self.machine_code(method);
        let mut rest = machine_code.as_slice();
        self.machine_instructions(&mut rest, None);
        for instruction in body.instructions() {
            let instruction = instruction?;
            self.flush_if_large()?;
            match self.operand(&instruction)? {
                None => line!(self, "IL_{:04x}: {}", instruction.offset, instruction.opcode.name()),
                Some(operand) => {
                    line!(self, "IL_{:04x}: {:<10} {operand}", instruction.offset, instruction.opcode.name())
                }
            }
            self.machine_instructions(&mut rest, Some(instruction.offset));
        }
        if body.clauses.iter().any(|clause| clause.handler.end.max(clause.protected.end) as usize == body.code.len()) {
            line!(self, "IL_{:04x}:", body.code.len());
        }
        body.clauses.iter().try_for_each(|clause| self.clause(clause))
    }

    fn operand(&self, instruction: &Instruction<'_>) -> Result<Option<String>, Error> {
        Ok(Some(match instruction.operand {
            Operand::None => return Ok(None),
            Operand::Int32(value) => value.to_string(),
            Operand::Int64(value) => value.to_string(),
            Operand::Variable(number) => number.to_string(),
            Operand::Float32(it) => literals::decimal_f32(it).unwrap_or_else(|| Bytes(&it.to_le_bytes()).to_string()),
            Operand::Float64(it) => literals::decimal_f64(it).unwrap_or_else(|| Bytes(&it.to_le_bytes()).to_string()),
            Operand::Target(target) => label(target),
            Operand::Switch(targets) => format!("({})", targets.map(label).collect::<Vec<_>>().join(", ")),
            Operand::Token(token) => match instruction.opcode.operand() {
                OperandKind::String => literals::user_string(&self.image.user_string(token)?),
                OperandKind::Token => [self.member_kind(token)?, &self.references.token(token)?].concat(),
                _ => self.references.token(token)?.into_owned(),
            },
        }))
    }

    /// What `ldtoken` puts before its operand.
    fn member_kind(&self, token: Token) -> Result<&'static str, Error> {
        Ok(match self.image.member(token).map(|(_, _, signature)| self.image.signature(signature)).transpose()? {
            Some(MemberSig::Field(_)) => "field ",
            None if token.table() != Some(Table::MethodSpec) => "",
            _ => "method ",
        })
    }

    fn clause(&mut self, clause: &ExceptionClause) -> Result<(), Error> {
        self.flush_if_large()?;
        let kind = match clause.kind {
            HandlerKind::Catch(class) => format!("catch {}", self.references.token(class)?),
            HandlerKind::Filter(start) => format!("filter {}", label(start)),
            HandlerKind::Finally => "finally".to_owned(),
            HandlerKind::Fault => "fault".to_owned(),
        };
        let [protected, handler] =
            [&clause.protected, &clause.handler].map(|range| format!("{} to {}", label(range.start), label(range.end)));
        line!(self, ".try {protected} {kind} handler {handler}");
        Ok(())
    }

    /// In the order of the IL that each instruction came from.
    fn machine_code(&mut self, method: MethodDefId) -> Vec<MachineInstruction> {
        match self.options.machine_code.map(|compile| compile(method)) {
            Some(Ok(mut instructions)) => {
                instructions.sort_by_key(|instruction| instruction.il_offset);
                return instructions;
            }
            Some(Err(cause)) => self.comment(&format!("no machine code: {cause}")),
            None => {}
        }
        Vec::new()
    }

    fn machine_instructions(&mut self, rest: &mut &[MachineInstruction], up_to: Option<u32>) {
        let count = rest.iter().take_while(|instruction| instruction.il_offset <= up_to).count();
        for instruction in rest.split_off(..count).unwrap_or_default() {
            self.comment(&format!("          {}", instruction.text));
        }
    }
}

fn label(offset: u32) -> String {
    format!("IL_{offset:04x}")
}
