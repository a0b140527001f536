//! Making, stopping and destroying a runtime.

use std::ffi::{c_char, c_void};
use std::io::{self, Write};
use std::time::Duration;

use clr_lite::{Builder, Runtime};

use crate::status::{Failure, Result, clr_status, items, report};

/// A C# runtime with its own heap, code, statics and threads. Any number can exist at once.
pub struct clr_runtime;

/// Receives output, which has no NUL after it. It is called by one thread at a time, and must not call the runtime.
pub type clr_writer = Option<unsafe extern "C" fn(user_data: *mut c_void, text: *const c_char, length: usize)>;

/// Zero or null in any member stands for its default.
#[repr(C)]
pub struct clr_options {
    /// Runs only verified code, and denies it native code, files, processes and the environment, as clr --safe does.
    pub safe: bool,
    /// The most bytes that objects may take. By default there is no limit.
    pub max_heap: usize,
    /// The size of the stack that each calling thread gets, whatever its own is. The default is 16 MB.
    pub stack_size: usize,
    /// How long each call may take. One that takes longer ends the runtime. By default there is no limit.
    pub time_limit_ms: u64,
    /// What Console.In reads, which is copied. By default there is nothing.
    pub input: *const c_char,
    pub input_length: usize,
    /// Where Console.Out goes. The default is the process's standard output.
    pub output: clr_writer,
    /// Where Console.Error goes. The default is the process's standard error.
    pub error_output: clr_writer,
    /// Passed to the two writers.
    pub user_data: *mut c_void,
}

/// A pointer of the host's, which it has agreed may be used on any thread.
#[derive(Clone, Copy)]
pub struct UserData(*mut c_void);

// SAFETY: the header says that callbacks run on any thread.
unsafe impl Send for UserData {}
// SAFETY: as above.
unsafe impl Sync for UserData {}

impl UserData {
    pub fn new(pointer: *mut c_void) -> Self {
        Self(pointer)
    }

    pub fn pointer(self) -> *mut c_void {
        self.0
    }
}

struct Writer(unsafe extern "C" fn(*mut c_void, *const c_char, usize), UserData);

impl Write for Writer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // SAFETY: the host gave this function for this use.
        unsafe { self.0(self.1.pointer(), bytes.as_ptr().cast(), bytes.len()) };
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl clr_options {
    /// # Safety
    /// The input has its length.
    unsafe fn apply(&self, mut builder: Builder) -> Result<Builder> {
        if self.safe {
            builder = builder.safe();
        }
        if self.max_heap != 0 {
            builder = builder.max_heap(self.max_heap);
        }
        if self.stack_size != 0 {
            builder = builder.stack_size(self.stack_size);
        }
        if self.time_limit_ms != 0 {
            builder = builder.time_limit(Duration::from_millis(self.time_limit_ms));
        }
        if let Some(write) = self.output {
            builder = builder.output(Writer(write, UserData(self.user_data)));
        }
        if let Some(write) = self.error_output {
            builder = builder.error_output(Writer(write, UserData(self.user_data)));
        }
        // SAFETY: by the contract.
        let input = unsafe { items(self.input.cast::<u8>(), self.input_length, "the input") }?;
        Ok(builder.input(io::Cursor::new(input.to_vec())))
    }
}

impl clr_runtime {
    /// C only ever holds the address of a `Runtime`, under this type's name.
    pub(crate) fn pointer_to(runtime: &Runtime) -> *const Self {
        std::ptr::from_ref(runtime).cast()
    }

    /// # Safety
    /// The pointer is null, or is that of a runtime which outlives the result.
    pub(crate) unsafe fn at<'call>(pointer: *const Self) -> Result<&'call Runtime> {
        // SAFETY: by the contract.
        unsafe { pointer.cast::<Runtime>().as_ref() }.ok_or_else(|| Failure::null("the runtime"))
    }
}

/// Makes a runtime. The options may be null. On failure, the runtime is null.
///
/// # Safety
/// The writers and their data last until the runtime is destroyed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clr_create(options: *const clr_options, runtime: *mut *mut clr_runtime) -> clr_status {
    // SAFETY: the caller passes valid pointers.
    report(|| unsafe {
        if runtime.is_null() {
            return Err(Failure::null("the place for the runtime"));
        }
        runtime.write(std::ptr::null_mut());
        let builder = options.as_ref().map_or(Ok(Runtime::builder()), |options| options.apply(Runtime::builder()))?;
        runtime.write(Box::into_raw(Box::new(builder.build()?)).cast());
        Ok(())
    })
}

/// Ends a runtime. Calls in progress on other threads, and all later ones, give CLR_STOPPED.
///
/// # Safety
/// The runtime has not been destroyed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clr_stop(runtime: *const clr_runtime) -> clr_status {
    // SAFETY: by the contract.
    report(|| unsafe { clr_runtime::at(runtime) }.map(Runtime::stop))
}

/// Stops a runtime's threads, and frees all that it has. The pointer may be null.
///
/// # Safety
/// The runtime came from clr_create, and no call on it is in progress.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clr_destroy(runtime: *mut clr_runtime) {
    if !runtime.is_null() {
        // SAFETY: by the contract.
        drop(unsafe { Box::from_raw(runtime.cast::<Runtime>()) });
    }
}
