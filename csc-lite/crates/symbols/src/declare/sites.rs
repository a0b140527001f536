//! The way from a source symbol to each of its declarations.

use clr_lite_syntax::{Declaration, Name};

use crate::*;

impl Symbols {
    /// Where a member is written, with the scope inside each place. An accessor or an implied member has none, and a
    /// partial member has its implementation last.
    pub fn declarations_of(&self, member: Member) -> Vec<(ScopeId, &Declaration)> {
        let mut sites = Vec::from_iter(self.partial_definitions.get(&member).copied());
        match member {
            Member::Type(definition) => {
                sites.extend(
                    self.parts(definition).iter().map(|it| Declared { scope: it.body, declaration: it.declaration }),
                );
            }
            Member::Method(method) => match self[method].syntax.get().copied() {
                Some(MethodSyntax::Whole(declared)) => sites.push(declared),
                Some(MethodSyntax::Partial { definition, implementation }) => {
                    sites.extend([definition, implementation])
                }
                _ => {}
            },
            Member::Field(field) if self[field].modifiers.contains(Modifiers::IMPLICIT) => {}
            Member::Field(field) => {
                sites.extend(self[field].syntax.map(|it| Declared { scope: it.scope, declaration: it.declaration }));
            }
            Member::Property(property) => sites.extend(self[property].syntax),
            Member::Event(event) => sites.extend(self[event].syntax),
        }
        sites.into_iter().map(|declared| (declared.scope, self.declaration(declared))).collect()
    }

    /// The type, or else the namespace, that has a name in a namespace. A generic type has no arguments yet.
    pub fn namespace_member(&self, namespace: NamespaceId, name: Name, arity: usize) -> Option<NamespaceOrType> {
        let types = self.types_named(namespace, name).filter(|&definition| self[definition].arity == arity);
        let ty = types.min_by_key(|&definition| !self.is_accessible(definition, None, None));
        let inner = || self.namespaces.child(namespace, name).filter(|_| arity == 0).map(NamespaceOrType::Namespace);
        ty.map(|definition| NamespaceOrType::Type(self.instance_type(definition))).or_else(inner)
    }
}
