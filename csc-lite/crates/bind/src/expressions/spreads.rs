//! Collection expressions whose spreads all have a `Length` or a `Count`, and so can be made at their final size.

use super::collections::Element;
use crate::evaluation::Evaluation;
use crate::prelude::*;

impl<'a> Binder<'a> {
    pub(super) fn has_known_length(&mut self, elements: &[Element<'a>]) -> bool {
        elements.iter().all(|element| match element {
            Element::Single(_) => true,
            Element::Spread(items, _) => self.countable_length(&build::stand_in(items.ty, items.span)).is_some(),
        })
    }

    /// Evaluates the elements up to the last spread, in order, and gives the length of the whole.
    pub(super) fn count_elements(
        &mut self,
        elements: &mut Vec<Element<'a>>,
        ty: TypeId,
        evaluation: &mut Evaluation,
        span: Span,
    ) -> Expr {
        let singles = elements.iter().filter(|element| matches!(element, Element::Single(_))).count();
        let mut lengths = Vec::new();
        let end =
            elements.iter().rposition(|element| matches!(element, Element::Spread(..))).map_or(0, |last| last + 1);
        let later = elements.split_off(end);
        for element in std::mem::take(elements) {
            elements.push(match element {
                Element::Single(operand) => {
                    let value = self.convert(operand, ty);
                    Element::Single(self.keep(evaluation, value).into())
                }
                Element::Spread(items, item) => {
                    let items = self.keep(evaluation, items);
                    lengths.extend(self.countable_length(&items));
                    Element::Spread(items, item)
                }
            });
        }
        elements.extend(later);
        let add = |first: Expr, second| first.binary(BinaryOperator::Add, second);
        build::joined(lengths, &add).into_iter().fold(build::int(singles as i32, span), add)
    }

    /// A spread that is the only element stands for LINQ's `ToArray` or `ToList`, which refuse a null argument.
    /// It has been evaluated, and its length has not.
    pub(super) fn refuse_null_source(&mut self, elements: &[Element<'a>], ty: TypeId, evaluation: &mut Evaluation) {
        let [Element::Spread(items, _)] = elements else { return };
        let (sequence, span) = (self.symbols.well_known_type(WellKnownType::IEnumerableT, &[ty]), items.span);
        if self.symbols.has_reference_conversion(items.ty, sequence) {
            // In a variable of its own, the test does not hide from nullable analysis that the spread may be null.
            let source = self.convert(items.clone(), TypeId::OBJECT);
            let arguments = vec![self.keep(evaluation, source), build::string("source", span)];
            let exception = self.library_type(WellKnownType::ArgumentNullException, &[], span);
            evaluation.effects.push(self.call_library(exception, "ThrowIfNull", None, arguments, span));
        }
    }

    pub(super) fn spread_into_array(&mut self, mut elements: Vec<Element<'a>>, ty: TypeId, span: Span) -> Expr {
        let mut evaluation = Evaluation::default();
        let sizes = vec![self.count_elements(&mut elements, ty, &mut evaluation, span)];
        // A list has a `ToArray` of its own.
        let list = self.symbols.well_known_type(WellKnownType::ListT, &[ty]);
        if !matches!(&elements[..], [Element::Spread(items, _)] if items.ty == list) {
            self.refuse_null_source(&elements, ty, &mut evaluation);
        }
        let array = Expr::new(ExprKind::NewArray { sizes, elements: None }, self.symbols.vector(ty), span);
        let array = self.keep(&mut evaluation, array);
        // A constant would be kept as it is, and not in a variable.
        let filled = self.keep(&mut evaluation, build::int(0, span).converted(ConversionKind::Retype, TypeId::INT));
        let advance = |count| filled.clone().assign(filled.clone().binary(BinaryOperator::Add, count));
        let append = |binder: &mut Self, item: Operand<'a>| {
            let slot = ExprKind::ArrayElement { array: Box::new(array.clone()), indices: vec![filled.clone()] };
            let store = Expr::new(slot, ty, span).assign(binder.convert(item, ty));
            build::sequence(Vec::new(), vec![store], advance(build::int(1, span)))
        };
        for element in elements {
            evaluation.effects.push(match element {
                Element::Single(item) => append(self, item),
                Element::Spread(items, _) if let Some(copy) = self.copy_to(&items, &array, &filled) => {
                    let count = self.countable_length(&items).unwrap_or_else(|| build::error(Vec::new(), span));
                    build::sequence(Vec::new(), vec![copy], advance(count))
                }
                Element::Spread(items, _) => self.for_each_element(items, |binder, item| append(binder, item.into())),
            });
        }
        evaluation.then(array.converted(ConversionKind::Retype, self.symbols.vector(ty)))
    }

    /// Copies an array or a list at once, if its elements need no conversion.
    fn copy_to(&mut self, items: &Expr, array: &Expr, start: &Expr) -> Option<Expr> {
        let symbols = self.symbols;
        let target = match symbols.vector_element(array.ty) {
            _ if items.ty == array.ty => array.clone().converted(ConversionKind::Retype, TypeId::ARRAY),
            Some(element) if items.ty == symbols.well_known_type(WellKnownType::ListT, &[element]) => array.clone(),
            _ => return None,
        };
        let owner = if symbols.is_array(items.ty) { TypeId::ARRAY } else { items.ty };
        Some(self.call_library(owner, "CopyTo", Some(items.clone()), vec![target, start.clone()], items.span))
    }
}
