//! The metadata tables (ECMA-335 II.22), declared once in [`schema`]. The reader, the writer, the linker and the
//! disassembler all derive from that declaration.

mod coded_index;
mod columns;
mod layout;
mod schema;
mod token;

pub use coded_index::CodedIndex;
pub(crate) use columns::Cell;
pub use columns::{BlobId, Column, ColumnKind, GuidId, RawRow, Row, RowId, Rva, StringId};
pub(crate) use layout::{HeapWidths, Layout};
pub use schema::*;
pub use token::{IdRange, Token};
