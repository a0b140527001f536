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
mod stubs;
mod symbol;

use clr_lite_types::{FieldId, Implementation, MethodId, TypeId, TypeSystem};

use backend::{Backend, Generated, Request};
use emit::{Emitted, Emitter, Stop, Unit};
use import::Filters;

pub use blob::{Blob, CallSite, Handler, HandlerKind, Position, PositionId, Relocation, RelocationKind, SavedRegister};
pub use error::{CompileError, IlFault};
pub use symbol::{Stub, Symbol};

/// What a blob may assume of the process that will run it.
pub trait Process {
    /// Whether the type's class constructor has finished.
    fn is_initialized(&self, ty: TypeId) -> bool;

    /// What a `static readonly` scalar of an initialised type holds.
    fn static_value(&self, _field: FieldId) -> Option<StaticValue> {
        None
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum StaticValue {
    /// Of a number or a pointer, extended with zeros.
    Bits(u64),
    /// A reference that is not null. The length is that of an array or a string, and otherwise zero.
    Object { ty: TypeId, length: u32 },
}

/// Assumes nothing, as a blob that is to be saved must.
pub struct AnyProcess;

impl Process for AnyProcess {
    fn is_initialized(&self, _: TypeId) -> bool {
        false
    }
}

/// A method at each stage of its compilation, as text.
pub struct Listing {
    pub imported: String,
    pub optimized: String,
    pub machine_code: String,
}

/// The code generator for this machine. Any number of threads may compile with it at once.
pub struct Jit {
    backend: Backend,
}

impl Jit {
    /// A debug build has Cranelift verify each function, which nearly doubles the time that it takes.
    pub fn new() -> Result<Self, CompileError> {
        Ok(Self { backend: Backend::new(cfg!(debug_assertions))? })
    }

    /// Compiles a method that has IL, or the wrapper of an intrinsic, a `DllImport`, or a method of an array or a delegate.
    pub fn compile(&self, types: &TypeSystem, process: &dyn Process, method: MethodId) -> Result<Blob, CompileError> {
        let (unit, filters) = emit_method(types, process, method)?;
        let Generated { mut blob, slot_offset, .. } =
            self.generate(unit, Request { locate: filters.shared, listing: false })?;
        for clause in filters.clauses {
            let emit = |emitter: &mut Emitter| import::import_filter(emitter, method, clause, slot_offset.unwrap_or(0));
            let (unit, ()) = emit_unit(types, process, Some(method), emit)?;
            blob.filters.push(self.generate(unit, Request::default())?.blob);
        }
        Ok(blob)
    }

    pub fn compile_stub(&self, types: &TypeSystem, stub: Stub) -> Result<Blob, CompileError> {
        let (unit, ()) = emit_unit(types, &AnyProcess, None, |emitter| stubs::emit_stub(emitter, stub))?;
        Ok(self.generate(unit, Request::default())?.blob)
    }

    /// Compiles a method as [`compile`](Self::compile) does, apart from its filters, to show how.
    pub fn list(&self, types: &TypeSystem, process: &dyn Process, method: MethodId) -> Result<Listing, CompileError> {
        let mut function = emit_method(types, process, method)?.0.function;
        let imported = function.display(types).to_string();
        passes::optimize(&mut function);
        let optimized = function.display(types).to_string();
        let machine_code =
            self.backend.generate(function, Request { locate: None, listing: true })?.listing.unwrap_or_default();
        Ok(Listing { imported, optimized, machine_code })
    }

    fn generate(
        &self,
        Unit { mut function, load_failures }: Unit,
        request: Request,
    ) -> Result<Generated, CompileError> {
        passes::optimize(&mut function);
        let mut generated = self.backend.generate(function, request)?;
        generated.blob.load_failures = load_failures;
        Ok(generated)
    }
}

fn emit_method(types: &TypeSystem, process: &dyn Process, method: MethodId) -> Result<(Unit, Filters), CompileError> {
    emit_unit(types, process, Some(method), |emitter| match types.implementation(method) {
        Implementation::Il => import::import_method(emitter, method),
        _ => stubs::emit_method(emitter, method).map(|()| Filters::default()),
    })
}

fn emit_unit<T: Default>(
    types: &TypeSystem,
    process: &dyn Process,
    method: Option<MethodId>,
    emit: impl FnOnce(&mut Emitter) -> Emitted<T>,
) -> Result<(Unit, T), CompileError> {
    let mut emitter = Emitter::new(types, process, method);
    let name = || method.map_or_else(|| "a stub".to_owned(), |method| types.display_method(method));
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
