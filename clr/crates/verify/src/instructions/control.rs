//! Branches, and the ways out of a method or a handler.

use clr_lite_metadata::{Instruction, OpCode};
use clr_lite_types::KnownType;

use crate::analysis::{Analysis, Construction};
use crate::finding::Checked;
use crate::value::Value;

impl Analysis<'_> {
    pub(super) fn branch(&mut self, instruction: &Instruction) -> Checked {
        match instruction.opcode {
            OpCode::Br => {}
            OpCode::Leave => return instruction.targets().try_for_each(|target| self.leave(target)),
            OpCode::Switch => drop(self.pop_index()?),
            OpCode::Brtrue | OpCode::Brfalse => self.pop_condition()?,
            comparison => self.compare(comparison)?,
        }
        instruction.targets().try_for_each(|target| self.go_to(target))
    }

    fn pop_condition(&mut self) -> Checked {
        let expected = "an integer, an object reference or a pointer";
        match self.pop()? {
            value if self.is_generic(value) => self.require(false, expected, value),
            value @ (Value::Float | Value::Struct(..)) => return Err(self.invalid(expected, value)),
            _ => {}
        }
        Ok(())
    }

    fn leave(&mut self, target: u32) -> Checked {
        self.state.stack.clear();
        self.unwind_to(target)
    }

    pub(super) fn exit(&mut self, opcode: OpCode) -> Checked {
        match opcode {
            OpCode::Ret => self.return_from_method(),
            OpCode::Throw => self.pop_object().map(drop),
            OpCode::Endfilter => {
                self.pop_as(self.types.known(KnownType::Int32))?;
                self.require_empty_stack()
            }
            _ => Ok(()),
        }
    }

    fn return_from_method(&mut self) -> Checked {
        let result = self.types.signature(self.method)?.result;
        if result != self.types.known(KnownType::Void) {
            self.pop_as(result).map(|value| self.check_returned(value))?;
        }
        self.require(
            self.state.this == Construction::Done,
            "a call of a constructor of the base class",
            "`ret` without one",
        );
        self.require_empty_stack()
    }
}
