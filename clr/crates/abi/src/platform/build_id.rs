//! Telling one build of the runtime from another.

use std::ffi::c_void;

/// The header of the ELF note that holds a build id, after the two sizes: its type, and its owner's name.
const BUILD_ID_NOTE: &[u8] = b"\x03\0\0\0GNU\0";

/// The hash of its contents that the linker put in the executable or library that holds this code.
pub fn build_id() -> Option<&'static [u8]> {
    unsafe extern "C" fn visit(object: *mut libc::dl_phdr_info, _: usize, found: *mut c_void) -> i32 {
        // SAFETY: the loader describes an object that is mapped, and passes on the pointer that it was given.
        let (object, found) = unsafe { (&*object, &mut *found.cast::<Option<&'static [u8]>>()) };
        // SAFETY: as above.
        let segments = unsafe { std::slice::from_raw_parts(object.dlpi_phdr, object.dlpi_phnum.into()) };
        let start = |segment: &libc::Elf64_Phdr| (object.dlpi_addr + segment.p_vaddr) as usize;
        let own_code = build_id as *const () as usize;
        let is_ours = segments.iter().any(|segment| own_code.wrapping_sub(start(segment)) < segment.p_memsz as usize);
        *found = segments.iter().filter(|segment| is_ours && segment.p_type == libc::PT_NOTE).find_map(|segment| {
            // SAFETY: a note segment is mapped for as long as this code is.
            id_among(unsafe { std::slice::from_raw_parts(start(segment) as *const u8, segment.p_memsz as usize) })
        });
        is_ours.into()
    }

    let mut found: Option<&'static [u8]> = None;
    // SAFETY: the callback is given what it expects.
    unsafe { libc::dl_iterate_phdr(Some(visit), (&raw mut found).cast()) };
    found
}

fn id_among(notes: &[u8]) -> Option<&[u8]> {
    let (before, rest) = notes.split_at(notes.windows(BUILD_ID_NOTE.len()).position(|bytes| bytes == BUILD_ID_NOTE)?);
    rest[BUILD_ID_NOTE.len()..].get(..u32::from_le_bytes(*before.last_chunk()?) as usize)
}
