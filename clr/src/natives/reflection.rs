//! What std-lib's `System.Runtime.TypeSystem` asks about types, fields and methods.

use clr_lite_jit::Stub;
use clr_lite_types::{FieldId, KnownType, MethodId, TypeId, TypeKind};

use super::ids::{integers, new_ids, optional_string};
use super::prelude::*;

/// Each line is a method of `System.Runtime.TypeSystem`, whose body sees the thread and its type system.
macro_rules! queries {
    ($thread:ident, $types:ident; $($name:ident($($parameter:ident: $ty:ty),*) => $body:expr;)*) => {
        &[$(Native::managed(
            concat!("System.Runtime.TypeSystem::", stringify!($name)),
            |$thread: &Thread, $($parameter: $ty),*| {
                #[allow(unused_variables)]
                let $types = $thread.types();
                let answer = $body;
                Ok(answer)
            },
        )),*]
    };
}

pub(super) const NATIVES: &[Native] = queries! { thread, types;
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
    InstanceFields(ty: TypeId) => new_ids(thread, &types.instance_fields(ty)?)?;
    EnumMembers(ty: TypeId) => enum_members(thread, ty)?;
    IsAssignable(from: TypeId, to: TypeId) => types.is_assignable(from, to)?;
    ArrayOf(element: TypeId, rank: u32) => match types.check_element(element)? {
        element if rank == 0 => types.vector_of(element),
        element => types.array_of(element, rank),
    };
    PointerTo(ty: TypeId) => types.pointer_to(ty);
    ByRefTo(ty: TypeId) => types.byref_to(ty);
    Instantiate(definition: TypeId, arguments: Array) => instantiate(thread, definition, arguments)?;
    Allocate(ty: TypeId) => thread.new_object(ty)?;
    DefaultConstructor(ty: TypeId) => types.default_constructor(ty)?;
    // SAFETY: std-lib passes a variable of that type.
    Box(ty: TypeId, variable: *const u8) => unsafe { thread.box_value(ty, variable)? };

    FieldName(field: FieldId) => thread.new_string(types.field_name(field))?;
    FieldType(field: FieldId) => types.field_type(field)?;
    FieldOffset(field: FieldId) => types.field_offset(field)?;
    FieldConstant(field: FieldId) => constant_bits(thread, field)?.unwrap_or(0);

    MethodName(method: MethodId) => thread.new_string(types.method_name(method))?;
    MethodDisplayName(method: MethodId) => thread.new_string(&types.display_member(method)?)?;
    ParameterName(method: MethodId, position: u32) => optional_string(thread, types.parameter_name(method, position as usize))?;
    MethodOwner(method: MethodId) => types.method_owner(method);
    AttributesOfMethod(method: MethodId) => u32::from(types.method_flags(method).bits());
    MethodArguments(method: MethodId) => new_ids(thread, types.method_arguments(method))?;
    ParameterTypes(method: MethodId) => new_ids(thread, &types.signature(method)?.parameters)?;
    ResultType(method: MethodId) => types.signature(method)?.result;
    EntryPoint(method: MethodId) => thread.entry(method)?;
    MethodAt(entry: usize) => thread.method_at(entry).ok_or_else(|| Failure::NotSupported.with("The code is not a managed method."))?;
    MulticastEntry(delegate: TypeId) => thread.stub(Stub::MulticastDelegate(delegate))?;
    // SAFETY: both arrays are `int[]`.
    AllocateArray(ty: TypeId, lengths: Array, bounds: Array) => unsafe { thread.new_array(ty, integers(&lengths), integers(&bounds))? };
};

/// The value of `System.TypeCode` for a type.
fn type_code(thread: &Thread, ty: TypeId) -> i32 {
    const NAMES: [&str; 19] = [
        "", "Object", "DBNull", "Boolean", "Char", "SByte", "Byte", "Int16", "UInt16", "Int32", "UInt32", "Int64",
        "UInt64", "Single", "Double", "Decimal", "DateTime", "", "String",
    ];
    let types = thread.types();
    let ty = types.enum_underlying(ty).unwrap_or(ty);
    let is_core = types.type_module(ty) == types.type_module(types.known(KnownType::Object));
    match types.definition_name(ty) {
        ("System", name) if is_core => NAMES.iter().position(|&known| known == name).unwrap_or(1) as i32,
        _ => 1,
    }
}

/// The bits of an enum's member, zero-extended from the size of the enum.
fn constant_bits(thread: &Thread, field: FieldId) -> Result<Option<u64>> {
    let types = thread.types();
    let size = types.layout(types.field_owner(field))?.size;
    let value = types.field_constant(field)?.and_then(|constant| constant.as_integer());
    Ok(value.map(|value| value as u64 & (u64::MAX >> (64 - 8 * size))))
}

fn enum_members(thread: &Thread, ty: TypeId) -> Result<Array> {
    let mut members = Vec::new();
    for &field in thread.types().fields(ty)? {
        members.extend(constant_bits(thread, field)?.map(|bits| (bits, field)));
    }
    members.sort_by_key(|&(bits, _)| bits);
    new_ids(thread, &members.into_iter().map(|(_, field)| field).collect::<Vec<_>>())
}

fn instantiate(thread: &Thread, definition: TypeId, arguments: Array) -> Result<Option<TypeId>> {
    // SAFETY: the arguments are an `int[]`.
    let ids = unsafe { integers(&arguments) };
    let arguments: Vec<_> = ids.iter().map(|&id| TypeId::from_index(id as usize)).collect();
    let Ok(ty) = thread.types().instantiate(definition, &arguments) else { return Ok(None) };
    Ok(thread.types().satisfies_constraints(ty)?.then_some(ty))
}
