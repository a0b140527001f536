//! Interface mapping: which method implements each method of the interfaces that a type lists (ECMA-334 18.6.5).

use rustc_hash::FxHashSet;

use crate::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Implementation {
    pub interface_method: MethodRef,
    /// Declared in the type, or inherited from a base class that does not itself implement the interface.
    pub method: MethodRef,
    pub is_explicit: bool,
}

/// Why an interface's method has no implementation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unimplemented {
    Missing,
    /// Several interfaces give it a body, and none of them derives from all the others.
    NoMostSpecific,
    /// An interface gives it a body, which a `ref struct` cannot be the receiver of.
    DefaultWouldBox,
}

#[derive(Debug, Default)]
pub(crate) struct InterfaceMap {
    pub implemented: Vec<Implementation>,
    pub unimplemented: Vec<(MethodRef, Unimplemented)>,
}

enum Search {
    Found(MethodRef),
    /// A base class lists the interface too, and so has an implementation, which stays.
    Inherited,
    NotInClasses,
}

impl Symbols {
    /// The implementations that a source type is responsible for. Default and inherited ones are not among them.
    pub fn interface_implementations(&self, definition: TypeDefId) -> &[Implementation] {
        &self.interface_map(definition).implemented
    }

    /// The methods that one overrides through a MethodImpl row, rather than by its name and signature.
    pub fn explicit_overrides(&self, method: MethodId) -> Vec<MethodRef> {
        if self[method].modifiers.contains(Modifiers::EXPLICIT) {
            return Vec::from_iter(self.explicitly_implemented(method.into()).and_then(MemberRef::method));
        }
        let this = self.reference(method.into());
        let is_unmatched = |&base: &MemberRef| {
            self[method].kind == MethodKind::Destructor
                || self.result_like(base, method.into()) != self.result_like(this, method.into())
        };
        Vec::from_iter(self.overridden(this).filter(is_unmatched).and_then(MemberRef::method))
    }

    pub(crate) fn interface_map(&self, definition: TypeDefId) -> &InterfaceMap {
        self[definition].lazy.implementations.get_or_init(|| {
            let ty = self.instance_type(definition);
            let implemented: Vec<_> = self.explicit_implementations(ty).collect();
            let explicit: FxHashSet<_> = implemented.iter().map(|each| each.interface_method).collect();
            let mut map = InterfaceMap { implemented, unimplemented: Vec::new() };
            if self.is_interface(ty) {
                return map;
            }
            let required =
                self.emitted_interfaces(definition).iter().flat_map(|&interface| self.virtual_methods(interface));
            for interface_method in required.filter(|method| !explicit.contains(method)) {
                match self.search_classes(ty, interface_method) {
                    Search::Found(method) => {
                        map.implemented.push(Implementation { interface_method, method, is_explicit: false })
                    }
                    Search::Inherited => {}
                    Search::NotInClasses => {
                        map.unimplemented
                            .extend(self.lack_of_default(ty, interface_method).map(|why| (interface_method, why)));
                    }
                }
            }
            map
        })
    }

    pub(super) fn virtual_methods(&self, owner: TypeId) -> impl Iterator<Item = MethodRef> + '_ {
        self.members_of(owner, |members| &members.all).filter_map(MemberRef::method).filter(|method| {
            let Method { modifiers, accessibility, .. } = self[method.definition];
            modifiers.is_virtual() && accessibility != Accessibility::Private
        })
    }

    /// The explicit implementations that a construction of a source type declares.
    fn explicit_implementations(&self, owner: TypeId) -> impl Iterator<Item = Implementation> + '_ {
        let members = self.definition(owner).map_or(&[][..], |definition| self.members(definition));
        let methods = members.iter().filter_map(|member| member.as_method());
        methods.filter(|&method| self[method].modifiers.contains(Modifiers::EXPLICIT)).filter_map(move |method| {
            let implemented = self.explicitly_implemented(method.into())?.method()?;
            let interface_method = self.substitute_method(implemented, &self.substitution_of_type(owner));
            Some(Implementation { interface_method, method: MethodRef::new(method, owner), is_explicit: true })
        })
    }

    fn search_classes(&self, ty: TypeId, interface_method: MethodRef) -> Search {
        for class in self.base_types(ty) {
            let lists_interface = |definition| {
                self.emitted_interfaces(definition)
                    .iter()
                    .any(|&listed| self.as_member_of(listed, class) == interface_method.owner)
            };
            if class != ty && self.definition(class).is_some_and(lists_interface) {
                return Search::Inherited;
            }
            let mut candidates = self.implementation_candidates(class, interface_method);
            if let Some(method) = candidates.find(|&candidate| self.can_implement(candidate, interface_method)) {
                return Search::Found(method);
            }
        }
        Search::NotInClasses
    }

    /// The methods or accessors of one class that have the name and the parameters of an interface's.
    pub(crate) fn implementation_candidates(
        &self,
        class: TypeId,
        interface_method: MethodRef,
    ) -> impl Iterator<Item = MethodRef> + '_ {
        let associated = self[interface_method.definition].associated();
        let wanted =
            Ref { definition: associated.unwrap_or(interface_method.definition.into()), owner: interface_method.owner };
        let alike = self.counterparts_with_signature(wanted, class);
        alike.filter_map(move |candidate| match associated {
            Some(_) => self.accessor_like(interface_method.definition, candidate),
            None => candidate.method(),
        })
    }

    fn can_implement(&self, candidate: MethodRef, interface_method: MethodRef) -> bool {
        let (declared, like) = (&self[candidate.definition], candidate.definition.into());
        declared.accessibility == Accessibility::Public
            && declared.modifiers.is_static() == self[interface_method.definition].modifiers.is_static()
            && self.result_like(candidate.into(), like) == self.result_like(interface_method.into(), like)
    }

    /// Why the interfaces of a type give a method no body of their own, if they do not.
    fn lack_of_default(&self, ty: TypeId, method: MethodRef) -> Option<Unimplemented> {
        let interfaces = self.all_interfaces(ty);
        let derived =
            interfaces.iter().copied().filter(|&interface| self.all_interfaces(interface).contains(&method.owner));
        let overrides: Vec<_> =
            derived.filter_map(|interface| Some((interface, self.is_abstract_in(interface, method)?))).collect();
        let is_most_specific = |&&(interface, _): &&(TypeId, bool)| {
            !overrides.iter().any(|&(other, _)| self.all_interfaces(other).contains(&interface))
        };
        let is_abstract = match overrides.iter().filter(is_most_specific).collect::<Vec<_>>()[..] {
            [] => self[method.definition].modifiers.is_abstract(),
            [&(_, is_abstract)] => is_abstract,
            _ => return Some(Unimplemented::NoMostSpecific),
        };
        let would_box = self.is_ref_like(ty) && !self[method.definition].modifiers.is_static();
        is_abstract.then_some(Unimplemented::Missing).or(would_box.then_some(Unimplemented::DefaultWouldBox))
    }

    /// Whether an interface has or inherits a static abstract member, and gives it no body.
    pub(crate) fn lacks_static_implementation(&self, definition: TypeDefId) -> bool {
        *self[definition].lazy.lacks_static_implementation.get_or_init(|| {
            let ty = self.instance_type(definition);
            let interfaces = self.with_base_interfaces([ty]);
            let mut methods = interfaces.into_iter().flat_map(|interface| self.virtual_methods(interface));
            methods.any(|method| {
                self[method.definition].modifiers.is_static()
                    && self.is_abstract_in(ty, method).unwrap_or_else(|| self.lack_of_default(ty, method).is_some())
            })
        })
    }

    /// If an interface overrides a method of one of its bases, whether it does so without a body.
    fn is_abstract_in(&self, interface: TypeId, method: MethodRef) -> Option<bool> {
        if let Origin::Imported { module, row } = self[self.definition(interface)?].origin {
            return self.is_imported_override_abstract(interface, module, row, method);
        }
        let found = self.explicit_implementations(interface).find(|each| each.interface_method == method)?;
        Some(self[found.method.definition].modifiers.is_abstract())
    }
}
