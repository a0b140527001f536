//! A runtime is a value: everything that its programs make belongs to it, and is freed with it.

use std::io;
use std::path::PathBuf;
use std::sync::atomic::AtomicU32;
use std::sync::{Arc, Weak};

use clr_lite_abi::arena::{Arena, ArenaFull};
use clr_lite_abi::platform;
use clr_lite_gc::{Heap, HeapOptions};
use clr_lite_jit::CompileError;
use clr_lite_loader::{Loader, LoaderError, LoaderOptions};
use clr_lite_metadata::{Image, Malformed};
use clr_lite_types::{LoadError, TypeSystem};
use clr_lite_verifier::Gate;
use parking_lot::Mutex;

use crate::code::Code;
use crate::console::Console;
use crate::data::Data;
use crate::open_files::OpenFiles;
use crate::program::ProgramState;
use crate::thread::{Finalizer, Visitors, World};
use crate::{Host, HostFunctions, Options};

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
    #[error("this runtime has already run a program")]
    AlreadyUsed,
    #[error("generic code is compiled only for particular type arguments")]
    GenericMethod,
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

/// Runs one program. Its threads share it, so it is freed when the last of them has noticed that the program ended.
pub struct Runtime {
    this: Weak<Self>,
    pub(crate) options: Options,
    /// A running thread locks it through `Thread::heap`.
    pub(crate) heap: Mutex<Heap>,
    /// The address of the card table.
    pub(crate) cards: usize,
    pub(crate) world: World,
    pub(crate) visitors: Visitors,
    pub(crate) finalizer: Finalizer,
    pub(crate) code: Code,
    pub(crate) data: Data,
    pub(crate) console: Console,
    pub(crate) open_files: OpenFiles,
    pub(crate) program: ProgramState,
    /// `None` if the process is the program's own.
    pub(crate) host: Option<HostFunctions>,
    /// The type word of the wrappers of COM objects, or zero while there is none.
    pub(crate) com_object_word: AtomicU32,
    /// Boxed because it is half of the whole, which a development build copies many times on the host's stack.
    types: Box<TypeSystem>,
    /// Last, so that it is dropped after everything that points into it.
    pub(crate) arena: Arc<Arena>,
}

impl Runtime {
    pub fn new(std_lib: &'static [u8], options: Options) -> Result<Arc<Self>, Refusal> {
        platform::map_executable_sparingly();
        Self::assemble(std_lib, options, Console::default(), None)
    }

    /// A runtime for a host to embed. It is freed only after [`shut_down`](Self::shut_down).
    pub fn hosted(std_lib: &'static [u8], options: Options, host: Host) -> Result<Arc<Self>, Refusal> {
        Self::assemble(std_lib, options, Console::connected_to(host.streams), Some(host.functions))
    }

    fn assemble(
        std_lib: &'static [u8],
        options: Options,
        console: Console,
        host: Option<HostFunctions>,
    ) -> Result<Arc<Self>, Refusal> {
        let loader_options = LoaderOptions {
            application_base: options.application_base.clone(),
            home: options.home.clone(),
            trace: options.traces.load,
        };
        let loader = Loader::new(Image::embedded(std_lib).map_err(Refusal::StdLib)?, loader_options)?;
        platform::prepare_for_threads();
        let arena = Arc::new(Arena::new()?);
        let heap_options = HeapOptions { limit: options.max_heap, stress: options.gc_stress, trace: options.traces.gc };
        // SAFETY: every descriptor is made in this arena, which is dropped after the heap.
        let heap = unsafe { Heap::new(arena.base(), heap_options) }?;
        let types = Box::new(TypeSystem::new(loader)?.with_checker(Gate::new(options.safe)));
        let code = Code::new(&arena, &options, &types)?;
        Ok(Arc::new_cyclic(|this| Self {
            this: this.clone(),
            options,
            cards: heap.cards(),
            heap: Mutex::new(heap),
            world: World::default(),
            visitors: Visitors::default(),
            finalizer: Finalizer::default(),
            code,
            data: Data::default(),
            console,
            host,
            com_object_word: AtomicU32::new(0),
            open_files: OpenFiles::default(),
            program: ProgramState::default(),
            types,
            arena,
        }))
    }

    pub(crate) fn shared(&self) -> Arc<Self> {
        self.this.upgrade().expect("a runtime that is borrowed is alive")
    }

    pub(crate) fn types(&self) -> &TypeSystem {
        &self.types
    }
}
