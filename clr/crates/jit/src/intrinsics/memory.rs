//! `Unsafe`, `Interlocked` and `Buffer`.

use clr_lite_abi::{Routine, context};
use clr_lite_types::Representation;

use super::{Call, Expansion};
use crate::emit::Emitter;
use crate::ir::{BinaryOp, Cell, Condition, Op, Type, UnaryOp, Values};

pub fn size_of(emitter: &mut Emitter, call: &Call) -> Expansion {
    let size = emitter.shape(call.type_arguments[0])?.size;
    Ok(Some(emitter.int32(size as i32)))
}

pub fn add(emitter: &mut Emitter, call: &Call) -> Expansion {
    let size = emitter.shape(call.type_arguments[0])?.size;
    let index = emitter.ir.widen(UnaryOp::SignExtend, call.value(1));
    let offset = emitter.ir.scale(index, size);
    let sum = emitter.ir.binary(BinaryOp::Add, call.value(0), offset);
    call.gives(emitter, sum)
}

pub fn binary(emitter: &mut Emitter, call: &Call, op: BinaryOp, [left, right]: [usize; 2]) -> Expansion {
    let result = emitter.ir.binary(op, call.value(left), call.value(right));
    call.gives(emitter, result)
}

pub fn compare(emitter: &mut Emitter, call: &Call, condition: Condition) -> Expansion {
    let result = emitter.ir.compare(condition, call.value(0), call.value(1));
    call.gives(emitter, result)
}

/// `order` picks the arguments that are the operation's operands.
pub fn atomic(emitter: &mut Emitter, call: &Call, op: fn(Cell) -> Op, order: &[usize]) -> Expansion {
    let Representation::Scalar(scalar) = emitter.types.representation(call.result) else { return Ok(None) };
    let cell = Cell::from(scalar);
    if cell.is_small() || cell.ty().is_float() {
        return Ok(None);
    }
    emitter.dereference(&call.arguments[0])?;
    let operands: Values = order.iter().map(|&index| call.value(index)).collect();
    let previous = emitter.ir.emit(op(cell), cell.ty(), &operands);
    call.gives(emitter, previous)
}

pub fn move_references(emitter: &mut Emitter, call: &Call) -> Expansion {
    let cards = emitter.ir.load_context(context::CARDS);
    emitter.ir.run(Routine::CopyReferences, &[call.value(0), call.value(1), call.value(2), cards]);
    Ok(Some(emitter.void()))
}

pub fn fence(emitter: &mut Emitter, _: &Call) -> Expansion {
    emitter.ir.emit(Op::Fence, Type::Void, &[]);
    Ok(Some(emitter.void()))
}
