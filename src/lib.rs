//! clr-lite assembled: the compiler, the linker and the runtime, each given the class library.
//!
//! To run C# inside a Rust program, start with [`Runtime`]:
//!
//! ```
//! let runtime = clr_lite::Runtime::new()?;
//! runtime.compile("public static class Text { public static string Twice(string s) => s + s; }")?;
//! let twice: String = runtime.call_static("Text", "Twice", &["ab".into()])?.try_into()?;
//! assert_eq!(twice, "abab");
//! # Ok::<(), clr_lite::Error>(())
//! ```

#[doc(hidden)]
pub mod command;
mod embedding;
mod project;

pub use embedding::{
    Assembly, Builder, Capture, Error, Exception, HostResult, Object, Result, Runtime, Value, compile,
};
