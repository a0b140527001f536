//! The rules about constraints that need those of other type parameters (ECMA-334 15.2.5).

use clr_lite_syntax::ConstraintKind;

use super::Checker;
use crate::*;

impl Checker<'_> {
    /// An override or explicit implementation may say `class` or `struct` only where it inherits that.
    pub(super) fn check_restated_constraints(&mut self, method: MethodId) {
        let symbols = self.symbols;
        let Some(&MethodSyntax::Whole(declared)) = symbols[method].syntax.get() else { return };
        symbols[method].type_parameters.iter().for_each(|&parameter| self.check_bounds_agree(parameter));
        for clause in symbols.constraint_clauses(declared.scope, declared.declaration) {
            let mut parameters = symbols[method].type_parameters.iter().copied();
            let Some(parameter) = parameters.find(|&parameter| symbols[parameter].name == clause.parameter.name) else {
                continue;
            };
            let (ty, span) = (symbols.parameter_type(parameter), self.span(parameter));
            match clause.constraints.first().map(|constraint| constraint.kind) {
                _ if symbols[parameter].constraints.get().is_none() => {}
                Some(ConstraintKind::Class { .. }) if !symbols.is_reference_type(ty) => {
                    self.report(errors::class_not_inherited(span, symbols.display(ty)))
                }
                Some(ConstraintKind::Struct) if !symbols.is_value_type(ty) => {
                    self.report(errors::struct_not_inherited(span, symbols.display(ty)))
                }
                _ => {}
            }
        }
    }

    pub(super) fn check_type_parameters(&mut self, parameters: &[TypeParameterId], generic: Member) {
        let symbols = self.symbols;
        for &parameter in parameters {
            let (span, constraints) = (self.span(parameter), symbols.constraints(parameter));
            for &bound in &constraints.types {
                let kinds =
                    symbols.as_type_parameter(bound).map(|bound| symbols.constraints(bound).kinds).unwrap_or_default();
                let is_member =
                    generic.as_method().is_none_or(|method| symbols[method].kind != MethodKind::LocalFunction);
                let error = match () {
                    _ if is_member && !symbols.is_as_accessible_as(bound, generic) => {
                        errors::constraint_less_accessible
                    }
                    _ if is_member && self.exposes_file_type(bound) => errors::file_type_in_signature,
                    _ if kinds.contains(ConstraintKinds::UNMANAGED) => errors::constrained_to_unmanaged_parameter,
                    _ if kinds.contains(ConstraintKinds::STRUCT) => errors::constrained_to_struct_parameter,
                    _ => continue,
                };
                self.report(error(span, symbols.display(parameter), symbols.display(bound)));
            }
            if constraints.kinds.contains(ConstraintKinds::ALLOWS_REF_STRUCT)
                && symbols.is_reference_type(symbols.parameter_type(parameter))
            {
                self.report(errors::class_allows_ref_struct(span));
            }
            self.check_bounds_agree(parameter);
        }
    }

    /// One type must be able to satisfy all the classes, and any structs that an override inherits as constraints.
    fn check_bounds_agree(&mut self, parameter: TypeParameterId) {
        let (symbols, constraints) = (self.symbols, self.symbols.constraints(parameter));
        let concrete = constraints.types.iter().filter_map(|&bound| match symbols.as_type_parameter(bound) {
            Some(bound) => Some(symbols.effective_base_class(bound)),
            None => (!symbols.is_interface(bound) && !bound.is_error()).then_some(bound),
        });
        let least = constraints.kinds.contains(ConstraintKinds::STRUCT).then_some(TypeId::VALUE_TYPE);
        let bounds: Types = least.into_iter().chain(concrete).collect();
        let Some(narrowest) =
            bounds.iter().copied().reduce(|best, bound| if symbols.is_or_inherits(bound, best) { bound } else { best })
        else {
            return;
        };
        let other = match bounds.iter().find(|&&bound| !symbols.is_or_inherits(narrowest, bound)) {
            Some(&other) => symbols.display(other),
            None if constraints.kinds.contains(ConstraintKinds::CLASS) && symbols.is_value_type(narrowest) => {
                "class".to_owned()
            }
            None => return,
        };
        self.report(errors::conflicting_constraints(
            self.span(parameter),
            symbols.display(parameter),
            symbols.display(narrowest),
            other,
        ));
    }
}
