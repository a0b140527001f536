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
    thread.new_vector_of(KnownType::Int32, &ids.iter().map(|&id| id.into_register() as i32).collect::<Vec<_>>())
}

/// # Safety
/// The array is an `int[]`.
pub(super) unsafe fn type_ids(array: Array) -> Vec<TypeId> {
    // SAFETY: by the contract.
    unsafe { array.as_slice::<u32>() }.iter().map(|&id| TypeId::from_index(id as usize)).collect()
}

pub(super) fn optional_string(thread: &Thread, text: Option<&str>) -> Result<Option<ManagedString>> {
    text.map(|text| thread.new_string(text)).transpose()
}
