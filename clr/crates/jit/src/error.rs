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
    /// Becomes `PlatformNotSupportedException`.
    #[error("{method} uses {feature}, which this runtime does not support")]
    Unsupported { method: String, feature: String },
    /// The code depends on what the placeholders stand for, so each instantiation must be compiled by itself.
    #[error("the method cannot be shared between instantiations")]
    NeedsExactTypes,
    #[error("machine code could not be generated: {0}")]
    Backend(String),
}

/// Why one tier has made no code.
pub(crate) enum Setback {
    /// Another may. This names what was beyond it.
    Declined(&'static str),
    Error(CompileError),
}

impl Setback {
    pub const LARGE_FRAME: Self = Self::Declined("a frame of this size");
}

impl From<CompileError> for Setback {
    fn from(error: CompileError) -> Self {
        Self::Error(error)
    }
}

/// What the verifier cannot rule out, because it sees a generic method only over its parameters, and does not follow
/// the stack past a name that it could not resolve.
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
pub enum IlFault {
    #[error("the evaluation stack does not hold what is needed here")]
    StackMismatch,
    #[error("an operand has the wrong type")]
    OperandType,
    #[error("the instruction does not apply to that member or type")]
    BadMember,
}
