//! Raw memory: filling and comparing it, and allocating it outside the heap.

use super::prelude::*;

pub(super) const NATIVES: &[Native] = &[
    Native::leaf("System.Buffer::FillBytes", |start: *mut u8, value: u8, size: usize| {
        // SAFETY: std-lib has checked the range, and fills memory that holds references only with zeros.
        unsafe { libc::memset(start.cast(), value.into(), size) };
    }),
    Native::leaf("System.Buffer::AreBytesEqual", |left: *const u8, right: *const u8, size: usize| {
        // SAFETY: std-lib has checked both ranges.
        unsafe { libc::memcmp(left.cast(), right.cast(), size) == 0 }
    }),
    Native::leaf("System.Runtime.InteropServices.NativeMemory::Resize", |block: *mut libc::c_void, size: usize| {
        // SAFETY: the calling program, which is unsafe code, passes null or a live block.
        unsafe { libc::realloc(block, size) }
    }),
    Native::leaf("System.Runtime.InteropServices.NativeMemory::AllocateAligned", |alignment: usize, size: usize| {
        // SAFETY: std-lib has checked that the alignment is a power of two.
        unsafe { libc::aligned_alloc(alignment, size) }
    }),
    Native::leaf("System.Runtime.InteropServices.NativeMemory::Free", |block: *mut libc::c_void| {
        // SAFETY: the calling program, which is unsafe code, passes null or a live block.
        unsafe { libc::free(block) }
    }),
];
