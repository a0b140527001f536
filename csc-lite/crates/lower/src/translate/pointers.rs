//! Pointer indirection and `stackalloc`.

use clr_lite_bound as bound;
use clr_lite_symbols::TypeId;

use super::Translator;
use crate::Lowered;
use crate::tree::*;

impl Translator<'_> {
    pub(super) fn indirection(&mut self, pointer: &bound::Expr, ty: TypeId) -> Lowered<Expr> {
        let mut address = self.expression(pointer)?;
        keep_managed(&mut address);
        Ok(Expr::new(ExprKind::Dereference { address: address.into(), read_only: false }, ty))
    }

    pub(super) fn address_of(&mut self, variable: &bound::Expr, pointer: TypeId) -> Lowered<Expr> {
        let mut whole = variable;
        while let bound::ExprKind::Field { receiver: Some(receiver), .. } = &whole.kind
            && self.symbols.is_value_type(receiver.ty)
        {
            whole = receiver;
        }
        if let bound::ExprKind::Local(local) = whole.kind {
            self.pointed_at.push((local, variable.span));
        }
        Ok(self.expression(variable)?.address(Purpose::Write).reinterpret(pointer))
    }

    pub(super) fn stack_alloc(
        &mut self,
        count: &bound::Expr,
        elements: &[bound::Expr],
        pointer: TypeId,
    ) -> Lowered<Expr> {
        self.frame.needs_spilling = true;
        let element = self.symbols.pointer_element(pointer).expect("`stackalloc` gives a pointer");
        let size = Expr::new(ExprKind::SizeOf(element), TypeId::UINT).reinterpret(TypeId::NUINT);
        let count = self.expression(count)?.reinterpret(TypeId::UINT).reinterpret(TypeId::NUINT);
        let bytes = ExprKind::Binary {
            operator: BinaryOperator::Multiply,
            left: count.into(),
            right: size.clone().into(),
            checked: true,
        };
        let memory = Expr::new(ExprKind::StackAlloc(Expr::new(bytes, TypeId::NUINT).into()), pointer);
        if elements.is_empty() {
            return Ok(memory);
        }

        let mut statements = Vec::new();
        let memory = self.hold(memory, &mut statements);
        for (index, value) in (0u32..).zip(elements) {
            let offset = Expr::integer(index, TypeId::NUINT).binary(BinaryOperator::Multiply, size.clone());
            let address = memory.clone().binary(BinaryOperator::Add, offset).into();
            let slot = Expr::new(ExprKind::Dereference { address, read_only: false }, element);
            statements.push(slot.store(self.expression(value)?));
        }
        Ok(memory.after(statements))
    }
}

/// A fixed-size buffer may be indexed without being pinned, so its address has to stay one that the collector updates.
fn keep_managed(address: &mut Expr) {
    match &mut address.kind {
        ExprKind::Convert { operand, .. } if operand.ty.is_managed_reference() => *address = operand.take(),
        ExprKind::Binary { operator: BinaryOperator::Add, left, .. } => {
            keep_managed(left);
            if left.ty.is_managed_reference() {
                address.ty = left.ty;
            }
        }
        _ => {}
    }
}
