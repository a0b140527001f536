//! The entries of a PE file's debug directory that lead to its portable PDB.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

use super::PdbId;
use crate::{Cursor, Image, Sink};

const CODE_VIEW: u32 = 2;
const REPRODUCIBLE: u32 = 16;
const EMBEDDED_PDB: u32 = 17;
const PDB_CHECKSUM: u32 = 19;
/// Version 1.0, and "PM", which tells a portable PDB from a Windows one.
const PORTABLE_CODE_VIEW: u32 = 0x504d_0100;
const ENTRY_SIZE: usize = 28;
/// A few bytes can inflate to a thousand times as many. The PDB of 100,000 lines takes about 1 MB.
const LARGEST_EMBEDDED_PDB: u32 = 256 << 20;

/// Where a module's PDB goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// In a file of its own.
    Separate,
    /// In the module, compressed.
    Embedded,
    /// In the module as it is, which is quicker for one that is never saved.
    Stored,
}

pub(crate) struct DebugEntry {
    pub kind: u32,
    pub version: u32,
    pub stamp: u32,
    pub data: Vec<u8>,
}

/// The directory of a module whose PDB has this path, id, SHA-256 hash and contents.
pub(super) fn entries(path: &str, id: &PdbId, hash: &[u8], pdb: &[u8], placement: Placement) -> Vec<DebugEntry> {
    let entry = |kind, version, parts: &[&[u8]]| DebugEntry { kind, version, stamp: 0, data: parts.concat() };
    let (stamp, age) = (u32::from_le_bytes([id[16], id[17], id[18], id[19]]), 1u32.to_le_bytes());
    let mut entries = vec![
        DebugEntry {
            stamp,
            ..entry(CODE_VIEW, PORTABLE_CODE_VIEW, &[b"RSDS", &id[..16], &age, path.as_bytes(), &[0]])
        },
        entry(PDB_CHECKSUM, 1, &[b"SHA256\0", hash]),
        entry(REPRODUCIBLE, 0, &[]),
    ];
    let deflated = match placement {
        Placement::Separate => return entries,
        Placement::Embedded => compressed(pdb),
        Placement::Stored => stored(pdb),
    };
    entries.push(entry(EMBEDDED_PDB, 0x0100_0100, &[b"MPDB", &(pdb.len() as u32).to_le_bytes(), &deflated]));
    entries
}

fn compressed(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory does not fail")
}

/// Blocks that are not compressed (RFC 1951, 3.2.4). An encoder would first clear some hundreds of kilobytes.
fn stored(bytes: &[u8]) -> Vec<u8> {
    let (mut stream, mut blocks) = (Vec::new(), bytes.chunks(u16::MAX.into()).peekable());
    while let Some(block) = blocks.next() {
        stream.push(blocks.peek().is_none().into());
        stream.put_u16(block.len() as u16);
        stream.put_u16(!(block.len() as u16));
        stream.put(block);
    }
    stream
}

impl Image {
    /// The stamp and data of the first entry of a kind.
    fn debug_entry(&self, kind: u32) -> Option<([u8; 4], &[u8])> {
        let entries = self.directory(self.headers().debug).ok()?.as_chunks::<ENTRY_SIZE>().0;
        entries.iter().find_map(|entry| {
            let words = entry.as_chunks::<4>().0;
            let [found, size, position] = [3, 4, 6].map(|index| u32::from_le_bytes(words[index]) as usize);
            Some((words[1], self.bytes().get(position..position + size).filter(|_| found == kind as usize)?))
        })
    }

    /// The id of the module's PDB, and its path where it was compiled.
    pub(super) fn pdb_identity(&self) -> Option<(PdbId, &str)> {
        let (stamp, data) = self.debug_entry(CODE_VIEW)?;
        let mut cursor = Cursor::new(data.strip_prefix(b"RSDS")?);
        let (guid, _age) = (cursor.take(16).ok()?, cursor.u32().ok()?);
        let path = std::ffi::CStr::from_bytes_until_nul(cursor.rest()).ok()?.to_str().ok()?;
        Some(([guid, &stamp].concat().try_into().ok()?, path))
    }

    pub(super) fn embedded_pdb(&self) -> Option<Vec<u8>> {
        let mut cursor = Cursor::new(self.debug_entry(EMBEDDED_PDB)?.1.strip_prefix(b"MPDB")?);
        let size = cursor.u32().ok().filter(|&size| size <= LARGEST_EMBEDDED_PDB)?;
        let mut bytes = Vec::new();
        DeflateDecoder::new(cursor.rest()).take(size.into()).read_to_end(&mut bytes).ok()?;
        Some(bytes)
    }
}
