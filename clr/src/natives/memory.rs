//! Raw memory: filling and comparing it, allocating it outside the heap, and mapping libraries into it.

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
    Native::managed(
        "System.Runtime.InteropServices.NativeLibrary::Open",
        |thread: &Thread, path: *const libc::c_char| {
            // SAFETY: std-lib passes a C string or null. The program answers for what the library does as it loads.
            Ok(thread.blocking(|| unsafe { libc::dlopen(path, libc::RTLD_LAZY) }))
        },
    ),
    Native::leaf("System.Runtime.InteropServices.NativeLibrary::Find", |library: *mut libc::c_void, name| {
        // SAFETY: the program passes a handle from `Open`, and std-lib a C string.
        unsafe { libc::dlsym(library, name) }
    }),
    Native::leaf("System.Runtime.InteropServices.NativeLibrary::Close", |library: *mut libc::c_void| {
        // SAFETY: the program passes a handle from `Open`.
        unsafe { libc::dlclose(library) };
    }),
];
