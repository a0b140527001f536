//! The rules about constraints that need those of other type parameters (ECMA-334 15.2.5).

use clr_lite_syntax::ConstraintKind;

use super::Checker;
use crate::*;

impl Checker<'_> {
    /// An override or explicit implementation may say `class` or `struct` only where it inherits that.
    pub(super) fn check_restated_constraints(&mut self, method: MethodId) {
        let symbols = self.symbols;
        let Some(&MethodSyntax::Whole(declared)) = symbols[method].syntax.get() else { return };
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
                let error = match () {
                    _ if !symbols.is_as_accessible_as(bound, generic) => errors::constraint_less_accessible,
                    _ if kinds.contains(ConstraintKinds::UNMANAGED) => errors::constrained_to_unmanaged_parameter,
                    _ if kinds.contains(ConstraintKinds::STRUCT) => errors::constrained_to_struct_parameter,
                    _ => continue,
                };
                self.report(error(span, symbols.display(parameter), symbols.display(bound)));
            }
            let base = symbols.effective_base_class(parameter);
            let classes = constraints.types.iter().filter_map(|&bound| match symbols.as_type_parameter(bound) {
                Some(bound) => Some(symbols.effective_base_class(bound)),
                None => symbols.is_class(bound).then_some(bound),
            });
            if let Some(other) = classes.into_iter().find(|&class| !symbols.derives_from(base, class)) {
                self.report(errors::conflicting_constraints(
                    span,
                    symbols.display(parameter),
                    symbols.display(base),
                    symbols.display(other),
                ));
            }
        }
    }
}
