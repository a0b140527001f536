//! Compiles IL to relocatable machine code.
#![allow(unused_variables)]

mod blob;
mod error;
mod symbol;

use clr_lite_types::{MethodId, TypeId, TypeSystem};

pub use blob::{Blob, CallSite, Handler, HandlerKind, Position, PositionId, Relocation, RelocationKind, SavedRegister};
pub use error::{CompileError, IlFault};
pub use symbol::{Stub, Symbol};

/// What a blob may assume of the process that will run it. One that is to be saved must be told nothing.
pub trait Process {
    /// Whether the type's class constructor has finished.
    fn is_initialized(&self, ty: TypeId) -> bool;
}

/// The code generator for this machine. Any number of threads may compile with it at once.
pub struct Jit;

impl Jit {
    pub fn new() -> Result<Self, CompileError> {
        todo!()
    }

    /// Compiles a method of any kind but abstract: IL, or the wrapper of a native, an intrinsic, a `DllImport`, or a
    /// method of an array or a delegate.
    pub fn compile(&self, types: &TypeSystem, process: &dyn Process, method: MethodId) -> Result<Blob, CompileError> {
        todo!()
    }

    pub fn compile_stub(&self, types: &TypeSystem, stub: Stub) -> Result<Blob, CompileError> {
        todo!()
    }
}
