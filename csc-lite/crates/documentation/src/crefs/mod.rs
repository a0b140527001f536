//! What a `cref` refers to. Unlike in code, a name finds only what a type itself declares, however private that is.

mod syntax;
mod types;

use clr_lite_diagnostics::{Diagnostic, Span};
use clr_lite_symbols::{Member, NamespaceOrType, Parameter, RefKind, ScopeId, Symbols, TypeDefId};
use clr_lite_syntax::Name;

use crate::{errors, ids};
use syntax::{Cref, Segment, Special};
use types::Names;

/// The id of what a cref names, or `!:` and its text.
pub(crate) fn resolve(symbols: &Symbols, scope: ScopeId, text: &str, at: Span, found: &mut Vec<Diagnostic>) -> String {
    if text.as_bytes().get(1) == Some(&b':') && text.as_bytes().get(2) != Some(&b':') {
        return text.to_owned();
    }
    let failed = format!("!:{}", with_angle_brackets(text));
    let Some(cref) = syntax::parse(text) else {
        found.push(errors::unreadable_reference(at, text));
        return failed;
    };
    let mut names = Names { symbols, scope, declared: Vec::new() };
    if let [chosen, others @ ..] = &names.members(&cref)[..] {
        found.extend(others.first().map(|_| errors::ambiguous_reference(at, text, symbols.display(*chosen))));
        return ids::of_member(symbols, *chosen);
    }
    let is_plain_name = cref.parameters.is_none() && cref.special.is_none();
    found.push(match is_plain_name.then(|| names.container(&cref.path, &cref.path.segments)).flatten() {
        Some(NamespaceOrType::Namespace(namespace)) => return format!("N:{}", symbols.namespace_name(namespace)),
        Some(NamespaceOrType::Type(ty)) if let Some(definition) = symbols.definition(ty) => {
            return ids::of_member(symbols, definition.into());
        }
        Some(NamespaceOrType::Type(_)) => errors::reference_to_type_parameter(at, text),
        None => errors::unresolved_reference(at, text),
    });
    failed
}

/// A cref may have braces in their place, which XML does not need to escape.
fn with_angle_brackets(text: &str) -> String {
    text.replace('{', "<").replace('}', ">")
}

impl<'a> Names<'a> {
    /// The members, other than types, that fit a cref equally well.
    fn members(&mut self, cref: &Cref<'a>) -> Vec<Member> {
        let (symbols, segments) = (self.symbols, &cref.path.segments[..]);
        let (qualifier, last) = match (&cref.special, segments) {
            (None, [qualifier @ .., last]) => (qualifier, Some(last)),
            _ => (segments, None),
        };
        let owners: Vec<_> = match qualifier {
            [] => symbols
                .scope_type(self.scope)
                .into_iter()
                .flat_map(|inner| symbols.enclosing_definitions(inner))
                .collect(),
            _ => Vec::from_iter(self.definition(cref, qualifier)),
        };
        let declared =
            |owner| Some(self.candidates(owner, cref, last, !qualifier.is_empty())).filter(|it| !it.is_empty());
        let mut candidates = owners.into_iter().find_map(declared).unwrap_or_default();
        // A type's name with parameters after it is that of its constructor.
        if candidates.is_empty() && cref.special.is_none() && cref.parameters.is_some() {
            let created = self.definition(cref, segments).or_else(|| self.own_type_named(segments));
            candidates.extend(created.into_iter().flat_map(|ty| symbols.members_named(ty, Name::CONSTRUCTOR)));
        }
        candidates.retain(|&member| self.fits(member, cref, last));
        // A name without type parameters means a generic method only if there is no other.
        let is_generic = |member: &Member| member.as_method().is_some_and(|it| !symbols[it].type_parameters.is_empty());
        if !candidates.iter().all(is_generic) {
            candidates.retain(|member| !is_generic(member));
        }
        candidates
    }

    fn definition(&mut self, cref: &Cref<'a>, segments: &[Segment<'a>]) -> Option<TypeDefId> {
        let NamespaceOrType::Type(ty) = self.container(&cref.path, segments)? else { return None };
        self.symbols.definition(ty)
    }

    /// Inside a generic type, its constructor is named without type parameters.
    fn own_type_named(&self, segments: &[Segment]) -> Option<TypeDefId> {
        self.symbols
            .scope_type(self.scope)
            .filter(|&own| matches!(segments, [only] if only.name == self.symbols.text(self.symbols[own].name)))
    }

    fn candidates(&self, owner: TypeDefId, cref: &Cref, last: Option<&Segment>, is_qualified: bool) -> Vec<Member> {
        let symbols = self.symbols;
        let named = |name| symbols.members_named(owner, name).iter().copied();
        let all = || symbols.members(owner).iter().copied();
        let is_indexer = |member: &Member| matches!(*member, Member::Property(it) if symbols[it].is_indexer);
        match (&cref.special, last) {
            (Some(Special::Indexer), _) => all().filter(is_indexer).collect(),
            (Some(Special::Conversion { name, .. }), _) => named(symbols.name(name)).collect(),
            (Some(Special::Operator { text, is_checked }), _) => {
                let text = with_angle_brackets(text);
                let names = clr_lite_symbols::operator_names(&text, *is_checked);
                names.into_iter().flat_map(|name| named(symbols.name(&name))).collect()
            }
            (None, Some(last)) if is_qualified && last.name == symbols.text(symbols[owner].name) => {
                named(Name::CONSTRUCTOR).collect()
            }
            (None, Some(last)) => {
                let has_arity = |member: &Member| {
                    last.arguments.is_empty()
                        || member
                            .as_method()
                            .is_some_and(|it| symbols[it].type_parameters.len() == last.arguments.len())
                };
                // A field-like event has a field of its own name.
                let is_storage =
                    |member: &Member| matches!(member, Member::Field(_)) && named(symbols.name(last.name)).count() > 1;
                named(symbols.name(last.name))
                    .filter(|it| it.as_type().is_none() && has_arity(it) && !is_storage(it))
                    .collect()
            }
            (None, None) => Vec::new(),
        }
    }

    fn fits(&mut self, member: Member, cref: &Cref<'a>, last: Option<&Segment<'a>>) -> bool {
        let (symbols, outer) = (self.symbols, self.declared.len());
        let signature = match member {
            Member::Method(method) => {
                last.into_iter().for_each(|last| self.declare(last, &symbols[method].type_parameters));
                symbols.definition_signature(method)
            }
            Member::Property(property) if symbols[property].is_indexer => {
                symbols.property_definition_signature(property)
            }
            _ => return cref.parameters.is_none(),
        };
        let is_same = |(parameter, (kind, ty)): (&Parameter, &(RefKind, syntax::Type))| {
            parameter.ref_kind.is_by_ref() == kind.is_by_ref() && self.names_type(ty, parameter.ty)
        };
        let takes = |written: &Vec<_>| {
            written.len() == signature.parameters.len() && signature.parameters.iter().zip(written).all(is_same)
        };
        let gives = match &cref.special {
            Some(Special::Conversion { result, .. }) => self.names_type(result, signature.return_type),
            _ => true,
        };
        let fits = gives && cref.parameters.as_ref().is_none_or(takes);
        self.declared.truncate(outer);
        fits
    }
}
