//! Tracing: marking whatever can be reached. Its time goes on cache misses, so it asks for each object some while
//! before it looks at it.

use std::ops::{AddAssign, Range};

use clr_lite_abi::object::Object;
use clr_lite_abi::platform;

use crate::chunk::{self, Access};
use crate::large::LARGE_SIZE;
use crate::mark::{Mark, Shapes};

/// How many objects may be on their way from memory. A power of two.
const FETCHES: usize = 16;
/// A long array is scanned this many bytes at a time, so that threads can share it and little is pending at once.
const STRETCH: usize = 2 << 10;
/// With fewer objects pending, giving some away would cost more than tracing them.
const LEAST_TO_SHARE: usize = 6;

/// What marking an object with no references costs, as the size of an object that costs as much to scan.
const LEAF_EFFORT: usize = 64;

/// How much a trace has marked.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub bytes: usize,
    /// The bytes again, but for those of long strings and arrays of numbers, which are never read.
    pub effort: usize,
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        *self = Self { bytes: self.bytes + other.bytes, effort: self.effort + other.effort };
    }
}

/// The objects that have been visited and not yet looked at, oldest first.
#[derive(Default)]
struct Fetches {
    ring: [Option<Object>; FETCHES],
    /// The places in the ring that are in use, modulo its length.
    used: Range<usize>,
}

impl Fetches {
    #[inline]
    fn push(&mut self, object: Object) {
        self.ring[self.used.end % FETCHES] = Some(object);
        self.used.end += 1;
    }

    #[inline]
    fn pop(&mut self) -> Option<Object> {
        self.ring[self.used.next()? % FETCHES]
    }
}

/// One thread's part of a trace.
pub struct Tracer {
    pub shapes: Shapes,
    pub mark: Mark,
    pub marked: Tally,
    access: Access,
    fetches: Fetches,
    /// Objects that are marked and whose references are not yet.
    pending: Vec<Object>,
    /// The parts of long arrays that are still to be scanned.
    stretches: Vec<(Object, Range<usize>)>,
}

impl Tracer {
    pub fn new(shapes: Shapes, mark: Mark) -> Self {
        Self {
            shapes,
            mark,
            marked: Tally::default(),
            access: Access::Exclusive,
            fetches: Fetches::default(),
            pending: Vec::new(),
            stretches: Vec::new(),
        }
    }

    /// The object is marked by the time that [`advance`](Self::advance) finds nothing left to do.
    #[inline]
    pub fn visit(&mut self, object: Object) {
        platform::prefetch(object.address());
        if self.fetches.used.len() == FETCHES {
            self.mark_fetched();
        }
        self.fetches.push(object);
    }

    /// Looks at the object that was visited longest ago, and says whether there was one.
    #[inline]
    fn mark_fetched(&mut self) -> bool {
        let Some(object) = self.fetches.pop() else { return false };
        if self.mark.put_on(object) {
            self.pending.push(object);
        }
        true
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
    #[inline(always)]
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

    #[inline(always)]
    fn scan_fields(&mut self, base: usize, references: &[u32]) {
        for &offset in references {
            // SAFETY: the descriptor says that a reference is there.
            unsafe { self.visit_slot(base + offset as usize) };
        }
    }

    /// Traces about so many objects, and says whether there may be more.
    pub fn advance(&mut self, objects: usize) -> bool {
        self.advance_with(objects, |_, _| {})
    }

    /// Like [`advance`](Self::advance), and calls `after` with each object that it traces.
    #[inline]
    pub fn advance_with(&mut self, mut objects: usize, mut after: impl FnMut(&mut Self, Object)) -> bool {
        while objects > 0 {
            if let Some(object) = self.pending.pop() {
                self.trace(object);
                after(self, object);
                objects -= 1;
            } else if let Some((array, rest)) = self.stretches.pop() {
                let end = rest.end.min(rest.start + STRETCH);
                self.stretches.extend((end < rest.end).then_some((array, end..rest.end)));
                self.scan(array, rest.start..end);
                objects = objects.saturating_sub(STRETCH / chunk::LINE_SIZE);
            } else if !self.mark_fetched() {
                return false;
            }
        }
        true
    }

    #[inline(always)]
    fn trace(&mut self, object: Object) {
        let (extent, descriptor) = (self.shapes.extent(object), self.shapes.descriptor(object));
        let effort = if descriptor.references.is_empty() { extent.len().min(LEAF_EFFORT) } else { extent.len() };
        self.marked += Tally { bytes: extent.len(), effort };
        if extent.len() < LARGE_SIZE {
            // SAFETY: an object that was unmarked is in the heap, and at this size it is in a chunk. Only `split` lets
            // another thread trace, and it changes the access of both.
            unsafe { chunk::record_marked(extent.clone(), self.access) };
        }
        if extent.len() > STRETCH && descriptor.element_size != 0 && !descriptor.references.is_empty() {
            self.stretches.push((object, extent));
        } else {
            self.scan(object, extent);
        }
    }

    /// Gives up about half of what is left, if that is worth another thread's while. It gives every other object, since
    /// those that have waited longest lead furthest.
    pub fn split(&mut self) -> Option<Self> {
        let mut part = Self::new(self.shapes, self.mark);
        for (array, rest) in self.stretches.iter_mut().filter(|(_, rest)| rest.len() > 2 * STRETCH) {
            let middle = rest.start.midpoint(rest.end);
            part.stretches.push((*array, middle..std::mem::replace(&mut rest.end, middle)));
        }
        if self.pending.len() >= LEAST_TO_SHARE {
            let mut gives = false;
            let every_other = self.pending.extract_if(.., |_| {
                gives = !gives;
                gives
            });
            part.pending.extend(every_other);
        }
        if part.pending.is_empty() && part.stretches.is_empty() {
            return None;
        }
        (self.access, part.access) = (Access::Shared, Access::Shared);
        Some(part)
    }
}
