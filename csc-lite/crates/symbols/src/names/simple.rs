//! Looking up a name that has no qualifier, from the innermost scope outwards (ECMA-334 7.8.1 and 12.8.4).

use clr_lite_diagnostics::FileId;
use clr_lite_syntax::Name;
use smallvec::SmallVec;

use super::usings::UsingKind;
use super::{Imports, ScopeKind};
use crate::*;

/// What a name was found to mean, or how the search failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SimpleName {
    TypeParameter(TypeParameterId),
    /// Members of a type around the name, or of its bases.
    Members {
        enclosing: TypeDefId,
        lookup: Lookup,
    },
    /// Members brought in by `using static`.
    Imported(Lookup),
    Namespace(NamespaceId),
    /// A type of a namespace, not yet given its arguments.
    Type(TypeDefId),
    Alias(NamespaceOrType),
    AmbiguousTypes(TypeDefId, TypeDefId),
    /// Both an alias and a member of the namespace in whose declaration the alias is.
    AmbiguousAlias,
    InaccessibleType(TypeDefId),
    WrongArityType(TypeDefId),
    NotFound,
}

impl SimpleName {
    /// Whether the name has a meaning, so that outer scopes are not searched.
    pub fn is_viable(&self) -> bool {
        match self {
            Self::Members { lookup, .. } | Self::Imported(lookup) => lookup.is_viable(),
            Self::InaccessibleType(_) | Self::WrongArityType(_) | Self::NotFound => false,
            _ => true,
        }
    }

    fn is_not_found(&self) -> bool {
        matches!(
            self,
            Self::NotFound | Self::Members { lookup: Lookup::NotFound, .. } | Self::Imported(Lookup::NotFound)
        )
    }

    /// The first that is viable, or else the first failure that says more than `NotFound`.
    fn first_viable(attempts: impl IntoIterator<Item = Self>) -> Self {
        let mut failure = Self::NotFound;
        for attempt in attempts {
            if attempt.is_viable() {
                return attempt;
            }
            if failure == Self::NotFound && !attempt.is_not_found() {
                failure = attempt;
            }
        }
        failure
    }
}

#[derive(Clone, Copy)]
struct Query {
    name: Name,
    file: FileId,
    options: LookupOptions,
    /// Whether members other than types are passed over.
    types_only: bool,
}

impl Query {
    fn arity(&self) -> usize {
        self.options.arity.unwrap_or(0)
    }
}

impl Symbols {
    /// The meaning of a name in an expression, where it is not a local or a parameter.
    pub fn lookup_simple_name(&self, scope: ScopeId, name: Name, arity: Option<usize>, invoked: bool) -> SimpleName {
        let options = LookupOptions { arity, invoked, within: self[scope].within, through: None };
        let query = Query { name, file: self[scope].file, options, types_only: false };
        match self.search_scopes(scope, query) {
            found @ (SimpleName::Members { .. } | SimpleName::Imported(_)) => found,
            // A type cannot be called, so it hides no method that `using static` brings in.
            found if invoked => self.imported_invocable(scope, query).unwrap_or(found),
            found => found,
        }
    }

    fn imported_invocable(&self, scope: ScopeId, query: Query) -> Option<SimpleName> {
        let mut found = self.scope_chain(scope).filter_map(|(scope, kind)| match kind {
            ScopeKind::Imports(imports) => Some(self.search_usings(scope, imports, query)),
            _ => None,
        });
        found.find(|found| matches!(found, SimpleName::Imported(lookup) if lookup.is_viable()))
    }

    /// The meaning of a name where only a namespace or a type may be.
    pub fn lookup_type_name(&self, scope: ScopeId, name: Name, arity: usize) -> SimpleName {
        let options = LookupOptions { arity: Some(arity), within: self[scope].within, ..LookupOptions::default() };
        self.search_scopes(scope, Query { name, file: self[scope].file, options, types_only: true })
    }

    /// Whether a name means a type or a namespace, if only those are looked for. This spares composing an error.
    pub fn names_type(&self, scope: ScopeId, name: &clr_lite_syntax::SimpleName) -> bool {
        self.lookup_type_name(scope, name.identifier.name, name.type_arguments.len()).is_viable()
    }

    /// Whether a `using` directive around a scope declares an alias of this name.
    pub fn is_alias(&self, scope: ScopeId, name: Name) -> bool {
        self.alias_in_scope(scope, name).is_some()
    }

    fn search_scopes(&self, scope: ScopeId, query: Query) -> SimpleName {
        let found = SimpleName::first_viable(
            self.scope_chain(scope).map(|(scope, kind)| self.search_scope(scope, kind, query)),
        );
        match query.name {
            _ if found.is_viable() || query.arity() != 0 => found,
            Name::NINT => SimpleName::Alias(NamespaceOrType::Type(TypeId::NINT)),
            Name::NUINT => SimpleName::Alias(NamespaceOrType::Type(TypeId::NUINT)),
            _ => found,
        }
    }

    fn search_scope(&self, scope: ScopeId, kind: &ScopeKind, query: Query) -> SimpleName {
        let mut type_parameters = self.scope_type_parameters(kind).iter().filter(|_| query.arity() == 0);
        if let Some(&parameter) = type_parameters.find(|&&parameter| self[parameter].name == query.name) {
            return SimpleName::TypeParameter(parameter);
        }
        match kind {
            &ScopeKind::TypeBody(enclosing) => {
                let owner = self.instance_type(enclosing);
                if query.types_only {
                    return SimpleName::Members {
                        enclosing,
                        lookup: self.lookup_nested_type(owner, query.name, query.options),
                    };
                }
                let lookup = self.lookup_members(owner, query.name, query.options);
                let may_be_parameter = !lookup.is_viable() && query.options.within == Some(enclosing);
                let captured = may_be_parameter.then(|| self.captured_parameter(enclosing, query.name)).flatten();
                let lookup = captured.map_or(lookup, |field| Lookup::Member(Ref { definition: field.into(), owner }));
                SimpleName::Members { enclosing, lookup }
            }
            &ScopeKind::Namespace(namespace) => self.search_namespace(namespace, query),
            ScopeKind::Imports(imports) => self.search_imports(scope, imports, query),
            ScopeKind::TypeHeader(_) | ScopeKind::Member { .. } | ScopeKind::Nameof | ScopeKind::AliasTarget => {
                SimpleName::NotFound
            }
        }
    }

    fn search_imports(&self, scope: ScopeId, imports: &Imports, query: Query) -> SimpleName {
        let member = self.search_namespace(imports.namespace, query);
        match self.find_alias(scope, imports, query.name).filter(|_| query.arity() == 0) {
            Some(_) if member.is_viable() => SimpleName::AmbiguousAlias,
            Some(target) => SimpleName::Alias(target),
            None if member.is_viable() => member,
            None => SimpleName::first_viable([member, self.search_usings(scope, imports, query)]),
        }
    }

    fn search_usings(&self, scope: ScopeId, imports: &Imports, query: Query) -> SimpleName {
        let mut attempts = SmallVec::<[SimpleName; 2]>::new();
        let mut statics = Vec::new();
        for using in self.usings(scope, imports).that_may_import(self.namespaces.source_homes(query.name)) {
            match using.kind {
                UsingKind::Namespace(namespace) => {
                    attempts.extend(Some(self.search_types(namespace, query)).filter(|found| !found.is_not_found()));
                }
                UsingKind::Static(ty) => statics.extend(self.static_members(ty, query)),
                UsingKind::Alias(..) => {}
            }
        }
        let imported = self.select_members(statics.into_iter(), query.options);
        let nested = if let Lookup::Member(member) = imported { member.definition.as_type() } else { None };
        let types = attempts.iter().filter_map(|found| if let SimpleName::Type(ty) = found { Some(*ty) } else { None });
        let mut types = types.chain(nested);
        match (types.next(), types.next()) {
            _ if query.options.invoked && imported.is_viable() => SimpleName::Imported(imported),
            (Some(first), Some(second)) => SimpleName::AmbiguousTypes(first, second),
            (Some(ty), None) if let (Lookup::Member(member), None) = (&imported, nested) => {
                SimpleName::Imported(Lookup::Ambiguous(self.reference(ty.into()), *member))
            }
            _ => SimpleName::first_viable(attempts.into_iter().chain([SimpleName::Imported(imported)])),
        }
    }

    /// What `using static` brings into scope. Extension methods come only as extensions.
    fn static_members(&self, owner: TypeId, query: Query) -> Vec<MemberRef> {
        if query.types_only {
            let nested =
                self.definition(owner).into_iter().flat_map(|owner| self.nested_types_named(owner, query.name));
            return nested.map(|nested| Ref { definition: nested.into(), owner }).collect();
        }
        let is_imported = |member: &MemberRef| {
            let modifiers = self.header(member.definition).modifiers;
            member.definition.as_type().is_some() || modifiers.is_static() && !modifiers.contains(Modifiers::EXTENSION)
        };
        self.declared_members(owner, query.name).filter(is_imported).collect()
    }

    /// The meaning of `namespace.name` in the file of `scope`.
    pub fn lookup_in_namespace(&self, scope: ScopeId, namespace: NamespaceId, name: Name, arity: usize) -> SimpleName {
        let options = LookupOptions { arity: Some(arity), ..LookupOptions::default() };
        self.search_namespace(namespace, Query { name, file: self[scope].file, options, types_only: true })
    }

    fn search_namespace(&self, namespace: NamespaceId, query: Query) -> SimpleName {
        let ty = self.search_types(namespace, query);
        match self.namespaces.child(namespace, query.name).filter(|_| query.arity() == 0) {
            Some(_) if matches!(ty, SimpleName::Type(ty) if !self[ty].origin.is_imported()) => ty,
            Some(child) => SimpleName::Namespace(child),
            None => ty,
        }
    }

    pub(super) fn is_visible_in_file(&self, ty: TypeDefId, file: FileId) -> bool {
        !self[ty].modifiers.contains(Modifiers::FILE) || self[ty].origin.span().is_some_and(|span| span.file == file)
    }

    /// A type in source wins over referenced ones, and a `file` type over any other.
    fn search_types(&self, namespace: NamespaceId, query: Query) -> SimpleName {
        let is_file_local = |ty: TypeDefId| self[ty].modifiers.contains(Modifiers::FILE);
        let is_visible = |&ty: &TypeDefId| self.is_visible_in_file(ty, query.file);
        let mut result = SimpleName::NotFound;
        for ty in self.types_named(namespace, query.name).filter(is_visible) {
            let is_usable = self[ty].arity == query.arity() && self.is_accessible(ty, None, None);
            result = match result {
                SimpleName::Type(first) if is_usable && self[first].origin.is_imported() => {
                    return SimpleName::AmbiguousTypes(first, ty);
                }
                SimpleName::Type(_) if !(is_usable && is_file_local(ty)) => result,
                _ if is_usable => SimpleName::Type(ty),
                _ if self[ty].arity == query.arity() => SimpleName::InaccessibleType(ty),
                SimpleName::NotFound if self.is_accessible(ty, None, None) => SimpleName::WrongArityType(ty),
                _ => result,
            };
        }
        result
    }
}
