//! How the ids of types, members and assemblies pass to and from std-lib: as `int`s, with -1 for none.

use clr_lite_loader::ModuleId;
use clr_lite_metadata::Token;
use clr_lite_types::{FieldId, KnownType, MethodId, TypeId};

use super::binding::Value;
use super::prelude::*;

/// A table of natives for one class. The body of each sees the thread and its type system.
macro_rules! queries {
    ($class:literal, $thread:ident, $types:ident; $($name:ident($($parameter:ident: $ty:ty),*) => $body:expr;)*) => {
        &[$(Native::managed(concat!($class, "::", stringify!($name)), |$thread: &Thread, $($parameter: $ty),*| {
            #[allow(unused_variables)]
            let $types = $thread.types();
            let answer = $body;
            Ok(answer)
        })),*]
    };
}
pub(super) use queries;

macro_rules! ids {
    ($($id:ty),*) => {$(
        impl Value for $id {
            type Register = usize;

            unsafe fn from_register(register: usize) -> Self {
                Self::from_index(register as u32 as usize)
            }

            fn into_register(self) -> usize {
                self.index()
            }
        }

        impl Value for Option<$id> {
            type Register = usize;

            unsafe fn from_register(register: usize) -> Self {
                usize::try_from(register as i32).ok().map(<$id>::from_index)
            }

            fn into_register(self) -> usize {
                self.map_or(usize::MAX, <$id>::index)
            }
        }
    )*};
}

ids!(TypeId, MethodId, FieldId, ModuleId);

impl Value for Token {
    type Register = usize;

    unsafe fn from_register(register: usize) -> Self {
        Self(register as u32)
    }

    fn into_register(self) -> usize {
        self.0 as usize
    }
}

/// An `int[]` of ids or tokens.
pub(super) fn new_ids<I: Value<Register = usize> + Copy>(thread: &Thread, ids: &[I]) -> Result<Array> {
    let array = thread.new_vector(thread.types().known(KnownType::Int32), ids.len())?;
    for (index, &id) in ids.iter().enumerate() {
        // SAFETY: the index is within an array of `int`.
        unsafe { array.elements().cast::<i32>().add(index).write(id.into_register() as i32) };
    }
    Ok(array)
}

pub fn new_bytes(thread: &Thread, bytes: &[u8]) -> Result<Array> {
    let array = thread.new_vector(thread.types().known(KnownType::Byte), bytes.len())?;
    // SAFETY: the array has room for the bytes.
    unsafe { array.elements().copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
    Ok(array)
}

/// # Safety
/// The array's elements are integers of the size of `T`.
pub unsafe fn elements<T>(array: &Array) -> &[T] {
    // SAFETY: by the contract.
    unsafe { std::slice::from_raw_parts(array.elements().cast(), array.len()) }
}

/// # Safety
/// The array is an `int[]`.
pub(super) unsafe fn type_ids(array: Array) -> Vec<TypeId> {
    // SAFETY: by the contract.
    unsafe { elements::<u32>(&array) }.iter().map(|&id| TypeId::from_index(id as usize)).collect()
}

pub(super) fn optional_string(thread: &Thread, text: Option<&str>) -> Result<Option<ManagedString>> {
    text.map(|text| thread.new_string(text)).transpose()
}
