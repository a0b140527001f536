//! The diagnostics of names and declarations.

mod extensions;
mod generics;
mod inheritance;
mod members;
mod names;
mod types;

pub use extensions::*;
pub use generics::*;
pub use inheritance::*;
pub use members::*;
pub use names::*;
pub use types::*;
