//! Keeping what a runtime prints.

use std::io::{self, Write};
use std::sync::Arc;

use parking_lot::Mutex;

/// A buffer for a runtime's output. Its clones share it, so give one to the builder and keep another.
#[derive(Clone, Debug)]
pub struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    limit: usize,
}

impl Capture {
    /// A write that would leave more than `limit` bytes here throws `IOException`, so a script cannot fill the host's
    /// memory by printing.
    pub fn with_limit(limit: usize) -> Self {
        Self { bytes: Arc::default(), limit }
    }

    /// Empties the buffer, and returns what it held.
    pub fn take(&self) -> String {
        String::from_utf8_lossy(&std::mem::take(&mut *self.bytes.lock())).into_owned()
    }
}

/// The limit is 64 MB.
impl Default for Capture {
    fn default() -> Self {
        Self::with_limit(64 << 20)
    }
}

impl Write for Capture {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut held = self.bytes.lock();
        if bytes.len() > self.limit - held.len() {
            return Err(io::Error::other(format!("The output is over its limit of {} bytes.", self.limit)));
        }
        held.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
