//! The headers at the start of a PE file, and where they put its sections (ECMA-335 II.25.2 and II.25.3).

use goblin::pe::characteristic::*;
use goblin::pe::dll_characteristic::*;
use goblin::pe::optional_header::{MAGIC_32, MAGIC_64};
use goblin::pe::section_table::IMAGE_SCN_MEM_READ;
use goblin::pe::subsystem::{IMAGE_SUBSYSTEM_WINDOWS_CUI, IMAGE_SUBSYSTEM_WINDOWS_GUI};

use crate::{Directory, FileKind, PeOptions, Platform, Rva, Sink};

pub(super) const FILE_ALIGNMENT: usize = 0x200;
const SECTION_ALIGNMENT: usize = 0x2000;
/// `.text` is the first section.
pub(super) const TEXT_RVA: usize = SECTION_ALIGNMENT;
pub(super) const RELOCATIONS: &str = ".reloc";
const PE_OFFSET: usize = 0x80;
const DIRECTORY_COUNT: usize = 16;

pub(super) struct Section<'a> {
    pub name: &'static str,
    pub characteristics: u32,
    pub contents: &'a [u8],
}

/// The parts of `.text` that the headers point at.
pub(super) struct Directories {
    pub imports: Directory,
    pub debug: Directory,
    pub address_table: Directory,
    pub cli: Directory,
}

/// `stub` is the native entry point.
pub(super) fn write(options: &PeOptions<'_>, stub: Rva, directories: Directories, sections: &[Section]) -> Vec<u8> {
    let (table, image_size, placed) = section_table(sections);
    let relocations = sections.iter().position(|section| section.name == RELOCATIONS).map(|index| placed[index]);
    let relocations = relocations.unwrap_or_default();
    let mut optional = optional_header(options, stub, placed[0], relocations, image_size);
    let Directories { imports, debug, address_table, cli } = directories;
    let mut all = [Directory::default(); DIRECTORY_COUNT];
    (all[1], all[5], all[6], all[12], all[14]) = (imports, relocations, debug, address_table, cli);
    all.into_iter().for_each(|directory| put_directory(&mut optional, directory));

    let mut file = dos_header();
    file.put(b"PE\0\0");
    file.put_u16(options.platform.machine());
    file.put_u16(sections.len() as u16);
    file.put(&[0; 12]);
    file.put_u16(optional.len() as u16);
    let width =
        if options.platform == Platform::X86 { IMAGE_FILE_32BIT_MACHINE } else { IMAGE_FILE_LARGE_ADDRESS_AWARE };
    let library = if options.kind == FileKind::Library { IMAGE_FILE_DLL } else { 0 };
    file.put_u16(IMAGE_FILE_EXECUTABLE_IMAGE | width | library);
    file.put(&optional);
    file.put(&table);
    file.align(FILE_ALIGNMENT);
    file
}

/// The table, the size of the loaded image, and where in that each section is.
fn section_table(sections: &[Section]) -> (Vec<u8>, u32, Vec<Directory>) {
    let (mut table, mut placed) = (Vec::new(), Vec::new());
    let (mut rva, mut position) = (TEXT_RVA as u32, FILE_ALIGNMENT as u32);
    for Section { name, characteristics, contents } in sections {
        let size = contents.len() as u32;
        let stored_size = size.next_multiple_of(FILE_ALIGNMENT as u32);
        table.put(name.as_bytes());
        table.align(8);
        table.put_words(&[size, rva, stored_size, position, 0, 0, 0, characteristics | IMAGE_SCN_MEM_READ]);
        placed.push(Directory { rva: Rva(rva), size });
        rva += size.next_multiple_of(SECTION_ALIGNMENT as u32);
        position += stored_size;
    }
    (table, rva, placed)
}

pub(super) fn put_directory(out: &mut Vec<u8>, directory: Directory) {
    out.put_u32(directory.rva.0);
    out.put_u32(directory.size);
}

pub(super) fn image_base(options: &PeOptions<'_>) -> u64 {
    match (options.platform.is_64_bit(), options.kind) {
        (false, FileKind::Library) => 0x1000_0000,
        (false, _) => 0x40_0000,
        (true, FileKind::Library) => 0x1_8000_0000,
        (true, _) => 0x1_4000_0000,
    }
}

/// Up to the data directories.
fn optional_header(
    options: &PeOptions<'_>,
    stub: Rva,
    text: Directory,
    relocations: Directory,
    image_size: u32,
) -> Vec<u8> {
    let is_64_bit = options.platform.is_64_bit();
    let put_address =
        |header: &mut Vec<u8>, value: u64| header.put(&value.to_le_bytes()[..if is_64_bit { 8 } else { 4 }]);
    let stored_size = |section: Directory| section.size.next_multiple_of(FILE_ALIGNMENT as u32);
    let mut header = Vec::new();
    header.put_u16(if is_64_bit { MAGIC_64 } else { MAGIC_32 });
    header.put(&[6, 0]);
    header.put_words(&[stored_size(text), stored_size(relocations), 0, stub.0, text.rva.0]);
    if !is_64_bit {
        header.put_u32(relocations.rva.0);
    }
    put_address(&mut header, image_base(options));
    header.put_u32(SECTION_ALIGNMENT as u32);
    header.put_u32(FILE_ALIGNMENT as u32);
    // The versions of the system, the image and the subsystem, and a reserved word.
    [4, 0, 0, 0, 4, 0, 0, 0].into_iter().for_each(|part| header.put_u16(part));
    let checksum = 0;
    header.put_words(&[image_size, FILE_ALIGNMENT as u32, checksum]);
    header.put_u16(if options.kind == FileKind::Windows {
        IMAGE_SUBSYSTEM_WINDOWS_GUI
    } else {
        IMAGE_SUBSYSTEM_WINDOWS_CUI
    });
    header.put_u16(
        IMAGE_DLLCHARACTERISTICS_DYNAMIC_BASE
            | IMAGE_DLLCHARACTERISTICS_NX_COMPAT
            | IMAGE_DLLCHARACTERISTICS_NO_SEH
            | IMAGE_DLLCHARACTERISTICS_TERMINAL_SERVER_AWARE,
    );
    // The stack and the heap: what is reserved, and what is committed.
    [0x10_0000, 0x1000, 0x10_0000, 0x1000].into_iter().for_each(|size| put_address(&mut header, size));
    let loader_flags = 0;
    header.put_words(&[loader_flags, DIRECTORY_COUNT as u32]);
    header
}

/// The fixed bytes of II.25.2.1.
fn dos_header() -> Vec<u8> {
    let mut header = b"MZ\x90\0\x03\0\0\0\x04\0\0\0\xff\xff\0\0\xb8\0\0\0\0\0\0\0\x40".to_vec();
    header.resize(0x3c, 0);
    header.put_u32(PE_OFFSET as u32);
    header.put(b"\x0e\x1f\xba\x0e\0\xb4\x09\xcd\x21\xb8\x01\x4c\xcd\x21This program cannot be run in DOS mode.\r\r\n$");
    header.resize(PE_OFFSET, 0);
    header
}
