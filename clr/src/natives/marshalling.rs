//! What std-lib's `System.Runtime.Interop` needs: declarations from metadata, libraries, and entries for C to call.

use std::ffi::{CStr, c_char};
use std::sync::atomic::Ordering;

use clr_lite_abi::platform::{self, NativeLibrary};
use clr_lite_loader::ModuleId;
use clr_lite_metadata::{ClassLayoutRow, FieldLayoutRow, FieldMarshalRow, Token};
use clr_lite_types::{Convention, FieldId, Marshalling, MethodId, Signature, TypeId, TypeKind};

use super::ids::{new_ids, queries, type_ids};
use super::prelude::*;

pub(super) const DECLARATIONS: &[Native] = queries! { "System.Runtime.Interop.Declarations", thread, types;
    NativeType(module: ModuleId, owner: Token) => {
        let image = types.loader().image(module);
        image.first_owned::<FieldMarshalRow>(owner).map(|row| thread.new_bytes(&image[row.native_type])).transpose()?
    };
    Packing(ty: TypeId) => class_layout(thread, ty).packing_size;
    ClassSize(ty: TypeId) => class_layout(thread, ty).class_size;
    ExplicitOffset(field: FieldId) => {
        let image = types.loader().image(types.type_module(types.field_owner(field)));
        image.first_owned::<FieldLayoutRow>(types.field_token(field)).map_or(0, |row| row.offset)
    };
    Alignment(ty: TypeId) => types.layout(ty)?.alignment;
    IsBlittable(ty: TypeId, is_marshalled: bool) => {
        types.is_blittable(ty, if is_marshalled { Marshalling::Enabled } else { Marshalling::Disabled })?
    };
    IsMarshalled(method: MethodId) => types.marshalling_in(method) == Marshalling::Enabled;
    PreservesSignature(method: MethodId) => types.preserves_signature(method);
    ImportLibrary(method: MethodId) => thread.new_string(types.platform_import(method)?.library)?;
    ImportName(method: MethodId) => thread.new_string(types.platform_import(method)?.entry_point)?;
    ImportFlags(method: MethodId) => types.platform_import(method)?.flags.bits();
    PointerTypeFor(result: TypeId, parameters: Array) => {
        // SAFETY: the parameters are an `int[]`.
        let parameters = unsafe { type_ids(parameters) }.into();
        types.function_pointer(Signature { convention: Convention::Unmanaged, has_this: false, parameters, result })
    };
    SignatureOfPointer(ty: TypeId) => match types.kind(ty) {
        TypeKind::FunctionPointer(signature) => {
            Some(new_ids(thread, &[&[signature.result], &signature.parameters[..]].concat())?)
        }
        _ => None,
    };
    FolderOf(module: ModuleId) => {
        let folder = thread.options.application_base.as_deref().or(types.loader().path(module).parent());
        thread.new_string(&folder.map(|folder| folder.to_string_lossy()).unwrap_or_default())?
    };
};

pub(super) const NATIVES: &[Native] = &[
    Native::managed("System.Runtime.Interop.Callbacks::NewEntry", |thread: &Thread, method: MethodId, cookie| {
        thread.callback_entry(method, cookie)
    }),
    Native::managed("System.Runtime.Interop.ComObject::Announce", |thread: &Thread, wrapper: Object| {
        thread.com_object_word.store(wrapper.type_word(), Ordering::Relaxed);
        Ok(())
    }),
    Native::managed("System.Runtime.Interop.Libraries::Open", open),
    Native::managed("System.Runtime.Interop.Libraries::Close", close),
    Native::managed("System.Runtime.Interop.Libraries::Find", |thread: &Thread, handle, name: *const c_char| {
        // SAFETY: the program passes the handle of an open library, and std-lib a C string.
        Ok(thread.blocking(|| unsafe { NativeLibrary::symbol(handle, CStr::from_ptr(name)) }))
    }),
    Native::leaf("System.Runtime.Interop.TextEncoding::CountNarrow", |start: *const c_char, most: u32| {
        // SAFETY: the program passes text that is terminated, or else that long.
        unsafe { libc::strnlen(start, most as usize) }
    }),
    Native::leaf("System.Runtime.InteropServices.Marshal::ErrnoAddress", platform::errno_address),
    Native::managed("System.Runtime.InteropServices.Marshal::GetPInvokeErrorMessage", super::errno::describe),
];

fn class_layout(thread: &Thread, ty: TypeId) -> ClassLayoutRow {
    let types = thread.types();
    types.loader().image(types.type_module(ty)).first_owned(types.type_token(ty)).unwrap_or_default()
}

/// Returns the handle, or zero with the system's reason in `failure`.
fn open(thread: &Thread, path: *const c_char, failure: *mut u8) -> Result<usize> {
    // SAFETY: std-lib passes a C string or null.
    let path = (!path.is_null()).then(|| unsafe { CStr::from_ptr(path) });
    // C may write to standard output too.
    match thread.blocking(|| thread.console.stop_buffering().map(|()| NativeLibrary::open(path)))? {
        Ok(library) => Ok(thread.keep_library(library)),
        Err(reason) => {
            // SAFETY: std-lib passes a variable of type `string`.
            unsafe { thread.store_reference(failure, Some(thread.new_string(&reason)?.object())) };
            Ok(0)
        }
    }
}

fn close(thread: &Thread, handle: usize) -> Result<()> {
    // SAFETY: a handle that did not come from `open` is one that the program got from C, and answers for.
    let library = thread.take_library(handle).unwrap_or_else(|| unsafe { NativeLibrary::from_handle(handle) });
    thread.blocking(|| drop(library));
    Ok(())
}
