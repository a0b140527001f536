//! The types and members that a C# compilation declares or references, and the questions that can be asked of them
//! without looking at a method body.
//!
//! [`Symbols`] is the one table. It is `Sync`, append-only and lazy, and everything in it is named by a `Copy` id.
//! [`Symbols::declare`] builds it, and [`Symbols::check_declarations`] finds what is wrong with the declarations.

mod check;
mod cycles;
mod declare;
mod display;
mod errors;
mod import;
mod limits;
mod members;
mod memo;
mod model;
mod names;
mod operators;
mod table;
mod types;
mod well_known;

pub use declare::{AttributeSite, Inputs, misplaced_parameter, nested_statements};
pub use display::Displayed;
pub use import::{Assembly, Module, Reference, ReferenceKind};
pub use members::{
    AnonymousParameter, ExtensionKind, ExtensionMember, Implementation, InlineArrayView, Lookup, LookupOptions,
    NewMethod, ReadOnlyStorage, Support,
};
pub use model::*;
pub use names::{NamespaceOrType, SimpleName, special_of};
pub use operators::{operator_name, operator_names};
pub use table::Symbols;
pub use types::{Substitution, TypeConversion};
pub use well_known::WellKnownType;
