//! When to collect, and how much.

use std::num::NonZeroU32;

use crate::trace::Tally;

/// Small enough to stay in the processor's caches, which is most of what makes short-lived objects cheap.
const SMALLEST_NURSERY: usize = 2 << 20;
/// How far heavy survival alone can grow the nursery.
const LARGEST_ADAPTED_NURSERY: usize = 16 << 20;
const LEAST_MAJOR_GROWTH: usize = 4 << 20;
const LARGEST_ROOMY_HEAP: usize = 16 << 20;
const LEAST_ROOMY_BUFFER: usize = 1 << 10;
/// Under stress, a major collection follows this many minor ones, and one more for each kilobyte that it has to mark.
const STRESS_MAJOR_PERIOD: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collection {
    /// Frees only objects allocated since the last collection.
    Minor,
    Major,
}

/// What a collection found.
pub struct Census {
    /// The size of the lines and mappings that are in use.
    pub old_bytes: usize,
    pub marked: Tally,
    /// The size of the stacks and statics, which every collection has to read.
    pub root_bytes: usize,
}

pub struct Policy {
    /// The bytes held by the survivors of the last collection.
    pub old_bytes: usize,
    /// The bytes handed out since.
    pub young_bytes: usize,
    /// How many of those must be reached before any collection is due.
    pub promised_bytes: usize,
    nursery_size: usize,
    major_threshold: usize,
    /// How much the last minor collection added to the old space.
    last_promotion: usize,
    stress: Option<NonZeroU32>,
    stressed_allocations: u32,
    /// Since the last major one.
    minor_collections: usize,
}

impl Policy {
    pub fn new(stress: Option<NonZeroU32>) -> Self {
        Self {
            old_bytes: 0,
            young_bytes: 0,
            promised_bytes: 0,
            nursery_size: SMALLEST_NURSERY,
            major_threshold: LEAST_MAJOR_GROWTH,
            last_promotion: 0,
            stress,
            stressed_allocations: 0,
            minor_collections: 0,
        }
    }

    pub fn is_stressed(&self) -> bool {
        self.stress.is_some()
    }

    /// The collection to make before allocating `size` more bytes, if one is due.
    pub fn before_allocating(&mut self, size: usize) -> Option<Collection> {
        if self.young_bytes + size <= self.promised_bytes {
            return None;
        }
        // A major collection comes in place of the minor one that would probably cross the threshold.
        let due = if self.old_bytes + self.last_promotion > self.major_threshold {
            Collection::Major
        } else {
            Collection::Minor
        };
        if let Some(period) = self.stress {
            self.stressed_allocations = (self.stressed_allocations + 1) % period;
            if self.stressed_allocations == 0 {
                let is_major_due = self.minor_collections > STRESS_MAJOR_PERIOD + (self.old_bytes >> 10);
                return Some(if is_major_due { Collection::Major } else { due });
            }
        }
        (self.young_bytes > 0 && self.young_bytes + size > self.nursery_size).then_some(due)
    }

    /// The least run of free lines that is worth handing to a thread. Each costs a trip out of compiled code, so short
    /// ones are used only once the heap is large enough for their waste to matter.
    pub fn least_buffer(&self) -> usize {
        if self.old_bytes > LARGEST_ROOMY_HEAP { 0 } else { LEAST_ROOMY_BUFFER }
    }

    /// How much more memory the heap is likely to use before its next major collection. A minor one can
    /// take it a nursery past the threshold.
    pub fn expected_growth(&self) -> usize {
        self.major_threshold.saturating_sub(self.old_bytes) + 2 * self.nursery_size
    }

    pub fn after_collecting(&mut self, collection: Collection, census: Census) {
        let Census { old_bytes, marked: Tally { bytes: marked_bytes, effort }, root_bytes } = census;
        let adapted = match collection {
            Collection::Major => {
                // The next one can wait in proportion to the work that this one did: until the heap is twice what is
                // live, less if it is compact, and more only if scattered survivors have left it no such room.
                let room = (2 * marked_bytes).saturating_sub(old_bytes).clamp(marked_bytes / 3, marked_bytes * 3 / 4);
                self.major_threshold = old_bytes + LEAST_MAJOR_GROWTH.max(room);
                self.nursery_size
            }
            // Survivors cost time, and a larger nursery gives more of them the chance to die.
            Collection::Minor => match effort * 100 / self.young_bytes.max(1) {
                0..2 => self.nursery_size - self.nursery_size / 8,
                2..8 => self.nursery_size,
                _ => self.nursery_size * 2,
            },
        };
        // A minor collection reads the roots and all the cards, so it must come rarely in proportion to them.
        let floor = SMALLEST_NURSERY.max(old_bytes / 16).max(8 * root_bytes);
        self.nursery_size = adapted.min(LARGEST_ADAPTED_NURSERY).max(floor);
        (self.last_promotion, self.minor_collections) = match collection {
            Collection::Major => (0, 0),
            Collection::Minor => (old_bytes.saturating_sub(self.old_bytes), self.minor_collections + 1),
        };
        (self.old_bytes, self.young_bytes, self.promised_bytes) = (old_bytes, 0, 0);
    }
}
