//! The answers to type tests that a descriptor remembers, which `Routine::IsInstance` reads without a lock.
//!
//! An answer is the type word of the target, plus one if the test failed; zero is a vacancy. The first few are in the
//! descriptor. The rest are in an open-addressed table: a mask, and then one more answer than that.

use std::mem::offset_of;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::descriptor::hash_of_word;

/// Most types are tested against no more than this many others.
pub const FIRST_ANSWERS: usize = 6;
const SMALLEST_TABLE: usize = 16;

#[derive(Debug, Default)]
#[repr(C)]
pub struct CastCache {
    first: [AtomicU32; FIRST_ANSWERS],
    /// The address of the table's words, or zero.
    words: AtomicUsize,
    table: Mutex<Option<Box<Table>>>,
}

/// It is at most half full, so every search of it ends.
#[derive(Debug)]
struct Table {
    words: Box<[AtomicU32]>,
    answer_count: usize,
    /// Kept because another thread may still be searching it.
    _outgrown: Option<Box<Table>>,
}

impl CastCache {
    pub(crate) const FIRST: usize = offset_of!(Self, first);
    pub(crate) const TABLE: usize = offset_of!(Self, words);

    /// Whether the test against the type with this word succeeded, if it has been made.
    pub fn recall(&self, target: u32) -> Option<bool> {
        let first = self.first.iter().map(|answer| answer.load(Ordering::Relaxed)).find(|answer| answer & !1 == target);
        let in_table = || Some(self.lock().as_ref()?.place_of(target).load(Ordering::Relaxed));
        first.or_else(in_table).filter(|&answer| answer != 0).map(|answer| answer == target)
    }

    pub fn remember(&self, target: u32, is_assignable: bool) {
        let (answer, mut slot) = (target + u32::from(!is_assignable), self.lock());
        if let Some(vacancy) = self.first.iter().find(|answer| answer.load(Ordering::Relaxed) == 0) {
            return vacancy.store(answer, Ordering::Relaxed);
        }
        let table = match slot.take() {
            Some(table) if table.has_room() => slot.insert(table),
            outgrown => slot.insert(Table::succeeding(outgrown)),
        };
        table.place_of(target).store(answer, Ordering::Relaxed);
        table.answer_count += 1;
        self.words.store(table.words.as_ptr() as usize, Ordering::Release);
    }

    fn lock(&self) -> MutexGuard<'_, Option<Box<Table>>> {
        self.table.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Table {
    /// A larger table with the same answers.
    fn succeeding(outgrown: Option<Box<Self>>) -> Box<Self> {
        let answers = outgrown.as_deref().map_or(&[][..], Self::answers);
        let capacity = SMALLEST_TABLE.max(2 * answers.len());
        let words = std::iter::once(capacity as u32 - 1).chain(std::iter::repeat_n(0, capacity));
        let mut table = Self { words: words.map(AtomicU32::new).collect(), answer_count: 0, _outgrown: None };
        for answer in answers.iter().map(|answer| answer.load(Ordering::Relaxed)).filter(|&answer| answer != 0) {
            table.place_of(answer & !1).store(answer, Ordering::Relaxed);
            table.answer_count += 1;
        }
        Box::new(Self { _outgrown: outgrown, ..table })
    }

    fn has_room(&self) -> bool {
        self.answer_count < self.answers().len() / 2
    }

    fn answers(&self) -> &[AtomicU32] {
        &self.words[1..]
    }

    /// The answer for `target`, or else the vacancy where it belongs.
    fn place_of(&self, target: u32) -> &AtomicU32 {
        let answers = self.answers();
        let mut index = hash_of_word(target) as usize % answers.len();
        while ![0, target].contains(&(answers[index].load(Ordering::Relaxed) & !1)) {
            index = (index + 1) % answers.len();
        }
        &answers[index]
    }
}
