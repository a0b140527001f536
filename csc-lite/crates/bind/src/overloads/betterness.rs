//! Which of two applicable members is the better (ECMA-334 12.6.4.3).
//!
//! Every comparison gives `Greater` if its first subject is better, and `Equal` if neither is.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use smallvec::SmallVec;

use super::{Argument, Callee, Candidate, Failure, Passing, Request};
use crate::prelude::*;

/// Combines the verdicts on several positions: better in some and worse in none. `None` if they conflict.
pub(super) fn combine(verdicts: impl IntoIterator<Item = Ordering>) -> Option<Ordering> {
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
        match self.compare_by_arguments(request.arguments, &first.passing, &second.passing) {
            Some(Equal) => self.break_tie(first, second),
            verdict => verdict.unwrap_or(Equal),
        }
    }

    /// `None` if the arguments disagree.
    fn compare_by_arguments(
        &mut self,
        arguments: &[Argument<'a>],
        first: &[Passing],
        second: &[Passing],
    ) -> Option<Ordering> {
        let positions = || arguments.iter().zip(first.iter().zip(second));
        let verdicts = positions().map(|(argument, (one, other))| match argument.ref_kind {
            RefKind::None => {
                self.compare_conversions(&argument.operand, (one.ty, one.conversion), (other.ty, other.conversion))
            }
            _ => Equal,
        });
        let verdicts: SmallVec<[_; 4]> = verdicts.collect();
        combine(verdicts.iter().copied()).or_else(|| {
            let is_firm =
                positions().map(|(argument, (one, other))| !self.gives_way(&argument.operand, one.ty, other.ty));
            let firm = verdicts.iter().zip(is_firm).filter_map(|(&verdict, is_firm)| is_firm.then_some(verdict));
            combine(firm).filter(|&verdict| verdict != Equal)
        })
    }

    /// Between candidates to which no argument converts better.
    fn break_tie(&mut self, first: &Candidate, second: &Candidate) -> Ordering {
        let pairs = || first.passing.iter().zip(&second.passing);
        let by_form = second.is_expanded.cmp(&first.is_expanded);
        let by_value = || compare_ref_kinds(pairs().map(|(one, other)| (one.ref_kind, other.ref_kind)));
        if first.default_count() != second.default_count() {
            let by_defaults = (second.default_count() > 0).cmp(&(first.default_count() > 0));
            return by_form.then(by_defaults).then_with(by_value);
        } else if pairs().any(|(one, other)| one.ty != other.ty) {
            return by_value();
        }
        let is_generic = |it: &Candidate| matches!(it.callee, Callee::Method(method) if !method.arguments.is_empty());
        let declared_count = |it: &Candidate| if it.is_expanded { it.signature.parameters.len() } else { 0 };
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
        let (Some(lambda), Some(one), Some(other)) =
            (operand.lambda(), self.call_signature(first), self.call_signature(second))
        else {
            return false;
        };
        one.parameters != other.parameters
            || ![one.result.ty, other.result.ty].contains(&TypeId::VOID)
                && self.inferred_return_type(lambda, &one.parameters, Some(one.result.ty)).is_none()
    }

    fn compare_specificity(&mut self, first: &Candidate, second: &Candidate) -> Ordering {
        let symbols = self.symbols;
        let mut declared = |candidate: &Candidate, position| {
            self.parameter_at(candidate.callee.declared_signature(self.symbols), position, candidate.is_expanded).ty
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
}

/// Of two operators with the same parameter types, the better is the one that is not generic, or is declared with more
/// specific types, or takes its operands by value.
pub fn compare_declarations(symbols: &Symbols, first: MethodRef, second: MethodRef) -> Ordering {
    let [one, other] = [first, second].map(|method| &symbols.definition_signature(method.definition).parameters);
    let by_type = combine(one.iter().zip(other).map(|(one, other)| more_specific(symbols, one.ty, other.ty)));
    let by_value = compare_ref_kinds(one.iter().zip(other).map(|(one, other)| (one.ref_kind, other.ref_kind)));
    first.arguments.is_empty().cmp(&second.arguments.is_empty()).then(by_type.unwrap_or(Equal)).then(by_value)
}

/// Passing by value is better than passing by `in`.
fn compare_ref_kinds(pairs: impl Iterator<Item = (RefKind, RefKind)>) -> Ordering {
    combine(pairs.map(|(first, second)| second.is_by_ref().cmp(&first.is_by_ref()))).unwrap_or(Equal)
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
