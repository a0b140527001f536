//! The write barrier, which tells a minor collection where old objects may refer to young ones.
//!
//! After storing a reference anywhere that may be in the heap, code does
//!
//! ```text
//! context.cards[(slot as u32) >> SHIFT] = DIRTY
//! ```
//!
//! The card is marked by slot address because a `ref` does not know which object it points into, or whether it points
//! at a stack. No card is needed for null, for a string literal, for a store to a static field or a local, or for a
//! store into an object allocated since the last call or poll.

/// A card covers `1 << SHIFT` bytes.
pub const SHIFT: u32 = 9;
/// The number of cards: addresses that agree in their low 32 bits share one.
pub const COUNT: usize = 1 << (32 - SHIFT);
/// The value of a card whose memory was written since the last collection.
pub const DIRTY: u8 = 1;

/// The index of the card that covers `address`.
pub fn index(address: usize) -> usize {
    (address as u32 >> SHIFT) as usize
}

/// Marks the cards of `size` bytes at `address`.
///
/// # Safety
/// `table` is the address of a card table.
#[inline]
pub unsafe fn mark(table: usize, address: usize, size: usize) {
    for card in address >> SHIFT..(address + size).div_ceil(1 << SHIFT) {
        // SAFETY: an index is below `COUNT`.
        unsafe { ((table + index(card << SHIFT)) as *mut u8).write(DIRTY) };
    }
}

/// `Routine::CopyReferences`.
///
/// # Safety
/// Both pointers point at `size` bytes, and `table` is the address of a card table.
#[inline]
pub unsafe extern "C" fn copy_references(destination: *mut u8, source: *const u8, size: usize, table: usize) {
    // SAFETY: by the contract.
    unsafe {
        destination.copy_from(source, size);
        mark(table, destination as usize, size);
    }
}
