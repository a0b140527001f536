//! Getting a method's code: from the natives table, from a blob that another instantiation left, from a native
//! image, or from the JIT.

use std::sync::Arc;
use std::time::{Duration, Instant};

use clr_lite_abi::platform::{Request, stubs};
use clr_lite_jit::{Blob, Callable, CompileError, Stub, Tier};
use clr_lite_types::{Implementation, MethodId};
use rustc_hash::FxHashMap;

use super::entries::Target;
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
    pub(super) fn make_code(&self, callable: Callable) -> Result<Target> {
        if let Callable::Method(method) = callable {
            if self.types().implementation(method) == Implementation::InternalCall {
                let address = match natives::bind(self.types(), method)? {
                    Binding::Leaf(address) => stubs::far_jump(&self.arena, address)?,
                    Binding::Managed(index) => stubs::request(&self.arena, self.code.gate, Request::Native(index))?,
                };
                return Ok(Target { address, is_final: true });
            }
            let (canonical, arguments) = self.types().canonicalize(method);
            if !arguments.is_empty()
                && let Some(compiled) = self.shared_blob(canonical)?
            {
                return self.link(callable, compiled, &arguments);
            }
        }
        self.link(callable, self.first_blob(callable)?, &[])
    }

    fn shared_blob(&self, canonical: MethodId) -> Result<Option<Arc<Compiled>>> {
        if let Some(known) = self.code.shared_blobs.lock().get(&canonical) {
            return Ok(known.clone());
        }
        let compiled = match self.first_blob(Callable::Method(canonical)) {
            Err(CompileError::NeedsExactTypes) => None,
            compiled => Some(compiled?),
        };
        self.code.shared_blobs.lock().insert(canonical, compiled.clone());
        Ok(compiled)
    }

    fn first_blob(&self, callable: Callable) -> Result<Arc<Compiled>, CompileError> {
        self.saved_blob(callable)
            .map_or_else(|| self.compile(callable, self.options.tier), |saved| saved.map(Compiled::new))
    }

    pub(super) fn compile(&self, callable: Callable, tier: Tier) -> Result<Arc<Compiled>, CompileError> {
        let started = self.options.traces.jit.then(Instant::now);
        let blob = self.code.jit.compile_callable(self.types(), self, callable, tier)?;
        if let Some(started) = started {
            self.trace_compilation(callable, &blob, started.elapsed());
        }
        if let Some(listing) = &blob.listing {
            self.console.report(&listing.to_string());
        }
        Ok(Compiled::new(blob))
    }

    fn trace_compilation(&self, callable: Callable, blob: &Blob, time: Duration) {
        let (method, what) = match callable {
            Callable::Method(method) if blob.tier == Tier::Optimized => (method, "optimised".to_owned()),
            Callable::Method(method) => (method, "quick".to_owned()),
            Callable::Stub(Stub::Loop { method, offset }) => (method, format!("loop at IL_{offset:04x}")),
            Callable::Stub(_) => return,
        };
        let (name, size) = (self.types().display_method(method), blob.code.len());
        self.console.report(&format!("jit: {name}, {what}, {size} bytes, {} us\n", time.as_micros()));
    }
}
