//! Why a method has no code.

use clr_lite_types::LoadError;

#[derive(Clone, Debug, thiserror::Error)]
pub enum CompileError {
    /// Becomes `InvalidProgramException`.
    #[error("{method} has invalid IL at offset {offset:#06x}: {fault}")]
    InvalidProgram { method: String, offset: u32, fault: IlFault },
    /// The method's own signature, locals or body did not load.
    #[error(transparent)]
    Load(#[from] LoadError),
    /// Becomes `NotSupportedException`.
    #[error("{method} uses {feature}, which this runtime does not support")]
    Unsupported { method: String, feature: String },
    /// The code depends on what the placeholders stand for, so each instantiation must be compiled by itself.
    #[error("the method cannot be shared between instantiations")]
    NeedsExactTypes,
    #[error("machine code could not be generated: {0}")]
    Backend(String),
}

/// A breach of the rules of ECMA-335 III.1.7 for correct IL.
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
pub enum IlFault {
    #[error("the bytes are not an instruction")]
    Undecodable,
    #[error("the evaluation stack is empty")]
    StackUnderflow,
    #[error("the evaluation stack is deeper than the method declares")]
    StackOverflow,
    #[error("the evaluation stack should be empty")]
    StackNotEmpty,
    #[error("paths that meet here leave different things on the evaluation stack")]
    StackMismatch,
    #[error("an operand has the wrong type")]
    OperandType,
    #[error("there is no such argument or local variable")]
    NoSuchVariable,
    #[error("a branch or handler does not lead to the start of an instruction")]
    BadTarget,
    #[error("control runs past the end of the method")]
    FallsOffEnd,
    #[error("control enters or leaves a protected block or handler in a way that is not allowed")]
    BadRegionTransfer,
    #[error("the prefix does not apply to the instruction after it")]
    BadPrefix,
    #[error("the instruction does not apply to that member or type")]
    BadMember,
}
