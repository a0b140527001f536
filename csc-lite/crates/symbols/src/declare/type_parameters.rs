//! Lists of type parameters (ECMA-334 15.2.3).

use std::sync::OnceLock;

use clr_lite_diagnostics::Diagnostic;
use clr_lite_syntax::{self as syntax, ConstraintClause, ConstraintKind, Name, TypeSyntaxKind};

use crate::*;

/// The type or method that declares some type parameters.
#[derive(Clone, Copy)]
pub(super) struct Generic {
    pub name: Name,
    pub is_method: bool,
    pub first_index: usize,
    pub allows_variance: bool,
}

impl Symbols {
    /// `lifts` says whether `T?` means `Nullable<T>` for the parameter of a name.
    pub(super) fn declare_type_parameters(
        &self,
        outer: ScopeId,
        generic: Generic,
        parameters: &[syntax::TypeParameter],
        lifts: impl Fn(Name) -> bool,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Vec<TypeParameterId> {
        let declare = |(position, parameter): (usize, &syntax::TypeParameter)| {
            let syntax::Identifier { name, span } = parameter.name;
            let mut outer_parameters = self.scope_chain(outer).flat_map(|(_, kind)| self.scope_type_parameters(kind));
            if parameters[..position].iter().any(|earlier| earlier.name.name == name) {
                diagnostics.push(errors::duplicate_type_parameter(span, self.text(name)));
            } else if name == generic.name && !generic.is_method {
                diagnostics.push(errors::type_parameter_named_as_owner(span, self.text(name)));
            } else if let Some(&hidden) = outer_parameters.find(|&&outer| self[outer].name == name) {
                let warning = if self[hidden].is_of_method {
                    errors::hides_method_type_parameter
                } else {
                    errors::hides_type_parameter
                };
                diagnostics.push(warning(span, self.text(name)));
            }
            if parameter.variance != Variance::Invariant && !generic.allows_variance {
                diagnostics.push(errors::variance_not_allowed(span));
            }
            self.add(TypeParameter {
                name,
                is_of_method: generic.is_method,
                index: (generic.first_index + position) as u32,
                variance: if generic.allows_variance { parameter.variance } else { Variance::Invariant },
                origin: Origin::Source(span),
                lifts_to_nullable: lifts(name),
                constraints: OnceLock::new(),
            })
        };
        parameters.iter().enumerate().map(declare).collect()
    }

    /// Whether a clause says `struct` or `unmanaged` of the parameter of a name.
    pub(super) fn requires_value_type(&self, clause: &ConstraintClause, name: Name) -> bool {
        let is_value_constraint = |constraint: &syntax::Constraint| match constraint.kind {
            ConstraintKind::Struct => true,
            ConstraintKind::Type(ty) => {
                matches!(&self.tree(constraint.span.file)[ty].kind, TypeSyntaxKind::Name(name) if name.identifier.name == Name::UNMANAGED)
            }
            _ => false,
        };
        clause.parameter.name == name && clause.constraints.iter().any(is_value_constraint)
    }
}
