//! Finding the inherited member that a member overrides or hides.

use std::mem::discriminant;

use crate::*;

impl Symbols {
    /// The member that an `override` directly overrides, seen through the same type arguments.
    pub fn overridden(&self, member: impl Into<MemberRef>) -> Option<MemberRef> {
        let member = member.into();
        if !self.header(member.definition).modifiers.is_override() {
            return None;
        }
        let found = self.overridden.get_or_insert_with(member.definition, || self.find_overridden(member.definition));
        found.map(|base| self.substitute_member(base, &self.substitution_of_type(member.owner)))
    }

    /// The first declaration of a virtual member, which is the one that calls name.
    pub fn least_overridden(&self, member: impl Into<MemberRef>) -> MemberRef {
        let member = member.into();
        self.overridden_chain(member).last().unwrap_or(member)
    }

    pub(super) fn overridden_chain(&self, member: MemberRef) -> impl Iterator<Item = MemberRef> + '_ {
        std::iter::successors(self.overridden(member), |&base| self.overridden(base))
    }

    /// The override of a virtual member that a receiver of a given type has, or the member itself.
    pub fn most_derived_override(&self, member: MemberRef, receiver: TypeId) -> MemberRef {
        let header = self.header(member.definition);
        if !header.modifiers.is_virtual() || self.is_interface(member.owner) {
            return member;
        }
        let overrides_it =
            |&candidate: &MemberRef| self.overridden_chain(candidate).any(|base| base.definition == member.definition);
        let derived_types = self.base_types(receiver).take_while(|&ty| self.definition(ty) != header.owner);
        derived_types.flat_map(|ty| self.counterparts(member.definition, ty)).find(overrides_it).unwrap_or(member)
    }

    fn find_overridden(&self, member: Member) -> Option<MemberRef> {
        if let Some(accessor) = member.as_method()
            && let Some(associated) = self[accessor].associated()
        {
            let base = self.overridden(self.reference(associated))?;
            return self.accessor_like(accessor, base).map(MemberRef::from);
        }
        let base = self.find_inherited(member).filter(|it| discriminant(&it.definition) == discriminant(&member))?;
        // The runtime knows nothing of properties and events, and goes by the names of their accessors.
        let shares_name = |accessor| {
            self.accessor_like(accessor, base).is_none_or(|it| self[it.definition].name == self[accessor].name)
        };
        (!self.header(member).origin.is_imported() || self.accessors_of(member).all(shares_name)).then_some(base)
    }

    /// The nearest inherited member that `member` overrides or hides.
    pub(crate) fn find_inherited(&self, member: Member) -> Option<MemberRef> {
        let header = self.header(member);
        let this = self.reference(member);
        let is_visible = |base: &MemberRef| {
            self.header(base.definition).accessibility != Accessibility::Private && header.origin.is_imported()
                || self.is_accessible(base.definition, header.owner, None)
        };
        let find_in = |owner: TypeId| {
            let other_kinds = self
                .definition(owner)
                .filter(|_| !header.origin.is_imported())
                .into_iter()
                .flat_map(|base| self.namesakes(base, header.name))
                .filter(|&base| self.hides_other_kind(member, base) && self.is_found_by_name(base))
                .map(|definition| Ref { definition, owner });
            self.counterparts_with_signature(this, owner).chain(other_kinds).find(is_visible)
        };
        if self.is_interface(this.owner) {
            return self.all_interfaces(this.owner).iter().copied().find_map(find_in);
        }
        self.base_types(this.owner).skip(1).find_map(find_in)
    }

    fn hides_other_kind(&self, member: Member, base: Member) -> bool {
        match (member, base) {
            (Member::Property(property), _) if self[property].is_indexer => false,
            (Member::Method(_), Member::Method(_)) => false,
            (Member::Method(_), _) if self.arity(base) == 0 => true,
            _ => self.arity(member) == self.arity(base),
        }
    }
}
