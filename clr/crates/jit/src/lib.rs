//! Compiles IL to relocatable machine code.
//!
//! `import` reads IL and has `emit` build a function in the form that `ir` defines, inlining as it goes. For cold
//! code, `quick` turns that straight into a [`Blob`]. For hot code, `passes` improve it and `backend` hands it to
//! Cranelift.

mod analysis;
mod backend;
mod blob;
mod convention;
mod emit;
mod error;
mod import;
mod intrinsics;
mod ir;
mod job;
mod listing;
mod passes;
mod process;
mod profile;
mod quick;
mod stubs;
mod symbol;

use clr_lite_types::{MethodId, TypeSystem};

use backend::Backend;
pub use backend::Processor;
use job::Job;

pub use blob::{Blob, CallSite, Handler, HandlerKind, Position, PositionId, Relocation, RelocationKind, SavedRegister};
pub use error::{CompileError, IlFault};
pub use listing::{Listing, MachineInstruction};
pub use process::{AnyProcess, Process, StaticValue};
pub use profile::record_receiver;
pub use symbol::{Callable, Stub, Symbol};

/// How hard the compiler tries. What one tier cannot do is left to another, and [the blob](Blob::tier) says which.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
pub enum Tier {
    /// Compiled in the least time.
    Quick,
    /// Quick code that also keeps a profile, asks to be replaced when it has been called often, and leaves its hot
    /// loops to [`Stub::Loop`].
    #[default]
    Profiling,
    Optimized,
}

/// The code generator. Any number of threads may compile with it at once.
pub struct Jit {
    backend: Backend,
}

impl Jit {
    pub fn new(processor: Processor) -> Self {
        Self { backend: Backend::new(processor) }
    }

    /// Compiles a method that has IL, or the wrapper of an intrinsic, a `DllImport`, or a method of an array or a
    /// delegate.
    pub fn compile(
        &self,
        types: &TypeSystem,
        process: &dyn Process,
        method: MethodId,
        tier: Tier,
    ) -> Result<Blob, CompileError> {
        self.compile_callable(types, process, Callable::Method(method), tier)
    }

    /// Like [`compile`](Self::compile), for a stub too.
    pub fn compile_callable(
        &self,
        types: &TypeSystem,
        process: &dyn Process,
        callable: Callable,
        tier: Tier,
    ) -> Result<Blob, CompileError> {
        let method = match callable {
            Callable::Method(method) | Callable::Stub(Stub::Loop { method, .. }) => Some(method),
            Callable::Stub(_) => None,
        };
        Job { backend: &self.backend, types, process, method }.run(callable, tier)
    }

    /// Which of the processor's optional instructions the code may use, in a form that is only good for comparing.
    pub fn processor_features(&self) -> Result<Vec<u8>, CompileError> {
        self.backend.processor_features()
    }
}
