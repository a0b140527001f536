//! The run-time type system: what the metadata of loaded assemblies means.
#![allow(unused_variables)]

mod api;
pub use api::*;
