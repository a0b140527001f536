//! Partial properties, indexers, events and constructors. Both declarations are required, so the member is made from
//! the implementation, and takes its default values and more attributes from the definition.

use clr_lite_diagnostics::{Diagnostic, Span};
use clr_lite_syntax::{self as syntax, DeclarationKind, Name};

use rustc_hash::FxHashMap;

use super::members::{Declarer, Site};
use super::modifiers::Written;
use super::partial::{Difference, written_difference};
use crate::*;

/// One of the two declarations.
pub(super) struct Half<'a> {
    site: Site<'a>,
    name: syntax::Identifier,
    ty: Option<syntax::RefType>,
    parameters: &'a [syntax::Parameter],
    is_implementation: bool,
}

/// The initializer of a property's declaration.
pub(super) fn initializer(site: Site) -> Option<syntax::ExpressionId> {
    if let DeclarationKind::Property(property) = &site.syntax.kind { property.initializer } else { None }
}

impl<'a> Half<'a> {
    /// None if the declaration is not partial, and several if it declares several events.
    pub fn of(site: Site<'a>) -> Vec<Self> {
        let half = |name, ty, parameters, has_body: bool| Self {
            site,
            name,
            ty,
            parameters,
            is_implementation: has_body || site.syntax.modifiers.contains(Written::EXTERN),
        };
        match &site.syntax.kind {
            _ if !site.syntax.modifiers.contains(Written::PARTIAL) => Vec::new(),
            DeclarationKind::Property(property) | DeclarationKind::Event(property) => {
                let parameters = property.parameters.as_deref().unwrap_or_default();
                vec![half(property.name, Some(property.ty), parameters, property.has_body())]
            }
            &DeclarationKind::EventField { ty, ref declarators } => {
                let ty = Some(syntax::RefType { ref_kind: RefKind::None, ty });
                declarators.iter().map(|declarator| half(declarator.name, ty, &[][..], false)).collect()
            }
            DeclarationKind::Constructor(constructor) => {
                vec![half(constructor.name, None, &constructor.parameters[..], constructor.body.is_some())]
            }
            _ => Vec::new(),
        }
    }

    fn accessors(&self) -> &'a [syntax::Accessor] {
        match &self.site.syntax.kind {
            DeclarationKind::Property(property) => &property.accessors,
            _ => &[],
        }
    }

    /// What only an implementation may have, or no partial member at all.
    fn excess(&self) -> Option<Difference> {
        Some(match &self.site.syntax.kind {
            _ if self.site.syntax.modifiers.contains(Written::ABSTRACT) => errors::abstract_partial_method,
            DeclarationKind::Constructor(_) if self.site.syntax.modifiers.contains(Written::STATIC) => {
                errors::partial_static_constructor
            }
            DeclarationKind::Constructor(it) if it.initializer.is_some() && !self.is_implementation => {
                errors::partial_definition_with_initializer
            }
            DeclarationKind::EventField { declarators, .. }
                if declarators.iter().any(|it| it.initializer.is_some()) =>
            {
                errors::partial_event_with_initializer
            }
            _ => return None,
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
        let mut firsts = FxHashMap::default();
        for (index, (half, key)) in halves.iter().zip(&keys).enumerate() {
            firsts.entry((key, half.is_implementation)).or_insert(index);
        }
        for (index, (half, key)) in halves.iter().zip(&keys).enumerate() {
            let other = firsts.get(&(key, !half.is_implementation)).map(|&other| &halves[other]);
            let (span, name) = (half.name.span, self.symbols.text(half.name.name));
            if !self.symbols[self.owner].modifiers.contains(Modifiers::PARTIAL) {
                self.report(errors::partial_method_outside_partial_type(span));
            }
            self.diagnostics.extend(half.excess().map(|error| error(span, name.to_owned())));
            if firsts[&(key, half.is_implementation)] != index {
                self.report(match (half.is_implementation, half.is_property()) {
                    (false, true) => errors::partial_property_defined_twice(span, name),
                    (true, true) => errors::partial_property_implemented_twice(span, name),
                    (false, false) => errors::partial_member_defined_twice(span, name),
                    (true, false) => errors::partial_member_implemented_twice(span, name),
                });
                continue;
            }
            match (other, half.is_implementation, half.is_property()) {
                (Some(definition), true, _) => self.declare_pair(definition, half),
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
                .resolve_quietly(half, half.ty.map(|it| it.ty))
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
            if initializer(definition.site).is_some() && self.symbols.backing_field(member).is_none() {
                self.report(errors::initializer_without_storage(definition.name.span, self.symbols.display(member)));
            }
            self.symbols.partial_definitions.get_or_insert_with(member, || Declared {
                scope: definition.site.outer,
                declaration: definition.site.id,
            });
        }
    }

    fn difference(&self, definition: &Half, implementation: &Half, span: Span) -> Option<Diagnostic> {
        let halves = [definition, implementation];
        let [defined, implemented] = halves.map(|half| self.resolve_quietly(half, half.ty.map(|it| it.ty)));
        let [defined_names, implemented_names] =
            [defined, implemented].map(|ty| self.symbols.flattened_tuple_names(ty?));
        let counterpart = |accessor: &syntax::Accessor, half: &Half| {
            let is_getter = |accessor: &syntax::Accessor| accessor.kind == syntax::AccessorKind::Get;
            half.accessors()
                .iter()
                .find(|other| is_getter(other) == is_getter(accessor))
                .map(|other| (other.kind, other.modifiers))
        };
        let accessor_difference = |accessor: &syntax::Accessor| match counterpart(accessor, implementation) {
            None => Some(errors::partial_accessor_not_implemented as Difference),
            Some((kind, _)) if kind != accessor.kind => Some(errors::partial_accessors_differ_in_init as Difference),
            Some((_, modifiers)) => written_difference([(accessor.modifiers, &[]), (modifiers, &[])]),
        };
        let error = match () {
            _ if let Some(error) =
                written_difference(halves.map(|half| (half.site.syntax.modifiers, half.parameters))) =>
            {
                error
            }
            _ if defined != implemented => errors::partial_members_differ_in_type,
            _ if definition.ty.map(|it| it.ref_kind) != implementation.ty.map(|it| it.ref_kind) => {
                errors::partial_members_differ_in_ref
            }
            _ if defined_names != implemented_names => errors::partial_members_differ_in_tuple_names,
            _ if let Some(error) = definition.accessors().iter().find_map(accessor_difference) => error,
            _ if definition.accessors().len() < implementation.accessors().len() => {
                errors::partial_accessor_not_defined
            }
            _ if halves.iter().all(|half| initializer(half.site).is_some()) => {
                errors::partial_property_initialized_twice
            }
            _ => return None,
        };
        Some(error(span, self.symbols.display(implementation.name.name)))
    }
}
