//! `using` directives (ECMA-334 14.5).

use std::sync::atomic::Ordering;

use clr_lite_diagnostics::{Diagnostic, Span};
use clr_lite_syntax::{Name, NamespaceBody, TypeSyntaxKind, UsingDirective};

use super::{Imports, ScopeKind};
use crate::*;

#[derive(Clone, Copy)]
pub(super) struct Using {
    pub kind: UsingKind,
    span: Span,
    is_global: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum UsingKind {
    Namespace(NamespaceId),
    Static(TypeId),
    Alias(Name, NamespaceOrType),
}

impl Symbols {
    /// The directives in force in a file or namespace body.
    ///
    /// They resolve on demand, because they and base clauses can each depend on the other. That only happens in the
    /// serial part of `declare`, which ends by asking for all of them.
    pub(super) fn usings<'a>(&'a self, scope: ScopeId, imports: &'a Imports) -> &'a [Using] {
        if imports.usings.get().is_none() && !imports.is_resolving.swap(true, Ordering::Relaxed) {
            match imports.declaration {
                Some(_) => drop(imports.usings.set(self.resolve_usings(scope, imports, Vec::new()))),
                None => self.resolve_file_usings(),
            }
        }
        imports.usings.get().map_or(&[], Vec::as_slice)
    }

    pub(crate) fn resolve_all_usings(&self) {
        for (scope, imports) in self.all_imports() {
            self.usings(scope, imports);
        }
    }

    fn all_imports(&self) -> impl Iterator<Item = (ScopeId, &Imports)> {
        self.import_scopes.iter().filter_map(|&scope| match &self[scope].kind {
            ScopeKind::Imports(imports) => Some((scope, imports)),
            _ => None,
        })
    }

    /// All files resolve together, since each one's `global using` directives apply to the others.
    fn resolve_file_usings(&self) {
        let files = || self.all_imports().take(self.trees.len());
        files().for_each(|(_, imports)| imports.is_resolving.store(true, Ordering::Relaxed));
        let mut global = Vec::new();
        for (scope, imports) in files() {
            self.add_usings(scope, imports, true, &mut global);
        }
        for (scope, imports) in files() {
            imports.usings.get_or_init(|| self.resolve_usings(scope, imports, global.clone()));
        }
    }

    fn resolve_usings(&self, scope: ScopeId, imports: &Imports, mut usings: Vec<Using>) -> Vec<Using> {
        let syntax = imports.syntax(self.scope_tree(scope));
        self.check_extern_aliases(syntax);
        let first_local = syntax.usings.iter().position(|directive| !directive.is_global).unwrap_or(usize::MAX);
        for (index, directive) in syntax.usings.iter().enumerate().filter(|(_, directive)| directive.is_global) {
            if imports.declaration.is_some() {
                self.report_late(errors::global_using_in_namespace(directive.span));
            } else if index > first_local {
                self.report_late(errors::global_using_out_of_order(directive.span));
            }
        }
        self.add_usings(scope, imports, false, &mut usings);
        usings
    }

    fn check_extern_aliases(&self, syntax: &NamespaceBody) {
        for (index, alias) in syntax.extern_aliases.iter().enumerate() {
            let name = self.text(alias.name);
            if alias.name == Name::GLOBAL {
                self.report_late(errors::global_extern_alias(alias.span));
            } else if self.namespaces.root(alias.name).is_none() {
                self.report_late(errors::extern_alias_undefined(alias.span, name));
            }
            let later = syntax.extern_aliases[index + 1..].iter().copied();
            let mut others = later.chain(syntax.usings.iter().filter_map(|directive| directive.alias));
            if let Some(other) = others.find(|other| other.name == alias.name) {
                self.report_late(errors::duplicate_alias(other.span, name));
            }
        }
    }

    fn add_usings(&self, scope: ScopeId, imports: &Imports, is_global: bool, usings: &mut Vec<Using>) {
        let mut diagnostics = Vec::new();
        let directives = &imports.syntax(self.scope_tree(scope)).usings;
        for directive in directives.iter().filter(|directive| directive.is_global == is_global) {
            let Some(kind) = self.resolve_using(scope, directive, &mut diagnostics) else { continue };
            let using = Using { kind, span: directive.span, is_global };
            let repeats = |earlier: &&Using| match (earlier.kind, kind) {
                (UsingKind::Alias(earlier, _), UsingKind::Alias(name, _)) => earlier == name,
                (earlier, _) => earlier == kind,
            };
            match usings.iter().find(repeats) {
                Some(earlier) => diagnostics.extend(self.repeated_using(using, earlier)),
                None => usings.push(using),
            }
        }
        self.late_diagnostics.lock().extend(diagnostics);
    }

    fn repeated_using(&self, using: Using, earlier: &Using) -> Option<Diagnostic> {
        let is_redundant = earlier.is_global == using.is_global && earlier.span.file == using.span.file;
        let diagnostic = match using.kind {
            UsingKind::Alias(name, _) => errors::duplicate_alias(using.span, self.text(name)),
            UsingKind::Namespace(namespace) if is_redundant => {
                errors::duplicate_using(using.span, self.display(namespace))
            }
            UsingKind::Static(ty) if is_redundant => errors::duplicate_using(using.span, self.display(ty)),
            _ => return None,
        };
        Some(diagnostic.with_label(earlier.span, "the earlier directive"))
    }

    fn resolve_using(
        &self,
        scope: ScopeId,
        directive: &UsingDirective,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<UsingKind> {
        let span = self.scope_tree(scope)[directive.target].span;
        if directive.is_unsafe && !self.allows_unsafe {
            diagnostics.push(errors::unsafe_not_allowed(directive.span));
        }
        let scope = if directive.is_unsafe { self.unsafe_scope(scope) } else { scope };
        let scope = directive.alias.map_or(scope, |_| self.inner_scope(scope, ScopeKind::AliasTarget, false));
        let target = self.resolve_namespace_or_type(scope, directive.target, diagnostics);
        let is_nullable = matches!(self.scope_tree(scope)[directive.target].kind, TypeSyntaxKind::Nullable(_));
        let mistake = match (target, directive.alias) {
            (_, Some(alias)) if directive.is_static => errors::static_alias(alias.span),
            (NamespaceOrType::Type(ty), Some(_)) if is_nullable && self.is_reference_type(ty) => {
                errors::alias_of_nullable_reference(span)
            }
            (NamespaceOrType::Namespace(_), None) if directive.is_unsafe => errors::unsafe_namespace_import(span),
            (NamespaceOrType::Type(ty), None) if directive.is_global && self.is_file_local(ty) => {
                errors::file_type_in_global_using(span, self.display(ty))
            }
            (NamespaceOrType::Type(ty), None) if !ty.is_error() && self.definition(ty).is_none() => {
                errors::using_static_of_unnamed_type(span, self.display(ty))
            }
            (_, Some(alias)) => return Some(UsingKind::Alias(alias.name, target)),
            (NamespaceOrType::Type(ty), _) if ty.is_error() => return None,
            (NamespaceOrType::Type(ty), _) if directive.is_static => return Some(UsingKind::Static(ty)),
            (NamespaceOrType::Namespace(namespace), _) if !directive.is_static => {
                return Some(UsingKind::Namespace(namespace));
            }
            (NamespaceOrType::Type(_), _) => errors::using_names_type(span, self.display(target)),
            (NamespaceOrType::Namespace(_), _) => errors::using_static_names_namespace(span, self.display(target)),
        };
        diagnostics.push(mistake);
        None
    }

    /// Unlike a `using` alias, an `extern` one is in scope for the directives beside it.
    pub(super) fn find_alias(&self, scope: ScopeId, imports: &Imports, name: Name) -> Option<NamespaceOrType> {
        if imports.syntax(self.scope_tree(scope)).extern_aliases.iter().any(|alias| alias.name == name) {
            return Some(self.namespaces.root(name).map_or(NamespaceOrType::ERROR, NamespaceOrType::Namespace));
        }
        self.usings(scope, imports).iter().find_map(|using| match using.kind {
            UsingKind::Alias(alias, target) if alias == name => Some(target),
            _ => None,
        })
    }
}
