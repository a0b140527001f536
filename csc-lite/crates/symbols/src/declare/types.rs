//! Gathers the declarations of each type, and makes its definition and those of the types nested in it.

use clr_lite_diagnostics::{Diagnostic, FileId, Span};
use clr_lite_syntax::{self as syntax, DeclarationId, DeclarationKind, Identifier, Name, TypeKeyword};
use rustc_hash::FxHashMap;

use super::modifiers::Written;
use super::type_parameters::Generic;
use crate::limits::MOST_LEVELS;
use crate::names::ScopeKind;
use crate::*;

/// What the declarations of classes, structs, interfaces, enums and delegates have in common.
#[derive(Clone, Copy)]
pub(super) struct TypeDeclaration<'a> {
    id: DeclarationId,
    namespace: NamespaceId,
    outer: ScopeId,
    name: Identifier,
    kind: TypeDefKind,
    is_record: bool,
    written: Written,
    type_parameters: &'a [syntax::TypeParameter],
    members: &'a [DeclarationId],
}

impl<'a> TypeDeclaration<'a> {
    pub fn new(symbols: &'a Symbols, namespace: NamespaceId, outer: ScopeId, id: DeclarationId) -> Option<Self> {
        let declaration = &symbols.scope_tree(outer)[id];
        let (name, kind, type_parameters, members) = match &declaration.kind {
            DeclarationKind::Delegate(delegate) => {
                (delegate.name, TypeDefKind::Delegate, &delegate.type_parameters, &[][..])
            }
            DeclarationKind::Type(ty) => {
                let kind = match ty.keyword {
                    TypeKeyword::Class => TypeDefKind::Class,
                    TypeKeyword::Struct => TypeDefKind::Struct,
                    TypeKeyword::Interface => TypeDefKind::Interface,
                    TypeKeyword::Enum => TypeDefKind::Enum,
                };
                (ty.name, kind, &ty.type_parameters, &ty.members[..])
            }
            _ => return None,
        };
        let is_record = matches!(&declaration.kind, DeclarationKind::Type(ty) if ty.is_record);
        Some(Self {
            id,
            namespace,
            outer,
            name,
            kind,
            is_record,
            written: declaration.modifiers,
            type_parameters,
            members,
        })
    }

    fn is_partial(&self) -> bool {
        self.written.contains(Written::PARTIAL)
    }

    /// Declarations with one key declare one type, or clash.
    fn key(&self) -> (NamespaceId, Name, usize, Option<FileId>) {
        let file = self.written.contains(Written::FILE).then_some(self.name.span.file);
        (self.namespace, self.name.name, self.type_parameters.len(), file)
    }
}

pub(super) struct TypeBuilder<'a> {
    pub symbols: &'a Symbols,
    pub types: Vec<TypeDefId>,
    pub diagnostics: &'a mut Vec<Diagnostic>,
}

impl<'a> TypeBuilder<'a> {
    pub fn declare_top_level(&mut self, declarations: Vec<TypeDeclaration<'a>>) {
        let symbols = self.symbols;
        let groups = self.group(declarations);
        let statements = symbols.top_level_statements().map(|(_, span)| span);
        let is_program =
            |group: &&Vec<TypeDeclaration>| group[0].key() == (NamespaceId::GLOBAL, symbols.name("Program"), 0, None);
        match (statements, groups.iter().find(is_program).map(|group| group[0])) {
            (Some(span), None) => self.declare_program(span),
            (Some(_), Some(part)) if part.kind != TypeDefKind::Class => {
                self.diagnostics.push(errors::duplicate_type(part.name.span, "Program"));
            }
            (Some(_), Some(part)) if !part.is_partial() => {
                self.diagnostics.push(errors::missing_partial(part.name.span, "Program"));
            }
            _ => {}
        }
        for group in groups {
            let name = group[0].name;
            let is_namespace = symbols.namespaces.is_opened_by_source(group[0].namespace, name.name);
            if is_namespace && group[0].type_parameters.is_empty() {
                self.diagnostics.push(errors::duplicate_type(name.span, symbols.text(name.name)));
            }
            self.declare(&group, None);
        }
    }

    /// The class of the top-level statements, when the source has no part of it.
    fn declare_program(&mut self, span: Span) {
        self.types.push(self.symbols.add(TypeDef {
            name: self.symbols.name("Program"),
            namespace: NamespaceId::GLOBAL,
            enclosing: None,
            kind: TypeDefKind::Class,
            accessibility: Accessibility::Internal,
            modifiers: Modifiers::IMPLICIT,
            type_parameters: Vec::new(),
            arity: 0,
            origin: Origin::Source(span),
            special: None,
            lazy: LazyTypeDef::default(),
        }));
    }

    /// Sorts declarations into the types that they declare, in the order of each type's first one.
    fn group(&mut self, declarations: Vec<TypeDeclaration<'a>>) -> Vec<Vec<TypeDeclaration<'a>>> {
        let mut groups: Vec<Vec<TypeDeclaration>> = Vec::new();
        let mut indices = FxHashMap::default();
        for declaration in declarations {
            let index = *indices.entry(declaration.key()).or_insert(groups.len());
            let Some(first) = groups.get(index).map(|group| group[0]) else {
                groups.push(vec![declaration]);
                continue;
            };
            self.diagnostics.extend(self.clash(first, declaration));
            if first.kind == declaration.kind && !matches!(first.kind, TypeDefKind::Enum | TypeDefKind::Delegate) {
                groups[index].push(declaration);
            } else {
                groups.push(vec![declaration]);
            }
        }
        groups
    }

    fn clash(&self, first: TypeDeclaration, later: TypeDeclaration) -> Option<Diagnostic> {
        let (span, name) = (later.name.span, self.symbols.text(later.name.name));
        let diagnostic = match (
            first.is_partial(),
            later.is_partial(),
            (first.kind, first.is_record) == (later.kind, later.is_record),
        ) {
            (true, true, true) => return None,
            (false, true, true) => return Some(errors::missing_partial(first.name.span, name)),
            (true, true, false) => errors::partial_kinds_differ(span, name),
            (true, false, true) => errors::missing_partial(span, name),
            _ => match self.symbols.scope_type(later.outer) {
                Some(enclosing) => errors::duplicate_member(span, self.symbols.display(enclosing), name),
                None => errors::duplicate_type(span, name),
            },
        };
        Some(diagnostic.with_label(first.name.span, "the earlier declaration"))
    }

    fn declare(&mut self, parts: &[TypeDeclaration<'a>], enclosing: Option<TypeDefId>) -> TypeDefId {
        let (symbols, first) = (self.symbols, parts[0]);
        let (accessibility, modifiers) = self.modifiers(parts, enclosing);
        let mut type_parameters = enclosing.map_or(Vec::new(), |enclosing| symbols[enclosing].type_parameters.clone());
        let own = self.type_parameters(parts, type_parameters.len());
        type_parameters.extend(own);

        let origin = Origin::Source(first.name.span);
        let may_be_special = type_parameters.is_empty()
            && enclosing.is_none()
            && symbols.is_in_core_library(origin)
            && symbols.namespace_name(first.namespace) == "System";
        let definition = symbols.add(TypeDef {
            name: first.name.name,
            namespace: first.namespace,
            enclosing,
            kind: first.kind,
            accessibility,
            modifiers,
            type_parameters,
            arity: first.type_parameters.len(),
            origin,
            special: SpecialType::named(symbols.text(first.name.name)).filter(|_| may_be_special),
            lazy: LazyTypeDef::default(),
        });
        self.types.push(definition);

        let scoped = |part: &TypeDeclaration| {
            let scope = |kind| symbols.inner_scope(part.outer, kind, part.written.contains(Written::UNSAFE));
            let (header, body) = (scope(ScopeKind::TypeHeader(definition)), scope(ScopeKind::TypeBody(definition)));
            TypePart { declaration: part.id, header, body }
        };
        let scopes = symbols[definition].lazy.parts.get_or_init(|| parts.iter().map(scoped).collect());
        let nested = parts.iter().zip(scopes).flat_map(|(part, scopes)| {
            part.members.iter().filter_map(|&id| TypeDeclaration::new(symbols, part.namespace, scopes.body, id))
        });
        let mut groups = self.group(nested.collect());
        if let Some(inner) = groups.first().map(|group| group[0].name)
            && symbols.enclosing_definitions(definition).count() > MOST_LEVELS
        {
            self.diagnostics.push(errors::nested_too_deeply(inner.span, symbols.text(inner.name), MOST_LEVELS));
            groups.clear();
        }
        let nested = symbols.member_list(groups.iter().map(|group| self.declare(group, Some(definition)).into()));
        symbols[definition].lazy.nested_types.get_or_init(|| nested);
        definition
    }

    fn modifiers(&mut self, parts: &[TypeDeclaration], enclosing: Option<TypeDefId>) -> (Accessibility, Modifiers) {
        let (symbols, first) = (self.symbols, parts[0]);
        let (allowed, mut modifiers) = match first.kind {
            TypeDefKind::Class => (Written::STATIC | Written::ABSTRACT | Written::SEALED, Modifiers::empty()),
            TypeDefKind::Struct => (Written::READONLY | Written::REF, Modifiers::SEALED),
            TypeDefKind::Interface => (Written::empty(), Modifiers::ABSTRACT),
            TypeDefKind::Enum | TypeDefKind::Delegate => (Written::empty(), Modifiers::SEALED),
        };
        let mut allowed = allowed | Written::ACCESS | Written::FILE | Written::PARTIAL;
        allowed.set(Written::UNSAFE, first.kind != TypeDefKind::Enum);
        if first.is_record {
            allowed -= Written::STATIC | Written::REF;
            modifiers |= Modifiers::RECORD;
        }
        allowed.set(Written::NEW, enclosing.is_some());

        let mut accessibility = None;
        for part in parts {
            let (declared, more) = symbols.read_modifiers(part.written, allowed, part.name.span, self.diagnostics);
            if accessibility.zip(declared).is_some_and(|(earlier, declared)| earlier != declared) {
                self.diagnostics
                    .push(errors::partial_accessibilities_differ(first.name.span, symbols.text(first.name.name)));
            }
            accessibility = accessibility.or(declared);
            modifiers |= more;
        }
        modifiers.set(Modifiers::EXTENSION, parts.iter().any(|part| self.declares_extensions(part)));
        if modifiers.contains(Modifiers::FILE) && (enclosing.is_some() || accessibility.is_some()) {
            let error =
                if enclosing.is_some() { errors::nested_file_type } else { errors::file_type_with_accessibility };
            self.diagnostics.push(error(first.name.span));
        }
        let default = enclosing.map_or(Accessibility::Internal, |enclosing| symbols.default_accessibility(enclosing));
        (accessibility.unwrap_or(default), modifiers)
    }

    fn declares_extensions(&self, part: &TypeDeclaration) -> bool {
        let tree = self.symbols.scope_tree(part.outer);
        part.members.iter().any(|&member| match &tree[member].kind {
            DeclarationKind::Method(method) => {
                method.parameters.first().is_some_and(|first| first.modifiers.contains(Written::THIS))
            }
            other => matches!(other, DeclarationKind::Extension(_)),
        })
    }

    fn type_parameters(&mut self, parts: &[TypeDeclaration], inherited: usize) -> Vec<TypeParameterId> {
        let (symbols, first) = (self.symbols, parts[0]);
        for (expected, found) in parts.iter().flat_map(|part| first.type_parameters.iter().zip(part.type_parameters)) {
            let name = symbols.text(first.name.name);
            if expected.name.name != found.name.name {
                self.diagnostics.push(errors::partial_type_parameters_differ(first.name.span, name));
            } else if expected.variance != found.variance {
                self.diagnostics.push(errors::partial_variances_differ(first.name.span, name));
            }
        }
        let clauses = || parts.iter().flat_map(|part| symbols.constraint_clauses(part.outer, part.id));
        let header = Generic {
            name: first.name.name,
            is_method: false,
            first_index: inherited,
            allows_variance: matches!(first.kind, TypeDefKind::Interface | TypeDefKind::Delegate),
        };
        let lifts = |name| clauses().any(|clause| symbols.requires_value_type(clause, name));
        symbols.declare_type_parameters(first.outer, header, first.type_parameters, lifts, self.diagnostics)
    }
}

impl Symbols {
    pub(crate) fn parts(&self, definition: TypeDefId) -> &[TypePart] {
        self[definition].lazy.parts.get().map_or(&[], Vec::as_slice)
    }

    /// A scope inside a source type: that of its first declaration, if it has one.
    pub fn type_scope(&self, definition: TypeDefId) -> Option<ScopeId> {
        self.parts(definition).first().map(|part| part.body).or_else(|| {
            let file = self.import_scopes[self[definition].origin.span()?.file.index()];
            Some(self.inner_scope(file, ScopeKind::TypeBody(definition), false))
        })
    }

    /// The scope of the first file that has top-level statements, and the place of the first of them.
    pub(crate) fn top_level_statements(&self) -> Option<(ScopeId, Span)> {
        let mut files = self.trees.iter().zip(&self.import_scopes);
        files.find_map(|(tree, &scope)| Some((scope, tree[*tree.statements.first()?].span)))
    }
}
