//! The metadata root, its streams, and where each table starts (ECMA-335 II.24.2).

use std::ffi::CStr;
use std::ops::Range;

use crate::error::{Malformed, Result};
use crate::pdb::PdbId;
use crate::tables::{HeapWidths, Layout};
use crate::{Cursor, Table, Token};

/// All positions are offsets into the file.
pub(super) struct Streams {
    pub version: String,
    pub strings: Range<usize>,
    pub user_strings: Range<usize>,
    pub blobs: Range<usize>,
    pub guids: Range<usize>,
    /// Empty unless this is a portable PDB.
    pub pdb: Range<usize>,
    pub row_counts: [u32; Table::COUNT],
    pub tables: [(usize, Layout); Table::COUNT],
    /// A bit for each table that is sorted by its key.
    pub sorted: u64,
}

impl Streams {
    pub fn parse(file: &[u8], root: Range<usize>) -> Result<Self> {
        let mut cursor = Cursor::new(&file[root.clone()]);
        if cursor.array()? != *b"BSJB" {
            return Err(Malformed::new("its metadata does not start with the signature BSJB"));
        }
        cursor.take(8)?;
        let version_length = cursor.u32()?;
        let version = String::from_utf8_lossy(cursor.take(version_length as usize)?);
        let mut streams = Self {
            version: version.trim_end_matches('\0').to_owned(),
            strings: 0..0,
            user_strings: 0..0,
            blobs: 0..0,
            guids: 0..0,
            pdb: 0..0,
            row_counts: [0; Table::COUNT],
            tables: [Default::default(); Table::COUNT],
            sorted: 0,
        };
        let (_flags, mut tables) = (cursor.u16()?, None);
        for _ in 0..cursor.u16()? {
            let (start, size) = (root.start + cursor.u32()? as usize, cursor.u32()? as usize);
            let name = CStr::from_bytes_until_nul(cursor.rest());
            let name = name.map_err(|_| Malformed::new("a stream's name has no end"))?.to_bytes();
            cursor.take((name.len() + 1).next_multiple_of(4))?;
            let range = start..start + size;
            if range.end > root.end {
                return Err(Malformed::new("a stream runs past the end of the metadata"));
            }
            match name {
                b"#Strings" => streams.strings = range,
                b"#US" => streams.user_strings = range,
                b"#Blob" => streams.blobs = range,
                b"#GUID" => streams.guids = range,
                b"#Pdb" => streams.pdb = range,
                b"#~" | b"#-" => tables = Some(range),
                _ => {}
            }
        }
        tables.map_or(Ok(()), |tables| streams.parse_tables(file, tables))?;
        Ok(streams)
    }

    /// How many rows each table has for the widths of columns. A PDB's columns also name the rows of its module.
    fn indexed_rows(&self, file: &[u8]) -> Result<[u32; Table::COUNT]> {
        let mut counts = self.row_counts;
        if !self.pdb.is_empty() {
            let mut cursor = Cursor::new(&file[self.pdb.clone()]);
            let (_id, _entry_point, present) = (cursor.take(size_of::<PdbId>())?, cursor.u32()?, cursor.u64()?);
            for table in (0..Table::COUNT).filter(|table| present >> table & 1 != 0) {
                counts[table] = cursor.u32()?;
            }
        }
        Ok(counts)
    }

    fn parse_tables(&mut self, file: &[u8], stream: Range<usize>) -> Result<()> {
        let mut cursor = Cursor::new(&file[stream.clone()]);
        let [_, _, _, _, _major, _minor, heap_sizes, _] = cursor.array()?;
        let present = cursor.u64()?;
        self.sorted = cursor.u64()?;
        let defined = if self.pdb.is_empty() { Table::Reserved2d as usize } else { Table::COUNT };
        if present >> defined != 0 {
            return Err(Malformed::new("it has a table that ECMA-335 does not define"));
        }
        for table in Table::ALL {
            let count = if present >> table as u8 & 1 != 0 { cursor.u32()? } else { 0 };
            if count > Token::MAX_ROW {
                return Err(Malformed::new(format!("its {table:?} table has too many rows")));
            }
            self.row_counts[table as usize] = count;
        }
        if heap_sizes & HeapWidths::EXTRA_DATA != 0 {
            cursor.u32()?;
        }
        let indexed_rows = self.indexed_rows(file)?;
        for table in Table::ALL.into_iter().filter(|&table| present >> table as u8 & 1 != 0) {
            let layout = Layout::new(table, &indexed_rows, HeapWidths(heap_sizes));
            self.tables[table as usize] = (stream.end - cursor.rest().len(), layout);
            let rows = cursor.take(layout.row_size * self.row_counts[table as usize] as usize);
            rows.map_err(|_| Malformed::new(format!("its {table:?} table is cut short")))?;
        }
        Ok(())
    }
}
