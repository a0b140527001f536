//! Which of two applicable members, or of two conversions, is the better (ECMA-334 12.6.4.3 to 12.6.4.7).
//!
//! Every comparison gives `Greater` if its first subject is better, and `Equal` if neither is.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use smallvec::SmallVec;

use super::{Callee, Candidate, Failure, Request};
use crate::conversions::standard::{SpanKind, as_span, numeric};
use crate::conversions::{Conversion, converts_implicitly};
use crate::expressions::Element;
use crate::prelude::*;

/// Combines the verdicts on several positions: better in some and worse in none. `None` if they conflict.
fn combine(verdicts: impl IntoIterator<Item = Ordering>) -> Option<Ordering> {
    verdicts.into_iter().try_fold(Equal, |so_far, verdict| {
        (so_far == Equal || verdict != so_far.reverse()).then(|| so_far.then(verdict))
    })
}

impl<'a> Binder<'a> {
    /// The index of the item that is better than all the others, or else those of two that are as good as any.
    pub fn best_of<T>(
        &mut self,
        items: &[T],
        compare: impl Fn(&mut Self, &T, &T) -> Ordering,
    ) -> Result<usize, (usize, usize)> {
        let mut best = 0;
        for index in 1..items.len() {
            if compare(self, &items[index], &items[best]) == Greater {
                best = index;
            }
        }
        match (0..items.len()).find(|&other| other != best && compare(self, &items[best], &items[other]) != Greater) {
            Some(rival) => Err((best.min(rival), best.max(rival))),
            None => Ok(best),
        }
    }

    pub(super) fn best_candidate(
        &mut self,
        mut candidates: Vec<Candidate<'a>>,
        request: Request<'_, 'a>,
    ) -> Result<Candidate<'a>, Failure> {
        match self.best_of(&candidates, |binder, first, second| binder.compare_candidates(first, second, request)) {
            Ok(best) => Ok(candidates.swap_remove(best)),
            Err((first, second)) => Err(Failure::Ambiguous(candidates[first].callee, candidates[second].callee)),
        }
    }

    fn compare_candidates(&mut self, first: &Candidate, second: &Candidate, request: Request<'_, 'a>) -> Ordering {
        if first.needs_function_type() != second.needs_function_type() {
            return second.needs_function_type().cmp(&first.needs_function_type());
        }
        let pairs = || first.passing.iter().zip(&second.passing);
        let verdicts: SmallVec<[_; 4]> = request
            .arguments
            .iter()
            .zip(pairs())
            .map(|(argument, (one, other))| match argument.ref_kind {
                RefKind::None => {
                    self.compare_conversions(&argument.operand, (one.ty, one.conversion), (other.ty, other.conversion))
                }
                _ => Equal,
            })
            .collect();
        let among_firm = || {
            let votes = request.arguments.iter().zip(pairs()).zip(&verdicts);
            let firm =
                votes.filter(|((argument, (one, other)), _)| !self.gives_way(&argument.operand, one.ty, other.ty));
            combine(firm.map(|(_, &verdict)| verdict)).filter(|&verdict| verdict != Equal)
        };
        match combine(verdicts.iter().copied()).or_else(among_firm) {
            Some(Equal) => {}
            verdict => return verdict.unwrap_or(Equal),
        }
        let by_form = second.is_expanded.cmp(&first.is_expanded);
        let by_defaults = (second.default_count() > 0).cmp(&(first.default_count() > 0));
        let by_value = || {
            combine(pairs().map(|(one, other)| other.ref_kind.is_by_ref().cmp(&one.ref_kind.is_by_ref())))
                .unwrap_or(Equal)
        };
        if first.default_count() != second.default_count() {
            return by_form.then(by_defaults).then_with(by_value);
        } else if pairs().any(|(one, other)| one.ty != other.ty) {
            return by_value();
        }
        let is_generic =
            |candidate: &Candidate| matches!(candidate.callee, Callee::Method(method) if !method.arguments.is_empty());
        let declared_count =
            |candidate: &Candidate| if candidate.is_expanded { candidate.signature.parameters.len() } else { 0 };
        is_generic(second)
            .cmp(&is_generic(first))
            .then(by_form)
            .then(declared_count(first).cmp(&declared_count(second)))
            .then_with(|| self.compare_specificity(first, second))
            .then_with(by_value)
            .then_with(|| self.compare_params_collections(first, second))
    }

    /// Whether a lambda's preference is dropped when other arguments disagree. As in Roslyn, it stands only between
    /// delegates with the same parameters, and between their results only if the lambda has one of its own.
    fn gives_way(&mut self, operand: &Operand<'a>, first: TypeId, second: TypeId) -> bool {
        let (Some(Form::Lambda(lambda)), Some((one, (_, result))), Some((other, (_, other_result)))) =
            (operand.form(), self.invocation_signature(first), self.invocation_signature(second))
        else {
            return false;
        };
        one != other
            || ![result, other_result].contains(&TypeId::VOID)
                && self.inferred_return_type(lambda, &one, Some(result)).is_none()
    }

    fn compare_specificity(&mut self, first: &Candidate, second: &Candidate) -> Ordering {
        let symbols = self.symbols;
        let mut declared = |candidate: &Candidate, position| {
            self.parameter_at(candidate.callee.declared_signature(self.symbols), position, candidate.is_expanded).1
        };
        let pairs = first.positions.iter().zip(&second.positions);
        combine(pairs.map(|(&one, &other)| more_specific(symbols, declared(first, one), declared(second, other))))
            .unwrap_or(Equal)
    }

    fn compare_params_collections(&self, first: &Candidate, second: &Candidate) -> Ordering {
        match (first.signature.parameters.last(), second.signature.parameters.last()) {
            (Some(one), Some(other)) if first.is_expanded && second.is_expanded => {
                self.compare_collection_types(one.ty, other.ty)
            }
            _ => Equal,
        }
    }

    /// Of two collections of the same elements, a read-only span is best, and then any span.
    fn compare_collection_types(&self, first: TypeId, second: TypeId) -> Ordering {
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

    fn compare_conversions(
        &mut self,
        operand: &Operand<'a>,
        first: (TypeId, Conversion),
        second: (TypeId, Conversion),
    ) -> Ordering {
        if first.0 == second.0 {
            return Equal;
        }
        if let Some(Form::Collection(elements)) = operand.form() {
            return self.compare_collections(elements, first.0, second.0);
        }
        let is_direct = |conversion| !matches!(conversion, Conversion::FunctionType(_));
        let is_by_branches =
            |conversion| conversion == Conversion::Form && matches!(operand.form(), Some(Form::Branches(_)));
        let is_handler = |ty| {
            matches!(operand.form(), Some(Form::Interpolation(text)) if !text.is_constant()) && self.is_handler(ty)
        };
        is_handler(first.0)
            .cmp(&is_handler(second.0))
            .then(is_direct(first.1).cmp(&is_direct(second.1)))
            .then_with(|| self.matches_exactly(operand, first.0).cmp(&self.matches_exactly(operand, second.0)))
            .then(is_by_branches(second.1).cmp(&is_by_branches(first.1)))
            .then((first.1 == Conversion::Span).cmp(&(second.1 == Conversion::Span)))
            .then_with(|| self.compare_targets(first.0, second.0))
            .then_with(|| match operand.form() {
                Some(Form::Lambda(_) | Form::Methods(_)) => self.compare_delegate_results(first.0, second.0),
                _ => Equal,
            })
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
            Some(Form::Tuple(elements)) => self.symbols.tuple_elements(ty).is_some_and(|types| {
                types.len() == elements.len()
                    && elements.iter().zip(types).all(|(element, ty)| self.matches_exactly(element, ty))
            }),
            _ => operand.ty() == Some(ty),
        }
    }

    fn compare_delegate_results(&self, first: TypeId, second: TypeId) -> Ordering {
        let (Some((_, (_, first))), Some((_, (_, second)))) =
            (self.invocation_signature(first), self.invocation_signature(second))
        else {
            return Equal;
        };
        (first != TypeId::VOID).cmp(&(second != TypeId::VOID)).then_with(|| {
            self.compare_targets(first, second).then_with(|| self.compare_delegate_results(first, second))
        })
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

/// Of two operators with the same parameter types, the better is the one that is not generic, or is declared with more
/// specific types, or takes its operands by value.
pub fn compare_declarations(symbols: &Symbols, first: MethodRef, second: MethodRef) -> Ordering {
    let [one, other] = [first, second].map(|method| &symbols.definition_signature(method.definition).parameters);
    let by_type = combine(one.iter().zip(other).map(|(one, other)| more_specific(symbols, one.ty, other.ty)));
    let by_value =
        combine(one.iter().zip(other).map(|(one, other)| other.ref_kind.is_by_ref().cmp(&one.ref_kind.is_by_ref())));
    first
        .arguments
        .is_empty()
        .cmp(&second.arguments.is_empty())
        .then(by_type.unwrap_or(Equal))
        .then(by_value.unwrap_or(Equal))
}

/// A type parameter is less specific than any other type, at any depth.
fn more_specific(symbols: &Symbols, first: TypeId, second: TypeId) -> Ordering {
    match (symbols.kind(first), symbols.kind(second)) {
        (TypeKind::Parameter(_), TypeKind::Parameter(_)) => Equal,
        (TypeKind::Parameter(_), _) => Less,
        (_, TypeKind::Parameter(_)) => Greater,
        (&TypeKind::Array { element: first, .. }, &TypeKind::Array { element: second, .. })
        | (&TypeKind::Pointer(first), &TypeKind::Pointer(second)) => more_specific(symbols, first, second),
        _ => {
            let pairs = symbols.type_arguments(first).iter().zip(symbols.type_arguments(second));
            combine(pairs.map(|(&first, &second)| more_specific(symbols, first, second))).unwrap_or(Equal)
        }
    }
}
