//! The verifier: one analysis of IL with two severities (ECMA-335 III.1.7 and III.1.8).
//!
//! IL that is *invalid* never runs. IL that is valid but *unverifiable*, because it may break type safety, is refused
//! by `clr verify` and in safe mode. A generic method is analysed once, over its own parameters and their constraints.

mod analysis;
mod assembly;
mod assignment;
mod blocks;
mod contract;
mod declarations;
mod finding;
mod gate;
mod inline_arrays;
mod instructions;
mod lifetimes;
mod mentions;
mod overrides;
mod regions;
mod safe;
mod stack_memory;
mod structure;
mod value;

pub use assembly::verify_assembly;
pub use blocks::Blocks;
pub use finding::{Finding, Flaw, Mismatch, Place, Problem};
pub use gate::Gate;

/// What code is held to. Each standard includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Standard {
    Valid,
    TypeSafe,
    /// It also uses no native code, and only the parts of the library that safe mode opens.
    Safe,
}
