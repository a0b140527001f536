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

use clr_lite_abi::context::MAX_FRAME_SIZE;
use cranelift_codegen::isa::{OwnedTargetIsa, TargetIsa};
use cranelift_codegen::settings::{self, Configurable};
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};

use crate::ir::{Function, Slot};
use crate::{Blob, CompileError, Tier};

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
    /// Where the slot that was asked about is, from the frame pointer.
    pub slot_offset: Option<i32>,
    pub listing: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Request {
    pub tier: Tier,
    pub locate: Option<Slot>,
    pub listing: bool,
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
        ("machine_code_cfg_info", switch(optimizes)),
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

    pub fn generate(&self, function: Function, request: Request) -> Result<Generated, CompileError> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let fresh =
            || Workspace { codegen: cranelift_codegen::Context::new(), frontend: FunctionBuilderContext::new() };
        let mut workspace = idle().pop().unwrap_or_else(fresh);
        let generated = workspace.generate(
            if request.tier == Tier::Optimized { &*self.optimizing } else { &*self.quick },
            function,
            request,
        );
        workspace.codegen.clear();
        idle().push(workspace);
        generated
    }
}

impl Workspace {
    fn generate(
        &mut self,
        isa: &dyn TargetIsa,
        function: Function,
        request: Request,
    ) -> Result<Generated, CompileError> {
        let mut builder = FunctionBuilder::new(&mut self.codegen.func, &mut self.frontend);
        let lowered = lower::lower(&function, request.tier, &mut builder);
        builder.finalize(isa.frontend_config());
        self.codegen.set_disasm(request.listing);
        let compiled = self.codegen.compile(isa, &mut Default::default());
        let compiled = compiled.map_err(|error| backend_error(format!("{:?}", error.inner)))?;

        let frame = compiled.buffer.frame_layout().ok_or_else(|| backend_error("the frame has no layout"))?;
        if frame.frame_to_fp_offset as usize > MAX_FRAME_SIZE {
            return Err(backend_error(format!("the method's frame is larger than {MAX_FRAME_SIZE} bytes")));
        }
        let slot = request.locate.and_then(|slot| lowered.slots[slot]);
        Ok(Generated {
            slot_offset: slot.map(|slot| frame.stackslots[slot].offset as i32 - frame.frame_to_fp_offset as i32),
            listing: compiled.vcode.clone(),
            blob: Blob { frame_size: frame.frame_to_fp_offset, ..tables::assemble(compiled, &lowered.symbols, function)? },
        })
    }
}
