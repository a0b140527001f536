//! The diagnostics of bodies and constants, by subject.

mod conversions;
mod names;
mod objects;
mod statements;

pub use conversions::*;
pub use names::*;
pub use objects::*;
pub use statements::*;

clr_lite_diagnostics::diagnostics! {
    error 8000 unsupported(feature) = "csc-lite does not compile {feature} yet";
    error 8078 list_too_long(limit, items) = "more than {limit} {items} are too many to compile in one place";
    error 518 missing_library_type(namespace, name) = "this needs the type '{namespace}.{name}', which no reference defines";
    error 656 missing_library_member(owner, name) = "this needs the member '{owner}.{name}', which the library lacks";
}
