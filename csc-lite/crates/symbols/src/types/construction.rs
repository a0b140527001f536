//! Making types from definitions and from other types.

use std::ops::Index;

use clr_lite_diagnostics::{Diagnostic, Span};

use crate::limits::{MOST_LEVELS, MOST_TYPE_PARTS};
use crate::*;

/// A list is interned as the arguments of a definition that does not exist, and so compares as types do.
const LIST: TypeDefId = TypeDefId(u32::MAX);

impl Symbols {
    /// A type that is too large is reported, and loses its components.
    pub(super) fn intern(&self, kind: TypeKind) -> TypeId {
        self.types.intern(&kind).unwrap_or_else(|| {
            let outline = self.intern(kind.map(|_| TypeId::ERROR));
            let (span, text) = match kind {
                TypeKind::Named { definition: LIST, .. } => (None, "<...>".to_owned()),
                TypeKind::Named { definition, .. } => (self[definition].origin.span(), self.display(outline)),
                _ => (None, self.display(outline)),
            };
            self.report_late(errors::type_too_large(span, text, MOST_LEVELS, MOST_TYPE_PARTS));
            outline
        })
    }

    /// The error for a tuple that would be too large. Making the type reports that too, but cannot say where.
    pub fn oversized_tuple(&self, elements: &[TypeId], span: Span) -> Option<Diagnostic> {
        self.types.is_too_large(&TypeKind::Named { definition: LIST, arguments: elements.into() }).then(|| {
            let outline = format!("({})", vec!["?"; elements.len()].join(", "));
            errors::type_too_large(Some(span), outline, MOST_LEVELS, MOST_TYPE_PARTS)
        })
    }

    /// `arguments` has one type for each of the definition's type parameters, those of enclosing types first.
    pub fn construct(&self, definition: TypeDefId, arguments: &[TypeId]) -> TypeId {
        debug_assert_eq!(self[definition].type_parameters.len(), arguments.len());
        match self[definition].special {
            Some(special) => special.id(),
            None => self.intern(TypeKind::Named { definition, arguments: arguments.into() }),
        }
    }

    /// The type as seen from inside itself: its arguments are its own type parameters (ECMA-334 15.3.2).
    pub fn instance_type(&self, definition: TypeDefId) -> TypeId {
        let declared = &self[definition];
        *declared
            .lazy
            .instance_type
            .get_or_init(|| self.construct(definition, &self.parameter_types(&declared.type_parameters)))
    }

    /// The type `owner.Nested<own_arguments>`, where `owner` is a construction of the enclosing type.
    pub fn nested_type(&self, owner: TypeId, nested: TypeDefId, own_arguments: &[TypeId]) -> TypeId {
        let arguments: Types = self.type_arguments(owner).iter().chain(own_arguments).copied().collect();
        if arguments.len() != self[nested].type_parameters.len() {
            return TypeId::ERROR;
        }
        self.construct(nested, &arguments)
    }

    /// The construction of the enclosing type that a nested type is a member of.
    pub fn enclosing_type(&self, ty: TypeId) -> Option<TypeId> {
        let enclosing = self[self.definition(ty)?].enclosing?;
        let arguments = self.type_arguments(ty).get(..self[enclosing].type_parameters.len())?;
        Some(self.construct(enclosing, arguments))
    }

    pub fn array(&self, element: TypeId, rank: u32) -> TypeId {
        self.intern(TypeKind::Array { element, rank })
    }

    pub fn vector(&self, element: TypeId) -> TypeId {
        self.array(element, 1)
    }

    pub fn pointer(&self, element: TypeId) -> TypeId {
        self.intern(TypeKind::Pointer(element))
    }

    pub fn function_pointer(&self, signature: FunctionPointer) -> TypeId {
        self.intern(TypeKind::FunctionPointer(Box::new(signature)))
    }

    pub fn parameter_type(&self, parameter: TypeParameterId) -> TypeId {
        self.intern(TypeKind::Parameter(parameter))
    }

    pub fn parameter_types(&self, parameters: &[TypeParameterId]) -> Types {
        parameters.iter().map(|&parameter| self.parameter_type(parameter)).collect()
    }

    /// `System.Nullable<underlying>`.
    pub fn nullable(&self, underlying: TypeId) -> TypeId {
        self.well_known_type(WellKnownType::Nullable, &[underlying])
    }

    /// The same type with other annotations of its own.
    pub fn annotate(&self, ty: TypeId, annotations: Annotations) -> TypeId {
        if ty.is_error() {
            return ty;
        }
        self.types.annotate(ty.identity, &self.types.entry(ty).kind, &annotations)
    }

    /// The same structure, with the same annotations of its own, over other components.
    pub fn map_components(&self, ty: TypeId, replace: impl FnMut(TypeId) -> TypeId) -> TypeId {
        let entry = self.types.entry(ty);
        if entry.kind.components().next().is_none() {
            return ty;
        }
        self.annotate(self.intern(entry.kind.map(replace)), entry.annotations.clone())
    }

    pub fn type_list(&self, types: &[TypeId]) -> TypeList {
        let intern = || self.intern(TypeKind::Named { definition: LIST, arguments: types.into() });
        TypeList((!types.is_empty()).then(intern))
    }
}

impl Index<TypeList> for Symbols {
    type Output = [TypeId];

    fn index(&self, list: TypeList) -> &[TypeId] {
        list.0.map_or(&[], |list| self.type_arguments(list))
    }
}
