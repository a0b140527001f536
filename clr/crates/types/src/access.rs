//! Which methods and fields a method's body may use (ECMA-335 I.8.5.3).
//!
//! Compilers have checked this already, so it fails only when a library has changed since, or for hand-written IL.
//! It is also what keeps programs away from std-lib's internals.

use clr_lite_loader::ModuleId;
use clr_lite_metadata::{MemberAccess, Token, TypeVisibility};

use crate::{Cause, Member, MethodId, Result, TypeId, TypeSystem, User};

impl TypeSystem {
    pub(crate) fn resolve_usable(&self, scope: MethodId, token: Token) -> Result<Member> {
        let member = self.check_access(scope, self.resolve_member(scope, token)?)?;
        self.admit_use(User::Code(scope), member)?;
        self.checker.as_ref().map_or(Ok(member), |checker| checker.substitute(self, scope, member))
    }

    /// Whether a module may name the type, apart from its arguments or elements.
    pub fn can_see(&self, user: ModuleId, ty: TypeId) -> Result<bool> {
        Ok(self.location(ty).is_none()
            || self.sees_internals(user, self.type_module(ty))
            || !self.is_within(ty, |ty| Ok(self.is_hidden(ty)))?)
    }

    /// Whether the type and all that enclose it are public.
    pub fn is_public(&self, ty: TypeId) -> Result<bool> {
        let is_public =
            |ty| matches!(self.type_flags(ty).visibility(), TypeVisibility::Public | TypeVisibility::NestedPublic);
        Ok(!self.is_within(ty, |ty| Ok(!is_public(ty)))?)
    }

    /// Whether `user` may use a protected instance member of `owner` on an instance of `receiver`.
    pub fn may_use_through(&self, user: TypeId, owner: TypeId, access: MemberAccess, receiver: TypeId) -> Result<bool> {
        let is_internal = access == MemberAccess::FamilyOrAssembly
            && self.sees_internals(self.type_module(user), self.type_module(owner));
        Ok(is_internal
            || self.is_within(user, |class| Ok(self.derives(class, owner)? && self.derives(receiver, class)?))?)
    }

    /// Whether `ty` is, derives from or implements some instantiation of `base`.
    fn derives(&self, ty: TypeId, base: TypeId) -> Result<bool> {
        let same = |ty| self.definition_of(ty) == self.definition_of(base);
        if self.is_interface(base) {
            return Ok(same(ty) || self.instantiations_among(self.interfaces(ty)?, base).next().is_some());
        }
        Ok(self.search_ancestors(ty, |class| Ok(same(class).then_some(())))?.is_some())
    }

    fn is_hidden(&self, ty: TypeId) -> bool {
        use TypeVisibility::*;
        matches!(self.type_flags(ty).visibility(), NotPublic | NestedPrivate | NestedAssembly | NestedFamilyAndAssembly)
    }

    fn sees_internals(&self, user: ModuleId, owner: ModuleId) -> bool {
        let (user, owner) = (self.loader.assembly_of(user), self.loader.assembly_of(owner));
        user == owner || self.is_friend(user, owner)
    }

    pub fn check_access(&self, scope: MethodId, member: Member) -> Result<Member> {
        let is_denied = |owner, access| -> Result<bool> {
            let is_allowed = self.is_core_method(scope) || self.may_use(self.method_owner(scope), owner, access)?;
            Ok(!is_allowed && !self.is_entry_stub_for(scope, owner)?)
        };
        let user = || self.display_method(scope);
        match member {
            Member::Method(method) if is_denied(self.method_owner(method), self.method_flags(method).access())? => {
                Err(Cause::MethodAccess { user: user(), method: self.display_method(method) }.into())
            }
            Member::Field(field) if is_denied(self.field_owner(field), self.field_flags(field).access())? => {
                let field = format!("{}::{}", self.display_type(self.field_owner(field)), self.field_name(field));
                Err(Cause::FieldAccess { user: user(), field }.into())
            }
            _ => Ok(member),
        }
    }

    /// A linker's manifest starts the program through a global method that calls a `Main`, often a private one, in
    /// another module of the assembly.
    fn is_entry_stub_for(&self, scope: MethodId, owner: TypeId) -> Result<bool> {
        let assembly = self.loader.assembly_of(self.type_module(owner));
        Ok(self.method_owner(scope) == self.module_type(assembly)?
            && self.image(assembly).entry_point() == self.method_row(scope).map(Into::into))
    }

    fn may_use(&self, user: TypeId, owner: TypeId, access: MemberAccess) -> Result<bool> {
        let is_internal = || self.sees_internals(self.type_module(user), self.type_module(owner));
        if self.is_hidden(owner) && !is_internal() {
            return Ok(false);
        }
        let same = |ty| self.definition_of(ty) == self.definition_of(owner);
        let derives = |ty| self.derives(ty, owner);
        Ok(match access {
            MemberAccess::Public => true,
            MemberAccess::Assembly => is_internal(),
            MemberAccess::Family => self.is_within(user, derives)?,
            MemberAccess::FamilyOrAssembly => is_internal() || self.is_within(user, derives)?,
            MemberAccess::FamilyAndAssembly => is_internal() && self.is_within(user, derives)?,
            MemberAccess::CompilerControlled => self.type_module(user) == self.type_module(owner),
            // Global members are private to their module, whose pseudo-class encloses nothing.
            MemberAccess::Private => {
                self.is_within(user, |ty| Ok(same(ty)))? || owner == self.module_type(self.type_module(user))?
            }
        })
    }

    /// Whether `ty`, or a type that it is nested in, passes the test.
    fn is_within(&self, ty: TypeId, test: impl Fn(TypeId) -> Result<bool>) -> Result<bool> {
        let mut next = Some(ty);
        while let Some(enclosing) = next {
            if test(enclosing)? {
                return Ok(true);
            }
            next = self.declaring_type(enclosing)?;
        }
        Ok(false)
    }

    /// Whether `grantor` names `friend` in an `[InternalsVisibleTo]`.
    fn is_friend(&self, friend: ModuleId, grantor: ModuleId) -> bool {
        let friend = self.loader.assembly_name(friend);
        self.image(grantor).friends().any(|it| it.is_named(&friend.name) && it.accepts_key(friend.public_key_token))
    }
}
