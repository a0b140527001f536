//! `return` (ECMA-334 13.10.5).
//!
//! What a `return` means depends on things that are known only after the whole body: whether it is an iterator, and for
//! a lambda, which delegate type it becomes. So its operand is set aside, and converted when the function is complete.

use crate::binder::Context;
use crate::prelude::*;

pub(crate) struct PendingReturn<'a> {
    pub operand: Option<Operand<'a>>,
    pub span: Span,
    pub context: Context<'a>,
}

impl PendingReturn<'_> {
    pub fn is_by_ref(&self) -> bool {
        matches!(self.operand, Some(Operand::Value(Expr { kind: ExprKind::Ref(..), .. })))
    }
}

impl<'a> Binder<'a> {
    pub fn bind_return(&mut self, value: Option<ExpressionId>, span: Span) -> Stmt {
        let operand = value.map(|value| self.bind_operand_or_ref(value));
        self.check_leaves_finally(0, span);
        self.defer_return(operand, span)
    }

    pub(super) fn defer_return(&mut self, operand: Option<Operand<'a>>, span: Span) -> Stmt {
        self.returns.push(PendingReturn { operand, span, context: self.context });
        Stmt::new(StmtKind::Return(None), span)
    }

    /// Converts the operands of a function's returns, and puts them in their statements.
    pub(super) fn complete_returns(&mut self, function: FunctionId, returns: Vec<PendingReturn<'a>>, body: &mut Block) {
        if returns.is_empty() {
            return;
        }
        for (slot, pending) in return_operands(body).into_iter().zip(returns) {
            *slot = self.in_context(pending.context, |binder| binder.returned_value(function, pending));
        }
    }

    fn returned_value(&mut self, function: FunctionId, pending: PendingReturn<'a>) -> Option<Expr> {
        if let Some(error) = self.return_error(function, &pending) {
            return Some(self.reject(error, pending.operand.into_iter().collect()));
        }
        let Function { kind, return_ref_kind, .. } = self.tables[function];
        let ty = self.tables[function].result();
        let operand = match pending.operand? {
            Operand::Value(Expr { kind: ExprKind::Ref(_, variable), .. }) => {
                return Some(self.convert_reference(*variable, return_ref_kind, ty));
            }
            operand => operand,
        };
        let is_written_lambda = kind == FunctionKind::Lambda && !self.context.enclosing.is_in_query;
        if is_written_lambda && !self.symbols.contains_error(ty) && self.implicit_conversion(&operand, ty).is_none() {
            let (span, value) = (operand.span(), self.convert(operand, ty));
            return Some(self.fail_with(errors::lambda_result_does_not_convert(span), vec![value]));
        }
        Some(self.convert(operand, ty))
    }

    /// Why a function cannot have a `return` of this form, whatever its operand converts to.
    fn return_error(&mut self, function: FunctionId, pending: &PendingReturn<'a>) -> Option<Diagnostic> {
        let Function { kind, return_type, return_ref_kind, iterator_element, .. } = self.tables[function];
        let (ty, span) = (self.tables[function].result(), pending.span);
        let (is_lambda, returns_task) = (kind == FunctionKind::Lambda, ty != return_type);
        if iterator_element.is_some() {
            return Some(errors::return_in_iterator(span));
        }
        let Some(operand) = &pending.operand else {
            return (ty != TypeId::VOID && !ty.is_error())
                .then(|| errors::return_needs_value(span, self.symbols.display(ty)));
        };
        Some(match (pending.is_by_ref(), return_ref_kind.is_by_ref()) {
            _ if ty == TypeId::VOID && returns_task && is_lambda => errors::task_lambda_returns_value(span),
            _ if ty == TypeId::VOID && returns_task => errors::task_method_returns_value(span),
            _ if ty == TypeId::VOID && is_lambda => errors::void_lambda_returns_value(span),
            _ if ty == TypeId::VOID => errors::void_method_returns_value(span),
            _ if returns_task
                && operand.ty() == Some(return_type)
                && self.implicit_conversion(operand, ty).is_none() =>
            {
                errors::async_returns_task(operand.span(), self.symbols.display(ty))
            }
            _ if self.is_effect_only(operand) => errors::cannot_be_made_nullable(span, operand.describe(self.symbols)),
            (true, false) => errors::return_by_ref_in_value_function(span),
            (false, true) if !matches!(operand.form(), Some(Form::Throw(_))) => {
                errors::return_by_value_in_ref_function(span)
            }
            _ => return None,
        })
    }
}

/// Finds the operands of a function's own `return` statements, in source order.
fn return_operands(body: &mut Block) -> Vec<&mut Option<Expr>> {
    let (mut slots, mut pending) = (Vec::new(), Vec::from_iter(body.statements.iter_mut().rev()));
    while let Some(statement) = pending.pop() {
        let visited = pending.len();
        match &mut statement.kind {
            StmtKind::Return(slot) => slots.push(slot),
            StmtKind::Block(block) => pending.extend(&mut block.statements),
            StmtKind::If { then, otherwise, .. } => {
                pending.extend([&mut **then].into_iter().chain(otherwise.as_deref_mut()))
            }
            StmtKind::Loop(node) => pending.push(&mut node.body),
            StmtKind::ForEach(node) => pending.extend(&mut node.body.statements),
            StmtKind::Fixed(node) => pending.push(&mut node.body),
            StmtKind::Switch(node) => {
                pending.extend(node.sections.iter_mut().flat_map(|section| &mut section.statements))
            }
            StmtKind::Try(node) => {
                let handlers = node.catches.iter_mut().map(|catch| &mut catch.body).chain(&mut node.finally);
                pending.extend([&mut node.body].into_iter().chain(handlers).flat_map(|block| &mut block.statements));
            }
            _ => {}
        }
        pending[visited..].reverse();
    }
    slots
}
