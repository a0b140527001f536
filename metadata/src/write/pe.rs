//! The PE file around the metadata (ECMA-335 II.25): one `.text` section, and, for the loaders of Windows
//! that need it, the import of `mscoree.dll` with a stub that jumps to it.

use goblin::pe::section_table::*;
use sha2::{Digest, Sha256};

use super::headers::{self, Directories, FILE_ALIGNMENT, Section, TEXT_RVA, image_base, put_directory};
use super::streams::MVID_SIZE;
use super::{ModuleBuilder, TooLarge};
use crate::pdb::{DebugEntry, content_guid};
use crate::strong_name::Key;
use crate::{Directory, Platform, RuntimeFlags, Rva, Sink, Token};

/// `.text` starts with the import address table, the CLI header, and then the code.
const ADDRESS_TABLE_SIZE: usize = 8;
const CLI_HEADER_SIZE: usize = 72;
const CODE_OFFSET: usize = ADDRESS_TABLE_SIZE + CLI_HEADER_SIZE;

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

    let (executable, discardable) =
        (IMAGE_SCN_CNT_CODE | IMAGE_SCN_MEM_EXECUTE, IMAGE_SCN_CNT_INITIALIZED_DATA | IMAGE_SCN_MEM_DISCARDABLE);
    let mut sections = vec![Section { name: ".text", characteristics: executable, contents: &text.0 }];
    if is_x86 {
        sections.push(Section {
            name: headers::RELOCATIONS,
            characteristics: discardable,
            contents: &startup.relocations,
        });
    }
    if module.has_mvid_section {
        sections.push(Section { name: ".mvid", characteristics: discardable, contents: &mvid });
    }
    let directories = Directories { imports: startup.imports, debug, address_table: startup.address_table, cli };
    let mut file = headers::write(options, startup.stub, directories, &sections);
    for section in sections {
        file.put(section.contents);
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
        table.put_words(&[0, entry.stamp, entry.version, entry.kind, size, rva.0, position]);
    }
    text.append(4, &table)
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
