//! The C# compiler of clr-lite.
