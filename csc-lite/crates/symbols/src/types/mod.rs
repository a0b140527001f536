//! Making types, taking them apart, and relating them to each other.

mod constraints;
mod construction;
mod conversions;
mod hierarchy;
mod interner;
mod nullability;
mod queries;
mod substitution;
mod tuples;

pub use conversions::TypeConversion;
pub(crate) use interner::Interner;
pub use substitution::Substitution;
