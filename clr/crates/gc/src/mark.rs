//! Mark bits, and the shapes of objects.

use std::ops::Range;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use clr_lite_abi::descriptor::Descriptor;
use clr_lite_abi::object::{Object, STATE};

/// The two bits of an object's state that are marks. A young object has neither, and an immortal one has both.
const MARK_BITS: u8 = 0b11;

/// The byte of an object's header that belongs to the collector.
pub fn state<'object>(object: Object) -> &'object AtomicU8 {
    // SAFETY: every object has a state, whose first byte is the collector's.
    unsafe { AtomicU8::from_ptr(object.field(STATE as usize)) }
}

fn set_mark_bits(object: Object, bits: u8) {
    state(object).store(state(object).load(Relaxed) & !MARK_BITS | bits, Relaxed);
}

/// Lets the heap refer to an object that is outside it. The object's own references must be registered as roots.
pub fn make_immortal(object: Object) {
    set_mark_bits(object, MARK_BITS);
}

/// A hash code that is stable, because objects never move. Like .NET's, it is positive and has 26 bits.
pub fn identity_hash(object: Object) -> i32 {
    ((object.address() as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 38).max(1) as i32
}

/// Which of the two bits means "marked" until the next major collection.
#[derive(Clone, Copy, Debug)]
pub struct Mark(u8);

impl Mark {
    pub const FIRST: Self = Self(0b01);

    /// The mark that no object in the heap has.
    pub fn flipped(self) -> Self {
        Self(self.0 ^ MARK_BITS)
    }

    #[inline]
    pub fn is_on(self, object: Object) -> bool {
        state(object).load(Relaxed) & self.0 != 0
    }

    /// Marks the object, and says whether it was unmarked. Two threads that race may both be told so, and then it is
    /// traced twice, which costs less than a locked instruction for every object would.
    #[inline]
    pub fn put_on(self, object: Object) -> bool {
        let is_new = !self.is_on(object);
        if is_new {
            set_mark_bits(object, self.0);
        }
        is_new
    }
}

/// The way from an object to its size and references.
#[derive(Clone, Copy, Debug)]
pub struct Shapes {
    pub arena_base: usize,
}

impl Shapes {
    #[inline]
    pub fn descriptor<'arena>(self, object: Object) -> &'arena Descriptor {
        // SAFETY: the contract of `Heap::new` is that objects' descriptors are in this arena.
        unsafe { Descriptor::from_word(self.arena_base, object.type_word()) }
    }

    /// The addresses that `object` occupies.
    #[inline]
    pub fn extent(self, object: Object) -> Range<usize> {
        object.address()..object.address() + self.descriptor(object).size_of(object)
    }
}
