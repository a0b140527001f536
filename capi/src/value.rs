//! Values as C holds them. One that C makes only borrows its contents; one that the library gives owns them.

use std::ffi::{CStr, c_char};

use clr_lite::{Object, Value};

use crate::status::{Failure, Result, items};

/// A managed object, which stays alive until the value that holds it is freed.
pub struct clr_object(Object);

#[repr(C)]
#[derive(Clone, Copy)]
pub enum clr_kind {
    /// null, or the result of a void method.
    CLR_NULL,
    CLR_BOOL,
    /// int, a smaller integer, or an enum of one.
    CLR_INT,
    /// long, uint, or a ulong that fits.
    CLR_LONG,
    /// double or float.
    CLR_DOUBLE,
    /// string or char.
    CLR_STRING,
    /// byte[].
    CLR_BYTES,
    /// Any other array of one dimension.
    CLR_ARRAY,
    CLR_OBJECT,
}

/// The member to use is the one for the value's kind.
#[repr(C)]
#[derive(Clone, Copy)]
pub union clr_contents {
    pub boolean: bool,
    pub int32: i32,
    pub int64: i64,
    pub float64: f64,
    /// One from the library also has a NUL after its last byte.
    pub string: *const c_char,
    pub bytes: *const u8,
    pub elements: *const clr_value,
    pub object: *const clr_object,
}

/// An argument or a result. An argument is converted to its parameter's type if that has room for it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct clr_value {
    pub kind: clr_kind,
    /// The number of bytes or elements, for CLR_STRING, CLR_BYTES and CLR_ARRAY.
    pub length: usize,
    pub to: clr_contents,
}

impl clr_value {
    pub(crate) const NULL: Self = Self::scalar(clr_kind::CLR_NULL, clr_contents { int64: 0 });

    const fn scalar(kind: clr_kind, to: clr_contents) -> Self {
        Self { kind, length: 0, to }
    }

    /// A value that owns its contents, until `clr_value_free`.
    pub(crate) fn owning(value: Value) -> Self {
        fn leak<T>(items: Vec<T>) -> *const T {
            Box::into_raw(items.into_boxed_slice()).cast_const().cast()
        }

        let (kind, length, to) = match value {
            Value::Null => return Self::NULL,
            Value::Bool(boolean) => return clr_bool(boolean),
            Value::Int(int32) => return clr_int(int32),
            Value::Long(int64) => return clr_long(int64),
            Value::Double(float64) => return clr_double(float64),
            Value::String(text) => {
                (clr_kind::CLR_STRING, text.len(), clr_contents { bytes: leak((text + "\0").into_bytes()) })
            }
            Value::Bytes(bytes) => (clr_kind::CLR_BYTES, bytes.len(), clr_contents { bytes: leak(bytes) }),
            Value::Array(elements) => {
                let elements: Vec<_> = elements.into_iter().map(Self::owning).collect();
                (clr_kind::CLR_ARRAY, elements.len(), clr_contents { elements: leak(elements) })
            }
            Value::Object(object) => {
                (clr_kind::CLR_OBJECT, 0, clr_contents { object: Box::into_raw(Box::new(clr_object(object))) })
            }
        };
        Self { kind, length, to }
    }

    /// # Safety
    /// The contents are what the kind and the length say.
    pub(crate) unsafe fn read(&self) -> Result<Value> {
        let Self { kind, length, to } = *self;
        // SAFETY: by the contract.
        Ok(unsafe {
            match kind {
                clr_kind::CLR_NULL => Value::Null,
                clr_kind::CLR_BOOL => to.boolean.into(),
                clr_kind::CLR_INT => to.int32.into(),
                clr_kind::CLR_LONG => to.int64.into(),
                clr_kind::CLR_DOUBLE => to.float64.into(),
                clr_kind::CLR_STRING => std::str::from_utf8(items(to.bytes, length, "a string")?)
                    .map_err(|_| Failure::InvalidArgument("a string is not UTF-8".to_owned()))?
                    .into(),
                clr_kind::CLR_BYTES => items(to.bytes, length, "a byte array")?.to_vec().into(),
                clr_kind::CLR_ARRAY => Self::read_all(to.elements, length)?.into(),
                clr_kind::CLR_OBJECT => to.object.as_ref().ok_or_else(|| Failure::null("an object"))?.0.clone().into(),
            }
        })
    }

    /// # Safety
    /// The pointer is null or leads to `count` values, each as [`read`](Self::read) needs it.
    pub(crate) unsafe fn read_all(values: *const Self, count: usize) -> Result<Vec<Value>> {
        // SAFETY: by the contract.
        unsafe { items(values, count, "a list of values")?.iter().map(|value| value.read()).collect() }
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn clr_bool(boolean: bool) -> clr_value {
    clr_value::scalar(clr_kind::CLR_BOOL, clr_contents { boolean })
}

#[unsafe(no_mangle)]
pub extern "C" fn clr_int(int32: i32) -> clr_value {
    clr_value::scalar(clr_kind::CLR_INT, clr_contents { int32 })
}

#[unsafe(no_mangle)]
pub extern "C" fn clr_long(int64: i64) -> clr_value {
    clr_value::scalar(clr_kind::CLR_LONG, clr_contents { int64 })
}

#[unsafe(no_mangle)]
pub extern "C" fn clr_double(float64: f64) -> clr_value {
    clr_value::scalar(clr_kind::CLR_DOUBLE, clr_contents { float64 })
}

/// A string, or CLR_NULL for a null pointer.
///
/// # Safety
/// The value borrows the text, and must not be freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clr_string(string: *const c_char) -> clr_value {
    if string.is_null() {
        return clr_value::NULL;
    }
    // SAFETY: the caller passes a C string.
    let length = unsafe { CStr::from_ptr(string) }.count_bytes();
    clr_value { kind: clr_kind::CLR_STRING, length, to: clr_contents { string } }
}

/// Makes a copy that owns its contents, which is how a host function keeps an argument.
///
/// # Safety
/// The copy is to be given to clr_value_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clr_value_copy(value: clr_value) -> clr_value {
    // SAFETY: the caller passes a well-formed value.
    unsafe { value.read() }.map_or(clr_value::NULL, clr_value::owning)
}

/// Frees what a result holds, and leaves it CLR_NULL. The pointer may be null, and the runtime may be gone.
///
/// # Safety
/// The value came from this library as a result or a copy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clr_value_free(value: *mut clr_value) {
    /// # Safety
    /// The items are what `owning` leaked.
    unsafe fn reclaim<T>(items: *const T, count: usize) -> Box<[T]> {
        // SAFETY: by the contract.
        unsafe { Box::from_raw(std::ptr::slice_from_raw_parts_mut(items.cast_mut(), count)) }
    }

    // SAFETY: by the contract.
    unsafe {
        let Some(value) = value.as_mut() else { return };
        let clr_value { kind, length, to } = std::mem::replace(value, clr_value::NULL);
        match kind {
            clr_kind::CLR_STRING => drop(reclaim(to.bytes, length + 1)),
            clr_kind::CLR_BYTES => drop(reclaim(to.bytes, length)),
            clr_kind::CLR_ARRAY => reclaim(to.elements, length).iter_mut().for_each(|element| clr_value_free(element)),
            clr_kind::CLR_OBJECT => drop(Box::from_raw(to.object.cast_mut())),
            _ => {}
        }
    }
}
