//! Questions about types that generic code asks, answered while compiling so that only one side of each is imported.

use clr_lite_abi::{Routine, descriptor};
use clr_lite_metadata::MemberAccess;
use clr_lite_types::{MethodId, Representation, TypeId, TypeKind};

use super::{Call, Expansion};
use crate::emit::{Emitter, Operand, boxed_value};
use crate::ir::{BinaryOp, Cell, Condition, Edge, Memory, Type};
use crate::{Symbol, Tier};

/// The type that an argument is the `typeof` of.
fn named_type(emitter: &Emitter, call: &Call, index: usize) -> Option<TypeId> {
    match emitter.as_symbol(call.value(index))? {
        Symbol::TypeObject(ty) => Some(ty),
        _ => None,
    }
}

pub fn holds_references(emitter: &mut Emitter, call: &Call) -> Expansion {
    let layout = emitter.types.layout(call.type_arguments[0])?;
    Ok(Some(emitter.int32((!layout.references.is_empty() || !layout.byrefs.is_empty()).into())))
}

pub fn type_word(emitter: &mut Emitter, call: &Call) -> Expansion {
    let object = emitter.non_null(&call.arguments[0])?;
    Ok(Some(Operand::int32(emitter.ir.type_word(object))))
}

/// The descriptor holds the type's object, once that has been made.
pub fn type_of_object(emitter: &mut Emitter, call: &Call) -> Expansion {
    let object = emitter.non_null(&call.arguments[0])?;
    let ir = &mut emitter.ir;
    let (actual, first_time, done) = (ir.descriptor_of(object), ir.cold_block(), ir.block());
    let result = ir.function.add_parameter(done, Type::I64);
    let existing = ir.load(Cell::Reference, Memory::Unknown, actual, descriptor::TYPE_OBJECT);
    let is_missing = ir.is_zero(existing);
    ir.branch(is_missing, first_time, Edge::new(done, &[existing]));
    ir.switch_to(first_time);
    let made = ir.ask(Routine::TypeObject, &[actual]);
    ir.continue_in(done, &[made]);
    Ok(Some(Operand::instance(call.result, result)))
}

pub fn known_type_of_object(emitter: &mut Emitter, call: &Call) -> Expansion {
    let Some(ty) = emitter.exact_type(&call.arguments[0]) else { return Ok(None) };
    emitter.non_null(&call.arguments[0])?;
    Ok(Some(emitter.type_object(ty)))
}

pub fn type_from_handle(emitter: &mut Emitter, call: &Call) -> Expansion {
    Ok(named_type(emitter, call, 0).map(|ty| emitter.type_object(ty)))
}

/// There is one object for each type.
pub fn compare(emitter: &mut Emitter, call: &Call, condition: Condition) -> Expansion {
    Ok(match (named_type(emitter, call, 0), named_type(emitter, call, 1)) {
        (None, None) => None,
        (Some(left), Some(right)) if !may_be_same(emitter, left, right) => {
            Some(emitter.int32((condition == Condition::NotEqual).into()))
        }
        _ => Some(Operand::int32(emitter.ir.compare(condition, call.value(0), call.value(1)))),
    })
}

fn may_be_same(emitter: &Emitter, left: TypeId, right: TypeId) -> bool {
    let types = emitter.types;
    match (types.kind(left), types.kind(right)) {
        (TypeKind::Shared(_), _) | (_, TypeKind::Shared(_)) => {
            types.is_reference_type(left) && types.is_reference_type(right)
        }
        (TypeKind::Named { definition, .. }, TypeKind::Named { definition: other, .. }) if definition != other => false,
        _ => left == right || types.has_placeholders(left) || types.has_placeholders(right),
    }
}

pub fn is_value_type(emitter: &mut Emitter, call: &Call) -> Expansion {
    Ok(named_type(emitter, call, 0).map(|ty| emitter.int32(emitter.types.is_value_type(ty).into())))
}

/// The constructor that `new T()` runs, where optimised code can name it. Anything else is left to reflection.
fn known_constructor(emitter: &Emitter, call: &Call) -> Option<MethodId> {
    let (types, ty) = (emitter.types, call.type_arguments[0]);
    if emitter.tier != Tier::Optimized || types.has_placeholders(ty) || types.is_abstract(ty) {
        return None;
    }
    let constructor = types.default_constructor(ty).ok().flatten()?;
    (types.method_flags(constructor).access() == MemberAccess::Public).then_some(constructor)
}

pub fn has_known_constructor(emitter: &mut Emitter, call: &Call) -> Expansion {
    let is_known = known_constructor(emitter, call).is_some();
    Ok(Some(emitter.int32(is_known.into())))
}

pub fn construct(emitter: &mut Emitter, call: &Call) -> Expansion {
    known_constructor(emitter, call).map(|constructor| emitter.construct(constructor, Vec::new())).transpose()
}

/// Reads both boxes in place, after which neither is needed.
pub fn has_flag(emitter: &mut Emitter, call: &Call) -> Expansion {
    let known = |operand: &Operand| emitter.exact_type(operand).filter(|_| operand.never_null);
    let Some(ty) = known(&call.arguments[0]).filter(|&ty| known(&call.arguments[1]) == Some(ty)) else {
        return Ok(None);
    };
    let cell = match emitter.types.representation(ty) {
        Representation::Scalar(scalar) if Cell::from(scalar).ty().is_integer() => Cell::from(scalar),
        _ => return Ok(None),
    };
    let places = [0, 1].map(|index| boxed_value(call.value(index)));
    let [value, flag] = places.map(|place| emitter.ir.load(cell, place.memory, place.base, place.offset));
    let common = emitter.ir.binary(BinaryOp::And, value, flag);
    Ok(Some(Operand::int32(emitter.ir.compare(Condition::Equal, common, flag))))
}
