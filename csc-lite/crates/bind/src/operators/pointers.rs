//! Pointer arithmetic (ECMA-334 23.6.7), which is scaled here so that the bound tree only adds and subtracts bytes.

use super::bound_operator;
use crate::prelude::*;

impl<'a> Binder<'a> {
    pub(super) fn is_pointer_arithmetic(&self, operator: BinaryOperator, operands: &[Operand]) -> bool {
        matches!(operator, BinaryOperator::Add | BinaryOperator::Subtract)
            && operands.iter().filter_map(Operand::ty).any(|ty| self.symbols.pointer_element(ty).is_some())
    }

    pub(super) fn pointer_arithmetic(
        &mut self,
        written: syntax::BinaryOperator,
        [left, right]: [Operand<'a>; 2],
        span: Span,
    ) -> Expr {
        let operator = bound_operator(written);
        let mut is_count =
            |operand| [TypeId::LONG, TypeId::ULONG].iter().any(|&ty| self.implicit_conversion(operand, ty).is_some());
        match (is_count(&left), is_count(&right), left, right) {
            (_, true, Operand::Value(pointer), count) => self.offset_pointer(pointer, operator, count, span),
            (true, _, count, Operand::Value(pointer)) if operator == BinaryOperator::Add => {
                self.scaled_offset(pointer.ty, count, span).binary(operator, pointer)
            }
            (.., Operand::Value(left), Operand::Value(right))
                if operator == BinaryOperator::Subtract && left.ty == right.ty =>
            {
                self.pointer_difference(left, right, span)
            }
            (.., left, right) => self.reject_operands(written.text(), [left, right], span),
        }
    }

    /// The number of bytes in so many elements, as a value of the pointer's type.
    fn scaled_offset(&mut self, pointer: TypeId, count: Operand<'a>, span: Span) -> Expr {
        let count = self.convert_index(count);
        let element = self.symbols.pointer_element(pointer).unwrap_or(TypeId::VOID);
        if element == TypeId::VOID {
            return self.fail_with(errors::void_pointer_operation(span), vec![count]);
        }
        let unchecked = ConversionKind::Numeric { checked: false };
        let size = self.size_of(element, span).converted(unchecked, TypeId::NINT);
        count.converted(unchecked, TypeId::NINT).binary(BinaryOperator::Multiply, size).converted(unchecked, pointer)
    }

    pub fn offset_pointer(&mut self, pointer: Expr, operator: BinaryOperator, count: Operand<'a>, span: Span) -> Expr {
        let offset = self.scaled_offset(pointer.ty, count, span);
        if offset.ty.is_error() {
            build::error(vec![pointer, offset], span)
        } else {
            pointer.binary(operator, offset).at(span)
        }
    }

    fn pointer_difference(&mut self, left: Expr, right: Expr, span: Span) -> Expr {
        let element = self.symbols.pointer_element(left.ty).unwrap_or(TypeId::VOID);
        if element == TypeId::VOID {
            return self.fail_with(errors::void_pointer_operation(span), vec![left, right]);
        }
        let unchecked = ConversionKind::Numeric { checked: false };
        let bytes = left.binary(BinaryOperator::Subtract, right).converted(unchecked, TypeId::NINT);
        let size = self.size_of(element, span).converted(unchecked, TypeId::NINT);
        bytes.binary(BinaryOperator::Divide, size).converted(unchecked, TypeId::LONG).at(span)
    }
}
