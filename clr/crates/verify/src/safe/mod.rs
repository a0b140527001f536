//! What safe mode denies to code that verifies: whatever could break type safety by another road, or reach outside
//! the process.

mod library;

use clr_lite_loader::ModuleId;
use clr_lite_metadata::{MemberAccess, TypeFlags};
use clr_lite_types::{
    Cause, ExceptionKind, Implementation, Member, MethodId, Result, TypeId, TypeKind, TypeSystem, User,
};

use crate::contract::can_leak;
use crate::inline_arrays;

fn deny(types: &TypeSystem, member: Member, reason: &str) -> Result<()> {
    let name = match member {
        Member::Type(ty) => types.display_type(ty),
        Member::Method(method) => types.display_method(method),
        Member::Field(field) => {
            format!("{}::{}", types.display_type(types.field_owner(field)), types.field_name(field))
        }
    };
    let message = format!("safe mode denies '{name}', which {reason}");
    Err(Cause::Refused { exception: ExceptionKind::Security, message }.into())
}

/// A host's functions are imports too, but the host has chosen to offer them.
fn is_native(types: &TypeSystem, method: MethodId) -> Result<bool> {
    Ok(types.implementation(method) == Implementation::PlatformInvoke && !types.platform_import(method)?.is_from_host())
}

fn permit(types: &TypeSystem, member: Member) -> Result<()> {
    let owner = types.owner_of(member);
    let (name, is_native) = match member {
        Member::Type(_) => return Ok(()),
        Member::Method(method) => (types.method_name(method), is_native(types, method)?),
        Member::Field(field) => (types.field_name(field), false),
    };
    if is_native || types.type_flags(owner).contains(TypeFlags::IMPORT) {
        return deny(types, member, "is native code");
    }
    if types.location(owner).is_some_and(|at| at.module == ModuleId::CORE) && !library::is_open(types, owner, name)? {
        return deny(types, member, "is not among the parts of the library that it opens");
    }
    Ok(())
}

/// For a member that the IL of `user` names.
pub fn permit_in_code(types: &TypeSystem, user: MethodId, member: Member) -> Result<()> {
    permit(types, member).or_else(|denial| inline_arrays::accessor(types, user).map(drop).ok_or(denial))
}

/// For a method of the library that a class inherits, and offers as its implementation of an interface.
pub fn permit_inherited(types: &TypeSystem, method: MethodId) -> Result<()> {
    permit(types, Member::Method(method))
}

/// For a member that the library uses on a program's behalf, with none of the verifier's checks of the use. An
/// expression tree may name the program's own private members, as the lambda that it was compiled from could.
pub fn permit_by_reflection(types: &TypeSystem, user: User, member: Member) -> Result<()> {
    let owner = types.owner_of(member);
    let access = match member {
        Member::Type(_) => MemberAccess::Public,
        Member::Method(method) => types.method_flags(method).access(),
        Member::Field(field) => types.field_flags(field).access(),
    };
    let is_of_library = types.type_module(owner) == ModuleId::CORE;
    if (access != MemberAccess::Public && (user != User::Expression || is_of_library))
        || (is_of_library && !types.is_public(owner)?)
    {
        return deny(types, member, "is not public");
    }
    match member {
        Member::Method(method) if needs_verifying(types, method)? => {
            deny(types, member, "is safe only where its use can be verified")
        }
        _ => permit(types, member),
    }
}

fn needs_verifying(types: &TypeSystem, method: MethodId) -> Result<bool> {
    let is_of_delegate = types.is_delegate(types.method_owner(method));
    let is_pointer = |ty| matches!(types.kind(ty), TypeKind::Pointer(_) | TypeKind::FunctionPointer(_));
    let is_trusted = |&ty: &TypeId| match *types.kind(ty) {
        TypeKind::ByRef(target) => is_of_delegate || is_pointer(target),
        _ => is_pointer(ty),
    };
    Ok(types.signature(method)?.parameters.iter().any(is_trusted)
        || can_leak(types, method)?
        || (is_of_delegate && types.is_constructor(method))
        || types.method_name(method) == ".cctor"
        || types.is_unmanaged_callers_only(method))
}
