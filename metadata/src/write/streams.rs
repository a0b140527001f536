//! The metadata root and its streams (ECMA-335 II.24.2).

use super::sorting::{SORTED, SORTED_IN_PDB, sort, stored};
use super::{ModuleBuilder, RowCounts};
use crate::tables::{HeapWidths, Layout};
use crate::{Sink, Table};

pub(super) const MVID_SIZE: usize = 16;

/// The metadata of a module. Its last bytes are the `#GUID` heap, which holds only the MVID, here still zero.
pub(super) fn write(module: &ModuleBuilder) -> Vec<u8> {
    root(b"v4.0.30319\0\0", module, (&SORTED, &module.row_counts()), &[0; MVID_SIZE], None)
}

/// The metadata of a PDB, whose first stream is `#Pdb`. `indexed_rows` also counts the rows of its module.
pub(crate) fn write_pdb(pdb: &mut ModuleBuilder, indexed_rows: &RowCounts, guids: &[u8], stream: &[u8]) -> Vec<u8> {
    sort(&mut pdb.tables, &SORTED_IN_PDB);
    root(b"PDB v1.0\0\0\0\0", pdb, (&SORTED_IN_PDB, indexed_rows), guids, Some(stream))
}

fn root(
    version: &[u8; 12],
    module: &ModuleBuilder,
    (sorted, indexed_rows): (&[Table], &RowCounts),
    guids: &[u8],
    pdb: Option<&[u8]>,
) -> Vec<u8> {
    let tables = table_stream(module, sorted, indexed_rows);
    let mut streams: Vec<(&[u8], &[u8])> = Vec::from_iter(pdb.map(|stream| (&b"#Pdb\0\0\0\0"[..], stream)));
    streams.extend::<[(&[u8], &[u8]); 5]>([
        (b"#~\0\0", &tables),
        (b"#Strings\0\0\0\0", &module.strings.bytes),
        (b"#US\0", &module.user_strings.bytes),
        (b"#Blob\0\0\0", &module.blobs.bytes),
        (b"#GUID\0\0\0", guids),
    ]);
    let mut root = b"BSJB\x01\0\x01\0\0\0\0\0".to_vec();
    root.put_u32(version.len() as u32);
    root.put(version);
    root.put_u16(0);
    root.put_u16(streams.len() as u16);
    let mut offset = root.len() + streams.iter().map(|(name, _)| 8 + name.len()).sum::<usize>();
    for (name, contents) in &streams {
        let size = contents.len().next_multiple_of(4);
        root.put_u32(offset as u32);
        root.put_u32(size as u32);
        root.put(name);
        offset += size;
    }
    for (_, contents) in streams {
        root.put(contents);
        root.align(4);
    }
    root
}

fn table_stream(module: &ModuleBuilder, sorted: &[Table], indexed_rows: &RowCounts) -> Vec<u8> {
    let wide = |heap: &[u8], bit: u8| if heap.len() > 0xffff { bit } else { 0 };
    let heaps = wide(&module.strings.bytes, HeapWidths::STRINGS) | wide(&module.blobs.bytes, HeapWidths::BLOBS);
    let present = || Table::ALL.into_iter().filter(|&table| module.row_count(table) != 0);

    let mut stream = vec![0, 0, 0, 0, 2, 0, heaps, 1];
    stream.put_u64(present().map(|table| 1 << table as u8).sum());
    stream.put_u64(sorted.iter().map(|&table| 1 << table as u8).sum());
    present().for_each(|table| stream.put_u32(module.row_count(table)));
    for table in present() {
        let layout = Layout::new(table, indexed_rows, HeapWidths(heaps));
        for row in &module.tables[table as usize] {
            for (index, column) in table.columns().iter().enumerate() {
                let cell = stored(column.kind, row[index]);
                if layout.is_wide(index) { stream.put_u32(cell) } else { stream.put_u16(cell as u16) }
            }
        }
    }
    stream.push(0);
    stream
}
