//! The C# lexer, preprocessor and parser of csc-lite.
