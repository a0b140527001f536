//! The members of types: their signatures, who may use them, which one a name means, and what they override.

mod accessibility;
mod attributes;
mod implementations;
mod lookup;
mod overrides;
mod queries;
mod synthesis;

pub use implementations::Implementation;
pub(crate) use implementations::{InterfaceMap, Unimplemented};
pub use lookup::{Lookup, LookupOptions};
pub(crate) use overrides::RefMatch;
pub use synthesis::NewMethod;
