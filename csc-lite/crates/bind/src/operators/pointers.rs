//! Pointer arithmetic (ECMA-334 23.6.7), which is scaled here so that the bound tree only adds and subtracts bytes.

use super::bound_operator;
use crate::prelude::*;

const UNCHECKED: ConversionKind = ConversionKind::Numeric { checked: false };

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
                let (ty, offset) = (pointer.ty, self.scaled_offset(pointer.ty, count, span));
                let sum = self.arithmetic_in_context(offset, operator, pointer);
                if sum.ty.is_error() { sum } else { sum.converted(UNCHECKED, ty).at(span) }
            }
            (.., Operand::Value(left), Operand::Value(right))
                if operator == BinaryOperator::Subtract && left.ty == right.ty =>
            {
                self.pointer_difference(left, right, span)
            }
            (.., left, right) => self.reject_operands(written.text(), [left, right], span),
        }
    }

    /// The number of bytes in so many elements: an `nuint` if the count is a `ulong`, and otherwise an `nint`.
    fn scaled_offset(&mut self, pointer: TypeId, count: Operand<'a>, span: Span) -> Expr {
        let count = self.convert_index(count);
        let element = self.symbols.pointer_element(pointer).unwrap_or(TypeId::VOID);
        if element == TypeId::VOID {
            return self.fail_with(errors::void_pointer_operation(span), vec![count]);
        }
        let native = if count.ty == TypeId::ULONG { TypeId::NUINT } else { TypeId::NINT };
        let size = self.size_of(element, span).converted(UNCHECKED, native);
        self.arithmetic_in_context(count.converted(UNCHECKED, native), BinaryOperator::Multiply, size)
    }

    /// The type of the left operand decides whether it is a signed or an unsigned overflow that is checked for.
    fn arithmetic_in_context(&self, left: Expr, operator: BinaryOperator, right: Expr) -> Expr {
        if left.ty.is_error() || right.ty.is_error() {
            let span = left.span;
            return build::error(vec![left, right], span);
        }
        let (ty, checked) = (left.ty, self.is_checked());
        let right = Box::new(if right.ty == ty { right } else { right.converted(UNCHECKED, ty) });
        left.wrap(ty, |left| ExprKind::Binary { operator, left, right, checked })
    }

    pub fn offset_pointer(&mut self, pointer: Expr, operator: BinaryOperator, count: Operand<'a>, span: Span) -> Expr {
        let offset = self.scaled_offset(pointer.ty, count, span);
        self.arithmetic_in_context(pointer, operator, offset).at(span)
    }

    /// The address of `pointer[index]`. Only the scaling can overflow, so a negative index works in a checked context.
    pub fn element_address(&mut self, pointer: Expr, index: Operand<'a>, span: Span) -> Expr {
        let (ty, offset) = (pointer.ty, self.scaled_offset(pointer.ty, index, span));
        if offset.ty.is_error() {
            return build::error(vec![pointer, offset], span);
        }
        pointer.binary(BinaryOperator::Add, offset.converted(UNCHECKED, ty)).at(span)
    }

    fn pointer_difference(&mut self, left: Expr, right: Expr, span: Span) -> Expr {
        let element = self.symbols.pointer_element(left.ty).unwrap_or(TypeId::VOID);
        if element == TypeId::VOID {
            return self.fail_with(errors::void_pointer_operation(span), vec![left, right]);
        }
        let bytes = left.binary(BinaryOperator::Subtract, right).converted(UNCHECKED, TypeId::NINT);
        let size = self.size_of(element, span).converted(UNCHECKED, TypeId::NINT);
        bytes.binary(BinaryOperator::Divide, size).converted(UNCHECKED, TypeId::LONG).at(span)
    }
}
