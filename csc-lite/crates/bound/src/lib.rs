//! The typed tree that csc-lite's stages pass along.
//!
//! The binder produces it with every name, overload and conversion resolved; flow analysis and lowering read it.
//!
//! Where a construct applies language rules to a value that it evaluates only once (the target of `+=`, the receiver of
//! `?.`), the binder states those rules as an ordinary expression over a [`PlaceholderId`]. Lowering then only has to
//! store the value and substitute it, and decides nothing.

mod body;
mod expression;
mod pattern;
mod statement;
mod walk;

pub use body::*;
pub use expression::*;
pub use pattern::*;
pub use statement::*;
pub use walk::Visitor;
