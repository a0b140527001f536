//! One collection, from the roots to the sweep.

use std::ops::Range;
use std::time::{Duration, Instant};

use clr_lite_abi::cards;
use clr_lite_abi::object::Object;
use clr_lite_abi::platform::PAGE_SIZE;

use crate::chunk::{Chunk, LINE_SIZE};
use crate::handles::HandleKind;
use crate::heap::{Heap, Mutators, StoppedThreads};
use crate::policy::{Census, Collection};
use crate::trace::Tracer;

const CARD_SIZE: usize = 1 << cards::SHIFT;
/// Cards are tested this many at a time. Chunks and mappings are aligned to the memory that such a group covers.
const CARD_GROUP: usize = size_of::<u64>();

impl Heap {
    pub fn collect(&mut self, collection: Collection, mutators: &dyn Mutators) {
        mutators.while_stopped(&mut |threads| self.collect_stopped(collection, threads, mutators));
    }

    fn collect_stopped(&mut self, collection: Collection, threads: &StoppedThreads, mutators: &dyn Mutators) {
        let (started, before) = (Instant::now(), self.used_bytes());
        // Ambiguous pointers are resolved first, while the marks still say where the old objects are.
        let held = self.find_held_by_stacks(collection, threads);
        if collection == Collection::Major {
            self.mark = self.mark.flipped();
            self.space.clear_marks();
            self.handles.suspect_all();
        }

        let mut tracer = Tracer::new(self.shapes, self.mark);
        if collection == Collection::Minor {
            self.scan_cards(&mut tracer);
        }
        self.clear_cards();
        held.into_iter().for_each(|object| tracer.visit(object));
        let mut root_bytes: usize = threads.iter().map(|(_, stack)| stack.len()).sum();
        mutators.visit_static_slots(&mut |slot| {
            root_bytes += size_of::<Object>();
            // SAFETY: by the contract of `Mutators`.
            unsafe { tracer.visit_slot(slot) }
        });
        self.trace(collection, &mut tracer);

        self.space.sweep(collection);
        self.large.sweep(collection, self.mark);
        let old_bytes = self.space.old_bytes() + self.large.bytes();
        self.policy.after_collecting(collection, Census { old_bytes, marked: tracer.marked, root_bytes });
        if collection == Collection::Major {
            self.space.release_free_memory(self.policy.expected_growth());
        }
        self.record(collection, before, started.elapsed());
    }

    fn record(&mut self, collection: Collection, bytes_before: usize, pause: Duration) {
        let (statistics, is_major) = (&mut self.statistics, collection == Collection::Major);
        statistics.collections += 1;
        statistics.major_collections += u32::from(is_major);
        statistics.pause += pause;
        statistics.surviving_bytes = self.policy.old_bytes;
        if self.options.trace {
            let (before, after, time) = (bytes_before >> 10, statistics.surviving_bytes >> 10, pause.as_micros());
            let kind = if is_major { "major" } else { "minor" };
            eprintln!("gc: {kind} collection {}, {before} KB to {after} KB, {time} us", statistics.collections);
        }
    }

    /// Takes back the threads' buffers, and returns the objects that their stacks point into.
    fn find_held_by_stacks(&mut self, collection: Collection, threads: &StoppedThreads) -> Vec<Object> {
        let (mut held, mut addresses) = (Vec::new(), Vec::new());
        self.stress_buffer.reset(0..0);
        for (buffer, stack) in threads {
            self.statistics.allocated_bytes -= buffer.remaining() as u64;
            buffer.reset(0..0);
            for slot in stack.clone().step_by(size_of::<usize>()) {
                // SAFETY: the range is a stopped thread's stack. The read is volatile as the word may be anything.
                let word = unsafe { (slot as *const usize).read_volatile() };
                // Most words of a deep stack are small numbers, or point into the stack itself.
                if word < PAGE_SIZE || stack.contains(&word) {
                    continue;
                }
                if self.space.contains(word) {
                    addresses.push(word);
                } else {
                    held.extend(self.large.find(word));
                }
            }
        }
        addresses.sort_unstable();
        addresses.dedup();
        self.space.find_young(self.shapes, &addresses, &mut held);
        if collection == Collection::Major {
            held.extend(addresses.iter().filter_map(|&address| self.space.find_old(self.shapes, address)));
        }
        held
    }

    /// Marks from handles too, then settles weak handles and finalisers in the order that .NET documents.
    fn trace(&mut self, collection: Collection, tracer: &mut Tracer) {
        self.handles.visit_strong(tracer);
        self.finalization.visit_ready(tracer);
        self.handles.drain_with_dependents(tracer, &mut self.markers);
        self.handles.clear_unmarked(HandleKind::Weak, self.mark);
        self.finalization.queue_unmarked(collection, tracer);
        self.handles.drain_with_dependents(tracer, &mut self.markers);
        self.handles.clear_unmarked(HandleKind::WeakTrackingResurrection, self.mark);
        self.handles.clear_suspects();
    }

    /// Visits what old objects were given since the last collection.
    fn scan_cards(&self, tracer: &mut Tracer) {
        // Visiting marks young objects, so the old large ones are picked out before any of that.
        let old_large: Vec<Object> = self.large.objects().filter(|&object| self.mark.is_on(object)).collect();
        for object in old_large {
            for card in self.dirty_cards(self.shapes.extent(object)) {
                tracer.scan(object, card..card + CARD_SIZE);
            }
        }
        for chunk in self.space.chunks().iter().filter(|chunk| chunk.old_bytes() > 0) {
            self.scan_cards_of(chunk, tracer);
        }
    }

    fn scan_cards_of(&self, chunk: &Chunk, tracer: &mut Tracer) {
        // Carrying the last object forward keeps the searches for objects that straddle cards linear in all.
        let (mut last, mut searched) = (None, chunk.start());
        for card in self.dirty_cards(chunk.used()) {
            let window = card..card + CARD_SIZE;
            if !window.clone().step_by(LINE_SIZE).any(|line| chunk.is_old(line)) {
                continue;
            }
            if chunk.is_old(card) {
                last = chunk.marked_before(card - 1, searched).or(last);
                searched = card - 1;
                if let Some(straddler) = last.filter(|&object| self.shapes.extent(object).end > card) {
                    tracer.scan(straddler, window.clone());
                }
            }
            chunk.marked_in_card(card).for_each(|object| tracer.scan(object, window.clone()));
        }
    }

    /// The groups of cards that cover `memory` and have a dirty one, each with the address it covers.
    fn dirty_groups(&self, memory: Range<usize>) -> impl Iterator<Item = (usize, *mut [u8; CARD_GROUP])> {
        let span = CARD_GROUP * CARD_SIZE;
        (memory.start / span * span..memory.end)
            .step_by(span)
            .map(|address| (address, (self.cards() + cards::index(address)) as *mut [u8; CARD_GROUP]))
            // SAFETY: a group is within the table.
            .filter(|&(_, group)| unsafe { group.read() } != [0; CARD_GROUP])
    }

    /// The addresses that the dirty cards of `memory` start at.
    fn dirty_cards(&self, memory: Range<usize>) -> impl Iterator<Item = usize> {
        self.dirty_groups(memory).flat_map(|(address, group)| {
            // SAFETY: a group is within the table.
            let cards = unsafe { group.read() }.into_iter().enumerate();
            cards.filter(|&(_, card)| card != 0).map(move |(index, _)| address + index * CARD_SIZE)
        })
    }

    /// This follows all scanning, because distant addresses share cards.
    fn clear_cards(&self) {
        let chunks = self.space.chunks().iter().map(Chunk::used);
        for memory in chunks.chain(self.large.objects().map(|object| self.shapes.extent(object))) {
            // SAFETY: a group is within the table.
            self.dirty_groups(memory).for_each(|(_, group)| unsafe { group.write([0; CARD_GROUP]) });
        }
    }
}
