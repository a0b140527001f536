//! The families of opcodes that differ only in an operation or a type.

use clr_lite_metadata::OpCode::{self, *};
use clr_lite_types::{KnownType, Scalar};

use super::data::Use;
use crate::emit::{Arithmetic, Checking, Relation};
use crate::ir::{BinaryOp, OverflowOp};

pub fn arithmetic(opcode: OpCode) -> Option<Arithmetic> {
    use Arithmetic::{Checked, Wrapping};
    Some(match opcode {
        Add => Wrapping(BinaryOp::Add),
        Sub => Wrapping(BinaryOp::Subtract),
        Mul => Wrapping(BinaryOp::Multiply),
        Div => Wrapping(BinaryOp::Divide),
        DivUn => Wrapping(BinaryOp::DivideUnsigned),
        Rem => Wrapping(BinaryOp::Remainder),
        RemUn => Wrapping(BinaryOp::RemainderUnsigned),
        And => Wrapping(BinaryOp::And),
        Or => Wrapping(BinaryOp::Or),
        Xor => Wrapping(BinaryOp::Xor),
        AddOvf => Checked(OverflowOp::Add),
        AddOvfUn => Checked(OverflowOp::AddUnsigned),
        SubOvf => Checked(OverflowOp::Subtract),
        SubOvfUn => Checked(OverflowOp::SubtractUnsigned),
        MulOvf => Checked(OverflowOp::Multiply),
        MulOvfUn => Checked(OverflowOp::MultiplyUnsigned),
        _ => return None,
    })
}

/// Of a comparison, or of a branch that compares.
pub fn relation(opcode: OpCode) -> Option<Relation> {
    Some(match opcode {
        Ceq | Beq => Relation::Equal,
        BneUn => Relation::NotEqual,
        Clt | Blt => Relation::Less(false),
        CltUn | BltUn => Relation::Less(true),
        Cgt | Bgt => Relation::Greater(false),
        CgtUn | BgtUn => Relation::Greater(true),
        Ble => Relation::AtMost(false),
        BleUn => Relation::AtMost(true),
        Bge => Relation::AtLeast(false),
        BgeUn => Relation::AtLeast(true),
        _ => return None,
    })
}

pub fn integer_conversion(opcode: OpCode) -> Option<(Scalar, Checking)> {
    let (target, [unchecked, signed]) = match opcode {
        ConvI1 | ConvOvfI1 | ConvOvfI1Un => (Scalar::I8, [ConvI1, ConvOvfI1]),
        ConvU1 | ConvOvfU1 | ConvOvfU1Un => (Scalar::U8, [ConvU1, ConvOvfU1]),
        ConvI2 | ConvOvfI2 | ConvOvfI2Un => (Scalar::I16, [ConvI2, ConvOvfI2]),
        ConvU2 | ConvOvfU2 | ConvOvfU2Un => (Scalar::U16, [ConvU2, ConvOvfU2]),
        ConvI4 | ConvOvfI4 | ConvOvfI4Un => (Scalar::I32, [ConvI4, ConvOvfI4]),
        ConvU4 | ConvOvfU4 | ConvOvfU4Un => (Scalar::U32, [ConvU4, ConvOvfU4]),
        ConvI8 | ConvOvfI8 | ConvOvfI8Un => (Scalar::I64, [ConvI8, ConvOvfI8]),
        ConvU8 | ConvOvfU8 | ConvOvfU8Un => (Scalar::U64, [ConvU8, ConvOvfU8]),
        ConvI | ConvOvfI | ConvOvfIUn => (Scalar::NativeInt, [ConvI, ConvOvfI]),
        ConvU | ConvOvfU | ConvOvfUUn => (Scalar::NativeUInt, [ConvU, ConvOvfU]),
        _ => return None,
    };
    let checking = match opcode {
        _ if opcode == unchecked => Checking::None,
        _ if opcode == signed => Checking::Signed,
        _ => Checking::Unsigned,
    };
    Some((target, checking))
}

/// `ldind` and `stind`.
pub fn indirect_access(opcode: OpCode) -> Option<(Use, KnownType)> {
    let is_store = matches!(opcode, StindI1 | StindI2 | StindI4 | StindI8 | StindI | StindR4 | StindR8 | StindRef);
    let ty = match opcode {
        LdindI1 | StindI1 => KnownType::SByte,
        LdindU1 => KnownType::Byte,
        LdindI2 | StindI2 => KnownType::Int16,
        LdindU2 => KnownType::UInt16,
        LdindI4 | LdindU4 | StindI4 => KnownType::Int32,
        LdindI8 | StindI8 => KnownType::Int64,
        LdindI | StindI => KnownType::IntPtr,
        LdindR4 | StindR4 => KnownType::Single,
        LdindR8 | StindR8 => KnownType::Double,
        LdindRef | StindRef => KnownType::Object,
        _ => return None,
    };
    Some((if is_store { Use::Store } else { Use::Load }, ty))
}

/// The forms of `ldelem` and `stelem` that take no token.
pub fn element_access(opcode: OpCode) -> Option<(Use, KnownType)> {
    let is_store =
        matches!(opcode, StelemI1 | StelemI2 | StelemI4 | StelemI8 | StelemI | StelemR4 | StelemR8 | StelemRef);
    let ty = match opcode {
        LdelemI1 | StelemI1 => KnownType::SByte,
        LdelemU1 => KnownType::Byte,
        LdelemI2 | StelemI2 => KnownType::Int16,
        LdelemU2 => KnownType::UInt16,
        LdelemI4 | LdelemU4 | StelemI4 => KnownType::Int32,
        LdelemI8 | StelemI8 => KnownType::Int64,
        LdelemI | StelemI => KnownType::IntPtr,
        LdelemR4 | StelemR4 => KnownType::Single,
        LdelemR8 | StelemR8 => KnownType::Double,
        LdelemRef | StelemRef => KnownType::Object,
        _ => return None,
    };
    Some((if is_store { Use::Store } else { Use::Load }, ty))
}
