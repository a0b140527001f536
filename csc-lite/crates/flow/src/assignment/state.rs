//! What is known at one point of a body: whether it can be reached, and which bits of storage are assigned there.

use std::ops::Range;

use smallvec::SmallVec;

/// A set of the bits that [`Variables`](super::variables::Variables) numbers. All sets of one body have one size.
#[derive(Clone, PartialEq, Eq)]
pub struct Bits(SmallVec<[u64; 2]>);

impl Bits {
    pub fn none(size: usize) -> Bits {
        Bits(SmallVec::from_elem(0, size.div_ceil(64)))
    }

    pub fn all(size: usize) -> Bits {
        Bits(SmallVec::from_elem(!0, size.div_ceil(64)))
    }

    pub fn contains(&self, bit: usize) -> bool {
        self.0[bit / 64] & (1 << (bit % 64)) != 0
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        let words = self.0.iter().enumerate().filter(|(_, word)| **word != 0);
        words.flat_map(|(index, _)| index * 64..(index + 1) * 64).filter(|&bit| self.contains(bit))
    }

    pub fn insert(&mut self, bits: impl IntoIterator<Item = usize>) {
        bits.into_iter().for_each(|bit| self.0[bit / 64] |= 1 << (bit % 64));
    }

    pub fn remove(&mut self, bits: Range<usize>) {
        bits.for_each(|bit| self.0[bit / 64] &= !(1 << (bit % 64)));
    }

    pub fn unite(&mut self, other: &Bits) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word |= other);
    }

    fn intersect(&mut self, other: &Bits) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= other);
    }
}

/// Ordered so that where paths meet, the greater holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// Unreachable, and the warning for this stretch has been given.
    Reported,
    Unreachable,
    Reachable,
}

#[derive(Clone, PartialEq, Eq)]
pub struct State {
    pub reach: Reach,
    /// Everything counts as assigned in unreachable code (ECMA-334 §9.4.4.2).
    pub assigned: Bits,
}

impl State {
    pub fn is_reachable(&self) -> bool {
        self.reach == Reach::Reachable
    }

    /// Becomes the state where this path and another meet.
    pub fn join(&mut self, other: &State) {
        self.reach = self.reach.max(other.reach);
        self.assigned.intersect(&other.assigned);
    }

    /// Becomes the state after a `finally` block, which ends in `finally`, has also run.
    pub fn pass_through(&mut self, finally: &State) {
        self.reach = self.reach.min(finally.reach);
        self.assigned.unite(&finally.assigned);
    }
}

pub type Branches = crate::Branches<State>;

impl Branches {
    pub fn join(&mut self, other: &Branches) {
        self.when_true.join(&other.when_true);
        self.when_false.join(&other.when_false);
    }

    pub fn merged(mut self) -> State {
        self.when_true.join(&self.when_false);
        self.when_true
    }
}
