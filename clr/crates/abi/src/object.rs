//! The layout of objects, strings and arrays.
//!
//! ```text
//! object   0: type word   4: state    8: fields, or a boxed value
//! string   0: type word   4: state    8: length   12: UTF-16 code units, then a NUL
//! vector   0: type word   4: state    8: length   16: elements
//! array    0: type word   4: state    8: total length   16: a length, then a lower bound, for each dimension; elements
//! ```
//!
//! The type word is the low half of the address of the type's descriptor. Objects never move, and any pointer into
//! one, or just past its end, keeps it alive while that pointer is in a register or on a stack.

pub const TYPE_WORD: i32 = 0;
pub const STATE: i32 = 4;
pub const HEADER_SIZE: i32 = 8;
/// The `u32` length of a string or array. The four bytes after an array's length are zero.
pub const LENGTH: i32 = 8;
pub const STRING_CHARACTERS: i32 = 12;
pub const VECTOR_ELEMENTS: i32 = 16;
/// Every object's address and size are multiples of this.
pub const ALIGNMENT: usize = 8;
/// The most elements that an array can have, as `Array.MaxLength` says.
pub const MAX_ARRAY_LENGTH: usize = 0x7fff_ffc7;

/// The offset of the length of one dimension of an array that is not a vector.
pub const fn array_length(dimension: u32) -> i32 {
    16 + 4 * dimension as i32
}

/// The offset of the lower bound of one dimension of an array that is not a vector.
pub const fn array_lower_bound(rank: u32, dimension: u32) -> i32 {
    array_length(rank + dimension)
}

/// The offset of the first element of an array that is not a vector.
pub const fn array_elements(rank: u32) -> i32 {
    array_length(2 * rank)
}
