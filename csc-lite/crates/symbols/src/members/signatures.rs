//! Comparing the signatures of members, and finding the member of a type that has another's (ECMA-334 7.6).

use std::borrow::Cow;
use std::mem::discriminant;

use clr_lite_syntax::Name;
use rustc_hash::FxHashMap;

use crate::*;

/// With more overloads than this, a table finds one sooner than comparing each does.
const MOST_COMPARED: usize = 16;

/// What members with the same parameters share, as a key. It leaves out how the parameters are passed.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Shape {
    arity: usize,
    pub parameters: Types,
}

pub(crate) type Overloads = FxHashMap<Shape, Vec<Member>>;

/// How much of two parameters' `ref`, `out` and `in` must agree.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RefMatch {
    /// As for overriding and implementing. `in` and `ref readonly` still match each other.
    Kind,
    /// As the runtime sees them: by value or by reference.
    Passing,
}

impl Symbols {
    pub(crate) fn arity(&self, member: Member) -> usize {
        match member {
            Member::Method(method) => self[method].type_parameters.len(),
            Member::Type(nested) => self[nested].arity,
            _ => 0,
        }
    }

    pub(crate) fn shape(&self, member: MemberRef) -> Shape {
        let arity = self.arity(member.definition);
        // Arrays of `void`, which no source can name, stand for a method's type parameters.
        let stand_ins: Types = (1..=arity as u32).map(|rank| self.array(TypeId::VOID, rank)).collect();
        let signature = match (member.method(), member.property()) {
            (Some(method), _) => self.signature(self.construct_method(method, &stand_ins)),
            (_, Some(property)) => self.property_signature(property),
            _ => return Shape::default(),
        };
        Shape { arity, parameters: signature.parameters.iter().map(|parameter| parameter.ty).collect() }
    }

    /// The members of `owner` that have the kind and the name of `member`. All indexers count as having one name.
    pub(crate) fn counterparts(&self, member: Member, owner: TypeId) -> impl Iterator<Item = MemberRef> + '_ {
        let name = (!self.is_indexer(member)).then(|| self.header(member).name);
        self.of_same_kind(member, self.overloads(owner, name), owner)
    }

    /// Those of them that have its signature too.
    pub(crate) fn counterparts_with_signature(
        &self,
        member: MemberRef,
        owner: TypeId,
    ) -> impl Iterator<Item = MemberRef> + '_ {
        self.counterparts_with_parameters(member, self.header(member.definition).name, owner, RefMatch::Kind)
    }

    /// The members of `owner` that have a name, and the kind and the parameters of `member`.
    pub(crate) fn counterparts_with_parameters(
        &self,
        member: MemberRef,
        name: Name,
        owner: TypeId,
        refs: RefMatch,
    ) -> impl Iterator<Item = MemberRef> + '_ {
        let name = (!self.is_indexer(member.definition)).then_some(name);
        let mut candidates = self.overloads(owner, name);
        if candidates.len() > MOST_COMPARED {
            let by_shape = self.overloads.get_or_insert_with((owner, name), || self.sort_by_shape(candidates, owner));
            candidates = by_shape.get(&self.shape(member)).map_or(&[], Vec::as_slice);
        }
        self.of_same_kind(member.definition, candidates, owner)
            .filter(move |&other| self.have_same_parameters(member, other, refs))
    }

    /// The members that `owner` declares with a name, or else its indexers.
    fn overloads(&self, owner: TypeId, name: Option<Name>) -> &[Member] {
        let Some(members) = self.definition(owner).map(|definition| self.member_table(definition)) else { return &[] };
        name.map_or(&members.indexers, |name| members.named(name))
    }

    fn sort_by_shape(&self, members: &[Member], owner: TypeId) -> Overloads {
        let mut by_shape = Overloads::default();
        for &definition in members {
            by_shape.entry(self.shape(Ref { definition, owner })).or_default().push(definition);
        }
        by_shape
    }

    fn of_same_kind<'a>(
        &'a self,
        member: Member,
        candidates: &'a [Member],
        owner: TypeId,
    ) -> impl Iterator<Item = MemberRef> + 'a {
        let is_accessor = |member: Member| member.as_method().is_some_and(|method| self[method].kind.is_accessor());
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
