//! Objects too big for a chunk's lines, each in a mapping of its own.

use std::collections::BTreeMap;
use std::ops::Range;

use clr_lite_abi::object::Object;
use clr_lite_abi::platform::Mapping;

use crate::mark::Mark;
use crate::policy::Collection;

/// An object of this size or more is large.
pub const LARGE_SIZE: usize = 1 << 20;
/// The most memory that is kept mapped after its objects die.
const SPARE_LIMIT: usize = 32 << 20;

/// A mapping that starts with an object.
struct Tenancy {
    mapping: Mapping,
    object_size: usize,
}

impl Tenancy {
    fn object(&self) -> Option<Object> {
        // SAFETY: the mapping starts with an object by the time of any collection.
        unsafe { Object::at(self.mapping.start()) }
    }
}

#[derive(Default)]
pub struct LargeObjects {
    by_address: BTreeMap<usize, Tenancy>,
    /// Freed by the last major collection, or since. Zeroing one is several times faster than faulting in new pages.
    spare: Vec<Mapping>,
}

impl LargeObjects {
    /// Zeroed memory, in which the caller must make an object before the next collection.
    pub fn take(&mut self, size: usize, may_map: impl Fn(usize) -> bool) -> Option<Range<usize>> {
        let mapping = match self.spare.iter().position(|spare| (size..size + size / 4).contains(&spare.size())) {
            Some(index) => {
                let mapping = self.spare.swap_remove(index);
                // SAFETY: the mapping is unused and large enough.
                unsafe { (mapping.start() as *mut u8).write_bytes(0, size) };
                mapping
            }
            None => {
                self.spare.clear();
                // Pages that are never touched cost nothing, and with them the mapping can serve a larger object later.
                let size = size + size / 8;
                may_map(size).then(|| Mapping::new(size))?.ok().inspect(Mapping::prefer_huge_pages)?
            }
        };
        let start = mapping.start();
        self.by_address.insert(start, Tenancy { mapping, object_size: size });
        Some(start..start + size)
    }

    pub fn bytes(&self) -> usize {
        self.by_address.values().map(|tenancy| tenancy.object_size).sum()
    }

    pub fn objects(&self) -> impl Iterator<Item = Object> {
        self.by_address.values().filter_map(Tenancy::object)
    }

    /// The object that `address` points into.
    pub fn find(&self, address: usize) -> Option<Object> {
        let (start, nearest) = self.by_address.range(..=address).next_back()?;
        nearest.object().filter(|_| address - start < nearest.object_size)
    }

    pub fn sweep(&mut self, collection: Collection, mark: Mark) {
        if collection == Collection::Major {
            self.spare.clear();
        }
        let mut spare_bytes: usize = self.spare.iter().map(Mapping::size).sum();
        let is_dead = |_: &usize, tenancy: &mut Tenancy| !tenancy.object().is_some_and(|object| mark.is_on(object));
        for (_, Tenancy { mapping, .. }) in self.by_address.extract_if(.., is_dead) {
            if spare_bytes + mapping.size() <= SPARE_LIMIT {
                spare_bytes += mapping.size();
                self.spare.push(mapping);
            }
        }
    }
}
