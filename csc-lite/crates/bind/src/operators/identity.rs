//! `==` and `!=` where they compare references or test for null (ECMA-334 12.12.7 and 12.12.10).

use crate::prelude::*;

impl<'a> Binder<'a> {
    pub(super) fn is_identity_test(&self, operands: &[Operand]) -> bool {
        let symbols = self.symbols;
        let has_own_equality = |ty| ty == TypeId::STRING || symbols.derives_from(ty, TypeId::DELEGATE);
        match (operands[0].ty(), operands[1].ty()) {
            (Some(left), Some(right)) => {
                let class = |ty| if symbols.is_type_parameter(ty) { symbols.base_type(ty).unwrap_or(ty) } else { ty };
                symbols.is_reference_type(left)
                    && symbols.is_reference_type(right)
                    && !(has_own_equality(left) && has_own_equality(right))
                    && [(left, right), (right, left)]
                        .iter()
                        .any(|&(from, to)| symbols.classify_conversion(class(from), class(to)).is_some())
            }
            (Some(ty), None) | (None, Some(ty)) => {
                // A constant string goes by its own operator, which folds.
                let folds = ty == TypeId::STRING && operands.iter().any(|operand| operand.constant().is_some());
                operands.iter().any(Operand::is_null) && !folds && self.may_be_null(ty)
            }
            (None, None) => operands.iter().all(Operand::is_null),
        }
    }

    pub(super) fn identity_test(&mut self, operator: BinaryOperator, operands: [Operand<'a>; 2], span: Span) -> Expr {
        let symbols = self.symbols;
        let nullable = match operands {
            [nullable, _] | [_, nullable] if nullable.ty().is_some_and(|ty| symbols.is_nullable(ty)) => nullable,
            references => {
                self.check_reference_comparison(&references, span);
                let [left, right] = references.map(|operand| self.as_object(operand));
                return self.arithmetic(operator, left, right, span);
            }
        };
        let has_value = self.natural(nullable).wrap(TypeId::BOOL, ExprKind::HasValue);
        if operator == BinaryOperator::Equal { has_value.not() } else { has_value }
    }

    /// Only its identity is used, so the warnings that converting it might draw do not apply.
    fn as_object(&mut self, operand: Operand<'a>) -> Expr {
        self.quietly(|binder| binder.convert(operand, TypeId::OBJECT)).0
    }
}
