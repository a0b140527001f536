//! The hook by which a verifier, which is built on this crate, keeps code from being compiled.

use crate::{Member, MethodId, Result, TypeId, TypeSystem};

/// Who wants to use a member.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum User {
    /// The IL of this method.
    Code(MethodId),
    Reflection,
    /// An expression tree that is being compiled.
    Expression,
}

pub trait Checker: Send + Sync {
    /// Whether the method may be compiled, by itself or inlined.
    fn admit(&self, types: &TypeSystem, method: MethodId) -> Result<()>;

    fn admit_use(&self, types: &TypeSystem, user: User, member: Member) -> Result<()>;

    /// What an admitted member in the IL of `user` is compiled as. It is itself, unless it needs a check at run time.
    fn substitute(&self, types: &TypeSystem, user: MethodId, member: Member) -> Result<Member>;
}

impl TypeSystem {
    pub fn with_checker(self, checker: impl Checker + 'static) -> Self {
        Self { checker: Some(Box::new(checker)), ..self }
    }

    pub fn admit(&self, method: MethodId) -> Result<()> {
        self.checker.as_ref().map_or(Ok(()), |checker| checker.admit(self, method))
    }

    pub fn admit_use(&self, user: User, member: Member) -> Result<()> {
        self.checker.as_ref().map_or(Ok(()), |checker| checker.admit_use(self, user, member))
    }

    /// The type that declares a member; a type is its own.
    pub fn owner_of(&self, member: Member) -> TypeId {
        match member {
            Member::Type(ty) => ty,
            Member::Method(method) => self.method_owner(method),
            Member::Field(field) => self.field_owner(field),
        }
    }
}
