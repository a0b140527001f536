//! For a name that means nothing, the nearest one that does.

use std::sync::atomic::Ordering;

use clr_lite_diagnostics::Diagnostic;
use clr_lite_metadata::framework;
use clr_lite_syntax::{Name, SimpleName};

use super::ScopeKind;
use super::usings::{UsingKind, Usings};
use crate::*;

/// One slip is allowed for each this many characters. Letter case is free.
const CHARACTERS_PER_SLIP: usize = 3;

/// Only so many names are compared, innermost first, so that many errors among many names stay quick.
const MOST_CANDIDATES: usize = 2000;

/// A search costs as much as binding a hundred statements, and nobody reads on past this many errors.
const MOST_SEARCHES: usize = 1000;

type Names<'a> = Box<dyn Iterator<Item = &'a str> + 'a>;

/// A bit for each ASCII character in a name, whatever its case.
fn alphabet(name: &str) -> u128 {
    name.bytes().filter(u8::is_ascii).fold(0, |bits, byte| bits | 1 << byte.to_ascii_lowercase())
}

impl Symbols {
    /// Counts a search, and says whether the compilation can still afford it.
    fn may_search(&self) -> bool {
        self.suggestion_searches.fetch_add(1, Ordering::Relaxed) < MOST_SEARCHES
    }

    /// Adds a note that names the candidate nearest to `name`, if any is near.
    pub fn suggest<'a>(&self, error: Diagnostic, name: Name, candidates: impl Iterator<Item = &'a str>) -> Diagnostic {
        if !self.may_search() {
            return error;
        }
        let (written, folded) = (self.text(name), self.text(name).to_lowercase());
        // The suffix that all attributes share makes no two of them alike.
        let length = written.strip_suffix("Attribute").unwrap_or(written).len();
        let is_near = |slips: usize| slips * CHARACTERS_PER_SLIP < length.max(1);
        // Each character that the other name lacks takes a slip, which rules most names out cheaply.
        let own = alphabet(written);
        let is_possible = |other: &str| {
            is_near(other.len().abs_diff(written.len())) && is_near((own & !alphabet(other)).count_ones() as usize)
        };
        let others = candidates.take(MOST_CANDIDATES).filter(|&other| other != written && is_possible(other));
        let nearest = others.map(|other| (strsim::osa_distance(&folded, &other.to_lowercase()), other)).min();
        match nearest.filter(|&(slips, _)| is_near(slips)) {
            Some((_, other)) => error.with_note(format!("did you mean '{other}'?")),
            None => error,
        }
    }

    /// Adds the directives that would bring a type of this name into scope, or else the nearest name that is in scope,
    /// among `values` and the types and namespaces.
    pub fn suggest_in_scope<'a>(
        &'a self,
        error: Diagnostic,
        scope: ScopeId,
        name: &SimpleName,
        values: impl Iterator<Item = &'a str>,
    ) -> Diagnostic {
        const MOST_DIRECTIVES: usize = 3;
        let homes = self.namespaces_with_type(name.identifier.name, name.type_arguments.len()).take(MOST_DIRECTIVES);
        let error = homes.fold(error, |error, home| {
            error.with_note(format!("'using {};' would bring one into scope", self.display(home)))
        });
        if !error.notes.is_empty() {
            return error;
        }
        let types = self.scope_chain(scope).flat_map(|(scope, kind)| self.type_names_of_scope(scope, kind));
        self.suggest(self.note_absence_from_library(error, None, name), name.identifier.name, values.chain(types))
    }

    /// Adds a note if .NET has a type of this name, in the given namespace or in any, and std-lib does not.
    pub(super) fn note_absence_from_library(
        &self,
        error: Diagnostic,
        namespace: Option<NamespaceId>,
        name: &SimpleName,
    ) -> Diagnostic {
        if !self.may_search() {
            return error;
        }
        let (text, arity) = (self.text(name.identifier.name), name.type_arguments.len());
        let in_metadata = if arity == 0 { text.to_owned() } else { format!("{text}`{arity}") };
        let home = namespace.map(|it| self.namespace_name(it)).or_else(|| framework::namespace_with_type(&in_metadata));
        match home.filter(|home| self.has_std_lib() && framework::has_name(&format!("{home}.{in_metadata}"))) {
            Some(home) => error.with_note(format!(".NET has '{home}.{text}', but std-lib does not")),
            None => error,
        }
    }

    /// The names of the types and namespaces in a namespace, or of the types nested in a type.
    pub fn type_names_in(&self, container: NamespaceOrType) -> Vec<&str> {
        self.type_names(container).collect()
    }

    pub(super) fn type_names(&self, container: NamespaceOrType) -> Names<'_> {
        match container {
            NamespaceOrType::Namespace(namespace) => Box::new(self.names_in(namespace)),
            NamespaceOrType::Type(ty) => {
                let nested = self.definition(ty).into_iter().flat_map(|definition| self.nested_types(definition));
                Box::new(nested.map(|nested| self.text(self[nested].name)))
            }
        }
    }

    pub(super) fn type_names_of_scope<'a>(
        &'a self,
        scope: ScopeId,
        kind: &'a ScopeKind,
    ) -> impl Iterator<Item = &'a str> {
        let (container, usings) = match kind {
            &ScopeKind::TypeBody(definition) => (Some(NamespaceOrType::Type(self.instance_type(definition))), None),
            &ScopeKind::Namespace(namespace) => (Some(NamespaceOrType::Namespace(namespace)), None),
            ScopeKind::Imports(imports) => {
                (Some(NamespaceOrType::Namespace(imports.namespace)), Some(self.usings(scope, imports)))
            }
            _ => (None, None),
        };
        let imported = usings.into_iter().flat_map(Usings::iter).flat_map(|using| match using.kind {
            UsingKind::Namespace(namespace) => self.type_names(NamespaceOrType::Namespace(namespace)),
            UsingKind::Static(ty) => self.type_names(NamespaceOrType::Type(ty)),
            UsingKind::Alias(name, _) => Box::new(std::iter::once(self.text(name))),
        });
        let parameters = self.scope_type_parameters(kind).iter().map(|&parameter| self.text(self[parameter].name));
        parameters.chain(container.into_iter().flat_map(|container| self.type_names(container))).chain(imported)
    }
}
