//! Shared libraries, for `DllImport` and `NativeLibrary`.

use std::ffi::{CStr, c_void};

/// A loaded shared library, closed when dropped.
#[derive(Debug)]
pub struct NativeLibrary(usize);

impl NativeLibrary {
    /// Loads a library, which the system searches for if `path` is a bare name; `None` is the program itself. The error
    /// is the system's reason.
    pub fn open(path: Option<&CStr>) -> Result<Self, String> {
        // `libc.so` is a linker script, so .NET lets this name stand for the real file.
        let path = path.map(|path| if path == c"libc" { c"libc.so.6" } else { path });
        // SAFETY: the path is a C string or null. Running the library's initialisers is what the program asked for.
        let handle = unsafe { libc::dlopen(path.map_or(std::ptr::null(), CStr::as_ptr), libc::RTLD_LAZY) };
        if handle.is_null() {
            // SAFETY: after a failure, `dlerror` returns a C string.
            return Err(unsafe { CStr::from_ptr(libc::dlerror()) }.to_string_lossy().into_owned());
        }
        Ok(Self(handle as usize))
    }

    pub fn handle(&self) -> usize {
        self.0
    }

    /// # Safety
    /// The handle is that of an open library, and nothing else will close it for this opening.
    pub unsafe fn from_handle(handle: usize) -> Self {
        Self(handle)
    }

    /// The address of a symbol, or zero.
    ///
    /// # Safety
    /// The handle is that of an open library.
    pub unsafe fn symbol(handle: usize, name: &CStr) -> usize {
        // SAFETY: by the contract.
        unsafe { libc::dlsym(handle as *mut c_void, name.as_ptr()) as usize }
    }
}

impl Drop for NativeLibrary {
    fn drop(&mut self) {
        // SAFETY: the handle is open.
        unsafe { libc::dlclose(self.0 as *mut c_void) };
    }
}
