//! Operators (ECMA-334 12.4). User-defined operators are tried first and predefined ones after, by the same overload
//! resolution; operands that are plain numbers skip all that.

mod binary;
mod extensions;
mod identity;
mod in_place;
mod logical;
mod pointers;
mod predefined;
mod strings;
mod unary;
mod user_defined;
mod warnings;

use std::cmp::Ordering;

pub use binary::bound_operator;
use syntax::OverloadedOperator;
pub use user_defined::OperatorNames;

use crate::conversions::Conversion;
use crate::conversions::standard::can_be_made_nullable;
use crate::fold::FoldError;
use crate::overloads::{Callee, compare_declarations};
use crate::prelude::*;

/// One form of an operator.
#[derive(Clone)]
struct Overload {
    /// Absent if it is predefined.
    method: Option<MethodRef>,
    operands: Types,
    result: TypeId,
    /// Whether it takes the nullable forms of `operands`.
    is_lifted: bool,
}

enum Resolution {
    Found(Overload),
    Ambiguous(Overload, Overload),
    NotFound,
}

impl Resolution {
    fn or_else(self, next: impl FnOnce() -> Resolution) -> Resolution {
        if self.has_candidates() { self } else { next() }
    }

    fn has_candidates(&self) -> bool {
        !matches!(self, Resolution::NotFound)
    }
}

/// Whether an operator's lifted form still gives a `bool`, and not a `bool?`.
fn is_test(operator: OverloadedOperator) -> bool {
    match operator {
        OverloadedOperator::Binary(written) => bound_operator(written).is_comparison(),
        _ => matches!(operator, OverloadedOperator::True | OverloadedOperator::False),
    }
}

impl Overload {
    fn declared(symbols: &Symbols, method: MethodRef) -> Overload {
        let signature = symbols.signature(method);
        let operands = signature.parameters.iter().map(|parameter| parameter.ty).collect();
        Overload { method: Some(method), operands, result: signature.return_type, is_lifted: false }
    }

    fn predefined(operands: &[TypeId], result: TypeId) -> Overload {
        Overload { method: None, operands: operands.into(), result, is_lifted: false }
    }

    fn operand_type(&self, symbols: &Symbols, index: usize) -> TypeId {
        if self.is_lifted { symbols.nullable(self.operands[index]) } else { self.operands[index] }
    }
}

impl<'a> Binder<'a> {
    /// Adds the lifted forms (ECMA-334 12.4.8), if the operands might need them.
    fn with_lifted(
        &self,
        mut overloads: Vec<Overload>,
        operator: OverloadedOperator,
        operands: &[Operand],
    ) -> Vec<Overload> {
        let symbols = self.symbols;
        let is_plain = |operand: &Operand| operand.ty().is_some_and(|ty| ty.special().is_some() || symbols.is_enum(ty));
        if operands.iter().all(is_plain) {
            return overloads;
        }
        let can_lift = |overload: &&Overload| {
            let result = overload.result;
            let suits_result =
                if is_test(operator) { result == TypeId::BOOL } else { can_be_made_nullable(symbols, result) };
            suits_result && overload.operands.iter().all(|&ty| can_be_made_nullable(symbols, ty))
        };
        let lift = |overload: &Overload| Overload { is_lifted: true, ..overload.clone() };
        let lifted: Vec<_> = overloads.iter().filter(can_lift).map(lift).collect();
        overloads.extend(lifted);
        overloads
    }

    fn operand_conversions(
        &mut self,
        overload: &Overload,
        operands: &[Operand<'a>],
    ) -> Option<Vec<(TypeId, Conversion)>> {
        let convert = |(index, operand)| {
            let ty = overload.operand_type(self.symbols, index);
            Some((ty, self.implicit_conversion(operand, ty)?))
        };
        operands.iter().enumerate().map(convert).collect()
    }

    fn resolve_operator(&mut self, overloads: Vec<Overload>, operands: &[Operand<'a>]) -> Resolution {
        let applicable = overloads
            .into_iter()
            .filter_map(|overload| Some((self.operand_conversions(&overload, operands)?, overload)));
        let mut applicable: Vec<_> = applicable.collect();
        if applicable.is_empty() {
            return Resolution::NotFound;
        }
        let rank =
            |overload: &Overload| overload.method.map(|method| (method.owner, self.priority(Callee::Method(method))));
        let ranks: Vec<_> = applicable.iter().filter_map(|(_, overload)| rank(overload)).collect();
        applicable.retain(|(_, overload)| {
            rank(overload).is_none_or(|(owner, priority)| {
                ranks.iter().all(|&(other, higher)| other != owner || higher <= priority)
            })
        });
        let best = self.best_of(&applicable, |binder, (first, one), (second, other)| {
            let by_operands = binder.compare_signatures(operands, first, second);
            let by_declaration = || match one.method.zip(other.method).filter(|_| one.operands == other.operands) {
                Some((one, other)) => compare_declarations(binder.symbols, one, other),
                None => Ordering::Equal,
            };
            by_operands.map_or(Ordering::Equal, |verdict| {
                verdict.then(other.is_lifted.cmp(&one.is_lifted)).then_with(by_declaration)
            })
        });
        match best {
            Ok(best) => Resolution::Found(applicable.swap_remove(best).1),
            Err((first, second)) => Resolution::Ambiguous(applicable[first].1.clone(), applicable[second].1.clone()),
        }
    }

    /// Converts the operands and applies the operator, lifting it if need be. `predefined` builds it if it is no
    /// method.
    fn apply_overload<const N: usize>(
        &mut self,
        overload: &Overload,
        operands: [Operand<'a>; N],
        otherwise: Option<WhenNull>,
        span: Span,
        predefined: impl FnOnce(&mut Self, [Expr; N]) -> Expr,
    ) -> Expr {
        let symbols = self.symbols;
        let constrained_to =
            overload.method.and_then(|method| self.constraining_type(method, operands.iter().filter_map(Operand::ty)));
        let mut position = 0;
        let values = operands.map(|operand| {
            position += 1;
            self.convert(operand, overload.operand_type(symbols, position - 1))
        });
        let apply = |binder: &mut Self, values: [Expr; N]| match overload.method {
            Some(method) => binder.call_operator(method, constrained_to, values.into(), span),
            None => predefined(binder, values),
        };
        let result = match otherwise {
            _ if !overload.is_lifted => apply(self, values),
            Some(test @ (WhenNull::Default | WhenNull::Equal | WhenNull::NotEqual)) => self.lift(values, test, apply),
            otherwise => self.lift(values, otherwise.unwrap_or(WhenNull::Default), |binder, values| {
                apply(binder, values).wrap(symbols.nullable(overload.result), ExprKind::WrapNullable)
            }),
        };
        result.at(span)
    }

    /// The type parameter among the operands' types that supplies a static abstract operator.
    pub fn constraining_type(&self, method: MethodRef, types: impl Iterator<Item = TypeId>) -> Option<TypeId> {
        let symbols = self.symbols;
        let supplies =
            |&ty: &TypeId| symbols.is_type_parameter(ty) && symbols.all_interfaces(ty).contains(&method.owner);
        types
            .map(|ty| symbols.strip_nullable(ty))
            .find(supplies)
            .filter(|_| symbols[method.definition].modifiers.is_virtual())
    }

    pub fn call_operator(
        &mut self,
        method: MethodRef,
        constrained_to: Option<TypeId>,
        operands: Vec<Expr>,
        span: Span,
    ) -> Expr {
        self.check_obsolete(method.definition, span);
        let parameters = &self.symbols.definition_signature(method.definition).parameters;
        let pass = |(operand, parameter): (Expr, &clr_lite_symbols::Parameter)| {
            if parameter.ref_kind.is_by_ref() { operand.by_ref(RefKind::In) } else { operand }
        };
        let arguments: Vec<_> = operands.into_iter().zip(parameters).map(pass).collect();
        let call = Call { receiver: None, method, constrained_to, arguments: arguments.into() };
        Expr::new(ExprKind::Call(Box::new(call)), self.symbols.return_type(method), span)
    }

    /// The node for a folded operation, or `None` if it has to wait until run time.
    fn folded(&mut self, result: Result<Constant, FoldError>, ty: TypeId, span: Span) -> Option<Expr> {
        match result {
            Ok(value) => Some(Expr::new(ExprKind::Constant(value), ty, span)),
            Err(FoldError::NotConstant) => None,
            Err(FoldError::Overflow) if predefined::is_native(ty) => None,
            Err(FoldError::Overflow) if ty == TypeId::DECIMAL => Some(self.fail(errors::decimal_overflow(span))),
            Err(FoldError::Overflow) => Some(self.fail(errors::constant_overflow(span))),
            Err(FoldError::DivideByZero) => Some(self.fail(errors::division_by_zero(span))),
        }
    }

    /// Native integers fold as 32-bit values, and only while that loses nothing.
    fn folds_checked(&self, ty: TypeId) -> bool {
        self.checks_constants() || predefined::is_native(ty)
    }
}
