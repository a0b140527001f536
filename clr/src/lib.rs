//! The runtime: it joins the type system, the JIT and the collector, and runs programs.
//!
//! - `code` gives methods addresses: it compiles at first call, links blobs, and dispatches virtual calls.
//! - `data` gives types theirs: descriptors, statics, literals.
//! - `thread` is managed code's view of the runtime: its stack, its allocations, and the requests it makes.
//! - `exceptions` unwinds, and `natives` implements the methods that std-lib leaves to Rust.
//! - `program` runs a program from start to end, and `hosting` takes calls from a host that embeds the runtime.

mod code;
mod console;
mod data;
mod exceptions;
mod fault;
mod hosting;
mod natives;
mod open_files;
mod options;
mod program;
mod runtime;
mod thread;

pub use clr_lite_images::{ImageError, ImageStore, Installed, StoreError};
pub use clr_lite_jit::{MachineInstruction, Tier};
pub use clr_lite_loader::default_home;
pub use hosting::{Host, HostFunctions, Streams, Unanswered};
pub use options::{Options, Traces};
pub use program::Ending;
pub use runtime::{Refusal, Runtime};
