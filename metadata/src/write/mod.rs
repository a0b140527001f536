//! The writer. A [`ModuleBuilder`] collects rows, heap entries and bodies, and [`ModuleBuilder::finish`] lays out the
//! file. The same calls always give the same bytes.

mod headers;
mod heaps;
mod manifest;
mod pe;
mod sorting;
mod streams;

use heaps::Heap;
pub use manifest::{Manifest, Resource, ResourceStorage, file_hash};
pub use pe::{FileKind, PeOptions};
use rustc_hash::FxHashMap;
pub(crate) use streams::write_pdb;

use crate::pdb::DebugEntry;
use crate::*;

pub(crate) type RowCounts = [u32; Table::COUNT];

/// A module that passes a limit of the file format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum TooLarge {
    #[error("its string literals take more than 16 MB")]
    UserStrings,
    #[error("its {0:?} table has more than 16,777,215 rows")]
    Table(Table),
    #[error("it would be larger than 2 GB")]
    File,
}

/// Rows of tables that the format wants sorted may be added in any order. Their ids hold in other rows, which
/// `finish` renumbers; no IL or signature can name them. Fields, methods, parameters, properties and events must be
/// added in the order of their owners.
pub struct ModuleBuilder {
    tables: [Vec<RawRow>; Table::COUNT],
    interned: FxHashMap<(Table, RawRow), u32>,
    strings: Heap,
    user_strings: Heap,
    blobs: Heap,
    /// Method bodies and field data. They come first in the file, so their addresses are known at once.
    code: Vec<u8>,
    resources: Vec<u8>,
    /// Whether the MVID is also in a section of its own, by which MSBuild tells that a reference assembly is the same.
    pub has_mvid_section: bool,
    pub(crate) debug_directory: Vec<DebugEntry>,
}

impl ModuleBuilder {
    /// Starts with the Module row, whose MVID `finish` derives from the contents. The caller adds `<Module>`.
    pub fn new(file_name: &str) -> Self {
        let mut builder = Self::empty();
        let name = builder.string(file_name);
        builder.add(ModuleRow { name, mvid: GuidId(1), ..Default::default() });
        builder
    }

    pub(crate) fn empty() -> Self {
        Self {
            tables: [const { Vec::new() }; Table::COUNT],
            interned: FxHashMap::default(),
            strings: Heap::new(),
            user_strings: Heap::new(),
            blobs: Heap::new(),
            code: Vec::new(),
            resources: Vec::new(),
            has_mvid_section: false,
            debug_directory: Vec::new(),
        }
    }

    pub fn add<R: Row>(&mut self, row: R) -> R::Id {
        RowId::from_number(self.add_raw(<R::Id>::TABLE, row.to_raw()))
    }

    /// Adds a row unless an equal one was interned before: for references, specifications and signatures.
    pub fn intern<R: Row>(&mut self, row: R) -> R::Id {
        let (table, row) = (<R::Id>::TABLE, row.to_raw());
        let rows = &mut self.tables[table as usize];
        RowId::from_number(*self.interned.entry((table, row)).or_insert_with(|| {
            rows.push(row);
            rows.len() as u32
        }))
    }

    pub fn add_raw(&mut self, table: Table, row: RawRow) -> u32 {
        self.tables[table as usize].push(row);
        self.row_count(table)
    }

    pub fn row_count(&self, table: Table) -> u32 {
        self.tables[table as usize].len() as u32
    }

    pub(crate) fn row_counts(&self) -> RowCounts {
        Table::ALL.map(|table| self.row_count(table))
    }

    /// The id that the table's next row will get, which is what a list column holds.
    pub fn next_id<I: RowId>(&self) -> I {
        I::from_number(self.row_count(I::TABLE) + 1)
    }

    /// Changes a row that was added.
    pub fn update<I: RowId>(&mut self, id: I, change: impl FnOnce(&mut I::Row)) {
        let raw = &mut self.tables[I::TABLE as usize][id.number() as usize - 1];
        let mut row = Row::from_raw(raw);
        change(&mut row);
        *raw = row.to_raw();
    }

    pub fn string(&mut self, text: &str) -> StringId {
        StringId(self.strings.terminated(text.as_bytes()))
    }

    pub fn blob(&mut self, bytes: &[u8]) -> BlobId {
        BlobId(self.blobs.counted(bytes))
    }

    pub fn signature(&mut self, signature: &impl Signature) -> BlobId {
        self.blob(&signature.to_blob())
    }

    /// The operand of `ldstr`.
    pub fn user_string(&mut self, text: &[u16]) -> Result<Token, TooLarge> {
        let offset = self.user_strings.counted(&heaps::user_string_entry(text));
        if offset <= Token::MAX_ROW { Ok(Token::user_string(offset)) } else { Err(TooLarge::UserStrings) }
    }

    /// What [`MethodBody::locals`] takes.
    pub fn locals(&mut self, locals: Vec<TypeSig>) -> Option<StandAloneSigId> {
        let signature = (!locals.is_empty()).then(|| self.signature(&LocalsSig(locals)))?;
        Some(self.intern(StandAloneSigRow { signature }))
    }

    pub fn body(&mut self, body: &MethodBody<'_>) -> Rva {
        pe::code_address(body.write(&mut self.code))
    }

    /// Stores the initial value of a field, aligned for any primitive, for a FieldRva row.
    pub fn field_data(&mut self, data: &[u8]) -> Rva {
        self.code.align(8);
        self.code.put(data);
        pe::code_address(self.code.len() - data.len())
    }

    pub fn add_constant(&mut self, parent: impl Into<Token>, constant: &ConstantValue) {
        let mut bytes = Vec::new();
        constant.write(&mut bytes);
        let value = self.blob(&bytes);
        self.add(ConstantRow { element_type: constant.element_type().into(), parent: parent.into(), value });
    }

    pub fn add_attribute(&mut self, parent: impl Into<Token>, constructor: Token, arguments: &AttributeArguments) {
        let value = self.blob(&arguments.to_blob());
        self.add(CustomAttributeRow { parent: parent.into(), constructor, value });
    }

    /// Lays out the whole file, and signs it if the options have a private key.
    pub fn finish(mut self, options: &PeOptions<'_>) -> Result<Vec<u8>, TooLarge> {
        if let Some(table) = Table::ALL.into_iter().find(|&table| self.row_count(table) > Token::MAX_ROW) {
            return Err(TooLarge::Table(table));
        }
        sorting::sort(&mut self.tables, &sorting::SORTED);
        pe::write(&self, &streams::write(&self), options)
    }
}
