//! Building a collection from its elements, for a collection expression or a `params` parameter.

use clr_lite_symbols::ReadOnlyStorage;

use super::collection_types::Construction;
use super::{MethodGroup, Receiver};
use crate::binder::Context;
use crate::conversions::standard::{SpanKind, as_span};
use crate::evaluation::Evaluation;
use crate::prelude::*;

/// Two characters make a level, which may take a whole call of `Add` on a stack that is sized by the source.
const DEEPEST_COLLECTION: u16 = 256;

pub(crate) enum Element<'a> {
    Single(Operand<'a>),
    /// `..collection`, with the type of what it yields.
    Spread(Expr, TypeId),
}

impl<'a> Binder<'a> {
    pub(super) fn bind_collection(&mut self, elements: &[syntax::CollectionElement], span: Span) -> Operand<'a> {
        if self.context.collection_depth == DEEPEST_COLLECTION {
            return self.fail(errors::list_too_long(span, DEEPEST_COLLECTION, "nested collection expressions")).into();
        }
        let inside = Context { collection_depth: self.context.collection_depth + 1, ..self.context };
        let elements = self.in_context(inside, |binder| elements.iter().map(|it| binder.bind_element(it)).collect());
        self.pending(Form::Collection(elements), None, span)
    }

    fn bind_element(&mut self, element: &syntax::CollectionElement) -> Element<'a> {
        if element.is_spread {
            self.bind_spread(element.value)
        } else {
            Element::Single(self.bind_operand(element.value))
        }
    }

    fn bind_spread(&mut self, collection: ExpressionId) -> Element<'a> {
        let collection = self.bind_value(collection);
        match self.iteration_type(collection.ty) {
            Some(ty) => Element::Spread(collection, ty),
            None => {
                let error = errors::cannot_spread(collection.span, self.symbols.display(collection.ty));
                Element::Spread(self.reject(error, vec![collection.into()]), TypeId::ERROR)
            }
        }
    }

    /// Asks something of an element, or of a stand-in for what a spread yields.
    pub fn with_operand<R>(&mut self, element: &Element<'a>, ask: impl FnOnce(&mut Self, &Operand<'a>) -> R) -> R {
        match element {
            Element::Single(operand) => ask(self, operand),
            Element::Spread(collection, ty) => ask(self, &build::stand_in(*ty, collection.span).into()),
        }
    }

    /// The elements already have the collection's element type.
    pub fn pack_collection(&mut self, ty: TypeId, elements: Vec<Expr>, span: Span) -> Expr {
        self.realize_collection(elements.into_iter().map(|element| Element::Single(element.into())).collect(), ty, span)
    }

    pub fn realize_collection(&mut self, elements: Vec<Element<'a>>, ty: TypeId, span: Span) -> Expr {
        let (symbols, collection) = (self.symbols, self.symbols.strip_nullable(ty));

        let built = match self.construction(collection) {
            Some((Construction::Add, _)) if !self.can_create_and_add(collection, true) => {
                self.fail(errors::collection_without_constructor(span, symbols.display(ty)))
            }
            Some((Construction::Array, element)) => self.collect_array(elements, element, span),
            Some((Construction::Span, element)) => self.collect_span(elements, element, collection, span),
            Some((Construction::ReadOnly, element)) => self.collect_read_only(elements, element, span),
            Some((Construction::List, element)) => self.collect_list(elements, element, span),
            Some((Construction::Add, element)) => self.add_each(collection, elements, element, span),
            Some((Construction::Builder { owner, method }, element)) => {
                let view = self.library_type(WellKnownType::ReadOnlySpan, &[element], span);
                let items = self.collect_span(elements, element, view, span);
                let (name, methods) =
                    (Identifier { name: method, span }, symbols.methods_named(owner, method).collect());
                let group =
                    MethodGroup::new(name, methods, symbols.type_arguments(collection).into(), Receiver::Type(owner));
                self.call_group(group, vec![items.into()], span)
            }
            None => {
                if !symbols.contains_error(ty) {
                    self.report(errors::not_a_collection_type(span, symbols.display(ty)));
                }
                let operand = |element| match element {
                    Element::Single(operand) => operand,
                    Element::Spread(collection, _) => collection.into(),
                };
                return self.abandon(elements.into_iter().map(operand), span);
            }
        };
        self.convert(built, ty)
    }

    fn collect_span(&mut self, elements: Vec<Element<'a>>, ty: TypeId, target: TypeId, span: Span) -> Expr {
        let symbols = self.symbols;
        if elements.is_empty() {
            return build::default(symbols, target, span);
        }
        let array = self.collect_array(elements, ty, span);
        // Constants of a primitive type are data in the file, so a read-only span over them may go anywhere.
        let primitive = symbols.enum_underlying(ty).unwrap_or(ty).special().filter(|_| ty != TypeId::DECIMAL);
        let is_data = matches!(as_span(symbols, target), Some((SpanKind::ReadOnly, _)))
            && primitive.is_some_and(|primitive| primitive.size().is_some())
            && matches!(&array.kind, ExprKind::NewArray { elements: Some(values), .. }
                if values.iter().all(|value| value.constant().is_some()));
        if is_data || array.ty.is_error() { array } else { array.wrap(target, ExprKind::LocalSpan) }
    }

    fn collect_read_only(&mut self, elements: Vec<Element<'a>>, ty: TypeId, span: Span) -> Expr {
        let storage = match elements[..] {
            [] => return self.collect_array(elements, ty, span),
            [Element::Single(_)] => ReadOnlyStorage::Single,
            _ if self.has_known_length(&elements) => ReadOnlyStorage::Array,
            _ => ReadOnlyStorage::List,
        };
        let items = match storage {
            ReadOnlyStorage::List => self.collect_list(elements, ty, span),
            _ => self.collect_array(elements, ty, span),
        };
        let constructor = self.symbols.read_only_collection(storage, ty);
        build::new(constructor, vec![items], span)
    }

    fn collect_array(&mut self, elements: Vec<Element<'a>>, ty: TypeId, span: Span) -> Expr {
        let symbols = self.symbols;
        if elements.iter().any(|element| matches!(element, Element::Spread(..))) {
            if self.has_known_length(&elements) {
                return self.spread_into_array(elements, ty, span);
            }
            let list = self.collect_list(elements, ty, span);
            return self.call_library(list.ty, "ToArray", Some(list), Vec::new(), span);
        }
        // An attribute and an expression tree hold the array itself, where code would share one.
        let is_run = !self.is_in_attribute && !self.context.is_in_tree;
        if elements.is_empty()
            && !symbols.is_pointer(ty)
            && is_run
            && let Some(empty) = symbols.find_method(TypeId::ARRAY, "Empty", &[])
        {
            return build::call(symbols, None, symbols.construct_method(empty, &[ty]), Vec::new(), span);
        }
        let values = elements.into_iter().filter_map(|element| match element {
            Element::Single(operand) => Some(self.convert(operand, ty)),
            Element::Spread(..) => None,
        });
        build::array(symbols, ty, values.collect(), span)
    }

    fn collect_list(&mut self, elements: Vec<Element<'a>>, ty: TypeId, span: Span) -> Expr {
        let list = self.library_type(WellKnownType::ListT, &[ty], span);
        self.add_each(list, elements, ty, span)
    }

    fn add_each(&mut self, ty: TypeId, mut elements: Vec<Element<'a>>, element_type: TypeId, span: Span) -> Expr {
        let symbols = self.symbols;
        let is_list = symbols.is_well_known(ty, WellKnownType::ListT);
        let mut evaluation = Evaluation::default();
        let is_counted = is_list && !elements.is_empty() && self.has_known_length(&elements);
        let capacity =
            is_counted.then(|| self.count_elements(&mut elements, element_type, &mut evaluation, span).into());
        if is_counted {
            self.refuse_null_source(&elements, element_type, &mut evaluation);
        }
        let creation = Box::new(self.create(ty, capacity.into_iter().collect(), span));
        let (placeholder, collection) = self.placeholder(ty, span);
        let add = |binder: &mut Self, item: Operand<'a>| {
            let span = item.span();
            let converts = !is_list && binder.implicit_conversion(&item, element_type).is_some();
            let item = if converts { item } else { binder.convert(item, element_type).into() };
            binder.call_named(Receiver::Value(collection.clone()), Name::ADD_METHOD, vec![item.into()], span)
        };
        let sequence = symbols.well_known_type(WellKnownType::IEnumerableT, &[element_type]);
        let initializers = elements.into_iter().map(|element| match element {
            Element::Single(item) => add(self, item),
            Element::Spread(items, _) if is_list && symbols.has_reference_conversion(items.ty, sequence) => {
                let items = self.convert(items, sequence);
                self.call_library(ty, "AddRange", Some(collection.clone()), vec![items], span)
            }
            Element::Spread(items, _) => self.for_each_element(items, |binder, item| add(binder, item.into())),
        });
        let initializers = initializers.collect();
        evaluation.then(Expr::new(ExprKind::Initialize { creation, placeholder, initializers }, ty, span))
    }
}
