//! The static operators that types declare (ECMA-334 12.4.6).

use clr_lite_symbols::operator_name;
use syntax::OverloadedOperator;

use super::{Overload, Resolution};
use crate::conversions::operator_owners;
use crate::prelude::*;

/// What an operator's methods are called.
#[derive(Clone, Copy)]
pub struct OperatorNames {
    pub regular: Name,
    /// Present in a checked context, where a checked operator replaces its regular twin.
    pub checked: Option<Name>,
}

impl OperatorNames {
    pub fn declared_in(self, symbols: &Symbols, owner: TypeId) -> Vec<MethodRef> {
        let checked: Vec<_> = self.checked.into_iter().flat_map(|name| symbols.methods_named(owner, name)).collect();
        let are_twins = |first, second| {
            let [first, second] = [first, second].map(|method| Overload::declared(symbols, method));
            first.operands == second.operands && first.result == second.result
        };
        let regular = symbols.methods_named(owner, self.regular);
        let without_twins = regular.filter(|&method| !checked.iter().any(|&twin| are_twins(method, twin)));
        checked.iter().copied().chain(without_twins).collect()
    }
}

impl<'a> Binder<'a> {
    pub(super) fn static_operator_names(&self, operator: OverloadedOperator) -> OperatorNames {
        self.operator_names(|is_checked| operator_name(operator, is_checked, true))
    }

    pub(super) fn instance_operator_names(&self, operator: OverloadedOperator) -> OperatorNames {
        self.operator_names(|is_checked| operator_name(operator, is_checked, false))
    }

    fn operator_names(&self, text: impl Fn(bool) -> Option<String>) -> OperatorNames {
        let name = |is_checked| text(is_checked).map(|text| self.symbols.name(&text));
        OperatorNames {
            regular: name(false).unwrap_or(Name::EMPTY),
            checked: self.is_checked().then(|| name(true)).flatten(),
        }
    }

    pub(super) fn resolve_user_defined(
        &mut self,
        operator: OverloadedOperator,
        operands: &[Operand<'a>],
    ) -> Resolution {
        let symbols = self.symbols;
        let types = operands.iter().filter_map(Operand::ty).map(|ty| symbols.strip_nullable(ty));
        let mut types: Types = types.filter(|&ty| ty.special().is_none()).collect();
        types.dedup();
        let mut overloads: Vec<Overload> = Vec::new();
        for ty in types {
            let mut applicable = self.applicable_operators(ty, operator, operands);
            applicable.retain(|new| overloads.iter().all(|old| old.method != new.method));
            overloads.extend(applicable);
        }
        self.resolve_operator(overloads, operands)
    }

    /// Those that one operand's type supplies. The nearest class that has any hides its bases'.
    fn applicable_operators(
        &mut self,
        ty: TypeId,
        operator: OverloadedOperator,
        operands: &[Operand<'a>],
    ) -> Vec<Overload> {
        let (symbols, names) = (self.symbols, self.static_operator_names(operator));
        let mut applicable = Vec::new();
        for owner in operator_owners(symbols, ty) {
            let mut methods = names.declared_in(symbols, owner);
            methods
                .retain(|method| symbols.is_type_parameter(ty) || !symbols[method.definition].modifiers.is_virtual());
            let overloads = self.overloads_of(methods, operator, operands);
            applicable.extend(overloads.into_iter().filter(|it| self.operand_conversions(it, operands).is_some()));
            if !applicable.is_empty() && !symbols.is_interface(owner) {
                break;
            }
        }
        applicable
    }

    pub(super) fn overloads_of(
        &self,
        methods: Vec<MethodRef>,
        operator: OverloadedOperator,
        operands: &[Operand],
    ) -> Vec<Overload> {
        let overloads = methods.into_iter().map(|method| Overload::declared(self.symbols, method));
        let overloads = overloads.filter(|overload| overload.operands.len() == operands.len());
        self.with_lifted(overloads.collect(), operator, operands)
    }

    pub(super) fn apply_declared<const N: usize>(
        &mut self,
        overload: &Overload,
        operands: [Operand<'a>; N],
        span: Span,
    ) -> Expr {
        self.apply_overload(overload, operands, None, span, |_, values| build::error(values.into(), span))
    }
}
