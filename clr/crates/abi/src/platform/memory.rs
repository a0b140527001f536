//! Address space, straight from the kernel. Pages are zero, and cost nothing until they are touched.

use std::io;
use std::ops::Range;

pub const PAGE_SIZE: usize = 4096;

/// What is left for `malloc`, and for throwing `OutOfMemoryException`, when a mapping is refused for want of room.
const HEADROOM: usize = 16 << 20;

/// How many bytes of addresses the process may use, if `ulimit -v` limits that.
fn address_space_limit() -> Option<usize> {
    let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: libc::RLIM_INFINITY };
    // SAFETY: the call only writes to `limit`, and leaves it alone if it fails.
    unsafe { libc::getrlimit(libc::RLIMIT_AS, &mut limit) };
    (limit.rlim_cur != libc::RLIM_INFINITY).then_some(limit.rlim_cur as usize)
}

/// `size`, or under a limit on addresses at most one part in `share` of that limit, in whole pages.
pub fn affordable(size: usize, share: usize) -> usize {
    address_space_limit().map_or(size, |limit| size.min((limit / share).next_multiple_of(PAGE_SIZE)))
}

/// Whether `size` more bytes could be mapped without leaving the process too few addresses to report a failure.
pub fn has_room_for(size: usize) -> bool {
    address_space_limit().is_none() || Mapping::new(size.saturating_add(HEADROOM)).is_ok()
}

/// Under a limit on addresses, stops glibc from reserving 64 MB of them for each thread that calls `malloc`.
pub fn prepare_for_threads() {
    if address_space_limit().is_some() {
        // SAFETY: this only sets a parameter of the allocator.
        unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
    }
}

/// Starts to bring the memory at an address into the cache.
#[inline(always)]
pub fn prefetch(address: usize) {
    // SAFETY: a prefetch cannot fault, and every x86-64 processor has the instruction.
    unsafe { std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address as *const i8) }
}

/// Has the kernel map the executable in small pages. It may otherwise map 2 MB of constants for the sake of one, and
/// count them all as memory that the program uses.
pub fn map_executable_sparingly() {
    // The linker defines these, at the two ends of what it loads from the file.
    unsafe extern "C" {
        static __ehdr_start: u8;
        static _edata: u8;
    }
    let (start, end) = (&raw const __ehdr_start, &raw const _edata);
    // SAFETY: the advice does not change the contents.
    unsafe { libc::madvise(start.cast_mut().cast(), end as usize - start as usize, libc::MADV_NOHUGEPAGE) };
}

/// An anonymous mapping that can be read and written, and that is unmapped when dropped.
#[derive(Debug)]
pub struct Mapping {
    start: usize,
    size: usize,
}

impl Mapping {
    pub fn new(size: usize) -> io::Result<Self> {
        Self::near(0, size)
    }

    /// A mapping at a multiple of `alignment`, which is a multiple of the page size, as is `size`.
    pub fn aligned(size: usize, alignment: usize) -> io::Result<Self> {
        let whole = Self::new(size + alignment)?;
        let (start, end) = (whole.start.next_multiple_of(alignment), whole.range().end);
        let trimmings = [whole.start..start, start + size..end];
        std::mem::forget(whole);
        for trimming in trimmings.into_iter().filter(|range| !range.is_empty()) {
            drop(Self { start: trimming.start, size: trimming.len() });
        }
        Ok(Self { start, size })
    }

    /// A mapping whose address has zero in its low 32 bits. It asks for one such address after another, because
    /// reserving 4 GB to trim would fail under a limit on address space.
    pub fn on_32_bit_boundary(size: usize) -> io::Result<Self> {
        // Starting from an address that the kernel randomised keeps this one unpredictable too.
        let first = 0x1000 + ((&raw const size) as usize / PAGE_SIZE) % 0x2000;
        for wanted in (first..first + 0x2000).map(|high_half| high_half << 32) {
            let mapping = Self::near(wanted, size)?;
            if mapping.start == wanted {
                return Ok(mapping);
            }
        }
        Err(io::ErrorKind::OutOfMemory.into())
    }

    fn near(hint: usize, size: usize) -> io::Result<Self> {
        let size = size.checked_next_multiple_of(PAGE_SIZE).ok_or(io::ErrorKind::OutOfMemory)?;
        let (protection, flags) = (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS);
        // SAFETY: without `MAP_FIXED`, no existing mapping is replaced.
        let start = unsafe { libc::mmap(hint as *mut _, size, protection, flags, -1, 0) };
        if start == libc::MAP_FAILED {
            Err(io::Error::last_os_error())
        } else {
            Ok(Self { start: start as usize, size })
        }
    }

    #[inline]
    pub fn start(&self) -> usize {
        self.start
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    #[inline]
    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.size
    }

    /// Lets the pages at these offsets be executed as well as written.
    pub fn allow_execution(&self, offsets: Range<usize>) -> io::Result<()> {
        self.protect(offsets, libc::PROT_READ | libc::PROT_WRITE | libc::PROT_EXEC)
    }

    /// Makes the lowest page fault, so that native code which overruns a stack cannot write to what lies below.
    pub fn guard_lowest_page(&self) -> io::Result<()> {
        self.protect(0..PAGE_SIZE, libc::PROT_NONE)
    }

    fn protect(&self, offsets: Range<usize>, protection: i32) -> io::Result<()> {
        assert!(offsets.end <= self.size);
        // SAFETY: the pages are this mapping's own.
        let status = unsafe { libc::mprotect((self.start + offsets.start) as *mut _, offsets.len(), protection) };
        if status == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
    }

    /// Gives the system back the whole pages among `addresses`, which then read as zero.
    ///
    /// # Safety
    /// The addresses are this mapping's, and hold nothing that is needed.
    pub unsafe fn discard(&self, addresses: Range<usize>) {
        let pages = addresses.start.next_multiple_of(PAGE_SIZE)..addresses.end / PAGE_SIZE * PAGE_SIZE;
        if !pages.is_empty() {
            // SAFETY: by the contract.
            unsafe { libc::madvise(pages.start as *mut _, pages.len(), libc::MADV_DONTNEED) };
        }
    }

    /// Asks for huge pages, which take far fewer faults to fill. The kernel is free to refuse.
    pub fn prefer_huge_pages(&self) {
        // SAFETY: the advice does not change the contents.
        unsafe { libc::madvise(self.start as *mut _, self.size, libc::MADV_HUGEPAGE) };
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        // SAFETY: the pages are this mapping's own.
        unsafe { libc::munmap(self.start as *mut _, self.size) };
    }
}
