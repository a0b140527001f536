//! Expressions that are evaluated only for their effects (ECMA-334 13.7).

use super::Usage;
use crate::binder::Context;
use crate::prelude::*;

impl<'a> Binder<'a> {
    /// An expression whose value is dropped.
    pub fn bind_effect(&mut self, expression: ExpressionId) -> Expr {
        let syntax::Expression { kind, span } = &self.tree()[expression];
        if let &ExpressionKind::ConditionalAccess { receiver, access } = kind
            && self.is_statement_expression(access)
        {
            return self.bind_conditional_access(receiver, access, Usage::Effect, *span);
        }
        if let &ExpressionKind::Assignment { operator: None, target, value } = kind
            && self.is_deconstruction(target)
        {
            return self.bind_deconstruction(target, value, Usage::Effect).at(*span);
        }
        let operand =
            self.in_context(Context { dropped: Some(*span), ..self.context }, |binder| binder.bind_operand(expression));
        self.discard_value(operand, expression)
    }

    pub fn discard_value(&mut self, operand: Operand<'a>, expression: ExpressionId) -> Expr {
        // `new D(f)` only converts.
        let makes_delegate = matches!(self.tree()[expression].kind, ExpressionKind::New { .. })
            && operand.ty().is_some_and(|ty| self.symbols.is_delegate(ty));
        if self.is_statement_expression(expression) && !makes_delegate {
            let effect = self.natural(operand);
            if !matches!(self.tree()[expression].kind, ExpressionKind::Assignment { .. }) {
                self.check_dropped_task(&effect);
            }
            return effect;
        }
        self.reject(errors::not_a_statement(self.tree()[expression].span), vec![operand])
    }

    pub fn is_statement_expression(&self, expression: ExpressionId) -> bool {
        use ExpressionKind::*;
        match self.tree()[expression].kind {
            Invocation { target, .. } => !self.is_nameof(target),
            Assignment { .. } | Increment { .. } | New { .. } | Await(_) | Error => true,
            ConditionalAccess { access, .. } => self.is_statement_expression(access),
            _ => false,
        }
    }
}
