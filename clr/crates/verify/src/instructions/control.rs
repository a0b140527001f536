//! Branches, and the ways out of a method or a handler.

use clr_lite_metadata::{Instruction, OpCode};
use clr_lite_types::KnownType;

use crate::analysis::{Analysis, Construction};
use crate::finding::{Checked, invalid};
use crate::regions::RegionKind;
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
        self.regions.check_transfer(Some(self.offset), target, true)?;
        self.state.stack.clear();
        self.unwind_to(target)
    }

    pub(super) fn exit(&mut self, opcode: OpCode) -> Checked {
        match opcode {
            OpCode::Ret => self.return_from_method(),
            OpCode::Throw => self.pop_object().map(drop),
            OpCode::Rethrow => {
                let handler = self.regions.around(self.offset).find(|region| region.kind != RegionKind::Protected);
                let is_in_catch = handler.is_some_and(|region| region.kind == RegionKind::Catch);
                if is_in_catch { Ok(()) } else { Err(invalid("`rethrow` in a catch handler", "it elsewhere")) }
            }
            OpCode::Endfinally => {
                self.require_region(RegionKind::Cleanup, "`endfinally` in a finally or fault handler")
            }
            _ => {
                self.pop_as(self.types.known(KnownType::Int32))?;
                self.require_empty_stack()?;
                self.require_region(RegionKind::Filter, "`endfilter` in a filter")
            }
        }
    }

    pub(super) fn require_region(&self, kind: RegionKind, expected: &'static str) -> Checked {
        if self.regions.innermost(self.offset).kind == kind { Ok(()) } else { Err(invalid(expected, "it elsewhere")) }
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
        self.require_empty_stack()?;
        self.require_region(RegionKind::Method, "`ret` outside protected blocks and handlers")
    }
}
