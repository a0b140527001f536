//! What is known of a type parameter from its constraints, and from those of the parameters that they name.

use std::borrow::Cow;

use super::TypeSet;
use crate::*;

impl Symbols {
    pub fn constraints(&self, parameter: TypeParameterId) -> &Constraints {
        static NONE: Constraints = Constraints { kinds: ConstraintKinds::empty(), types: Vec::new() };
        let constraints = &self[parameter].constraints;
        match self[parameter].origin {
            Origin::Imported { module, row } => constraints.get_or_init(|| self.import_constraints(module, row)),
            _ => constraints.get().unwrap_or(&NONE),
        }
    }

    /// The types that a type parameter is constrained to, directly or through other parameters, which are listed too.
    pub(crate) fn bounds(&self, parameter: TypeParameterId) -> Cow<'_, [TypeId]> {
        let direct = &self.constraints(parameter).types;
        if !direct.iter().any(|&bound| self.is_type_parameter(bound)) {
            return direct.into();
        }
        TypeSet::closure(direct.iter().copied(), usize::MAX, |bound| self.direct_bounds(bound)).into()
    }

    pub(super) fn direct_bounds(&self, ty: TypeId) -> impl DoubleEndedIterator<Item = TypeId> + '_ {
        self.as_type_parameter(ty).map_or(&[][..], |parameter| &self.constraints(parameter).types).iter().copied()
    }

    /// Whether a type parameter, or one among its bounds, has the constraint `struct`.
    pub(super) fn has_struct_constraint(&self, parameter: TypeParameterId, bounds: &[TypeId]) -> bool {
        let mut all = bounds.iter().filter_map(|&bound| self.as_type_parameter(bound)).chain([parameter]);
        all.any(|parameter| self.constraints(parameter).kinds.contains(ConstraintKinds::STRUCT))
    }

    /// The most derived class that every argument for a type parameter derives from (ECMA-334 15.2.5).
    pub fn effective_base_class(&self, parameter: TypeParameterId) -> TypeId {
        let bounds = self.bounds(parameter);
        let least = if self.has_struct_constraint(parameter, &bounds) { TypeId::VALUE_TYPE } else { TypeId::OBJECT };
        let class_of = |&bound: &TypeId| match self.definition_kind(bound) {
            Some(TypeDefKind::Class | TypeDefKind::Delegate) => Some(bound),
            _ if self.is_type_parameter(bound) => None,
            _ => self.base_type(bound),
        };
        let classes = bounds.iter().filter_map(class_of);
        classes.fold(least, |best, class| if self.derives_from(class, best) { class } else { best })
    }
}
