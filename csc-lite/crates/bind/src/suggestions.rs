//! For a name that means nothing, the nearest one that does.

use crate::prelude::*;

impl Binder<'_> {
    /// Looks among the variables in scope and the members of the containing type, and then among types.
    pub fn suggest_in_scope(&self, diagnostic: Diagnostic, name: &syntax::SimpleName) -> Diagnostic {
        let names = self.scopes.visible(self.context.locals).chain(self.member_names(self.containing_type()));
        self.symbols.suggest_in_scope(diagnostic, self.context.scope, name, names.map(|name| self.text(name)))
    }

    pub fn suggest_member(&self, diagnostic: Diagnostic, name: Name, ty: Option<TypeId>) -> Diagnostic {
        match ty {
            Some(ty) => self.symbols.suggest(diagnostic, name, self.member_names(ty).map(|name| self.text(name))),
            None => diagnostic,
        }
    }

    fn member_names(&self, ty: TypeId) -> impl Iterator<Item = Name> {
        let symbols = self.symbols;
        let members =
            symbols.base_types(ty).filter_map(|ty| symbols.definition(ty)).flat_map(|owner| symbols.members(owner));
        let is_nameable =
            |&&member: &&Member| member.as_method().is_none_or(|method| symbols[method].kind == MethodKind::Ordinary);
        let usable = members.filter(is_nameable).filter(|&&member| self.is_accessible(member, None));
        usable.map(|&member| symbols.header(member).name)
    }
}
