//! Operators (ECMA-334 12.4). User-defined operators are tried first and predefined ones after, by the same overload
//! resolution; operands that are plain numbers skip all that.

mod binary;
mod identity;
mod in_place;
mod logical;
mod pointers;
mod predefined;
mod unary;
mod warnings;

use std::cmp::Ordering;

pub use binary::{bound_operator, concatenate};
use clr_lite_symbols::{ExtensionMember, operator_name};
use syntax::OverloadedOperator;

use crate::conversions::standard::can_be_made_nullable;
use crate::conversions::{Conversion, operator_owners};
use crate::fold::FoldError;
use crate::overloads::Callee;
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

impl Overload {
    fn predefined(operands: &[TypeId], result: TypeId) -> Overload {
        Overload { method: None, operands: operands.into(), result, is_lifted: false }
    }

    fn operand_type(&self, symbols: &Symbols, index: usize) -> TypeId {
        if self.is_lifted { symbols.nullable(self.operands[index]) } else { self.operands[index] }
    }
}

/// The operators of a name that a type declares. In a checked context, a checked operator replaces its regular twin.
pub fn declared_operators(symbols: &Symbols, owner: TypeId, name: Name, checked_name: Option<Name>) -> Vec<MethodRef> {
    let mut methods: Vec<_> = checked_name.into_iter().flat_map(|name| symbols.methods_named(owner, name)).collect();
    let shape = |method| {
        let signature = symbols.signature(method);
        signature.parameters.iter().map(|parameter| parameter.ty).chain([signature.return_type]).collect::<Types>()
    };
    let checked: Vec<_> = methods.iter().map(|&method| shape(method)).collect();
    methods.extend(
        symbols.methods_named(owner, name).filter(|&method| checked.is_empty() || !checked.contains(&shape(method))),
    );
    methods
}

impl<'a> Binder<'a> {
    /// The names of an operator's method, and of its checked twin if that applies here.
    fn operator_names(&self, operator: OverloadedOperator, is_static: bool) -> (Name, Option<Name>) {
        let name = |is_checked| operator_name(operator, is_checked, is_static).map(|name| self.symbols.name(&name));
        (name(false).unwrap_or(Name::EMPTY), self.is_checked().then(|| name(true)).flatten())
    }

    fn resolve_user_defined(
        &mut self,
        operator: OverloadedOperator,
        operands: &[Operand<'a>],
        is_comparison: bool,
    ) -> Resolution {
        let symbols = self.symbols;
        let types = operands.iter().filter_map(Operand::ty).map(|ty| symbols.strip_nullable(ty));
        let types: Types = types.filter(|&ty| ty.special().is_none()).collect();
        if types.is_empty() {
            return Resolution::NotFound;
        }
        let (regular, checked) = self.operator_names(operator, true);
        let mut overloads: Vec<Overload> = Vec::new();
        for ty in types {
            for owner in operator_owners(symbols, ty) {
                let declared = declared_operators(symbols, owner, regular, checked).into_iter().filter_map(|method| {
                    let signature = symbols.signature(method);
                    let is_usable = symbols.is_type_parameter(ty) || !symbols[method.definition].modifiers.is_virtual();
                    let types = signature.parameters.iter().map(|parameter| parameter.ty).collect();
                    (is_usable && signature.parameters.len() == operands.len()).then_some(Overload {
                        method: Some(method),
                        operands: types,
                        result: signature.return_type,
                        is_lifted: false,
                    })
                });
                let mut applicable = self.with_lifted(declared.collect(), operands, is_comparison);
                applicable.retain(|overload| self.operand_conversions(overload, operands).is_some());
                // The nearest class with an applicable operator hides its bases'.
                let is_final = !applicable.is_empty() && !symbols.is_interface(owner);
                applicable.retain(|new| overloads.iter().all(|old| old.method != new.method));
                overloads.extend(applicable);
                if is_final {
                    break;
                }
            }
        }
        self.resolve_operator(overloads, operands)
    }

    /// Whether `+=`, `++` or the like applies to some operands without any extension.
    fn has_own_operator(&mut self, operator: OverloadedOperator, operands: &[Operand<'a>]) -> bool {
        let resolution = match operator {
            OverloadedOperator::Compound(written) if self.is_pointer_arithmetic(bound_operator(written), operands) => {
                return true;
            }
            OverloadedOperator::Compound(written) => {
                match self.resolve_user_defined(OverloadedOperator::Binary(written), operands, false) {
                    Resolution::NotFound => self.resolve_predefined(bound_operator(written), operands),
                    resolution => resolution,
                }
            }
            _ => self.resolve_increment(operator, operands),
        };
        !matches!(resolution, Resolution::NotFound)
    }

    /// Extension operators are tried only when no other applies.
    fn or_extension(
        &mut self,
        resolution: Resolution,
        operator: OverloadedOperator,
        operands: &[Operand<'a>],
        is_comparison: bool,
    ) -> Resolution {
        if !matches!(resolution, Resolution::NotFound) {
            return resolution;
        }
        let (name, checked_name) = self.operator_names(operator, true);
        let sets = self.symbols.extension_members(self.context.scope, name);
        sets.iter()
            .map(|members| self.resolve_extension_operator(members, checked_name, operands, is_comparison))
            .find(|resolution| !matches!(resolution, Resolution::NotFound))
            .unwrap_or(Resolution::NotFound)
    }

    /// Resolves among the static operators in one set of extension members.
    fn resolve_extension_operator(
        &mut self,
        members: &[ExtensionMember],
        checked_name: Option<Name>,
        operands: &[Operand<'a>],
        is_comparison: bool,
    ) -> Resolution {
        let methods = self.extension_operators(members, operands);
        let overloads = methods.into_iter().map(|method| {
            let method = self.checked_twin(method, checked_name);
            let signature = self.symbols.signature(method);
            let operands = signature.parameters.iter().map(|parameter| parameter.ty).collect();
            Overload { method: Some(method), operands, result: signature.return_type, is_lifted: false }
        });
        let overloads = overloads.filter(|overload| overload.operands.len() == operands.len()).collect();
        self.resolve_operator(self.with_lifted(overloads, operands, is_comparison), operands)
    }

    /// Adds the lifted forms (ECMA-334 12.4.8), if the operands might need them.
    fn with_lifted(&self, mut overloads: Vec<Overload>, operands: &[Operand], is_comparison: bool) -> Vec<Overload> {
        let symbols = self.symbols;
        let is_plain = |operand: &Operand| operand.ty().is_some_and(|ty| ty.special().is_some() || symbols.is_enum(ty));
        if operands.iter().all(is_plain) {
            return overloads;
        }
        let can_lift = |overload: &&Overload| {
            overload.operands.iter().all(|&ty| can_be_made_nullable(symbols, ty))
                && if is_comparison {
                    overload.result == TypeId::BOOL
                } else {
                    can_be_made_nullable(symbols, overload.result)
                }
        };
        let lifted: Vec<_> = overloads
            .iter()
            .filter(can_lift)
            .map(|overload| Overload { is_lifted: true, ..overload.clone() })
            .collect();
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
                Some((one, other)) => crate::overloads::compare_declarations(binder.symbols, one, other),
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

    /// Converts the operands and applies the operator, lifting it if need be. `predefined` builds it if it is no method.
    fn apply_overload(
        &mut self,
        overload: &Overload,
        operands: Vec<Operand<'a>>,
        otherwise: Option<WhenNull>,
        span: Span,
        predefined: impl FnOnce(&mut Self, Vec<Expr>) -> Expr,
    ) -> Expr {
        let symbols = self.symbols;
        let constrained_to =
            overload.method.and_then(|method| self.constraining_type(method, operands.iter().filter_map(Operand::ty)));
        let converted = operands
            .into_iter()
            .enumerate()
            .map(|(index, operand)| self.convert(operand, overload.operand_type(symbols, index)));
        let values = converted.collect();
        let apply = |binder: &mut Self, values| match overload.method {
            Some(method) => binder.call_operator(method, constrained_to, values, span),
            None => predefined(binder, values),
        };
        match otherwise {
            _ if !overload.is_lifted => apply(self, values),
            Some(otherwise @ (WhenNull::Default | WhenNull::Equal | WhenNull::NotEqual)) => {
                self.lift(values, otherwise, apply)
            }
            otherwise => self.lift(values, otherwise.unwrap_or(WhenNull::Default), |binder, values| {
                apply(binder, values).wrap(symbols.nullable(overload.result), ExprKind::WrapNullable)
            }),
        }
        .at(span)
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
            Err(FoldError::Overflow) if ty == TypeId::NINT || ty == TypeId::NUINT => None,
            Err(FoldError::Overflow) if ty == TypeId::DECIMAL => Some(self.fail(errors::decimal_overflow(span))),
            Err(FoldError::Overflow) => Some(self.fail(errors::constant_overflow(span))),
            Err(FoldError::DivideByZero) => Some(self.fail(errors::division_by_zero(span))),
        }
    }

    /// Native integers fold as 32-bit values, and only while that loses nothing.
    fn folds_checked(&self, ty: TypeId) -> bool {
        self.checks_constants() || ty == TypeId::NINT || ty == TypeId::NUINT
    }
}
