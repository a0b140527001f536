//! What the optimiser may learn from the process that will run its code.

use clr_lite_types::{FieldId, MethodId, TypeId};

/// Each answer may be withheld. The defaults withhold all of them.
pub trait Process {
    /// Whether the type's class constructor has finished.
    fn is_initialized(&self, _ty: TypeId) -> bool {
        false
    }

    /// What a `static readonly` scalar of an initialised type holds.
    fn static_value(&self, _field: FieldId) -> Option<StaticValue> {
        None
    }

    /// A copy of the words of the method's [profile](crate::Symbol::Profile).
    fn profile(&self, _method: MethodId) -> Option<Vec<u32>> {
        None
    }

    /// The type of the objects that have this in their headers. The word must come from such an object.
    fn type_with_word(&self, _word: u32) -> Option<TypeId> {
        None
    }

    /// What the headers of the type's objects hold.
    fn word_of_type(&self, _ty: TypeId) -> Option<u32> {
        None
    }

    /// What a `DllImport` method calls, if it has been called.
    fn import_address(&self, _method: MethodId) -> Option<usize> {
        None
    }

    /// Whether the method's blobs should come with [listings](crate::Blob::listing).
    fn wants_listing(&self, _method: MethodId) -> bool {
        false
    }

    /// The method whose stable entry has these as its low bits.
    fn method_with_entry(&self, _entry: u32) -> Option<MethodId> {
        None
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum StaticValue {
    /// Of a number or a pointer, extended with zeros.
    Bits(u64),
    /// A reference that is not null. The length is that of an array or a string, and otherwise zero.
    Object { ty: TypeId, length: u32 },
}

/// Tells nothing, which is what a blob that is to be saved must assume.
pub struct AnyProcess;

impl Process for AnyProcess {}
