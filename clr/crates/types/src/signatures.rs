//! From signature blobs to exact types. Signatures compare by the types that they resolve to, never by their bytes,
//! because modules name the same type in different ways.

use clr_lite_loader::ModuleId;
use clr_lite_metadata::{BlobId, CallingConvention, Handle, MethodSig, Token, TypeSig};

use crate::{LoadError, Result, TypeId, TypeSystem};

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Signature {
    pub convention: Convention,
    /// `this` is not among the `parameters`; see [`TypeSystem::this_type`].
    pub has_this: bool,
    pub parameters: Box<[TypeId]>,
    /// `System.Void` when there is none.
    pub result: TypeId,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Convention {
    Managed,
    Unmanaged,
    VarArg,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Local {
    pub ty: TypeId,
    pub pinned: bool,
}

/// Where a signature is read: whose tokens it uses, and what `!n` and `!!n` stand for.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub module: ModuleId,
    pub type_arguments: &'a [TypeId],
    pub method_arguments: &'a [TypeId],
}

impl TypeSystem {
    /// The context of a type's own declarations.
    pub(crate) fn type_context(&self, ty: TypeId) -> Context<'_> {
        Context { module: self.type_module(ty), type_arguments: self.type_arguments(ty), method_arguments: &[] }
    }

    pub(crate) fn decode<S: clr_lite_metadata::Signature>(&self, module: ModuleId, blob: BlobId) -> Result<S> {
        self.read(module, self.image(module).signature(blob))
    }

    /// What a TypeDef, TypeRef or TypeSpec token names.
    pub(crate) fn type_of_token(&self, context: Context<'_>, token: Token) -> Result<TypeId> {
        let module = context.module;
        match token.handle() {
            Handle::TypeSpec(id) => {
                self.type_of_sig(context, &self.decode(module, self.image(module).row(id).signature)?)
            }
            _ => Ok(self.open_type(self.resolve_definition(module, token)?)),
        }
    }

    /// The TypeDef or TypeRef that a token is, or that a TypeSpec instantiates; any other TypeSpec stays as it is.
    pub(crate) fn definition_token(&self, module: ModuleId, token: Token) -> Result<Token> {
        let Handle::TypeSpec(id) = token.handle() else { return Ok(token) };
        Ok(match self.decode(module, self.image(module).row(id).signature)? {
            TypeSig::Named { token: definition, .. } => definition,
            _ => token,
        })
    }

    pub(crate) fn type_of_sig(&self, context: Context<'_>, sig: &TypeSig) -> Result<TypeId> {
        let resolve = |inner| self.type_of_sig(context, inner);
        let argument = |arguments: &[TypeId], index: u32| {
            let missing =
                || self.damaged(context.module, format!("generic parameter {index} is used where there is none"));
            arguments.get(index as usize).copied().ok_or_else(missing)
        };
        match sig {
            TypeSig::Primitive(primitive) => self.primitive_type(*primitive),
            TypeSig::Named { token, is_value_type, arguments } => {
                let definition = self.resolve_definition(context.module, *token)?;
                let open = self.open_type(definition);
                if self.is_value_type(open) != *is_value_type {
                    return Err(self.mistaken_kind(context.module, open));
                }
                if arguments.is_empty() && self.type_arguments(open).is_empty() {
                    return Ok(open);
                }
                self.named_type(definition, self.types_of_sigs(context, arguments)?)
            }
            TypeSig::TypeParameter(index) => argument(context.type_arguments, *index),
            TypeSig::MethodParameter(index) => argument(context.method_arguments, *index),
            TypeSig::Vector(element) => Ok(self.vector_of(self.check_element(resolve(element)?)?)),
            TypeSig::Array(element, shape) => Ok(self.array_of(self.check_element(resolve(element)?)?, shape.rank)),
            TypeSig::Pointer(target) => Ok(self.pointer_to(resolve(target)?)),
            TypeSig::ByRef(target) => Ok(self.byref_to(resolve(target)?)),
            TypeSig::FunctionPointer(sig) => Ok(self.function_pointer(self.signature_of_sig(context, sig)?)),
            TypeSig::Modified { unmodified: inner, .. } | TypeSig::Pinned(inner) => resolve(inner),
        }
    }

    fn mistaken_kind(&self, module: ModuleId, ty: TypeId) -> LoadError {
        let kind = if self.is_value_type(ty) { "reference" } else { "value" };
        self.invalid_type(ty, format!("'{}' takes it for a {kind} type", self.loader.path(module).display()))
    }

    pub(crate) fn types_of_sigs(&self, context: Context<'_>, sigs: &[TypeSig]) -> Result<Box<[TypeId]>> {
        sigs.iter().map(|sig| self.type_of_sig(context, sig)).collect()
    }

    pub(crate) fn signature_of_sig(&self, context: Context<'_>, sig: &MethodSig) -> Result<Signature> {
        Ok(Signature {
            convention: match sig.convention {
                CallingConvention::Managed => Convention::Managed,
                CallingConvention::VarArg => Convention::VarArg,
                _ => Convention::Unmanaged,
            },
            // An explicit `this` is the first parameter, and is passed just as the implicit one is.
            has_this: sig.has_this && !sig.explicit_this,
            parameters: self.types_of_sigs(context, &sig.parameters)?,
            result: self.type_of_sig(context, &sig.return_type)?,
        })
    }
}
