//! What the tokens in a method's body name. They are read in the module and generic context of that method, its
//! `scope`.

use clr_lite_loader::{ModuleId, TypeLocation};
use clr_lite_metadata::{
    self as metadata, Handle, LocalsSig, MemberRefId, MemberSig, MethodDefId, MethodSig, MethodSpecSig, Token, TypeSig,
};

use crate::lookup::{Found, Pattern};
use crate::signatures::Context;
use crate::{Cause, DynamicMethod, FieldId, LoadError, Local, MethodId, Result, Signature, TypeId, TypeSystem};

/// What `ldtoken` names.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Member {
    Type(TypeId),
    Method(MethodId),
    Field(FieldId),
}

impl TypeSystem {
    /// The entry point of the assembly whose manifest module this is.
    pub fn entry_point(&self, assembly: ModuleId) -> Result<MethodId> {
        let entry = |module| self.image(module).entry_point().unwrap_or(Token::NIL);
        let module = match entry(assembly).handle() {
            Handle::File(file) => self.loader.load_module(assembly, file)?,
            _ => assembly,
        };
        let missing = || Cause::NoEntryPoint { module: self.loader.path(module).to_owned() };
        self.method_of_row(module, entry(module).as_id().ok_or_else(missing)?)
    }

    /// The method that a row defines; if it or its type is generic, the open form.
    pub fn method_of_row(&self, module: ModuleId, row: MethodDefId) -> Result<MethodId> {
        self.defined_methods.get((module, row), || {
            let owner = self.type_at(TypeLocation { module, row: self.image(module).owner_of_method(row) })?;
            Ok(self.defined_method(owner, row))
        })
    }

    pub fn resolve_type(&self, scope: MethodId, token: Token) -> Result<TypeId> {
        match self.resolve_member(scope, token)? {
            Member::Type(ty) => Ok(ty),
            _ => Err(self.wrong_token(self.method_module(scope), token, "a type")),
        }
    }

    pub fn resolve_method(&self, scope: MethodId, token: Token) -> Result<MethodId> {
        match self.resolve_usable(scope, token)? {
            Member::Method(method) => Ok(method),
            _ => Err(self.wrong_token(self.method_module(scope), token, "a method")),
        }
    }

    pub fn resolve_field(&self, scope: MethodId, token: Token) -> Result<FieldId> {
        match self.resolve_usable(scope, token)? {
            Member::Field(field) => Ok(field),
            _ => Err(self.wrong_token(self.method_module(scope), token, "a field")),
        }
    }

    pub fn resolve_member(&self, scope: MethodId, token: Token) -> Result<Member> {
        match self.dynamic_method(scope).and_then(|_| DynamicMethod::member(token)) {
            Some(member) => Ok(member),
            None => self.member_of_token(self.scope_of(scope, token)?, token),
        }
    }

    /// The call-site signature of `calli`.
    pub fn resolve_signature(&self, scope: MethodId, token: Token) -> Result<Signature> {
        if let Some(signature) = self.dynamic_method(scope).and_then(|_| self.dynamic_signature(token)) {
            return Ok(signature.clone());
        }
        let context = self.scope_of(scope, token)?;
        self.signature_of_sig(context, &self.stand_alone(context.module, token)?)
    }

    pub fn resolve_locals(&self, scope: MethodId, token: Token) -> Result<Vec<Local>> {
        if let Some(dynamic) = self.dynamic_method(scope) {
            return Ok(dynamic.locals.iter().map(|&ty| Local { ty, pinned: false }).collect());
        }
        let context = self.scope_of(scope, token)?;
        let LocalsSig(locals) = self.stand_alone(context.module, token)?;
        let local = |sig: &TypeSig| {
            Ok(Local { ty: self.type_of_sig(context, sig)?, pinned: matches!(sig.unmodified(), TypeSig::Pinned(_)) })
        };
        locals.iter().map(local).collect()
    }

    pub(crate) fn method_of_token(&self, context: Context<'_>, token: Token) -> Result<MethodId> {
        match self.member_of_token(context, token)? {
            Member::Method(method) => Ok(method),
            _ => Err(self.wrong_token(context.module, token, "a method")),
        }
    }

    /// The reader has checked the tokens in tables and signatures, but not those in IL.
    fn scope_of(&self, scope: MethodId, token: Token) -> Result<Context<'_>> {
        let context = self.method_context(scope);
        if !self.image(context.module).contains(token) {
            return Err(self.wrong_token(context.module, token, "any row"));
        }
        Ok(context)
    }

    fn stand_alone<S: metadata::Signature>(&self, module: ModuleId, token: Token) -> Result<S> {
        match token.handle() {
            Handle::StandAloneSig(id) => self.decode(module, self.image(module).row(id).signature),
            _ => Err(self.wrong_token(module, token, "a signature")),
        }
    }

    fn wrong_token(&self, module: ModuleId, token: Token, wanted: &str) -> LoadError {
        self.damaged(module, format!("the token {token} does not name {wanted}"))
    }

    pub(crate) fn member_of_token(&self, context: Context<'_>, token: Token) -> Result<Member> {
        let module = context.module;
        let image = self.image(module);
        Ok(match token.handle() {
            Handle::MethodDef(row) => Member::Method(self.method_of_row(module, row)?),
            Handle::Field(row) => Member::Field(self.defined_fields.get((module, row), || {
                Ok(self.field_of(self.type_at(TypeLocation { module, row: image.owner_of_field(row) })?, row))
            })?),
            Handle::MemberRef(reference) => self.resolve_reference(context, reference)?,
            Handle::MethodSpec(id) => {
                let row = image.row(id);
                let MethodSpecSig(arguments) = self.decode(module, row.instantiation)?;
                let generic = self.method_of_token(context, row.method)?;
                Member::Method(self.instantiate_method(generic, &self.types_of_sigs(context, &arguments)?)?)
            }
            _ => Member::Type(self.type_of_token(context, token)?),
        })
    }

    fn resolve_reference(&self, context: Context<'_>, reference: MemberRefId) -> Result<Member> {
        let module = context.module;
        let image = self.image(module);
        let row = image.row(reference);
        let parent = match row.parent.handle() {
            Handle::MethodDef(_) => return self.member_of_token(context, row.parent),
            Handle::ModuleRef(id) => {
                self.module_type(self.loader.sibling_module(module, &image[image.row(id).name])?)?
            }
            _ => self.type_of_token(context, row.parent)?,
        };
        let Some(definition) = self.definition_of(parent) else {
            let sig: MethodSig = self.decode(module, row.signature)?;
            return self.array_method_named(parent, &image[row.name], sig.parameters.len()).map(Member::Method);
        };
        let search = || self.search_reference(module, reference, self.open_type(definition));
        let Found { owner, token } = self.member_references.get((module, reference, definition), search)?;
        let owner = self.ancestor(parent, owner)?;
        Ok(match token.as_id() {
            Some(row) => Member::Method(self.defined_method(owner, row)),
            None => Member::Field(self.field_of(owner, metadata::FieldId(token.row()))),
        })
    }

    fn search_reference(&self, module: ModuleId, reference: MemberRefId, open: TypeId) -> Result<Found> {
        let row = self.image(module).row(reference);
        let (name, type_arguments) = (&self.image(module)[row.name], self.type_arguments(open));
        let (owner, token) = match self.decode(module, row.signature)? {
            MemberSig::Method(sig) => {
                self.search_method_reference(open, &Pattern { name, sig, module, type_arguments })?
            }
            MemberSig::Field(sig) => {
                let ty = self.type_of_sig(Context { module, type_arguments, method_arguments: &[] }, &sig)?;
                let missing = || Cause::MissingField { owner: self.display_type(open), field: name.to_owned() };
                self.search_fields(open, name, ty)?.ok_or_else(missing)?
            }
            MemberSig::Locals(_) => return Err(self.wrong_token(module, reference.token(), "a member")),
        };
        Ok(Found { owner: self.definition_of(owner).expect("only named types declare members"), token })
    }

    fn search_method_reference(&self, open: TypeId, pattern: &Pattern<'_>) -> Result<(TypeId, Token)> {
        let found = match pattern.name {
            // Constructors are not inherited.
            ".ctor" | ".cctor" => self.match_method(open, pattern, |_| true)?.map(|row| (open, row)),
            _ => self.search_methods(open, pattern, |_| true)?,
        };
        if let Some((owner, row)) = found {
            return Ok((owner, row.token()));
        }
        // If the signature mentions a type that is missing, that is the failure to report.
        let method_arguments = self.formal_arguments(&pattern.sig);
        let signature = self.signature_of_sig(pattern.context(&method_arguments), &pattern.sig)?;
        let method = self.display_signature(pattern.name, &signature);
        Err(Cause::MissingMethod { owner: self.display_type(open), method }.into())
    }
}
