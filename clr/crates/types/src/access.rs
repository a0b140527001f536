//! Which methods and fields a method's body may use (ECMA-335 I.8.5.3).
//!
//! Compilers have checked this already, so it fails only when a library has changed since, or for hand-written IL.
//! It is also what keeps programs away from std-lib's internals.

use clr_lite_loader::ModuleId;
use clr_lite_metadata::{MemberAccess, TypeVisibility};

use crate::{Cause, Member, MethodId, Result, TypeId, TypeSystem};

impl TypeSystem {
    pub(crate) fn check_access(&self, scope: MethodId, member: Member) -> Result<Member> {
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
        let assembly = |ty| self.loader.assembly_of(self.type_module(ty));
        let is_internal = || assembly(user) == assembly(owner) || self.is_friend(assembly(user), assembly(owner));
        let is_hidden = matches!(
            self.type_flags(owner).visibility(),
            TypeVisibility::NotPublic | TypeVisibility::NestedPrivate | TypeVisibility::NestedAssembly
        );
        if is_hidden && !is_internal() {
            return Ok(false);
        }
        let same = |ty| self.definition_of(ty) == self.definition_of(owner);
        let derives = |ty| match self.is_interface(owner) {
            true => Ok(same(ty) || self.interfaces(ty)?.iter().any(|&interface| same(interface))),
            false => Ok(self.search_ancestors(ty, |class| Ok(same(class).then_some(())))?.is_some()),
        };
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
