//! Facts about the shape of a function, which passes compute afresh when they need them.

mod dominators;
mod effort;
mod graph;
mod invariants;
mod loops;
mod ranges;
mod rarity;

pub use effort::is_worth_optimizing;
pub use graph::Graph;
pub use invariants::Invariants;
pub use loops::{Loop, Loops};
pub use ranges::Ranges;
pub use rarity::rare_blocks;
