//! The `clr-lite` crate's embedding API as a C library. The comments on exported items become those of `clr.h`, and
//! their names are C's.

#![allow(non_camel_case_types)]

mod calls;
mod commands;
mod functions;
mod runtime;
mod status;
mod value;
