//! Which of two conversions of one operand is the better (ECMA-334 12.6.4.5 to 12.6.4.7).
//!
//! Every comparison gives `Greater` if its first subject is better, and `Equal` if neither is.

use std::cmp::Ordering::{self, Equal};

use super::betterness::combine;
use crate::conversions::standard::{SpanKind, as_span, numeric};
use crate::conversions::{Conversion, converts_implicitly};
use crate::expressions::{Element, TupleLiteral};
use crate::prelude::*;

/// A delegate type may return itself, so the comparison of results has to stop somewhere.
const DEEPEST_RESULT: usize = 100;

impl<'a> Binder<'a> {
    /// Of two collections of the same elements, a read-only span is best, and then any span.
    pub(super) fn compare_collection_types(&self, first: TypeId, second: TypeId) -> Ordering {
        let rank = |ty| as_span(self.symbols, ty).map(|(kind, _)| kind == SpanKind::ReadOnly);
        rank(first).cmp(&rank(second)).then_with(|| self.compare_targets(first, second))
    }

    /// Compares two lists of parameter types for the same operands.
    pub fn compare_signatures(
        &mut self,
        operands: &[Operand<'a>],
        first: &[(TypeId, Conversion)],
        second: &[(TypeId, Conversion)],
    ) -> Option<Ordering> {
        let targets = first.iter().zip(second);
        combine(
            operands.iter().zip(targets).map(|(operand, (&one, &other))| self.compare_conversions(operand, one, other)),
        )
    }

    pub(super) fn compare_conversions(
        &mut self,
        operand: &Operand<'a>,
        (first, to_first): (TypeId, Conversion),
        (second, to_second): (TypeId, Conversion),
    ) -> Ordering {
        if first == second {
            return Equal;
        }
        if let Some(Form::Collection(elements)) = operand.form() {
            return self.compare_collections(elements, first, second);
        }
        let is_direct = |conversion| !matches!(conversion, Conversion::FunctionType(_));
        let is_by_branches =
            |conversion| conversion == Conversion::Form && matches!(operand.form(), Some(Form::Branches(_)));
        let is_handler = |ty| {
            matches!(operand.form(), Some(Form::Interpolation(text)) if !text.is_constant()) && self.is_handler(ty)
        };
        is_handler(first)
            .cmp(&is_handler(second))
            .then(is_direct(to_first).cmp(&is_direct(to_second)))
            .then_with(|| self.matches_exactly(operand, first).cmp(&self.matches_exactly(operand, second)))
            .then(is_by_branches(to_second).cmp(&is_by_branches(to_first)))
            .then((to_first == Conversion::Span).cmp(&(to_second == Conversion::Span)))
            .then_with(|| self.compare_targets(first, second))
            .then_with(|| if operand.is_function() { self.compare_delegate_results(first, second) } else { Equal })
    }

    /// The better target for a collection expression, by its elements' conversions or else by its kind.
    fn compare_collections(&mut self, elements: &[Element<'a>], first: TypeId, second: TypeId) -> Ordering {
        let (Some(one), Some(other)) = (self.collection_element_type(first), self.collection_element_type(second))
        else {
            return Equal;
        };
        let has_span = [first, second].into_iter().any(|ty| as_span(self.symbols, ty).is_some());
        let by_type = if has_span { Equal } else { self.compare_targets(first, second) };
        if by_type != Equal || one == other {
            return by_type.then_with(|| self.compare_collection_types(first, second));
        }
        let compare = |binder: &mut Self, operand: &Operand<'a>| {
            let conversions = binder.implicit_conversion(operand, one).zip(binder.implicit_conversion(operand, other));
            conversions.map_or(Equal, |(to_one, to_other)| {
                binder.compare_conversions(operand, (one, to_one), (other, to_other))
            })
        };
        combine(elements.iter().map(|element| self.with_operand(element, compare))).unwrap_or(Equal)
    }

    pub fn matches_exactly(&mut self, operand: &Operand<'a>, ty: TypeId) -> bool {
        match operand.form() {
            Some(Form::Lambda(lambda)) => self.lambda_matches_exactly(lambda, ty),
            Some(Form::Tuple(TupleLiteral { elements, .. })) => self.symbols.tuple_elements(ty).is_some_and(|types| {
                types.len() == elements.len()
                    && elements.iter().zip(types).all(|(element, ty)| self.matches_exactly(element, ty))
            }),
            _ => operand.ty() == Some(ty),
        }
    }

    /// Compares what two delegates return, and if those are equally good delegates, what they return in turn.
    fn compare_delegate_results(&self, first: TypeId, second: TypeId) -> Ordering {
        let result = |&ty: &TypeId| Some(self.call_signature(ty)?.result.ty);
        let results = |ty| std::iter::successors(result(&ty), result).take(DEEPEST_RESULT);
        let mut verdicts = results(first).zip(results(second)).map(|(first, second)| {
            (first != TypeId::VOID).cmp(&(second != TypeId::VOID)).then_with(|| self.compare_targets(first, second))
        });
        verdicts.find(|&verdict| verdict != Equal).unwrap_or(Equal)
    }

    /// The better conversion target.
    fn compare_targets(&self, first: TypeId, second: TypeId) -> Ordering {
        let symbols = self.symbols;
        if let (Some((first_kind, one)), Some((second_kind, other))) =
            (as_span(symbols, first), as_span(symbols, second))
            && one == other
        {
            return (first_kind == SpanKind::ReadOnly).cmp(&(second_kind == SpanKind::ReadOnly));
        }
        if let (Some(first), Some(second)) = (self.task_result(first), self.task_result(second))
            && first != TypeId::VOID
            && second != TypeId::VOID
        {
            return self.compare_targets(first, second);
        }
        let is_signed = |ty| {
            let integral =
                numeric(symbols.strip_nullable(ty)).filter(|&ty| ty.is_integral() && ty != SpecialType::Char);
            integral.map(SpecialType::is_signed)
        };
        converts_implicitly(symbols, first, second)
            .cmp(&converts_implicitly(symbols, second, first))
            .then_with(|| is_signed(first).zip(is_signed(second)).map_or(Equal, |(first, second)| first.cmp(&second)))
    }
}
