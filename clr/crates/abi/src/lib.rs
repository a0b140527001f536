//! What compiled code, the collector and the runtime agree on: where things are in memory, and how they call each
//! other. This crate knows nothing of metadata or IL.
//!
//! Managed code follows the platform's C convention, with `this` always the first argument (before any return buffer),
//! keeps frame pointers, and reserves one register for its thread's [`Context`](context::Context).

pub mod arena;
pub mod cards;
pub mod casts;
pub mod context;
pub mod descriptor;
pub mod object;
pub mod platform;
pub mod routine;

pub use routine::Routine;
