//! What std-lib's `System.Runtime.TypeSystem` asks about types.

use clr_lite_abi::object::MAX_RANK;
use clr_lite_loader::ModuleId;
use clr_lite_types::{TypeId, TypeKind, TypeSystem};

use super::ids::{new_ids, optional_string, queries, type_ids};
use super::prelude::*;

pub(super) const NATIVES: &[Native] = queries! { "System.Runtime.TypeSystem", thread, types;
    TypeObject(ty: TypeId) => thread.type_object(ty)?;
    TypeObjectOf(instance: Object) => thread.type_object_of(thread.descriptor_of(instance))?;
    Traits(ty: TypeId) => types.traits(ty).bits();
    AttributesOfType(ty: TypeId) => types.type_flags(ty).bits();
    Code(ty: TypeId) => type_code(thread, ty);
    SimpleName(ty: TypeId) => thread.new_string(&types.simple_name(ty))?;
    Namespace(ty: TypeId) => optional_string(thread, types.namespace(ty))?;
    FullName(ty: TypeId) => optional_string(thread, types.full_name(ty).as_deref())?;
    DisplayName(ty: TypeId) => thread.new_string(&types.display_type(ty))?;
    SignatureName(ty: TypeId) => thread.new_string(&types.signature_name(ty))?;
    BaseType(ty: TypeId) => types.base_type(ty)?;
    ElementType(ty: TypeId) => types.element_type(ty);
    DeclaringType(ty: TypeId) => types.declaring_type(ty)?;
    GenericDefinition(ty: TypeId) => types.generic_definition(ty);
    EnumUnderlying(ty: TypeId) => types.enum_underlying(ty);
    RankOrPosition(ty: TypeId) => match *types.kind(ty) {
        TypeKind::Array { rank: number, .. } | TypeKind::Parameter { index: number, .. } => number,
        _ => 1,
    };
    Size(ty: TypeId) => types.layout(ty)?.size;
    TypeArguments(ty: TypeId) => new_ids(thread, types.type_arguments(ty))?;
    Interfaces(ty: TypeId) => new_ids(thread, types.interfaces(ty)?)?;
    NestedTypes(ty: TypeId) => new_ids(thread, &types.nested_types(ty)?)?;
    Constraints(ty: TypeId) => new_ids(thread, &types.constraints(ty)?)?;
    DeclaringMethod(ty: TypeId) => types.declaring_method(ty);
    ModuleOf(ty: TypeId) => types.type_module(ty);
    TokenOf(ty: TypeId) => types.type_token(ty);
    IsAssignable(from: TypeId, to: TypeId) => types.is_assignable(from, to)?;
    ArrayOf(element: TypeId, rank: u32) => array_of(types, element, rank)?;
    PointerTo(ty: TypeId) => types.pointer_to(types.check_target(ty)?);
    ByRefTo(ty: TypeId) => types.byref_to(types.check_target(ty)?);
    Instantiate(definition: TypeId, arguments: Array) => instantiate(thread, definition, arguments)?;
    Allocate(ty: TypeId) => thread.new_object(ty)?;
    // SAFETY: std-lib passes a variable of that type.
    Box(ty: TypeId, variable: *const u8) => unsafe { thread.box_value(ty, variable)? };
    AllocateArray(ty: TypeId, lengths: Array, bounds: Array) => {
        if types.is_open(ty) {
            return Err(Failure::NotSupported.with("An array cannot be of a type that has generic parameters."));
        }
        // SAFETY: both arrays are `int[]`.
        unsafe { thread.new_array(ty, lengths.as_slice(), bounds.as_slice())? }
    };
};

/// The value of `System.TypeCode` for a type.
fn type_code(thread: &Thread, ty: TypeId) -> i32 {
    const NAMES: [&str; 19] = [
        "", "Object", "DBNull", "Boolean", "Char", "SByte", "Byte", "Int16", "UInt16", "Int32", "UInt32", "Int64",
        "UInt64", "Single", "Double", "Decimal", "DateTime", "", "String",
    ];
    let types = thread.types();
    let ty = types.enum_underlying(ty).unwrap_or(ty);
    let is_core = types.type_module(ty) == ModuleId::CORE;
    match types.definition_name(ty) {
        ("System", name) if is_core => NAMES.iter().position(|&known| known == name).unwrap_or(1) as i32,
        _ => 1,
    }
}

/// A rank of 0 asks for a vector.
fn array_of(types: &TypeSystem, element: TypeId, rank: u32) -> Result<TypeId> {
    let element = types.check_element(element)?;
    match rank {
        0 => Ok(types.vector_of(element)),
        1..=MAX_RANK => Ok(types.array_of(element, rank)),
        _ => Err(Failure::TypeLoad.with(format!("An array cannot have more than {MAX_RANK} dimensions."))),
    }
}

fn instantiate(thread: &Thread, definition: TypeId, arguments: Array) -> Result<Option<TypeId>> {
    // SAFETY: the arguments are an `int[]`.
    let arguments = unsafe { type_ids(arguments) };
    let Ok(ty) = thread.types().instantiate(definition, &arguments) else { return Ok(None) };
    Ok(thread.types().satisfies_constraints(ty)?.then_some(ty))
}
