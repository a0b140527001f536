//! A map that only grows, so that it can lend out its values through `&self` to any thread.

use std::hash::Hash;

use parking_lot::RwLock;
use rustc_hash::FxHashMap;

pub(crate) struct Memo<K, V> {
    indices: RwLock<FxHashMap<K, usize>>,
    values: boxcar::Vec<V>,
}

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self { indices: RwLock::default(), values: boxcar::Vec::new() }
    }
}

impl<K: Hash + Eq, V> Memo<K, V> {
    pub fn get(&self, key: &K) -> Option<&V> {
        self.indices.read().get(key).map(|&index| &self.values[index])
    }

    /// No lock is held while `make` runs, so it may use the map. Of two threads that race, both get the first value.
    pub fn get_or_insert_with(&self, key: K, make: impl FnOnce() -> V) -> &V {
        if let Some(value) = self.get(&key) {
            return value;
        }
        let value = make();
        let index = *self.indices.write().entry(key).or_insert_with(|| self.values.push(value));
        &self.values[index]
    }
}
