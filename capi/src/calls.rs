//! Loading code and calling it.

use std::ffi::{CStr, OsStr, c_char};
use std::os::unix::ffi::OsStrExt;

use clr_lite::{Assembly, Runtime, Value};

use crate::runtime::clr_runtime;
use crate::status::{Failure, Result, clr_status, items, report, text};
use crate::value::clr_value;

/// The number of an assembly in its runtime.
pub type clr_assembly = u32;

/// # Safety
/// Both pointers are null or valid.
unsafe fn load(
    runtime: *const clr_runtime,
    assembly: *mut clr_assembly,
    load: impl FnOnce(&Runtime) -> Result<Assembly>,
) -> clr_status {
    // SAFETY: by the contract.
    report(|| unsafe {
        store(assembly, load(clr_runtime::at(runtime)?)?.0);
        Ok(())
    })
}

/// # Safety
/// The pointers are null or valid.
unsafe fn call(
    runtime: *const clr_runtime,
    (arguments, count): (*const clr_value, usize),
    result: *mut clr_value,
    call: impl FnOnce(&Runtime, &[Value]) -> Result<Value>,
) -> clr_status {
    // SAFETY: by the contract. The result may be one of the arguments, so it is written last.
    report(|| unsafe {
        let outcome = clr_value::read_all(arguments, count).and_then(|values| call(clr_runtime::at(runtime)?, &values));
        store(result, clr_value::NULL);
        let value = outcome?;
        if !result.is_null() {
            result.write(clr_value::owning(value));
        }
        Ok(())
    })
}

/// # Safety
/// The place is null or valid.
unsafe fn store<T: Copy>(place: *mut T, value: T) {
    if !place.is_null() {
        // SAFETY: by the contract.
        unsafe { place.write(value) };
    }
}

/// Compiles C# source, and loads the result. The common namespaces are imported already.
///
/// # Safety
/// `assembly` may be null, here and in the other functions that load.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clr_compile(
    runtime: *const clr_runtime,
    source: *const c_char,
    assembly: *mut clr_assembly,
) -> clr_status {
    // SAFETY: the caller passes valid pointers.
    unsafe { load(runtime, assembly, |runtime| Ok(runtime.compile(text(source, "the source")?)?)) }
}

/// Loads an assembly from a file. The assemblies and native libraries that it needs are looked for beside it.
///
/// # Safety
/// The file is not changed in place while the runtime lives.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clr_load_file(
    runtime: *const clr_runtime,
    path: *const c_char,
    assembly: *mut clr_assembly,
) -> clr_status {
    // SAFETY: the caller passes valid pointers.
    unsafe {
        load(runtime, assembly, |runtime| match path.is_null() {
            true => Err(Failure::null("the path")),
            false => Ok(runtime.load_file(OsStr::from_bytes(CStr::from_ptr(path).to_bytes()))?),
        })
    }
}

/// Loads an assembly from memory, which is copied.
///
/// # Safety
/// The image has `length` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clr_load_bytes(
    runtime: *const clr_runtime,
    image: *const u8,
    length: usize,
    assembly: *mut clr_assembly,
) -> clr_status {
    // SAFETY: by the contract.
    unsafe { load(runtime, assembly, |runtime| Ok(runtime.load_bytes(items(image, length, "the image")?)?)) }
}

/// Runs an assembly's entry point, and waits for the foreground threads. `exit_code` may be null.
///
/// # Safety
/// There are `count` arguments.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clr_run(
    runtime: *const clr_runtime,
    assembly: clr_assembly,
    arguments: *const *const c_char,
    count: usize,
    exit_code: *mut i32,
) -> clr_status {
    // SAFETY: by the contract.
    report(|| unsafe {
        let arguments = items(arguments, count, "the list of arguments")?.iter().map(|&word| text(word, "an argument"));
        store(exit_code, clr_runtime::at(runtime)?.run(Assembly(assembly), &arguments.collect::<Result<Vec<_>>>()?)?);
        Ok(())
    })
}

/// Makes an instance of the type with this full name, which is looked for in the newest assembly first.
///
/// # Safety
/// There are `count` arguments. The result is to be given to clr_value_free; its place may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clr_construct(
    runtime: *const clr_runtime,
    type_name: *const c_char,
    arguments: *const clr_value,
    count: usize,
    result: *mut clr_value,
) -> clr_status {
    // SAFETY: by the contract.
    unsafe {
        call(runtime, (arguments, count), result, |runtime, arguments| {
            Ok(runtime.construct(text(type_name, "the type's name")?, arguments)?.into())
        })
    }
}

/// Calls a public static method: the overload that the arguments suit best. If it returns a task, this waits for the
/// task's result. A property or field is read by a call with no argument, and written by a call with one.
///
/// # Safety
/// As for clr_construct.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clr_call_static(
    runtime: *const clr_runtime,
    type_name: *const c_char,
    member: *const c_char,
    arguments: *const clr_value,
    count: usize,
    result: *mut clr_value,
) -> clr_status {
    // SAFETY: by the contract.
    unsafe {
        call(runtime, (arguments, count), result, |runtime, arguments| {
            Ok(runtime.call_static(
                text(type_name, "the type's name")?,
                text(member, "the member's name")?,
                arguments,
            )?)
        })
    }
}

/// Like clr_call_static, for a member of an object. A delegate's is Invoke.
///
/// # Safety
/// As for clr_construct.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clr_call(
    runtime: *const clr_runtime,
    object: clr_value,
    member: *const c_char,
    arguments: *const clr_value,
    count: usize,
    result: *mut clr_value,
) -> clr_status {
    // SAFETY: by the contract.
    unsafe {
        call(runtime, (arguments, count), result, |runtime, arguments| {
            Ok(runtime.call(&object.read()?.try_into()?, text(member, "the member's name")?, arguments)?)
        })
    }
}
