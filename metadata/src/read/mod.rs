//! The reader. An [`Image`] keeps a file's bytes and decodes only what it is asked for.
//!
//! Opening a file checks that every cell of every table is in range, so rows, strings and blobs are then read
//! without a `Result`. What blobs and method bodies hold is checked when they are decoded. A row that does not exist
//! reads as all nil: test a token that comes from IL with [`Image::contains`].

mod contents;
mod heaps;
mod navigation;
mod pe;
mod streams;
mod type_index;
mod validation;

use std::fmt;
use std::fs::File;
use std::io;
use std::ops::{Deref, Range};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use memmap2::Mmap;
pub use pe::{CliHeader, Directory, PeHeaders, Section};
use streams::Streams;
use type_index::TypeIndex;

use crate::error::{OpenError, Result};
use crate::{ColumnKind, FileFlags, FileRow, IdRange, Platform, RawRow, Row, RowId, Table, Token, is_plain_file_name};

enum Storage {
    Embedded(&'static [u8]),
    Owned(Vec<u8>),
    Mapped(Mmap),
}

impl Deref for Storage {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        match self {
            Self::Embedded(bytes) => bytes,
            Self::Owned(bytes) => bytes,
            Self::Mapped(map) => map,
        }
    }
}

/// One column of a table.
#[derive(Clone, Copy)]
struct Cells<'a> {
    bytes: &'a [u8],
    first: usize,
    stride: usize,
    is_wide: bool,
}

impl Cells<'_> {
    /// This cannot panic, so a cell that the caller does not use is never read.
    #[inline(always)]
    fn get(self, number: u32) -> u32 {
        let cell = self.bytes.get(self.first + (number as usize - 1) * self.stride..).unwrap_or_default();
        match self.is_wide {
            true => cell.first_chunk().map_or(0, |&bytes| u32::from_le_bytes(bytes)),
            false => cell.first_chunk().map_or(0, |&bytes| u16::from_le_bytes(bytes).into()),
        }
    }
}

/// One managed PE file: a module, with or without a manifest.
pub struct Image {
    storage: Storage,
    headers: PeHeaders,
    streams: Streams,
    type_index: TypeIndex,
    /// For each table that has a key but is not sorted by it, its row numbers in the key's order.
    key_orders: [OnceLock<Box<[u32]>>; Table::COUNT],
}

impl Image {
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        let map = || {
            let file = File::open(path)?;
            if file.metadata()?.is_dir() {
                return Err(io::ErrorKind::IsADirectory.into());
            }
            // SAFETY: the bytes stay as they are unless another process writes the file in place. Our own tools
            // replace files by renaming, and every access is bounds-checked.
            unsafe { Mmap::map(&file) }
        };
        let map = map().map_err(|source| OpenError::Unreadable { path: path.to_owned(), source })?;
        Self::parse(Storage::Mapped(map))
            .and_then(Self::validated)
            .map_err(|source| OpenError::Malformed { path: path.to_owned(), source })
    }

    /// Opens the modules that this file lists, from beside `path`, which is where this file is.
    pub fn open_modules(&self, path: &Path) -> Result<Vec<(PathBuf, Self)>, OpenError> {
        let files = self.rows::<FileRow>().filter(|(_, file)| !file.flags.contains(FileFlags::CONTAINS_NO_METADATA));
        let open = |name: &str| {
            if !is_plain_file_name(name) {
                return Err(OpenError::FileOutsideFolder { path: path.to_owned(), name: name.to_owned() });
            }
            let path = path.with_file_name(name);
            Self::open(&path).map(|module| (path, module))
        };
        files.map(|(_, file)| open(&self[file.name])).collect()
    }

    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self> {
        Self::parse(Storage::Owned(bytes))?.validated()
    }

    /// Opens a module that is built into the program, without visiting its tables.
    pub fn embedded(bytes: &'static [u8]) -> Result<Self> {
        Self::parse(Storage::Embedded(bytes))
    }

    fn parse(storage: Storage) -> Result<Self> {
        let headers = PeHeaders::parse(&storage)?;
        let streams = Streams::parse(&storage, headers.locate(headers.cli.metadata)?)?;
        Ok(Self::new(storage, headers, streams))
    }

    fn new(storage: Storage, headers: PeHeaders, streams: Streams) -> Self {
        let key_orders = [const { OnceLock::new() }; Table::COUNT];
        Self { storage, headers, streams, type_index: TypeIndex::default(), key_orders }
    }

    /// The metadata of a portable PDB, which has no PE file around it, and its `#Pdb` stream. Its cells are not
    /// checked: one that is out of range reads as nil.
    pub(crate) fn of_pdb(bytes: Vec<u8>) -> Result<(Self, Range<usize>)> {
        let streams = Streams::parse(&bytes, 0..bytes.len())?;
        let stream = streams.pdb.clone();
        Ok((Self::new(Storage::Owned(bytes), PeHeaders::default(), streams), stream))
    }

    /// The whole file.
    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.storage
    }

    pub fn headers(&self) -> &PeHeaders {
        &self.headers
    }

    /// `None` for a processor that no `/platform` names.
    pub fn platform(&self) -> Option<Platform> {
        Platform::from_headers(self.headers.machine, self.headers.cli.flags)
    }

    /// The version string of the metadata root, such as `v4.0.30319`.
    pub fn runtime_version(&self) -> &str {
        &self.streams.version
    }

    #[inline]
    pub fn row_count(&self, table: Table) -> u32 {
        self.streams.row_counts[table as usize]
    }

    /// Whether the token names a row that exists.
    pub fn contains(&self, token: Token) -> bool {
        token.table().is_some_and(|table| (1..=self.row_count(table)).contains(&token.row()))
    }

    /// Every row of a table, as in `image.ids::<TypeDefId>()`.
    pub fn ids<I: RowId>(&self) -> IdRange<I> {
        IdRange::new(1..self.row_count(I::TABLE) + 1)
    }

    /// Every row of a table with its id, as in `image.rows::<TypeDefRow>()`.
    pub fn rows<R: Row>(&self) -> impl ExactSizeIterator<Item = (R::Id, R)> {
        self.ids().map(|id| (id, self.row(id)))
    }

    /// Inlined, so that the columns which the caller does not use are never decoded.
    #[inline(always)]
    pub fn row<I: RowId>(&self, id: I) -> I::Row {
        Row::from_raw(&self.raw_row(I::TABLE, id.number()))
    }

    #[inline(always)]
    pub fn raw_row(&self, table: Table, number: u32) -> RawRow {
        let mut raw = RawRow::default();
        if (1..=self.row_count(table)).contains(&number) {
            for (index, column) in table.columns().iter().enumerate() {
                let cell = self.cell(table, number, index);
                raw[index] = match column.kind {
                    ColumnKind::Coded(coded) => coded.decode(cell).unwrap_or(Token::NIL).0,
                    _ => cell,
                };
            }
        }
        raw
    }

    /// One cell of an existing row, as it is stored.
    #[inline(always)]
    fn cell(&self, table: Table, number: u32, column: usize) -> u32 {
        self.column(table, column).get(number)
    }

    #[inline(always)]
    fn column(&self, table: Table, column: usize) -> Cells<'_> {
        let (start, layout) = &self.streams.tables[table as usize];
        Cells {
            bytes: self.bytes(),
            first: start + layout.offset(column),
            stride: layout.row_size,
            is_wide: layout.is_wide(column),
        }
    }

    #[inline]
    fn slice(&self, range: &Range<usize>) -> &[u8] {
        &self.bytes()[range.clone()]
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Image({})", self.module_name())
    }
}
