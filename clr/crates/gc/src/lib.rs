//! The garbage collector of clr-lite.
