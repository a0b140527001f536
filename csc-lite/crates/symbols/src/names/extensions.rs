//! The extension methods that a call can see (ECMA-334 12.8.10.3).

use clr_lite_syntax::Name;

use super::ScopeKind;
use super::usings::UsingKind;
use crate::*;

impl Symbols {
    /// The accessible extension methods of a name, in the sets that are tried one after another: for each enclosing
    /// namespace from the innermost, those that it declares and then those that its directives import.
    pub fn extension_methods(&self, scope: ScopeId, name: Name) -> Vec<Vec<MethodRef>> {
        let mut sets = Vec::new();
        let mut add_set = |classes: &mut dyn Iterator<Item = TypeDefId>| {
            let mut set: Vec<MethodRef> = Vec::new();
            for method in classes.flat_map(|class| self.methods_named(self.instance_type(class), name)) {
                if self.is_usable_extension(scope, method.definition) && !set.contains(&method) {
                    set.push(method);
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
            UsingKind::Static(ty) => (&[][..], self.definition(ty)),
            UsingKind::Alias(..) => (&[][..], None),
        };
        many.iter().copied().chain(one)
    }

    fn is_usable_extension(&self, scope: ScopeId, method: MethodId) -> bool {
        let class = &self[self[method].owner];
        let is_in_this_file = || class.origin.span().is_some_and(|span| span.file == self[scope].file);
        self.is_extension_method(method)
            && self.is_accessible(method, self[scope].within, None)
            && (!class.modifiers.contains(Modifiers::FILE) || is_in_this_file())
    }
}
