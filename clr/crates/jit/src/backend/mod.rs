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
use cranelift_codegen::isa::OwnedTargetIsa;
use cranelift_codegen::settings::{self, Configurable};
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};

use crate::ir::{Function, Slot};
use crate::{Blob, CompileError};

pub struct Backend {
    isa: OwnedTargetIsa,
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

#[derive(Clone, Copy, Default)]
pub struct Request {
    pub locate: Option<Slot>,
    pub listing: bool,
}

fn backend_error(cause: impl ToString) -> CompileError {
    CompileError::Backend(cause.to_string())
}

impl Backend {
    pub fn new(verify: bool) -> Result<Self, CompileError> {
        let mut flags = settings::builder();
        let choices = [
            ("opt_level", "speed"),
            ("enable_verifier", if verify { "true" } else { "false" }),
            // Value numbering has done this, knowing which places a `ref` can reach.
            ("enable_alias_analysis", "false"),
            ("enable_pinned_reg", "true"),
            ("preserve_frame_pointers", "true"),
            ("unwind_info", "true"),
            ("machine_code_cfg_info", "true"),
        ];
        for (name, value) in choices {
            flags.set(name, value).map_err(backend_error)?;
        }
        let isa = cranelift_native::builder().map_err(backend_error)?.finish(settings::Flags::new(flags));
        Ok(Self { isa: isa.map_err(backend_error)?, idle: Mutex::default() })
    }

    pub fn generate(&self, function: Function, request: Request) -> Result<Generated, CompileError> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let fresh =
            || Workspace { codegen: cranelift_codegen::Context::new(), frontend: FunctionBuilderContext::new() };
        let mut workspace = idle().pop().unwrap_or_else(fresh);
        let generated = self.generate_in(&mut workspace, function, request);
        workspace.codegen.clear();
        idle().push(workspace);
        generated
    }

    fn generate_in(
        &self,
        workspace: &mut Workspace,
        function: Function,
        request: Request,
    ) -> Result<Generated, CompileError> {
        let mut builder = FunctionBuilder::new(&mut workspace.codegen.func, &mut workspace.frontend);
        let lowered = lower::lower(&function, &mut builder);
        builder.finalize(self.isa.frontend_config());
        workspace.codegen.set_disasm(request.listing);
        let compiled = workspace.codegen.compile(&*self.isa, &mut Default::default());
        let compiled = compiled.map_err(|error| backend_error(format!("{:?}", error.inner)))?;

        let frame = compiled.buffer.frame_layout().ok_or_else(|| backend_error("the frame has no layout"))?;
        if frame.frame_to_fp_offset as usize > MAX_FRAME_SIZE {
            return Err(backend_error(format!("the method's frame is larger than {MAX_FRAME_SIZE} bytes")));
        }
        let slot = request.locate.and_then(|slot| lowered.slots[slot]);
        Ok(Generated {
            slot_offset: slot.map(|slot| frame.stackslots[slot].offset as i32 - frame.frame_to_fp_offset as i32),
            listing: compiled.vcode.clone(),
            blob: tables::assemble(compiled, &lowered.symbols, function)?,
        })
    }
}
