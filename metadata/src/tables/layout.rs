//! How wide each column is on disk, which depends on the sizes of the heaps and tables (ECMA-335 II.24.2.6).

use super::{ColumnKind, Table};

/// The `HeapSizes` byte of the table stream: which heaps need four-byte offsets.
#[derive(Debug, Clone, Copy)]
pub(crate) struct HeapWidths(pub u8);

impl HeapWidths {
    pub const STRINGS: u8 = 1;
    pub const GUIDS: u8 = 2;
    pub const BLOBS: u8 = 4;
    /// Four undocumented bytes follow the row counts.
    pub const EXTRA_DATA: u8 = 0x40;
}

/// Where one table's columns lie in its rows.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Layout {
    /// The offset of each column, and then the size of a row.
    offsets: [u8; 10],
    pub row_size: usize,
}

impl Layout {
    pub fn new(table: Table, row_counts: &[u32; Table::COUNT], heaps: HeapWidths) -> Self {
        let rows = |table: Table| row_counts[table as usize];
        let mut layout = Self::default();
        for (index, column) in table.columns().iter().enumerate() {
            let wide = match column.kind {
                ColumnKind::U16 => false,
                ColumnKind::U32 | ColumnKind::Rva => true,
                ColumnKind::String => heaps.0 & HeapWidths::STRINGS != 0,
                ColumnKind::Guid => heaps.0 & HeapWidths::GUIDS != 0,
                ColumnKind::Blob => heaps.0 & HeapWidths::BLOBS != 0,
                ColumnKind::Row(target) | ColumnKind::List(target) => rows(target) > 0xffff,
                ColumnKind::Coded(coded) => {
                    coded.tables().iter().flatten().any(|&target| rows(target) > 0xffff >> coded.tag_bits())
                }
            };
            layout.row_size += if wide { 4 } else { 2 };
            layout.offsets[index + 1] = layout.row_size as u8;
        }
        layout
    }

    #[inline]
    pub fn offset(&self, column: usize) -> usize {
        self.offsets[column].into()
    }

    #[inline]
    pub fn is_wide(&self, column: usize) -> bool {
        self.offsets[column + 1] - self.offsets[column] == 4
    }
}
