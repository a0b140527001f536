//! What a load or a store touches, and which of them may touch the same thing.

use std::ops::{BitOr, BitOrAssign, Range};

use clr_lite_abi::routine::Routine;
use clr_lite_types::{FieldId, Scalar};

use super::{Function, Op, Type, Value};

/// How a scalar is held in memory. Loading one of the small integers extends it to `I32`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Cell {
    I8,
    U8,
    I16,
    U16,
    I32,
    I64,
    F32,
    F64,
    /// An `I64` that needs the write barrier.
    Reference,
}

impl Cell {
    pub fn ty(self) -> Type {
        match self {
            Self::I8 | Self::U8 | Self::I16 | Self::U16 | Self::I32 => Type::I32,
            Self::I64 | Self::Reference => Type::I64,
            Self::F32 => Type::F32,
            Self::F64 => Type::F64,
        }
    }

    pub fn size(self) -> u32 {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            _ => self.ty().size(),
        }
    }

    pub fn is_small(self) -> bool {
        self.size() < 4
    }
}

impl From<Scalar> for Cell {
    fn from(scalar: Scalar) -> Self {
        match scalar {
            Scalar::I8 => Self::I8,
            Scalar::U8 => Self::U8,
            Scalar::I16 => Self::I16,
            Scalar::U16 => Self::U16,
            Scalar::I32 | Scalar::U32 => Self::I32,
            Scalar::I64 | Scalar::U64 | Scalar::NativeInt | Scalar::NativeUInt | Scalar::ByRef => Self::I64,
            Scalar::F32 => Self::F32,
            Scalar::F64 => Self::F64,
            Scalar::Reference => Self::Reference,
        }
    }
}

/// The widest moves that cover `size` bytes: an offset, and a cell or else a whole vector.
pub fn chunks(size: u32) -> impl Iterator<Item = (i32, Option<Cell>)> {
    let size_of = |cell: Option<Cell>| cell.map_or(Type::Vector(Cell::U8).size(), Cell::size);
    let mut covered = 0;
    std::iter::from_fn(move || {
        let widths = [None, Some(Cell::I64), Some(Cell::I32), Some(Cell::U16), Some(Cell::U8)];
        let (offset, cell) = (covered, widths.into_iter().find(|&cell| covered + size_of(cell) <= size)?);
        covered += size_of(cell);
        Some((offset as i32, cell))
    })
}

/// What kind of place an address is known to be. Different kinds never overlap, but `Unknown` may be any of them.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Memory {
    Unknown,
    /// Like `Unknown`, and no access may be merged with another or moved past this one.
    Volatile,
    /// Never written once it can be seen: a length, a type word, a descriptor.
    Immutable,
    /// At this offset in an object. Going by offset keeps it sound where fields overlap or a class is reinterpreted.
    Field(u32),
    /// In an array of scalars, or else of structs.
    Element(Option<Cell>),
    Static(FieldId),
    Stack,
}

impl Memory {
    /// The kind of the place that is `offset` bytes further on.
    pub fn at(self, offset: u32) -> Self {
        match self {
            Self::Field(start) => Self::Field(start + offset),
            other => other,
        }
    }

    pub fn may_be_heap(self) -> bool {
        !matches!(self, Self::Static(_) | Self::Stack)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Access {
    pub cell: Cell,
    /// Added to the address operand.
    pub offset: i32,
    pub memory: Memory,
}

impl Access {
    pub fn is_volatile(self) -> bool {
        self.memory == Memory::Volatile
    }

    /// Which of the [`AliasSet::CLASSES`] a load belongs to. Kinds of place that share a class are taken to overlap.
    pub fn class(self) -> usize {
        let among = |classes: Range<usize>, key: usize| classes.start + key % classes.len();
        match (self.memory, self.cell) {
            (Memory::Unknown | Memory::Volatile, _) => AliasSet::UNKNOWN,
            (Memory::Immutable, _) => AliasSet::IMMUTABLE,
            (Memory::Stack, _) => AliasSet::STACK,
            (Memory::Element(None), _) => AliasSet::STRUCT_ELEMENTS,
            (Memory::Element(Some(Cell::Reference)), _) => AliasSet::REFERENCE_ELEMENTS,
            (Memory::Element(Some(Cell::F32 | Cell::F64)), _) => AliasSet::FLOAT_ELEMENTS,
            (Memory::Element(Some(integer)), _) => among(AliasSet::INTEGER_ELEMENTS, integer.size().ilog2() as usize),
            (Memory::Static(field), Cell::Reference) => among(AliasSet::REFERENCE_STATICS, field.index()),
            (Memory::Static(field), _) => among(AliasSet::STATICS, field.index()),
            (Memory::Field(offset), Cell::Reference) => among(AliasSet::REFERENCE_FIELDS, offset as usize / 8),
            (Memory::Field(offset), cell) if offset % 8 + cell.size() > 8 => AliasSet::UNKNOWN,
            (Memory::Field(offset), _) => among(AliasSet::FIELDS, offset as usize / 8),
        }
    }
}

/// Classes of loads whose results a write may change.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub struct AliasSet(u32);

impl AliasSet {
    pub const CLASSES: usize = 32;
    const UNKNOWN: usize = 0;
    const IMMUTABLE: usize = 1;
    const STACK: usize = 2;
    const STRUCT_ELEMENTS: usize = 3;
    const FLOAT_ELEMENTS: usize = 4;
    const INTEGER_ELEMENTS: Range<usize> = 5..9;
    const STATICS: Range<usize> = 9..14;
    const FIELDS: Range<usize> = 14..23;
    /// From here on, the classes hold only references.
    const REFERENCE_ELEMENTS: usize = 23;
    const REFERENCE_STATICS: Range<usize> = 24..27;
    const REFERENCE_FIELDS: Range<usize> = 27..Self::CLASSES;

    pub const ALL: Self = Self(!(1 << Self::IMMUTABLE));

    pub fn written_by(function: &Function, instruction: Value) -> Self {
        match function.op(instruction) {
            Op::Store(access) if access.class() != Self::UNKNOWN => Self(1 << access.class() | 1 << Self::UNKNOWN),
            // Even unsafe code writes a reference only as a whole word.
            Op::Store(access) if !access.is_volatile() && access.cell.ty() != Type::I64 => {
                Self(Self::ALL.0 & ((1 << Self::REFERENCE_ELEMENTS) - 1))
            }
            Op::Copy { .. } | Op::Clear { .. }
                if matches!(function.op(function.operand(instruction, 0)), Op::SlotAddress(..)) =>
            {
                Self(1 << Self::STACK | 1 << Self::UNKNOWN)
            }
            Op::Load(access) if access.is_volatile() => Self::ALL,
            Op::Call(_) => match function.routine_called_by(instruction) {
                Some(
                    Routine::IsInstance
                    | Routine::RecordReceiver
                    | Routine::RemainderSingle
                    | Routine::RemainderDouble
                    | Routine::CheckUnbox,
                ) => Self::default(),
                _ => Self::ALL,
            },
            Op::Store(_) | Op::Copy { .. } | Op::Clear { .. } | Op::Initialize(_) | Op::Fence => Self::ALL,
            Op::Exchange(_) | Op::ExchangeAdd(_) | Op::CompareExchange(_) => Self::ALL,
            _ => Self::default(),
        }
    }

    /// Whether what the load gives may be changed.
    pub fn affects(self, load: Access) -> bool {
        load.memory != Memory::Immutable && (load.is_volatile() || self.0 & 1 << load.class() != 0)
    }

    pub fn classes(self) -> impl Iterator<Item = usize> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let class = (rest != 0).then(|| rest.trailing_zeros() as usize);
            rest &= rest.wrapping_sub(1);
            class
        })
    }
}

impl BitOr for AliasSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for AliasSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
