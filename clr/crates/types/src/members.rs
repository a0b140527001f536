//! What reflection lists and looks up that running code never needs.

use clr_lite_loader::TypeLocation;
use clr_lite_metadata::{Handle, Token};

use crate::methods::MethodKey;
use crate::{GenericOwner, Member, MethodId, Result, TypeId, TypeKind, TypeSystem};

impl TypeSystem {
    /// The methods and constructors that the type itself declares.
    pub fn methods(&self, ty: TypeId) -> Vec<MethodId> {
        let rows = self.location(ty).into_iter().flat_map(|at| self.image(at.module).methods_of(at.row));
        rows.map(|row| self.defined_method(ty, row)).collect()
    }

    pub fn nested_types(&self, ty: TypeId) -> Result<Vec<TypeId>> {
        let Some(TypeLocation { module, row }) = self.location(ty) else { return Ok(Vec::new()) };
        self.image(module).nested_types_of(row).map(|row| self.type_at(TypeLocation { module, row })).collect()
    }

    /// The open form of a generic method, in the same type; any other method is its own.
    pub fn generic_method_definition(&self, method: MethodId) -> MethodId {
        self.method_row(method).map_or(method, |row| self.defined_method(self.method_owner(method), row))
    }

    /// The method that declares a generic parameter, unless a type does.
    pub fn declaring_method(&self, parameter: TypeId) -> Option<MethodId> {
        let TypeKind::Parameter { owner: GenericOwner::Method(owner, token), .. } = *self.kind(parameter) else {
            return None;
        };
        Some(self.defined_method(self.open_type(owner), token.as_id()?))
    }

    /// The TypeDef or GenericParam row of a type, in [`type_module`](Self::type_module); nil for other types.
    pub fn type_token(&self, ty: TypeId) -> Token {
        let parameter = || self.parameter_row(ty).map(|(_, id, _)| id.token());
        self.location(ty).map(|at| at.row.token()).or_else(parameter).unwrap_or(Token::NIL)
    }

    /// What a token means in the declarations of `owner`, with its type arguments applied.
    pub fn resolve_in_type(&self, owner: TypeId, token: Token) -> Result<Member> {
        match (self.member_of_token(self.type_context(owner), token)?, token.handle()) {
            (Member::Method(method), Handle::MethodDef(_))
                if self.method_owner(method) == self.generic_definition(owner) =>
            {
                let key = self.method_key(method);
                Ok(Member::Method(self.intern_method(MethodKey { owner, ..key.clone() })))
            }
            (member, _) => Ok(member),
        }
    }
}
