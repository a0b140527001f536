//! The format of an image: a hash table of bytes, laid out so that a lookup touches two pages.
//!
//! ```text
//! header   MAGIC, the fingerprint, u64 length of the file, a counted label, u32 number of buckets
//! buckets  a byte of a key's hash and the u32 offset of its entry, or zeros; at or after where the hash chooses
//! entries  a counted key, a counted front, u32 offset of the back, and a u64 checksum of all three
//! backs    each counted; equal ones, as of a method's instantiations, are stored once
//! ```
//!
//! A value is in two parts, so that what is seldom read does not lie among what is.

use std::hash::BuildHasher;
use std::ops::Range;

use clr_lite_metadata::{Cursor, Sink};
use rustc_hash::{FxBuildHasher, FxHashMap};

const MAGIC: &[u8; 8] = b"clrimg\0\x02";

pub type Fingerprint = [u8; 32];
type Bucket = [u8; 5];

#[derive(Default)]
pub struct Entry {
    pub key: Vec<u8>,
    pub front: Vec<u8>,
    pub back: Vec<u8>,
}

/// A value in an image.
#[derive(Clone)]
pub struct Found {
    pub front: Range<usize>,
    back_at: usize,
    checksum: u64,
}

impl Found {
    pub fn back<'a>(&self, bytes: &'a [u8]) -> Option<&'a [u8]> {
        Cursor::new(bytes.get(self.back_at..)?).counted().ok()
    }

    pub fn is_intact(&self, bytes: &[u8], key: &[u8]) -> bool {
        self.back(bytes).is_some_and(|back| self.checksum == checksum(key, &bytes[self.front.clone()], back))
    }
}

/// The buckets that a key may be in, in order, and the byte that marks it there.
fn probes(key: &[u8], bucket_count: usize) -> (impl Iterator<Item = usize>, u8) {
    let hash = FxBuildHasher.hash_one(key);
    let home = hash as usize % bucket_count.max(1);
    ((home..bucket_count).chain(0..home), (hash >> 56) as u8)
}

fn checksum(key: &[u8], front: &[u8], back: &[u8]) -> u64 {
    FxBuildHasher.hash_one((key, front, back))
}

fn patch(bytes: &mut [u8], at: usize, value: &[u8]) {
    bytes[at..at + value.len()].copy_from_slice(value);
}

pub fn write(fingerprint: &Fingerprint, label: &[u8], entries: &[Entry]) -> Vec<u8> {
    let mut bytes = [MAGIC.as_slice(), fingerprint].concat();
    let length_at = bytes.len();
    bytes.put_u64(0);
    bytes.put_counted(label);
    let mut buckets = vec![Bucket::default(); entries.len() * 4 / 3 + 1];
    bytes.put_u32(buckets.len() as u32);
    let buckets_at = bytes.len();
    bytes.put(buckets.as_flattened());
    let mut back_references = Vec::new();
    for Entry { key, front, back } in entries {
        let (mut probes, mark) = probes(key, buckets.len());
        let vacant = probes.find(|&index| buckets[index] == Bucket::default()).expect("there are buckets to spare");
        let [a, b, c, d] = (bytes.len() as u32).to_le_bytes();
        buckets[vacant] = [mark, a, b, c, d];
        bytes.put_counted(key);
        bytes.put_counted(front);
        back_references.push(bytes.len());
        bytes.put_u32(0);
        bytes.put_u64(checksum(key, front, back));
    }
    let mut backs = FxHashMap::default();
    for (entry, at) in entries.iter().zip(back_references) {
        let offset = *backs.entry(&entry.back).or_insert_with(|| {
            let offset = bytes.len() as u32;
            bytes.put_counted(&entry.back);
            offset
        });
        patch(&mut bytes, at, &offset.to_le_bytes());
    }
    let length = bytes.len() as u64;
    patch(&mut bytes, length_at, &length.to_le_bytes());
    patch(&mut bytes, buckets_at, buckets.as_flattened());
    bytes
}

pub struct Header<'a> {
    bytes: &'a [u8],
    pub fingerprint: Fingerprint,
    pub label: &'a [u8],
    /// Empty if the file has been cut short or added to.
    buckets: &'a [Bucket],
}

impl<'a> Header<'a> {
    pub fn read(bytes: &'a [u8]) -> Option<Self> {
        let mut cursor = Cursor::new(bytes.strip_prefix(MAGIC)?);
        let (fingerprint, length, label) = (cursor.array().ok()?, cursor.u64().ok()?, cursor.counted().ok()?);
        let mut buckets = || {
            let count = cursor.u32().ok().filter(|_| length == bytes.len() as u64)?;
            Some(cursor.take(count as usize * size_of::<Bucket>()).ok()?.as_chunks().0)
        };
        Some(Self { bytes, fingerprint, label, buckets: buckets().unwrap_or_default() })
    }

    pub fn is_whole(&self) -> bool {
        !self.buckets.is_empty()
    }

    pub fn find(&self, wanted: &[u8]) -> Option<Found> {
        let (probes, mark) = probes(wanted, self.buckets.len());
        let occupied = probes.map(|index| self.buckets[index]).take_while(|&bucket| bucket != Bucket::default());
        occupied.filter(|bucket| bucket[0] == mark).find_map(|[_, offset @ ..]| {
            let mut entry = Cursor::new(self.bytes.get(u32::from_le_bytes(offset) as usize..)?);
            entry.counted().ok().filter(|&key| key == wanted)?;
            let (length, end) = (entry.counted().ok()?.len(), self.bytes.len() - entry.rest().len());
            Some(Found { front: end - length..end, back_at: entry.u32().ok()? as usize, checksum: entry.u64().ok()? })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> (Vec<Entry>, Vec<u8>) {
        let entry = |number: u8| Entry {
            key: vec![number; 1 + number as usize % 3],
            front: vec![!number; number.into()],
            back: vec![number; number as usize % 5],
        };
        let entries: Vec<_> = (0..30).map(entry).collect();
        let bytes = write(&[7; 32], b"label", &entries);
        (entries, bytes)
    }

    fn look_up<'a>(bytes: &'a [u8], key: &[u8]) -> Option<[&'a [u8]; 2]> {
        let found = Header::read(bytes)?.find(key).filter(|found| found.is_intact(bytes, key))?;
        Some([&bytes[found.front.clone()], found.back(bytes)?])
    }

    #[test]
    fn every_entry_is_found_and_nothing_else() {
        let (entries, bytes) = sample();
        let header = Header::read(&bytes).unwrap();
        assert_eq!((header.fingerprint, header.label), ([7; 32], b"label".as_slice()));
        for Entry { key, front, back } in &entries {
            assert_eq!(look_up(&bytes, key), Some([front.as_slice(), back]));
        }
        assert_eq!(look_up(&bytes, b"absent"), None);
    }

    #[test]
    fn damage_loses_entries_but_never_changes_one() {
        let (entries, bytes) = sample();
        let flipped = (0..bytes.len()).map(|at| [&bytes[..at], &[bytes[at] ^ 0x41], &bytes[at + 1..]].concat());
        for damaged in flipped.chain((0..bytes.len()).map(|length| bytes[..length].to_vec())) {
            for Entry { key, front, back } in &entries {
                assert!(look_up(&damaged, key).is_none_or(|found| found == [front, back]));
            }
        }
    }
}
