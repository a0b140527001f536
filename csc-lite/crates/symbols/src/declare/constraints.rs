//! `where` clauses (ECMA-334 15.2.5).

use clr_lite_diagnostics::{Diagnostic, Span};
use clr_lite_syntax::{
    self as syntax, ConstraintClause, ConstraintKind, DeclarationId, DeclarationKind, Feature, Name,
};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::cycles::Components;
use crate::*;

impl Symbols {
    pub(crate) fn constraint_clauses(&self, scope: ScopeId, declaration: DeclarationId) -> &[ConstraintClause] {
        match &self.scope_tree(scope)[declaration].kind {
            DeclarationKind::Type(ty) => &ty.constraints,
            DeclarationKind::Delegate(method) | DeclarationKind::Method(method) => &method.constraints,
            _ => &[],
        }
    }

    pub(super) fn declare_type_constraints(&self, definition: TypeDefId, diagnostics: &mut Vec<Diagnostic>) {
        let parameters = self[definition].own_type_parameters();
        let mut merged: Option<Vec<Constraints>> = None;
        for part in self.parts(definition) {
            let clauses = self.constraint_clauses(part.header, part.declaration);
            if clauses.is_empty() {
                continue;
            }
            let constraints = self.read_clauses(part.header, parameters, clauses, diagnostics);
            let earlier = merged.get_or_insert_with(|| constraints.clone());
            if !earlier.iter().zip(&constraints).all(|(earlier, later)| earlier.is_same_as(later)) {
                diagnostics
                    .push(errors::partial_constraints_differ(self[definition].origin.span(), self.display(definition)));
            }
        }
        self.set_all_constraints(parameters, merged.unwrap_or_default(), diagnostics);
    }

    /// The constraints of each of `parameters`.
    pub(super) fn read_clauses(
        &self,
        scope: ScopeId,
        parameters: &[TypeParameterId],
        clauses: &[ConstraintClause],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Vec<Constraints> {
        let mut all = vec![Constraints::default(); parameters.len()];
        for (index, clause) in clauses.iter().enumerate() {
            let syntax::Identifier { name, span } = clause.parameter;
            match parameters.iter().position(|&parameter| self[parameter].name == name) {
                None if parameters.is_empty() => diagnostics.push(errors::constraints_without_type_parameters(span)),
                None => diagnostics.push(errors::constraint_on_unknown_parameter(span, self.text(name))),
                Some(_) if clauses[..index].iter().any(|earlier| earlier.parameter.name == name) => {
                    diagnostics.push(errors::duplicate_constraint_clause(span, self.text(name)));
                }
                Some(position) => all[position] = self.read_clause(scope, clause, diagnostics),
            }
        }
        all
    }

    fn read_clause(&self, scope: ScopeId, clause: &ConstraintClause, diagnostics: &mut Vec<Diagnostic>) -> Constraints {
        let mut constraints = Constraints::default();
        for (index, &syntax::Constraint { kind, span }) in clause.constraints.iter().enumerate() {
            let is_keyword = |ty, keyword| self.is_contextual_keyword(scope, ty, keyword);
            let kind = match kind {
                ConstraintKind::Class { nullable } => {
                    constraints.kinds.set(ConstraintKinds::NULLABLE, nullable);
                    ConstraintKinds::CLASS
                }
                ConstraintKind::Struct => ConstraintKinds::STRUCT,
                ConstraintKind::Constructor => ConstraintKinds::CONSTRUCTOR,
                ConstraintKind::AllowsRefStruct => ConstraintKinds::ALLOWS_REF_STRUCT,
                ConstraintKind::Type(ty) if is_keyword(ty, Name::UNMANAGED) => {
                    diagnostics.extend(self.require_feature(Feature::UnmanagedConstraint, span));
                    ConstraintKinds::UNMANAGED | ConstraintKinds::STRUCT
                }
                ConstraintKind::Type(ty) if is_keyword(ty, Name::NOTNULL) => {
                    diagnostics.extend(self.require_feature(Feature::NotNullConstraint, span));
                    ConstraintKinds::NOT_NULL
                }
                ConstraintKind::Default => {
                    diagnostics.push(errors::default_constraint_misplaced(span));
                    continue;
                }
                ConstraintKind::Type(ty) => {
                    let ty = self.resolve_type(scope, ty, diagnostics);
                    match self.invalid_bound(ty, span, &constraints) {
                        Some(mistake) => diagnostics.push(mistake),
                        None => constraints.types.extend(Some(ty).filter(|ty| !ty.is_error())),
                    }
                    continue;
                }
            };
            diagnostics.extend(misplaced_kind(kind, constraints.kinds, &clause.constraints, index));
            constraints.kinds |= kind;
        }
        constraints
    }

    fn invalid_bound(&self, ty: TypeId, span: Span, earlier: &Constraints) -> Option<Diagnostic> {
        let is_allowed_with_kind = ty == TypeId::ENUM
            || earlier.kinds.contains(ConstraintKinds::CLASS)
                && [TypeId::DELEGATE, TypeId::MULTICAST_DELEGATE].contains(&ty);
        let error: fn(Span, String) -> Diagnostic = match self.kind(ty) {
            TypeKind::Error => return None,
            _ if earlier.types.contains(&ty) => errors::duplicate_constraint,
            TypeKind::Parameter(_) => return None,
            TypeKind::Named { .. } if self.is_interface(ty) => return None,
            TypeKind::Named { .. } if [TypeId::OBJECT, TypeId::VALUE_TYPE, TypeId::ARRAY].contains(&ty) => {
                errors::special_class_constraint
            }
            TypeKind::Named { .. } if self.is_static_class(ty) => errors::static_class_constraint,
            TypeKind::Named { .. } if self.is_sealed(ty) => errors::sealed_constraint,
            TypeKind::Named { .. } if !earlier.types.is_empty() => errors::class_constraint_not_first,
            TypeKind::Named { .. } if is_allowed_with_kind => return None,
            TypeKind::Named { .. } if earlier.kinds.contains(ConstraintKinds::UNMANAGED) => {
                errors::class_constraint_with_unmanaged
            }
            TypeKind::Named { .. } if earlier.kinds.intersects(ConstraintKinds::CLASS | ConstraintKinds::STRUCT) => {
                errors::class_constraint_with_kind
            }
            TypeKind::Named { .. } => return None,
            _ => errors::invalid_constraint_type,
        };
        Some(error(span, self.display(ty)))
    }

    /// Stores the constraints of the type parameters of one declaration, without any that form a cycle.
    pub(super) fn set_all_constraints(
        &self,
        parameters: &[TypeParameterId],
        all: Vec<Constraints>,
        diagnostics: &mut Vec<Diagnostic>,
    ) {
        let named_by = |constraints: &Constraints| {
            Vec::from_iter(constraints.types.iter().filter_map(|&bound| self.as_type_parameter(bound)))
        };
        let named: FxHashMap<_, _> = parameters.iter().copied().zip(all.iter().map(named_by)).collect();
        let components =
            Components::find(parameters.iter().copied(), |it| named.get(&it).into_iter().flatten().copied());
        let mut reported = FxHashSet::default();
        for (&parameter, mut constraints) in parameters.iter().zip(all) {
            let component = components.number(parameter);
            let leads_back = |bound: &mut TypeId| {
                self.as_type_parameter(*bound).is_some_and(|it| components.number(it) == component)
            };
            for bound in constraints.types.extract_if(.., leads_back).filter(|_| reported.insert(component)) {
                let span = self[parameter].origin.span();
                diagnostics.push(errors::circular_constraint(span, self.display(parameter), self.display(bound)));
            }
            self.set_constraints(parameter, constraints);
        }
    }

    /// Gives the type parameters of overrides and explicit implementations the constraints that they inherit.
    pub(super) fn inherit_constraints(&self, definition: TypeDefId) {
        let methods = self.members(definition).iter().filter_map(|member| member.as_method());
        for method in methods.filter(|&method| !self[method].type_parameters.is_empty()) {
            let implemented = self.explicitly_implemented(method.into());
            let original = implemented.unwrap_or_else(|| self.least_overridden(self.method_ref(method)));
            let Some(original) = original.method().filter(|original| original.definition != method) else { continue };
            for (&parameter, constraints) in
                self[method].type_parameters.iter().zip(self.constraints_like(original, method))
            {
                self.set_constraints(parameter, constraints);
            }
        }
    }

    /// The constraints of a method's type parameters, in terms of those of `like`.
    pub(crate) fn constraints_like(&self, method: MethodRef, like: MethodId) -> Vec<Constraints> {
        let renamed = self.construct_method(method, &self.parameter_types(&self[like].type_parameters));
        let substitution = self.substitution_of_method(renamed);
        let substituted = |&parameter: &TypeParameterId| {
            let Constraints { kinds, types } = self.constraints(parameter);
            let types = types.iter().map(|&bound| self.substitute(bound, &substitution));
            Constraints { kinds: *kinds, types: types.filter(|&bound| bound != TypeId::OBJECT).collect() }
        };
        self[method.definition].type_parameters.iter().map(substituted).collect()
    }
}

/// `class`, `struct`, `unmanaged` and `notnull` come first; `new()` and then `allows ref struct` come last.
fn misplaced_kind(
    kind: ConstraintKinds,
    earlier: ConstraintKinds,
    clause: &[syntax::Constraint],
    index: usize,
) -> Option<Diagnostic> {
    let (span, later) = (clause[index].span, &clause[index + 1..]);
    match kind {
        ConstraintKinds::CONSTRUCTOR if earlier.contains(ConstraintKinds::UNMANAGED) => {
            Some(errors::new_constraint_with_unmanaged(span))
        }
        ConstraintKinds::CONSTRUCTOR if earlier.contains(ConstraintKinds::STRUCT) => {
            Some(errors::new_constraint_with_struct(span))
        }
        ConstraintKinds::CONSTRUCTOR => {
            let is_last = later.iter().all(|later| matches!(later.kind, ConstraintKind::AllowsRefStruct));
            (!is_last).then(|| errors::new_constraint_not_last(span))
        }
        ConstraintKinds::ALLOWS_REF_STRUCT => (!later.is_empty()).then(|| errors::allows_not_last(span)),
        _ => (index != 0).then(|| errors::kind_constraint_not_first(span)),
    }
}
