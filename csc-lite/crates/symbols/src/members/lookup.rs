//! Member lookup: what a name means in a type, given what it inherits and what hides what (ECMA-334 12.5).

use clr_lite_syntax::Name;

use crate::*;

#[derive(Clone, Copy, Debug, Default)]
pub struct LookupOptions {
    /// The number of type arguments, if any were written.
    pub arity: Option<usize>,
    /// Whether the name is called, so that what cannot be is passed over.
    pub invoked: bool,
    /// The type whose code uses the name.
    pub within: Option<TypeDefId>,
    /// The type of the receiver, which limits access to protected members.
    pub through: Option<TypeId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lookup {
    /// A method group, from the most derived type on. An override is represented by the method that it overrides.
    Methods(Vec<MethodRef>),
    /// A field, property, event or nested type.
    Member(MemberRef),
    Ambiguous(MemberRef, MemberRef),
    Inaccessible(MemberRef),
    WrongArity(MemberRef),
    NotInvocable(MemberRef),
    NotFound,
}

impl Lookup {
    /// Whether the name has a meaning here, so that outer scopes are not searched.
    pub fn is_viable(&self) -> bool {
        matches!(self, Self::Methods(_) | Self::Member(_) | Self::Ambiguous(..))
    }

    /// Keeps whichever failure came closer to success.
    fn note_failure(&mut self, other: Self) {
        let closeness = |lookup: &Self| match lookup {
            Self::NotFound => 0,
            Self::WrongArity(_) => 1,
            Self::NotInvocable(_) => 2,
            _ => 3,
        };
        if closeness(&other) > closeness(self) {
            *self = other;
        }
    }
}

impl Symbols {
    pub fn lookup_members(&self, ty: TypeId, name: Name, options: LookupOptions) -> Lookup {
        let candidates = self.searched_types(ty).flat_map(|owner| self.declared_members(owner, name));
        self.select_members(candidates, options)
    }

    /// An accessor, operator or finalizer that has a name in metadata, to explain why lookup does not find it.
    pub fn find_special_method(&self, ty: TypeId, name: Name) -> Option<MethodRef> {
        let mut methods = self.searched_types(ty).flat_map(|owner| self.methods_named(owner, name));
        methods.find(|method| self[method.definition].kind != MethodKind::Ordinary)
    }

    /// The members and nested types that `owner` itself declares and that a name can refer to.
    pub(crate) fn declared_members(&self, owner: TypeId, name: Name) -> impl Iterator<Item = MemberRef> + '_ {
        let namesakes = self.definition(owner).into_iter().flat_map(move |definition| self.namesakes(definition, name));
        namesakes.filter(|&member| self.is_found_by_name(member)).map(move |definition| Ref { definition, owner })
    }

    /// The members and then the nested types that have a name in metadata.
    pub(super) fn namesakes(&self, definition: TypeDefId, name: Name) -> impl Iterator<Item = Member> + '_ {
        self.members_named(definition, name)
            .iter()
            .copied()
            .chain(self.nested_types_named(definition, name).map(Member::Type))
    }

    /// Lookup where only a type will do. It needs no members, so base clauses can use it.
    pub(crate) fn lookup_nested_type(&self, ty: TypeId, name: Name, options: LookupOptions) -> Lookup {
        // Most names of types in a class are not those of nested ones.
        if !self.is_interface(ty)
            && self.base_definitions(ty).all(|base| self.nested_types_named(base, name).next().is_none())
        {
            return Lookup::NotFound;
        }
        let nested_in = |owner| {
            let nested = self.definition(owner).into_iter().flat_map(|owner| self.nested_types_named(owner, name));
            nested.map(move |nested| Ref { definition: Member::Type(nested), owner })
        };
        let search = |owner| self.select_members(nested_in(owner), options);
        let mut failure = Lookup::NotFound;
        for lookup in self.base_types(ty).map(search) {
            if lookup.is_viable() {
                return lookup;
            }
            failure.note_failure(lookup);
        }
        if self.is_interface(ty) {
            return self.select_members(self.with_base_interfaces([ty]).into_iter().flat_map(nested_in), options);
        }
        failure
    }

    /// The indexers of a type and of those that it inherits from, without overrides, from the most derived type on.
    pub fn indexers(&self, ty: TypeId) -> Vec<PropertyRef> {
        let declared = self.searched_types(ty).flat_map(|owner| self.members_of(owner, |members| &members.indexers));
        declared
            .filter(|indexer| !self.is_represented_by_base(indexer.definition))
            .filter_map(MemberRef::property)
            .collect()
    }

    /// The types whose members a type has: classes from the most derived on, then interfaces, then `object`.
    pub(crate) fn searched_types(&self, ty: TypeId) -> impl Iterator<Item = TypeId> + '_ {
        let has_interface_members = self.is_interface(ty) || self.is_type_parameter(ty);
        let mut interfaces = if has_interface_members { self.all_interfaces(ty).into_owned() } else { Vec::new() };
        if let Some(parameter) = self.as_type_parameter(ty) {
            // The class's own members stand for those of the interfaces that it implements.
            let implemented = self.all_interfaces(self.effective_base_class(parameter));
            interfaces
                .retain(|interface| !implemented.contains(interface) || self.lists_constraint(parameter, *interface));
        }
        let has_object_members = !self.is_pointer(ty) && !ty.is_error();
        let classes = self.base_types(ty).filter(|&base| base != TypeId::OBJECT);
        classes.chain(interfaces).chain(has_object_members.then_some(TypeId::OBJECT))
    }

    /// Whether a type parameter has an interface through a constraint that is not a class.
    fn lists_constraint(&self, parameter: TypeParameterId, interface: TypeId) -> bool {
        let brings_it = |bound| bound == interface || self.all_interfaces(bound).contains(&interface);
        self.bounds(parameter).iter().any(|&bound| self.is_interface(bound) && brings_it(bound))
    }

    pub(super) fn is_found_by_name(&self, member: Member) -> bool {
        let has_name = match member {
            Member::Method(method) => self[method].kind == MethodKind::Ordinary,
            Member::Property(property) => !self[property].is_indexer,
            Member::Field(field) => !self[field].modifiers.contains(Modifiers::IMPLICIT),
            Member::Event(_) | Member::Type(_) => true,
        };
        has_name && !self.is_represented_by_base(member)
    }

    /// An override stands for itself if it overrides nothing, which IL allows, or makes public what was not.
    fn is_represented_by_base(&self, member: Member) -> bool {
        let is_public = |member: Member| self.is_accessible(member, None, None);
        let stands_for_it = |base: MemberRef| is_public(base.definition) || !is_public(member);
        self.header(member).modifiers.is_override() && self.overridden_chain(self.reference(member)).any(stands_for_it)
    }

    pub(crate) fn select_members(&self, candidates: impl Iterator<Item = MemberRef>, options: LookupOptions) -> Lookup {
        let mut failure = Lookup::NotFound;
        let mut viable = Vec::new();
        for member in candidates {
            match self.unsuitability(member, options) {
                Some(reason) => failure.note_failure(reason),
                None => viable.push(member),
            }
        }
        let methods: Vec<_> = viable.iter().filter_map(|member| member.method()).collect();
        if methods.len() == viable.len() {
            return if methods.is_empty() { failure } else { Lookup::Methods(methods) };
        }
        let is_hidden = |member: &MemberRef| viable.iter().any(|&other| self.hides_by_name(other, *member));
        let visible: Vec<_> = viable.iter().copied().filter(|member| !is_hidden(member)).collect();
        let methods: Vec<_> = visible.iter().filter_map(|member| member.method()).collect();
        match visible[..] {
            _ if !methods.is_empty() => Lookup::Methods(methods),
            // Two members of one type with one name have been reported where they are declared.
            [first, second, ..] if first.owner != second.owner => Lookup::Ambiguous(first, second),
            [member, ..] => Lookup::Member(member),
            [] => failure,
        }
    }

    fn unsuitability(&self, member: MemberRef, options: LookupOptions) -> Option<Lookup> {
        let has_arity = match member.definition {
            Member::Method(method) => options.arity.is_none_or(|arity| arity == self[method].type_parameters.len()),
            Member::Type(nested) => self[nested].arity == options.arity.unwrap_or(0),
            _ => options.arity.unwrap_or(0) == 0,
        };
        if !has_arity {
            Some(Lookup::WrongArity(member))
        } else if options.invoked && !self.is_invocable(member) {
            Some(Lookup::NotInvocable(member))
        } else if !self.is_accessible(member.definition, options.within, options.through) {
            Some(Lookup::Inaccessible(member))
        } else {
            None
        }
    }

    fn is_invocable(&self, member: MemberRef) -> bool {
        match member.definition {
            Member::Method(_) | Member::Event(_) => true,
            Member::Type(_) => false,
            Member::Field(_) | Member::Property(_) => {
                let ty = self.member_type(member);
                self.is_delegate(ty) || matches!(self.kind(ty), TypeKind::FunctionPointer(_) | TypeKind::Error)
            }
        }
    }

    /// Methods hide each other by signature, which overload resolution takes care of.
    fn hides_by_name(&self, member: MemberRef, hidden: MemberRef) -> bool {
        if member.owner == hidden.owner || member.method().is_some() && hidden.method().is_some() {
            return false;
        }
        match (self.is_interface(member.owner), self.is_interface(hidden.owner)) {
            (true, true) => self.with_base_interfaces([member.owner]).contains(&hidden.owner),
            (true, false) => hidden.owner == TypeId::OBJECT,
            (false, true) => member.owner != TypeId::OBJECT,
            (false, false) => self.derives_from(member.owner, hidden.owner),
        }
    }
}
