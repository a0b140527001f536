//! Mark bits, and tracing.

use std::ops::Range;

use clr_lite_abi::descriptor::Descriptor;
use clr_lite_abi::object::{Object, STATE};

use crate::chunk;
use crate::large::LARGE_SIZE;

/// The two bits of an object's state that are marks. A young object has neither, and an immortal one has both.
const MARK_BITS: u8 = 0b11;

fn state(object: Object) -> u8 {
    // SAFETY: every object has a state, whose first byte is the collector's.
    unsafe { object.read(STATE as usize) }
}

fn set_mark_bits(object: Object, bits: u8) {
    // SAFETY: as in `state`.
    unsafe { object.write(STATE as usize, state(object) & !MARK_BITS | bits) }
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
        state(object) & self.0 != 0
    }
}

/// The way from an object to its size and references.
#[derive(Clone, Copy, Debug)]
pub struct Shapes {
    pub arena_base: usize,
}

impl Shapes {
    #[inline]
    fn descriptor<'arena>(self, object: Object) -> &'arena Descriptor {
        // SAFETY: the contract of `Heap::new` is that objects' descriptors are in this arena.
        unsafe { Descriptor::from_word(self.arena_base, object.type_word()) }
    }

    /// The addresses that `object` occupies.
    #[inline]
    pub fn extent(self, object: Object) -> Range<usize> {
        object.address()..object.address() + self.descriptor(object).size_of(object)
    }
}

/// Marks what is reachable.
pub struct Tracer {
    pub shapes: Shapes,
    pub mark: Mark,
    pub marked_bytes: usize,
    /// Objects that are marked and whose references are not yet.
    pending: Vec<Object>,
}

impl Tracer {
    pub fn new(shapes: Shapes, mark: Mark) -> Self {
        Self { shapes, mark, marked_bytes: 0, pending: Vec::new() }
    }

    #[inline]
    pub fn visit(&mut self, object: Object) {
        if !self.mark.is_on(object) {
            set_mark_bits(object, self.mark.0);
            self.pending.push(object);
        }
    }

    /// # Safety
    /// `slot` is the address of a reference, which may be null.
    #[inline]
    pub unsafe fn visit_slot(&mut self, slot: usize) {
        // SAFETY: by the contract.
        if let Some(object) = unsafe { (slot as *const Option<Object>).read() } {
            self.visit(object);
        }
    }

    /// Visits the references of `object`; of an array, only those of the elements that overlap `window`.
    #[inline]
    pub fn scan(&mut self, object: Object, window: Range<usize>) {
        let descriptor = self.shapes.descriptor(object);
        if descriptor.references.is_empty() {
            return;
        }
        if descriptor.element_size == 0 {
            return self.scan_fields(object.address(), &descriptor.references);
        }
        let (first, stride) = (object.address() + descriptor.base_size as usize, descriptor.element_size as usize);
        let end = window.end.saturating_sub(first).div_ceil(stride).min(descriptor.length_of(object));
        for index in window.start.saturating_sub(first) / stride..end {
            self.scan_fields(first + index * stride, &descriptor.references);
        }
    }

    #[inline]
    fn scan_fields(&mut self, base: usize, references: &[u32]) {
        for &offset in references {
            // SAFETY: the descriptor says that a reference is there.
            unsafe { self.visit_slot(base + offset as usize) };
        }
    }

    /// Marks everything that is reachable from what has been visited, and says whether there was anything to do.
    pub fn drain(&mut self) -> bool {
        let had_work = !self.pending.is_empty();
        while let Some(object) = self.pending.pop() {
            let extent = self.shapes.extent(object);
            self.marked_bytes += extent.len();
            if extent.len() < LARGE_SIZE {
                // SAFETY: an object that was unmarked is in the heap, and at this size it is in a chunk.
                unsafe { chunk::record_marked(extent.clone()) };
            }
            self.scan(object, extent);
        }
        had_work
    }
}
