//! `Math`, `BitOperations` and `BitConverter`.

use clr_lite_types::{Representation, Scalar};

use super::{Call, Expansion};
use crate::emit::{Emitter, Kind};
use crate::ir::{Condition, UnaryOp};

/// Declines the overloads for other types, and those with options.
pub fn float(emitter: &mut Emitter, call: &Call, op: UnaryOp) -> Expansion {
    if call.arguments.len() != 1 || call.arguments[0].kind != Kind::Float {
        return Ok(None);
    }
    let result = emitter.ir.unary(op, emitter.ir.function.ty(call.value(0)), call.value(0));
    call.gives(emitter, result)
}

/// The first argument in `order` if argument zero is the less, and else the other. There is no branch to mispredict.
pub fn extreme(emitter: &mut Emitter, call: &Call, order: [usize; 2]) -> Expansion {
    let less = match emitter.types.representation(call.result) {
        Representation::Scalar(Scalar::I32 | Scalar::I64 | Scalar::NativeInt) => Condition::Less,
        Representation::Scalar(Scalar::U32 | Scalar::U64 | Scalar::NativeUInt) => Condition::Below,
        _ => return Ok(None),
    };
    let is_less = emitter.ir.compare(less, call.value(0), call.value(1));
    let result = emitter.ir.select(is_less, call.value(order[0]), call.value(order[1]));
    call.gives(emitter, result)
}

pub fn count_bits(emitter: &mut Emitter, call: &Call, op: UnaryOp) -> Expansion {
    let count = emitter.ir.unary(op, emitter.ir.function.ty(call.value(0)), call.value(0));
    let count = emitter.ir.wrap(count);
    call.gives(emitter, count)
}

pub fn reinterpret(emitter: &mut Emitter, call: &Call) -> Expansion {
    let ty = emitter.shape(call.result)?.value_types()[0];
    let result = emitter.ir.unary(UnaryOp::Reinterpret, ty, call.value(0));
    call.gives(emitter, result)
}
