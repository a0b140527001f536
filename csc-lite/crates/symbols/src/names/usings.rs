//! `using` directives (ECMA-334 14.5).

use std::sync::LazyLock;
use std::sync::atomic::Ordering;

use clr_lite_diagnostics::{Diagnostic, Span};
use clr_lite_metadata::framework;
use clr_lite_syntax::{Identifier, Name, NamespaceBody, SyntaxTree, TypeSyntaxId, TypeSyntaxKind, UsingDirective};
use rustc_hash::FxHashMap;

use super::{Imports, Namespaces, ScopeKind};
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

/// What two directives of one scope must not share.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    Namespace(NamespaceId),
    Static(TypeId),
    Alias(Name),
}

impl Using {
    fn key(&self) -> Key {
        match self.kind {
            UsingKind::Namespace(namespace) => Key::Namespace(namespace),
            UsingKind::Static(ty) => Key::Static(ty),
            UsingKind::Alias(name, _) => Key::Alias(name),
        }
    }
}

/// The directives in force in a file or namespace body.
#[derive(Clone, Default)]
pub(super) struct Usings {
    all: Vec<Using>,
    by_key: FxHashMap<Key, Using>,
    /// Those that import names which are not known beforehand: a type's members, or the types of references.
    opaque: Vec<Using>,
}

impl Usings {
    pub fn iter(&self) -> impl Iterator<Item = &Using> {
        self.all.iter()
    }

    /// The directives that may bring in a name, given the namespaces in which only source declares it.
    pub fn that_may_import<'a>(&'a self, source_homes: &'a [NamespaceId]) -> impl Iterator<Item = &'a Using> {
        self.opaque.iter().chain(source_homes.iter().filter_map(|&home| self.by_key.get(&Key::Namespace(home))))
    }

    fn add(&mut self, using: Using, namespaces: &Namespaces) {
        self.all.push(using);
        self.by_key.insert(using.key(), using);
        match using.kind {
            UsingKind::Namespace(namespace) if !namespaces.is_referenced(namespace) => {}
            UsingKind::Namespace(_) | UsingKind::Static(_) => self.opaque.push(using),
            UsingKind::Alias(..) => {}
        }
    }
}

impl Symbols {
    /// Directives resolve on demand, because they and base clauses can each depend on the other. That only happens in the
    /// serial part of `declare`, which ends by asking for all of them.
    pub(super) fn usings<'a>(&'a self, scope: ScopeId, imports: &'a Imports) -> &'a Usings {
        static NONE: LazyLock<Usings> = LazyLock::new(Usings::default);
        if imports.usings.get().is_none() && !imports.is_resolving.swap(true, Ordering::Relaxed) {
            match imports.declaration {
                Some(_) => drop(imports.usings.set(self.resolve_usings(scope, imports, Usings::default()))),
                None => self.resolve_file_usings(),
            }
        }
        imports.usings.get().unwrap_or(&NONE)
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
        let mut global = Usings::default();
        for (scope, imports) in files() {
            self.add_usings(scope, imports, true, &mut global);
        }
        for (scope, imports) in files() {
            imports.usings.get_or_init(|| self.resolve_usings(scope, imports, global.clone()));
        }
    }

    fn resolve_usings(&self, scope: ScopeId, imports: &Imports, mut usings: Usings) -> Usings {
        self.check_extern_aliases(imports.syntax(self.scope_tree(scope)));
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

    fn add_usings(&self, scope: ScopeId, imports: &Imports, is_global: bool, usings: &mut Usings) {
        let mut diagnostics = Vec::new();
        let directives = &imports.syntax(self.scope_tree(scope)).usings;
        for directive in directives.iter().filter(|directive| directive.is_global == is_global) {
            let Some(kind) = self.resolve_using(scope, directive, &mut diagnostics) else { continue };
            let using = Using { kind, span: directive.span, is_global };
            match usings.by_key.get(&using.key()) {
                Some(earlier) => diagnostics.extend(self.repeated_using(using, earlier)),
                None => usings.add(using, &self.namespaces),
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
        let reported = diagnostics.len();
        let target = self.resolve_namespace_or_type(scope, directive.target, diagnostics);
        if target == NamespaceOrType::ERROR
            && directive.alias.is_none()
            && self.is_left_to_dotnet(scope, directive.target)
        {
            diagnostics.truncate(reported);
        }
        if let Some(alias) = directive.alias.filter(|alias| alias.name == Name::GLOBAL) {
            diagnostics.push(errors::alias_named_global(alias.span));
        }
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

    /// Whether a name that means nothing here is one of .NET's. Editors leave directives behind that nothing needs, so
    /// one that imports what std-lib lacks is no error, and imports nothing.
    fn is_left_to_dotnet(&self, scope: ScopeId, name: TypeSyntaxId) -> bool {
        self.has_std_lib()
            && self.dotted_name(self.scope_tree(scope), name).is_some_and(|name| framework::has_name(&name))
    }

    fn dotted_name(&self, tree: &SyntaxTree, name: TypeSyntaxId) -> Option<String> {
        match &tree[name].kind {
            TypeSyntaxKind::Name(name)
            | TypeSyntaxKind::AliasQualified { alias: Identifier { name: Name::GLOBAL, .. }, name } => {
                Some(self.text(name.identifier.name).to_owned())
            }
            TypeSyntaxKind::Qualified { qualifier, name } => {
                Some(self.dotted_name(tree, *qualifier)? + "." + self.text(name.identifier.name))
            }
            _ => None,
        }
    }

    pub(super) fn alias_in_scope(&self, scope: ScopeId, name: Name) -> Option<NamespaceOrType> {
        self.scope_chain(scope).find_map(|(link, kind)| match kind {
            ScopeKind::Imports(imports) => self.find_alias(link, imports, name),
            _ => None,
        })
    }

    /// Unlike a `using` alias, an `extern` one is in scope for the directives beside it.
    pub(super) fn find_alias(&self, scope: ScopeId, imports: &Imports, name: Name) -> Option<NamespaceOrType> {
        if imports.syntax(self.scope_tree(scope)).extern_aliases.iter().any(|alias| alias.name == name) {
            return Some(self.namespaces.root(name).map_or(NamespaceOrType::ERROR, NamespaceOrType::Namespace));
        }
        match self.usings(scope, imports).by_key.get(&Key::Alias(name))?.kind {
            UsingKind::Alias(_, target) => Some(target),
            _ => None,
        }
    }
}
