//! The table through which quick code reaches everything outside itself.
//!
//! Each instantiation of a method has its own, and enters the code with it in `r11`. The code keeps it in `rbx`, and in
//! its frame. A symbol's word is zero until the code, about to use it, makes [`Request::Resolve`](super::Request).

use std::sync::atomic::{AtomicUsize, Ordering};

use super::StackFrame;
use crate::arena::{Arena, ArenaFull};

/// Where quick code keeps its table, from its frame pointer.
pub const SYMBOL_TABLE_IN_FRAME: i32 = -16;

const WORD: i32 = size_of::<usize>() as i32;

/// The address of a table in the arena.
#[derive(Clone, Copy, Debug)]
pub struct SymbolTable(usize);

impl SymbolTable {
    /// The offset of the address of a stub that takes the request in `rax` to the gate.
    pub const GATE: i32 = 0;
    /// That of the address of the code.
    pub const CODE: i32 = WORD;
    /// That of a number by which the runtime knows the instantiation.
    const OWNER: i32 = 2 * WORD;

    pub const fn offset_of(symbol: u32) -> i32 {
        Self::OWNER + WORD * (1 + symbol as i32)
    }

    pub fn new(arena: &Arena, symbols: u32, gate: usize, code: usize, owner: usize) -> Result<Self, ArenaFull> {
        let address = arena.allocate_data(Self::offset_of(symbols) as usize, align_of::<usize>())?.get();
        // SAFETY: the memory is fresh, and starts with room for these.
        unsafe { (address as *mut [usize; 3]).write([gate, code, owner]) };
        Ok(Self(address))
    }

    /// # Safety
    /// The frame is live, and is that of quick code.
    pub unsafe fn of_frame(frame: StackFrame) -> Self {
        // SAFETY: by the contract.
        Self(unsafe {
            (frame.frame_pointer.wrapping_add_signed(SYMBOL_TABLE_IN_FRAME as isize) as *const usize).read()
        })
    }

    pub fn address(self) -> usize {
        self.0
    }

    /// # Safety
    /// The table's arena is alive.
    pub unsafe fn owner(self) -> usize {
        // SAFETY: by the contract.
        unsafe { ((self.0 + Self::OWNER as usize) as *const usize).read() }
    }

    /// # Safety
    /// The table's arena is alive, the table has that many symbols, and `value` is what this one stands for.
    pub unsafe fn set(self, symbol: u32, value: usize) {
        // SAFETY: by the contract.
        let word = unsafe { AtomicUsize::from_ptr((self.0 + Self::offset_of(symbol) as usize) as *mut usize) };
        word.store(value, Ordering::Release);
    }
}
