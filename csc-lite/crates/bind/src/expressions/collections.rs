//! Building a collection from its elements, for a collection expression or a `params` parameter.

use clr_lite_symbols::{AttributeValue, ReadOnlyStorage};

use super::{MethodGroup, Receiver};
use crate::conversions::standard::{SpanKind, as_span};
use crate::evaluation::Evaluation;
use crate::prelude::*;

pub(crate) enum Element<'a> {
    Single(Operand<'a>),
    /// `..collection`, with the type of what it yields.
    Spread(Expr, TypeId),
}

/// How a type is built from its elements.
#[derive(Clone, Copy)]
enum Construction {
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
    pub(super) fn bind_collection(&mut self, elements: &[syntax::CollectionElement], span: Span) -> Operand<'a> {
        let bind = |element: &syntax::CollectionElement| match element.is_spread {
            false => Element::Single(self.bind_operand(element.value)),
            true => {
                let collection = self.bind_value(element.value);
                let stand_in = Expr::new(ExprKind::Default, collection.ty, collection.span);
                let ((_, current), _) = self.quietly(|binder| binder.iteration(stand_in));
                if current.ty.is_error() && !self.symbols.contains_error(collection.ty) {
                    self.report(errors::cannot_spread(collection.span, self.symbols.display(collection.ty)));
                }
                Element::Spread(
                    if current.ty.is_error() { build::error(vec![collection], span) } else { collection },
                    current.ty,
                )
            }
        };
        let elements = elements.iter().map(bind).collect();
        self.pending(Form::Collection(elements), None, span)
    }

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

    /// Asks something of an element, or of a stand-in for what a spread yields.
    pub fn with_operand<R>(&mut self, element: &Element<'a>, ask: impl FnOnce(&mut Self, &Operand<'a>) -> R) -> R {
        match element {
            Element::Single(operand) => ask(self, operand),
            Element::Spread(collection, ty) => ask(self, &Expr::new(ExprKind::Default, *ty, collection.span).into()),
        }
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

    pub fn check_params(&mut self, parameter: &clr_lite_symbols::Parameter) {
        if let Some(span) = self.symbols[parameter.id].origin.span().filter(|_| parameter.is_params()) {
            self.check_params_type(parameter.ty, span);
        }
    }

    fn can_create_and_add(&mut self, ty: TypeId, is_empty: bool) -> bool {
        let (created, _) = self.quietly(|binder| binder.create(ty, Vec::new(), Span::default()));
        let has_add = || {
            self.lookup(ty, Name::ADD_METHOD).is_viable()
                || !self.symbols.extension_methods(self.context.scope, Name::ADD_METHOD).is_empty()
        };
        !created.ty.is_error() && !self.symbols.is_abstract(ty) && (is_empty || has_add())
    }

    fn construction(&mut self, ty: TypeId) -> Option<(Construction, TypeId)> {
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
            _ => self
                .builder(ty)
                .or((!symbols.is_interface(ty) && self.is_enumerable(ty)).then_some(Construction::Add))?,
        };
        let ((_, current), _) =
            self.quietly(|binder| binder.iteration(Expr::new(ExprKind::Default, ty, Span::default())));
        (!current.ty.is_error()).then_some((construction, current.ty))
    }

    fn builder(&self, ty: TypeId) -> Option<Construction> {
        let attributes =
            self.symbols.find_attributes(self.symbols.definition(ty)?, WellKnownType::CollectionBuilderAttribute);
        let attribute = attributes.first()?;
        let &AttributeValue::Type(owner) = attribute.arguments.first()? else { return None };
        Some(Construction::Builder { owner, method: self.symbols.name(&attribute.argument(1)?.to_text()?) })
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
                let (methods, arguments) =
                    (symbols.methods_named(owner, method).collect(), symbols.type_arguments(collection));
                let group = MethodGroup::new(
                    Identifier { name: method, span },
                    methods,
                    arguments.into(),
                    Receiver::Type(owner),
                );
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
        Expr::new(ExprKind::New { constructor, arguments: vec![items].into() }, constructor.owner, span)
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
        if let Some(empty) =
            symbols.find_method(TypeId::ARRAY, "Empty", &[]).filter(|_| elements.is_empty() && !symbols.is_pointer(ty))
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
            Element::Spread(items, _) => {
                let each = self.for_each_element(items, |binder, item| add(binder, item.into()));
                Expr::new(ExprKind::Statement(Box::new(each)), TypeId::VOID, span)
            }
        });
        evaluation.then(Expr::new(
            ExprKind::Initialize { creation, placeholder, initializers: initializers.collect() },
            ty,
            span,
        ))
    }
}
