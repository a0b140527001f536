//! The class library of clr-lite, compiled.
