//! How a blob becomes code. Optimised code has its symbols resolved, and `cranelift-jit` copies and relocates it.

use std::io;
use std::sync::Arc;

use clr_lite_abi::arena::Arena;
use clr_lite_jit::{Callable, Relocation, RelocationKind, Stub, Symbol, Tier};
use clr_lite_types::TypeId;
use cranelift_codegen::binemit::Reloc;
use cranelift_jit::{BranchProtection, JITBuilder, JITMemoryKind, JITMemoryProvider, JITModule};
use cranelift_module::{FuncId, Linkage, Module, ModuleError, ModuleReloc, ModuleRelocTarget, ModuleResult};
use parking_lot::{MappedMutexGuard, Mutex, MutexGuard};

use super::compiled::Compiled;
use super::entries::{Site, Target};
use super::functions::Function;
use crate::Runtime;
use crate::fault::{Failure, Fault, Result};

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
    /// Made when first needed, which in many short programs is never.
    placer: Mutex<Option<Box<Placer>>>,
    /// Under `perf record`, `cranelift-jit` writes a map of its functions, and then they need names.
    pub is_profiled: bool,
}

impl Default for Linker {
    fn default() -> Self {
        Self { placer: Mutex::default(), is_profiled: std::env::var_os("PERF_BUILDID_DIR").is_some() }
    }
}

struct Placer {
    module: JITModule,
    /// An empty function. Every relocation is this plus an addend, so that no other symbol needs declaring.
    anchor: Placed,
}

#[derive(Clone, Copy)]
struct Placed {
    id: FuncId,
    address: usize,
}

fn out_of_memory(error: ModuleError) -> Fault {
    Failure::OutOfMemory.with(error.to_string())
}

impl Placer {
    fn new(arena: Arc<Arena>) -> Result<Self> {
        let mut builder = JITBuilder::new(cranelift_module::default_libcall_names()).map_err(out_of_memory)?;
        builder.memory_provider(Box::new(ArenaMemory(arena)));
        let mut module = JITModule::new(builder);
        Ok(Self { anchor: define(&mut module, None, &[], 1, &[])?, module })
    }

    fn relocation(&self, relocation: &Relocation, value: usize) -> ModuleReloc {
        let (kind, bias) = match relocation.kind {
            RelocationKind::Relative => (Reloc::X86PCRel4, 4),
            RelocationKind::Number => (Reloc::Abs4, 0),
        };
        let addend = value as i64 - self.anchor.address as i64 - bias;
        ModuleReloc { offset: relocation.offset, kind, name: ModuleRelocTarget::from(self.anchor.id), addend }
    }
}

fn define(
    module: &mut JITModule,
    name: Option<String>,
    code: &[u8],
    alignment: u32,
    relocations: &[ModuleReloc],
) -> Result<Placed> {
    let signature = module.make_signature();
    let id = match name {
        Some(name) => {
            let name = format!("{name} #{}", module.declarations().get_functions().count());
            module.declare_function(&name, Linkage::Local, &signature)
        }
        None => module.declare_anonymous_function(&signature),
    };
    let id = id.map_err(out_of_memory)?;
    module.define_function_bytes(id, alignment.into(), code, relocations).map_err(out_of_memory)?;
    module.finalize_definitions().map_err(out_of_memory)?;
    Ok(Placed { id, address: module.get_finalized_function(id) as usize })
}

impl Runtime {
    /// Links a blob with its placeholders standing for `arguments`.
    pub(super) fn link(&self, callable: Callable, compiled: Arc<Compiled>, arguments: &[TypeId]) -> Result<Target> {
        let tier = compiled.tier();
        let address = match tier {
            Tier::Optimized => self.link_optimized(callable, &compiled, arguments)?,
            Tier::Quick | Tier::Profiling => self.link_quick(callable, compiled, arguments)?,
        };
        Ok(Target { address, is_final: tier != Tier::Profiling })
    }

    fn link_optimized(&self, callable: Callable, compiled: &Arc<Compiled>, arguments: &[TypeId]) -> Result<usize> {
        let (blob, mut calls) = (compiled.blob(self.types()), Vec::new());
        let mut values = Vec::with_capacity(blob.relocations.len());
        for relocation in &blob.relocations {
            let symbol = self.substitute(relocation.symbol, arguments)?;
            values.push(self.resolve(symbol, &blob.load_failures)?);
            if let Symbol::Call(method) = symbol {
                calls.push((method, relocation.offset as usize));
            }
        }

        let mut placer = self.placer()?;
        let relocations: Vec<_> = blob
            .relocations
            .iter()
            .zip(values)
            .map(|(relocation, value)| placer.relocation(relocation, value))
            .collect();
        let name = self.code.linker.is_profiled.then(|| self.profiler_name(callable));
        let start = define(&mut placer.module, name, &blob.code, blob.alignment, &relocations)?.address;
        // The lock keeps these in the order of their addresses.
        let function = Function::new(callable, Arc::clone(compiled), arguments, start..start + blob.code.len());
        self.code.functions.optimized.push(function);
        drop(placer);

        for (method, offset) in calls {
            let callable = Callable::Method(method);
            // SAFETY: only a call instruction uses `Symbol::Call`.
            unsafe { self.patch_when_ready(callable, Site::Displacement(start + offset))? };
        }
        Ok(start + blob.entry as usize)
    }

    /// Copies code that has no relocations to where a profiler will know its name.
    pub(super) fn place_with_name(&self, callable: Callable, code: &[u8]) -> Result<usize> {
        Ok(define(&mut self.placer()?.module, Some(self.profiler_name(callable)), code, 1, &[])?.address)
    }

    fn placer(&self) -> Result<MappedMutexGuard<'_, Placer>> {
        let mut slot = self.code.linker.placer.lock();
        let placer = slot.take().map_or_else(|| Placer::new(Arc::clone(&self.arena)).map(Box::new), Ok)?;
        Ok(MutexGuard::map(slot, |slot| &mut **slot.insert(placer)))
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
}
