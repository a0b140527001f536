//! For a name that means nothing, the nearest one that does.

use clr_lite_diagnostics::Diagnostic;
use clr_lite_syntax::Name;

use super::ScopeKind;
use super::usings::UsingKind;
use crate::*;

/// One slip is allowed for each this many characters. Letter case is free.
const CHARACTERS_PER_SLIP: usize = 3;

/// Only so many names are compared, innermost first, so that many errors among many names stay quick.
const MOST_CANDIDATES: usize = 2000;

impl Symbols {
    /// Adds a note that names the candidate nearest to `name`, if any is near.
    pub fn suggest<'a>(&self, error: Diagnostic, name: Name, candidates: impl Iterator<Item = &'a str>) -> Diagnostic {
        let (written, folded) = (self.text(name), self.text(name).to_lowercase());
        let is_near = |slips: usize| slips * CHARACTERS_PER_SLIP < written.len();
        let others = candidates
            .take(MOST_CANDIDATES)
            .filter(|&other| other != written && is_near(other.len().abs_diff(written.len())));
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
        name: &clr_lite_syntax::SimpleName,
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
        self.suggest(error, name.identifier.name, values.chain(types))
    }

    /// The names of the types and namespaces in a namespace, or of the types nested in a type.
    pub fn type_names_in(&self, container: NamespaceOrType) -> Vec<&str> {
        match container {
            NamespaceOrType::Namespace(namespace) => self.names_in(namespace).collect(),
            NamespaceOrType::Type(ty) => {
                let nested = self.definition(ty).into_iter().flat_map(|definition| self.nested_types(definition));
                nested.map(|nested| self.text(self[nested].name)).collect()
            }
        }
    }

    pub(super) fn type_names_of_scope(&self, scope: ScopeId, kind: &ScopeKind) -> Vec<&str> {
        let mut names = match kind {
            &ScopeKind::TypeBody(definition) => {
                self.type_names_in(NamespaceOrType::Type(self.instance_type(definition)))
            }
            &ScopeKind::Namespace(namespace) => self.names_in(namespace).collect(),
            ScopeKind::Imports(imports) => {
                let imported = self.usings(scope, imports).iter().flat_map(|using| match using.kind {
                    UsingKind::Namespace(namespace) => self.type_names_in(NamespaceOrType::Namespace(namespace)),
                    UsingKind::Static(ty) => self.type_names_in(NamespaceOrType::Type(ty)),
                    UsingKind::Alias(name, _) => vec![self.text(name)],
                });
                self.names_in(imports.namespace).chain(imported).collect()
            }
            _ => Vec::new(),
        };
        names.extend(self.scope_type_parameters(kind).iter().map(|&parameter| self.text(self[parameter].name)));
        names
    }
}
