//! The run-time type system of clr-lite.
