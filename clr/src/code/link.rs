//! The one way that a blob becomes code: its symbols are resolved, and `cranelift-jit` copies and relocates it.

use std::io;
use std::sync::Arc;

use clr_lite_abi::arena::Arena;
use clr_lite_abi::platform::stubs;
use clr_lite_jit::{Blob, CallSite, Callable, CompileError, Relocation, RelocationKind, Stub, Symbol, Tier};
use clr_lite_types::{LoadError, MethodId, TypeId};
use cranelift_codegen::binemit::Reloc;
use cranelift_jit::{BranchProtection, JITBuilder, JITMemoryKind, JITMemoryProvider, JITModule};
use cranelift_module::{FuncId, Linkage, Module, ModuleError, ModuleReloc, ModuleRelocTarget, ModuleResult};
use parking_lot::Mutex;

use super::compile::Compiled;
use super::entries::{Site, Target};
use crate::Runtime;
use crate::fault::{Failure, Fault, Result};

/// One function in the arena.
pub struct LinkedCode {
    pub start: usize,
    compiled: Arc<Compiled>,
    /// What the blob's placeholders stand for here.
    pub arguments: Box<[TypeId]>,
    /// The entries of the blob's filters.
    pub filters: Box<[usize]>,
}

impl LinkedCode {
    pub fn blob(&self) -> &Blob {
        &self.compiled.blob
    }

    pub fn call_site(&self, return_address: usize) -> Option<&CallSite> {
        self.blob().call_site((return_address - self.start) as u32)
    }
}

/// Places code in the arena, which stays executable, so finalising a function costs no system call.
struct ArenaMemory(Arc<Arena>);

impl JITMemoryProvider for ArenaMemory {
    fn allocate(&mut self, size: usize, alignment: u64, _: JITMemoryKind) -> io::Result<*mut u8> {
        let address = self.0.allocate_code(size, alignment as usize).map_err(|_| io::ErrorKind::OutOfMemory)?;
        Ok(address.get() as *mut u8)
    }

    unsafe fn free_memory(&mut self) {}

    fn finalize(&mut self, _: BranchProtection) -> ModuleResult<()> {
        Ok(())
    }
}

pub(super) struct Linker {
    module: Mutex<JITModule>,
    /// An empty function. Every relocation is this plus an addend, so that no other symbol needs declaring.
    anchor: (FuncId, usize),
    /// By ascending address: it is added to only under the lock on `module`.
    linked: boxcar::Vec<LinkedCode>,
    load_failures: boxcar::Vec<LoadError>,
    /// Under `perf record`, `cranelift-jit` writes a map of its functions, and then they need names.
    is_profiled: bool,
}

impl Linker {
    pub fn new(arena: Arc<Arena>) -> Result<Self, CompileError> {
        let failed = |error: ModuleError| CompileError::Backend(error.to_string());
        let mut builder = JITBuilder::new(cranelift_module::default_libcall_names()).map_err(failed)?;
        builder.memory_provider(Box::new(ArenaMemory(arena)));
        let mut module = JITModule::new(builder);
        let anchor = define(&mut module, None, &Blob::default(), &[]).map_err(|error| failed(*error))?;
        let (linked, load_failures) = Default::default();
        let is_profiled = std::env::var_os("PERF_BUILDID_DIR").is_some();
        Ok(Self { module: Mutex::new(module), anchor, linked, load_failures, is_profiled })
    }

    fn relocation(&self, relocation: &Relocation, value: usize) -> ModuleReloc {
        let (anchor, anchor_address) = self.anchor;
        let (kind, bias) = match relocation.kind {
            RelocationKind::Relative => (Reloc::X86PCRel4, 4),
            RelocationKind::Number => (Reloc::Abs4, 0),
        };
        let addend = value as i64 - anchor_address as i64 - bias;
        ModuleReloc { offset: relocation.offset, kind, name: ModuleRelocTarget::from(anchor), addend }
    }
}

fn define(
    module: &mut JITModule,
    name: Option<String>,
    blob: &Blob,
    relocations: &[ModuleReloc],
) -> Result<(FuncId, usize), Box<ModuleError>> {
    let signature = module.make_signature();
    let id = match name {
        Some(name) => module.declare_function(&name, Linkage::Local, &signature),
        None => module.declare_anonymous_function(&signature),
    }?;
    module.define_function_bytes(id, blob.alignment.into(), &blob.code, relocations)?;
    module.finalize_definitions()?;
    Ok((id, module.get_finalized_function(id) as usize))
}

impl Runtime {
    /// Links a blob with its placeholders standing for `arguments`, and returns its entry.
    pub(super) fn link(&self, callable: Callable, compiled: Arc<Compiled>, arguments: &[TypeId]) -> Result<Target> {
        let (linker, blob) = (&self.code.linker, &compiled.blob);
        let filters = compiled
            .filters
            .iter()
            .map(|filter| self.link(callable, Arc::clone(filter), arguments).map(|filter| filter.address))
            .collect::<Result<_>>()?;
        let (mut relocations, mut calls) = (Vec::with_capacity(blob.relocations.len()), Vec::new());
        for relocation in &blob.relocations {
            let symbol = self.substitute(relocation.symbol, arguments)?;
            relocations.push(linker.relocation(relocation, self.resolve(symbol, blob)?));
            if let Symbol::Call(method) = symbol {
                calls.push((method, relocation.offset as usize));
            }
        }

        let mut module = linker.module.lock();
        let name = linker.is_profiled.then(|| format!("{} #{}", self.profiler_name(callable), linker.linked.count()));
        let (_, start) = define(&mut module, name, blob, &relocations)
            .map_err(|error| Failure::OutOfMemory.with(error.to_string()))?;
        let entry = self.entry_of(blob, start)?;
        linker.linked.push(LinkedCode { start, compiled, arguments: arguments.into(), filters });
        drop(module);

        for (method, offset) in calls {
            let callable = Callable::Method(method);
            // SAFETY: only a call instruction uses `Symbol::Call`.
            unsafe { self.patch_when_ready(callable, Site::Displacement(start + offset))? };
        }
        Ok(entry)
    }

    /// Quick code has large frames that it writes little of. What an earlier call left there would keep dead objects
    /// alive, since stacks are scanned conservatively, so it is entered through a stub that clears its frame.
    fn entry_of(&self, blob: &Blob, start: usize) -> Result<Target> {
        let code = start + blob.entry as usize;
        let address =
            if blob.tier == Tier::Optimized { code } else { stubs::clear_frame(&self.arena, blob.frame_size, code)? };
        Ok(Target { address, is_final: blob.tier != Tier::Profiling })
    }

    fn profiler_name(&self, callable: Callable) -> String {
        match callable {
            Callable::Method(method) => self.types().display_method(method),
            Callable::Stub(Stub::Loop { method, offset }) => {
                format!("{} IL_{offset:04x}", self.types().display_method(method))
            }
            Callable::Stub(stub) => format!("{stub:?}"),
        }
    }

    fn substitute(&self, symbol: Symbol, arguments: &[TypeId]) -> Result<Symbol> {
        if arguments.is_empty() {
            return Ok(symbol);
        }
        let ty = |ty| self.types().substitute_type(ty, arguments);
        let method = |method: MethodId| self.types().substitute_method(method, arguments);
        let field = |field| self.types().substitute_field(field, arguments);
        Ok(match symbol {
            Symbol::Routine(_) | Symbol::Stub(Stub::CountCall) | Symbol::String(..) | Symbol::LoadFailure(_) => symbol,
            Symbol::Call(id) => Symbol::Call(method(id)?),
            Symbol::Entry(id) => Symbol::Entry(method(id)?),
            Symbol::Dispatch(id) => Symbol::Dispatch(method(id)?),
            Symbol::Unbox(id) => Symbol::Unbox(method(id)?),
            Symbol::MethodIndex(id) => Symbol::MethodIndex(method(id)?),
            Symbol::Stub(Stub::Invoke(id)) => Symbol::Stub(Stub::Invoke(method(id)?)),
            Symbol::Stub(Stub::OpenDelegate(id)) => Symbol::Stub(Stub::OpenDelegate(ty(id)?)),
            Symbol::Stub(Stub::MulticastDelegate(id)) => Symbol::Stub(Stub::MulticastDelegate(ty(id)?)),
            Symbol::Stub(Stub::Loop { method: id, offset }) => Symbol::Stub(Stub::Loop { method: method(id)?, offset }),
            Symbol::Profile { method: id, words } => Symbol::Profile { method: method(id)?, words },
            Symbol::Descriptor(id) => Symbol::Descriptor(ty(id)?),
            Symbol::Initialized(id) => Symbol::Initialized(ty(id)?),
            Symbol::TypeObject(id) => Symbol::TypeObject(ty(id)?),
            Symbol::TypeWord(id) => Symbol::TypeWord(ty(id)?),
            Symbol::Static(id) => Symbol::Static(field(id)?),
            Symbol::ThreadStatic(id) => Symbol::ThreadStatic(field(id)?),
            Symbol::FieldIndex(id) => Symbol::FieldIndex(field(id)?),
        })
    }

    /// The address or number that an exact symbol of `blob` stands for.
    fn resolve(&self, symbol: Symbol, blob: &Blob) -> Result<usize> {
        Ok(match symbol {
            Symbol::Routine(routine) => self.routine_entry(routine)?,
            Symbol::Call(method) => self.call_address(Callable::Method(method))?,
            Symbol::Entry(method) => self.function_pointer(method)?,
            Symbol::Dispatch(method) => self.dispatch_stub(method)?,
            Symbol::Unbox(method) => self.boxed_entry(method)?,
            Symbol::Stub(stub) => self.stub(stub)?,
            Symbol::Descriptor(ty) => self.descriptor(ty)?.address(),
            Symbol::Static(field) => self.shared_static_address(field)?,
            Symbol::Initialized(ty) => self.initialization(ty)?.flag_address(),
            Symbol::String(module, token) => self.literal_cell(module, token)?,
            Symbol::TypeObject(ty) => self.type_object(ty)?.address(),
            Symbol::TypeWord(ty) => self.descriptor(ty)?.word() as usize,
            Symbol::Profile { method, words } => self.profile_address(method, words)?,
            Symbol::MethodIndex(method) => method.index(),
            Symbol::ThreadStatic(field) => self.thread_static_offset(field)?,
            Symbol::FieldIndex(field) => field.index(),
            Symbol::LoadFailure(index) => {
                self.code.linker.load_failures.push(blob.load_failures[index as usize].clone())
            }
        })
    }

    /// The fault for `Routine::ThrowLoadFailure`.
    pub(crate) fn load_failure(&self, number: u32) -> Fault {
        self.code.linker.load_failures[number as usize].clone().into()
    }

    /// The function that a call returns into, unless that is outside managed code.
    pub(crate) fn code_at(&self, return_address: usize) -> Option<&LinkedCode> {
        if !self.arena.holds_code(return_address) {
            return None;
        }
        // A call that never returns can end its function, and then the return address is the next one's start.
        let linked = &self.code.linker.linked;
        let (mut low, mut high) = (0, linked.count());
        while high - low > 1 {
            let middle = low.midpoint(high);
            if linked[middle].start < return_address { low = middle } else { high = middle }
        }
        linked.get(low)
    }
}
