//! The PE envelope and the CLI header (ECMA-335 II.25).

use std::ops::Range;

use goblin::pe::header::{Header, SIZEOF_COFF_HEADER, SIZEOF_PE_MAGIC};
use goblin::pe::optional_header::MAGIC_64;

use crate::error::{Malformed, Result};
use crate::{Cursor, RuntimeFlags, Rva, Token};

/// A stretch of the loaded image.
#[derive(Debug, Clone, Copy, Default)]
pub struct Directory {
    pub rva: Rva,
    pub size: u32,
}

#[derive(Debug, Clone)]
pub struct Section {
    pub name: String,
    pub rva: Rva,
    pub virtual_size: u32,
    /// Where its bytes are in the file.
    pub file_range: Range<usize>,
}

#[derive(Debug, Clone, Default)]
pub struct CliHeader {
    pub runtime_version: (u16, u16),
    pub metadata: Directory,
    pub flags: RuntimeFlags,
    /// A MethodDef, the File of the module that has the entry point, or nil.
    pub entry_point: Token,
    pub resources: Directory,
    pub strong_name_signature: Directory,
}

#[derive(Debug, Clone, Default)]
pub struct PeHeaders {
    pub machine: u16,
    pub is_pe32_plus: bool,
    pub is_dll: bool,
    pub image_base: u64,
    pub file_alignment: u32,
    pub subsystem: u16,
    pub stack_reserve: u64,
    /// Where the optional header is in the file; the section headers follow it.
    pub optional_header: Range<usize>,
    pub sections: Vec<Section>,
    pub cli: CliHeader,
    pub debug: Directory,
}

impl PeHeaders {
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self> {
        if !bytes.starts_with(b"MZ") {
            return Err(Malformed::new(if bytes.is_empty() { "it is empty" } else { "it is not a PE file" }));
        }
        let damaged = |error: goblin::error::Error| Malformed::new(format!("its PE headers are damaged ({error})"));
        let header = Header::parse(bytes).map_err(damaged)?;
        let coff = header.coff_header;
        let optional = header.optional_header.ok_or_else(|| Malformed::new("it has no optional header"))?;
        let start = header.dos_header.pe_pointer as usize + SIZEOF_PE_MAGIC + SIZEOF_COFF_HEADER;
        let optional_header = start..start + usize::from(coff.size_of_optional_header);
        let sections = coff.sections(bytes, &mut { optional_header.end }).map_err(damaged)?;
        let sections = sections.iter().map(|section| {
            let start = section.pointer_to_raw_data as usize;
            Section {
                name: section.name().unwrap_or_default().to_owned(),
                rva: Rva(section.virtual_address),
                virtual_size: section.virtual_size,
                file_range: start..start + section.size_of_raw_data as usize,
            }
        });
        let mut headers = Self {
            machine: coff.machine,
            is_pe32_plus: optional.standard_fields.magic == MAGIC_64,
            is_dll: goblin::pe::characteristic::is_dll(coff.characteristics),
            image_base: optional.windows_fields.image_base,
            file_alignment: optional.windows_fields.file_alignment,
            subsystem: optional.windows_fields.subsystem,
            stack_reserve: optional.windows_fields.size_of_stack_reserve,
            optional_header,
            sections: sections.collect(),
            cli: CliHeader::default(),
            debug: optional.data_directories.get_debug_table().map_or_else(Directory::default, |table| Directory {
                rva: Rva(table.virtual_address),
                size: table.size,
            }),
        };
        if headers.sections.iter().any(|section| section.file_range.end > bytes.len()) {
            return Err(Malformed::new("it is cut short"));
        }
        let directory = optional.data_directories.get_clr_runtime_header();
        let directory = directory.ok_or_else(|| Malformed::new("it is a native program, with no CLI header"))?;
        let range = headers.locate(Directory { rva: Rva(directory.virtual_address), size: directory.size })?;
        headers.cli = CliHeader::parse(Cursor::new(&bytes[range]))?;
        Ok(headers)
    }

    /// The part of the file from `rva` to the end of its section.
    pub(crate) fn locate_from(&self, rva: Rva) -> Result<Range<usize>> {
        let within = |section: &Section| {
            let offset = rva.0.checked_sub(section.rva.0)? as usize;
            (offset < section.file_range.len()).then(|| section.file_range.start + offset..section.file_range.end)
        };
        let range = self.sections.iter().find_map(within);
        range.ok_or_else(|| Malformed::new(format!("address 0x{:x} is in no section", rva.0)))
    }

    /// The part of the file that holds a directory.
    pub(crate) fn locate(&self, directory: Directory) -> Result<Range<usize>> {
        let rest = self.locate_from(directory.rva)?;
        if directory.size as usize > rest.len() {
            return Err(Malformed::new(format!("the data at 0x{:x} runs past its section", directory.rva.0)));
        }
        Ok(rest.start..rest.start + directory.size as usize)
    }
}

impl CliHeader {
    fn parse(mut cursor: Cursor<'_>) -> Result<Self> {
        let directory = |cursor: &mut Cursor<'_>| Ok(Directory { rva: Rva(cursor.u32()?), size: cursor.u32()? });
        let _size = cursor.u32()?;
        Ok(Self {
            runtime_version: (cursor.u16()?, cursor.u16()?),
            metadata: directory(&mut cursor)?,
            flags: RuntimeFlags::from_bits_retain(cursor.u32()?),
            entry_point: Token(cursor.u32()?),
            resources: directory(&mut cursor)?,
            strong_name_signature: directory(&mut cursor)?,
        })
    }
}
