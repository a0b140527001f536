//! The rules of `required` members: whoever can create the type must be able to set them.

use super::{Checker, Complaint};
use crate::*;

impl Checker<'_> {
    pub(super) fn check_required(&mut self, member: Member) {
        let (symbols, modifiers) = (self.symbols, self.symbols.header(member).modifiers);
        if modifiers.contains(Modifiers::REQUIRED)
            && let Some(complaint) = self.requirement_mistake(member)
        {
            self.complain(member, complaint);
        }
        let is_required = |base: &MemberRef| symbols.header(base.definition).modifiers.contains(Modifiers::REQUIRED);
        if matches!(member, Member::Field(_) | Member::Property(_))
            && let Some(base) = symbols.find_inherited(member).filter(is_required)
        {
            match modifiers.is_override() {
                true if modifiers.contains(Modifiers::REQUIRED) => {}
                true => self.compare(member, base, errors::override_not_required),
                false => self.compare(member, base, errors::hides_required_member),
            }
        }
    }

    fn requirement_mistake(&self, member: Member) -> Option<Complaint> {
        let (symbols, modifiers) = (self.symbols, self.symbols.header(member).modifiers);
        let writer = match symbols.reference(member).property() {
            Some(property) => symbols.setter(property).map(|setter| setter.definition.into()),
            None => (!modifiers.contains(Modifiers::READONLY)).then_some(member),
        };
        Some(match writer {
            _ if modifiers.intersects(Modifiers::STATIC | Modifiers::EXPLICIT)
                || self.owner_kind() == TypeDefKind::Interface =>
            {
                |span, _| errors::modifier_not_allowed(span, "required")
            }
            None => errors::required_member_not_settable,
            Some(writer) if !symbols.is_confined_by(self.owner.into(), writer) => errors::required_member_less_visible,
            Some(_) => return None,
        })
    }
}
