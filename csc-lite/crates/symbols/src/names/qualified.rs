//! Resolving a written name, part by part, into a namespace or a constructed type.

use clr_lite_diagnostics::Diagnostic;
use clr_lite_syntax::{self as syntax, Feature, Identifier, Name, TypeSyntaxId, TypeSyntaxKind};

use super::ScopeKind;
use crate::*;

/// Resolves the syntax of one scope.
pub(super) struct Resolver<'a> {
    pub symbols: &'a Symbols,
    pub scope: ScopeId,
    pub diagnostics: &'a mut Vec<Diagnostic>,
    /// Whether type arguments may be left out, as in the operand of `typeof`.
    pub allows_unbound: bool,
    pub is_unbound: bool,
    /// Whether an earlier part of the name has a type argument list, which must then be unbound just as later ones are.
    pub has_arguments: bool,
}

impl Symbols {
    pub(super) fn resolver<'a>(&'a self, scope: ScopeId, diagnostics: &'a mut Vec<Diagnostic>) -> Resolver<'a> {
        let allows_unbound = matches!(self[scope].kind, ScopeKind::Nameof);
        Resolver { symbols: self, scope, diagnostics, allows_unbound, is_unbound: false, has_arguments: false }
    }

    pub fn resolve_namespace_or_type(
        &self,
        scope: ScopeId,
        syntax: TypeSyntaxId,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> NamespaceOrType {
        self.resolver(scope, diagnostics).namespace_or_type(syntax)
    }

    pub fn resolve_simple_name(
        &self,
        scope: ScopeId,
        name: &syntax::SimpleName,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> NamespaceOrType {
        self.resolver(scope, diagnostics).member(None, name)
    }

    pub fn resolve_qualified(
        &self,
        scope: ScopeId,
        left: NamespaceOrType,
        name: &syntax::SimpleName,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> NamespaceOrType {
        self.resolver(scope, diagnostics).member(Some(left), name)
    }

    pub fn resolve_alias_qualified(
        &self,
        scope: ScopeId,
        alias: Identifier,
        name: &syntax::SimpleName,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> NamespaceOrType {
        let mut resolver = self.resolver(scope, diagnostics);
        let left = resolver.alias(alias);
        resolver.member(Some(left), name)
    }

    /// The class that an attribute names, with or without its `Attribute` suffix (ECMA-334 22.3).
    pub fn resolve_attribute_class(
        &self,
        scope: ScopeId,
        syntax: TypeSyntaxId,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> TypeId {
        self.resolver(scope, diagnostics).attribute_class(syntax)
    }
}

impl<'a> Resolver<'a> {
    pub fn syntax(&self, id: TypeSyntaxId) -> &'a syntax::TypeSyntax {
        &self.symbols.scope_tree(self.scope)[id]
    }

    pub fn report(&mut self, diagnostic: Diagnostic) -> TypeId {
        self.diagnostics.push(diagnostic);
        TypeId::ERROR
    }

    pub fn namespace_or_type(&mut self, id: TypeSyntaxId) -> NamespaceOrType {
        match self.split_name(id) {
            Some((left, name)) => self.member(left, name),
            None => NamespaceOrType::Type(self.ty(id)),
        }
    }

    /// Resolves all of a name but its last part.
    fn split_name(&mut self, id: TypeSyntaxId) -> Option<(Option<NamespaceOrType>, &'a syntax::SimpleName)> {
        match &self.syntax(id).kind {
            TypeSyntaxKind::Name(name) => Some((None, name)),
            TypeSyntaxKind::Qualified { qualifier, name } => Some((Some(self.namespace_or_type(*qualifier)), name)),
            TypeSyntaxKind::AliasQualified { alias, name } => Some((Some(self.alias(*alias)), name)),
            _ => None,
        }
    }

    fn alias(&mut self, alias: Identifier) -> NamespaceOrType {
        let symbols = self.symbols;
        NamespaceOrType::Type(match symbols.alias_in_scope(self.scope, alias.name) {
            _ if alias.name == Name::GLOBAL => return NamespaceOrType::Namespace(NamespaceId::GLOBAL),
            Some(NamespaceOrType::Type(ty)) if !ty.is_error() => {
                self.report(errors::alias_names_type(alias.span, symbols.text(alias.name)))
            }
            Some(target) => return target,
            None => self.report(errors::alias_not_found(alias.span, symbols.text(alias.name))),
        })
    }

    fn look_up(&self, left: Option<NamespaceOrType>, name: Name, arity: usize) -> SimpleName {
        let symbols = self.symbols;
        match left {
            None => symbols.lookup_type_name(self.scope, name, arity),
            Some(NamespaceOrType::Namespace(namespace)) => {
                symbols.lookup_in_namespace(self.scope, namespace, name, arity)
            }
            Some(NamespaceOrType::Type(ty)) if symbols.definition(ty).is_none() => SimpleName::NotFound,
            Some(NamespaceOrType::Type(ty)) => {
                let options =
                    LookupOptions { arity: Some(arity), within: symbols.scope_type(self.scope), ..Default::default() };
                SimpleName::Imported(symbols.lookup_nested_type(ty, name, options))
            }
        }
    }

    fn member(&mut self, left: Option<NamespaceOrType>, name: &syntax::SimpleName) -> NamespaceOrType {
        let found = self.look_up(left, name.identifier.name, name.type_arguments.len());
        self.complete(left, name, found)
    }

    /// Gives what was found its type arguments, or reports the failure.
    fn complete(
        &mut self,
        left: Option<NamespaceOrType>,
        name: &syntax::SimpleName,
        found: SimpleName,
    ) -> NamespaceOrType {
        let span = name.identifier.span;
        NamespaceOrType::Type(match found {
            SimpleName::Namespace(namespace) => return NamespaceOrType::Namespace(namespace),
            SimpleName::Alias(NamespaceOrType::Type(ty)) => {
                let name = name.identifier.name;
                if matches!(name, Name::NINT | Name::NUINT) && !self.symbols.is_alias(self.scope, name) {
                    self.diagnostics.extend(self.symbols.require_feature(Feature::NativeIntegers, span));
                }
                self.symbols.check_aliased_type(ty, self.scope, span, self.diagnostics);
                ty
            }
            SimpleName::Alias(target) => return target,
            SimpleName::TypeParameter(parameter) => self.symbols.parameter_type(parameter),
            SimpleName::Type(definition) => self.construct(None, definition, name),
            SimpleName::Members {
                lookup: Lookup::Member(Ref { definition: Member::Type(definition), owner }), ..
            }
            | SimpleName::Imported(Lookup::Member(Ref { definition: Member::Type(definition), owner })) => {
                self.construct(Some(owner), definition, name)
            }
            failure => {
                if left != Some(NamespaceOrType::ERROR) && name.identifier.name != Name::EMPTY {
                    self.report(self.failure(left, name, failure));
                }
                if !self.is_unbound_name(name) {
                    self.type_arguments(&name.type_arguments);
                }
                TypeId::ERROR
            }
        })
    }

    /// Whether the name leaves its type arguments out, in a place where it may.
    fn is_unbound_name(&self, name: &syntax::SimpleName) -> bool {
        let is_omitted = |&argument: &TypeSyntaxId| matches!(self.syntax(argument).kind, TypeSyntaxKind::Omitted);
        self.allows_unbound && name.type_arguments.iter().any(is_omitted)
    }

    fn construct(&mut self, owner: Option<TypeId>, definition: TypeDefId, name: &syntax::SimpleName) -> TypeId {
        let symbols = self.symbols;
        let is_unbound = self.is_unbound_name(name);
        let is_owner_bound = !self.is_unbound && self.has_arguments;
        self.has_arguments |= !name.type_arguments.is_empty();
        if is_unbound && is_owner_bound || self.is_unbound && !is_unbound && !name.type_arguments.is_empty() {
            return self.report(errors::unbound_generic_name(name.identifier.span));
        }
        let arguments = if is_unbound {
            self.is_unbound = true;
            if matches!(symbols[self.scope].kind, ScopeKind::Nameof) {
                self.diagnostics.extend(symbols.require_feature(Feature::UnboundNameof, name.identifier.span));
            }
            symbols.parameter_types(symbols[definition].own_type_parameters())
        } else {
            self.type_arguments(&name.type_arguments)
        };
        let ty = match owner {
            Some(owner) => symbols.nested_type(owner, definition, &arguments),
            None => symbols.construct(definition, &arguments),
        };
        symbols.check_named_type(ty, self.scope, name.identifier.span, !self.is_unbound, self.diagnostics);
        ty
    }

    fn attribute_class(&mut self, id: TypeSyntaxId) -> TypeId {
        let (symbols, span) = (self.symbols, self.syntax(id).span);
        let Some((left, name)) = self.split_name(id) else { return self.ty(id) };
        let (written, arity) = (name.identifier, name.type_arguments.len());
        let text = symbols.text(written.name);
        let plain = self.look_up(left, written.name, arity);
        // Only an `@` makes an identifier's span longer than its text, and it asks for the exact name.
        let is_exact = written.span.range().len() == text.len() + 1;
        let full = Identifier { name: symbols.name(&format!("{text}Attribute")), ..written };
        let suffixed = if is_exact { SimpleName::NotFound } else { self.look_up(left, full.name, arity) };
        // The notes on a missing class go by the name that it would have.
        let is_abbreviated = !is_exact && written.name != Name::EMPTY && !text.ends_with("Attribute");
        if is_abbreviated && matches!((&plain, &suffixed), (SimpleName::NotFound, SimpleName::NotFound)) {
            self.complete(left, &syntax::SimpleName { identifier: full, ..name.clone() }, suffixed);
            return TypeId::ERROR;
        }
        let found = match (self.is_attribute(&plain), self.is_attribute(&suffixed)) {
            (true, true) => return self.report(errors::ambiguous_attribute(span, text)),
            (true, false) => plain,
            (false, false) if plain.is_viable() || !suffixed.is_viable() => plain,
            _ => suffixed,
        };
        let is_attribute = self.is_attribute(&found);
        match self.complete(left, name, found) {
            NamespaceOrType::Type(ty) if ty.is_error() => ty,
            NamespaceOrType::Type(ty) if is_attribute && symbols.is_abstract(ty) => {
                self.report(errors::abstract_attribute(span, symbols.display(ty)))
            }
            NamespaceOrType::Type(ty) if is_attribute => ty,
            other => self.report(errors::not_an_attribute_class(span, symbols.display(other))),
        }
    }

    fn is_attribute(&self, found: &SimpleName) -> bool {
        let symbols = self.symbols;
        let definition = match found {
            SimpleName::Type(definition) => Some(*definition),
            SimpleName::Alias(NamespaceOrType::Type(ty)) => symbols.definition(*ty),
            SimpleName::Members { lookup: Lookup::Member(member), .. }
            | SimpleName::Imported(Lookup::Member(member)) => member.definition.as_type(),
            _ => None,
        };
        definition.is_some_and(|definition| {
            symbols
                .base_types(symbols.instance_type(definition))
                .any(|base| symbols.is_well_known(base, WellKnownType::Attribute))
        })
    }
}
