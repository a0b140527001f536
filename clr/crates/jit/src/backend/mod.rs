//! From the intermediate form, through Cranelift, to a blob.

mod arithmetic;
mod calls;
mod foreign;
mod layout;
mod lower;
mod memory;
mod slow_paths;
mod tables;
mod x64;

use std::sync::{Mutex, OnceLock, PoisonError};

use cranelift_codegen::CodegenError;
use cranelift_codegen::isa::{OwnedTargetIsa, TargetIsa};
use cranelift_codegen::settings::{self, Configurable};
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};

use crate::error::Setback;
use crate::ir::Function;
use crate::{Blob, CompileError};

pub use tables::Map;
pub use x64::{Processor, disassemble, with_symbol};

pub struct Backend {
    processor: Processor,
    /// Made when first needed, so that a program with no hot code never touches Cranelift.
    target: OnceLock<Result<OwnedTargetIsa, CompileError>>,
    /// Cranelift is much faster with warm allocations. There are as many as there have been threads compiling at once.
    idle: Mutex<Vec<Workspace>>,
}

struct Workspace {
    codegen: cranelift_codegen::Context,
    frontend: FunctionBuilderContext,
}

pub struct Generated {
    pub blob: Blob,
    pub map: Map,
}

fn backend_error(cause: impl ToString) -> CompileError {
    CompileError::Backend(cause.to_string())
}

fn target(processor: Processor) -> Result<OwnedTargetIsa, CompileError> {
    let mut flags = settings::builder();
    let choices = [
        ("opt_level", "speed"),
        ("machine_code_cfg_info", "true"),
        // Verifying nearly doubles the time.
        ("enable_verifier", if cfg!(debug_assertions) { "true" } else { "false" }),
        // Value numbering has done this, knowing which places a `ref` can reach.
        ("enable_alias_analysis", "false"),
        ("enable_pinned_reg", "true"),
        ("preserve_frame_pointers", "true"),
        ("unwind_info", "true"),
    ];
    for (name, value) in choices {
        flags.set(name, value).map_err(backend_error)?;
    }
    processor.features()?.finish(settings::Flags::new(flags)).map_err(backend_error)
}

impl Backend {
    pub fn new(processor: Processor) -> Self {
        Self { processor, target: OnceLock::new(), idle: Mutex::default() }
    }

    fn target(&self) -> Result<&dyn TargetIsa, CompileError> {
        self.target.get_or_init(|| target(self.processor)).as_deref().map_err(Clone::clone)
    }

    pub fn processor_features(&self) -> Result<Vec<u8>, CompileError> {
        Ok(self.target()?.isa_flags().iter().map(|flag| u8::from(flag.as_bool() == Some(true))).collect())
    }

    pub fn generate(&self, function: Function) -> Result<Generated, Setback> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let fresh =
            || Workspace { codegen: cranelift_codegen::Context::new(), frontend: FunctionBuilderContext::new() };
        let mut workspace = idle().pop().unwrap_or_else(fresh);
        let generated = workspace.generate(self.target()?, function);
        workspace.codegen.clear();
        idle().push(workspace);
        generated
    }
}

impl Workspace {
    fn generate(&mut self, isa: &dyn TargetIsa, function: Function) -> Result<Generated, Setback> {
        let mut builder = FunctionBuilder::new(&mut self.codegen.func, &mut self.frontend);
        let lowered = lower::lower(&function, &mut builder);
        builder.finalize(isa.frontend_config());
        match self.codegen.compile(isa, &mut Default::default()).map_err(|error| error.inner) {
            Ok(compiled) => tables::assemble(compiled, &lowered, function),
            Err(CodegenError::ImplLimitExceeded) => Err(Setback::LARGE_FRAME),
            // Only a debug build verifies. As an error, this would be hidden by the quick code running on.
            Err(CodegenError::Verifier(errors)) => panic!("the JIT gave Cranelift a malformed function: {errors}"),
            Err(error) => Err(backend_error(error).into()),
        }
    }
}
