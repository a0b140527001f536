//! Objects too big for a chunk's lines, each in a mapping of its own.

use std::collections::BTreeMap;
use std::ops::Range;

use clr_lite_abi::object::Object;
use clr_lite_abi::platform::Mapping;

use crate::mark::{Mark, Shapes};
use crate::policy::Collection;

/// An object of this size or more is large.
pub const LARGE_SIZE: usize = 1 << 20;
/// The most memory that is kept mapped after its objects die.
const SPARE_LIMIT: usize = 32 << 20;

#[derive(Default)]
pub struct LargeObjects {
    /// Each mapping, with the size of its object.
    by_address: BTreeMap<usize, (Mapping, usize)>,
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
        self.by_address.insert(start, (mapping, size));
        Some(start..start + size)
    }

    pub fn bytes(&self) -> usize {
        self.by_address.values().map(|(_, size)| size).sum()
    }

    pub fn objects(&self) -> impl Iterator<Item = Object> {
        self.by_address.values().filter_map(|(mapping, _)| object_in(mapping))
    }

    /// The object that `address` points into.
    pub fn find(&self, shapes: Shapes, address: usize) -> Option<Object> {
        let (_, (nearest, _)) = self.by_address.range(..=address).next_back()?;
        object_in(nearest).filter(|&object| shapes.extent(object).contains(&address))
    }

    pub fn sweep(&mut self, collection: Collection, mark: Mark) {
        if collection == Collection::Major {
            self.spare.clear();
        }
        let mut spare_bytes: usize = self.spare.iter().map(Mapping::size).sum();
        let is_dead = |_: &usize, (mapping, _): &mut (Mapping, usize)| {
            !object_in(mapping).is_some_and(|object| mark.is_on(object))
        };
        for (_, (mapping, _)) in self.by_address.extract_if(.., is_dead) {
            if spare_bytes + mapping.size() <= SPARE_LIMIT {
                spare_bytes += mapping.size();
                self.spare.push(mapping);
            }
        }
    }
}

fn object_in(mapping: &Mapping) -> Option<Object> {
    // SAFETY: each mapping in use starts with an object.
    unsafe { Object::at(mapping.start()) }
}
