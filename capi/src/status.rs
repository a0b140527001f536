//! How failures reach C: as a status, with the details kept for the calling thread.

use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char};

use clr_lite::Error;

/// The outcome of a call. From CLR_STACK_OVERFLOW on, the runtime has ended and can only be destroyed.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum clr_status {
    CLR_OK,
    /// A pointer is null, or text is not UTF-8.
    CLR_INVALID_ARGUMENT,
    CLR_COMPILE_ERROR,
    /// A file is missing, or is not an assembly that can be loaded.
    CLR_LOAD_ERROR,
    /// There is no such type or member, or the arguments do not suit it.
    CLR_MISMATCH,
    /// The code that was called threw an exception.
    CLR_EXCEPTION,
    /// An OutOfMemoryException was not caught.
    CLR_OUT_OF_MEMORY,
    /// The system refused memory or a thread.
    CLR_SYSTEM_ERROR,
    CLR_STACK_OVERFLOW,
    /// An exception left one of the runtime's own threads or a callback, or the runtime could not go on.
    CLR_CRASH,
    CLR_TIME_LIMIT,
    /// Environment.Exit was called: see clr_exit_code.
    CLR_EXIT,
    CLR_STOPPED,
}

pub enum Failure {
    InvalidArgument(String),
    Runtime(Error),
}

pub type Result<T> = std::result::Result<T, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Runtime(error)
    }
}

impl Failure {
    pub fn null(name: &str) -> Self {
        Self::InvalidArgument(format!("{name} is null"))
    }

    pub fn message(&self) -> String {
        match self {
            Self::InvalidArgument(message) => message.clone(),
            Self::Runtime(error) => error.to_string(),
        }
    }

    fn status(&self) -> clr_status {
        let Self::Runtime(error) = self else { return clr_status::CLR_INVALID_ARGUMENT };
        match error {
            Error::Compile(_) => clr_status::CLR_COMPILE_ERROR,
            Error::Load(_) => clr_status::CLR_LOAD_ERROR,
            Error::Mismatch(_) => clr_status::CLR_MISMATCH,
            Error::Exception(_) => clr_status::CLR_EXCEPTION,
            Error::OutOfMemory => clr_status::CLR_OUT_OF_MEMORY,
            Error::System(_) => clr_status::CLR_SYSTEM_ERROR,
            Error::StackOverflow(_) => clr_status::CLR_STACK_OVERFLOW,
            Error::Crash(_) => clr_status::CLR_CRASH,
            Error::TimeLimit => clr_status::CLR_TIME_LIMIT,
            Error::Exit(_) => clr_status::CLR_EXIT,
            Error::Stopped => clr_status::CLR_STOPPED,
        }
    }
}

#[derive(Default)]
struct Latest {
    message: CString,
    details: CString,
    exit_code: i32,
}

thread_local! {
    static LATEST: RefCell<Latest> = RefCell::default();
}

/// Runs the body of an exported function.
pub fn report(body: impl FnOnce() -> Result<()>) -> clr_status {
    let Err(failure) = body() else { return clr_status::CLR_OK };
    let terminated = |text: &str| CString::new(text.replace('\0', "\u{fffd}")).unwrap_or_default();
    let message = terminated(&failure.message());
    let (details, exit_code) = match &failure {
        Failure::Runtime(Error::Exception(exception)) => (terminated(&exception.details), 0),
        Failure::Runtime(Error::Exit(code)) => (message.clone(), *code),
        _ => (message.clone(), 0),
    };
    LATEST.set(Latest { message, details, exit_code });
    failure.status()
}

/// # Safety
/// The pointer is null or leads to a C string, which outlives the result.
pub unsafe fn text<'call>(pointer: *const c_char, name: &str) -> Result<&'call str> {
    if pointer.is_null() {
        return Err(Failure::null(name));
    }
    // SAFETY: by the contract.
    unsafe { CStr::from_ptr(pointer) }.to_str().map_err(|_| Failure::InvalidArgument(format!("{name} is not UTF-8")))
}

/// # Safety
/// The pointer is null or leads to `count` items, which outlive the result.
pub unsafe fn items<'call, T>(pointer: *const T, count: usize, name: &str) -> Result<&'call [T]> {
    match (count, pointer.is_null()) {
        (0, _) => Ok(&[]),
        (_, true) => Err(Failure::null(name)),
        // SAFETY: by the contract.
        _ => Ok(unsafe { std::slice::from_raw_parts(pointer, count) }),
    }
}

/// Says why this thread's latest failed call failed. The text lasts until its next failure.
#[unsafe(no_mangle)]
pub extern "C" fn clr_error_message() -> *const c_char {
    LATEST.with_borrow(|latest| latest.message.as_ptr())
}

/// Like clr_error_message, but for CLR_EXCEPTION it has the stack trace and any inner exceptions too.
#[unsafe(no_mangle)]
pub extern "C" fn clr_error_details() -> *const c_char {
    LATEST.with_borrow(|latest| latest.details.as_ptr())
}

/// The argument of Environment.Exit, if this thread's latest failure was CLR_EXIT.
#[unsafe(no_mangle)]
pub extern "C" fn clr_exit_code() -> i32 {
    LATEST.with_borrow(|latest| latest.exit_code)
}
