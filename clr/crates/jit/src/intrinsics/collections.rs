//! Arrays and spans, in the forms that the passes recognise, and the choice of a default comparison.

use clr_lite_abi::object;
use clr_lite_types::TypeKind;

use super::{Call, Expansion};
use crate::emit::{Emitter, Operand};
use crate::ir::{BinaryOp, Memory};

pub fn length(emitter: &mut Emitter, call: &Call) -> Expansion {
    let object = emitter.non_null(&call.arguments[0])?;
    Ok(Some(Operand::int32(emitter.ir.length(object))))
}

pub fn span_element(emitter: &mut Emitter, call: &Call) -> Expansion {
    let (ty, index) = (emitter.types.method_owner(call.method), call.value(1));
    let (span, size) = (emitter.pointee(&call.arguments[0])?, emitter.shape(emitter.types.type_arguments(ty)[0])?.size);
    let (start, length) = (emitter.load_named(span, ty, "_reference")?, emitter.load_named(span, ty, "_length")?);
    emitter.ir.check_index(index, length.values[0]);
    Ok(Some(Operand::address(Memory::Unknown, emitter.ir.element_address(start.values[0], index, size))))
}

pub fn vector_data(emitter: &mut Emitter, call: &Call) -> Expansion {
    if call.type_arguments.is_empty() {
        return Ok(None);
    }
    let vector = emitter.non_null(&call.arguments[0])?;
    let elements = emitter.ir.binary_constant(BinaryOp::Offset, vector, object::VECTOR_ELEMENTS.into());
    Ok(Some(Operand::address(Memory::Unknown, elements)))
}

pub fn dimension_length(emitter: &mut Emitter, call: &Call) -> Expansion {
    let kind = call.arguments[0].class().ty().map(|ty| emitter.types.kind(ty));
    match (kind, emitter.ir.function.as_constant(call.value(1))) {
        (Some(TypeKind::Vector(_)), Some(0)) => length(emitter, call),
        (Some(&TypeKind::Array { rank, .. }), Some(dimension)) if rank > 1 && (0..rank.into()).contains(&dimension) => {
            let array = emitter.non_null(&call.arguments[0])?;
            Ok(Some(Operand::int32(emitter.array_bound(array, object::array_length(dimension as u32)))))
        }
        _ => Ok(None),
    }
}

/// Calls the sibling method that is constrained to `interface`, for a value type that implements it. C# cannot express
/// that call, and without it each comparison would box.
pub fn specialize(emitter: &mut Emitter, call: &Call, interface: &str, sibling: &str) -> Expansion {
    let types = emitter.types;
    let ty = types.enum_underlying(call.type_arguments[0]).unwrap_or(call.type_arguments[0]);
    if !types.is_value_type(ty)
        || !types.is_assignable(ty, types.instantiate(types.core_type("System", interface)?, &[ty])?)?
    {
        return Ok(None);
    }
    let target = types.instantiate_method(types.find_method(types.method_owner(call.method), sibling)?, &[ty])?;
    emitter.call(target, call.arguments.to_vec()).map(Some)
}
