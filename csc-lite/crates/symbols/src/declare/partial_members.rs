//! Partial properties, indexers, events and constructors. Both declarations are required, so the member is made from
//! the implementation, and takes its default values and more attributes from the definition.

use clr_lite_diagnostics::{Diagnostic, Span};
use clr_lite_syntax::{self as syntax, DeclarationKind, Name};

use super::members::{Declarer, Site};
use super::modifiers::{ACCESS, Written};
use crate::*;

/// One of the two declarations.
pub(super) struct Half<'a> {
    site: Site<'a>,
    name: syntax::Identifier,
    ty: Option<syntax::TypeSyntaxId>,
    parameters: &'a [syntax::Parameter],
    is_implementation: bool,
}

impl<'a> Half<'a> {
    pub fn of(site: Site<'a>) -> Option<Self> {
        let (name, ty, parameters, has_body) = match &site.syntax.kind {
            _ if !site.syntax.modifiers.contains(Written::PARTIAL) => return None,
            DeclarationKind::Property(property) | DeclarationKind::Event(property) => {
                let has_body = property.accessors.iter().any(|accessor| accessor.body.is_some());
                (property.name, Some(property.ty.ty), property.parameters.as_deref().unwrap_or_default(), has_body)
            }
            DeclarationKind::EventField { ty, declarators } if declarators.len() == 1 => {
                (declarators[0].name, Some(*ty), &[][..], false)
            }
            DeclarationKind::Constructor(constructor) => {
                (constructor.name, None, &constructor.parameters[..], constructor.body.is_some())
            }
            _ => return None,
        };
        Some(Self {
            site,
            name,
            ty,
            parameters,
            is_implementation: has_body || site.syntax.modifiers.contains(Written::EXTERN),
        })
    }

    fn is_property(&self) -> bool {
        matches!(self.site.syntax.kind, DeclarationKind::Property(_))
    }
}

impl<'a> Declarer<'a> {
    pub fn pair_partial_members(&mut self) {
        let halves = std::mem::take(&mut self.partial_members);
        let keys: Vec<_> = halves.iter().map(|half| self.key(half)).collect();
        for (half, key) in halves.iter().zip(&keys) {
            let mut others = halves
                .iter()
                .zip(&keys)
                .filter(|(other, other_key)| other.is_implementation != half.is_implementation && *other_key == key);
            let (span, name) = (half.name.span, self.symbols.text(half.name.name));
            if !self.symbols[self.owner].modifiers.contains(Modifiers::PARTIAL) {
                self.report(errors::partial_method_outside_partial_type(span));
            }
            match (others.next(), half.is_implementation, half.is_property()) {
                (Some((definition, _)), true, _) => self.declare_pair(definition, half),
                (Some(_), false, _) => {}
                (None, false, true) if self.holds_regex(half) => {
                    self.member(half.site);
                    self.generate_regex();
                }
                (None, false, true) => self.report(errors::partial_property_not_implemented(span, name)),
                (None, true, true) => self.report(errors::partial_property_not_defined(span, name)),
                (None, false, false) => self.report(errors::partial_member_not_implemented(span, name)),
                (None, true, false) => self.report(errors::partial_member_not_defined(span, name)),
            }
        }
    }

    fn holds_regex(&self, half: &Half) -> bool {
        let DeclarationKind::Property(property) = &half.site.syntax.kind else { return false };
        matches!(&property.accessors[..], [only] if only.kind == syntax::AccessorKind::Get)
            && half.parameters.is_empty()
            && self
                .resolve_quietly(half, half.ty)
                .is_some_and(|ty| self.is_generated_regex(half.site.outer, half.site.syntax, ty))
    }

    /// Errors in these types are reported when the implementation is declared.
    fn resolve_quietly(&self, half: &Half, ty: Option<syntax::TypeSyntaxId>) -> Option<TypeId> {
        Some(self.symbols.resolve_type(half.site.outer, ty?, &mut Vec::new()))
    }

    fn key(&self, half: &Half) -> (Name, Vec<(RefKind, Option<TypeId>)>) {
        (
            half.name.name,
            half.parameters
                .iter()
                .map(|parameter| (parameter.ref_kind, self.resolve_quietly(half, parameter.ty)))
                .collect(),
        )
    }

    fn declare_pair(&mut self, definition: &Half<'a>, implementation: &Half<'a>) {
        self.diagnostics.extend(self.difference(definition, implementation, implementation.name.span));
        self.defining_half = Some((definition.site, definition.parameters));
        self.member(implementation.site);
        self.defining_half = None;
        if let Some(&member) = self.members.last() {
            self.symbols.partial_definitions.get_or_insert_with(member, || Declared {
                scope: definition.site.outer,
                declaration: definition.site.id,
            });
        }
    }

    fn difference(&self, definition: &Half, implementation: &Half, span: Span) -> Option<Diagnostic> {
        let differences = definition.site.syntax.modifiers ^ implementation.site.syntax.modifiers;
        let accessors = |half: &Half| match &half.site.syntax.kind {
            DeclarationKind::Property(property) => {
                property.accessors.iter().map(|accessor| 1 << accessor.kind as u8).sum()
            }
            _ => 0,
        };
        let error = match () {
            _ if differences.contains(Written::STATIC) => errors::partial_methods_differ_in_static,
            _ if differences.intersects(ACCESS) => errors::partial_methods_differ_in_accessibility,
            _ if differences.intersects(super::modifiers::INHERITANCE) => errors::partial_methods_differ_in_virtual,
            _ if self.resolve_quietly(definition, definition.ty)
                != self.resolve_quietly(implementation, implementation.ty) =>
            {
                errors::partial_members_differ_in_type
            }
            _ if accessors(definition) & !accessors(implementation) != 0 => errors::partial_accessor_not_implemented,
            _ if accessors(definition) != accessors(implementation) => errors::partial_accessor_not_defined,
            _ => return None,
        };
        Some(error(span, self.symbols.text(implementation.name.name)))
    }
}
