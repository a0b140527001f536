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
mod input;
#[doc(hidden)]
pub mod project;
mod settings;

pub use embedding::{
    Assembly, Builder, Capture, Error, Exception, HostResult, Object, Result, Runtime, Value, compile,
};

/// The options that every runtime starts from, whether a command or a host makes it.
fn runtime_options() -> clr_lite_runtime::Options {
    clr_lite_runtime::Options {
        std_lib_image: clr_lite_std_lib::NATIVE_IMAGE,
        home: clr_lite_runtime::default_home(),
        ..Default::default()
    }
}
