//! How the runtime's own code fails. Nothing unwinds through Rust: a fault is returned to the gate, and thrown there.

use std::borrow::Cow;

use clr_lite_abi::arena::ArenaFull;
use clr_lite_abi::object::Object;
use clr_lite_gc::OutOfMemory;
use clr_lite_jit::CompileError;
use clr_lite_types::{ExceptionKind, LoadError};

use crate::Ending;

pub type Result<T, E = Fault> = std::result::Result<T, E>;

/// Each case is one whole word. The optimiser cuts an enum at the edges of all its cases' fields, and the collector
/// would not find an object whose address is in two halves, here or in a `Result` that has this as its error.
#[derive(Debug)]
pub enum Fault {
    /// Managed code threw this.
    Exception(Object),
    /// An exception that has yet to be made.
    Failure(Box<(Failure, Cow<'static, str>)>),
    /// The program ends. No handler runs.
    Exit(Box<Ending>),
}

const _: () = assert!(size_of::<Result<Object>>() == 2 * size_of::<Object>());

/// A kind of exception that the runtime raises. Each is made by the method of `System.Runtime.Failures` of its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Failure {
    AmbiguousImplementation,
    Argument,
    ArgumentOutOfRange,
    ArrayTypeMismatch,
    BadImageFormat,
    DivideByZero,
    EntryPointNotFound,
    FieldAccess,
    FileLoad,
    FileNotFound,
    IndexOutOfRange,
    InvalidCast,
    InvalidOperation,
    InvalidProgram,
    IO,
    MethodAccess,
    MissingField,
    MissingMethod,
    NotSupported,
    NullReference,
    OutOfMemory,
    Overflow,
    PlatformNotSupported,
    Security,
    TypeLoad,
    Verification,
}

impl Failure {
    pub fn with(self, message: impl Into<Cow<'static, str>>) -> Fault {
        Fault::Failure(Box::new((self, message.into())))
    }
}

impl Fault {
    pub fn null_reference() -> Self {
        Failure::NullReference.with("A null reference was used where an object is needed.")
    }

    pub fn overflow() -> Self {
        Failure::Overflow.with("The result of an arithmetic operation is out of range.")
    }
}

impl From<Ending> for Fault {
    fn from(ending: Ending) -> Self {
        Self::Exit(Box::new(ending))
    }
}

impl From<LoadError> for Fault {
    fn from(error: LoadError) -> Self {
        let failure = match error.exception() {
            ExceptionKind::TypeLoad => Failure::TypeLoad,
            ExceptionKind::MissingMethod => Failure::MissingMethod,
            ExceptionKind::MissingField => Failure::MissingField,
            ExceptionKind::MethodAccess => Failure::MethodAccess,
            ExceptionKind::FieldAccess => Failure::FieldAccess,
            ExceptionKind::FileNotFound => Failure::FileNotFound,
            ExceptionKind::FileLoad => Failure::FileLoad,
            ExceptionKind::BadImageFormat => Failure::BadImageFormat,
            ExceptionKind::EntryPointNotFound => Failure::EntryPointNotFound,
            ExceptionKind::AmbiguousImplementation => Failure::AmbiguousImplementation,
            ExceptionKind::InvalidProgram => Failure::InvalidProgram,
            ExceptionKind::Verification => Failure::Verification,
            ExceptionKind::Security => Failure::Security,
        };
        failure.with(error.to_string())
    }
}

impl From<CompileError> for Fault {
    fn from(error: CompileError) -> Self {
        match error {
            CompileError::Load(error) => error.into(),
            CompileError::Unsupported { .. } => Failure::PlatformNotSupported.with(error.to_string()),
            _ => Failure::InvalidProgram.with(error.to_string()),
        }
    }
}

impl From<OutOfMemory> for Fault {
    fn from(_: OutOfMemory) -> Self {
        Failure::OutOfMemory.with("There is not enough memory for the object.")
    }
}

impl From<ArenaFull> for Fault {
    fn from(_: ArenaFull) -> Self {
        Failure::OutOfMemory.with("There is no room left for code and static data.")
    }
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Self {
        Failure::IO.with(error.to_string())
    }
}
