//! Heaps under construction, each of which holds an entry once.

use rustc_hash::FxHashMap;

use crate::Sink;

pub(super) struct Heap {
    pub bytes: Vec<u8>,
    offsets: FxHashMap<Box<[u8]>, u32>,
}

impl Heap {
    /// Offset 0 is the empty entry.
    pub fn new() -> Self {
        Self { bytes: vec![0], offsets: FxHashMap::from_iter([(Box::default(), 0)]) }
    }

    pub fn terminated(&mut self, entry: &[u8]) -> u32 {
        self.intern(entry, |bytes| {
            bytes.put(entry);
            bytes.push(0);
        })
    }

    pub fn counted(&mut self, entry: &[u8]) -> u32 {
        self.intern(entry, |bytes| bytes.put_counted(entry))
    }

    fn intern(&mut self, entry: &[u8], write: impl FnOnce(&mut Vec<u8>)) -> u32 {
        if let Some(&offset) = self.offsets.get(entry) {
            return offset;
        }
        let offset = self.bytes.len() as u32;
        write(&mut self.bytes);
        self.offsets.insert(entry.into(), offset);
        offset
    }
}

/// UTF-16, and a byte that says whether the text needs more than 8-bit handling (ECMA-335 II.24.2.4).
pub(super) fn user_string_entry(text: &[u16]) -> Vec<u8> {
    let is_special = text.iter().any(|unit| matches!(unit, 0x01..=0x08 | 0x0e..=0x1f | 0x27 | 0x2d | 0x7f | 0x100..));
    text.iter().flat_map(|unit| unit.to_le_bytes()).chain([is_special.into()]).collect()
}
