//! From the intermediate form, through Cranelift, to a blob.

mod arithmetic;
mod calls;
mod layout;
mod lower;
mod memory;
mod slow_paths;
mod tables;
mod x64;

use std::sync::{Mutex, PoisonError};

use cranelift_codegen::CodegenError;
use cranelift_codegen::isa::{OwnedTargetIsa, TargetIsa};
use cranelift_codegen::settings::{self, Configurable};
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};

use crate::ir::Function;
use crate::{Blob, CompileError, Tier};

pub use tables::Map;
pub use x64::{disassemble, with_symbol};

pub struct Backend {
    quick: OwnedTargetIsa,
    optimizing: OwnedTargetIsa,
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

fn target(optimizes: bool, verifies: bool) -> Result<OwnedTargetIsa, CompileError> {
    let mut flags = settings::builder();
    let switch = |is_on| if is_on { "true" } else { "false" };
    let choices = [
        ("opt_level", if optimizes { "speed" } else { "none" }),
        ("regalloc_algorithm", if optimizes { "backtracking" } else { "single_pass" }),
        ("machine_code_cfg_info", "true"),
        ("enable_verifier", switch(verifies)),
        // Value numbering has done this, knowing which places a `ref` can reach.
        ("enable_alias_analysis", "false"),
        ("enable_pinned_reg", "true"),
        ("preserve_frame_pointers", "true"),
        ("unwind_info", "true"),
    ];
    for (name, value) in choices {
        flags.set(name, value).map_err(backend_error)?;
    }
    cranelift_native::builder().map_err(backend_error)?.finish(settings::Flags::new(flags)).map_err(backend_error)
}

impl Backend {
    pub fn new(verifies: bool) -> Result<Self, CompileError> {
        Ok(Self { quick: target(false, verifies)?, optimizing: target(true, verifies)?, idle: Mutex::default() })
    }

    pub fn processor_features(&self) -> Vec<u8> {
        self.quick.isa_flags().iter().map(|flag| u8::from(flag.as_bool() == Some(true))).collect()
    }

    pub fn generate(&self, function: Function, tier: Tier) -> Result<Generated, CompileError> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let fresh =
            || Workspace { codegen: cranelift_codegen::Context::new(), frontend: FunctionBuilderContext::new() };
        let mut workspace = idle().pop().unwrap_or_else(fresh);
        let isa = if tier == Tier::Optimized { &self.optimizing } else { &self.quick };
        let generated = workspace.generate(&**isa, function, tier);
        workspace.codegen.clear();
        idle().push(workspace);
        generated
    }
}

impl Workspace {
    fn generate(&mut self, isa: &dyn TargetIsa, function: Function, tier: Tier) -> Result<Generated, CompileError> {
        let mut builder = FunctionBuilder::new(&mut self.codegen.func, &mut self.frontend);
        let lowered = lower::lower(&function, tier, &mut builder);
        builder.finalize(isa.frontend_config());
        let compiled = self.codegen.compile(isa, &mut Default::default());
        if let Err(cranelift_codegen::CompileError { inner: CodegenError::Verifier(errors), .. }) = &compiled {
            // Only a debug build verifies. As an error, this would be hidden by another tier taking over.
            panic!("the JIT gave Cranelift a malformed function: {errors}");
        }
        tables::assemble(
            compiled.map_err(|error| backend_error(format!("{:?}", error.inner)))?,
            &lowered,
            function,
            tier,
        )
    }
}
