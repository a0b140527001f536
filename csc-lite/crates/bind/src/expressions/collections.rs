//! Building a collection from its elements, as a `params` parameter needs.

use super::Receiver;
use crate::conversions::standard::{as_span, vector_element};
use crate::prelude::*;

/// How a type is built from its elements.
#[derive(Clone, Copy)]
enum Construction {
    /// An array, or a span or a read-only interface that an array converts to.
    Array,
    /// `ICollection<T>` or `IList<T>`, which must be able to grow.
    List,
    /// `new()`, and then `Add` for each element.
    Add,
}

impl<'a> Binder<'a> {
    pub fn collection_element_type(&self, ty: TypeId) -> Option<TypeId> {
        self.construction(ty).map(|(_, element)| element)
    }

    fn construction(&self, ty: TypeId) -> Option<(Construction, TypeId)> {
        use WellKnownType::*;
        let symbols = self.symbols;
        if let Some(element) = vector_element(symbols, ty).or_else(|| Some(as_span(symbols, ty)?.1)) {
            return Some((Construction::Array, element));
        }
        let is_any = |known: &[WellKnownType]| known.iter().any(|&known| symbols.is_well_known(ty, known));
        match *symbols.type_arguments(ty) {
            [element] if is_any(&[IEnumerableT, IReadOnlyCollectionT, IReadOnlyListT]) => {
                Some((Construction::Array, element))
            }
            [element] if is_any(&[ICollectionT, IListT]) => Some((Construction::List, element)),
            _ if symbols.is_interface(ty)
                || symbols.is_array(ty)
                || ty == TypeId::STRING
                || !self.is_enumerable(ty) =>
            {
                None
            }
            _ => {
                let enumerable =
                    symbols.well_known(IEnumerableT).and_then(|definition| symbols.as_construction_of(ty, definition));
                Some((
                    Construction::Add,
                    enumerable.map_or(TypeId::OBJECT, |enumerable| symbols.type_arguments(enumerable)[0]),
                ))
            }
        }
    }

    /// The elements already have the collection's element type.
    pub fn pack_collection(&mut self, ty: TypeId, elements: Vec<Expr>, span: Span) -> Expr {
        let symbols = self.symbols;
        let packed = match self.construction(ty) {
            None => build::error(elements, span),
            Some((Construction::Array, _)) if elements.is_empty() && as_span(symbols, ty).is_some() => {
                build::default(symbols, ty, span)
            }
            Some((Construction::Array, element)) if elements.is_empty() => self.empty_array(element, span),
            Some((Construction::Array, element)) => build::array(symbols, element, elements, span),
            Some((Construction::List, element)) => {
                let list = self.library_type(WellKnownType::ListT, &[element], span);
                self.add_each(list, elements, span)
            }
            Some((Construction::Add, _)) => self.add_each(ty, elements, span),
        };
        self.convert(packed, ty)
    }

    fn empty_array(&self, element: TypeId, span: Span) -> Expr {
        let symbols = self.symbols;
        match symbols.find_method(TypeId::ARRAY, "Empty", &[]).filter(|_| !symbols.is_pointer(element)) {
            Some(empty) => build::call(symbols, None, symbols.construct_method(empty, &[element]), Vec::new(), span),
            None => build::array(symbols, element, Vec::new(), span),
        }
    }

    fn add_each(&mut self, ty: TypeId, elements: Vec<Expr>, span: Span) -> Expr {
        let creation = Box::new(self.create(ty, Vec::new(), span));
        let (placeholder, collection) = self.placeholder(ty, span);
        let add = |element: Expr| {
            self.call_named(Receiver::Value(collection.clone()), Name::ADD_METHOD, vec![element.into()], span)
        };
        Expr::new(
            ExprKind::Initialize { creation, placeholder, initializers: elements.into_iter().map(add).collect() },
            ty,
            span,
        )
    }
}
