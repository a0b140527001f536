//! `?.`, `??` and `??=` (ECMA-334 12.8.8 and 12.15).

use super::modification::Modified;
use crate::binder::Context;
use crate::conversions::converts_implicitly;
use crate::conversions::standard::{accepts_null, can_be_made_nullable};
use crate::prelude::*;

/// Whether the result of an expression is used.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Usage {
    Value,
    Effect,
    /// It is a lambda's body, so that depends on the delegate type.
    Undecided,
}

impl<'a> Binder<'a> {
    /// Whether this is a `?.` whose result cannot be null, and so must be dropped.
    pub fn is_effect_only(&self, operand: &Operand) -> bool {
        let Some(&Expr { kind: ExprKind::ConditionalAccess { .. }, ty, .. }) = operand.value() else { return false };
        ty != TypeId::VOID && !ty.is_error() && !accepts_null(self.symbols, ty)
    }

    pub fn may_be_null(&self, ty: TypeId) -> bool {
        !self.symbols.is_pointer(ty) && (!self.symbols.is_value_type(ty) || self.symbols.is_nullable(ty))
    }

    pub fn bind_conditional_access(
        &mut self,
        receiver: ExpressionId,
        access: ExpressionId,
        usage: Usage,
        span: Span,
    ) -> Expr {
        let symbols = self.symbols;
        let receiver = self.bind_operand(receiver);
        let mut receiver = self.receiver_value(receiver, "?");
        if !self.may_be_null(receiver.ty) {
            receiver = self.reject(
                errors::bad_unary_operand(receiver.span, "?", symbols.display(receiver.ty)),
                vec![receiver.into()],
            );
        }
        let placeholder = self.tables.add_placeholder();
        let context =
            Context { conditional_receiver: Some((placeholder, symbols.strip_nullable(receiver.ty))), ..self.context };
        let access = self.in_context(context, |binder| binder.bind_access(access, usage));
        let access = match access.ty {
            ty if ty == TypeId::VOID || ty.is_error() || accepts_null(symbols, ty) => access,
            ty if can_be_made_nullable(symbols, ty) => access.wrap(symbols.nullable(ty), ExprKind::WrapNullable),
            // The result cannot be null, but nothing looks at it.
            _ if usage != Usage::Value => access,
            ty => self.fail_with(errors::cannot_be_made_nullable(access.span, symbols.display(ty)), vec![access]),
        };
        let ty = access.ty;
        Expr::new(
            ExprKind::ConditionalAccess { receiver: Box::new(receiver), placeholder, access: Box::new(access) },
            ty,
            span,
        )
    }

    /// What follows the `?`.
    fn bind_access(&mut self, access: ExpressionId, usage: Usage) -> Expr {
        let syntax::Expression { ref kind, span } = self.tree()[access];
        match *kind {
            ExpressionKind::Increment { .. } => self.fail(errors::not_incrementable(span)),
            _ if usage == Usage::Effect => self.bind_effect(access),
            ExpressionKind::ConditionalAccess { receiver, access } => {
                self.bind_conditional_access(receiver, access, usage, span)
            }
            _ => match self.bind_operand(access) {
                group if group.is_function() => {
                    self.reject(errors::cannot_be_made_nullable(group.span(), "method group"), vec![group])
                }
                operand => self.natural(operand),
            },
        }
    }

    pub(super) fn conditional_receiver(&self, span: Span) -> Expr {
        match self.context.conditional_receiver {
            Some((placeholder, ty)) => Expr::new(ExprKind::Placeholder(placeholder), ty, span),
            None => build::error(Vec::new(), span),
        }
    }

    pub fn bind_coalesce(&mut self, left: ExpressionId, right: ExpressionId, span: Span) -> Expr {
        let symbols = self.symbols;
        let (left, right) = (self.bind_operand(left), self.bind_operand_or_throw(right));
        let left = if left.needs_target() { self.natural(left).into() } else { left };
        let left_type = left.ty().or(right.ty().filter(|_| left.is_null())).filter(|&ty| self.may_be_null(ty));
        let types = left_type.and_then(|ty| {
            let own = [symbols.strip_nullable(ty), ty]
                .into_iter()
                .find(|&own| self.implicit_conversion(&right, own).is_some());
            let other = || right.ty().filter(|&other| converts_implicitly(symbols, symbols.strip_nullable(ty), other));
            Some((ty, own.or_else(other)?))
        });
        let Some((left_type, ty)) = types else { return self.reject_operands("??", [left, right], span) };
        let left = self.convert(left, left_type);
        Expr::new(ExprKind::Coalesce(self.coalesce(left, right, ty)), ty, span)
    }

    pub(super) fn coalesce_assignment(
        &mut self,
        Modified { target, property }: Modified,
        value: Operand<'a>,
        span: Span,
    ) -> Expr {
        let mut candidates = [self.symbols.strip_nullable(target.ty), target.ty].into_iter();
        let ty = candidates.find(|&ty| self.implicit_conversion(&value, ty).is_some());
        let Some(ty) = ty.filter(|_| self.may_be_null(target.ty)) else {
            return self.reject_operands("??=", [target.into(), value], span);
        };
        let Some(property) = property else {
            return Expr::new(ExprKind::CoalesceAssign(self.coalesce(target, value, ty)), ty, span);
        };
        let value = self.convert(value, target.ty);
        let stored = self.cast(target.assign(value), ty);
        Expr::new(ExprKind::Coalesce(self.coalesce(property, stored.into(), ty)), ty, span)
    }

    fn coalesce(&mut self, left: Expr, right: Operand<'a>, ty: TypeId) -> Box<Coalesce> {
        let (placeholder, value) = self.placeholder(self.symbols.strip_nullable(left.ty), left.span);
        Box::new(Coalesce { left, placeholder, present: self.convert(value, ty), right: self.convert(right, ty) })
    }
}
