//! The data in the symbol table, with the same shape for source, referenced and synthesised symbols.

mod attribute;
mod constant;
mod definitions;
mod ids;
mod members;
mod modifiers;
mod references;
mod signature;
mod source;
mod special;
mod types;

pub use attribute::*;
pub use constant::*;
pub use definitions::*;
pub use ids::*;
pub use members::*;
pub use modifiers::*;
pub use references::*;
pub use signature::*;
pub use source::*;
pub use special::*;
pub use types::*;
