//! Turning the chosen attempt into a bound node, once the lambda's type is settled.

use clr_lite_symbols::{Accessibility, NewMethod, Origin};

use super::{Attempt, Lambda, Source};
use crate::expressions::Slot;
use crate::functions::PendingReturn;
use crate::prelude::*;

impl<'a> Binder<'a> {
    pub fn realize_lambda(&mut self, lambda: Lambda<'a>, ty: TypeId, span: Span) -> Expr {
        let Some((parameters, result)) = self.invocation_signature(ty) else {
            return self.abandon_lambda(lambda, span);
        };
        if let Some(mismatch) = self.header_mismatch(&lambda, ty, &parameters, result) {
            let written =
                lambda.written.as_deref().filter(|written| written.len() == parameters.len()).unwrap_or_default();
            if written.iter().zip(&parameters).any(|(written, wanted)| written.1 != wanted.1) {
                self.report(errors::lambda_parameters_mismatch(lambda.arrow, self.symbols.display(ty)));
            }
            self.report(mismatch);
            return self.abandon_lambda(lambda, span);
        }
        self.check_lambda_scopes(&lambda, ty);
        self.refusals.extend(lambda.tree_mismatch(&parameters).filter(|_| !self.symbols.is_delegate(ty)));
        let index = self.attempt_index(&lambda, &parameters, Some(ty));
        self.complete_lambda(lambda, index, result, ty, span)
    }

    /// Keeps the attempt with the fewest errors, since those are the likeliest to be the program's own.
    fn abandon_lambda(&mut self, lambda: Lambda<'a>, span: Span) -> Expr {
        let best = lambda
            .attempts
            .borrow()
            .iter()
            .enumerate()
            .min_by_key(|(_, attempt)| attempt.diagnostics.len())
            .map(|(index, _)| index);
        let unknown = vec![(RefKind::None, TypeId::ERROR); lambda.parameter_count().unwrap_or(0)];
        let index = best.unwrap_or_else(|| self.attempt_index(&lambda, &unknown, None));
        self.complete_lambda(lambda, index, (RefKind::None, TypeId::ERROR), TypeId::ERROR, span)
    }

    fn complete_lambda(&mut self, lambda: Lambda<'a>, attempt: usize, result: Slot, ty: TypeId, span: Span) -> Expr {
        let (expression, is_async) = (lambda.expression_body(), lambda.is_async());
        let syntax = if let Source::Written(syntax) = lambda.source { Some(syntax) } else { None };
        let Attempt { function, mut body, mut returns, diagnostics, refusals, .. } =
            lambda.attempts.into_inner().swap_remove(attempt);
        self.diagnostics.extend(diagnostics);
        self.refusals.extend(refusals.into_iter().filter(|_| !ty.is_error()));
        (self.tables[function].return_ref_kind, self.tables[function].return_type) = result;
        if is_async {
            self.make_async(function);
        }
        self.tables[function].attributed = syntax.and_then(|syntax| self.bind_lambda_attributes(syntax, function));
        if let Some(expression) = expression.filter(|_| self.tables[function].result() == TypeId::VOID)
            && let Some(PendingReturn { operand: Some(operand), context, span }) = returns.pop()
        {
            body.statements =
                vec![self.in_context(context, |binder| binder.effect_of_lambda(operand, expression, span))];
        }
        self.complete_returns(function, returns, &mut body);
        Expr::new(ExprKind::Lambda { function, body: Box::new(body) }, ty, span)
    }

    /// Attributes belong to symbols, so a lambda that has any gets a method to hold them.
    fn bind_lambda_attributes(&mut self, syntax: &'a syntax::Lambda, function: FunctionId) -> Option<MethodId> {
        if !super::has_attributes(syntax) {
            return None;
        }
        let (symbols, function) = (self.symbols, &self.tables[function]);
        let parameters = function.parameters.iter().map(|&parameter| {
            let Local { name, ty, ref_kind, span, .. } = self.tables[parameter];
            symbols.new_parameter(name.unwrap_or(Name::DISCARD), ty, ref_kind, Origin::Source(span))
        });
        let method = symbols.add_method(NewMethod {
            name: Name::EMPTY,
            owner: symbols.scope_type(self.context.scope)?,
            kind: MethodKind::LocalFunction,
            accessibility: Accessibility::Private,
            modifiers: Modifiers::empty(),
            type_parameters: Vec::new(),
            signature: symbols.new_signature(function.return_type, function.return_ref_kind, parameters.collect()),
            origin: Origin::Source(function.span),
        });
        let sites = symbols.lambda_attribute_sites(method, self.context.scope, syntax);
        crate::attributes::bind_attribute_sites(symbols, &self.options, &sites, &mut self.diagnostics);
        Some(method)
    }

    /// The body of `x => e`, where the delegate returns nothing.
    fn effect_of_lambda(&mut self, operand: Operand<'a>, expression: ExpressionId, span: Span) -> Stmt {
        match operand {
            Operand::Pending(pending) if matches!(pending.form, Form::Throw(_)) => {
                let Form::Throw(exception) = pending.form else { unreachable!("it was just matched") };
                Stmt::new(StmtKind::Throw(Some(exception)), span)
            }
            operand => {
                let effect = self.discard_value(operand, expression);
                self.effect_statement(effect, span)
            }
        }
    }
}
