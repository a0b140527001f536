//! The choices that a host makes before a runtime exists.

use std::io::{self, Read, Write};
use std::sync::{Arc, OnceLock, Weak};
use std::time::Duration;

use clr_lite_runtime::{self as engine, Host, Options, Streams};

use super::watchdog::Watchdog;
use super::{Result, Runtime, Shared, functions};

/// The limits and streams of a [`Runtime`] that is yet to be made.
#[must_use]
pub struct Builder {
    options: Options,
    streams: Streams,
    time_limit: Option<Duration>,
}

impl Default for Builder {
    fn default() -> Self {
        let streams = Streams { input: Box::new(io::empty()), output: None, error: None };
        Self { options: crate::runtime_options(), streams, time_limit: None }
    }
}

impl Builder {
    /// Runs only verified code, and denies it native code, files, processes and the environment, as `clr --safe` does.
    /// It can still call the host's functions.
    pub fn safe(mut self) -> Self {
        self.options.safe = true;
        self
    }

    /// The most bytes that objects may take. Past it, allocation throws `OutOfMemoryException`, which reaches the host
    /// as [`Error::OutOfMemory`](super::Error::OutOfMemory).
    pub fn max_heap(mut self, bytes: usize) -> Self {
        self.options.max_heap = Some(bytes);
        self
    }

    /// The size of the stack that each calling thread gets, whatever its own is. The default is 16 MB.
    pub fn stack_size(mut self, bytes: usize) -> Self {
        self.options.stack_size = Some(bytes);
        self
    }

    /// How long each call may take, by the clock. One that takes longer ends the runtime and all its threads.
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.time_limit = Some(limit);
        self
    }

    /// What `Console.In` reads.
    pub fn input(mut self, reader: impl Read + Send + 'static) -> Self {
        self.streams.input = Box::new(reader);
        self
    }

    /// Where `Console.Out` writes UTF-8, unbuffered; for example a [`Capture`](super::Capture).
    pub fn output(mut self, writer: impl Write + Send + 'static) -> Self {
        self.streams.output = Some(Box::new(writer));
        self
    }

    /// Where `Console.Error` writes.
    pub fn error_output(mut self, writer: impl Write + Send + 'static) -> Self {
        self.streams.error = Some(Box::new(writer));
        self
    }

    /// Makes the runtime.
    pub fn build(self) -> Result<Runtime> {
        let link = Arc::new(OnceLock::<Weak<Shared>>::new());
        let functions = Box::new({
            let link = Arc::clone(&link);
            move |message: &[u8]| functions::answer(link.get().and_then(Weak::upgrade), message)
        });
        let host = Host { streams: self.streams, functions };
        let engine = engine::Runtime::hosted(clr_lite_std_lib::IMAGE, self.options, host)?;
        let watchdog = self.time_limit.map(|limit| Watchdog::start(Arc::clone(&engine), limit)).transpose()?;
        let (functions, releases, scripts) = Default::default();
        let shared = Arc::new(Shared { engine, functions, releases, watchdog, scripts });
        link.get_or_init(|| Arc::downgrade(&shared));
        Ok(Runtime { shared, is_owner: true })
    }
}
