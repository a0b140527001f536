//! Source text, positions in it, and what the compiler has to say about them.
//!
//! Every stage of the compiler reports through [`Diagnostic`], and declares the ones it can raise with
//! [`diagnostics!`]. Nothing here knows C#.

mod decode;
mod diagnostic;
mod render;
mod source;
mod span;

pub use decode::CodePage;
pub use diagnostic::{Code, Diagnostic, Label, Severity};
pub use render::{Style, render};
pub use source::{LineDirective, LineMapping, Location, SourceFile, SourceMap, is_line_break};
pub use span::{FileId, Span};
