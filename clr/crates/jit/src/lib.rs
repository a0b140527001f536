//! Compiles IL to relocatable machine code.
