//! Comparing signatures, and finding the inherited member that a member overrides or hides.

use std::borrow::Cow;
use std::mem::discriminant;

use clr_lite_syntax::Name;

use crate::*;

/// How much of two parameters' `ref`, `out` and `in` must agree.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RefMatch {
    /// As for overriding and implementing. `in` and `ref readonly` still match each other.
    Kind,
    /// As the runtime sees them: by value or by reference.
    Passing,
}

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
        self.overridden(member).map_or(member, |base| self.least_overridden(base))
    }

    /// The override of a virtual member that a receiver of a given type has, or the member itself.
    pub fn most_derived_override(&self, member: MemberRef, receiver: TypeId) -> MemberRef {
        let header = self.header(member.definition);
        if !header.modifiers.is_virtual() || self.is_interface(member.owner) {
            return member;
        }
        let overrides_it = |&candidate: &MemberRef| {
            let mut chain = std::iter::successors(self.overridden(candidate), |&base| self.overridden(base));
            chain.any(|base| base.definition == member.definition)
        };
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
        self.find_inherited(member).filter(|base| discriminant(&base.definition) == discriminant(&member))
    }

    /// The accessor of a property or event that does the job that `accessor` does for its own.
    pub(crate) fn accessor_like(&self, accessor: MethodId, member: MemberRef) -> Option<MethodRef> {
        match self[accessor].kind {
            MethodKind::Getter => self.getter(member.property()?),
            MethodKind::Setter => self.setter(member.property()?),
            MethodKind::Adder => self.adder(member.event()?),
            _ => self.remover(member.event()?),
        }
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
            let same_kind = self.counterparts(member, owner).filter(|&base| self.have_same_signature(this, base));
            let other_kinds = self
                .declared_members(owner, header.name)
                .filter(|base| !header.origin.is_imported() && self.hides_other_kind(member, base.definition));
            same_kind.chain(other_kinds).find(is_visible)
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
            (Member::Method(_), _) => true,
            _ => self.arity(member) == self.arity(base),
        }
    }

    pub(crate) fn arity(&self, member: Member) -> usize {
        match member {
            Member::Method(method) => self[method].type_parameters.len(),
            Member::Type(nested) => self[nested].arity,
            _ => 0,
        }
    }

    /// The members of `owner` that have the kind and the name of `member`. All indexers count as having one name.
    pub(crate) fn counterparts(&self, member: Member, owner: TypeId) -> impl Iterator<Item = MemberRef> + '_ {
        self.counterparts_named(member, self.header(member).name, owner)
    }

    pub(crate) fn counterparts_named(
        &self,
        member: Member,
        name: Name,
        owner: TypeId,
    ) -> impl Iterator<Item = MemberRef> + '_ {
        let is_accessor = |member: Member| member.as_method().is_some_and(|method| self[method].kind.is_accessor());
        let candidates = match self.definition(owner) {
            Some(definition) if self.is_indexer(member) => &self.member_table(definition).indexers[..],
            Some(definition) => self.members_named(definition, name),
            None => &[],
        };
        let is_alike = move |&candidate: &Member| {
            discriminant(&candidate) == discriminant(&member)
                && self.is_indexer(candidate) == self.is_indexer(member)
                && is_accessor(candidate) == is_accessor(member)
                && !self.header(candidate).modifiers.contains(Modifiers::EXPLICIT)
        };
        candidates.iter().copied().filter(is_alike).map(move |definition| Ref { definition, owner })
    }

    /// The signature of a method or property, with its own type parameters renamed to those of `like`.
    pub(crate) fn signature_like(&self, member: MemberRef, like: Member) -> Option<Cow<'_, Signature>> {
        if let Some(property) = member.property() {
            return Some(self.property_signature(property));
        }
        let arguments = self.parameter_types(&self[like.as_method()?].type_parameters);
        Some(self.signature(self.construct_method(member.method()?, &arguments)))
    }

    /// Whether two members of one kind have the same type parameters and parameters (ECMA-334 7.6).
    pub(crate) fn have_same_signature(&self, member: MemberRef, other: MemberRef) -> bool {
        self.have_same_parameters(member, other, RefMatch::Kind)
    }

    pub(crate) fn have_same_parameters(&self, member: MemberRef, other: MemberRef, refs: RefMatch) -> bool {
        if self.arity(member.definition) != self.arity(other.definition) {
            return false;
        }
        let signatures = [member, other].map(|each| self.signature_like(each, member.definition));
        let [Some(first), Some(second)] = signatures else { return true };
        let agree = |(first, second): (&Parameter, &Parameter)| {
            first.ty == second.ty
                && match refs {
                    RefMatch::Kind => {
                        first.ref_kind == second.ref_kind
                            || first.ref_kind.is_readonly() && second.ref_kind.is_readonly()
                    }
                    RefMatch::Passing => first.ref_kind.is_by_ref() == second.ref_kind.is_by_ref(),
                }
        };
        first.parameters.len() == second.parameters.len() && first.parameters.iter().zip(&second.parameters).all(agree)
    }

    /// Whether a member names tuple elements, and does so differently from the one that it overrides or implements.
    pub(crate) fn renames_tuple_elements(&self, member: Member, original: MemberRef) -> bool {
        let names_in = |each: MemberRef| -> Vec<_> {
            let signature = self.signature_like(each, member);
            let parameters = signature.iter().flat_map(|signature| &signature.parameters).map(|parameter| parameter.ty);
            parameters.chain([self.result_like(each, member).1]).map(|ty| self.flattened_tuple_names(ty)).collect()
        };
        let own = names_in(self.reference(member));
        own.iter().any(Option::is_some) && own != names_in(original)
    }

    /// How a method, property or event gives its result, in terms of the type parameters of `like`.
    pub(crate) fn result_like(&self, member: MemberRef, like: Member) -> (RefKind, TypeId) {
        match self.signature_like(member, like) {
            Some(signature) => (signature.return_ref_kind, signature.return_type),
            None => (RefKind::None, self.member_type(member)),
        }
    }
}
