//! The PE file around the metadata (ECMA-335 II.25): headers, one `.text` section, and, for the loaders of Windows
//! that need it, the import of `mscoree.dll` with a stub that jumps to it.

use goblin::pe::characteristic::*;
use goblin::pe::dll_characteristic::*;
use goblin::pe::optional_header::{MAGIC_32, MAGIC_64};
use goblin::pe::section_table::*;
use goblin::pe::subsystem::{IMAGE_SUBSYSTEM_WINDOWS_CUI, IMAGE_SUBSYSTEM_WINDOWS_GUI};
use sha2::{Digest, Sha256};

use super::streams::MVID_SIZE;
use super::{ModuleBuilder, TooLarge};
use crate::pdb::{DebugEntry, content_guid};
use crate::strong_name::Key;
use crate::{Directory, Platform, RuntimeFlags, Rva, Sink, Token};

const FILE_ALIGNMENT: usize = 0x200;
const SECTION_ALIGNMENT: usize = 0x2000;
const TEXT_RVA: usize = SECTION_ALIGNMENT;
/// `.text` starts with the import address table, the CLI header, and then the code.
const ADDRESS_TABLE_SIZE: usize = 8;
const CLI_HEADER_SIZE: usize = 72;
const CODE_OFFSET: usize = ADDRESS_TABLE_SIZE + CLI_HEADER_SIZE;
const PE_OFFSET: usize = 0x80;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum FileKind {
    #[default]
    Console,
    /// A program without a console, on Windows.
    Windows,
    /// A library or a module.
    Library,
}

#[derive(Clone, Copy, Default)]
pub struct PeOptions<'a> {
    pub kind: FileKind,
    pub platform: Platform,
    /// A MethodDef, the File of the module that has the entry point, or nil.
    pub entry_point: Token,
    /// Reserves room for a strong-name signature, and signs if the key has its private half.
    pub key: Option<&'a Key>,
}

pub(super) fn code_address(offset: usize) -> Rva {
    Rva((TEXT_RVA + CODE_OFFSET + offset) as u32)
}

/// The `.text` section as it grows.
struct Text(Vec<u8>);

impl Text {
    fn append(&mut self, alignment: usize, bytes: &[u8]) -> Directory {
        if bytes.is_empty() {
            return Directory::default();
        }
        self.0.align(alignment);
        let directory = Directory { rva: self.next_rva(), size: bytes.len() as u32 };
        self.0.put(bytes);
        directory
    }

    fn next_rva(&self) -> Rva {
        Rva((TEXT_RVA + self.0.len()) as u32)
    }

    fn at(&mut self, directory: Directory) -> &mut [u8] {
        &mut self.0[directory.rva.0 as usize - TEXT_RVA..][..directory.size as usize]
    }
}

/// What only x86 and any-CPU files have.
#[derive(Default)]
struct Startup {
    imports: Directory,
    address_table: Directory,
    stub: Rva,
    relocations: Vec<u8>,
}

pub(super) fn write(module: &ModuleBuilder, metadata: &[u8], options: &PeOptions<'_>) -> Result<Vec<u8>, TooLarge> {
    let ModuleBuilder { code, resources, debug_directory, .. } = module;
    let debug_size: usize = debug_directory.iter().map(|entry| entry.data.len()).sum();
    if code.len() + resources.len() + metadata.len() + debug_size > i32::MAX as usize - 0x10_0000 {
        return Err(TooLarge::File);
    }
    let mut text = Text(Vec::with_capacity(code.len() + resources.len() + metadata.len() + 1024));
    text.append(1, &[0; ADDRESS_TABLE_SIZE]);
    let cli = text.append(1, &[0; CLI_HEADER_SIZE]);
    text.append(1, code);
    let metadata = text.append(4, metadata);
    let resources = text.append(8, resources);
    let signature = text.append(4, &vec![0; options.key.map_or(0, Key::signature_size)]);
    text.at(cli).copy_from_slice(&cli_header(options, [metadata, resources, signature]));
    let debug = append_debug_directory(&mut text, debug_directory);
    let is_x86 = options.platform.machine() == Platform::X86.machine();
    let startup = if is_x86 { append_startup(&mut text, options) } else { Startup::default() };

    let mvid = content_guid(&Sha256::digest(&text.0));
    text.at(metadata)[metadata.size as usize - MVID_SIZE..].copy_from_slice(&mvid);

    let mut sections = vec![(b".text\0\0\0", IMAGE_SCN_CNT_CODE | IMAGE_SCN_MEM_EXECUTE, &text.0[..])];
    if is_x86 {
        sections.push((
            b".reloc\0\0",
            IMAGE_SCN_CNT_INITIALIZED_DATA | IMAGE_SCN_MEM_DISCARDABLE,
            &startup.relocations,
        ));
    }
    if module.has_mvid_section {
        sections.push((b".mvid\0\0\0", IMAGE_SCN_CNT_INITIALIZED_DATA | IMAGE_SCN_MEM_DISCARDABLE, &mvid));
    }
    let mut file = headers(options, [debug, cli], &startup, &sections);
    for (_, _, contents) in sections {
        file.put(contents);
        file.align(FILE_ALIGNMENT);
    }
    if let Some(key) = options.key {
        key.sign(&mut file);
    }
    Ok(file)
}

fn append_debug_directory(text: &mut Text, entries: &[DebugEntry]) -> Directory {
    let mut table = Vec::new();
    for entry in entries {
        let Directory { rva, size } = text.append(4, &entry.data);
        let position = if size == 0 { 0 } else { rva.0 - TEXT_RVA as u32 + FILE_ALIGNMENT as u32 };
        [0, entry.stamp, entry.version, entry.kind, size, rva.0, position]
            .into_iter()
            .for_each(|word| table.put_u32(word));
    }
    text.append(4, &table)
}

fn put_directory(out: &mut Vec<u8>, directory: Directory) {
    out.put_u32(directory.rva.0);
    out.put_u32(directory.size);
}

fn cli_header(options: &PeOptions<'_>, [metadata, resources, signature]: [Directory; 3]) -> Vec<u8> {
    let mut flags = RuntimeFlags::IL_ONLY | options.platform.runtime_flags();
    flags.set(RuntimeFlags::STRONG_NAME_SIGNED, options.key.is_some_and(Key::can_sign));
    let mut header = Vec::new();
    header.put_u32(CLI_HEADER_SIZE as u32);
    header.put_u16(2);
    header.put_u16(5);
    put_directory(&mut header, metadata);
    header.put_u32(flags.bits());
    header.put_u32(options.entry_point.0);
    put_directory(&mut header, resources);
    put_directory(&mut header, signature);
    header.resize(CLI_HEADER_SIZE, 0);
    header
}

fn image_base(options: &PeOptions<'_>) -> u64 {
    match (options.platform.is_64_bit(), options.kind) {
        (false, FileKind::Library) => 0x1000_0000,
        (false, _) => 0x40_0000,
        (true, FileKind::Library) => 0x1_8000_0000,
        (true, _) => 0x1_4000_0000,
    }
}

fn append_startup(text: &mut Text, options: &PeOptions<'_>) -> Startup {
    let address_table = Directory { rva: Rva(TEXT_RVA as u32), size: ADDRESS_TABLE_SIZE as u32 };
    // Two bytes of hint come before the name.
    let function =
        text.append(2, if options.kind == FileKind::Library { b"\0\0_CorDllMain\0" } else { b"\0\0_CorExeMain\0" });
    let library = text.append(1, b"mscoree.dll\0");
    let thunks = u64::from(function.rva.0).to_le_bytes();
    text.at(address_table).copy_from_slice(&thunks);
    let lookup_table = text.append(4, &thunks);
    let entries = [lookup_table.rva.0, 0, 0, library.rva.0, address_table.rva.0, 0, 0, 0, 0, 0];
    let imports = text.append(4, entries.map(u32::to_le_bytes).as_flattened());

    // `jmp [address_table]`, placed so that its operand is aligned.
    let stub = Rva(text.append(4, &[0, 0, 0xff, 0x25]).rva.0 + 2);
    let operand = text.append(4, &(image_base(options) as u32 + address_table.rva.0).to_le_bytes()).rva.0;
    const HIGH_LOW: u32 = 3 << 12;
    let relocations = [operand & !0xfff, 12, HIGH_LOW | operand & 0xfff].map(u32::to_le_bytes).concat();
    Startup { imports, address_table, stub, relocations }
}

fn headers(
    options: &PeOptions<'_>,
    [debug, cli]: [Directory; 2],
    startup: &Startup,
    sections: &[(&[u8; 8], u32, &[u8])],
) -> Vec<u8> {
    let mut table = Vec::new();
    let mut placed = Vec::new();
    let (mut rva, mut position) = (TEXT_RVA, FILE_ALIGNMENT);
    for &(name, characteristics, contents) in sections {
        let stored_size = contents.len().next_multiple_of(FILE_ALIGNMENT);
        table.put(name);
        [contents.len(), rva, stored_size, position, 0, 0, 0].into_iter().for_each(|word| table.put_u32(word as u32));
        table.put_u32(characteristics | IMAGE_SCN_MEM_READ);
        placed.push(Directory { rva: Rva(rva as u32), size: contents.len() as u32 });
        rva += contents.len().next_multiple_of(SECTION_ALIGNMENT);
        position += stored_size;
    }
    let relocations = if startup.relocations.is_empty() { Directory::default() } else { placed[1] };
    let mut optional = optional_header(options, startup.stub, placed[0], relocations, rva as u32);
    for number in 0..16 {
        let used = [(1, startup.imports), (5, relocations), (6, debug), (12, startup.address_table), (14, cli)];
        put_directory(
            &mut optional,
            used.iter().find(|entry| entry.0 == number).map(|entry| entry.1).unwrap_or_default(),
        );
    }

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
    [stored_size(text), stored_size(relocations), 0, stub.0, text.rva.0]
        .into_iter()
        .for_each(|word| header.put_u32(word));
    if !is_64_bit {
        header.put_u32(relocations.rva.0);
    }
    put_address(&mut header, image_base(options));
    header.put_u32(SECTION_ALIGNMENT as u32);
    header.put_u32(FILE_ALIGNMENT as u32);
    // The versions of the system, the image and the subsystem, and a reserved word.
    [4, 0, 0, 0, 4, 0, 0, 0].into_iter().for_each(|part| header.put_u16(part));
    let checksum = 0;
    [image_size, FILE_ALIGNMENT as u32, checksum].into_iter().for_each(|word| header.put_u32(word));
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
    let (loader_flags, directory_count) = (0, 16);
    header.put_u32(loader_flags);
    header.put_u32(directory_count);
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
