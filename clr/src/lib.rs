//! The runtime of clr-lite.
