//! What the verifier reports: where, how serious, what it expected and what it found.

use std::fmt;

use clr_lite_types::{Cause, ExceptionKind, LoadError, MethodId, TypeId, TypeSystem};

#[derive(Clone, Debug)]
pub struct Finding {
    pub place: Place,
    pub problem: Problem,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Place {
    Type(TypeId),
    Method(MethodId),
    Instruction(MethodId, u32),
}

#[derive(Clone, Debug)]
pub enum Problem {
    Invalid(Mismatch),
    Unverifiable(Mismatch),
    /// Something that the code names is missing, damaged or out of its reach.
    Load(LoadError),
}

#[derive(Clone, Debug)]
pub struct Mismatch {
    pub expected: String,
    pub found: String,
}

/// A problem at an offset in a method's IL.
#[derive(Debug)]
pub struct Flaw {
    offset: u32,
    problem: Problem,
}

impl Problem {
    pub(crate) fn at(self, offset: u32) -> Flaw {
        Flaw { offset, problem: self }
    }
}

impl Flaw {
    pub(crate) fn within(self, method: MethodId) -> Finding {
        Finding { place: Place::Instruction(method, self.offset), problem: self.problem }
    }
}

/// A check that ends at its first problem. The box keeps the common result small.
pub(crate) type Checked<T = ()> = Result<T, Box<Problem>>;

impl From<LoadError> for Box<Problem> {
    #[cold]
    fn from(error: LoadError) -> Self {
        Box::new(Problem::Load(error))
    }
}

#[cold]
pub(crate) fn invalid(expected: impl Into<String>, found: impl Into<String>) -> Box<Problem> {
    Box::new(Problem::Invalid(Mismatch { expected: expected.into(), found: found.into() }))
}

#[cold]
pub(crate) fn unverifiable(expected: impl Into<String>, found: impl Into<String>) -> Box<Problem> {
    Box::new(Problem::Unverifiable(Mismatch { expected: expected.into(), found: found.into() }))
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (severity, Mismatch { expected, found }) = match self {
            Self::Invalid(mismatch) => ("invalid", mismatch),
            Self::Unverifiable(mismatch) => ("unverifiable", mismatch),
            Self::Load(error) => return error.fmt(out),
        };
        write!(out, "{severity}: expected {expected}, found {found}")
    }
}

impl Finding {
    pub fn describe(&self, types: &TypeSystem) -> String {
        let place = match self.place {
            Place::Type(ty) => types.display_type(ty),
            Place::Method(method) => types.display_method(method),
            Place::Instruction(method, offset) => format!("{}, IL_{offset:04x}", types.display_method(method)),
        };
        format!("{place}: {}", self.problem)
    }

    /// The error that a program sees.
    pub(crate) fn into_error(self, types: &TypeSystem) -> LoadError {
        let exception = match self.problem {
            Problem::Invalid(_) => ExceptionKind::InvalidProgram,
            Problem::Unverifiable(_) => ExceptionKind::Verification,
            Problem::Load(error) => return error,
        };
        Cause::Refused { exception, message: self.describe(types) }.into()
    }
}
