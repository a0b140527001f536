//! What a table is made of: typed columns, and rows that convert to and from plain numbers.

use super::{CodedIndex, Table, Token};

/// A row as numbers, one for each column. A coded index is held as its [`Token`].
pub type RawRow = [u32; 9];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ColumnKind {
    U16,
    U32,
    Rva,
    String,
    Guid,
    Blob,
    /// A row of another table.
    Row(Table),
    /// The first of a run of rows, which ends where the next row's run starts.
    List(Table),
    Coded(CodedIndex),
}

#[derive(Debug, Clone, Copy)]
pub struct Column {
    pub name: &'static str,
    pub kind: ColumnKind,
}

/// The type of a column's values.
pub(crate) trait Cell: Copy {
    const KIND: ColumnKind;

    fn from_raw(raw: u32) -> Self;
    fn to_raw(self) -> u32;
}

/// One row of a table, decoded.
pub trait Row: Copy {
    type Id: RowId<Row = Self>;

    fn from_raw(raw: &RawRow) -> Self;
    fn to_raw(self) -> RawRow;
}

/// The number of a row in a known table. Rows count from 1, and 0 is nil.
pub trait RowId: Copy + Into<Token> {
    type Row: Row<Id = Self>;
    const TABLE: Table;

    fn from_number(number: u32) -> Self;
    fn number(self) -> u32;
}

impl Cell for u16 {
    const KIND: ColumnKind = ColumnKind::U16;

    fn from_raw(raw: u32) -> Self {
        raw as u16
    }

    fn to_raw(self) -> u32 {
        self.into()
    }
}

impl Cell for u32 {
    const KIND: ColumnKind = ColumnKind::U32;

    fn from_raw(raw: u32) -> Self {
        raw
    }

    fn to_raw(self) -> u32 {
        self
    }
}

macro_rules! offsets {
    ($($(#[$doc:meta])* $name:ident: $kind:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
        pub struct $name(pub u32);

        impl $name {
            pub const NIL: Self = Self(0);

            pub fn is_nil(self) -> bool {
                self.0 == 0
            }
        }

        impl Cell for $name {
            const KIND: ColumnKind = ColumnKind::$kind;

            fn from_raw(raw: u32) -> Self {
                Self(raw)
            }

            fn to_raw(self) -> u32 {
                self.0
            }
        }
    )*};
}

offsets! {
    /// An offset into the `#Strings` heap; nil is the empty string.
    StringId: String;
    /// An offset into the `#Blob` heap; nil is the empty blob.
    BlobId: Blob;
    /// A position in the `#GUID` heap, counted from 1.
    GuidId: Guid;
    /// An address relative to the image's base.
    Rva: Rva;
}
