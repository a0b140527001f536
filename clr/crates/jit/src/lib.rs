//! Compiles IL to relocatable machine code.
//!
//! `import` reads IL and has `emit` build a function in the form that `ir` defines, inlining as it goes. `passes` improve
//! it, and `backend` hands it to Cranelift and packs what comes back as a [`Blob`].

mod analysis;
mod backend;
mod blob;
mod convention;
mod emit;
mod error;
mod import;
mod intrinsics;
mod ir;
mod passes;
mod process;
mod profile;
mod stubs;
mod symbol;

use clr_lite_types::{Implementation, MethodId, TypeSystem};

use backend::{Backend, Generated, Request};
use emit::{Emitted, Emitter, Stop, Unit};
use import::Filters;
use ir::{Function, Slot};

pub use blob::{
    Blob, CallSite, Handler, HandlerKind, Listing, Position, PositionId, Relocation, RelocationKind, SavedRegister,
};
pub use error::{CompileError, IlFault};
pub use process::{AnyProcess, Process, StaticValue};
pub use profile::record_receiver;
pub use symbol::{Stub, Symbol};

/// How hard the compiler tries.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub enum Tier {
    /// Compiled in the least time.
    Quick,
    /// Quick code that also keeps a profile, asks to be replaced when it has been called often, and leaves its hot loops
    /// to [`Stub::Loop`]. A method whose loops cannot be separated is optimised instead.
    #[default]
    Profiling,
    Optimized,
}

/// The code generator for this machine. Any number of threads may compile with it at once.
pub struct Jit {
    backend: Backend,
}

/// What every part of one compilation shares.
#[derive(Clone, Copy)]
struct Job<'a> {
    types: &'a TypeSystem,
    process: &'a dyn Process,
    tier: Tier,
    method: Option<MethodId>,
}

impl Jit {
    /// A debug build has Cranelift verify each function, which nearly doubles the time that it takes.
    pub fn new() -> Result<Self, CompileError> {
        Ok(Self { backend: Backend::new(cfg!(debug_assertions))? })
    }

    /// Compiles a method that has IL, or the wrapper of an intrinsic, a `DllImport`, or a method of an array or a delegate.
    pub fn compile(
        &self,
        types: &TypeSystem,
        process: &dyn Process,
        method: MethodId,
        tier: Tier,
    ) -> Result<Blob, CompileError> {
        let job = Job { types, process, tier, method: Some(method) };
        let (unit, filters) = job.emit_method(method)?;
        let filter_job = Job { tier: Tier::Quick, ..job };
        let Generated { mut blob, slot_offset, .. } = self.generate(job, unit, filters.shared)?;
        for clause in filters.clauses {
            let emitted =
                filter_job.emit(|emitter| import::import_filter(emitter, method, clause, slot_offset.unwrap_or(0)))?;
            blob.filters.push(self.generate(job, emitted.0, None)?.blob);
        }
        Ok(blob)
    }

    pub fn compile_stub(&self, types: &TypeSystem, process: &dyn Process, stub: Stub) -> Result<Blob, CompileError> {
        let method = if let Stub::Loop { method, .. } = stub { Some(method) } else { None };
        let job = Job { types, process, tier: Tier::Optimized, method };
        let (unit, ()) = job.emit(|emitter| stubs::emit_stub(emitter, stub))?;
        Ok(self.generate(job, unit, None)?.blob)
    }

    fn generate(&self, job: Job, unit: Unit, locate: Option<Slot>) -> Result<Generated, CompileError> {
        let Unit { mut function, tier, load_failures } = unit;
        let is_listed = job.method.is_some_and(|method| job.process.wants_listing(method));
        let show = |function: &Function| is_listed.then(|| function.display(job.types).to_string());
        let imported = show(&function);
        passes::run(&mut function, tier);
        let optimized = show(&function);
        let mut generated = self.backend.generate(function, Request { tier, locate, listing: is_listed })?;
        let stages = imported.zip(optimized).zip(generated.listing.take());
        let listing =
            stages.map(|((imported, optimized), machine_code)| Box::new(Listing { imported, optimized, machine_code }));
        Ok(Generated { blob: Blob { tier, load_failures, listing, ..generated.blob }, ..generated })
    }
}

impl Job<'_> {
    fn emit_method(self, method: MethodId) -> Result<(Unit, Filters), CompileError> {
        let optimizing = Self { tier: Tier::Optimized, ..self };
        if self.types.implementation(method) != Implementation::Il {
            return optimizing.emit(|emitter| stubs::emit_method(emitter, method).map(|()| Filters::default()));
        }
        let import = |job: Self| job.emit(|emitter| import::import_method(emitter, method));
        match import(self) {
            // Loops that cannot be separated show as faults in the edges that profiling adds. A true fault shows again.
            Err(CompileError::InvalidProgram { .. }) if self.tier == Tier::Profiling => import(optimizing),
            outcome => outcome,
        }
    }

    fn emit<T: Default>(self, emit: impl FnOnce(&mut Emitter) -> Emitted<T>) -> Result<(Unit, T), CompileError> {
        let mut emitter = Emitter::new(self.types, self.process, self.tier, self.method);
        let name = || self.method.map_or_else(|| "a stub".to_owned(), |method| self.types.display_method(method));
        match emit(&mut emitter) {
            Ok(made) => Ok((emitter.finish(), made)),
            Err(Stop::Unreachable) => Ok((emitter.finish(), T::default())),
            Err(Stop::Load(error)) => Err(error.into()),
            Err(Stop::NeedsExactTypes) => Err(CompileError::NeedsExactTypes),
            Err(Stop::Unsupported(feature)) => Err(CompileError::Unsupported { method: name(), feature }),
            Err(Stop::Invalid(fault)) => {
                let offset = emitter.ir.position.map_or(0, |position| position.il_offset);
                Err(CompileError::InvalidProgram { method: name(), offset, fault })
            }
        }
    }
}
