//! Where a type allows null (ECMA-334 8.9): its annotation, the context that it is written in, and its constraints.

use clr_lite_diagnostics::{Diagnostic, Span};
use clr_lite_syntax::NullableContext;

use super::TypeSet;
use crate::*;

impl Symbols {
    /// Whether nullable warnings may be on anywhere in the compilation.
    pub fn may_warn_of_null(&self) -> bool {
        self.may_warn_of_null
    }

    pub fn nullable_context(&self, at: Span) -> NullableContext {
        self.tree(at.file).directives.nullable_context(at.start, self.default_nullable_context)
    }

    pub fn nullability(&self, ty: TypeId) -> Nullability {
        self.annotations(ty).nullability
    }

    /// The type with another outermost annotation. A value type has none.
    pub fn with_nullability(&self, ty: TypeId, nullability: Nullability) -> TypeId {
        if self.nullability(ty) == nullability || !self.takes_annotation(ty) {
            return ty;
        }
        self.annotate(ty, Annotations { nullability, ..self.annotations(ty).clone() })
    }

    /// This reads no constraints, since signatures ask before those are resolved.
    pub(crate) fn takes_annotation(&self, ty: TypeId) -> bool {
        match self.as_type_parameter(ty) {
            Some(parameter) => !self[parameter].lifts_to_nullable,
            None => !self.is_value_type(ty) && !self.is_pointer(ty),
        }
    }

    /// A type as it is when written at a place. Only the analysis needs to tell oblivious types from the rest.
    pub(crate) fn as_written_at(&self, ty: TypeId, at: Span) -> TypeId {
        if !self.may_warn_of_null || self.nullability(ty) == Nullability::Annotated {
            return ty;
        }
        let has_meaning = self.nullable_context(at).annotations;
        self.with_nullability(ty, if has_meaning { Nullability::NotAnnotated } else { Nullability::Oblivious })
    }

    /// Whether this is a type parameter whose argument may be a type that allows null.
    pub fn is_open_to_null(&self, ty: TypeId) -> bool {
        let allows_null = |ty| {
            let excludes_null = ConstraintKinds::CLASS | ConstraintKinds::STRUCT | ConstraintKinds::NOT_NULL;
            let kinds = self.as_type_parameter(ty).map(|parameter| self.constraints(parameter).kinds);
            kinds.is_some_and(|kinds| kinds.contains(ConstraintKinds::NULLABLE) || !kinds.intersects(excludes_null))
        };
        let strict_bounds =
            |ty| self.direct_bounds(ty).filter(|&bound| self.nullability(bound) != Nullability::Annotated);
        allows_null(ty) && TypeSet::closure(strict_bounds(ty), usize::MAX, strict_bounds).into_iter().all(allows_null)
    }

    /// Warns of the type arguments that allow null although their parameters' constraints do not.
    pub fn check_argument_nullability(
        &self,
        parameters: &[TypeParameterId],
        substitution: &Substitution,
        span: Span,
        diagnostics: &mut Vec<Diagnostic>,
    ) {
        if !self.may_warn_of_null || !self.nullable_context(span).warnings {
            return;
        }
        for &parameter in parameters {
            let Some(argument) = substitution.get(parameter).filter(|&it| self.allows_null(it)) else { continue };
            let (Constraints { kinds, types }, name) = (self.constraints(parameter), self.display(parameter));
            let is_oblivious = self[parameter].origin.span().is_some_and(|at| !self.nullable_context(at).annotations);
            if kinds.contains(ConstraintKinds::NOT_NULL) {
                diagnostics.push(errors::nullable_for_notnull(span, self.display(argument), &name));
            }
            if self.is_nullable(argument) {
                continue;
            }
            if kinds.contains(ConstraintKinds::CLASS) && !kinds.contains(ConstraintKinds::NULLABLE) && !is_oblivious {
                diagnostics.push(errors::nullable_for_class(span, self.display(argument), &name));
            }
            for bound in types.iter().map(|&bound| self.substitute(bound, substitution)) {
                if self.nullability(bound) == Nullability::NotAnnotated && !self.allows_null(bound) {
                    diagnostics.push(errors::nullable_for_bound(
                        span,
                        self.display(argument),
                        &name,
                        self.display(bound),
                    ));
                }
            }
        }
    }

    fn allows_null(&self, ty: TypeId) -> bool {
        match self.nullability(ty) {
            Nullability::Annotated => true,
            Nullability::Oblivious => false,
            Nullability::NotAnnotated => self.is_nullable(ty) || self.is_open_to_null(ty),
        }
    }
}
