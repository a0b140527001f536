//! The heap as its users see it: allocation, roots, and finalisers.

use std::io;
use std::num::{NonZeroU32, NonZeroUsize};
use std::ops::Range;
use std::time::Duration;

use clr_lite_abi::cards;
use clr_lite_abi::context::AllocationBuffer;
use clr_lite_abi::object::Object;
use clr_lite_abi::platform::{self, Mapping};

use crate::chunk::CHUNK_SIZE;
use crate::finalization::Finalization;
use crate::handles::Handles;
use crate::large::{LARGE_SIZE, LargeObjects};
use crate::mark::{Mark, Shapes};
use crate::markers::Markers;
use crate::policy::{Collection, Policy};
use crate::space::Space;

/// The most that a thread is given at once. It is zeroed then, so it should fit in the first-level cache.
const BUFFER_SIZE: usize = 16 << 10;
/// An object larger than this gets lines of its own, so that the rest of the thread's buffer is not wasted.
const LARGEST_BUFFERED: usize = 4 << 10;

#[derive(Clone, Copy, Debug, Default)]
pub struct HeapOptions {
    /// The most bytes that objects may occupy.
    pub limit: Option<usize>,
    /// Collects after every so many allocations.
    pub stress: Option<NonZeroU32>,
    /// Reports each collection on standard error.
    pub trace: bool,
}

/// Each thread's allocation buffer, and the addresses of its stack.
pub type StoppedThreads<'pause> = [(&'pause AllocationBuffer, Range<usize>)];

/// The threads that use a heap.
///
/// # Safety
/// Every reference from outside the heap is in a handle, or in the memory that these methods report.
pub unsafe trait Mutators {
    /// Stops the threads, and calls `collect`.
    fn while_stopped(&self, collect: &mut dyn FnMut(&StoppedThreads));
    /// Gives the address of each other place that holds a reference or null.
    fn visit_static_slots(&self, visitor: &mut dyn FnMut(usize));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory;

#[derive(Clone, Copy, Debug, Default)]
pub struct Statistics {
    pub collections: u32,
    pub major_collections: u32,
    /// The bytes handed to threads since the heap was made.
    pub allocated_bytes: u64,
    /// The time that all collections have taken.
    pub pause: Duration,
    /// The bytes that were in use after the last collection.
    pub surviving_bytes: usize,
}

pub struct Heap {
    pub(crate) options: HeapOptions,
    pub(crate) shapes: Shapes,
    pub(crate) mark: Mark,
    pub(crate) markers: Markers,
    pub(crate) space: Space,
    pub(crate) large: LargeObjects,
    pub(crate) cards: Mapping,
    pub(crate) finalization: Finalization,
    pub(crate) policy: Policy,
    /// Under stress, threads get no buffers, so that every allocation is counted. This one is used instead.
    pub(crate) stress_buffer: AllocationBuffer,
    pub(crate) statistics: Statistics,
    reserve_users: u32,
    pub handles: Handles,
}

impl Heap {
    /// # Safety
    /// The descriptor of every object is in the arena at `arena_base`, which outlives the heap.
    pub unsafe fn new(arena_base: usize, options: HeapOptions) -> io::Result<Self> {
        Ok(Self {
            options,
            shapes: Shapes { arena_base },
            mark: Mark::FIRST,
            markers: Markers::default(),
            space: Space::default(),
            large: LargeObjects::default(),
            cards: Mapping::new(cards::COUNT)?,
            finalization: Finalization::default(),
            policy: Policy::new(options.stress),
            stress_buffer: AllocationBuffer::default(),
            statistics: Statistics::default(),
            reserve_users: 0,
            handles: Handles::default(),
        })
    }

    /// The address of the card table.
    pub fn cards(&self) -> usize {
        self.cards.start()
    }

    pub fn statistics(&self) -> Statistics {
        self.statistics
    }

    /// The bytes that objects occupy, dead ones included until a collection finds them.
    pub fn used_bytes(&self) -> usize {
        self.policy.old_bytes + self.policy.young_bytes
    }

    pub fn limit(&self) -> Option<usize> {
        self.options.limit
    }

    /// The bytes that the heap has mapped for objects.
    pub fn committed_bytes(&self) -> usize {
        self.space.chunks().len() * CHUNK_SIZE + self.large.bytes()
    }

    /// Makes no collection of its own accord until so many more bytes have been handed out, or one is asked for.
    /// Returns false, and changes nothing, if the limit leaves no room for them.
    pub fn postpone_collection(&mut self, bytes: usize) -> bool {
        let has_room = self.options.limit.is_none_or(|limit| self.used_bytes().saturating_add(bytes) <= limit);
        if has_room {
            self.policy.promised_bytes = self.policy.young_bytes.saturating_add(bytes).saturating_add(BUFFER_SIZE);
        }
        has_room
    }

    /// Lets allocation go beyond the limit until a matching [`close_reserve`](Self::close_reserve). The exception that
    /// says the heap is full has to go somewhere.
    pub fn open_reserve(&mut self) {
        self.reserve_users += 1;
    }

    pub fn close_reserve(&mut self) {
        self.reserve_users -= 1;
    }

    /// Finds `size` zeroed bytes for a thread whose buffer has too few, and may refill the buffer.
    ///
    /// # Safety
    /// The caller makes an object of exactly that size there, before the heap is used again.
    pub unsafe fn allocate(
        &mut self,
        buffer: &AllocationBuffer,
        size: usize,
        mutators: &dyn Mutators,
    ) -> Result<NonZeroUsize, OutOfMemory> {
        if let Some(collection) = self.policy.before_allocating(size) {
            self.collect(collection, mutators);
        }
        self.allocate_without_collecting(buffer, size)
            .or_else(|| {
                self.collect(Collection::Major, mutators);
                self.allocate_without_collecting(buffer, size)
            })
            .ok_or(OutOfMemory)
    }

    fn allocate_without_collecting(&mut self, buffer: &AllocationBuffer, size: usize) -> Option<NonZeroUsize> {
        if size > LARGEST_BUFFERED {
            return NonZeroUsize::new(self.take(size..size)?.start);
        }
        if let Some(address) = self.stress_buffer.take(size) {
            return Some(address);
        }
        let (buffer, run) = if self.policy.is_stressed() {
            (None, self.take(size..size)?)
        } else {
            (Some(buffer), self.take(size.max(self.policy.least_buffer())..BUFFER_SIZE)?)
        };
        let buffer = buffer.unwrap_or(&self.stress_buffer);
        self.statistics.allocated_bytes -= buffer.remaining() as u64;
        buffer.reset(run);
        buffer.take(size)
    }

    fn take(&mut self, bytes: Range<usize>) -> Option<Range<usize>> {
        let is_reserve_open = self.reserve_users > 0;
        if !is_reserve_open && self.options.limit.is_some_and(|limit| self.used_bytes() + bytes.start > limit) {
            return None;
        }
        let may_map = |size| is_reserve_open || platform::has_room_for(size);
        let run = if bytes.start >= LARGE_SIZE {
            self.large.take(bytes.start, may_map)
        } else {
            self.space.take(bytes, may_map)
        }?;
        self.policy.young_bytes += run.len();
        self.statistics.allocated_bytes += run.len() as u64;
        Some(run)
    }

    /// Asks for `object` to be queued for its finaliser when it becomes unreachable, or cancels a suppression.
    pub fn register_finalizer(&mut self, object: Object) {
        self.finalization.register(object);
    }

    pub fn suppress_finalizer(&mut self, object: Object) {
        self.finalization.suppress(object);
    }

    pub fn has_objects_to_finalize(&self) -> bool {
        self.finalization.has_ready()
    }

    /// Takes an object whose finaliser is due.
    pub fn next_to_finalize(&mut self) -> Option<Object> {
        self.finalization.next_ready()
    }

    /// Whether `object` has survived a collection.
    pub fn is_old(&self, object: Object) -> bool {
        self.mark.is_on(object)
    }
}
