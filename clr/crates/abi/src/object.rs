//! The layout of objects, strings and arrays.
//!
//! ```text
//! object   0: type word   4: state    8: fields, or a boxed value
//! string   0: type word   4: state    8: length   12: UTF-16 code units, then a NUL
//! vector   0: type word   4: state    8: length   12: zero   16: elements
//! array    0: type word   4: state    8: total length   12: rank   16: the lengths, the lower bounds, the elements
//! ```
//!
//! The type word is the low half of the address of the type's descriptor. Objects never move, and any pointer into
//! one keeps it alive while that pointer is in a register or on a stack.

use std::fmt;
use std::num::NonZeroUsize;

pub const TYPE_WORD: i32 = 0;
pub const STATE: i32 = 4;
pub const HEADER_SIZE: i32 = 8;
/// The `u32` length of a string or array.
pub const LENGTH: i32 = 8;
pub const RANK: i32 = 12;
pub const STRING_CHARACTERS: i32 = 12;
pub const VECTOR_ELEMENTS: i32 = 16;
/// Every object's address and size are multiples of this.
pub const ALIGNMENT: usize = 8;
/// An array or string is at least this much longer than its elements. So a pointer just past them is still inside it,
/// and is never taken for one to the next object. Rounding up makes that room enough for a string's NUL.
pub const SEQUENCE_SLACK: u32 = 1;
/// The most elements that an array can have, as `Array.MaxLength` says.
pub const MAX_ARRAY_LENGTH: usize = 0x7fff_ffc7;
/// The most dimensions that an array can have.
pub const MAX_RANK: u32 = 32;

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

/// A reference to a live object. The collector finds it on the stack, but not in a `Vec` or `Box`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Object(pub(crate) NonZeroUsize);

impl Object {
    /// # Safety
    /// `address` is zero or that of an object, which stays alive for as long as the result is used.
    #[inline]
    pub unsafe fn at(address: usize) -> Option<Self> {
        NonZeroUsize::new(address).map(Self)
    }

    #[inline]
    pub fn address(self) -> usize {
        self.0.get()
    }

    /// The first field, or the value in a box.
    #[inline]
    pub fn data(self) -> *mut u8 {
        self.field(HEADER_SIZE as usize)
    }

    #[inline]
    pub fn field(self, offset: usize) -> *mut u8 {
        (self.address() + offset) as *mut u8
    }

    #[inline]
    pub fn type_word(self) -> u32 {
        // SAFETY: every object has a header.
        unsafe { self.read(TYPE_WORD as usize) }
    }

    /// # Safety
    /// The object holds a `T` at `offset`.
    #[inline]
    pub unsafe fn read<T: Copy>(self, offset: usize) -> T {
        // SAFETY: by the contract.
        unsafe { self.field(offset).cast::<T>().read_unaligned() }
    }

    /// # Safety
    /// The object holds a `T` at `offset`. No card is marked, so a reference needs the caller to mark one.
    #[inline]
    pub unsafe fn write<T: Copy>(self, offset: usize, value: T) {
        // SAFETY: by the contract.
        unsafe { self.field(offset).cast::<T>().write_unaligned(value) }
    }
}

/// A reference to a `System.String`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct ManagedString(Object);

impl ManagedString {
    /// # Safety
    /// `object` is a string.
    #[inline]
    pub unsafe fn new(object: Object) -> Self {
        Self(object)
    }

    #[inline]
    pub fn object(self) -> Object {
        self.0
    }

    #[inline]
    pub fn characters(self) -> *mut u16 {
        self.0.field(STRING_CHARACTERS as usize).cast()
    }

    pub fn units(&self) -> &[u16] {
        // SAFETY: a string holds its length, then that many code units.
        unsafe { std::slice::from_raw_parts(self.characters(), self.0.read::<u32>(LENGTH as usize) as usize) }
    }
}

impl fmt::Display for ManagedString {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&String::from_utf16_lossy(self.units()))
    }
}

/// A reference to an array of any rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct Array(Object);

impl Array {
    /// # Safety
    /// `object` is an array.
    #[inline]
    pub unsafe fn new(object: Object) -> Self {
        Self(object)
    }

    #[inline]
    pub fn object(self) -> Object {
        self.0
    }

    /// The number of elements in all dimensions together.
    #[inline]
    pub fn len(self) -> usize {
        // SAFETY: every array has a length.
        unsafe { self.0.read::<u32>(LENGTH as usize) as usize }
    }

    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// Zero for a vector.
    #[inline]
    pub fn rank(self) -> u32 {
        // SAFETY: every array has a rank word.
        unsafe { self.0.read(RANK as usize) }
    }

    #[inline]
    pub fn elements(self) -> *mut u8 {
        self.0.field(array_elements(self.rank()) as usize)
    }

    /// # Safety
    /// The elements are integers of the size of `T`.
    #[inline]
    pub unsafe fn as_slice<T>(&self) -> &[T] {
        // SAFETY: by the contract.
        unsafe { std::slice::from_raw_parts(self.elements().cast(), self.len()) }
    }
}
