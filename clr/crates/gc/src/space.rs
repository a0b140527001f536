//! The chunks, from which all but the largest objects are allocated.

use std::io;
use std::ops::Range;

use clr_lite_abi::object::Object;

use crate::chunk::{CHUNK_SIZE, Chunk, LINE_SIZE};
use crate::mark::Shapes;
use crate::policy::Collection;

/// The largest request in each class of size but the last.
const SIZE_CLASSES: [usize; 5] = [LINE_SIZE, 3 * LINE_SIZE, 1 << 10, 4 << 10, 64 << 10];

/// How far a search for free lines has got since the last collection.
#[derive(Clone, Copy, Default)]
struct Cursor {
    chunk: usize,
    line: usize,
}

#[derive(Default)]
pub struct Space {
    /// Oldest first, which is the order in which they are filled, so that the newest tend to empty.
    chunks: Vec<Chunk>,
    /// The start and index of each chunk, by ascending address.
    by_address: Vec<(usize, usize)>,
    /// One for each class of size, so that a big request does not skip the gaps that small ones can fill.
    cursors: [Cursor; SIZE_CLASSES.len() + 1],
    /// The runs handed out since the last collection, with their chunks. Each holds objects end to end, and then zeros.
    young: Vec<(usize, Range<usize>)>,
}

impl Space {
    pub fn chunks(&self) -> &[Chunk] {
        &self.chunks
    }

    pub fn old_bytes(&self) -> usize {
        self.chunks.iter().map(Chunk::old_bytes).sum()
    }

    /// A zeroed run of at least `bytes.start` bytes and at most about `bytes.end`.
    pub fn take(&mut self, bytes: Range<usize>, may_map: impl Fn(usize) -> bool) -> Option<Range<usize>> {
        let class = SIZE_CLASSES.iter().filter(|&&size| bytes.start > size).count();
        loop {
            if self.cursors[class].chunk == self.chunks.len() {
                if !may_map(CHUNK_SIZE) {
                    return None;
                }
                self.add_chunk().ok()?;
            }
            let cursor = &mut self.cursors[class];
            if let Some(run) = self.chunks[cursor.chunk].take(&mut cursor.line, bytes.clone()) {
                self.young.push((cursor.chunk, run.clone()));
                return Some(run);
            }
            *cursor = Cursor { chunk: cursor.chunk + 1, line: 0 };
        }
    }

    fn add_chunk(&mut self) -> io::Result<()> {
        let chunk = Chunk::new()?;
        // The first chunk has small pages, so that a small program stays small.
        if !self.chunks.is_empty() {
            chunk.prefer_huge_pages();
        }
        self.chunks.push(chunk);
        self.index_chunks();
        Ok(())
    }

    fn index_chunks(&mut self) {
        self.by_address = self.chunks.iter().map(Chunk::start).zip(0..).collect();
        self.by_address.sort();
    }

    fn chunk_index(&self, address: usize) -> Option<usize> {
        let start = address - address % CHUNK_SIZE;
        self.by_address.binary_search_by_key(&start, |&(start, _)| start).ok().map(|found| self.by_address[found].1)
    }

    pub fn contains(&self, address: usize) -> bool {
        self.chunk_index(address).is_some()
    }

    /// Reports the young objects that `addresses`, which are sorted, point into. Each run is walked at most once.
    pub fn find_young(&self, shapes: Shapes, addresses: &[usize], found: &mut Vec<Object>) {
        let from = |start: usize| addresses.partition_point(|&address| address < start);
        for (_, run) in &self.young {
            let (mut position, mut rest) = (run.start, &addresses[from(run.start)..from(run.end)]);
            while let Some(&address) = rest.first() {
                // SAFETY: `position` is in the run, at an object or at the zeros that follow the last.
                let Some(object) = unsafe { Object::at(position) }.filter(|object| object.type_word() != 0) else {
                    debug_assert!(is_zeroed(position..run.end), "an object was allocated at the wrong size");
                    break;
                };
                position = shapes.extent(object).end;
                if address < position {
                    found.push(object);
                    rest = &rest[rest.partition_point(|&address| address < position)..];
                }
            }
        }
    }

    /// The old object that `address` points into.
    pub fn find_old(&self, shapes: Shapes, address: usize) -> Option<Object> {
        let chunk = Some(&self.chunks[self.chunk_index(address)?]).filter(|chunk| chunk.is_old(address))?;
        chunk.marked_before(address, chunk.start()).filter(|&object| shapes.extent(object).contains(&address))
    }

    pub fn clear_marks(&mut self) {
        self.chunks.iter_mut().for_each(Chunk::clear_marks);
    }

    /// Makes the lines that hold nothing marked available again.
    pub fn sweep(&mut self, collection: Collection) {
        match collection {
            Collection::Major => self.chunks.iter_mut().for_each(Chunk::recount),
            Collection::Minor => {
                self.young.iter().for_each(|(chunk, run)| self.chunks[*chunk].sweep_young(run.clone()));
            }
        }
        self.young.clear();
        self.cursors = Default::default();
    }

    /// Returns free memory to the system, apart from the first `keep` bytes of it. Only straight after a sweep.
    pub fn release_free_memory(&mut self, keep: usize) {
        let mut kept = 0;
        self.chunks.retain_mut(|chunk| {
            let is_spare = kept >= keep;
            kept += CHUNK_SIZE - chunk.old_bytes();
            // Trimming a chunk that is mostly full would break up its huge pages for little gain.
            if is_spare && (1..CHUNK_SIZE / 4).contains(&chunk.old_bytes()) {
                chunk.trim();
            }
            !is_spare || chunk.old_bytes() > 0
        });
        self.index_chunks();
    }
}

fn is_zeroed(memory: Range<usize>) -> bool {
    // SAFETY: it is only given part of a run.
    unsafe { std::slice::from_raw_parts(memory.start as *const u8, memory.len()) }.iter().all(|&byte| byte == 0)
}
