//! One compilation: which tier does it, and its way from the emitter through the passes to the backend.

use clr_lite_types::{Implementation, MethodId, TypeSystem};

use crate::analysis::is_worth_optimizing;
use crate::backend::{Backend, Generated};
use crate::emit::{Emitted, Emitter, Stop};
use crate::error::Setback;
use crate::import::{self, Filters};
use crate::ir::Function;
use crate::{Blob, Callable, CompileError, IlFault, Listing, Process, Processor, Stub, Tier, passes, quick, stubs};

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub backend: &'a Backend,
    pub types: &'a TypeSystem,
    pub process: &'a dyn Process,
    /// The method that the code is, or is a part of. Most stubs have none.
    pub method: Option<MethodId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Attempt {
    /// It declines loops that cannot be separated, and whatever `Quick` does.
    Profiling,
    /// It declines some operations, such as calls of C.
    Quick,
    /// It declines a function that would take too long, and a large frame.
    Optimized,
    OptimizedAtAnyCost,
}

impl Attempt {
    /// What to try, in order, before optimising at any cost.
    fn leading_to(tier: Tier) -> &'static [Self] {
        match tier {
            // Quick code needs more of the processor than optimised code does.
            _ if !Processor::host_has_baseline() => &[],
            Tier::Quick => &[Self::Quick],
            Tier::Profiling => &[Self::Profiling, Self::Optimized, Self::Quick],
            Tier::Optimized => &[Self::Optimized, Self::Quick],
        }
    }

    fn tier(self) -> Tier {
        match self {
            Self::Profiling => Tier::Profiling,
            Self::Quick => Tier::Quick,
            Self::Optimized | Self::OptimizedAtAnyCost => Tier::Optimized,
        }
    }
}

impl<'a> Job<'a> {
    pub fn run(self, callable: Callable, tier: Tier) -> Result<Blob, CompileError> {
        let tier = if let Callable::Stub(Stub::Loop { .. }) = callable { Tier::Optimized } else { tier };
        let (Generated { mut blob, map }, filters) = self.function(tier, |emitter| emit(emitter, callable))?;
        let Some(filters) = filters else { return Ok(blob) };
        let shared_offset = map.slot_offsets[filters.shared];
        for &clause in &filters.clauses {
            let (filter, ()) = self.function(Tier::Quick, |emitter| filters.import(emitter, clause, shared_offset))?;
            blob.filters.push(filter.blob);
        }
        Ok(blob)
    }

    /// The code for what `emit` builds, in this tier or the nearest that takes it, and what else `emit` has found.
    fn function<T: Default>(
        self,
        tier: Tier,
        emit: impl Fn(&mut Emitter<'a>) -> Emitted<T>,
    ) -> Result<(Generated, T), CompileError> {
        let mut outcomes = Attempt::leading_to(tier).iter().map(|&attempt| self.attempt(attempt, &emit));
        let outcome = outcomes.find(|outcome| !matches!(outcome, Err(Setback::Declined(_))));
        outcome.unwrap_or_else(|| self.attempt(Attempt::OptimizedAtAnyCost, &emit)).map_err(|setback| match setback {
            Setback::Declined(feature) => {
                CompileError::Unsupported { method: self.name(), feature: feature.to_owned() }
            }
            Setback::Error(error) => error,
        })
    }

    fn attempt<T: Default>(
        self,
        attempt: Attempt,
        emit: impl Fn(&mut Emitter<'a>) -> Emitted<T>,
    ) -> Result<(Generated, T), Setback> {
        let is_listed = self.method.is_some_and(|method| self.process.wants_listing(method));
        let tier = attempt.tier();
        let mut emitter = Emitter::new(self.types, self.process, tier, self.method);
        emitter.ir.keeps_every_position = is_listed;
        let found = emit(&mut emitter).or_else(|stop| self.explain(stop, &emitter).map(|()| T::default()))?;
        let (mut function, load_failures) = emitter.finish();
        if attempt == Attempt::Optimized && !is_worth_optimizing(&function) {
            return Err(Setback::Declined("so much code"));
        }

        let show = |function: &Function| is_listed.then(|| function.display(self.types).to_string());
        let imported = show(&function);
        if tier == Tier::Optimized {
            passes::run(&mut function);
        }
        let stages = imported.zip(show(&function));
        let Generated { blob, map } = match tier {
            Tier::Optimized => self.backend.generate(function),
            Tier::Quick | Tier::Profiling => quick::generate(function, tier),
        }?;
        let listing = stages.map(|stages| Box::new(Listing::new(self.types, stages.into(), &blob, &map)));
        Ok((Generated { blob: Blob { load_failures, listing, ..blob }, map }, found))
    }

    fn explain(self, stop: Stop, emitter: &Emitter) -> Result<(), Setback> {
        let error = match stop {
            Stop::Unreachable => return Ok(()),
            Stop::InseparableLoop => return Err(Setback::Declined("such a loop")),
            // A separated loop leaves an empty stack, which the code after it may not expect. A true fault shows again.
            Stop::Invalid(IlFault::StackMismatch) if emitter.tier == Tier::Profiling => {
                return self.explain(Stop::InseparableLoop, emitter);
            }
            Stop::Load(error) => error.into(),
            Stop::NeedsExactTypes => CompileError::NeedsExactTypes,
            Stop::Unsupported(feature) => CompileError::Unsupported { method: self.name(), feature },
            Stop::Invalid(fault) => {
                let offset = emitter.ir.position.map_or(0, |position| position.il_offset);
                CompileError::InvalidProgram { method: self.name(), offset, fault }
            }
        };
        Err(error.into())
    }

    fn name(self) -> String {
        self.method.map_or_else(|| "a stub".to_owned(), |method| self.types.display_method(method))
    }
}

fn emit<'t>(emitter: &mut Emitter<'t>, callable: Callable) -> Emitted<Option<Filters<'t>>> {
    match callable {
        Callable::Method(method) if emitter.types.implementation(method) == Implementation::Il => {
            return import::import_method(emitter, method);
        }
        Callable::Stub(Stub::Loop { method, offset }) => return import::import_loop(emitter, method, offset),
        Callable::Method(method) => stubs::method_without_il(stubs::counted(emitter), method)?,
        Callable::Stub(Stub::Invoke(method)) => stubs::invoke(stubs::counted(emitter), method)?,
        Callable::Stub(Stub::Callback(method)) => stubs::counted(emitter).callback(method)?,
        Callable::Stub(Stub::OpenDelegate(ty)) => stubs::open_delegate(stubs::counted(emitter), ty)?,
        Callable::Stub(Stub::MulticastDelegate(ty)) => stubs::multicast_delegate(stubs::counted(emitter), ty)?,
    }
    Ok(None)
}
