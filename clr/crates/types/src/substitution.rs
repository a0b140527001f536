//! Putting types in the place of a generic type's parameters, or of placeholders.

use rustc_hash::FxHashMap;

use crate::{GenericOwner, Result, Signature, TypeId, TypeKind, TypeSystem};

/// A deeper type is rebuilt only once however often it occurs, since pairs of pairs mention theirs exponentially often.
const SHALLOW: u32 = 2;

/// What is being replaced.
#[derive(Clone, Copy)]
pub(crate) enum Variables {
    TypeParameters,
    Placeholders,
}

struct Substitution<'a> {
    types: &'a TypeSystem,
    variables: Variables,
    arguments: &'a [TypeId],
    rebuilt: FxHashMap<TypeId, TypeId>,
}

impl TypeSystem {
    /// Replaces each of the variables in `ty` by the argument that has its number.
    pub(crate) fn replace(&self, variables: Variables, ty: TypeId, arguments: &[TypeId]) -> Result<TypeId> {
        Substitution { types: self, variables, arguments, rebuilt: FxHashMap::default() }.apply(ty)
    }
}

impl Substitution<'_> {
    fn apply(&mut self, ty: TypeId) -> Result<TypeId> {
        let facts = self.types.facts(ty);
        match (self.variables, self.types.kind(ty)) {
            (Variables::TypeParameters, _) if !facts.has_parameters => Ok(ty),
            (Variables::Placeholders, _) if !facts.has_placeholders => Ok(ty),
            (Variables::TypeParameters, &TypeKind::Parameter { owner: GenericOwner::Type(_), index })
            | (Variables::Placeholders, &TypeKind::Shared(index)) => {
                Ok(self.arguments.get(index as usize).copied().unwrap_or(ty))
            }
            _ if facts.depth <= SHALLOW => self.rebuild(ty),
            _ => {
                if let Some(&known) = self.rebuilt.get(&ty) {
                    return Ok(known);
                }
                let rebuilt = self.rebuild(ty)?;
                self.rebuilt.insert(ty, rebuilt);
                Ok(rebuilt)
            }
        }
    }

    fn apply_to_all(&mut self, types: &[TypeId]) -> Result<Box<[TypeId]>> {
        types.iter().map(|&ty| self.apply(ty)).collect()
    }

    /// The same kind of type, with the substitution applied to its components.
    fn rebuild(&mut self, ty: TypeId) -> Result<TypeId> {
        let types = self.types;
        Ok(match types.kind(ty) {
            TypeKind::Named { definition, arguments } => {
                types.named_type(*definition, self.apply_to_all(arguments)?)?
            }
            &TypeKind::Vector(element) => types.vector_of(self.apply(element)?),
            &TypeKind::Array { element, rank } => types.array_of(self.apply(element)?, rank),
            &TypeKind::Pointer(target) => types.pointer_to(self.apply(target)?),
            &TypeKind::ByRef(target) => types.byref_to(self.apply(target)?),
            TypeKind::FunctionPointer(signature) => types.function_pointer(Signature {
                parameters: self.apply_to_all(&signature.parameters)?,
                result: self.apply(signature.result)?,
                ..*signature
            }),
            TypeKind::Parameter { .. } | TypeKind::Shared(_) => ty,
        })
    }
}
