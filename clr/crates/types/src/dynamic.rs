//! Methods that are made while the program runs, as `Expression.Compile` makes them.
//!
//! They belong to no module, so their tokens name ids directly: the row of a TypeDef, MethodDef or Field token is one
//! more than the index of a type, method or field. Only std-lib makes them, so the ids are trusted.

use clr_lite_metadata::{ExceptionClause, Handle, MethodBody, StandAloneSigId, Token};

use crate::methods::{MethodKey, Origin};
use crate::{FieldId, Member, MethodId, Signature, TypeId, TypeKind, TypeSystem};

pub struct DynamicMethod {
    /// It has no `this`.
    pub signature: Signature,
    pub locals: Vec<TypeId>,
    pub code: Vec<u8>,
    pub clauses: Vec<ExceptionClause>,
}

impl DynamicMethod {
    pub(crate) const NAME: &str = "lambda_method";

    pub(crate) fn body(&self) -> MethodBody<'_> {
        let (code, clauses) = (&self.code[..], self.clauses.clone());
        MethodBody { max_stack: u16::MAX, init_locals: true, locals: Some(StandAloneSigId(1)), code, clauses }
    }

    pub(crate) fn member(token: Token) -> Option<Member> {
        match token.handle() {
            Handle::TypeDef(row) => Some(Member::Type(TypeId::from_index(row.index()))),
            Handle::MethodDef(row) => Some(Member::Method(MethodId::from_index(row.index()))),
            Handle::Field(row) => Some(Member::Field(FieldId::from_index(row.index()))),
            _ => None,
        }
    }
}

impl TypeSystem {
    /// Adds a static method to `owner`, which does not list it.
    pub fn define_method(&self, owner: TypeId, method: DynamicMethod) -> MethodId {
        let origin = Origin::Dynamic(self.dynamic_methods.push(method));
        self.intern_method(MethodKey { owner, origin, arguments: Box::default() })
    }

    /// The operand of `calli` is the token of a function pointer type.
    pub(crate) fn dynamic_signature(&self, token: Token) -> Option<&Signature> {
        let Member::Type(ty) = DynamicMethod::member(token)? else { return None };
        if let TypeKind::FunctionPointer(signature) = self.kind(ty) { Some(signature) } else { None }
    }

    pub(crate) fn dynamic_method(&self, method: MethodId) -> Option<&DynamicMethod> {
        match self.method_key(method).origin {
            Origin::Dynamic(index) => Some(&self.dynamic_methods[index]),
            _ => None,
        }
    }
}
