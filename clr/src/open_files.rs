//! The files and pipes that a program has open. Finalisers do not run when it ends, so the runtime closes them.

use std::os::fd::{FromRawFd, IntoRawFd, OwnedFd, RawFd};

use parking_lot::Mutex;
use rustc_hash::FxHashSet;

#[derive(Default)]
pub struct OpenFiles(Mutex<FxHashSet<RawFd>>);

impl OpenFiles {
    /// Returns the descriptor, for std-lib to use until it closes it.
    pub fn add(&self, file: impl IntoRawFd) -> RawFd {
        let descriptor = file.into_raw_fd();
        self.0.lock().insert(descriptor);
        descriptor
    }

    /// # Safety
    /// The descriptor is open and is the caller's, whether or not it came from [`add`](Self::add).
    pub unsafe fn close(&self, descriptor: RawFd) {
        self.0.lock().remove(&descriptor);
        // SAFETY: by the contract.
        drop(unsafe { OwnedFd::from_raw_fd(descriptor) });
    }
}

impl Drop for OpenFiles {
    fn drop(&mut self) {
        for descriptor in std::mem::take(self.0.get_mut()) {
            // SAFETY: the program never closed it, and has no thread left to use it.
            unsafe { self.close(descriptor) };
        }
    }
}
