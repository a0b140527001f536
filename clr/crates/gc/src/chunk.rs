//! A chunk: an aligned mapping that is handed out in lines, and that starts with the tables that describe it.

use std::io;
use std::ops::Range;
use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};

use clr_lite_abi::object::{ALIGNMENT, Object};
use clr_lite_abi::platform::Mapping;

pub const CHUNK_SIZE: usize = 4 << 20;
pub const LINE_SIZE: usize = 128;
const LINES: usize = CHUNK_SIZE / LINE_SIZE;
const FIRST_LINE: usize = size_of::<Tables>().div_ceil(LINE_SIZE);
/// How many lines are tested at once.
const GROUP: usize = size_of::<u64>();
/// The bytes of a chunk that one word of its start bitmap covers.
const WORD_SPAN: usize = 64 * ALIGNMENT;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
enum Line {
    Free = 0,
    /// Handed out since the last collection.
    Young,
    /// Holds part of a marked object.
    Old,
}

#[repr(C)]
struct Tables {
    lines: [Line; LINES],
    /// A bit for the start of each marked object.
    starts: [u64; CHUNK_SIZE / WORD_SPAN],
}

/// Whether other threads may be recording marked objects too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Exclusive,
    Shared,
}

/// Records that a marked object occupies `extent`.
///
/// # Safety
/// `extent` is within a chunk, whose tables nothing else is using but this function, as `access` says.
#[inline]
pub unsafe fn record_marked(extent: Range<usize>, access: Access) {
    let offset = extent.start % CHUNK_SIZE;
    let tables = (extent.start - offset) as *mut Tables;
    // SAFETY: by the contract; a chunk is aligned to its size, and a line's state is one byte.
    let (lines, starts) = unsafe {
        let lines = &*(&raw const (*tables).lines).cast::<[AtomicU8; LINES]>();
        (lines, AtomicU64::from_ptr(&raw mut (*tables).starts[offset / WORD_SPAN]))
    };
    let bit = 1 << (offset / ALIGNMENT % 64);
    match access {
        Access::Exclusive => starts.store(starts.load(Relaxed) | bit, Relaxed),
        Access::Shared => _ = starts.fetch_or(bit, Relaxed),
    }
    let (first, last) = (offset / LINE_SIZE, (extent.end - 1) % CHUNK_SIZE / LINE_SIZE);
    lines[first].store(Line::Old as u8, Relaxed);
    lines[last].store(Line::Old as u8, Relaxed);
    if last > first + 1 {
        lines[first..last].iter().for_each(|line| line.store(Line::Old as u8, Relaxed));
    }
}

/// Where the first wholly free group at or after `from` starts, with any free lines just before it. This passes over
/// scattered survivors many times faster than a search by lines would.
fn first_free_group(lines: &[Line; LINES], from: usize) -> usize {
    let aligned = from.next_multiple_of(GROUP);
    let mut groups = lines[aligned..].as_chunks::<GROUP>().0.iter();
    groups.position(|group| group.map(|line| line as u8) == [Line::Free as u8; GROUP]).map_or(LINES, |index| {
        let start = aligned + index * GROUP;
        start - lines[from..start].iter().rev().take_while(|&&line| line == Line::Free).count()
    })
}

/// How many lines at the start pass the test. Testing whole groups first saves a branch for each line.
#[inline]
fn leading(lines: &[Line], passes: impl Fn(Line) -> bool) -> usize {
    let groups = lines.as_chunks::<GROUP>().0.iter();
    let whole = GROUP * groups.take_while(|group| group.iter().fold(true, |all, &line| all & passes(line))).count();
    whole + lines[whole..].iter().take_while(|&&line| passes(line)).count()
}

pub struct Chunk {
    mapping: Mapping,
    /// The first line that has never been handed out, from which on the memory is still zero.
    untouched: usize,
    old_lines: usize,
    /// Whether its free pages have been given back since it was last allocated from.
    is_trimmed: bool,
}

impl Chunk {
    pub fn new() -> io::Result<Self> {
        let mapping = Mapping::aligned(CHUNK_SIZE, CHUNK_SIZE)?;
        Ok(Self { mapping, untouched: FIRST_LINE, old_lines: 0, is_trimmed: false })
    }

    pub fn prefer_huge_pages(&self) {
        self.mapping.prefer_huge_pages();
    }

    fn tables(&self) -> &Tables {
        // SAFETY: the mapping starts with the tables, for which zero is a valid state.
        unsafe { &*(self.mapping.start() as *const Tables) }
    }

    fn tables_mut(&mut self) -> &mut Tables {
        // SAFETY: as in `tables`.
        unsafe { &mut *(self.mapping.start() as *mut Tables) }
    }

    pub fn start(&self) -> usize {
        self.mapping.start()
    }

    /// The addresses at which there may be objects.
    pub fn used(&self) -> Range<usize> {
        self.address_of(FIRST_LINE)..self.address_of(self.untouched)
    }

    pub fn old_bytes(&self) -> usize {
        self.old_lines * LINE_SIZE
    }

    fn address_of(&self, line: usize) -> usize {
        self.start() + line * LINE_SIZE
    }

    fn line_of(&self, address: usize) -> usize {
        (address - self.start()) / LINE_SIZE
    }

    /// Hands out the first run of free lines at or after `*cursor` that holds `bytes.start` bytes, up to `bytes.end`
    /// bytes of it, zeroed. The cursor moves past it.
    pub fn take(&mut self, cursor: &mut usize, bytes: Range<usize>) -> Option<Range<usize>> {
        let (least, most) = (bytes.start.div_ceil(LINE_SIZE), bytes.end.div_ceil(LINE_SIZE));
        if LINES - FIRST_LINE - self.old_lines < least {
            return None;
        }
        let lines = &mut self.tables_mut().lines;
        let mut end = FIRST_LINE.max(*cursor);
        let start = loop {
            let start = if least < GROUP {
                end + leading(&lines[end..], |line| line != Line::Free)
            } else {
                first_free_group(lines, end)
            };
            if start == LINES {
                return None;
            }
            end = start + leading(&lines[start..LINES.min(start + most)], |line| line == Line::Free);
            if end - start >= least {
                break start;
            }
        };
        lines[start..end].fill(Line::Young);
        *cursor = end;
        self.is_trimmed = false;
        let stale_lines = end.min(self.untouched).saturating_sub(start);
        // SAFETY: the lines are in this chunk, and free.
        unsafe { (self.address_of(start) as *mut u8).write_bytes(0, stale_lines * LINE_SIZE) };
        self.untouched = self.untouched.max(end);
        Some(self.address_of(start)..self.address_of(end))
    }

    pub fn is_old(&self, address: usize) -> bool {
        self.tables().lines[self.line_of(address)] == Line::Old
    }

    /// The last marked object that starts at or before `address`, looking no further back than about `floor`.
    pub fn marked_before(&self, address: usize, floor: usize) -> Option<Object> {
        let offset = address - self.start();
        let (starts, last) = (&self.tables().starts, offset / WORD_SPAN);
        let bits =
            |word| if word == last { starts[word] & u64::MAX >> (63 - offset / ALIGNMENT % 64) } else { starts[word] };
        let word = ((floor - self.start()) / WORD_SPAN..=last).rfind(|&word| bits(word) != 0)?;
        self.object_at(word, bits(word).ilog2())
    }

    /// The marked objects that start in the card at `card`.
    pub fn marked_in_card(&self, card: usize) -> impl Iterator<Item = Object> {
        const { assert!(WORD_SPAN == 1 << clr_lite_abi::cards::SHIFT) };
        let word = (card - self.start()) / WORD_SPAN;
        let nonzero = |bits: u64| (bits != 0).then_some(bits);
        std::iter::successors(nonzero(self.tables().starts[word]), move |bits| nonzero(bits & (bits - 1)))
            .filter_map(move |bits| self.object_at(word, bits.trailing_zeros()))
    }

    fn object_at(&self, word: usize, bit: u32) -> Option<Object> {
        // SAFETY: a bit is set only for the start of a marked object.
        unsafe { Object::at(self.start() + word * WORD_SPAN + bit as usize * ALIGNMENT) }
    }

    /// Frees the lines of a run that was handed out, apart from those that now hold marked objects.
    pub fn sweep_young(&mut self, run: Range<usize>) {
        let run = self.line_of(run.start)..self.line_of(run.end);
        let lines = &mut self.tables_mut().lines[run];
        lines.iter_mut().for_each(|line| *line = if *line == Line::Old { Line::Old } else { Line::Free });
        self.old_lines += lines.iter().filter(|&&line| line == Line::Old).count();
    }

    /// Gives the system back the pages that are wholly free.
    pub fn trim(&mut self) {
        if std::mem::replace(&mut self.is_trimmed, true) {
            return;
        }
        let mut start = FIRST_LINE;
        for run in self.tables().lines[FIRST_LINE..].chunk_by(|a, b| a == b) {
            if run[0] == Line::Free {
                // SAFETY: the lines are in this chunk, and free.
                unsafe { self.mapping.discard(self.address_of(start)..self.address_of(start + run.len())) };
            }
            start += run.len();
        }
    }

    /// Forgets every mark, before a major collection.
    pub fn clear_marks(&mut self) {
        let used = self.untouched;
        let tables = self.tables_mut();
        tables.lines[..used].fill(Line::Free);
        tables.starts[..(used * LINE_SIZE).div_ceil(WORD_SPAN)].fill(0);
    }

    /// Counts the lines that a major collection marked.
    pub fn recount(&mut self) {
        self.old_lines = self.tables().lines[..self.untouched].iter().filter(|&&line| line == Line::Old).count();
    }
}
