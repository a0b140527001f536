//! `==` and `!=` on tuples (ECMA-334 12.12.11), which evaluate both sides wholly and then compare their elements.

use clr_lite_diagnostics::Code;

use super::TupleLiteral;
use crate::evaluation::Evaluation;
use crate::operators::bound_operator;
use crate::prelude::*;

/// The warnings that a value is never null, which are not given of one element of a tuple.
const NEVER_NULL: [Code; 2] = [Code::Cs(472), Code::Cs(8073)];

impl<'a> Binder<'a> {
    /// Whether `==` on these compares elements. `default` takes the other side's type.
    pub fn are_tuples(&self, [left, right]: &[Operand<'a>; 2]) -> bool {
        let is_tuple = |operand: &Operand<'a>| {
            let ty = operand.ty().map(|ty| self.symbols.strip_nullable(ty));
            matches!(operand.form(), Some(Form::Tuple(_)))
                || ty.is_some_and(|ty| self.symbols.tuple_elements(ty).is_some())
        };
        let is_default = |operand: &Operand<'a>| matches!(operand.form(), Some(Form::Default));
        is_tuple(left) && (is_tuple(right) || is_default(right)) || is_default(left) && is_tuple(right)
    }

    pub fn compare_tuples(&mut self, written: syntax::BinaryOperator, sides: [Operand<'a>; 2], span: Span) -> Expr {
        let (operator, ty) = (bound_operator(written), sides[0].ty().or(sides[1].ty()));
        let mut evaluation = Evaluation::default();
        let sides = sides.map(|side| match (side.form(), ty) {
            (Some(Form::Default), Some(ty)) => self.convert(side, ty).into(),
            _ => self.evaluate_side(&mut evaluation, side),
        });
        let [(has_left, left), (has_right, right)] = sides.map(|side| self.unwrap_side(side));
        let by_elements = self.compare_elements(written, [left, right], span);
        let result = match (has_left, has_right) {
            (Some(left), Some(right)) => {
                let both = left.clone().logical(LogicalOperator::And, right.clone());
                both.choose(by_elements, left.binary(operator, right))
            }
            (Some(is_present), None) | (None, Some(is_present)) => {
                is_present.choose(by_elements, build::bool(operator == BinaryOperator::NotEqual, span))
            }
            (None, None) => by_elements,
        };
        // Even between constants this is no constant expression.
        evaluation.then(result.converted(ConversionKind::Retype, TypeId::BOOL))
    }

    /// Evaluates whatever has a type: a whole side, or the elements of a literal at any depth.
    fn evaluate_side(&mut self, evaluation: &mut Evaluation, side: Operand<'a>) -> Operand<'a> {
        let (ty, span) = (side.ty(), side.span());
        if let Some(&Form::Tuple(TupleLiteral { syntax, .. })) = side.form() {
            let elements = self.split_tuple(evaluation, side);
            let elements = elements.into_iter().map(|element| self.evaluate_side(evaluation, element)).collect();
            return self.pending(Form::Tuple(TupleLiteral { elements, syntax }), ty, span);
        }
        match self.settle(side) {
            Operand::Value(value) => self.keep(evaluation, value).into(),
            typeless => typeless,
        }
    }

    /// Whether an evaluated side is there, if it is nullable; and the tuple that it then is.
    fn unwrap_side(&self, side: Operand<'a>) -> (Option<Expr>, Operand<'a>) {
        match side {
            Operand::Value(value) if self.symbols.is_nullable(value.ty) => {
                let (is_present, tuple) = self.unless_null(&value);
                (is_present, tuple.into())
            }
            side => (None, side),
        }
    }

    /// Compares in order, until the answer is known.
    fn compare_elements(&mut self, written: syntax::BinaryOperator, tuples: [Operand<'a>; 2], span: Span) -> Expr {
        let [left_length, right_length] = tuples.each_ref().map(|tuple| self.tuple_length(tuple).unwrap_or(0));
        if left_length != right_length {
            return self.reject(errors::tuple_lengths_differ(span, left_length, right_length), tuples.into());
        }
        let mut evaluation = Evaluation::default();
        let [left, right] = tuples.map(|tuple| self.split_tuple(&mut evaluation, tuple));
        let comparisons = left.into_iter().zip(right).map(|pair| {
            let (comparison, diagnostics) = self.quietly(|binder| binder.binary(written, pair.into(), span));
            self.diagnostics.extend(diagnostics.into_iter().filter(|it| !NEVER_NULL.contains(&it.code)));
            self.convert_condition(comparison.into())
        });
        let is_equal = written == syntax::BinaryOperator::Equal;
        let joint = if is_equal { LogicalOperator::And } else { LogicalOperator::Or };
        let all = build::joined(comparisons.collect(), &|first, second| first.logical(joint, second));
        evaluation.then(all.unwrap_or(build::bool(is_equal, span)))
    }
}
