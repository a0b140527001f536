//! The diagnostics of names and declarations.

mod generics;
mod inheritance;
mod members;
mod names;
mod types;

pub use generics::*;
pub use inheritance::*;
pub use members::*;
pub use names::*;
pub use types::*;
