//! Whether type arguments satisfy the constraints of their parameters (ECMA-334 8.4.5).

use clr_lite_diagnostics::{Diagnostic, Span};

use crate::*;

/// Why a type cannot be the argument for a type parameter.
enum Violation {
    /// No type parameter at all can stand for it.
    Unusable,
    StaticClass,
    StaticAbstractMembers,
    RefStruct,
    NotReferenceType,
    NotValueType,
    NotUnmanaged,
    NoConstructor,
    RequiredMembers,
    NotConvertible(TypeId),
}

impl Symbols {
    pub fn satisfies_constraints(&self, method: MethodRef) -> bool {
        let substitution = self.substitution_of_method(method);
        let mut pairs = self[method.definition].type_parameters.iter().zip(&self[method.arguments]);
        pairs.all(|(&parameter, &argument)| self.violations(parameter, argument, &substitution).is_empty())
    }

    pub fn check_method_constraints(&self, method: MethodRef, span: Span, diagnostics: &mut Vec<Diagnostic>) {
        let (parameters, substitution) =
            (&self[method.definition].type_parameters, self.substitution_of_method(method));
        self.check_arguments(method.definition.into(), parameters, &substitution, span, diagnostics);
    }

    /// Checks a type's own arguments, not those of enclosing types nor those inside the arguments.
    pub fn check_type_constraints(&self, ty: TypeId, span: Span, diagnostics: &mut Vec<Diagnostic>) {
        if let Some(definition) = self.definition(ty) {
            let (parameters, substitution) = (self[definition].own_type_parameters(), self.substitution_of_type(ty));
            self.check_arguments(definition.into(), parameters, &substitution, span, diagnostics);
        }
    }

    fn check_arguments(
        &self,
        generic: Member,
        parameters: &[TypeParameterId],
        substitution: &Substitution,
        span: Span,
        diagnostics: &mut Vec<Diagnostic>,
    ) {
        for &parameter in parameters {
            let Some(argument) = substitution.get(parameter) else { continue };
            for violation in self.violations(parameter, argument, substitution) {
                let place = format!("'{}' of '{}'", self.display(parameter), self.display(generic));
                diagnostics.push(self.describe(violation, argument, &place, span));
            }
        }
    }

    fn describe(&self, violation: Violation, argument: TypeId, place: &str, span: Span) -> Diagnostic {
        let name = self.display(argument);
        match violation {
            Violation::Unusable => errors::pointer_type_argument(span, name),
            Violation::StaticClass => errors::static_type_argument(span, name),
            Violation::StaticAbstractMembers => errors::argument_has_static_abstract_members(span, name),
            Violation::RefStruct => errors::ref_struct_type_argument(span, name, place),
            Violation::NotReferenceType => errors::argument_not_reference_type(span, name, place),
            Violation::NotValueType => errors::argument_not_value_type(span, name, place),
            Violation::NotUnmanaged => errors::argument_not_unmanaged(span, name, place),
            Violation::RequiredMembers => errors::argument_has_required_members(span, name, place),
            Violation::NoConstructor => errors::argument_not_constructible(span, name, place),
            Violation::NotConvertible(bound) => {
                let bound_name = self.display(bound);
                match self.is_nullable(argument) {
                    _ if self.is_reference_type(argument) => {
                        errors::no_reference_conversion(span, name, place, bound_name)
                    }
                    _ if self.is_type_parameter(argument) => {
                        errors::no_type_parameter_conversion(span, name, place, bound_name)
                    }
                    true if self.is_interface(bound) => errors::nullable_lacks_interface(span, name, place, bound_name),
                    true => errors::nullable_not_convertible(span, name, place, bound_name),
                    false => errors::no_boxing_conversion(span, name, place, bound_name),
                }
            }
        }
    }

    fn violations(&self, parameter: TypeParameterId, argument: TypeId, substitution: &Substitution) -> Vec<Violation> {
        if self.contains_error(argument) {
            return Vec::new();
        }
        let constraints = self.constraints(parameter);
        if let Some(violation) = self.violation_of_kind(constraints.kinds, argument) {
            return vec![violation];
        }
        let bounds = constraints.types.iter().map(|&bound| self.substitute(bound, substitution));
        let unmet = bounds.filter(|&bound| !self.contains_error(bound) && !self.is_or_inherits(argument, bound));
        let creation =
            constraints.kinds.contains(ConstraintKinds::CONSTRUCTOR).then(|| self.obstacle_to_creation(argument));
        unmet.map(Violation::NotConvertible).chain(creation.flatten()).collect()
    }

    fn obstacle_to_creation(&self, ty: TypeId) -> Option<Violation> {
        if !self.has_default_constructor(ty) {
            return Some(Violation::NoConstructor);
        }
        let sets_them = || {
            self.find_method(ty, ".ctor", &[])
                .is_some_and(|constructor| self.sets_required_members(constructor.definition))
        };
        (!self.is_type_parameter(ty) && !self.required_members(ty).is_empty() && !sets_them())
            .then_some(Violation::RequiredMembers)
    }

    fn violation_of_kind(&self, kinds: ConstraintKinds, argument: TypeId) -> Option<Violation> {
        let is_plain_value = || self.is_value_type(argument) && !self.is_nullable(argument);
        let lacks_statics = |interface| self.is_interface(argument) && self.lacks_static_implementation(interface);
        Some(match () {
            _ if self.is_pointer(argument) || argument == TypeId::VOID || self.is_restricted(argument) => {
                Violation::Unusable
            }
            _ if self.is_static_class(argument) => Violation::StaticClass,
            _ if self.ordinary_definition(argument).is_some_and(lacks_statics) => Violation::StaticAbstractMembers,
            _ if !kinds.contains(ConstraintKinds::ALLOWS_REF_STRUCT) && self.is_ref_like(argument) => {
                Violation::RefStruct
            }
            _ if kinds.contains(ConstraintKinds::CLASS) && !self.is_reference_type(argument) => {
                Violation::NotReferenceType
            }
            _ if kinds.contains(ConstraintKinds::UNMANAGED) && !(is_plain_value() && self.is_unmanaged(argument)) => {
                Violation::NotUnmanaged
            }
            _ if kinds.contains(ConstraintKinds::STRUCT) && !is_plain_value() => Violation::NotValueType,
            _ => return None,
        })
    }

    /// Whether the type satisfies `new()`.
    pub fn has_default_constructor(&self, ty: TypeId) -> bool {
        let is_default = |constructor: &MethodRef| {
            self[constructor.definition].accessibility == Accessibility::Public
                && self.definition_signature(constructor.definition).parameters.is_empty()
        };
        self.is_value_type(ty)
            || match self.as_type_parameter(ty) {
                Some(parameter) => self.constraints(parameter).kinds.contains(ConstraintKinds::CONSTRUCTOR),
                None => !self.is_abstract(ty) && self.constructors(ty).iter().any(is_default),
            }
    }
}
