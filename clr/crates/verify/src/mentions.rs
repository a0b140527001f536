//! What must hold of each type and member that code names: it is in reach, and its type arguments meet their
//! constraints.

use clr_lite_loader::ModuleId;
use clr_lite_metadata::{Handle, Token};
use clr_lite_types::{FieldId, KnownType, Member, MethodId, TypeId, TypeKind, TypeSystem};
use parking_lot::RwLock;
use rustc_hash::FxHashSet;

use crate::analysis::Analysis;
use crate::finding::{Checked, Problem, invalid, unverifiable};
use crate::{Standard, safe};

/// The types that have passed, with the module that named each.
#[derive(Default)]
pub struct Mentions(RwLock<FxHashSet<(ModuleId, TypeId)>>);

impl Mentions {
    pub fn check(&self, types: &TypeSystem, user: ModuleId, ty: TypeId) -> Checked {
        if types.as_known(ty).is_some() && types.type_arguments(ty).is_empty() && types.can_see(user, ty)? {
            return Ok(());
        }
        if self.0.read().contains(&(user, ty)) {
            return Ok(());
        }
        for part in types.type_arguments(ty).iter().copied().chain(types.element_type(ty)) {
            self.check(types, user, part)?;
        }
        if !types.can_see(user, ty)? {
            return Err(unverifiable("a type that is public or of this assembly", types.display_type(ty)));
        }
        if !types.satisfies_constraints(ty)? {
            return Err(unverifiable("type arguments that meet their constraints", types.display_type(ty)));
        }
        self.0.write().insert((user, ty));
        Ok(())
    }
}

/// Whether a token that is not a TypeSpec stands for a generic type. Its parameters would then be taken for the user's.
pub fn lacks_arguments(types: &TypeSystem, token: Token, ty: TypeId) -> bool {
    !types.type_arguments(ty).is_empty() && !matches!(token.handle(), Handle::TypeSpec(_))
}

impl Analysis<'_> {
    pub fn mention(&mut self, ty: TypeId) {
        if self.is_strict
            && let Err(problem) = self.mentions.check(self.types, self.types.method_module(self.method), ty)
        {
            self.report(*problem);
        }
    }

    pub fn resolve_type(&mut self, token: Token) -> Checked<TypeId> {
        let ty = self.types.resolve_type(self.method, self.existing(token)?)?;
        if lacks_arguments(self.types, token, ty) {
            return Err(self.invalid("type arguments", ty));
        }
        let is_storable = !matches!(self.types.kind(ty), TypeKind::ByRef(_)) && ty != self.types.known(KnownType::Void);
        self.require(is_storable, "a type that a field could have", ty);
        self.mention(ty);
        Ok(ty)
    }

    pub fn resolve_field(&mut self, token: Token) -> Checked<FieldId> {
        let Member::Field(field) = self.resolve_member(token)? else {
            return Err(invalid("a field", token.to_string()));
        };
        self.mention_owner(token, self.types.field_owner(field)).map(|()| field)
    }

    pub fn resolve_method(&mut self, token: Token) -> Checked<MethodId> {
        let types = self.types;
        let Member::Method(method) = self.resolve_member(token)? else {
            return Err(invalid("a method", token.to_string()));
        };
        let generic = match token.handle() {
            Handle::MethodSpec(id) => types.loader().image(types.method_module(self.method)).row(id).method,
            _ if !types.method_arguments(method).is_empty() => return Err(self.invalid("type arguments", method)),
            _ => token,
        };
        self.mention_owner(generic, types.method_owner(method))?;
        if self.is_strict && generic != token {
            types.method_arguments(method).iter().for_each(|&argument| self.mention(argument));
            self.require(
                types.method_satisfies_constraints(method)?,
                "type arguments that meet their constraints",
                method,
            );
        }
        Ok(method)
    }

    pub fn resolve_member(&mut self, token: Token) -> Checked<Member> {
        let member = self.types.resolve_member(self.method, self.existing(token)?)?;
        if self.is_strict {
            self.types.check_access(self.method, member)?;
        }
        if self.standard == Standard::Safe
            && let Err(denial) = safe::permit_in_code(self.types, self.method, member)
        {
            self.report(Problem::Load(denial));
        }
        Ok(member)
    }

    fn existing(&self, token: Token) -> Checked<Token> {
        let exists = self.types.loader().image(self.types.method_module(self.method)).contains(token);
        if exists { Ok(token) } else { Err(invalid("a token of this module", token.to_string())) }
    }

    fn mention_owner(&mut self, member: Token, owner: TypeId) -> Checked {
        if self.is_strict {
            let parent = match member.handle() {
                Handle::MemberRef(id) => {
                    self.types.loader().image(self.types.method_module(self.method)).row(id).parent
                }
                _ => member,
            };
            // A reference to an inherited member may name a class that is not generic.
            let named = match parent.handle() {
                Handle::TypeDef(_) | Handle::TypeRef(_) | Handle::TypeSpec(_) => {
                    self.types.resolve_type(self.method, parent)?
                }
                _ => owner,
            };
            self.require(!lacks_arguments(self.types, parent, named), "type arguments", named);
        }
        self.mention(owner);
        Ok(())
    }
}
