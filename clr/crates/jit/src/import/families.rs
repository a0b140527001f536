//! The families of opcodes that differ only in an operation or a type.

use clr_lite_metadata::OpCode::{self, *};
use clr_lite_metadata::TypedOperation;
use clr_lite_types::{KnownType, Scalar};

use super::data::Use;
use crate::emit::Signedness::{Signed, Unsigned};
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
        Clt | Blt => Relation::Less(Signed),
        CltUn | BltUn => Relation::Less(Unsigned),
        Cgt | Bgt => Relation::Greater(Signed),
        CgtUn | BgtUn => Relation::Greater(Unsigned),
        Ble => Relation::AtMost(Signed),
        BleUn => Relation::AtMost(Unsigned),
        Bge => Relation::AtLeast(Signed),
        BgeUn => Relation::AtLeast(Unsigned),
        _ => return None,
    })
}

pub fn integer_conversion(opcode: OpCode) -> Option<(Scalar, Checking)> {
    let (TypedOperation::Convert, target) = opcode.typed_form()? else { return None };
    let target = Scalar::of(KnownType::of_primitive(target)?).filter(|it| !matches!(it, Scalar::F32 | Scalar::F64))?;
    let checking = match opcode.name().strip_prefix("conv.ovf.") {
        None => Checking::None,
        Some(rest) if rest.ends_with(".un") => Checking::Unsigned,
        Some(_) => Checking::Signed,
    };
    Some((target, checking))
}

/// `ldind` and `stind`.
pub fn indirect_access(opcode: OpCode) -> Option<(Use, KnownType)> {
    access(opcode, TypedOperation::LoadIndirect, TypedOperation::StoreIndirect)
}

/// The forms of `ldelem` and `stelem` that take no token.
pub fn element_access(opcode: OpCode) -> Option<(Use, KnownType)> {
    access(opcode, TypedOperation::LoadElement, TypedOperation::StoreElement)
}

fn access(opcode: OpCode, load: TypedOperation, store: TypedOperation) -> Option<(Use, KnownType)> {
    let (operation, ty) = opcode.typed_form().filter(|(operation, _)| [load, store].contains(operation))?;
    Some((if operation == load { Use::Load } else { Use::Store }, KnownType::of_primitive(ty)?))
}
