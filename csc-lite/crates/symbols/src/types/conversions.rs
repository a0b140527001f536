//! The conversions that follow from inheritance alone (ECMA-334 10.2 and 10.3). The binder adds those that depend on
//! an expression or run code.

use std::cell::Cell;

use super::hierarchy::VECTOR_INTERFACES;
use crate::*;

/// A conversion from a type parameter that may be a value type is `Boxing`, and one to it is `Unboxing`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeConversion {
    Identity,
    ImplicitReference,
    Boxing,
    ExplicitReference,
    Unboxing,
}

impl TypeConversion {
    pub fn is_implicit(self) -> bool {
        matches!(self, Self::Identity | Self::ImplicitReference | Self::Boxing)
    }
}

/// Subtyping with variance is undecidable, as in `class C : N<N<C>>` for a contravariant `N`. A conversion that needs
/// more steps through type arguments than these, nested or in all, does not exist.
struct Steps {
    nested: Cell<u32>,
    in_all: Cell<u32>,
}

impl Default for Steps {
    fn default() -> Self {
        Self { nested: Cell::new(50), in_all: Cell::new(20_000) }
    }
}

impl Steps {
    fn take(&self, step: impl FnOnce() -> bool) -> bool {
        let (nested, in_all) = (self.nested.get(), self.in_all.get());
        if nested == 0 || in_all == 0 {
            return false;
        }
        self.nested.set(nested - 1);
        self.in_all.set(in_all - 1);
        let holds = step();
        self.nested.set(nested);
        holds
    }
}

impl Symbols {
    /// The implicit conversion between two types if there is one, or else the explicit one.
    pub fn classify_conversion(&self, from: TypeId, to: TypeId) -> Option<TypeConversion> {
        self.implicit_type_conversion(from, to).or_else(|| self.explicit_type_conversion(from, to))
    }

    pub fn implicit_type_conversion(&self, from: TypeId, to: TypeId) -> Option<TypeConversion> {
        if from == to {
            return Some(TypeConversion::Identity);
        }
        if self.is_reference_type(from) {
            return self.is_subtype(from, to, &Steps::default()).then_some(TypeConversion::ImplicitReference);
        }
        let boxed = self.strip_nullable(from);
        let can_box = self.is_type_parameter(from) || self.is_value_type(from) && from != TypeId::VOID;
        // An override may inherit a struct as a constraint, which is still no conversion.
        let is_box = !self.is_value_type(to) || self.is_type_parameter(to);
        (can_box && is_box && self.is_subtype(boxed, to, &Steps::default()) && !self.is_ref_like(from))
            .then_some(TypeConversion::Boxing)
    }

    /// Whether there is an identity or implicit reference conversion.
    pub fn has_reference_conversion(&self, from: TypeId, to: TypeId) -> bool {
        self.converts_by_reference(from, to, &Steps::default())
    }

    /// Whether `to` is the type itself, or one that it inherits, implements or is constrained to.
    pub fn is_or_inherits(&self, from: TypeId, to: TypeId) -> bool {
        from == to || self.is_subtype(from, to, &Steps::default())
    }

    fn converts_by_reference(&self, from: TypeId, to: TypeId, steps: &Steps) -> bool {
        from == to || self.is_reference_type(from) && steps.take(|| self.is_subtype(from, to, steps))
    }

    fn is_subtype(&self, from: TypeId, to: TypeId, steps: &Steps) -> bool {
        if to == TypeId::OBJECT {
            return true;
        }
        if let Some(parameter) = self.as_type_parameter(from) {
            let bounds = self.bounds(parameter);
            let leads_there =
                |&bound: &TypeId| bound == to || !self.is_type_parameter(bound) && self.is_subtype(bound, to, steps);
            return to == TypeId::VALUE_TYPE && self.has_struct_constraint(parameter, &bounds)
                || bounds.iter().any(leads_there);
        }
        match self.definition_kind(to) {
            Some(TypeDefKind::Class) => to != TypeId::STRING && self.derives_from(from, to),
            Some(TypeDefKind::Delegate) => self.is_variance_convertible(from, to, steps),
            Some(TypeDefKind::Interface) => match self.element_types(from, to) {
                Some((from, to)) => !self.is_pointer(from) && self.converts_by_reference(from, to, steps),
                None => {
                    self.is_variance_convertible(from, to, steps)
                        || self.all_interfaces(from).iter().any(|&base| self.is_variance_convertible(base, to, steps))
                }
            },
            Some(_) => false,
            None => {
                self.is_array(from)
                    && self
                        .element_types(from, to)
                        .is_some_and(|(from, to)| self.converts_by_reference(from, to, steps))
            }
        }
    }

    /// The element types of two arrays of one rank, or of a vector and one of the interfaces of vectors.
    fn element_types(&self, from: TypeId, to: TypeId) -> Option<(TypeId, TypeId)> {
        let list_element = |ty| match self.type_arguments(ty) {
            &[element] if VECTOR_INTERFACES.iter().any(|&known| self.is_well_known(ty, known)) => Some(element),
            _ => None,
        };
        match (self.kind(from), self.kind(to)) {
            (&TypeKind::Array { element: from, rank }, &TypeKind::Array { element: to, rank: other }) => {
                (rank == other).then_some((from, to))
            }
            (&TypeKind::Array { element, rank: 1 }, _) => Some((element, list_element(to)?)),
            (_, &TypeKind::Array { element, rank: 1 }) => Some((list_element(from)?, element)),
            _ => None,
        }
    }

    /// Whether two constructions of one definition have arguments that all pass a test.
    fn arguments_agree(&self, from: TypeId, to: TypeId, agree: impl Fn(Variance, TypeId, TypeId) -> bool) -> bool {
        let Some(definition) = self.definition(to).filter(|&to| self.definition(from) == Some(to)) else {
            return false;
        };
        let pairs = self.type_arguments(from).iter().zip(self.type_arguments(to));
        let mut positions = self[definition].type_parameters.iter().zip(pairs);
        positions.all(|(&parameter, (&from, &to))| from == to || agree(self[parameter].variance, from, to))
    }

    fn is_variance_convertible(&self, from: TypeId, to: TypeId, steps: &Steps) -> bool {
        from == to
            || self.arguments_agree(from, to, |variance, from, to| match variance {
                Variance::Invariant => false,
                Variance::Covariant => self.converts_by_reference(from, to, steps),
                Variance::Contravariant => self.converts_by_reference(to, from, steps),
            })
    }

    fn explicit_type_conversion(&self, from: TypeId, to: TypeId) -> Option<TypeConversion> {
        if self.is_type_parameter(to) {
            let exists = self.is_interface(from) || self.is_or_inherits(to, from);
            let kind =
                if self.is_reference_type(to) { TypeConversion::ExplicitReference } else { TypeConversion::Unboxing };
            return (exists && !self.is_ref_like(to)).then_some(kind);
        }
        if self.is_type_parameter(from) {
            // The value is boxed if need be, and then cast.
            return (self.is_interface(to) && !self.is_ref_like(from)).then_some(TypeConversion::ExplicitReference);
        }
        if !self.is_reference_type(from) {
            return None;
        }
        if self.is_value_type(to) {
            return self.can_unbox(from, self.strip_nullable(to)).then_some(TypeConversion::Unboxing);
        }
        (self.is_reference_type(to) && self.has_explicit_reference_conversion(from, to))
            .then_some(TypeConversion::ExplicitReference)
    }

    fn can_unbox(&self, from: TypeId, to: TypeId) -> bool {
        to != TypeId::VOID && !self.is_ref_like(to) && (self.is_or_inherits(to, from) || self.may_implement(to, from))
    }

    /// Whether a sealed type has an interface that is variance-convertible to or from the given one.
    fn may_implement(&self, sealed: TypeId, interface: TypeId) -> bool {
        self.all_interfaces(sealed).iter().any(|&implemented| {
            self.is_variance_convertible(implemented, interface, &Steps::default())
                || self.is_variance_convertible(interface, implemented, &Steps::default())
        })
    }

    fn has_explicit_reference_conversion(&self, from: TypeId, to: TypeId) -> bool {
        let may_refer_to_one_object = |from, to| {
            use TypeConversion::*;
            from == to
                || self.is_reference_type(from)
                    && matches!(self.classify_conversion(from, to), Some(ImplicitReference | ExplicitReference))
                || self.has_reference_conversion(to, from)
        };
        if let Some((from, to)) = self.element_types(from, to) {
            return may_refer_to_one_object(from, to);
        }
        match (self.is_interface(from), self.is_interface(to)) {
            (true, true) => true,
            (true, false) => !self.is_sealed(to) || self.may_implement(to, from),
            (false, true) => !self.is_sealed(from),
            (false, false) if self.is_delegate(from) => {
                self.arguments_agree(from, to, |variance, from, to| match variance {
                    Variance::Invariant => false,
                    Variance::Covariant => may_refer_to_one_object(from, to),
                    Variance::Contravariant => self.is_reference_type(from) && self.is_reference_type(to),
                })
            }
            (false, false) => self.derives_from(to, from),
        }
    }
}
