//! Shared libraries, for `DllImport`.

use std::ffi::{CStr, CString};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

/// A loaded shared library, closed when dropped.
#[derive(Debug)]
pub struct NativeLibrary(usize);

impl NativeLibrary {
    /// The file names that the library name in an import may stand for, in the order that .NET tries them.
    pub fn file_names(name: &str) -> Vec<String> {
        // `libc.so` is a linker script, not a library.
        if name == "libc" || name == "c" {
            return vec!["libc.so.6".to_owned()];
        }
        let has_suffix = name.ends_with(".so") || name.contains(".so.");
        let suffixes = if has_suffix { ["", ".so"] } else { [".so", ""] };
        let prefixes: &[&str] = if name.contains('/') { &[""] } else { &["", "lib"] };
        suffixes
            .iter()
            .flat_map(|suffix| prefixes.iter().map(move |prefix| format!("{prefix}{name}{suffix}")))
            .collect()
    }

    /// Loads a library, which the system searches for if `path` is a bare name. The error is the system's reason.
    pub fn open(path: &Path) -> Result<Self, String> {
        let path = CString::new(path.as_os_str().as_bytes()).map_err(|error| error.to_string())?;
        // SAFETY: the path is a C string. Running the library's initialisers is what the program asked for.
        let handle = unsafe { libc::dlopen(path.as_ptr(), libc::RTLD_LAZY) };
        if handle.is_null() {
            // SAFETY: after a failure, `dlerror` returns a C string.
            return Err(unsafe { CStr::from_ptr(libc::dlerror()) }.to_string_lossy().into_owned());
        }
        Ok(Self(handle as usize))
    }

    pub fn symbol(&self, name: &str) -> Option<usize> {
        let name = CString::new(name).ok()?;
        // SAFETY: the handle is open and the name is a C string.
        let address = unsafe { libc::dlsym(self.0 as *mut _, name.as_ptr()) };
        (!address.is_null()).then_some(address as usize)
    }
}

impl Drop for NativeLibrary {
    fn drop(&mut self) {
        // SAFETY: the handle is open.
        unsafe { libc::dlclose(self.0 as *mut _) };
    }
}
