//! Members that hide inherited ones, and the `new` modifier that says so (ECMA-334 15.3.5).

use super::Checker;
use crate::*;

impl Checker<'_> {
    pub(super) fn check_hiding(&mut self, member: Member) {
        let (symbols, modifiers) = (self.symbols, self.symbols.header(member).modifiers);
        let is_unnamed = member.as_method().is_some_and(|method| symbols[method].kind != MethodKind::Ordinary);
        if is_unnamed || modifiers.contains(Modifiers::EXPLICIT) || self.owner_kind() == TypeDefKind::Enum {
            return;
        }
        let is_intended = modifiers.contains(Modifiers::NEW);
        let Some(hidden) = symbols.find_inherited(member) else {
            if is_intended {
                self.complain(member, errors::hides_nothing);
            }
            return;
        };
        if hidden.method().is_some_and(|hidden| symbols[hidden.definition].kind == MethodKind::Destructor) {
            return;
        }
        let inherited = symbols.header(hidden.definition).modifiers;
        let is_in_class = self.owner_kind() != TypeDefKind::Interface;
        let could_override = is_in_class
            && inherited.is_virtual()
            && std::mem::discriminant(&member) == std::mem::discriminant(&hidden.definition);
        let is_exposed = symbols.header(member).accessibility != Accessibility::Private;
        if is_in_class
            && inherited.is_abstract()
            && hidden.definition.as_type().is_none()
            && symbols.is_abstract(self.this)
            && is_exposed
        {
            self.compare(member, hidden, errors::hides_abstract_member);
        }
        if !is_intended {
            self.compare(
                member,
                hidden,
                if could_override { errors::hides_virtual_member } else { errors::hides_member },
            );
        }
    }
}
