//! Getting a method's code: from the natives table, from a blob that another instantiation left, from a native
//! image, or from the JIT.

use std::sync::Arc;
use std::time::{Duration, Instant};

use clr_lite_abi::platform::{Request, stubs};
use clr_lite_jit::{Blob, Callable, CompileError, Stub, Tier};
use clr_lite_types::{Implementation, TypeId};
use rustc_hash::FxHashMap;

use super::compiled::Compiled;
use super::entries::Target;
use crate::Runtime;
use crate::fault::Result;
use crate::natives::{self, Binding};

/// The first blob of each method over placeholders, or `None` if its instantiations cannot share one.
pub(super) type SharedBlobs = FxHashMap<Callable, Option<Arc<Compiled>>>;

impl Runtime {
    /// The code for a first call.
    pub(super) fn make_code(&self, callable: Callable) -> Result<Target> {
        if let Callable::Method(method) = callable
            && self.types().implementation(method) == Implementation::InternalCall
        {
            let address = match natives::bind(self.types(), method, self.options.safe)? {
                Binding::Leaf(address) => stubs::far_jump(&self.arena, address)?,
                Binding::Managed(index) => stubs::request(&self.arena, self.code.gate, Request::Native(index))?,
            };
            return Ok(Target { address, is_final: true });
        }
        let (canonical, arguments) = self.canonicalize(callable);
        // A loop comes here only if optimising it has failed, and is to fail again.
        if !arguments.is_empty()
            && matches!(callable, Callable::Method(_))
            && let Some(compiled) = self.shared_blob(canonical)?
        {
            return self.link(callable, compiled, &arguments);
        }
        self.link(callable, self.first_blob(callable)?, &[])
    }

    /// The same over placeholders, and what those stand for.
    pub(super) fn canonicalize(&self, callable: Callable) -> (Callable, Vec<TypeId>) {
        match callable {
            Callable::Method(method) => {
                let (method, arguments) = self.types().canonicalize(method);
                (Callable::Method(method), arguments)
            }
            Callable::Stub(Stub::Loop { method, offset }) => {
                let (method, arguments) = self.types().canonicalize(method);
                (Callable::Stub(Stub::Loop { method, offset }), arguments)
            }
            Callable::Stub(_) => (callable, Vec::new()),
        }
    }

    fn shared_blob(&self, canonical: Callable) -> Result<Option<Arc<Compiled>>> {
        if let Some(known) = self.code.shared_blobs.lock().get(&canonical) {
            return Ok(known.clone());
        }
        let compiled = match self.first_blob(canonical) {
            Err(CompileError::NeedsExactTypes) => None,
            compiled => Some(compiled?),
        };
        self.code.shared_blobs.lock().insert(canonical, compiled.clone());
        Ok(compiled)
    }

    fn first_blob(&self, callable: Callable) -> Result<Arc<Compiled>, CompileError> {
        self.saved_blob(callable, self.options.tier).unwrap_or_else(|| self.compile(callable, self.options.tier))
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
        Ok(Compiled::fresh(blob))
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
