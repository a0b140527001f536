//! How the ids of types, members and assemblies pass to and from std-lib: as `int`s, with -1 for none.

use clr_lite_loader::ModuleId;
use clr_lite_types::{FieldId, MethodId, TypeId};

use super::binding::Value;
use super::prelude::*;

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

/// An `int[]` of ids.
pub(super) fn new_ids<I: Value<Register = usize> + Copy>(thread: &Thread, ids: &[I]) -> Result<Array> {
    let array = thread.new_vector(thread.types().known(clr_lite_types::KnownType::Int32), ids.len())?;
    for (index, &id) in ids.iter().enumerate() {
        // SAFETY: the index is within an array of `int`.
        unsafe { array.elements().cast::<i32>().add(index).write(id.into_register() as i32) };
    }
    Ok(array)
}

/// # Safety
/// The array is an `int[]`.
pub(super) unsafe fn integers(array: &Array) -> &[i32] {
    // SAFETY: by the contract.
    unsafe { std::slice::from_raw_parts(array.elements().cast(), array.len()) }
}

pub(super) fn optional_string(thread: &Thread, text: Option<&str>) -> Result<Option<ManagedString>> {
    text.map(|text| thread.new_string(text)).transpose()
}
