//! The extension methods and other extension members that code can see (ECMA-334 12.8.10.3).

use clr_lite_syntax::Name;

use super::ScopeKind;
use super::usings::UsingKind;
use crate::*;

impl Symbols {
    /// The accessible extension methods of a name, in the sets that are tried one after another: for each enclosing
    /// namespace from the innermost, those that it declares and then those that its directives import.
    pub fn extension_methods(&self, scope: ScopeId, name: Name) -> Vec<Vec<MethodRef>> {
        self.extension_sets(scope, |class| {
            let methods = self.methods_named(self.instance_type(class), name);
            methods.filter(move |method| {
                self.is_extension_method(method.definition)
                    && self.is_accessible(method.definition, self[scope].within, None)
            })
        })
    }

    /// The accessible members of extension blocks that have a name, in the same sets. Their instance methods are
    /// extension methods too.
    pub fn extension_members(&self, scope: ScopeId, name: Name) -> Vec<Vec<ExtensionMember>> {
        self.extension_members_among(scope, &[name])
    }

    /// Likewise for several names, whose members compete by how near they are.
    pub fn extension_members_among(&self, scope: ScopeId, names: &[Name]) -> Vec<Vec<ExtensionMember>> {
        self.extension_sets(scope, |class| {
            let members = self.declared_extension_members(class).iter().copied();
            members.filter(move |member| {
                names.contains(&member.name) && self.is_accessible(member.probe, self[scope].within, None)
            })
        })
    }

    pub(super) fn extension_sets<Found: IntoIterator>(
        &self,
        scope: ScopeId,
        find: impl Fn(TypeDefId) -> Found,
    ) -> Vec<Vec<Found::Item>> {
        let mut sets = Vec::new();
        let mut add_set = |classes: &mut dyn Iterator<Item = TypeDefId>| {
            let (mut set, mut sources) = (Vec::new(), Vec::new());
            for class in classes.filter(|&class| self.is_visible_in_file(class, self[scope].file)) {
                let mut members = find(class).into_iter().peekable();
                // Several directives may import one class.
                if members.peek().is_some() && !sources.contains(&class) {
                    sources.push(class);
                    set.extend(members);
                }
            }
            sets.extend(Some(set).filter(|set| !set.is_empty()));
        };
        for (link, kind) in self.scope_chain(scope) {
            match kind {
                ScopeKind::Namespace(namespace) => add_set(&mut self.extension_classes(*namespace).iter().copied()),
                ScopeKind::Imports(imports) => {
                    add_set(&mut self.extension_classes(imports.namespace).iter().copied());
                    add_set(
                        &mut self.usings(link, imports).iter().flat_map(|using| self.classes_imported_by(using.kind)),
                    );
                }
                _ => {}
            }
        }
        sets
    }

    fn classes_imported_by(&self, using: UsingKind) -> impl Iterator<Item = TypeDefId> + '_ {
        let (many, one) = match using {
            UsingKind::Namespace(namespace) => (self.extension_classes(namespace), None),
            UsingKind::Static(ty) => {
                (&[][..], self.definition(ty).filter(|&class| self[class].modifiers.contains(Modifiers::EXTENSION)))
            }
            UsingKind::Alias(..) => (&[][..], None),
        };
        many.iter().copied().chain(one)
    }
}
