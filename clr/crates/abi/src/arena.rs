//! The one range of addresses that holds a runtime's code, stubs, descriptors, statics and immortal objects, so that
//! any of them can reach any other by a 32-bit displacement. Nothing in it is freed before all of it is.

use std::io;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use crate::descriptor::{self, Descriptor};
use crate::platform::{self, Mapping};

/// Code and data have a half each, because a store near running code stalls the processor.
const LARGEST_HALF: usize = 64 << 20;
/// Under a limit on addresses, each half takes at most one part in this many.
const HALF_SHARE: usize = 32;
/// The end of each half is kept for the code that throws and reports `OutOfMemoryException`.
const RESERVE: usize = 256 << 10;

/// The arena has no room left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArenaFull;

pub struct Arena {
    mapping: Mapping,
    code_top: AtomicUsize,
    data_top: AtomicUsize,
    reserve_users: AtomicUsize,
    /// The addresses of the descriptors, which own memory outside the arena.
    descriptors: Mutex<Vec<usize>>,
}

impl Arena {
    pub fn new() -> io::Result<Self> {
        let half = platform::affordable(LARGEST_HALF, HALF_SHARE);
        let mapping = Mapping::on_32_bit_boundary(2 * half)?;
        mapping.allow_execution(0..half)?;
        let base = mapping.start();
        let (code_top, data_top) = (AtomicUsize::new(base), AtomicUsize::new(base + half));
        Ok(Self { mapping, code_top, data_top, reserve_users: AtomicUsize::new(0), descriptors: Mutex::default() })
    }

    /// The lowest address, whose low 32 bits are zero.
    #[inline]
    pub fn base(&self) -> usize {
        self.mapping.start()
    }

    #[inline]
    pub fn holds_code(&self, address: usize) -> bool {
        address.wrapping_sub(self.base()) < self.mapping.size() / 2
    }

    /// Memory that can be written and executed. Later allocations have higher addresses.
    pub fn allocate_code(&self, size: usize, alignment: usize) -> Result<NonZeroUsize, ArenaFull> {
        self.bump(&self.code_top, self.base() + self.mapping.size() / 2, size, alignment)
    }

    /// Zeroed memory.
    pub fn allocate_data(&self, size: usize, alignment: usize) -> Result<NonZeroUsize, ArenaFull> {
        self.bump(&self.data_top, self.mapping.range().end, size, alignment)
    }

    /// Lets allocations use the reserve until a matching [`close_reserve`](Self::close_reserve).
    pub fn open_reserve(&self) {
        self.reserve_users.fetch_add(1, Ordering::Relaxed);
    }

    pub fn close_reserve(&self) {
        self.reserve_users.fetch_sub(1, Ordering::Relaxed);
    }

    /// Places a descriptor before its zeroed slots. Its display lists its ancestors, and is given its own word here.
    pub fn add_descriptor(&self, mut descriptor: Descriptor) -> Result<&Descriptor, ArenaFull> {
        let size = descriptor::virtual_slot(descriptor.slot_count) as usize;
        let address = self.allocate_data(size, align_of::<Descriptor>())?.get();
        if let Some(own) = descriptor.display.iter_mut().find(|word| **word == 0) {
            *own = address as u32;
        }
        let place = address as *mut Descriptor;
        // SAFETY: the memory is fresh, aligned and large enough.
        unsafe { place.write(descriptor) };
        self.descriptors.lock().unwrap_or_else(PoisonError::into_inner).push(address);
        // SAFETY: it was just written, and lasts as long as the arena.
        Ok(unsafe { &*place })
    }

    fn bump(&self, top: &AtomicUsize, end: usize, size: usize, alignment: usize) -> Result<NonZeroUsize, ArenaFull> {
        let end = if self.reserve_users.load(Ordering::Relaxed) == 0 { end - RESERVE } else { end };
        let advance = |top: usize| top.next_multiple_of(alignment).checked_add(size).filter(|&next| next <= end);
        let previous = top.fetch_update(Ordering::Relaxed, Ordering::Relaxed, advance).map_err(|_| ArenaFull)?;
        NonZeroUsize::new(previous.next_multiple_of(alignment)).ok_or(ArenaFull)
    }
}

impl Drop for Arena {
    fn drop(&mut self) {
        for &address in self.descriptors.get_mut().unwrap_or_else(PoisonError::into_inner).iter() {
            // SAFETY: `add_descriptor` wrote a descriptor there, and every borrow of it has ended.
            unsafe { (address as *mut Descriptor).drop_in_place() };
        }
    }
}
