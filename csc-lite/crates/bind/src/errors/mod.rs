//! The diagnostics of bodies and constants, by subject.

mod calls;
mod collections;
mod conversions;
mod creation;
mod declarations;
mod functions;
mod members;
mod names;
mod operators;
mod patterns;
mod pointers;
mod queries;
mod statements;
mod variables;

pub use calls::*;
pub use collections::*;
pub use conversions::*;
pub use creation::*;
pub use declarations::*;
pub use functions::*;
pub use members::*;
pub use names::*;
pub use operators::*;
pub use patterns::*;
pub use pointers::*;
pub use queries::*;
pub use statements::*;
pub use variables::*;

clr_lite_diagnostics::diagnostics! {
    error 8000 unsupported(feature) = "csc-lite does not compile {feature} yet";
    error 8078 list_too_long(limit, items) = "more than {limit} {items} are too many to compile in one place";
    error 518 missing_library_type(namespace, name) = "this needs the type '{namespace}.{name}', which no reference defines";
    error 656 missing_library_member(owner, name) = "this needs the member '{owner}.{name}', which the library lacks";
}
