//! Where quick code keeps each value, decided in one walk backwards over the function.
//!
//! ```text
//! rbp - 8    the caller's rbx, which in this function points at the symbol table
//! rbp - 16   the symbol table again, for the unwinder
//!            the caller's r12 to r14, as far as they are used
//!            values
//!            slots
//! rsp        arguments that are passed on the stack
//! ```

use std::ops::Range;

use clr_lite_abi::platform::SYMBOL_TABLE_IN_FRAME;
use cranelift_codegen::entity::SecondaryMap;

use super::assembler::{Place, RBP, RBX, Register};
use super::calls::stack_words;
use crate::ir::{Block, ExitKind, Function, Op, Slot, Type, Value};

/// The first values that stay within their blocks get these, which survive calls.
const VALUE_REGISTERS: [Register; 3] = [Register(12), Register(13), Register(14)];
pub const WORD: i32 = 8;
/// Larger than any stack, and small enough for every offset to fit an instruction.
const MAX_SIZE: u64 = 1 << 30;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Home {
    #[default]
    Unused,
    /// A test whose only use is the check or branch that comes next.
    Flags,
    /// Held by one value after another, none of which leaves its block.
    Temporary(u32),
    Own(u32),
}

#[derive(Default)]
pub struct Frame {
    homes: SecondaryMap<Value, Home>,
    temporaries: u32,
    own: u32,
    /// From the frame pointer; zero for a slot that nothing uses.
    pub slots: SecondaryMap<Slot, i32>,
    /// How far the stack pointer is below the frame pointer.
    pub size: u32,
}

struct Allocator<'a> {
    function: &'a Function,
    frame: Frame,
    defined_in: SecondaryMap<Value, Option<Block>>,
    /// The temporaries that no value holds, the lowest last.
    vacant: Vec<u32>,
    used_slots: SecondaryMap<Slot, bool>,
    outgoing_words: usize,
}

impl Frame {
    /// In `order`, each value is defined before it is used. Fails if the frame would be too large.
    pub fn new(function: &Function, order: &[Block]) -> Option<Self> {
        let count = function.values.len();
        let mut allocator = Allocator {
            function,
            frame: Self { homes: SecondaryMap::with_capacity(count), ..Self::default() },
            defined_in: SecondaryMap::with_capacity(count),
            vacant: Vec::new(),
            used_slots: SecondaryMap::new(),
            outgoing_words: 0,
        };
        order.iter().for_each(|&block| allocator.note_definitions(block));
        order.iter().rev().for_each(|&block| allocator.allocate(block));
        allocator.finish()
    }

    /// `None` if nothing reads the value from a register or from memory.
    pub fn place(&self, value: Value) -> Option<Place> {
        let word = match self.homes[value] {
            Home::Unused | Home::Flags => return None,
            Home::Temporary(index) => match VALUE_REGISTERS.get(index as usize) {
                Some(&register) => return Some(register.into()),
                None => index,
            },
            Home::Own(index) => self.temporaries + index,
        };
        Some(Place::Memory(RBP, SYMBOL_TABLE_IN_FRAME - WORD * (word as i32 + 1)))
    }

    pub fn is_used(&self, value: Value) -> bool {
        self.homes[value] != Home::Unused
    }

    /// The registers that hold values, each with where its earlier contents are saved.
    pub fn registers(&self) -> impl Iterator<Item = (Register, i32)> + use<> {
        let offsets = (1..).map(|index| SYMBOL_TABLE_IN_FRAME - WORD * index);
        VALUE_REGISTERS.into_iter().zip(offsets).take(self.temporaries as usize)
    }

    /// The same, with `rbx`.
    pub fn saved_registers(&self) -> impl Iterator<Item = (Register, i32)> + use<> {
        std::iter::once((RBX, -WORD)).chain(self.registers())
    }

    /// The offsets of the words that hold values.
    pub fn values(&self) -> Range<i32> {
        let below = |words: u32| SYMBOL_TABLE_IN_FRAME - WORD * words as i32;
        below(self.temporaries + self.own)..below(self.registers().count() as u32)
    }
}

impl Allocator<'_> {
    /// A parameter is assigned by other blocks, unless it is the function's.
    fn note_definitions(&mut self, block: Block) {
        let data = &self.function.blocks[block];
        data.body.iter().for_each(|&value| self.defined_in[value] = Some(block));
        for &parameter in &data.parameters {
            if block == Function::ENTRY {
                self.defined_in[parameter] = Some(block);
            } else {
                self.frame.homes[parameter] = self.own_home();
            }
        }
    }

    fn allocate(&mut self, block: Block) {
        let data = &self.function.blocks[block];
        self.vacant.clear();
        self.vacant.extend((0..self.frame.temporaries).rev());
        data.exit.edges.iter().flat_map(|edge| &edge.arguments).for_each(|&argument| self.note_use(argument, block));
        if data.exit.kind == ExitKind::Branch {
            self.note_condition(data.exit.operands[0], data.body.last());
        }
        data.exit.operands.iter().for_each(|&operand| self.note_use(operand, block));
        for (index, &value) in data.body.iter().enumerate().rev() {
            let instruction = &self.function.values[value];
            match self.frame.homes[value] {
                Home::Unused if instruction.op.is_removable() => continue,
                Home::Temporary(home) => self.vacant.insert(self.vacant.partition_point(|&other| other > home), home),
                _ => {}
            }
            match instruction.op {
                Op::Check(_) => self.note_condition(instruction.operands[0], data.body[..index].last()),
                Op::Call(_) => {
                    let arguments = instruction.operands[1..].iter().map(|&argument| self.function.ty(argument));
                    self.outgoing_words = self.outgoing_words.max(stack_words(arguments));
                }
                _ => {}
            }
            instruction.operands.iter().for_each(|&operand| self.note_use(operand, block));
        }
    }

    fn note_condition(&mut self, condition: Value, previous: Option<&Value>) {
        if previous == Some(&condition) && self.function.op(condition).is_test() && !self.frame.is_used(condition) {
            self.frame.homes[condition] = Home::Flags;
        }
    }

    fn note_use(&mut self, value: Value, block: Block) {
        let instruction = &self.function.values[value];
        self.frame.homes[value] = match instruction.op {
            Op::SlotAddress(slot, _) => return self.used_slots[slot] = true,
            op if op.is_floating() || instruction.ty == Type::Void || self.frame.is_used(value) => return,
            _ if self.defined_in[value] != Some(block) => self.own_home(),
            _ => Home::Temporary(self.vacant.pop().unwrap_or_else(|| {
                self.frame.temporaries += 1;
                self.frame.temporaries - 1
            })),
        };
    }

    fn own_home(&mut self) -> Home {
        self.frame.own += 1;
        Home::Own(self.frame.own - 1)
    }

    fn finish(self) -> Option<Frame> {
        let Self { function, mut frame, used_slots, outgoing_words, .. } = self;
        let mut depth = u64::from(frame.values().start.unsigned_abs());
        for (slot, data) in function.slots.iter().filter(|&(slot, data)| used_slots[slot] || data.observed) {
            let size = u64::from(data.padded_size());
            depth = (depth + size).next_multiple_of(if size >= 16 { 16 } else { 8 });
            frame.slots[slot] = -i32::try_from(depth).ok()?;
        }
        let size = (depth + outgoing_words as u64 * WORD as u64).next_multiple_of(16);
        (size <= MAX_SIZE).then_some(Frame { size: size as u32, ..frame })
    }
}
