//! IL: the instruction set (ECMA-335 partition III), and the bodies that hold it.

mod body;
mod instruction;
mod opcodes;
mod typed_forms;

pub use body::{ExceptionClause, HandlerKind, MethodBody};
pub use instruction::{Instruction, Instructions, Operand, SwitchTargets};
pub use opcodes::{Flow, OpCode, OperandKind};
pub use typed_forms::TypedOperation;
