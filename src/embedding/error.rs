//! Everything that can go wrong for a host.

use std::io;

use clr_lite_runtime::{Ending, Refusal, Unanswered};

/// The result of anything that a host asks.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call failed. After one that [is fatal](Self::is_fatal), every call fails in the same way.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The source has errors, given a line each as `file(line,column): error CS0103: ...`.
    #[error("{0}")]
    Compile(String),
    /// A file is missing, or is not an assembly that can be loaded.
    #[error("{0}")]
    Load(String),
    /// There is no such type or member, or a value does not suit its use.
    #[error("{0}")]
    Mismatch(String),
    /// The code that was called threw an exception.
    #[error("{}: {}", .0.type_name, .0.message)]
    Exception(Exception),
    /// An `OutOfMemoryException` was not caught.
    #[error("the heap is full")]
    OutOfMemory,
    /// The system refused memory or a thread.
    #[error("the system refused a resource: {0}")]
    System(#[from] io::Error),
    /// A stack overflowed. The text lists the methods.
    #[error("{0}")]
    StackOverflow(String),
    /// An exception left one of the runtime's own threads or a callback, or the runtime could not go on.
    #[error("{0}")]
    Crash(String),
    /// A call took longer than its limit.
    #[error("the time limit has passed")]
    TimeLimit,
    /// `Environment.Exit` was called with this code.
    #[error("the program has exited with code {0}")]
    Exit(i32),
    /// [`Runtime::stop`](super::Runtime::stop) was called.
    #[error("the runtime has been stopped")]
    Stopped,
}

/// A managed exception, as text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exception {
    /// The full name of its type.
    pub type_name: String,
    /// Its `Message`.
    pub message: String,
    /// Its `ToString()`, which has the stack trace and any inner exceptions.
    pub details: String,
}

impl Error {
    /// Whether the runtime has ended, and can only be dropped.
    pub fn is_fatal(&self) -> bool {
        matches!(self, Self::StackOverflow(_) | Self::Crash(_) | Self::TimeLimit | Self::Exit(_) | Self::Stopped)
    }
}

#[doc(hidden)]
impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Memory(error) => Self::System(error),
            _ => Self::Load(refusal.to_string()),
        }
    }
}

#[doc(hidden)]
impl From<Unanswered> for Error {
    fn from(unanswered: Unanswered) -> Self {
        match unanswered {
            Unanswered::Ended(Ending::Exit(code), _) => Self::Exit(code),
            Unanswered::Ended(Ending::TimeLimit, _) => Self::TimeLimit,
            Unanswered::Ended(Ending::Stopped, _) => Self::Stopped,
            Unanswered::Ended(Ending::StackOverflow, report) => Self::StackOverflow(report.trim_end().to_owned()),
            Unanswered::Ended(Ending::UnhandledException | Ending::Fatal, report) => {
                Self::Crash(report.trim_end().to_owned())
            }
            Unanswered::Exception(type_name) if type_name == "System.OutOfMemoryException" => Self::OutOfMemory,
            Unanswered::Exception(type_name) => {
                Self::Exception(Exception { details: type_name.clone(), type_name, message: String::new() })
            }
            Unanswered::NoStack(error) => Self::System(error),
        }
    }
}
