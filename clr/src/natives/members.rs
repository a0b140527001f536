//! What std-lib's `System.Runtime.Members` asks about fields and methods, and how it reaches their storage and code.

use clr_lite_jit::Stub;
use clr_lite_metadata::{ExceptionClause, HandlerKind, Token};
use clr_lite_types::{Convention, DynamicMethod, FieldId, Member, MethodId, Signature, TypeId, TypeSystem, User};

use super::ids::{new_ids, queries, type_ids};
use super::prelude::*;

pub(super) const NATIVES: &[Native] = queries! { "System.Runtime.Members", thread, types;
    Resolve(owner: TypeId, token: Token) => match types.resolve_in_type(owner, token)? {
        Member::Type(ty) => ty.index(),
        Member::Method(method) => method.index(),
        Member::Field(field) => field.index(),
    };

    Fields(ty: TypeId) => new_ids(thread, types.fields(ty)?)?;
    InstanceFields(ty: TypeId) => new_ids(thread, &types.instance_fields(ty)?)?;
    EnumMembers(ty: TypeId) => enum_members(thread, ty)?;
    FieldName(field: FieldId) => thread.new_string(types.field_name(field))?;
    FieldOwner(field: FieldId) => types.field_owner(field);
    FieldToken(field: FieldId) => types.field_token(field);
    FieldType(field: FieldId) => types.field_type(field)?;
    FieldOffset(field: FieldId) => types.field_offset(field)?;
    FieldConstant(field: FieldId) => constant_bits(thread, field)?.unwrap_or(0);
    StaticAddress(field: FieldId) => {
        thread.initialize_type(types.field_owner(field))?;
        thread.static_address(field)?
    };

    Methods(ty: TypeId) => new_ids(thread, &types.methods(ty))?;
    DefaultConstructor(ty: TypeId) => types.default_constructor(ty)?;
    ArrayMethod(array: TypeId, name: ManagedString, count: u32) => {
        types.array_method_named(array, &name.to_string(), count as usize)?
    };
    CallingMethod(skipped: u32) => {
        thread.callers().skip_while(|&method| types.is_core_method(method)).take(skipped as usize + 1).last()
    };
    MethodName(method: MethodId) => thread.new_string(types.method_name(method))?;
    MethodDisplayName(method: MethodId) => thread.new_string(&types.display_member(method)?)?;
    MethodOwner(method: MethodId) => types.method_owner(method);
    MethodToken(method: MethodId) => types.method_row(method).map_or(Token::NIL, Token::from);
    MethodFlags(method: MethodId) => u32::from(types.method_flags(method).bits());
    MethodArguments(method: MethodId) => new_ids(thread, types.method_arguments(method))?;
    ParameterTypes(method: MethodId) => new_ids(thread, &types.signature(method)?.parameters)?;
    ResultType(method: MethodId) => types.signature(method)?.result;
    MethodDefinition(method: MethodId) => types.generic_method_definition(method);
    InstantiateMethod(definition: MethodId, arguments: Array) => {
        // SAFETY: the arguments are an `int[]`.
        match types.instantiate_method(definition, &unsafe { type_ids(arguments) }) {
            Ok(method) => types.method_satisfies_constraints(method)?.then_some(method),
            Err(_) => None,
        }
    };
    Overridden(method: MethodId) => types.overridden_method(method)?;
    ResolveVirtual(receiver: TypeId, method: MethodId) => types.resolve_virtual(receiver, method)?;

    PermitMethod(method: MethodId, is_in_expression: bool) => permit(types, Member::Method(method), is_in_expression)?;
    PermitField(field: FieldId, is_in_expression: bool) => permit(types, Member::Field(field), is_in_expression)?;

    Entry(method: MethodId) => thread.entry(method)?;
    BoxedEntry(method: MethodId) => thread.boxed_entry(method)?;
    VirtualEntry(method: MethodId) => thread.virtual_entry(method)?;
    InvokeEntry(method: MethodId) => thread.stub(Stub::Invoke(method))?;
    OpenDelegateEntry(delegate: TypeId) => thread.stub(Stub::OpenDelegate(delegate))?;
    MulticastEntry(delegate: TypeId) => thread.stub(Stub::MulticastDelegate(delegate))?;
    MethodAt(entry: usize) => {
        thread.method_at(entry).ok_or_else(|| Failure::NotSupported.with("The code is not a managed method."))?
    };
    DefineMethod(owner: TypeId, result: TypeId, parameters: Array, locals: Array, code: Array, clauses: Array) => {
        // SAFETY: the code is a `byte[]`, and the other arrays are `int[]`.
        let (parameters, locals, code, clauses) =
            unsafe { (type_ids(parameters).into(), type_ids(locals), code.as_slice(), clauses.as_slice()) };
        let signature = Signature { convention: Convention::Managed, has_this: false, parameters, result };
        let clauses = clauses.as_chunks().0.iter().map(clause).collect();
        types.define_method(owner, DynamicMethod { signature, locals, code: code.to_vec(), clauses })
    };
};

fn permit(types: &TypeSystem, member: Member, is_in_expression: bool) -> Result<()> {
    Ok(types.admit_use(if is_in_expression { User::Expression } else { User::Reflection }, member)?)
}

/// The words are the kind, numbered as in ECMA-335 II.25.4.6, the bounds of both blocks, and a token or a filter's
/// start.
fn clause(&[kind, try_start, try_end, handler_start, handler_end, detail]: &[u32; 6]) -> ExceptionClause {
    let kind = match kind {
        0 => HandlerKind::Catch(Token(detail)),
        1 => HandlerKind::Filter(detail),
        2 => HandlerKind::Finally,
        _ => HandlerKind::Fault,
    };
    ExceptionClause { kind, protected: try_start..try_end, handler: handler_start..handler_end }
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
