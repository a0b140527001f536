//! Making types, taking them apart, and relating them to each other.

mod bounds;
mod constraints;
mod construction;
mod conversions;
mod hierarchy;
mod interner;
mod nullability;
mod queries;
mod set;
mod storage;
mod substitution;
mod tuples;
mod unification;

pub use conversions::TypeConversion;
pub(crate) use interner::Interner;
use set::TypeSet;
pub use substitution::Substitution;
