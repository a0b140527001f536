//! `Lanes`, which tests sixteen bytes at once for std-lib's searches. Quick code runs its bodies instead.

use clr_lite_types::Representation;

use super::{Call, Expansion};
use crate::Tier;
use crate::emit::Emitter;
use crate::ir::{Cell, Condition, Op, Type, UnaryOp, Value};

pub fn equal(emitter: &mut Emitter, call: &Call) -> Expansion {
    let ty = match emitter.types.representation(call.type_arguments[0]) {
        Representation::Scalar(scalar) if emitter.tier == Tier::Optimized && Cell::from(scalar).ty().is_integer() => {
            Type::Vector(scalar.into())
        }
        _ => return Ok(None),
    };
    let sought = emitter.ir.unary(UnaryOp::Splat, ty, call.value(1));
    matches(emitter, call, sought)
}

pub fn same(emitter: &mut Emitter, call: &Call) -> Expansion {
    if emitter.tier != Tier::Optimized {
        return Ok(None);
    }
    let other = emitter.ir.emit(Op::LoadLanes, Type::Vector(Cell::U8), &[call.value(1)]);
    matches(emitter, call, other)
}

/// A bit for each byte at the first argument, set if its lane equals that of `other`.
fn matches(emitter: &mut Emitter, call: &Call, other: Value) -> Expansion {
    let (ty, ir) = (emitter.ir.function.ty(other), &mut emitter.ir);
    let items = ir.emit(Op::LoadLanes, ty, &[call.value(0)]);
    let lanes = ir.emit(Op::CompareLanes(Condition::Equal), ty, &[items, other]);
    let bits = ir.unary(UnaryOp::ByteSigns, Type::I32, lanes);
    call.gives(emitter, bits)
}
