//! clr-lite assembled: the compiler, the linker and the runtime, each given the class library.

pub mod command;
mod project;
