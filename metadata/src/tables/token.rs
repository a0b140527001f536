//! Tokens, which name a row of any table, and ranges of rows.

use std::fmt;
use std::marker::PhantomData;

use super::{RowId, Table};

/// A table's number in the high byte and a row's below it. Match on [`Token::handle`] to get a typed id.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
pub struct Token(pub u32);

impl Token {
    pub const NIL: Self = Self(0);
    /// The highest row number, and the highest offset of a user string.
    pub const MAX_ROW: u32 = 0xff_ffff;
    const USER_STRING: u32 = 0x70;

    pub const fn new(table: Table, row: u32) -> Self {
        Self((table as u32) << 24 | row)
    }

    /// The operand of `ldstr` for an offset into the `#US` heap.
    pub const fn user_string(offset: u32) -> Self {
        Self(Self::USER_STRING << 24 | offset)
    }

    pub const fn is_user_string(self) -> bool {
        self.0 >> 24 == Self::USER_STRING
    }

    pub fn table(self) -> Option<Table> {
        Table::ALL.get(self.0 as usize >> 24).copied()
    }

    pub const fn row(self) -> u32 {
        self.0 & Self::MAX_ROW
    }

    pub const fn is_nil(self) -> bool {
        self.row() == 0
    }

    /// The typed id, if this names a row of that id's table.
    pub fn as_id<I: RowId>(self) -> Option<I> {
        (self.0 >> 24 == I::TABLE as u32 && !self.is_nil()).then(|| I::from_number(self.row()))
    }
}

impl fmt::Display for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "0x{:08x}", self.0)
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

/// Consecutive rows of one table.
#[derive(Debug, Clone)]
pub struct IdRange<I> {
    numbers: std::ops::Range<u32>,
    table: PhantomData<I>,
}

impl<I: RowId> IdRange<I> {
    pub(crate) fn new(numbers: std::ops::Range<u32>) -> Self {
        Self { numbers, table: PhantomData }
    }

    pub fn contains(&self, id: I) -> bool {
        self.numbers.contains(&id.number())
    }
}

impl<I: RowId> Iterator for IdRange<I> {
    type Item = I;

    fn next(&mut self) -> Option<I> {
        self.numbers.next().map(I::from_number)
    }

    fn nth(&mut self, n: usize) -> Option<I> {
        self.numbers.nth(n).map(I::from_number)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.numbers.size_hint()
    }
}

impl<I: RowId> DoubleEndedIterator for IdRange<I> {
    fn next_back(&mut self) -> Option<I> {
        self.numbers.next_back().map(I::from_number)
    }
}

impl<I: RowId> ExactSizeIterator for IdRange<I> {}
