//! Turns a pattern into a condition.

use clr_lite_bound::{self as bound, Pattern, PatternKind, TypeTest};
use clr_lite_symbols::{Constant, TypeId};

use super::Translator;
use crate::Lowered;
use crate::tree::*;

impl Translator<'_> {
    pub(super) fn is_pattern(&mut self, operand: &bound::Expr, pattern: &Pattern) -> Lowered<Expr> {
        let operand = self.expression(operand)?;
        let mut scope = Block::default();
        self.share_projections([pattern], &mut scope);
        Ok(self.evaluate_and_match(operand, pattern)?.after(scope.statements))
    }

    fn evaluate_and_match(&mut self, value: Expr, pattern: &Pattern) -> Lowered<Expr> {
        if let PatternKind::Capture(local) = pattern.kind {
            return Ok(Expr::boolean(true).after(vec![self.unit.local(local).store(value)]));
        }
        let mut setup = Vec::new();
        let input = self.hold(value, &mut setup);
        Ok(self.matches(&input, pattern)?.after(setup))
    }

    /// Whether an input, which can be evaluated any number of times, matches a pattern.
    pub(super) fn matches(&mut self, input: &Expr, pattern: &Pattern) -> Lowered<Expr> {
        match &pattern.kind {
            PatternKind::Discard => Ok(Expr::boolean(true)),
            PatternKind::Capture(_) => self.evaluate_and_match(input.clone(), pattern),
            PatternKind::Null => Ok(self.is_present(input.clone())?.negated()),
            PatternKind::Compare(operator, constant) => self.compare(input.clone(), *operator, constant, pattern.input),
            PatternKind::Narrow { test, then } => self.narrow(input, *test, then),
            PatternKind::Project { placeholder, value, then } => {
                let read = self.instantiate(value, *placeholder, input.clone())?;
                let value = self.projected(value, read);
                self.evaluate_and_match(value, then)
            }
            PatternKind::Not(inner) => Ok(self.matches(input, inner)?.negated()),
            PatternKind::And(all) => {
                all.iter().try_fold(Expr::boolean(true), |so_far, next| Ok(so_far.and(self.matches(input, next)?)))
            }
            PatternKind::Or(any) => {
                any.iter().try_fold(Expr::boolean(false), |so_far, next| Ok(so_far.or(self.matches(input, next)?)))
            }
        }
    }

    fn narrow(&mut self, input: &Expr, test: TypeTest, then: &Pattern) -> Lowered<Expr> {
        let target = then.input;
        let needs_value = !matches!(then.kind, PatternKind::Discard);
        let (passes, value) = match test {
            TypeTest::NotNull => {
                (self.is_present(input.clone())?, self.convert(input.clone(), ConversionKind::Retype, target))
            }
            TypeTest::HasValue => (self.is_present(input.clone())?, self.present_value(input.clone())?),
            TypeTest::Runtime if needs_value && !needs_boxing(self.symbols, target) => {
                let narrowed = self.unit.temporary(target);
                let passes = self.is_present(narrowed.clone().assign(self.as_type(input.clone(), target)))?;
                return Ok(passes.and(self.matches(&narrowed, then)?));
            }
            TypeTest::Runtime => {
                (self.is_type(input.clone(), target), self.boxed(input.clone()).convert(ConversionKind::Unbox, target))
            }
        };
        Ok(if needs_value { passes.and(self.evaluate_and_match(value, then)?) } else { passes })
    }

    pub(super) fn compare(
        &self,
        input: Expr,
        operator: BinaryOperator,
        constant: &Constant,
        ty: TypeId,
    ) -> Lowered<Expr> {
        let value = self.constant(constant, ty)?;
        Ok(match constant {
            Constant::Float(number) if number.is_nan() => input.clone().binary(BinaryOperator::NotEqual, input),
            Constant::Double(number) if number.is_nan() => input.clone().binary(BinaryOperator::NotEqual, input),
            Constant::String(_) | Constant::Decimal(_) => {
                let name = match operator {
                    BinaryOperator::Less => "op_LessThan",
                    BinaryOperator::LessOrEqual => "op_LessThanOrEqual",
                    BinaryOperator::Greater => "op_GreaterThan",
                    BinaryOperator::GreaterOrEqual => "op_GreaterThanOrEqual",
                    _ => "op_Equality",
                };
                self.library.call(ty, name, &[ty, ty], vec![input, value])?
            }
            _ => input.binary(operator, value),
        })
    }
}
