//! Source text, spans and diagnostics for csc-lite.
