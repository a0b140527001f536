//! Base classes and interfaces.

use std::borrow::Cow;

use crate::*;

/// Source cycles are broken when they are reported; this bound stops those of a damaged reference.
const MOST_SUPERTYPES: usize = 4096;

/// The generic interfaces that a vector implements, with its element type as their argument.
pub(super) const VECTOR_INTERFACES: [WellKnownType; 5] = [
    WellKnownType::IListT,
    WellKnownType::ICollectionT,
    WellKnownType::IEnumerableT,
    WellKnownType::IReadOnlyListT,
    WellKnownType::IReadOnlyCollectionT,
];

impl Symbols {
    /// The direct base class: `System.Array` for an array, the effective base class for a type parameter, and none
    /// for `object`, an interface or a pointer.
    pub fn base_type(&self, ty: TypeId) -> Option<TypeId> {
        match *self.kind(ty) {
            TypeKind::Named { definition, .. } => Some(self.as_member_of(self.definition_base(definition)?, ty)),
            TypeKind::Array { .. } => Some(TypeId::ARRAY),
            TypeKind::Parameter(parameter) => Some(self.effective_base_class(parameter)),
            _ => None,
        }
    }

    /// The type, then each of its base classes.
    pub fn base_types(&self, ty: TypeId) -> impl Iterator<Item = TypeId> + '_ {
        // The next base is found only when asked for, since a base clause may name a type nested in its own class.
        let mut last = None;
        let next = move || {
            last = Some(last.map_or(Some(ty), |last| self.base_type(last))?);
            last
        };
        std::iter::from_fn(next).take(MOST_SUPERTYPES)
    }

    fn definition_base(&self, definition: TypeDefId) -> Option<TypeId> {
        let base = &self[definition].lazy.base;
        match self[definition].origin {
            Origin::Imported { module, row } => *base.get_or_init(|| self.import_base(definition, module, row)),
            _ => {
                self.ensure_bases(definition);
                base.get().copied().flatten()
            }
        }
    }

    /// The interfaces that a definition lists.
    pub fn interfaces(&self, definition: TypeDefId) -> &[TypeId] {
        let interfaces = &self[definition].lazy.interfaces;
        match self[definition].origin {
            Origin::Imported { module, row } => {
                interfaces.get_or_init(|| self.import_interfaces(definition, module, row))
            }
            _ => {
                self.ensure_bases(definition);
                interfaces.get().map_or(&[], Vec::as_slice)
            }
        }
    }

    /// The interfaces that a definition lists, each followed by its base interfaces: those that it must implement,
    /// and those that metadata lists.
    pub fn emitted_interfaces(&self, definition: TypeDefId) -> Vec<TypeId> {
        self.with_base_interfaces(self.interfaces(definition).iter().copied())
    }

    pub(crate) fn with_base_interfaces(&self, interfaces: impl IntoIterator<Item = TypeId>) -> Vec<TypeId> {
        let mut pending: Vec<_> = interfaces.into_iter().collect();
        pending.reverse();
        let mut found = Vec::new();
        while let Some(interface) = pending.pop() {
            if !found.contains(&interface) && found.len() < MOST_SUPERTYPES {
                found.push(interface);
                pending.extend(self.direct_interfaces(interface).rev());
            }
        }
        found
    }

    fn direct_interfaces(&self, ty: TypeId) -> impl DoubleEndedIterator<Item = TypeId> + '_ {
        let listed = self.definition(ty).map_or(&[][..], |definition| self.interfaces(definition));
        listed.iter().map(move |&interface| self.as_member_of(interface, ty))
    }

    /// Every interface that a type implements or inherits. An interface does not list itself.
    pub fn all_interfaces(&self, ty: TypeId) -> Cow<'_, [TypeId]> {
        match self.kind(ty) {
            TypeKind::Named { definition, arguments } => {
                let all = self[*definition].lazy.all_interfaces.get_or_init(|| {
                    let bases = self.base_types(self.instance_type(*definition));
                    self.with_base_interfaces(bases.flat_map(|base| self.direct_interfaces(base)))
                });
                if arguments.is_empty() {
                    return Cow::Borrowed(all);
                }
                let substitution = self.substitution_of_type(ty);
                distinct(all.iter().map(|&interface| self.substitute(interface, &substitution))).into()
            }
            &TypeKind::Array { element, rank } => {
                let generic = if rank == 1 && !self.is_pointer(element) { &VECTOR_INTERFACES[..] } else { &[] };
                let generic =
                    generic.iter().filter_map(|&known| Some(self.construct(self.well_known(known)?, &[element])));
                generic.chain(self.all_interfaces(TypeId::ARRAY).iter().copied()).collect()
            }
            &TypeKind::Parameter(parameter) => {
                let mut all = Vec::new();
                for &constraint in &self.constraints(parameter).types {
                    all.extend(self.is_interface(constraint).then_some(constraint));
                    all.extend_from_slice(&self.all_interfaces(constraint));
                }
                distinct(all).into()
            }
            _ => Cow::Borrowed(&[]),
        }
    }

    pub fn constraints(&self, parameter: TypeParameterId) -> &Constraints {
        static NONE: Constraints = Constraints { kinds: ConstraintKinds::empty(), types: Vec::new() };
        let constraints = &self[parameter].constraints;
        match self[parameter].origin {
            Origin::Imported { module, row } => constraints.get_or_init(|| self.import_constraints(module, row)),
            _ => constraints.get().unwrap_or(&NONE),
        }
    }

    /// The most derived class that every argument for a type parameter derives from (ECMA-334 15.2.5).
    pub fn effective_base_class(&self, parameter: TypeParameterId) -> TypeId {
        let constraints = self.constraints(parameter);
        let least =
            if constraints.kinds.contains(ConstraintKinds::STRUCT) { TypeId::VALUE_TYPE } else { TypeId::OBJECT };
        let class_of = |&ty: &TypeId| match self.definition_kind(ty) {
            Some(TypeDefKind::Class | TypeDefKind::Delegate) => Some(ty),
            _ => self.base_type(ty),
        };
        let classes = constraints.types.iter().filter_map(class_of);
        classes.fold(least, |best, class| if self.derives_from(class, best) { class } else { best })
    }

    /// Whether `base` is the type itself or one of its base classes.
    pub fn derives_from(&self, ty: TypeId, base: TypeId) -> bool {
        self.base_types(ty).any(|ancestor| ancestor == base)
    }

    /// The type itself, or else the first of its base classes or interfaces, that is constructed from `definition`.
    pub fn as_construction_of(&self, ty: TypeId, definition: TypeDefId) -> Option<TypeId> {
        let is_wanted = |&candidate: &TypeId| self.definition(candidate) == Some(definition);
        if self[definition].kind != TypeDefKind::Interface || is_wanted(&ty) {
            return self.base_types(ty).find(is_wanted);
        }
        self.all_interfaces(ty).iter().copied().find(is_wanted)
    }

    /// A definition, then each type that encloses it.
    pub fn enclosing_definitions(&self, definition: TypeDefId) -> impl Iterator<Item = TypeDefId> + '_ {
        std::iter::successors(Some(definition), |&inner| self[inner].enclosing)
    }
}

fn distinct(types: impl IntoIterator<Item = TypeId>) -> Vec<TypeId> {
    let mut kept = Vec::new();
    for ty in types {
        if !kept.contains(&ty) {
            kept.push(ty);
        }
    }
    kept
}
