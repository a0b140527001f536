//! What the name under the cursor stands for, whether it is used there or declared.

use clr_lite_bind::{Variable, VariableKind};
use clr_lite_bound::{Body, ExprKind, FunctionKind, LocalKind};
use clr_lite_compiler::Analysis;
use clr_lite_diagnostics::Span;
use clr_lite_symbols::{Member, MethodRef, Modifiers, NamespaceOrType, Symbols};
use clr_lite_syntax::{Expression, ExpressionKind, Name};

use crate::entity::Entity;
use crate::site::{Qualifier, Site};
use crate::{bodies, initializers};

/// `word` is the text at the place.
pub fn of_name(analysis: &Analysis, at: Span, word: &str) -> Option<Entity> {
    if let Some(site) = Site::find(analysis, at) {
        return used(analysis, &site);
    }
    declared(analysis, at).or_else(|| {
        let (symbols, ty) = (analysis.symbols(), initializers::initialized_type(analysis, at)?);
        initializers::initialized_member(symbols, ty, symbols.name(word.trim_start_matches('@')), at)
    })
}

fn used(analysis: &Analysis, site: &Site) -> Option<Entity> {
    let (symbols, name) = (site.symbols, site.name.identifier);
    let meanings = site.meanings();
    match meanings.first() {
        Some(Entity::Method { .. }) => chosen(site, &meanings).or(meanings.first().copied()),
        Some(Entity::Type(_)) if !site.name.type_arguments.is_empty() && site.qualifier == Qualifier::None => {
            match symbols.resolve_simple_name(site.scope(), site.name, &mut Vec::new()) {
                NamespaceOrType::Type(ty) if !ty.is_error() => Some(Entity::Type(ty)),
                _ => meanings.first().copied(),
            }
        }
        Some(&only) => Some(only),
        None if name.name == Name::VAR => inferred_type(analysis, name.span),
        None => site.meanings_of(symbols.name(&format!("{}Attribute", symbols.text(name.name))), None).pop(),
    }
}

/// The overload that the binder chose, with its type arguments.
fn chosen(site: &Site, overloads: &[Entity]) -> Option<Entity> {
    let (symbols, group) = (site.symbols, site.expression?);
    let tree = symbols.tree(group.file);
    let is_call =
        |it: &&Expression| matches!(it.kind, ExpressionKind::Invocation { target, .. } if tree[target].span == group);
    let whole = tree.expressions().find(is_call).map_or(group, |call| call.span);
    bodies::search(site.body.as_ref()?, whole, |expr| {
        let method = called(&expr.kind)?;
        let is_same = |overload: MethodRef| {
            symbols.least_overridden(overload).definition == symbols.least_overridden(method).definition
        };
        overloads.iter().find_map(|overload| match *overload {
            Entity::Method { method: overload, is_extension } if is_same(overload) => {
                let receiver = if let Qualifier::Value(ty) = site.qualifier { ty } else { method.owner };
                let nearest = symbols.most_derived_override(method.into(), receiver).method().unwrap_or(method);
                Some(Entity::Method { method: MethodRef { arguments: method.arguments, ..nearest }, is_extension })
            }
            _ => None,
        })
    })
}

fn called(kind: &ExprKind) -> Option<MethodRef> {
    match kind {
        ExprKind::Call(call) => Some(call.method),
        ExprKind::NewDelegate { method, .. } => Some(*method),
        _ => None,
    }
}

/// The type that a `var` stands for, which is that of the first variable after it.
fn inferred_type(analysis: &Analysis, keyword: Span) -> Option<Entity> {
    let body = bodies::observe(analysis, keyword).1?;
    let named = body.tables.locals.iter().rev().filter(|local| local.name.is_some());
    let later = named.filter(|local| local.span.file == keyword.file && local.span.start > keyword.end);
    let next = later.min_by_key(|local| (local.span, local.ty.is_error()))?;
    (!next.ty.is_error()).then_some(Entity::Type(next.ty))
}

/// What is declared with the name at a place.
fn declared(analysis: &Analysis, at: Span) -> Option<Entity> {
    let symbols = analysis.symbols();
    let is_here = |span: Option<Span>| span.is_some_and(|span| span.contains(at) && span.end == at.end);
    let members = symbols
        .source_types()
        .iter()
        .flat_map(|&ty| [Member::Type(ty)].into_iter().chain(symbols.members(ty).iter().copied()));
    let is_written = |&member: &Member| {
        let header = symbols.header(member);
        is_here(header.origin.span())
            && !header.modifiers.contains(Modifiers::IMPLICIT)
            && member.as_method().is_none_or(|it| !symbols[it].kind.is_accessor())
    };
    if let Some(member) = members.into_iter().find(is_written) {
        return Some(Entity::of_member(symbols, symbols.reference(member)));
    }
    let mut parameters = symbols.parameters_in_scope(symbols.scope_at(at));
    if let Some(parameter) = parameters.find(|it| is_here(symbols[it.id].origin.span())) {
        let variable = Variable { name: parameter.name, span: at, ty: parameter.ty, kind: VariableKind::Parameter };
        return Some(Entity::Variable(variable));
    }
    declared_in_body(symbols, &bodies::observe(analysis, at).1?, at)
}

fn declared_in_body(symbols: &Symbols, body: &Body, at: Span) -> Option<Entity> {
    // A lambda that was bound on trial has left its variables too, of which the wrong ones have no type.
    let candidates = body.tables.locals.iter().filter(|local| local.span == at);
    if let Some(local) = candidates.max_by_key(|local| !local.ty.is_error()) {
        let kind = if let LocalKind::Parameter(_) = local.kind { VariableKind::Parameter } else { VariableKind::Local };
        return Some(Entity::Variable(Variable { name: local.name?, span: at, ty: local.ty, kind }));
    }
    body.tables.functions.iter().find_map(|function| match function.kind {
        FunctionKind::Local(method) if function.span == at => {
            Some(Entity::Method { method: symbols.method_ref(method), is_extension: false })
        }
        _ => None,
    })
}
