//! What the operations of the object model come to in the intermediate form: fields, arrays, boxes, casts and calls.
//!
//! Nothing here reads IL. The importer and the stubs are both written in terms of an [`Emitter`].

mod arithmetic;
mod arrays;
mod boxing;
mod calls;
mod casts;
mod conversions;
mod delegates;
mod foreign;
mod guards;
mod library;
mod objects;
mod operand;
mod places;

use clr_lite_abi::Routine;
use clr_lite_types::{KnownType, LoadError, MethodId, TypeId, TypeSystem};

use crate::convention::Shape;
use crate::import::Inliner;
use crate::ir::{Builder, Function, Op};
use crate::{IlFault, Process, Symbol, Tier};

pub use arithmetic::{Arithmetic, Relation, Signedness};
pub use boxing::boxed_value;
pub use calls::Incoming;
pub use conversions::{Checking, IntegerTarget};
pub use guards::{Outcomes, Site};
pub use operand::{Class, Kind, Operand};
pub use places::Place;

/// Why emission does not go on from here.
#[derive(Debug)]
pub enum Stop {
    /// No fault: what was just emitted always throws.
    Unreachable,
    Load(LoadError),
    Invalid(IlFault),
    Unsupported(String),
    NeedsExactTypes,
    /// Profiling code could not leave one of its loops to a function of its own.
    InseparableLoop,
}

impl From<LoadError> for Stop {
    fn from(error: LoadError) -> Self {
        Self::Load(error)
    }
}

impl From<IlFault> for Stop {
    fn from(fault: IlFault) -> Self {
        Self::Invalid(fault)
    }
}

pub type Emitted<T = ()> = Result<T, Stop>;

pub struct Emitter<'t> {
    pub types: &'t TypeSystem,
    pub ir: Builder,
    pub inliner: Inliner<'t>,
    pub tier: Tier,
    pub process: &'t dyn Process,
    /// The method that the function is for.
    root: Option<MethodId>,
    load_failures: Vec<LoadError>,
}

impl<'t> Emitter<'t> {
    pub fn new(types: &'t TypeSystem, process: &'t dyn Process, tier: Tier, root: Option<MethodId>) -> Self {
        Self { types, tier, ir: Builder::new(), inliner: Inliner::default(), process, root, load_failures: Vec::new() }
    }

    /// The function, and the errors that its [`Symbol::LoadFailure`]s stand for.
    pub fn finish(self) -> (Function, Vec<LoadError>) {
        let (types, mut function) = (self.types, self.ir.function);
        function.is_exact = self.root.is_some_and(|root| !types.method_has_placeholders(root));
        if function.is_exact && self.tier == Tier::Optimized {
            let named = function.values.values().filter_map(|instruction| match instruction.op {
                Op::Symbol(Symbol::TypeWord(ty)) | Op::Allocate { ty, .. } | Op::AllocateVector { ty, .. } => Some(ty),
                _ => None,
            });
            function.type_words = named.filter_map(|ty| Some((ty, self.process.word_of_type(ty)?))).collect();
        }
        (function, self.load_failures)
    }

    pub fn shape(&self, ty: TypeId) -> Emitted<Shape> {
        Ok(Shape::of(self.types, ty)?)
    }

    pub fn known_shape(&self, known: KnownType) -> Emitted<Shape> {
        self.shape(self.types.known(known))
    }

    /// Ends the block by throwing the exception that the error stands for.
    pub fn throw_load_failure(&mut self, error: LoadError) {
        let failure = self.ir.symbol(Symbol::LoadFailure(self.load_failures.len() as u32));
        self.load_failures.push(error);
        self.ir.run(Routine::ThrowLoadFailure, &[failure]);
    }
}
