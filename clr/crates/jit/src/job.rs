//! One compilation, from the emitter through the passes to the backend.

use clr_lite_types::{Implementation, MethodId, TypeSystem};

use crate::backend::{Backend, Generated};
use crate::emit::{Emitted, Emitter, Stop};
use crate::import::{self, Filters};
use crate::ir::Function;
use crate::{Blob, CompileError, Listing, Process, Processor, Stub, Tier, passes, quick, stubs};

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub backend: &'a Backend,
    pub types: &'a TypeSystem,
    pub process: &'a dyn Process,
    pub tier: Tier,
}

impl Job<'_> {
    /// Quick code needs more of the processor than optimised code does.
    pub fn in_tier(self, tier: Tier) -> Self {
        Self { tier: if Processor::host_has_baseline() { tier } else { Tier::Optimized }, ..self }
    }

    pub fn method(self, method: MethodId) -> Result<Blob, CompileError> {
        if self.types.implementation(method) != Implementation::Il {
            return self.or_optimized(|job| job.part(Some(method), |emitter| stubs::emit_method(emitter, method)));
        }
        self.or_optimized(|job| job.with_filters(method, |emitter| import::import_method(emitter, method)))
    }

    /// Loops that cannot be separated show as faults in the edges that profiling adds, and there are operations and
    /// sizes of frame that quick code refuses. A true fault shows again.
    fn or_optimized(self, compile: impl Fn(Self) -> Result<Blob, CompileError>) -> Result<Blob, CompileError> {
        match compile(self) {
            Err(CompileError::InvalidProgram { .. } | CompileError::Backend(_)) if self.tier != Tier::Optimized => {
                compile(self.in_tier(Tier::Optimized))
            }
            outcome => outcome,
        }
    }

    pub fn stub(self, stub: Stub) -> Result<Blob, CompileError> {
        let emit = |emitter: &mut Emitter| stubs::emit_stub(emitter, stub);
        match stub {
            Stub::Loop { method, offset } => self
                .in_tier(Tier::Optimized)
                .with_filters(method, |emitter| import::import_loop(emitter, method, offset)),
            _ => self.or_optimized(|job| job.part(None, emit)),
        }
    }

    /// A method with IL, or a loop of one.
    fn with_filters(
        self,
        method: MethodId,
        import: impl FnOnce(&mut Emitter) -> Emitted<Filters>,
    ) -> Result<Blob, CompileError> {
        let mut filters = Filters::default();
        let Generated { mut blob, map } =
            self.function(Some(method), |emitter| import(emitter).map(|found| filters = found))?;
        let shared_offset = filters.shared.map_or(0, |slot| map.slot_offsets[slot]);
        for &clause in &filters.clauses {
            let emit = |emitter: &mut Emitter| import::import_filter(emitter, method, clause, &filters, shared_offset);
            blob.filters.push(self.in_tier(Tier::Quick).or_optimized(|job| job.part(Some(method), emit))?);
        }
        Ok(blob)
    }

    /// A function that has no filters of its own.
    fn part(self, method: Option<MethodId>, emit: impl FnOnce(&mut Emitter) -> Emitted) -> Result<Blob, CompileError> {
        Ok(self.function(method, emit)?.blob)
    }

    fn function(
        self,
        method: Option<MethodId>,
        emit: impl FnOnce(&mut Emitter) -> Emitted,
    ) -> Result<Generated, CompileError> {
        let is_listed = method.is_some_and(|method| self.process.wants_listing(method));
        let mut emitter = Emitter::new(self.types, self.process, self.tier, method);
        emitter.ir.keeps_every_position = is_listed;
        emit(&mut emitter).or_else(|stop| self.explain(stop, method, &emitter))?;
        let (mut function, load_failures) = emitter.finish();

        let show = |function: &Function| is_listed.then(|| function.display(self.types).to_string());
        let imported = show(&function);
        if self.tier == Tier::Optimized {
            passes::run(&mut function);
        }
        let stages = imported.zip(show(&function));
        let Generated { blob, map } = match self.tier {
            Tier::Optimized => self.backend.generate(function),
            tier => quick::generate(function, tier),
        }?;
        let listing = stages.map(|stages| Box::new(Listing::new(self.types, stages.into(), &blob, &map)));
        Ok(Generated { blob: Blob { load_failures, listing, ..blob }, map })
    }

    fn explain(self, stop: Stop, method: Option<MethodId>, emitter: &Emitter) -> Result<(), CompileError> {
        let method = method.map_or_else(|| "a stub".to_owned(), |method| self.types.display_method(method));
        Err(match stop {
            Stop::Unreachable => return Ok(()),
            Stop::Load(error) => error.into(),
            Stop::NeedsExactTypes => CompileError::NeedsExactTypes,
            Stop::Unsupported(feature) => CompileError::Unsupported { method, feature },
            Stop::Invalid(fault) => CompileError::InvalidProgram {
                method,
                offset: emitter.ir.position.map_or(0, |position| position.il_offset),
                fault,
            },
        })
    }
}
