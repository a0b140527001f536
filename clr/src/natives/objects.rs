//! Making, copying and identifying objects, strings and arrays.

use clr_lite_abi::object::HEADER_SIZE;
use clr_lite_types::FieldId;

use super::prelude::*;

pub(super) const NATIVES: &[Native] = &[
    Native::managed("System.String::Allocate", |thread: &Thread, length: u32| thread.allocate_string(length as usize)),
    Native::managed("System.String::InternCore", intern),
    Native::leaf("System.Runtime.CompilerServices.RuntimeHelpers::GetHashCode", |object: Option<Object>| {
        object.map_or(0, clr_lite_gc::identity_hash)
    }),
    Native::managed("System.Runtime.CompilerServices.RuntimeHelpers::Clone", clone),
    Native::managed("System.Runtime.CompilerServices.RuntimeHelpers::InitializeArrayCore", initialize_array),
    Native::managed("System.Runtime.CompilerServices.RuntimeHelpers::GetFieldData", field_data),
    Native::managed("System.Runtime.CompilerServices.RuntimeHelpers::InitializeType", |thread: &Thread, ty| {
        thread.initialize_type(thread.type_named_by(ty)?)
    }),
    Native::managed(
        "System.Runtime.ExceptionServices.ExceptionDispatchInfo::ThrowExtendingTrace",
        |_: &Thread, exception| Err::<(), _>(Fault::Exception(exception)),
    ),
    Native::leaf("System.Buffer::MoveBytes", move_bytes),
    Native::managed("System.Buffer::MoveReferences", move_references),
    Native::managed("System.Exception::FormatTrace", |thread: &Thread, trace| {
        thread.new_string(&thread.format_trace(trace))
    }),
];

fn intern(thread: &Thread, string: ManagedString, add: bool) -> Result<Option<ManagedString>> {
    if add { thread.intern(string).map(Some) } else { Ok(thread.find_interned(string.units())) }
}

fn clone(thread: &Thread, original: Object) -> Result<Object> {
    let descriptor = thread.descriptor_of(original);
    let copy = thread.allocate(descriptor, descriptor.length_of(original))?;
    // SAFETY: the objects have one type and size. The copy is young, so it needs no cards.
    unsafe {
        copy.data().copy_from_nonoverlapping(original.data(), descriptor.size_of(original) - HEADER_SIZE as usize)
    };
    Ok(copy)
}

/// The field that the value of a `RuntimeFieldHandle` names, and the data at its RVA.
fn data_of(thread: &Thread, handle: usize) -> Result<(FieldId, &[u8])> {
    let no_data = || Failure::Argument.with("The field has no data in its module.");
    let field = FieldId::from_index(handle.checked_sub(1).ok_or_else(no_data)?);
    Ok((field, thread.types().field_data(field)?.ok_or_else(no_data)?))
}

fn initialize_array(thread: &Thread, array: Array, field: usize) -> Result<()> {
    let (descriptor, (_, data)) = (thread.descriptor_of(array.object()), data_of(thread, field)?);
    let size = array.len() * descriptor.element_size as usize;
    if !descriptor.references.is_empty() || size > data.len() {
        return Err(Failure::Argument.with("The field's data cannot initialize this array."));
    }
    // SAFETY: the array holds `size` bytes, none of them references.
    unsafe { array.elements().copy_from_nonoverlapping(data.as_ptr(), size) };
    Ok(())
}

/// The field's storage is used, because that is aligned and the module's copy may not be.
fn field_data(thread: &Thread, field: usize, size: *mut i32) -> Result<*mut u8> {
    let (field, data) = data_of(thread, field)?;
    // SAFETY: `size` is an `out int`.
    unsafe { size.write(data.len() as i32) };
    thread.static_address(field)
}

fn move_bytes(destination: *mut u8, source: *const u8, size: usize) {
    // SAFETY: std-lib has checked both ranges. Unlike `copy_from`, this allows null for an empty one.
    unsafe { libc::memmove(destination.cast(), source.cast(), size) };
}

fn move_references(thread: &Thread, destination: *mut u8, source: *const u8, size: usize) -> Result<()> {
    if size > 0 {
        // SAFETY: std-lib has checked both ranges, and that their types agree.
        unsafe { thread.copy_references(destination, source, size) };
    }
    Ok(())
}
