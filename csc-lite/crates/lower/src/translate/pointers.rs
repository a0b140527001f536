//! Pointer indirection and `stackalloc`.

use clr_lite_bound as bound;
use clr_lite_symbols::{MethodRef, RefKind, TypeId};

use super::Translator;
use crate::Lowered;
use crate::tree::*;

impl Translator<'_> {
    pub(super) fn indirection(&mut self, pointer: &bound::Expr, ty: TypeId) -> Lowered<Expr> {
        let mut address = self.expression(pointer)?;
        keep_managed(&mut address);
        Ok(Expr::new(ExprKind::Dereference { address: address.into(), kind: RefKind::Ref }, ty))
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

    /// A span over `stackalloc` memory. Verifiers require that the pointer goes straight to its constructor.
    pub(super) fn stack_span(&mut self, constructor: MethodRef, arguments: &[bound::Expr]) -> Lowered<Expr> {
        let memory = unconverted(&arguments[0]);
        let bound::ExprKind::StackAlloc { count, elements } = &memory.kind else {
            unreachable!("the caller has checked")
        };
        let arguments = vec![self.stack_alloc(count, &[], memory.ty)?, self.expression(&arguments[1])?];
        let span = Expr::construct(constructor, arguments, constructor.owner);
        let Some(elements) = elements else { return Ok(span) };
        let mut statements = Vec::new();
        let span = self.hold(span, &mut statements);
        for (index, value) in (0..).zip(elements) {
            let slot = self.invoke_named(span.clone(), "get_Item", vec![Expr::int(index)])?;
            statements.push(slot.store(self.expression(value)?));
        }
        Ok(span.copied().after(statements))
    }

    pub(super) fn stack_alloc(
        &mut self,
        count: &bound::Expr,
        elements: &[bound::Expr],
        pointer: TypeId,
    ) -> Lowered<Expr> {
        self.frame.needs_spilling = true;
        let element = self.symbols.pointer_element(pointer).expect("`stackalloc` gives a pointer");
        let size = Expr::new(ExprKind::SizeOf(element), TypeId::UINT);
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
            let slot = Expr::new(ExprKind::Dereference { address, kind: RefKind::Ref }, element);
            statements.push(slot.store(self.expression(value)?));
        }
        Ok(memory.after(statements))
    }
}

fn unconverted(value: &bound::Expr) -> &bound::Expr {
    match &value.kind {
        bound::ExprKind::Convert { operand, .. } => unconverted(operand),
        _ => value,
    }
}

/// Whether these are the arguments with which the binder makes `stackalloc` memory a span.
pub(super) fn is_over_stack_memory(arguments: &[bound::Expr]) -> bool {
    arguments.first().is_some_and(|first| matches!(unconverted(first).kind, bound::ExprKind::StackAlloc { .. }))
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
