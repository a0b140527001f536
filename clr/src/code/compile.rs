//! Getting a method's code: from the natives table, from a blob that another instantiation left, or from the JIT.

use std::sync::Arc;
use std::time::Instant;

use clr_lite_abi::platform::{Request, stubs};
use clr_lite_jit::{Blob, CompileError};
use clr_lite_types::{Implementation, MethodId};
use rustc_hash::FxHashMap;

use super::entries::Callable;
use crate::Runtime;
use crate::fault::Result;
use crate::natives::{self, Binding};

/// The blob of each method over placeholders, or `None` if its instantiations cannot share one.
pub(super) type SharedBlobs = FxHashMap<MethodId, Option<Arc<Compiled>>>;

/// A blob whose filters can be held apart from it.
pub struct Compiled {
    pub blob: Blob,
    pub filters: Vec<Arc<Compiled>>,
}

impl Compiled {
    fn new(mut blob: Blob) -> Arc<Self> {
        let filters = std::mem::take(&mut blob.filters).into_iter().map(Self::new).collect();
        Arc::new(Self { blob, filters })
    }
}

impl Runtime {
    pub(super) fn make_code(&self, callable: Callable) -> Result<usize> {
        if let Callable::Method(method) = callable {
            if self.types().implementation(method) == Implementation::InternalCall {
                return Ok(match natives::bind(self.types(), method)? {
                    Binding::Leaf(address) => stubs::far_jump(&self.arena, address)?,
                    Binding::Managed(index) => stubs::request(&self.arena, self.code.gate, Request::Native(index))?,
                });
            }
            let (canonical, arguments) = self.types().canonicalize(method);
            if !arguments.is_empty()
                && let Some(compiled) = self.shared_blob(canonical)?
            {
                return self.link(callable, compiled, &arguments);
            }
        }
        self.link(callable, self.compile(callable)?, &[])
    }

    fn shared_blob(&self, canonical: MethodId) -> Result<Option<Arc<Compiled>>> {
        if let Some(known) = self.code.shared_blobs.lock().get(&canonical) {
            return Ok(known.clone());
        }
        let compiled = match self.compile(Callable::Method(canonical)) {
            Err(CompileError::NeedsExactTypes) => None,
            compiled => Some(compiled?),
        };
        self.code.shared_blobs.lock().insert(canonical, compiled.clone());
        Ok(compiled)
    }

    fn compile(&self, callable: Callable) -> Result<Arc<Compiled>, CompileError> {
        let started = self.options.traces.jit.then(Instant::now);
        let blob = match callable {
            Callable::Method(method) => self.code.jit.compile(self.types(), self, method),
            Callable::Stub(stub) => self.code.jit.compile_stub(self.types(), stub),
        }?;
        if let (Some(started), Callable::Method(method)) = (started, callable) {
            let (time, name) = (started.elapsed().as_micros(), self.types().display_method(method));
            self.console.report(&format!("jit: {name}, {} bytes, {time} us\n", blob.code.len()));
        }
        Ok(Compiled::new(blob))
    }
}
