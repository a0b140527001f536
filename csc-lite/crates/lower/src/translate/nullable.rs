//! What depends on whether a value is null: `??`, `?.`, and lifted operators and conversions.

use clr_lite_bound::{self as bound, Coalesce, Lifted, PlaceholderId, WhenNull};
use clr_lite_symbols::{Symbols, TypeId};

use super::Translator;
use crate::Lowered;
use crate::tree::*;

/// An operand of a lifted operator, once it has been evaluated.
struct Operand {
    is_present: Expr,
    value: Expr,
}

impl Translator<'_> {
    pub(super) fn wrap_nullable(&self, value: Expr, nullable: TypeId) -> Lowered<Expr> {
        self.library.construct(nullable, &[self.symbols.strip_nullable(nullable)], vec![value])
    }

    pub(super) fn nullable_property(&mut self, nullable: &bound::Expr, getter: &str) -> Lowered<Expr> {
        let nullable = self.expression(nullable)?;
        self.invoke_named(nullable, getter, Vec::new())
    }

    /// Whether a value of any type is not null.
    pub(super) fn is_present(&mut self, value: Expr) -> Lowered<Expr> {
        Ok(if self.has_type(&value, Symbols::is_nullable) {
            self.invoke_named(value, "get_HasValue", Vec::new())?
        } else if self.has_type(&value, Symbols::is_pointer) {
            let null = Expr::default_of(value.ty);
            value.binary(BinaryOperator::NotEqual, null)
        } else if self.has_type(&value, Symbols::is_value_type) {
            Expr::boolean(true)
        } else {
            self.boxed(value).not_null()
        })
    }

    /// A value that is known not to be null, unwrapped if it is nullable.
    pub(super) fn present_value(&mut self, value: Expr) -> Lowered<Expr> {
        if self.has_type(&value, Symbols::is_nullable) {
            self.invoke_named(value, "GetValueOrDefault", Vec::new())
        } else {
            Ok(value)
        }
    }

    pub(super) fn coalesce(&mut self, coalesce: &Coalesce, ty: TypeId) -> Lowered<Expr> {
        let (left, right) = (self.expression(&coalesce.left)?, self.expression(&coalesce.right)?);
        self.choose_present(left, coalesce, right, ty)
    }

    pub(super) fn choose_present(
        &mut self,
        left: Expr,
        coalesce: &Coalesce,
        otherwise: Expr,
        ty: TypeId,
    ) -> Lowered<Expr> {
        let mut setup = Vec::new();
        let left = self.hold(left, &mut setup);
        let is_present = self.is_present(left.clone())?.after(setup);
        let value = self.present_value(left)?;
        let present = self.instantiate(&coalesce.present, coalesce.placeholder, value)?;
        Ok(Expr::conditional(is_present, present, otherwise, ty))
    }

    pub(super) fn conditional_access(
        &mut self,
        receiver: &bound::Expr,
        placeholder: PlaceholderId,
        access: &bound::Expr,
    ) -> Lowered<Expr> {
        let mut setup = Vec::new();
        let receiver = self.expression(receiver)?;
        let receiver = self.hold_receiver(receiver, &mut setup);
        let is_present = self.is_present(receiver.clone())?.after(setup);
        let value = self.present_value(receiver)?;
        let mut accessed = self.instantiate(access, placeholder, value)?;
        if access.ty == TypeId::VOID {
            accessed = Expr::default_of(TypeId::VOID).after(vec![Stmt::Expression(accessed)]);
        }
        Ok(Expr::conditional(is_present, accessed, Expr::default_of(access.ty), access.ty))
    }

    pub(super) fn lifted(&mut self, lifted: &Lifted, ty: TypeId) -> Lowered<Expr> {
        let mut setup = Vec::new();
        let mut operands = Vec::new();
        for (placeholder, operand) in &lifted.operands {
            let operand = self.lifted_operand(operand, &mut setup)?;
            self.placeholders.insert(*placeholder, operand.value.clone());
            operands.push(operand);
        }
        let all_present = operands.iter().fold(Expr::boolean(true), |all, operand| all.and(operand.is_present.clone()));
        let otherwise = self.when_null(lifted.otherwise, operands, ty)?;
        Ok(Expr::conditional(all_present.after(setup), self.expression(&lifted.value)?, otherwise, ty))
    }

    fn lifted_operand(&mut self, operand: &bound::Expr, setup: &mut Vec<Stmt>) -> Lowered<Operand> {
        let operand = match &operand.kind {
            bound::ExprKind::WrapNullable(inner) => inner,
            _ => operand,
        };
        let lowered = self.expression(operand)?;
        let held = self.hold(lowered, setup);
        if !self.symbols.is_nullable(operand.ty) {
            return Ok(Operand { is_present: Expr::boolean(true), value: held });
        }
        Ok(Operand { is_present: self.is_present(held.clone())?, value: self.present_value(held)? })
    }

    fn when_null(&self, rule: WhenNull, operands: Vec<Operand>, ty: TypeId) -> Lowered<Expr> {
        let any = |test: &dyn Fn(Operand) -> Expr| operands.into_iter().map(test).fold(Expr::boolean(false), Expr::or);
        Ok(match rule {
            WhenNull::Default => Expr::default_of(ty),
            WhenNull::Equal => any(&|operand| operand.is_present).negated(),
            WhenNull::NotEqual => any(&|operand| operand.is_present),
            WhenNull::And | WhenNull::Or => {
                let decisive = Expr::boolean(rule == WhenNull::Or);
                let decided = any(&|operand| {
                    operand.is_present.and(operand.value.binary(BinaryOperator::Equal, decisive.clone()))
                });
                Expr::conditional(decided, self.wrap_nullable(decisive, ty)?, Expr::default_of(ty), ty)
            }
        })
    }
}
