//! clr-lite.
