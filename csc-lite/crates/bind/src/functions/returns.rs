//! `return` and `yield` (ECMA-334 13.10.5 and 13.15).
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
        let mut slots = Vec::with_capacity(returns.len());
        if !returns.is_empty() {
            collect_returns(&mut body.statements, &mut slots);
        }
        for (slot, pending) in slots.into_iter().zip(returns) {
            *slot = self.in_context(pending.context, |binder| binder.returned_value(function, pending));
        }
    }

    fn returned_value(&mut self, function: FunctionId, pending: PendingReturn<'a>) -> Option<Expr> {
        let Function { kind, return_type, return_ref_kind: ref_kind, iterator_element, .. } = self.tables[function];
        let ty = self.tables[function].result();
        let (span, is_by_ref) = (pending.span, pending.is_by_ref());
        let diagnostic = match pending.operand {
            _ if iterator_element.is_some() => errors::return_in_iterator(span),
            None if ty == TypeId::VOID || ty.is_error() => return None,
            None => errors::return_needs_value(span, self.symbols.display(ty)),
            Some(_) if ty == TypeId::VOID && ty != return_type && kind == FunctionKind::Lambda => {
                errors::task_lambda_returns_value(span)
            }
            Some(_) if ty == TypeId::VOID && ty != return_type => errors::task_method_returns_value(span),
            Some(ref operand)
                if ty != return_type
                    && operand.ty() == Some(return_type)
                    && self.implicit_conversion(operand, ty).is_none() =>
            {
                errors::async_returns_task(operand.span(), self.symbols.display(ty))
            }
            Some(_) if ty == TypeId::VOID && kind == FunctionKind::Lambda => errors::void_lambda_returns_value(span),
            Some(_) if ty == TypeId::VOID => errors::void_method_returns_value(span),
            Some(Operand::Value(Expr { kind: ExprKind::Ref(_, variable), .. })) if ref_kind.is_by_ref() => {
                return Some(self.convert_reference(*variable, ref_kind, ty));
            }
            Some(ref operand) if self.is_effect_only(operand) => {
                errors::cannot_be_made_nullable(span, operand.describe(self.symbols))
            }
            Some(_) if is_by_ref => errors::return_by_ref_in_value_function(span),
            Some(ref operand) if ref_kind.is_by_ref() && !matches!(operand.form(), Some(Form::Throw(_))) => {
                errors::return_by_value_in_ref_function(span)
            }
            Some(operand) => {
                let is_wrong = kind == FunctionKind::Lambda
                    && !self.context.enclosing.is_in_query
                    && self.implicit_conversion(&operand, ty).is_none();
                let (operand_span, value) = (operand.span(), self.convert(operand, ty));
                if is_wrong && !self.symbols.contains_error(ty) {
                    self.report(errors::lambda_result_does_not_convert(operand_span));
                }
                return Some(value);
            }
        };
        Some(self.reject(diagnostic, pending.operand.into_iter().collect()))
    }

    pub fn bind_yield(&mut self, value: Option<ExpressionId>, span: Span) -> StmtKind {
        let element = self.iterator_element(span);
        let enclosing = self.context.enclosing;
        match value {
            _ if enclosing.finally_depth > 0 => self.report(errors::yield_in_finally(span)),
            Some(_) if self.symbols.is_unsafe(self.context.scope) && !element.is_error() => {
                self.report(errors::yield_in_unsafe_block(span))
            }
            Some(_) if enclosing.is_in_catch => self.report(errors::yield_in_catch(span)),
            Some(_) if enclosing.is_in_try_with_catch => self.report(errors::yield_in_try_with_catch(span)),
            _ => {}
        }
        value.map_or(StmtKind::YieldBreak, |value| StmtKind::YieldReturn(self.bind_converted(value, element)))
    }

    /// Makes the current function an iterator.
    fn iterator_element(&mut self, span: Span) -> TypeId {
        use WellKnownType::*;
        let (symbols, function) = (self.symbols, &self.tables[self.context.function]);
        let is_any =
            |known: [WellKnownType; 2]| known.iter().any(|&known| symbols.is_well_known(function.return_type, known));
        let element = match function.iterator_element {
            _ if function.kind == FunctionKind::Lambda => return self.fail(errors::yield_in_lambda(span)).ty,
            Some(element) => return element,
            None if let Some(element) = self.stream_element(function.return_type) => match function.async_result {
                Some(_) => element,
                None => self.fail(errors::stream_needs_async(function.span)).ty,
            },
            None if function.async_result.is_some_and(TypeId::is_error) => TypeId::ERROR,
            None if is_any([IEnumerable, IEnumerator]) => TypeId::OBJECT,
            None if is_any([IEnumerableT, IEnumeratorT]) => symbols.type_arguments(function.return_type)[0],
            None if function.return_type.is_error() => TypeId::ERROR,
            None => self.fail(errors::not_an_iterator_type(function.span, symbols.display(function.return_type))).ty,
        };
        self.tables[self.context.function].iterator_element = Some(element);
        let Function { return_ref_kind, span: name, .. } = self.tables[self.context.function];
        if return_ref_kind.is_by_ref() {
            self.report(errors::iterator_returns_reference(name));
        } else if symbols.is_ref_like(element) {
            self.report(errors::iterator_of_ref_struct(name, symbols.display(element)));
        }
        for parameter in self.tables[self.context.function].parameters.clone() {
            let Local { ref_kind, ty, span, .. } = self.tables[parameter];
            if ref_kind.is_by_ref() {
                self.report(errors::iterator_has_ref_parameter(span));
            } else if symbols.is_pointer(ty) {
                self.report(errors::iterator_has_pointer_parameter(span));
            }
        }
        element
    }
}

/// Finds the operands of a function's own `return` statements, in source order.
fn collect_returns<'t>(statements: impl IntoIterator<Item = &'t mut Stmt>, slots: &mut Vec<&'t mut Option<Expr>>) {
    let mut pending: Vec<&'t mut Stmt> = statements.into_iter().collect();
    pending.reverse();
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
}
