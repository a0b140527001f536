//! The operations of the intermediate form.

use clr_lite_abi::routine::{self, Routine};
use clr_lite_types::TypeId;

use super::{Access, Cell, Slot};
use crate::Symbol;

/// References and pointers are `I64`: the collector scans stacks conservatively, so nothing needs to tell them apart.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
pub enum Type {
    #[default]
    Void,
    I32,
    I64,
    F32,
    F64,
    /// Sixteen bytes of these. The last pass makes vectors, and so do some intrinsics, within one block.
    Vector(Cell),
}

impl Type {
    pub fn size(self) -> u32 {
        match self {
            Self::Void => 0,
            Self::I32 | Self::F32 => 4,
            Self::I64 | Self::F64 => 8,
            Self::Vector(_) => 16,
        }
    }

    pub fn is_integer(self) -> bool {
        matches!(self, Self::I32 | Self::I64)
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::F32 | Self::F64 | Self::Vector(Cell::F32 | Cell::F64))
    }
}

impl From<routine::Scalar> for Type {
    fn from(scalar: routine::Scalar) -> Self {
        match scalar {
            routine::Scalar::Int32 => Self::I32,
            routine::Scalar::Word => Self::I64,
            routine::Scalar::Float32 => Self::F32,
            routine::Scalar::Float64 => Self::F64,
        }
    }
}

/// The types of what a function returns in registers.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
pub struct Results([Type; 4]);

impl Results {
    pub fn iter(self) -> impl Iterator<Item = Type> {
        self.0.into_iter().take_while(|&ty| ty != Type::Void)
    }
}

impl FromIterator<Type> for Results {
    fn from_iter<I: IntoIterator<Item = Type>>(types: I) -> Self {
        let mut results = Self::default();
        types.into_iter().enumerate().for_each(|(index, ty)| results.0[index] = ty);
        results
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Op {
    Constant(i64),
    Symbol(Symbol),
    SlotAddress(Slot, i32),
    /// The address of the thread's context.
    Context,
    /// The address that type words count from. Loading it again is cheaper than keeping it across a call.
    Arena,
    Parameter,

    Unary(UnaryOp),
    Binary(BinaryOp),
    /// One or zero.
    Compare(Condition),
    CompareFloats(FloatCondition),
    /// Compares the bits that the operands have in common with zero.
    TestBits(Condition),
    /// Minus one, zero or one, as the first operand is less than the second in this sense, equal, or greater.
    Order(Condition),
    /// A vector with all bits set in each lane where the comparison holds.
    CompareLanes(Condition),
    /// One if the operation would overflow.
    Overflows(OverflowOp),
    /// The second operand if the first is not zero, and else the third.
    Select,

    Load(Access),
    /// A vector from any address. What it holds is never taken to be known.
    LoadLanes,
    /// Loads a reference that never changes, to an object of this type and, if it has one, this length.
    LoadSettled {
        ty: TypeId,
        length: u32,
    },
    /// Of the second operand, at the first.
    Store(Access),
    /// To the first operand from the second, which is the same place or does not overlap it.
    Copy {
        size: u32,
        references: bool,
    },
    Clear {
        size: u32,
    },
    /// The atomic operations take an address first, and give what was there.
    Exchange(Cell),
    ExchangeAdd(Cell),
    /// Of an address, the expected value and the new one.
    CompareExchange(Cell),
    Fence,
    /// Adds one to the word at this offset in a profile, which nothing else reads or writes.
    Count(i32),
    /// Counts likewise, and each time that the word reaches a multiple of `period`, a power of two, calls the routine
    /// with the operands that follow the profile.
    CountTowards {
        offset: i32,
        period: u32,
        routine: Routine,
    },

    /// Throws if the operand is not zero.
    Check(Failure),
    /// Runs the class constructor, unless it has run.
    Initialize(TypeId),
    Poll,
    /// Zeroes the registers and words that hold values. A detached block follows, so none is in use.
    Scrub,
    /// An object that has no finaliser.
    Allocate {
        ty: TypeId,
        size: u32,
    },
    /// A vector or a string. The operand is the length, an `I64`, and `base_size` is the offset of the elements.
    AllocateVector {
        ty: TypeId,
        base_size: u8,
        element_size: u32,
    },
    /// Of the first operand, with the rest as arguments.
    Call(Results),
    /// One of the results of the call that is its operand.
    Result(u8),
}

impl Op {
    /// Whether the value belongs to no block, and is made afresh wherever it is used.
    pub fn is_floating(self) -> bool {
        matches!(self, Self::Constant(_) | Self::Symbol(_) | Self::SlotAddress(..) | Self::Context | Self::Arena)
    }

    /// Whether the value depends on the operands alone.
    pub fn is_pure(self) -> bool {
        use Op::*;
        self.is_test()
            || matches!(self, Unary(_) | Binary(_) | Order(_) | CompareLanes(_) | Select | LoadSettled { .. })
    }

    /// Whether the value is one or zero.
    pub fn is_test(self) -> bool {
        matches!(self, Self::Compare(_) | Self::CompareFloats(_) | Self::TestBits(_) | Self::Overflows(_))
    }

    /// Whether it is harmless to compute the value where it is not needed.
    pub fn is_cheap(self) -> bool {
        use BinaryOp::*;
        let is_slow = matches!(
            self,
            Self::Binary(Divide | DivideUnsigned | Remainder | RemainderUnsigned) | Self::Unary(UnaryOp::SquareRoot)
        );
        self.is_pure() && !is_slow
    }

    /// Whether the instruction may be dropped if its value is not used.
    pub fn is_removable(self) -> bool {
        match self {
            Self::Load(access) => !access.is_volatile(),
            Self::Allocate { .. } | Self::Result(_) | Self::LoadLanes => true,
            _ => self.is_pure(),
        }
    }

    pub fn may_throw(self) -> bool {
        use Op::*;
        matches!(self, Check(_) | Initialize(_) | Allocate { .. } | AllocateVector { .. } | Call(_))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum UnaryOp {
    Negate,
    Not,
    PopCount,
    LeadingZeros,
    TrailingZeros,
    SquareRoot,
    Absolute,
    Floor,
    Ceiling,
    Truncate,
    /// To the nearest integer, and of two the even one.
    Round,
    /// `I64` to `I32`.
    Wrap,
    SignExtend,
    ZeroExtend,
    /// What storing an `I32` in the cell and loading it again would give.
    Narrow(Cell),
    /// Saturates, and turns NaN to zero.
    FloatToSigned,
    FloatToUnsigned,
    SignedToFloat,
    UnsignedToFloat,
    /// `F32` to `F64`, or back.
    Resize,
    /// The same bits as another type.
    Reinterpret,
    /// A vector with the operand in each lane.
    Splat,
    /// The one that a vector has in this lane.
    Lane(u8),
    /// An integer made of the top bit of each byte of a vector.
    ByteSigns,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum BinaryOp {
    Add,
    /// An addition that gives an address inside something, so never null.
    Offset,
    Subtract,
    Multiply,
    MultiplyHighUnsigned,
    /// Integer division must follow checks that rule out a fault.
    Divide,
    DivideUnsigned,
    Remainder,
    RemainderUnsigned,
    And,
    Or,
    Xor,
    /// Shifts use the low bits of the count, which may have either integer type.
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    /// Of floats. Either gives NaN if an operand is NaN, and takes negative zero to be less than zero.
    Minimum,
    Maximum,
}

impl BinaryOp {
    pub fn is_shift(self) -> bool {
        matches!(self, Self::ShiftLeft | Self::ShiftRight | Self::ShiftRightUnsigned)
    }
}

/// "Greater" is "less" with the operands exchanged, so that each fact about two integers has one spelling.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Condition {
    Equal,
    NotEqual,
    Less,
    NotLess,
    /// Unsigned.
    Below,
    NotBelow,
}

impl Condition {
    pub fn negated(self) -> Self {
        match self {
            Self::Equal => Self::NotEqual,
            Self::NotEqual => Self::Equal,
            Self::Less => Self::NotLess,
            Self::NotLess => Self::Less,
            Self::Below => Self::NotBelow,
            Self::NotBelow => Self::Below,
        }
    }
}

/// The negated conditions are true of NaN.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum FloatCondition {
    Equal,
    NotEqual,
    Less,
    NotLess,
    AtMost,
    NotAtMost,
}

impl FloatCondition {
    pub fn negated(self) -> Self {
        match self {
            Self::Equal => Self::NotEqual,
            Self::NotEqual => Self::Equal,
            Self::Less => Self::NotLess,
            Self::NotLess => Self::Less,
            Self::AtMost => Self::NotAtMost,
            Self::NotAtMost => Self::AtMost,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum OverflowOp {
    Add,
    AddUnsigned,
    Subtract,
    SubtractUnsigned,
    Multiply,
    MultiplyUnsigned,
}

impl OverflowOp {
    pub fn wrapping(self) -> BinaryOp {
        match self {
            Self::Add | Self::AddUnsigned => BinaryOp::Add,
            Self::Subtract | Self::SubtractUnsigned => BinaryOp::Subtract,
            Self::Multiply | Self::MultiplyUnsigned => BinaryOp::Multiply,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Failure {
    NullReference,
    IndexOutOfRange,
    Overflow,
    DivideByZero,
    ArrayTypeMismatch,
    /// Whatever a routine that cannot throw has left in the context.
    Pending,
}

impl Failure {
    pub fn routine(self) -> Routine {
        match self {
            Self::NullReference => Routine::ThrowNullReference,
            Self::IndexOutOfRange => Routine::ThrowIndexOutOfRange,
            Self::Overflow => Routine::ThrowOverflow,
            Self::DivideByZero => Routine::ThrowDivideByZero,
            Self::ArrayTypeMismatch => Routine::ThrowArrayTypeMismatch,
            Self::Pending => Routine::ThrowPending,
        }
    }
}
