//! A runtime is a value: everything that its programs make belongs to it, and is freed with it.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use clr_lite_abi::arena::{Arena, ArenaFull};
use clr_lite_gc::{Heap, HeapOptions};
use clr_lite_jit::CompileError;
use clr_lite_loader::{Loader, LoaderError, LoaderOptions};
use clr_lite_metadata::{Image, Malformed};
use clr_lite_types::{LoadError, TypeSystem};
use parking_lot::Mutex;

use crate::Options;
use crate::code::Code;
use crate::console::Console;
use crate::data::Data;
use crate::program::ProgramState;

/// Why a program could not be started.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("the class library is damaged: {0}")]
    StdLib(Malformed),
    #[error("{}: {cause}", path.display())]
    Malformed { path: PathBuf, cause: Malformed },
    #[error(transparent)]
    Loader(#[from] LoaderError),
    #[error(transparent)]
    Load(#[from] LoadError),
    #[error("{}: the entry point must be static, take nothing or a string[], and return nothing or an int", .0.display())]
    EntryPointSignature(PathBuf),
    #[error(transparent)]
    CodeGenerator(#[from] CompileError),
    #[error("cannot reserve memory for the runtime: {0}")]
    Memory(#[from] io::Error),
}

impl From<ArenaFull> for Refusal {
    fn from(_: ArenaFull) -> Self {
        Self::Memory(io::ErrorKind::OutOfMemory.into())
    }
}

pub struct Runtime {
    pub(crate) options: Options,
    pub(crate) heap: Mutex<Heap>,
    pub(crate) code: Code,
    pub(crate) data: Data,
    pub(crate) console: Console,
    pub(crate) program: ProgramState,
    types: TypeSystem,
    /// Last, so that it is dropped after everything that points into it.
    pub(crate) arena: Arc<Arena>,
}

impl Runtime {
    pub fn new(std_lib: &'static [u8], options: Options) -> Result<Self, Refusal> {
        let loader_options = LoaderOptions {
            application_base: options.application_base.clone(),
            home: options.home.clone(),
            trace: options.traces.load,
        };
        let loader = Loader::new(Image::embedded(std_lib).map_err(Refusal::StdLib)?, loader_options)?;
        let arena = Arc::new(Arena::new()?);
        let heap_options = HeapOptions { limit: options.max_heap, stress: options.gc_stress, trace: options.traces.gc };
        // SAFETY: every descriptor is made in this arena, which is dropped after the heap.
        let heap = unsafe { Heap::new(arena.base(), heap_options) }?;
        Ok(Self {
            options,
            heap: Mutex::new(heap),
            code: Code::new(&arena)?,
            data: Data::default(),
            console: Console::default(),
            program: ProgramState::default(),
            types: TypeSystem::new(loader)?,
            arena,
        })
    }

    pub(crate) fn types(&self) -> &TypeSystem {
        &self.types
    }
}
