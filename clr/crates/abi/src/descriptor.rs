//! Type descriptors: what an object's type word leads to.
//!
//! Descriptors live in the arena, whose base has zero in its low 32 bits. So a type's word is its descriptor's address
//! truncated to `u32`, and an object's descriptor is at `context.arena_base + type word`. A descriptor's fields never
//! change, apart from its caches and virtual slots.
//!
//! - **Exact type test:** compare type words.
//! - **Class test:** `descriptor.display[depth] == target's word`, where `System.Object` has depth 0 and
//!   `depth < DISPLAY_LENGTH`. Any other test (interfaces, arrays, variant delegates, deeper classes, a type that is not
//!   known when compiling) is `Routine::IsInstance`, which caches its answers.
//! - **Array store:** allowed if the value is null or its word is the array's `element`; otherwise
//!   `Routine::IsInstance` with the descriptor of `element` decides.
//! - **Virtual call:** call the address at `virtual_slot(n)`. For a boxed value the slot unboxes `this` itself.
//! - **Interface or generic virtual call:** after checking `this` for null, call the method's *dispatch stub* directly,
//!   as if it were the method. The runtime makes one for each exact method; it jumps on by the type word of `this`.

use std::mem::offset_of;
use std::num::NonZeroUsize;
use std::sync::atomic::AtomicUsize;

use crate::casts::CastCache;
use crate::object::{ALIGNMENT, LENGTH, Object, SEQUENCE_SLACK, TYPE_WORD};

/// How many levels of a class's ancestry its descriptor lists.
pub const DISPLAY_LENGTH: usize = 8;
/// Tables are searched for a type word by multiplying it by this, and shifting the product right.
pub(crate) const HASH_MULTIPLIER: u32 = 0x1e37_79b1;
pub(crate) const HASH_SHIFT: u8 = 16;

pub(crate) fn hash_of_word(word: u32) -> u32 {
    word.wrapping_mul(HASH_MULTIPLIER) >> HASH_SHIFT
}

/// The fixed part of a descriptor. The virtual slots follow it.
#[derive(Debug, Default)]
#[repr(C)]
pub struct Descriptor {
    /// The size of an instance with its header, or zero if no object has exactly this type. For an array or string, the
    /// offset of the elements.
    pub base_size: u32,
    /// The size of an element of an array or string, and zero for any other type.
    pub element_size: u32,
    /// The type word of an array's element type, and zero for any other type.
    pub element: u32,
    /// The runtime's name for this type.
    pub type_id: u32,
    /// Where the references are: offsets in the object, or in each element of an array.
    pub references: Box<[u32]>,
    pub slot_count: u32,
    /// The rank of an array that is not a vector, and zero for any other type.
    pub rank: u8,
    pub has_finalizer: bool,
    /// The type's `RuntimeType`, or zero until `Routine::TypeObject` has been asked for it.
    pub type_object: AtomicUsize,
    /// The type words of `System.Object`, each class on the way down, and this type; then zeros.
    pub display: [u32; DISPLAY_LENGTH],
    pub casts: CastCache,
}

pub const ELEMENT: i32 = offset_of!(Descriptor, element) as i32;
pub const TYPE_OBJECT: i32 = offset_of!(Descriptor, type_object) as i32;
pub const RANK: i32 = offset_of!(Descriptor, rank) as i32;

/// The offset of the display's entry for ancestors at `depth`.
pub const fn display(depth: u32) -> i32 {
    offset_of!(Descriptor, display) as i32 + 4 * depth as i32
}

/// The offset of the code address in a virtual slot.
pub const fn virtual_slot(slot: u32) -> i32 {
    size_of::<Descriptor>() as i32 + 8 * slot as i32
}

impl Descriptor {
    /// # Safety
    /// `word` is the type word of a descriptor in the arena at `arena_base`, which outlives the result.
    #[inline]
    pub unsafe fn from_word<'arena>(arena_base: usize, word: u32) -> &'arena Self {
        // SAFETY: by the contract.
        unsafe { &*((arena_base + word as usize) as *const Self) }
    }

    #[inline]
    pub fn address(&self) -> usize {
        std::ptr::from_ref(self) as usize
    }

    #[inline]
    pub fn word(&self) -> u32 {
        self.address() as u32
    }

    /// The size of an instance with `length` elements.
    #[inline]
    pub fn instance_size(&self, length: usize) -> usize {
        let slack = if self.element_size == 0 { 0 } else { SEQUENCE_SLACK };
        ((self.base_size + slack) as usize + length * self.element_size as usize).next_multiple_of(ALIGNMENT)
    }

    /// Makes an instance, with `length` elements if this is an array or string type.
    ///
    /// # Safety
    /// `address` is that of `instance_size(length)` zeroed bytes, which outlive the result.
    #[inline]
    pub unsafe fn initialize(&self, address: NonZeroUsize, length: usize) -> Object {
        let object = Object(address);
        // SAFETY: every object has a header, and one that has elements has a length.
        unsafe {
            object.write(TYPE_WORD as usize, self.word());
            if self.element_size != 0 {
                object.write(LENGTH as usize, length as u32);
            }
        }
        object
    }

    /// The number of elements of `instance`, which must be of this type; zero unless it is an array or string.
    #[inline]
    pub fn length_of(&self, instance: Object) -> usize {
        debug_assert_eq!(instance.type_word(), self.word());
        // SAFETY: a type that has elements has a length.
        if self.element_size == 0 { 0 } else { unsafe { instance.read::<u32>(LENGTH as usize) as usize } }
    }

    /// The size of `instance`, which must be of this type.
    #[inline]
    pub fn size_of(&self, instance: Object) -> usize {
        self.instance_size(self.length_of(instance))
    }

    /// The code addresses that virtual calls go through.
    pub fn slots(&self) -> &[AtomicUsize] {
        let first = (self.address() + virtual_slot(0) as usize) as *const AtomicUsize;
        // SAFETY: `Arena::add_descriptor` leaves room for `slot_count` slots.
        unsafe { std::slice::from_raw_parts(first, self.slot_count as usize) }
    }
}
