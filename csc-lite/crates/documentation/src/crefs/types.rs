//! The namespaces and types in a `cref`.

use clr_lite_symbols::{
    Lookup, NamespaceId, NamespaceOrType, ScopeId, SimpleName, Symbols, TypeDefId, TypeId, TypeParameterId,
};

use super::syntax::{Path, Segment, Type, keyword_type};

pub(super) struct Names<'a> {
    pub symbols: &'a Symbols,
    pub scope: ScopeId,
    /// The names that the cref has given to type parameters so far.
    pub declared: Vec<(&'a str, TypeParameterId)>,
}

impl<'a> Names<'a> {
    pub fn declare(&mut self, segment: &Segment<'a>, parameters: &[TypeParameterId]) {
        self.declared.extend(segment.arguments.iter().filter_map(Type::as_identifier).zip(parameters.iter().copied()));
    }

    /// What the first segments of the cref's own name are. They give names to type parameters.
    pub fn container(&mut self, path: &Path, segments: &[Segment<'a>]) -> Option<NamespaceOrType> {
        let mut found = path.is_global.then_some(NamespaceOrType::Namespace(NamespaceId::GLOBAL));
        self.declared.clear();
        for segment in segments {
            found = Some(self.lookup(found, segment)?);
            if let Some(definition) = self.definition_of(found) {
                self.declare(segment, self.symbols[definition].own_type_parameters());
            }
        }
        found
    }

    fn definition_of(&self, found: Option<NamespaceOrType>) -> Option<TypeDefId> {
        let NamespaceOrType::Type(ty) = found? else { return None };
        self.symbols.definition(ty)
    }

    /// A generic type that is found has no arguments of its own yet.
    fn lookup(&self, outer: Option<NamespaceOrType>, segment: &Segment) -> Option<NamespaceOrType> {
        let (symbols, name, arity) = (self.symbols, self.symbols.name(segment.name), segment.arguments.len());
        let nested = |owner: TypeDefId| symbols.nested_types_named(owner, name).find(|&it| symbols[it].arity == arity);
        let definition = match outer {
            Some(NamespaceOrType::Namespace(namespace)) => return symbols.namespace_member(namespace, name, arity),
            Some(NamespaceOrType::Type(ty)) => nested(symbols.definition(ty)?)?,
            None if let Some(ty) = keyword_type(segment.name) => return Some(NamespaceOrType::Type(ty)),
            None if let Some(&(_, parameter)) = self.declared.iter().rfind(|(name, _)| *name == segment.name) => {
                return Some(NamespaceOrType::Type(symbols.parameter_type(parameter)));
            }
            None => match symbols.lookup_type_name(self.scope, name, arity) {
                SimpleName::TypeParameter(parameter) => {
                    return Some(NamespaceOrType::Type(symbols.parameter_type(parameter)));
                }
                SimpleName::Namespace(namespace) => return Some(NamespaceOrType::Namespace(namespace)),
                SimpleName::Alias(target) => return Some(target),
                SimpleName::Type(definition)
                | SimpleName::InaccessibleType(definition)
                | SimpleName::AmbiguousTypes(definition, _) => definition,
                SimpleName::Members { lookup: Lookup::Member(member), .. }
                | SimpleName::Imported(Lookup::Member(member)) => member.definition.as_type()?,
                _ => return None,
            },
        };
        Some(NamespaceOrType::Type(symbols.instance_type(definition)))
    }

    /// Whether what is written for a parameter is a type.
    pub fn names_type(&self, written: &Type, ty: TypeId) -> bool {
        self.ty(written) == Some(ty)
    }

    fn ty(&self, written: &Type) -> Option<TypeId> {
        let symbols = self.symbols;
        Some(match written {
            Type::Named(path) => self.named(path)?,
            Type::Tuple(elements) if elements.len() > 1 => symbols.tuple(&self.types(elements)?, &[]),
            Type::Tuple(_) => return None,
            Type::Array(element, ranks) => {
                ranks.iter().rfold(self.ty(element)?, |inner, &rank| symbols.array(inner, rank))
            }
            Type::Nullable(inner) => {
                self.ty(inner).map(|it| if symbols.is_value_type(it) { symbols.nullable(it) } else { it })?
            }
            Type::Pointer(element) => symbols.pointer(self.ty(element)?),
        })
    }

    fn types(&self, written: &[Type]) -> Option<Vec<TypeId>> {
        written.iter().map(|ty| self.ty(ty)).collect()
    }

    fn named(&self, path: &Path) -> Option<TypeId> {
        let symbols = self.symbols;
        let mut found = path.is_global.then_some(NamespaceOrType::Namespace(NamespaceId::GLOBAL));
        for segment in &path.segments {
            let inner = self.lookup(found, segment)?;
            found = Some(match (found, inner, self.definition_of(Some(inner))) {
                (Some(NamespaceOrType::Type(outer)), _, Some(nested)) => {
                    NamespaceOrType::Type(symbols.nested_type(outer, nested, &self.types(&segment.arguments)?))
                }
                (_, NamespaceOrType::Type(open), Some(generic)) if !segment.arguments.is_empty() => {
                    let all = symbols.type_arguments(open);
                    let arguments =
                        [&all[..all.len() - segment.arguments.len()], &self.types(&segment.arguments)?].concat();
                    NamespaceOrType::Type(symbols.construct(generic, &arguments))
                }
                _ => inner,
            });
        }
        let NamespaceOrType::Type(ty) = found? else { return None };
        Some(ty)
    }
}
