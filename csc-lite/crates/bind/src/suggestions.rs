//! For a name that means nothing, the nearest one that does.

use crate::prelude::*;

/// One slip is allowed for each this many characters. Letter case is free.
const CHARACTERS_PER_SLIP: usize = 3;

impl Binder<'_> {
    /// Looks among the variables in scope and the members of the containing type.
    pub fn suggest_in_scope(&self, diagnostic: Diagnostic, name: Name) -> Diagnostic {
        let names = self.scopes.visible(self.context.locals).chain(self.member_names(self.containing_type()));
        self.suggest(diagnostic, name, names)
    }

    pub fn suggest_member(&self, diagnostic: Diagnostic, name: Name, ty: Option<TypeId>) -> Diagnostic {
        self.suggest(diagnostic, name, ty.into_iter().flat_map(|ty| self.member_names(ty)))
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

    fn suggest(&self, diagnostic: Diagnostic, name: Name, candidates: impl Iterator<Item = Name>) -> Diagnostic {
        let written = self.text(name).to_lowercase();
        let others = candidates.filter(|&other| other != name).map(|other| self.text(other));
        let nearest = others.map(|other| (strsim::osa_distance(&written, &other.to_lowercase()), other)).min();
        match nearest.filter(|&(slips, _)| slips * CHARACTERS_PER_SLIP < written.len()) {
            Some((_, other)) => diagnostic.with_note(format!("did you mean '{other}'?")),
            None => diagnostic,
        }
    }
}
