//! Source text, positions in it, and what the compiler has to say about them.
//!
//! Every stage of the compiler reports through [`Diagnostic`], and declares the ones it can raise with
//! [`diagnostics!`]. Nothing here knows C#.

mod code;
mod decode;
mod diagnostic;
mod lines;
mod render;
mod source;
mod span;

pub use code::{Code, CustomCode};
pub use decode::CodePage;
pub use diagnostic::{Diagnostic, Label, Severity};
pub use lines::{LineDirective, Renumbering, is_line_break};
pub use render::{Style, render};
pub use source::{Location, SourceFile, SourceMap};
pub use span::{FileId, Span};
