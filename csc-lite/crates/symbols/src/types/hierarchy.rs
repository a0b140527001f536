//! Base classes and interfaces.

use std::borrow::Cow;

use super::TypeSet;
use crate::limits::{MOST_INTERFACES, MOST_LEVELS};
use crate::*;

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
        lineage(ty, |derived| self.base_type(derived))
    }

    /// Their definitions, which are found without constructing a type.
    pub(crate) fn base_definitions(&self, ty: TypeId) -> impl Iterator<Item = TypeDefId> + '_ {
        let written_base = |derived| match self.definition(derived) {
            Some(definition) => self.definition_base(definition),
            None => self.base_type(derived),
        };
        lineage(ty, written_base).filter_map(|base| self.definition(base))
    }

    fn definition_base(&self, definition: TypeDefId) -> Option<TypeId> {
        let base = &self[definition].lazy.base;
        match self[definition].origin {
            Origin::Imported { module, row } => *base.get_or_init(|| self.import_base(definition, module, row)),
            _ => base.get().copied().unwrap_or_else(|| self.base_clause(definition)?.class),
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
                interfaces.get().or_else(|| Some(&self.base_clause(definition)?.interfaces)).map_or(&[], Vec::as_slice)
            }
        }
    }

    /// The interfaces that a definition lists, each followed by its base interfaces: those that it must implement,
    /// and those that metadata lists.
    pub fn emitted_interfaces(&self, definition: TypeDefId) -> &[TypeId] {
        let listed = self.interfaces(definition).iter().copied();
        self[definition]
            .lazy
            .emitted_interfaces
            .get_or_init(|| self.within_limit(definition, self.with_base_interfaces(listed)))
    }

    fn within_limit(&self, definition: TypeDefId, interfaces: Vec<TypeId>) -> Vec<TypeId> {
        if interfaces.len() > MOST_INTERFACES {
            let span = self[definition].origin.span();
            self.report_late(errors::too_many_interfaces(span, self.display(definition), MOST_INTERFACES));
        }
        interfaces
    }

    /// Stops at the first interface past the limit.
    pub(crate) fn with_base_interfaces(&self, interfaces: impl IntoIterator<Item = TypeId>) -> Vec<TypeId> {
        TypeSet::closure(interfaces, MOST_INTERFACES + 1, |interface| self.direct_interfaces(interface))
    }

    fn direct_interfaces(&self, ty: TypeId) -> impl DoubleEndedIterator<Item = TypeId> + '_ {
        let listed = self.definition(ty).map_or(&[][..], |definition| self.interfaces(definition));
        listed.iter().map(move |&interface| self.as_member_of(interface, ty))
    }

    /// Every interface that a type implements or inherits. An interface does not list itself.
    pub fn all_interfaces(&self, ty: TypeId) -> Cow<'_, [TypeId]> {
        match self.kind(ty) {
            TypeKind::Named { definition, arguments } => {
                let all = self.definition_interfaces(*definition);
                if arguments.is_empty() {
                    return Cow::Borrowed(all);
                }
                let substitution = self.substitution_of_type(ty);
                TypeSet::from_iter(all.iter().map(|&interface| self.substitute(interface, &substitution))).types.into()
            }
            &TypeKind::Array { element, rank } => {
                let generic = if rank == 1 && !self.is_pointer(element) { &VECTOR_INTERFACES[..] } else { &[] };
                let generic =
                    generic.iter().filter_map(|&known| Some(self.construct(self.well_known(known)?, &[element])));
                generic.chain(self.all_interfaces(TypeId::ARRAY).iter().copied()).collect()
            }
            &TypeKind::Parameter(parameter) => {
                let mut all = Vec::new();
                for &bound in self.bounds(parameter).iter().filter(|&&bound| !self.is_type_parameter(bound)) {
                    all.extend(self.is_interface(bound).then_some(bound));
                    all.extend_from_slice(&self.all_interfaces(bound));
                }
                TypeSet::from_iter(all).types.into()
            }
            _ => Cow::Borrowed(&[]),
        }
    }

    fn definition_interfaces(&self, definition: TypeDefId) -> &[TypeId] {
        self[definition].lazy.all_interfaces.get_or_init(|| {
            let inherited = self.definition_base(definition).map(|base| self.all_interfaces(base)).unwrap_or_default();
            let all = self.emitted_interfaces(definition).iter().chain(inherited.iter()).copied();
            self.within_limit(definition, TypeSet::from_iter(all).types)
        })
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

/// Each base is found only when asked for, since a base clause may name a type that is nested in its own class.
fn lineage(ty: TypeId, base_of: impl Fn(TypeId) -> Option<TypeId>) -> impl Iterator<Item = TypeId> {
    let mut last = None;
    let next = move || {
        last = Some(last.map_or(Some(ty), &base_of)?);
        last
    };
    // Base clauses may form cycles until they are settled. No settled type, with its imported bases, has this many.
    std::iter::from_fn(next).take(4 * MOST_LEVELS)
}
