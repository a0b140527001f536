//! The API through which a Rust program runs C#. It encodes calls as messages, which std-lib's
//! `System.Runtime.Hosting` answers by reflection, so nothing here touches managed memory.

mod builder;
mod capture;
mod error;
mod functions;
mod message;
mod source;
mod value;
mod watchdog;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

pub use builder::Builder;
pub use capture::Capture;
use clr_lite_runtime::{self as engine, Ending};
pub use error::{Error, Exception, Result};
pub use functions::HostResult;
pub use source::compile;
pub use value::{Object, Value};

use self::functions::Functions;
use self::message::{Releases, Request};
use self::watchdog::Watchdog;

/// A C# runtime with its own heap, code, statics and threads. Dropping it stops its threads and frees all of that.
///
/// Any number can exist at once, and any number of threads can call one. A call runs on the caller's thread, but on a
/// stack that belongs to the runtime.
pub struct Runtime {
    shared: Arc<Shared>,
    /// False for the view that a host function is given.
    is_owner: bool,
}

struct Shared {
    engine: Arc<engine::Runtime>,
    functions: Functions,
    releases: Arc<Releases>,
    watchdog: Option<Watchdog>,
    scripts: AtomicU32,
}

/// An assembly, by its number in the [`Runtime`] that loaded it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assembly(pub u32);

impl Runtime {
    /// A runtime with no limits, whose console is the process's standard output and error, and has no input.
    pub fn new() -> Result<Self> {
        Self::builder().build()
    }

    /// The way to set limits and streams.
    pub fn builder() -> Builder {
        Builder::default()
    }

    /// Compiles source and loads the result. To use it in many runtimes, or with references, see [`compile`].
    pub fn compile(&self, source: &str) -> Result<Assembly> {
        let number = self.shared.scripts.fetch_add(1, Ordering::Relaxed) + 1;
        self.load_bytes(compile(&format!("script{number}"), source, &[])?)
    }

    /// Loads an assembly from a file. The assemblies and native libraries that it needs are looked for beside it.
    pub fn load_file(&self, path: impl AsRef<Path>) -> Result<Assembly> {
        self.add(self.shared.engine.load_file(path.as_ref())?)
    }

    /// Loads an assembly from memory. If one of the same name and version is loaded already, that one is returned.
    pub fn load_bytes(&self, image: impl Into<Vec<u8>>) -> Result<Assembly> {
        self.add(self.shared.engine.load_image(image.into(), Path::new("<bytes>"))?)
    }

    /// Runs an assembly's entry point, waits for the foreground threads, and returns the exit code.
    pub fn run(&self, assembly: Assembly, arguments: &[&str]) -> Result<i32> {
        let arguments: Vec<_> = arguments.iter().copied().map(Value::from).collect();
        self.request(Request::RunMain, assembly.0.cast_signed().into(), "", &arguments)?.try_into()
    }

    /// Makes an instance of the type with this full name, which is looked for in the newest assembly first.
    pub fn construct(&self, type_name: &str, arguments: &[Value]) -> Result<Object> {
        self.request(Request::Construct, type_name.into(), "", arguments)?.try_into()
    }

    /// Calls a public static method: the overload that the arguments suit best. If it returns a task, this waits for
    /// the task's result. A property or field is read by a call with no argument, and written by a call with one.
    pub fn call_static(&self, type_name: &str, member: &str, arguments: &[Value]) -> Result<Value> {
        self.request(Request::CallStatic, type_name.into(), member, arguments)
    }

    /// Like [`call_static`](Self::call_static), for a member of an object. A delegate's is `Invoke`.
    pub fn call(&self, object: &Object, member: &str, arguments: &[Value]) -> Result<Value> {
        self.request(Request::CallInstance, object.clone().into(), member, arguments)
    }

    /// Provides the function that C# declares as `[DllImport("__Host")] static extern` with this name.
    ///
    /// It runs on whichever thread calls it, and may call the runtime that it is given. If it fails or panics, its
    /// caller gets an `ExternalException` with the message.
    pub fn register(&self, name: &str, function: impl Fn(&Runtime, &[Value]) -> HostResult + Send + Sync + 'static) {
        self.shared.functions.register(name, Arc::new(function));
    }

    /// Ends the runtime from any thread. Calls in progress, and all later ones, fail with [`Error::Stopped`].
    pub fn stop(&self) {
        self.shared.engine.end(Ending::Stopped);
    }

    fn add(&self, number: u32) -> Result<Assembly> {
        self.request(Request::AddAssembly, number.cast_signed().into(), "", &[])?;
        Ok(Assembly(number))
    }

    fn request(&self, request: Request, subject: Value, member: &str, arguments: &[Value]) -> Result<Value> {
        let Shared { engine, releases, watchdog, .. } = &*self.shared;
        let head = [Value::Int(request as i32), subject, member.into()];
        let message = message::encode(releases, &head, arguments)?;
        let _deadline = watchdog.as_ref().map(Watchdog::watch);
        message::outcome(message::decode(releases, &engine.exchange(&message)?))
    }
}

impl Drop for Runtime {
    fn drop(&mut self) {
        if self.is_owner {
            self.shared.engine.shut_down();
        }
    }
}
