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
                operands.iter().any(Operand::is_null)
 // A constant string goes by its own operator, which folds.
 && !(ty == TypeId::STRING && operands.iter().any(|operand| operand.constant().is_some()))
 && !symbols.is_pointer(ty)
                    && (!symbols.is_value_type(ty) || symbols.is_nullable(ty))
            }
            (None, None) => operands.iter().all(Operand::is_null),
        }
    }

    pub(super) fn identity_test(
        &mut self,
        operator: BinaryOperator,
        mut operands: Vec<Operand<'a>>,
        span: Span,
    ) -> Expr {
        if let Some(index) =
            operands.iter().position(|operand| operand.ty().is_some_and(|ty| self.symbols.is_nullable(ty)))
        {
            let has_value = self.natural(operands.remove(index)).wrap(TypeId::BOOL, ExprKind::HasValue);
            return if operator == BinaryOperator::Equal { has_value.not() } else { has_value };
        }
        self.check_reference_comparison(&operands, span);
        let (left, right) =
            (self.convert(operands.remove(0), TypeId::OBJECT), self.convert(operands.remove(0), TypeId::OBJECT));
        self.arithmetic(operator, left, right, span)
    }
}
