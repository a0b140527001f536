//! Which types a collection expression or a `params` parameter can build, in what way, and from what elements.

use clr_lite_symbols::{AttributeValue, Parameter};

use super::Element;
use crate::conversions::standard::as_span;
use crate::prelude::*;

/// How a type is built from its elements.
#[derive(Clone, Copy)]
pub(super) enum Construction {
    Array,
    Span,
    /// `IEnumerable<T>`, `IReadOnlyCollection<T>` or `IReadOnlyList<T>`.
    ReadOnly,
    /// `ICollection<T>` or `IList<T>`, which must be able to grow.
    List,
    /// `new()`, and then `Add` for each element.
    Add,
    /// The static method that `[CollectionBuilder]` names, which takes a span.
    Builder {
        owner: TypeId,
        method: Name,
    },
}

impl<'a> Binder<'a> {
    pub fn collection_element_type(&mut self, ty: TypeId) -> Option<TypeId> {
        self.construction(self.symbols.strip_nullable(ty)).map(|(_, element)| element)
    }

    pub fn collection_converts(&mut self, elements: &[Element<'a>], to: TypeId) -> bool {
        let to = self.symbols.strip_nullable(to);
        let Some((construction, ty)) = self.construction(to) else { return false };
        let is_buildable =
            !matches!(construction, Construction::Add) || self.can_create_and_add(to, elements.is_empty());
        is_buildable
            && elements
                .iter()
                .all(|element| self.with_operand(element, |binder, it| binder.implicit_conversion(it, ty).is_some()))
    }

    /// A `params` parameter has a type that a collection expression can build, with instance methods alone.
    pub fn check_params_type(&mut self, ty: TypeId, span: Span) {
        let name = self.symbols.display(ty);
        let error = match self.construction(ty) {
            _ if self.symbols.contains_error(ty) => return,
            None => errors::params_not_collection(span, name),
            Some((Construction::Add, _)) if !self.can_create_and_add(ty, true) => {
                errors::params_without_constructor(span, name)
            }
            Some((Construction::Add, _)) if !self.lookup(ty, Name::ADD_METHOD).is_viable() => {
                errors::no_static_member(span, name, "Add")
            }
            Some(_) => return,
        };
        self.report(error);
    }

    pub fn check_params(&mut self, parameter: &Parameter) {
        if let Some(span) = self.symbols[parameter.id].origin.span().filter(|_| parameter.is_params()) {
            self.check_params_type(parameter.ty, span);
        }
    }

    pub(super) fn can_create_and_add(&mut self, ty: TypeId, is_empty: bool) -> bool {
        let (created, _) = self.quietly(|binder| binder.create(ty, Vec::new(), Span::default()));
        let has_add = || {
            self.lookup(ty, Name::ADD_METHOD).is_viable()
                || !self.symbols.extension_methods(self.context.scope, Name::ADD_METHOD).is_empty()
        };
        !created.ty.is_error() && !self.symbols.is_abstract(ty) && (is_empty || has_add())
    }

    /// How a type is built, and the type of its elements.
    pub(super) fn construction(&mut self, ty: TypeId) -> Option<(Construction, TypeId)> {
        use WellKnownType::{ICollectionT, IEnumerableT, IListT, IReadOnlyCollectionT, IReadOnlyListT, ListT};
        let symbols = self.symbols;
        if let Some(element) = symbols.vector_element(ty) {
            return Some((Construction::Array, element));
        }
        if let Some((_, element)) = as_span(symbols, ty) {
            return Some((Construction::Span, element));
        }
        let is_any = |known: &[WellKnownType]| known.iter().any(|&known| symbols.is_well_known(ty, known));
        let construction = match *symbols.type_arguments(ty) {
            _ if ty.special().is_some() || symbols.is_array(ty) => return None,
            [element] if is_any(&[IEnumerableT, IReadOnlyCollectionT, IReadOnlyListT]) => {
                return Some((Construction::ReadOnly, element));
            }
            [element] if is_any(&[ICollectionT, IListT]) => return Some((Construction::List, element)),
            [element] if is_any(&[ListT]) => return Some((Construction::Add, element)),
            // An extension method does not count, so finding the elements never comes back here through its `params`.
            _ if !self.is_enumerable(ty) && !self.lookup(ty, Name::GET_ENUMERATOR).is_viable() => return None,
            _ => self
                .builder(ty)
                .or((!symbols.is_interface(ty) && self.is_enumerable(ty)).then_some(Construction::Add))?,
        };
        Some((construction, self.iteration_type(ty)?))
    }

    fn builder(&self, ty: TypeId) -> Option<Construction> {
        let attributes =
            self.symbols.find_attributes(self.symbols.definition(ty)?, WellKnownType::CollectionBuilderAttribute);
        let attribute = attributes.first()?;
        let &AttributeValue::Type(owner) = attribute.arguments.first()? else { return None };
        Some(Construction::Builder { owner, method: self.symbols.name(&attribute.argument(1)?.to_text()?) })
    }
}
