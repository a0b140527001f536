//! The few instructions that the runtime writes into the arena itself, without the JIT.
//!
//! A stub may change `rax`, `r10`, `r11` and `xmm15`, which carry no argument, unless it serves a `PreserveAll`
//! routine.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};

use super::SymbolTable;
use super::foreign::{self, Callback};
use super::gate::Request;
use crate::arena::{Arena, ArenaFull};
use crate::context;
use crate::descriptor::{HASH_MULTIPLIER, HASH_SHIFT, hash_of_word};
use crate::object::HEADER_SIZE;

const JUMP: &[u8] = &[0xe9];
const CACHE_LINE: usize = 64;

/// Machine code that is being written at its final address.
struct Assembler {
    start: usize,
    position: usize,
    end: usize,
}

impl Assembler {
    fn new(arena: &Arena, size: usize) -> Result<Self, ArenaFull> {
        let start = arena.allocate_code(size, size.next_power_of_two().min(CACHE_LINE))?.get();
        Ok(Self { start, position: start, end: start + size })
    }

    fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        assert!(self.position + bytes.len() <= self.end);
        // SAFETY: the range is within the fresh allocation.
        unsafe { (self.position as *mut u8).copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
        self.position += bytes.len();
        self
    }

    /// An instruction that ends with the displacement of `target`.
    fn relative(&mut self, opcode: &[u8], target: usize) -> &mut Self {
        let site = self.bytes(opcode).position;
        self.bytes(&displacement(site, target).to_le_bytes())
    }

    fn request(&mut self, gate: usize, request: Request) -> &mut Self {
        self.bytes(&[0x68]).bytes(&request.encode().to_le_bytes()).relative(JUMP, gate) // push
    }

    fn far_jump(&mut self, target: usize) -> &mut Self {
        self.bytes(&[0xff, 0x25, 0, 0, 0, 0]).bytes(&target.to_le_bytes()) // jmp [rip]
    }
}

fn displacement(site: usize, target: usize) -> u32 {
    target.wrapping_sub(site + 4) as u32
}

/// Points the call or jump whose displacement is at `site` to `target`, which must do the same as the old one. A site
/// that straddles cache lines is left alone, because another thread could see half of the change.
///
/// # Safety
/// `site` is the displacement of a call or jump in the arena, and `target` is in the arena.
pub unsafe fn retarget(site: usize, target: usize) {
    if site % CACHE_LINE <= CACHE_LINE - 4 {
        // SAFETY: by the contract; code in the arena is writable.
        unsafe { (site as *mut u32).write_unaligned(displacement(site, target)) };
    }
}

/// Jumps to `target`, which may be outside the arena.
pub fn far_jump(arena: &Arena, target: usize) -> Result<usize, ArenaFull> {
    Ok(Assembler::new(arena, 14)?.far_jump(target).start)
}

/// Takes `request` to the gate, by way of `gate`, a far jump to it.
pub fn request(arena: &Arena, gate: usize, request: Request) -> Result<usize, ArenaFull> {
    Ok(Assembler::new(arena, 10)?.request(gate, request).start)
}

/// Turns a boxed `this` into a pointer to its value, and jumps to `target`.
pub fn unbox(arena: &Arena, target: usize) -> Result<usize, ArenaFull> {
    Ok(Assembler::new(arena, 9)?.bytes(&[0x48, 0x83, 0xc7, HEADER_SIZE as u8]).relative(JUMP, target).start) // add rdi
}

/// Takes the request that is in `rax` to the gate, by way of `gate`, a far jump to it.
pub fn any_request(arena: &Arena, gate: usize) -> Result<usize, ArenaFull> {
    Ok(Assembler::new(arena, 6)?.bytes(&[0x50]).relative(JUMP, gate).start) // push rax
}

/// Enters the quick code that `table` belongs to.
pub fn quick_entry(arena: &Arena, table: SymbolTable) -> Result<usize, ArenaFull> {
    let mut code = Assembler::new(arena, 11)?;
    code.relative(&[0x4c, 0x8d, 0x1d], table.address()); // lea r11
    Ok(code.bytes(&[0x41, 0xff, 0x63, SymbolTable::CODE as u8]).start) // jmp [r11 + code]
}

/// `Routine::CallForeign`. A variadic function takes `al` as a bound on how many vector registers hold arguments.
pub fn call_foreign(arena: &Arena) -> Result<usize, ArenaFull> {
    let mut code = Assembler::new(arena, 12)?;
    code.bytes(&[0xb8]).bytes(&(foreign::FLOAT_REGISTERS as u32).to_le_bytes()); // mov eax
    Ok(code.bytes(&[0x41, 0xff, 0xa7]).bytes(&context::FOREIGN_FUNCTION.to_le_bytes()).start) // jmp [r15 + function]
}

/// A C function that gives its call to the handler of `callback`.
pub fn callback_entry(arena: &Arena, callback: Callback) -> Result<usize, ArenaFull> {
    let record = arena.allocate_data(size_of::<Callback>(), align_of::<Callback>())?.get();
    // SAFETY: the memory is fresh and fits.
    unsafe { (record as *mut Callback).write(callback) };
    let mut code = Assembler::new(arena, 21)?;
    Ok(code.relative(&[0x4c, 0x8d, 0x1d], record).far_jump(foreign::callback as *const () as usize).start) // lea r11
}

/// The entry of a method that has no code yet: a jump, which at first leads to the gate.
#[derive(Clone, Copy, Debug)]
pub struct EntryStub(usize);

impl EntryStub {
    pub fn new(arena: &Arena, gate: usize, request: Request) -> Result<Self, ArenaFull> {
        Ok(Self(Assembler::new(arena, 15)?.bytes(JUMP).bytes(&[0; 4]).request(gate, request).start))
    }

    pub fn address(self) -> usize {
        self.0
    }

    /// The jump's displacement, for [`retarget`].
    pub fn site(self) -> usize {
        self.0 + JUMP.len()
    }
}

/// Stands for an interface method or a generic virtual method, and jumps on by the type of `this`.
///
/// The first types seen are compared in the code, and reached by direct jumps. Others are looked up in an
/// open-addressed table: a mask, then entries of a type word and an arena offset.
#[derive(Debug)]
pub struct DispatchStub {
    code: usize,
    /// The address of the word that points at the table.
    table_cell: usize,
    /// By type word.
    targets: BTreeMap<u32, usize>,
}

impl DispatchStub {
    const COMPARISONS: usize = 2;
    const NULL_TEST_SIZE: usize = 9;
    const LOAD_SIZE: usize = 2;
    const COMPARISON_SIZE: usize = 11;

    pub fn new(arena: &Arena, gate: usize, request: Request) -> Result<Self, ArenaFull> {
        let table_cell = arena.allocate_data(8, 8)?.get();
        let mut code = Assembler::new(arena, 112)?;
        let miss = self::request(arena, gate, request)?;
        code.bytes(&[0x48, 0x85, 0xff]).relative(&[0x0f, 0x84], miss); // test rdi, rdi; jz miss
        code.bytes(&[0x8b, 0x07]); // mov eax, [rdi]
        for _ in 0..Self::COMPARISONS {
            code.bytes(&[0x3d, 0, 0, 0, 0, 0x0f, 0x84, 0, 0, 0, 0]); // cmp eax, 0; je
        }
        code.relative(&[0x4c, 0x8b, 0x1d], table_cell); // mov r11, [table]
        code.bytes(&[0x44, 0x69, 0xd0]).bytes(&HASH_MULTIPLIER.to_le_bytes()); // imul r10d, eax
        code.bytes(&[0x41, 0xc1, 0xea, HASH_SHIFT]); // shr r10d
        code.bytes(&[0x45, 0x23, 0x13]); // probe: and r10d, [r11]
        code.bytes(&[0x41, 0xff, 0xc2]); // inc r10d
        code.bytes(&[0x43, 0x3b, 0x04, 0xd3, 0x75, 11]); // cmp eax, [r11 + 8*r10]; jne other
        code.bytes(&[0x43, 0x8b, 0x44, 0xd3, 0x04]); // mov eax, [r11 + 8*r10 + 4]
        code.bytes(&[0x49, 0x03, 0x47, context::ARENA_BASE as u8, 0xff, 0xe0]); // add rax, [r15 + base]; jmp rax
        code.bytes(&[0x43, 0x83, 0x3c, 0xd3, 0x00, 0x75, -30i8 as u8]); // other: cmp dword [r11 + 8*r10], 0; jne probe
        code.relative(JUMP, miss);
        let stub = Self { code: code.start + Self::NULL_TEST_SIZE, table_cell, targets: BTreeMap::new() };
        stub.rebuild_table(arena, 1)?;
        Ok(stub)
    }

    pub fn address(&self) -> usize {
        self.code
    }

    /// For a caller that has not checked `this`. Null goes to the gate, like a type that has not been seen.
    pub fn checking_address(&self) -> usize {
        self.code - Self::NULL_TEST_SIZE
    }

    /// Sends receivers whose type word is `word` to `target`, in the arena.
    pub fn learn(&mut self, arena: &Arena, word: u32, target: usize) -> Result<(), ArenaFull> {
        // Two threads can miss at once.
        if self.targets.contains_key(&word) {
            return Ok(());
        }
        let index = self.targets.len();
        self.targets.insert(word, target);
        if index < Self::COMPARISONS {
            let comparison = self.code + Self::LOAD_SIZE + index * Self::COMPARISON_SIZE;
            // SAFETY: these are the operands of an unused comparison. Its jump is set before it can succeed.
            unsafe {
                retarget(comparison + 7, target);
                std::sync::atomic::fence(Ordering::Release);
                ((comparison + 1) as *mut u32).write_unaligned(word);
            }
        } else if index.is_power_of_two() {
            // A table that could not grow must not go on filling.
            self.rebuild_table(arena, 4 * index).inspect_err(|_| _ = self.targets.remove(&word))?;
        } else {
            // SAFETY: the cell points at a table, which is at most half full.
            unsafe { Self::insert(self.cell().load(Ordering::Relaxed), word, target) };
        }
        Ok(())
    }

    fn cell(&self) -> &AtomicUsize {
        // SAFETY: the cell is an aligned word in the arena.
        unsafe { AtomicUsize::from_ptr(self.table_cell as *mut usize) }
    }

    fn rebuild_table(&self, arena: &Arena, capacity: usize) -> Result<(), ArenaFull> {
        let table = arena.allocate_data(8 * (capacity + 1), 8)?.get();
        // SAFETY: the memory is fresh, with room for the mask and `capacity` entries, which is more than are inserted.
        unsafe {
            (table as *mut usize).write(capacity - 1);
            self.targets.iter().for_each(|(&word, &target)| Self::insert(table, word, target));
        }
        self.cell().store(table, Ordering::Release);
        Ok(())
    }

    /// # Safety
    /// `table` is a table with a vacant entry.
    unsafe fn insert(table: usize, word: u32, target: usize) {
        // SAFETY: a table starts with its mask, and has one more entry than that.
        let entries =
            unsafe { std::slice::from_raw_parts((table + 8) as *const AtomicU64, (table as *const usize).read() + 1) };
        let home = hash_of_word(word) as usize % entries.len();
        let mut probes = entries[home..].iter().chain(&entries[..home]);
        if let Some(entry) = probes.find(|entry| entry.load(Ordering::Relaxed) == 0) {
            entry.store((target as u64) << 32 | u64::from(word), Ordering::Release);
        }
    }
}
