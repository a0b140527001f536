//! The `fixed` statement: a pinned local holds the object still while the body uses a pointer into it.

use clr_lite_bound::{self as bound, Fixed, Pinned, PlaceholderId};
use clr_lite_symbols::TypeKind;

use super::Translator;
use super::jumps::divert_exits;
use crate::Lowered;
use crate::tree::*;

/// A pinned local, and the expression that sets it and gives the pointer.
struct Pin {
    local: Expr,
    pointer: Expr,
}

impl Translator<'_> {
    pub(super) fn fixed(&mut self, fixed: &Fixed, out: &mut Vec<Stmt>) -> Lowered<()> {
        let pointer = self.unit.local(fixed.pointer);
        let pin = match &fixed.pinned {
            Pinned::Address(address) => self.pin_address(address, pointer.ty)?,
            Pinned::Array(array) => self.pin_array(array, pointer.ty)?,
            Pinned::Pinnable { value, placeholder, reference } => {
                self.pin_pinnable(value, *placeholder, reference, pointer.ty)?
            }
        };
        out.push(pointer.store(pin.pointer));
        let unpin = pin.local.clone().store(Expr::default_of(pin.local.ty));
        let mut body = Vec::new();
        self.statement(&fixed.body, &mut body)?;
        if self.frame.try_depth > 0 {
            // Here the method goes on even after an exception or a `return`.
            out.push(Stmt::protected(body, Handlers::Finally(vec![unpin])));
            return Ok(());
        }
        let (mut body, end) = (Stmt::Block(body.into()), self.unit.add_label());
        let detours = divert_exits(&mut self.unit, &mut body, None);
        out.extend([body, unpin.clone(), Stmt::Goto(end)]);
        for (target, detour) in detours {
            out.extend([Stmt::Label(detour), unpin.clone(), Stmt::Goto(target)]);
        }
        out.push(Stmt::Label(end));
        Ok(())
    }

    fn pinned_local(&mut self, ty: impl Into<Type>) -> Expr {
        let local = self.unit.add_local(ty, Storage::Pinned);
        self.unit.local(local)
    }

    fn pin_reference(&mut self, reference: Expr, referent: Type, pointer: Type) -> Pin {
        let local = self.pinned_local(referent.reference());
        Pin { pointer: local.clone().reinterpret(pointer).after(vec![local.clone().store(reference)]), local }
    }

    fn pin_address(&mut self, address: &bound::Expr, pointer: Type) -> Lowered<Pin> {
        let bound::ExprKind::AddressOf(variable) = &address.kind else {
            unreachable!("only an address is pinned as one")
        };
        let referent = self.symbols.pointer_element(address.ty).expect("an address is a pointer");
        let reference = self.expression(variable)?.address(Purpose::Write);
        Ok(self.pin_reference(reference, referent.into(), pointer))
    }

    fn pin_array(&mut self, array: &bound::Expr, pointer: Type) -> Lowered<Pin> {
        let &TypeKind::Array { element, rank } = self.symbols.kind(array.ty) else {
            unreachable!("only an array is pinned as one")
        };
        let local = self.pinned_local(array.ty);
        let pin = local.clone().store(self.expression(array)?);
        let length = match rank {
            1 => local.clone().length(),
            _ => self.invoke_named(local.clone(), "get_Length", Vec::new())?,
        };
        let has_elements = self.is_present(local.clone())?.and(length.binary(BinaryOperator::NotEqual, Expr::int(0)));
        let first = local.clone().element(vec![Expr::int(0); rank as usize], element);
        let first = first.address(Purpose::Write).reinterpret(pointer);
        Ok(Pin {
            local,
            pointer: Expr::conditional(has_elements.after(vec![pin]), first, Expr::default_of(pointer), pointer),
        })
    }

    fn pin_pinnable(
        &mut self,
        value: &bound::Expr,
        placeholder: PlaceholderId,
        reference: &bound::Expr,
        pointer: Type,
    ) -> Lowered<Pin> {
        let mut setup = Vec::new();
        let value = self.expression(value)?;
        let value = self.hold_receiver(value, &mut setup);
        let is_present = self.is_present(value.clone())?.after(setup);
        let address = self.instantiate(reference, placeholder, value)?.address(Purpose::Read);
        let pin = self.pin_reference(address, reference.ty.into(), pointer);
        Ok(Pin { pointer: Expr::conditional(is_present, pin.pointer, Expr::default_of(pointer), pointer), ..pin })
    }
}
