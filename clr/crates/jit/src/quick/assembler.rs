//! Encodes x86-64 instructions, and joins jumps to their labels.

use cranelift_codegen::entity::{PrimaryMap, entity_impl};

use crate::ir::Type;

/// A general or a vector register, by the processor's own number. An opcode with one operand takes its extension here.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Register(pub u8);

pub const RAX: Register = Register(0);
pub const RCX: Register = Register(1);
pub const RDX: Register = Register(2);
pub const RBX: Register = Register(3);
pub const RSP: Register = Register(4);
pub const RBP: Register = Register(5);
pub const RSI: Register = Register(6);
pub const RDI: Register = Register(7);
pub const R11: Register = Register(11);
pub const R15: Register = Register(15);
pub const XMM0: Register = Register(0);
pub const XMM1: Register = Register(1);

/// The operand of an instruction that may be in memory.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Register(Register),
    Memory(Register, i32),
}

impl From<Register> for Place {
    fn from(register: Register) -> Self {
        Self::Register(register)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Width {
    /// One operand is the low byte of a register.
    Byte,
    Long,
    Quad,
}

impl From<Type> for Width {
    fn from(ty: Type) -> Self {
        if ty.size() == 8 { Self::Quad } else { Self::Long }
    }
}

/// The two-operand integer instructions that share one pattern of opcodes.
#[derive(Clone, Copy)]
pub enum Arithmetic {
    Add = 0,
    Or = 1,
    And = 4,
    Subtract = 5,
    Xor = 6,
    Compare = 7,
}

/// A condition code.
#[derive(Clone, Copy)]
pub struct Flags(u8);

impl Flags {
    pub const OVERFLOW: Self = Self(0);
    pub const BELOW: Self = Self(2);
    pub const EQUAL: Self = Self(4);
    pub const ABOVE: Self = Self(7);
    pub const SIGN: Self = Self(8);
    pub const UNORDERED: Self = Self(10);
    pub const LESS: Self = Self(12);
}

impl std::ops::Not for Flags {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Label(u32);
entity_impl!(Label);

/// A short jump forwards, whose end is still to be [given](Assembler::land).
#[must_use]
pub struct Skip(usize);

#[derive(Default)]
pub struct Assembler {
    code: Vec<u8>,
    labels: PrimaryMap<Label, u32>,
    /// Where each displacement of a label is.
    references: Vec<(u32, Label)>,
}

impl Assembler {
    pub fn with_capacity(capacity: usize) -> Self {
        Self { code: Vec::with_capacity(capacity), ..Self::default() }
    }

    pub fn offset(&self) -> u32 {
        self.code.len() as u32
    }

    /// The code, and the offset of every label.
    pub fn finish(mut self) -> (Vec<u8>, Vec<u32>) {
        for (at, label) in self.references {
            let distance = self.labels[label].wrapping_sub(at + 4);
            self.code[at as usize..][..4].copy_from_slice(&distance.to_le_bytes());
        }
        (self.code, self.labels.into())
    }

    #[inline]
    pub fn bytes<const N: usize>(&mut self, bytes: [u8; N]) {
        self.code.extend_from_slice(&bytes);
    }

    /// An instruction with a ModRM byte. `opcode` starts with its prefix, if it has one.
    pub fn instruction(&mut self, opcode: &[u8], width: Width, register: Register, place: impl Into<Place>) {
        self.encode(opcode, width, register, place.into());
    }

    fn encode(&mut self, opcode: &[u8], width: Width, Register(register): Register, place: Place) {
        let (prefix, opcode) = opcode.split_at(matches!(opcode[0], 0x66 | 0xf0 | 0xf2 | 0xf3).into());
        let (Place::Register(Register(base)) | Place::Memory(Register(base), _)) = place;
        let extension = u8::from(width == Width::Quad) << 3 | register >> 3 << 2 | base >> 3;
        prefix.iter().for_each(|&byte| self.code.push(byte));
        if extension != 0 || width == Width::Byte {
            self.code.push(0x40 | extension);
        }
        opcode.iter().for_each(|&byte| self.code.push(byte));
        let fields = (register & 7) << 3 | base & 7;
        let Place::Memory(_, offset) = place else { return self.code.push(0xc0 | fields) };
        let short = i8::try_from(offset).ok();
        let is_implicit = offset == 0 && base & 7 != RBP.0;
        self.code.push(fields | if is_implicit { 0 } else { short.map_or(0x80, |_| 0x40) });
        if base & 7 == RSP.0 {
            self.code.push(0x24);
        }
        match short {
            _ if is_implicit => {}
            Some(offset) => self.code.push(offset as u8),
            None => self.bytes(offset.to_le_bytes()),
        }
    }

    /// An instruction that has its register in the low bits of its opcode.
    fn compact(&mut self, opcode: u8, width: Width, Register(register): Register) {
        let extension = u8::from(width == Width::Quad) << 3 | register >> 3;
        if extension != 0 {
            self.code.push(0x40 | extension);
        }
        self.code.push(opcode | register & 7);
    }

    pub fn load(&mut self, width: Width, register: Register, place: impl Into<Place>) {
        self.instruction(&[0x8b], width, register, place);
    }

    pub fn store(&mut self, width: Width, place: Place, register: Register) {
        self.instruction(&[0x89], width, register, place);
    }

    pub fn load_address(&mut self, width: Width, register: Register, place: Place) {
        self.instruction(&[0x8d], width, register, place);
    }

    /// Leaves the flags alone.
    pub fn load_constant(&mut self, register: Register, value: i64) {
        if let Ok(value) = u32::try_from(value) {
            self.compact(0xb8, Width::Long, register);
            self.bytes(value.to_le_bytes());
        } else if let Ok(value) = i32::try_from(value) {
            self.store_constant(Width::Quad, register.into(), value);
        } else {
            self.compact(0xb8, Width::Quad, register);
            self.bytes(value.to_le_bytes());
        }
    }

    pub fn store_constant(&mut self, width: Width, place: Place, value: i32) {
        self.instruction(&[0xc7], width, Register(0), place);
        self.bytes(value.to_le_bytes());
    }

    pub fn clear(&mut self, register: Register) {
        self.arithmetic(Arithmetic::Xor, Width::Long, register, register);
    }

    pub fn arithmetic(&mut self, op: Arithmetic, width: Width, register: Register, place: impl Into<Place>) {
        self.instruction(&[(op as u8) << 3 | 3], width, register, place);
    }

    pub fn arithmetic_constant(&mut self, op: Arithmetic, width: Width, place: impl Into<Place>, value: i32) {
        if let Ok(value) = i8::try_from(value) {
            self.instruction(&[0x83], width, Register(op as u8), place);
            self.code.push(value as u8);
        } else {
            self.instruction(&[0x81], width, Register(op as u8), place);
            self.bytes(value.to_le_bytes());
        }
    }

    /// Sets the flags as a comparison with zero does.
    pub fn test(&mut self, width: Width, place: impl Into<Place>) {
        match place.into() {
            Place::Register(register) => self.instruction(&[0x85], width, register, register),
            memory => self.arithmetic_constant(Arithmetic::Compare, width, memory, 0),
        }
    }

    /// Makes the register one or zero.
    pub fn set_if(&mut self, flags: Flags, register: Register) {
        self.instruction(&[0x0f, 0x90 | flags.0], Width::Byte, Register(0), register);
        self.instruction(&[0x0f, 0xb6], Width::Byte, register, register);
    }

    pub fn load_if(&mut self, flags: Flags, width: Width, register: Register, place: impl Into<Place>) {
        self.instruction(&[0x0f, 0x40 | flags.0], width, register, place);
    }

    pub fn push(&mut self, place: impl Into<Place>) {
        match place.into() {
            Place::Register(register) => self.compact(0x50, Width::Long, register),
            memory => self.instruction(&[0xff], Width::Long, Register(6), memory),
        }
    }

    pub fn pop(&mut self, place: Place) {
        self.instruction(&[0x8f], Width::Long, Register(0), place);
    }

    pub fn call(&mut self, target: Place) {
        self.instruction(&[0xff], Width::Long, Register(2), target);
    }

    pub fn label(&mut self) -> Label {
        self.labels.push(0)
    }

    pub fn bind(&mut self, label: Label) {
        self.labels[label] = self.offset();
    }

    /// An instruction that ends with the displacement of a label.
    pub fn refer<const N: usize>(&mut self, start: [u8; N], label: Label) {
        self.bytes(start);
        self.references.push((self.offset(), label));
        self.bytes([0; 4]);
    }

    pub fn jump(&mut self, label: Label) {
        self.refer([0xe9], label);
    }

    pub fn jump_if(&mut self, flags: Flags, label: Label) {
        self.refer([0x0f, 0x80 | flags.0], label);
    }

    pub fn skip_if(&mut self, flags: Flags) -> Skip {
        self.bytes([0x70 | flags.0, 0]);
        Skip(self.code.len())
    }

    pub fn land(&mut self, Skip(start): Skip) {
        self.code[start - 1] = i8::try_from(self.code.len() - start).expect("only short sequences are skipped") as u8;
    }
}
