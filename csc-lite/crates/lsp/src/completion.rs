//! Completion: every name that would mean something where the cursor is.

use std::collections::BTreeSet;

use clr_lite_bind::VariableKind;
use clr_lite_compiler::Analysis;
use clr_lite_diagnostics::Span;
use clr_lite_symbols::{Member, Modifiers, NamespaceOrType, Symbols, TypeDefKind};
use lsp_types::{CompletionItem, CompletionItemKind as Kind, CompletionResponse};
use rayon::prelude::*;

use crate::documents::Document;
use crate::entity::Entity;
use crate::site::{Qualifier, Site};
use crate::workspace::Workspace;
use crate::{description, initializers, keywords, typing};

pub fn complete(workspace: Workspace, document: &Document, offset: usize) -> Option<CompletionResponse> {
    let word = typing::word_at(&document.text, offset);
    let (before, typed) = (&document.text[..word.start], &document.text[word.clone()]);
    if typed.starts_with(|it: char| it.is_ascii_digit()) {
        return None;
    }
    let project = workspace.project_of(document);
    let (text, word) = typing::with_stand_in(&document.text, word, &project.options.defines);
    let (snapshot, options) = workspace.snapshot(project, document, &text);
    let (analysis, at) = (Analysis::new(&snapshot.sources, options).ok()?, snapshot.span(word));
    if let Some(names) = analysis.symbols().sibling_namespaces(at) {
        let names = names.into_iter().filter(|name| is_identifier(name));
        return Some(CompletionResponse::Array(names.map(|name| plain_item(name, Kind::MODULE)).collect()));
    }
    let settable = initialized_members(&analysis, at);
    if !settable.is_empty() {
        return Some(CompletionResponse::Array(settable));
    }
    let items = match Site::find(&analysis, at) {
        Some(site) => {
            let is_attribute = site.expression.is_none() && before.trim_end().ends_with('[');
            let suffix = if is_attribute { "Attribute" } else { "" };
            names(&site, suffix).into_iter().chain(keywords_at(&site).into_iter().map(keyword)).collect()
        }
        // The stand-in is in a comment or a string if it has not become a name.
        None if analysis.symbols().names().get(snapshot.sources.text(at)).is_none() => return None,
        None => keywords::BETWEEN.split(' ').map(keyword).collect(),
    };
    Some(CompletionResponse::Array(items))
}

fn keyword(word: &str) -> CompletionItem {
    plain_item(word, Kind::KEYWORD)
}

fn plain_item(label: &str, kind: Kind) -> CompletionItem {
    CompletionItem { label: label.to_owned(), kind: Some(kind), ..Default::default() }
}

fn keywords_at(site: &Site) -> BTreeSet<&'static str> {
    let is_top_level =
        site.symbols.scope_type(site.scope()).is_none_or(|it| site.symbols[it].modifiers.contains(Modifiers::IMPLICIT));
    let lists = match (site.qualifier, site.expression) {
        (Qualifier::None, Some(_)) if is_top_level => &[keywords::IN_CODE, keywords::IN_DECLARATIONS][..],
        (Qualifier::None, Some(_)) => &[keywords::IN_CODE],
        (Qualifier::None, None) => &[keywords::IN_DECLARATIONS],
        _ => &[],
    };
    lists.iter().flat_map(|list| list.split(' ')).collect()
}

/// Each candidate is looked up as if it were written, so that hiding and accessibility are the compiler's own.
fn names(site: &Site, dropped_suffix: &str) -> Vec<CompletionItem> {
    let symbols = site.symbols;
    let candidates: BTreeSet<_> = candidates(site).into_iter().filter(|name| is_identifier(name)).collect();
    let item = |name: &str| {
        let mut found = site.meanings_of(symbols.name(name), None);
        found.retain(|&entity| is_usable(site, entity));
        let short = name.strip_suffix(dropped_suffix).filter(|short| !short.is_empty());
        Some(item(symbols, short.unwrap_or(name), *found.first()?, found.len()))
    };
    candidates.into_par_iter().filter_map(item).collect()
}

/// The names that the compiler makes, here or in a library, cannot be written.
fn is_identifier(name: &str) -> bool {
    !name.is_empty() && !name.contains(['<', '.', '$', '`'])
}

fn candidates<'a>(site: &Site<'a>) -> Vec<&'a str> {
    let symbols = site.symbols;
    match site.qualifier {
        Qualifier::None => {
            let functions = site.surroundings.functions.iter().map(|&function| symbols[function].name);
            let local = site.variables().map(|variable| variable.name).chain(functions);
            local.map(|name| symbols.text(name)).chain(symbols.names_in_scope(site.scope())).collect()
        }
        Qualifier::Namespace(namespace) => symbols.type_names_in(NamespaceOrType::Namespace(namespace)),
        Qualifier::Type(ty) | Qualifier::Value(ty) | Qualifier::ValueOrType(ty) if !ty.is_error() => {
            let elements = symbols.tuple_names(ty).iter().flatten().map(|&name| symbols.text(name));
            elements.chain(symbols.member_names(ty)).chain(symbols.extension_names(site.scope())).collect()
        }
        _ => Vec::new(),
    }
}

/// Without `this`, an instance member cannot be named by itself.
fn is_usable(site: &Site, entity: Entity) -> bool {
    let is_of_instance = |member: Member| {
        let is_local = member.as_method().is_some_and(|method| site.surroundings.functions.contains(&method));
        !is_local && !site.symbols.header(member).modifiers.is_static()
    };
    site.qualifier != Qualifier::None || site.surroundings.has_this || !entity.member().is_some_and(is_of_instance)
}

fn item(symbols: &Symbols, label: &str, entity: Entity, overloads: usize) -> CompletionItem {
    let more = if overloads > 1 { format!(" (+{} more)", overloads - 1) } else { String::new() };
    let detail = Some(description::describe(symbols, entity) + &more);
    let label = if clr_lite_syntax::is_reserved_word(label) { format!("@{label}") } else { label.to_owned() };
    CompletionItem { label, kind: Some(kind_of(symbols, entity)), detail, ..Default::default() }
}

fn kind_of(symbols: &Symbols, entity: Entity) -> Kind {
    match entity {
        Entity::Namespace(_) => Kind::MODULE,
        Entity::Type(ty) => match symbols.definition_kind(ty) {
            Some(TypeDefKind::Struct) => Kind::STRUCT,
            Some(TypeDefKind::Interface) => Kind::INTERFACE,
            Some(TypeDefKind::Enum) => Kind::ENUM,
            None if symbols.is_type_parameter(ty) => Kind::TYPE_PARAMETER,
            _ => Kind::CLASS,
        },
        Entity::Member(member) => match member.definition {
            Member::Property(_) => Kind::PROPERTY,
            Member::Event(_) => Kind::EVENT,
            _ if symbols.is_enum(member.owner) => Kind::ENUM_MEMBER,
            field if symbols.header(field).modifiers.contains(Modifiers::CONST) => Kind::CONSTANT,
            _ => Kind::FIELD,
        },
        Entity::Method { .. } => Kind::METHOD,
        Entity::Variable(variable) if variable.kind == VariableKind::Constant => Kind::CONSTANT,
        Entity::Variable(_) => Kind::VARIABLE,
        Entity::TupleElement(..) => Kind::FIELD,
    }
}

/// The members that an object initializer can set, if a name stands where one of them would.
fn initialized_members(analysis: &Analysis, at: Span) -> Vec<CompletionItem> {
    let symbols = analysis.symbols();
    let Some(ty) = initializers::initialized_type(analysis, at) else { return Vec::new() };
    let names: BTreeSet<_> = symbols.member_names(ty).into_iter().filter(|name| is_identifier(name)).collect();
    // The braces of a collection more likely hold its elements.
    if names.contains("GetEnumerator") {
        return Vec::new();
    }
    let settable = |name| {
        let entity = initializers::initialized_member(symbols, ty, symbols.name(name), at)?;
        let is_settable = match entity.member()? {
            Member::Property(property) => symbols[property].setter.is_some(),
            Member::Field(field) => !symbols[field].modifiers.intersects(Modifiers::READONLY | Modifiers::CONST),
            _ => false,
        };
        (is_settable && !symbols.header(entity.member()?).modifiers.is_static()).then(|| item(symbols, name, entity, 1))
    };
    names.into_iter().filter_map(settable).collect()
}
