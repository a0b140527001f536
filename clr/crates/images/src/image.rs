//! The format of an image: a hash table from what was compiled to its blob, laid out so that a lookup touches two pages.
//!
//! ```text
//! header   MAGIC, the fingerprint, u64 length of the file, a counted label, padding to 4 bytes, u32 number of buckets
//! buckets  u32 offset of an entry, or zero; a key is at or after the bucket that its hash chooses
//! entries  a counted key, a counted value, and a u64 checksum of both
//! ```

use std::hash::BuildHasher;
use std::ops::Deref;

use clr_lite_jit::{Callable, Jit};
use clr_lite_loader::ModuleId;
use clr_lite_metadata::{Cursor, Sink};
use clr_lite_types::TypeSystem;
use rustc_hash::FxBuildHasher;

use crate::scope::{Fingerprint, Scope};
use crate::{Saved, codec};

const MAGIC: &[u8; 8] = b"clrimg\0\x01";
const BUCKET_SIZE: usize = size_of::<u32>();

/// An encoded [`Callable`] and [`Saved`].
pub struct Entry {
    pub key: Vec<u8>,
    pub value: Vec<u8>,
}

fn home_bucket(key: &[u8], bucket_count: usize) -> usize {
    FxBuildHasher.hash_one(key) as usize % bucket_count
}

fn checksum(key: &[u8], value: &[u8]) -> u64 {
    FxBuildHasher.hash_one((key, value))
}

pub fn write(fingerprint: &Fingerprint, label: &[u8], entries: &[Entry]) -> Vec<u8> {
    let mut bytes = [MAGIC.as_slice(), fingerprint].concat();
    let length_at = bytes.len();
    bytes.put_u64(0);
    bytes.put_counted(label);
    bytes.align(BUCKET_SIZE);
    let mut buckets = vec![0; 2 * entries.len() + 1];
    bytes.put_u32(buckets.len() as u32);
    let buckets_at = bytes.len();
    bytes.resize(buckets_at + buckets.len() * BUCKET_SIZE, 0);
    for Entry { key, value } in entries {
        let mut bucket = home_bucket(key, buckets.len());
        while buckets[bucket] != 0 {
            bucket = (bucket + 1) % buckets.len();
        }
        buckets[bucket] = bytes.len() as u32;
        bytes.put_counted(key);
        bytes.put_counted(value);
        bytes.put_u64(checksum(key, value));
    }
    for (at, value) in [(length_at, (bytes.len() as u64).to_le_bytes().to_vec()), (buckets_at, flatten(&buckets))] {
        bytes[at..at + value.len()].copy_from_slice(&value);
    }
    bytes
}

fn flatten(buckets: &[u32]) -> Vec<u8> {
    buckets.iter().flat_map(|offset| offset.to_le_bytes()).collect()
}

pub struct Header<'a> {
    pub fingerprint: Fingerprint,
    pub label: &'a [u8],
    /// Empty if the file has been cut short or added to.
    buckets: &'a [[u8; BUCKET_SIZE]],
}

impl<'a> Header<'a> {
    pub fn read(bytes: &'a [u8]) -> Option<Self> {
        let mut cursor = Cursor::new(bytes.strip_prefix(MAGIC)?);
        let (fingerprint, length, label) = (cursor.array().ok()?, cursor.u64().ok()?, cursor.counted().ok()?);
        let mut buckets = || {
            let position = bytes.len() - cursor.rest().len();
            cursor.take(position.next_multiple_of(BUCKET_SIZE) - position).ok()?;
            let count = cursor.u32().ok().filter(|_| length == bytes.len() as u64)?;
            Some(cursor.take(count as usize * BUCKET_SIZE).ok()?.as_chunks().0)
        };
        Some(Self { fingerprint, label, buckets: buckets().unwrap_or_default() })
    }

    fn find(&self, bytes: &'a [u8], wanted: &[u8]) -> Option<&'a [u8]> {
        let (before, after) = self.buckets.split_at(home_bucket(wanted, self.buckets.len().max(1)));
        let offsets = after.iter().chain(before).map(|&offset| u32::from_le_bytes(offset) as usize);
        offsets.take_while(|&offset| offset != 0).find_map(|offset| {
            let mut entry = Cursor::new(bytes.get(offset..)?);
            entry.counted().ok().filter(|&key| key == wanted)?;
            let value = entry.counted().ok()?;
            (entry.u64().ok()? == checksum(wanted, value)).then_some(value)
        })
    }
}

/// An image that is known to suit this process.
pub struct NativeImage {
    bytes: Box<dyn Deref<Target = [u8]> + Send + Sync>,
    modules: Vec<ModuleId>,
}

impl NativeImage {
    /// std-lib's image, unless it was made for another std-lib or another processor.
    pub fn of_std_lib(bytes: &'static [u8], types: &TypeSystem, jit: &Jit) -> Option<Self> {
        Self::open(Box::new(bytes), types, vec![ModuleId::CORE], jit)
    }

    pub(crate) fn open(
        bytes: Box<dyn Deref<Target = [u8]> + Send + Sync>,
        types: &TypeSystem,
        modules: Vec<ModuleId>,
        jit: &Jit,
    ) -> Option<Self> {
        let header = Header::read(&bytes).filter(|header| !header.buckets.is_empty())?;
        let is_current = header.fingerprint == Scope { types, modules: &modules }.fingerprint(jit);
        is_current.then_some(Self { bytes, modules })
    }

    pub fn find(&self, types: &TypeSystem, callable: Callable) -> Option<Saved> {
        let scope = Scope { types, modules: &self.modules };
        codec::decode(scope, Header::read(&self.bytes)?.find(&self.bytes, &codec::encode(scope, &callable)?)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> (Vec<Entry>, Vec<u8>) {
        let entry =
            |number: u8| Entry { key: vec![number; 1 + number as usize % 3], value: vec![!number; number.into()] };
        let entries: Vec<_> = (0..40).map(entry).collect();
        let bytes = write(&[7; 32], b"label", &entries);
        (entries, bytes)
    }

    #[test]
    fn every_entry_is_found_and_nothing_else() {
        let (entries, bytes) = sample();
        let header = Header::read(&bytes).unwrap();
        assert_eq!((header.fingerprint, header.label), ([7; 32], b"label".as_slice()));
        for Entry { key, value } in &entries {
            assert_eq!(header.find(&bytes, key), Some(value.as_slice()));
        }
        assert_eq!(header.find(&bytes, b"absent"), None);
    }

    #[test]
    fn damage_loses_entries_but_never_changes_one() {
        let (entries, bytes) = sample();
        let flipped = (0..bytes.len()).map(|at| [&bytes[..at], &[bytes[at] ^ 0x41], &bytes[at + 1..]].concat());
        for damaged in flipped.chain((0..bytes.len()).map(|length| bytes[..length].to_vec())) {
            for Entry { key, value } in &entries {
                let found = Header::read(&damaged).and_then(|header| header.find(&damaged, key));
                assert!(found.is_none_or(|found| found == value));
            }
        }
    }
}
