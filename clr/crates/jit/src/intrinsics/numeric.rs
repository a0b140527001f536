//! `Math`, `BitOperations` and `BitConverter`.

use clr_lite_types::{Representation, Scalar};

use super::{Call, Expansion};
use crate::Tier;
use crate::emit::{Emitted, Emitter, Kind};
use crate::ir::{BinaryOp, Condition, Failure, Op, Type, UnaryOp, Value};

/// Declines the overloads for other types, and those with options.
pub fn float(emitter: &mut Emitter, call: &Call, op: UnaryOp) -> Expansion {
    if call.arguments.len() != 1 || call.arguments[0].kind != Kind::Float {
        return Ok(None);
    }
    let result = emitter.ir.unary(op, emitter.ir.function.ty(call.value(0)), call.value(0));
    call.gives(emitter, result)
}

/// The argument, if the code is optimised and the method's one parameter is an `int` or a `long`.
fn wide_integer(emitter: &Emitter, call: &Call) -> Emitted<Option<Value>> {
    let parameter = emitter.types.representation(emitter.types.signature(call.method)?.parameters[0]);
    let is_wide = matches!(parameter, Representation::Scalar(Scalar::I32 | Scalar::I64));
    Ok((is_wide && emitter.tier == Tier::Optimized).then(|| call.value(0)))
}

pub fn absolute(emitter: &mut Emitter, call: &Call) -> Expansion {
    let Some(value) = wide_integer(emitter, call)? else { return float(emitter, call, UnaryOp::Absolute) };
    let ir = &mut emitter.ir;
    let (negated, is_negative) =
        (ir.unary(UnaryOp::Negate, ir.function.ty(value), value), ir.compare_constant(Condition::Less, value, 0));
    let result = ir.select(is_negative, negated, value);
    let overflows = ir.compare_constant(Condition::Less, result, 0);
    ir.fail_if(overflows, Failure::Overflow);
    call.gives(emitter, result)
}

pub fn sign(emitter: &mut Emitter, call: &Call) -> Expansion {
    let Some(value) = wide_integer(emitter, call)? else { return Ok(None) };
    let zero = emitter.ir.constant_like(value, 0);
    let result = emitter.ir.emit(Op::Order(Condition::Less), Type::I32, &[value, zero]);
    call.gives(emitter, result)
}

/// `Min` or `Max`, with no branch to mispredict.
pub fn extreme(emitter: &mut Emitter, call: &Call, op: BinaryOp) -> Expansion {
    let less = match emitter.types.representation(call.result) {
        Representation::Scalar(Scalar::I32 | Scalar::I64 | Scalar::NativeInt) => Condition::Less,
        Representation::Scalar(Scalar::U32 | Scalar::U64 | Scalar::NativeUInt) => Condition::Below,
        Representation::Scalar(Scalar::F32 | Scalar::F64) if emitter.tier == Tier::Optimized => {
            let result = emitter.ir.binary(op, call.value(0), call.value(1));
            return call.gives(emitter, result);
        }
        _ => return Ok(None),
    };
    let (first, second) = (call.value(0), call.value(1));
    let is_less = emitter.ir.compare(less, first, second);
    let (if_less, otherwise) = if op == BinaryOp::Minimum { (first, second) } else { (second, first) };
    let result = emitter.ir.select(is_less, if_less, otherwise);
    call.gives(emitter, result)
}

/// `CompareTo` of two integers, in a form that a test of the result folds with.
pub fn order(emitter: &mut Emitter, call: &Call, less: Condition) -> Expansion {
    if emitter.tier != Tier::Optimized || matches!(call.arguments[1].kind, Kind::Object(_)) {
        return Ok(None);
    }
    let (place, shape) =
        (emitter.pointee(&call.arguments[0])?, emitter.shape(emitter.types.method_owner(call.method))?);
    let own = emitter.load(place, &shape).values[0];
    let result = emitter.ir.emit(Op::Order(less), Type::I32, &[own, call.value(1)]);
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
