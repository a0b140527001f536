//! Append-only tables that threads share. Values are computed outside any lock, because computing one asks for
//! others; if two threads race, the first to finish wins and both use its value.

use std::hash::Hash;
use std::sync::OnceLock;

use parking_lot::RwLock;
use rustc_hash::FxHashMap;

use crate::Result;

/// Gives each distinct key a dense index, and keeps a value with it.
pub(crate) struct Interner<K, V> {
    entries: boxcar::Vec<(K, V)>,
    indexes: RwLock<FxHashMap<K, u32>>,
}

impl<K, V> Default for Interner<K, V> {
    fn default() -> Self {
        Self { entries: boxcar::Vec::new(), indexes: RwLock::default() }
    }
}

impl<K: Clone + Eq + Hash, V> Interner<K, V> {
    pub fn find(&self, key: &K) -> Option<usize> {
        self.indexes.read().get(key).map(|&index| index as usize)
    }

    pub fn intern(&self, key: K, value: impl FnOnce(&K) -> V) -> usize {
        self.find(&key).unwrap_or_else(|| {
            let value = value(&key);
            let mut indexes = self.indexes.write();
            *indexes.entry(key).or_insert_with_key(|key| self.entries.push((key.clone(), value)) as u32) as usize
        })
    }

    pub fn key(&self, index: usize) -> &K {
        &self.entries[index].0
    }

    pub fn value(&self, index: usize) -> &V {
        &self.entries[index].1
    }
}

/// Remembers the successful results of a function.
pub(crate) struct Memo<K, V>(RwLock<FxHashMap<K, V>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(RwLock::default())
    }
}

impl<K: Eq + Hash, V: Copy> Memo<K, V> {
    pub fn get(&self, key: K, compute: impl FnOnce() -> Result<V>) -> Result<V> {
        if let Some(&value) = self.0.read().get(&key) {
            return Ok(value);
        }
        let value = compute()?;
        Ok(*self.0.write().entry(key).or_insert(value))
    }
}

/// A fact that is worked out when first asked for. A failure is not kept: it is rare, and the same each time.
pub(crate) struct Lazy<T>(OnceLock<T>);

impl<T> Default for Lazy<T> {
    fn default() -> Self {
        Self(OnceLock::new())
    }
}

impl<T> Lazy<T> {
    pub fn get(&self, compute: impl FnOnce() -> Result<T>) -> Result<&T> {
        if let Some(value) = self.0.get() {
            return Ok(value);
        }
        let value = compute()?;
        Ok(self.0.get_or_init(|| value))
    }
}
