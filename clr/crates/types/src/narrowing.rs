//! Searching lists that are nearly always short: a type's fields, interfaces, MethodImpls, or overloads of one name.
//!
//! An index would cost a short list more than it saves, since making keys loads types. But generated code can have
//! thousands of entries and search for each of them, so a long list is indexed at its first search.

use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::interning::Interner;

/// The most entries that a list without an index has.
const SHORT: usize = 500;

/// The indexes of the long lists of one kind. `L` tells those lists apart.
pub(crate) struct LongLists<L, V>(Interner<L, FxHashMap<u64, Vec<V>>>);

impl<L, V> Default for LongLists<L, V> {
    fn default() -> Self {
        Self(Interner::default())
    }
}

impl<L: Clone + Eq + Hash, V: Copy> LongLists<L, V> {
    /// The entries that have the wanted key, in their order, among others that the caller must pass over.
    pub fn narrow<K: Hash>(
        &self,
        list: L,
        mut entries: impl ExactSizeIterator<Item = V>,
        key_of: impl Fn(V) -> K,
        wanted: impl FnOnce() -> K,
    ) -> impl Iterator<Item = V> {
        if entries.len() <= SHORT {
            return Some(entries).into_iter().flatten().chain([].iter().copied());
        }
        let index = self.0.value(self.0.intern(list, |_| {
            let mut index: FxHashMap<_, Vec<V>> = FxHashMap::default();
            for entry in &mut entries {
                index.entry(FxBuildHasher.hash_one(key_of(entry))).or_default().push(entry);
            }
            index
        }));
        let found = index.get(&FxBuildHasher.hash_one(wanted())).map_or(&[][..], Vec::as_slice);
        None.into_iter().flatten().chain(found.iter().copied())
    }
}
