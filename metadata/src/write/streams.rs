//! The metadata root and its five streams (ECMA-335 II.24.2).

use super::ModuleBuilder;
use super::sorting::{SORTED, stored};
use crate::tables::{HeapWidths, Layout};
use crate::{Sink, Table};

const VERSION: &[u8; 12] = b"v4.0.30319\0\0";
pub(super) const MVID_SIZE: usize = 16;

/// The metadata. Its last bytes are the `#GUID` heap, which holds only the MVID, here still zero.
pub(super) fn write(module: &ModuleBuilder) -> Vec<u8> {
    let tables = table_stream(module);
    let streams: [(&[u8], &[u8]); 5] = [
        (b"#~\0\0", &tables),
        (b"#Strings\0\0\0\0", &module.strings.bytes),
        (b"#US\0", &module.user_strings.bytes),
        (b"#Blob\0\0\0", &module.blobs.bytes),
        (b"#GUID\0\0\0", &[0; MVID_SIZE]),
    ];
    let mut root = b"BSJB\x01\0\x01\0\0\0\0\0".to_vec();
    root.put_u32(VERSION.len() as u32);
    root.put(VERSION);
    root.put_u16(0);
    root.put_u16(streams.len() as u16);
    let mut offset = root.len() + streams.iter().map(|(name, _)| 8 + name.len()).sum::<usize>();
    for (name, contents) in streams {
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

fn table_stream(module: &ModuleBuilder) -> Vec<u8> {
    let wide = |heap: &[u8], bit: u8| if heap.len() > 0xffff { bit } else { 0 };
    let heaps = wide(&module.strings.bytes, HeapWidths::STRINGS) | wide(&module.blobs.bytes, HeapWidths::BLOBS);
    let row_counts = Table::ALL.map(|table| module.row_count(table));
    let present = || Table::ALL.into_iter().filter(|&table| module.row_count(table) != 0);

    let mut stream = vec![0, 0, 0, 0, 2, 0, heaps, 1];
    stream.put_u64(present().map(|table| 1 << table as u8).sum());
    stream.put_u64(SORTED.into_iter().map(|table| 1 << table as u8).sum());
    present().for_each(|table| stream.put_u32(module.row_count(table)));
    for table in present() {
        let layout = Layout::new(table, &row_counts, HeapWidths(heaps));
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
