//! Turning the chosen attempt into a bound node, once the lambda's type is settled.

use clr_lite_symbols::{Accessibility, NewMethod, Origin, ParameterFlags};

use super::{Attempt, Lambda, Source, is_params};
use crate::functions::PendingReturn;
use crate::prelude::*;

impl<'a> Binder<'a> {
    pub fn realize_lambda(&mut self, lambda: Lambda<'a>, ty: TypeId, span: Span) -> Expr {
        let Some(signature) = self.call_signature(ty) else {
            return self.abandon_lambda(lambda, span);
        };
        if let Some(mismatch) = self.header_mismatch(&lambda, ty, &signature) {
            let written = lambda.written.as_deref().filter(|written| written.len() == signature.parameters.len());
            if written.into_iter().flatten().zip(&signature.parameters).any(|(written, wanted)| written.ty != wanted.ty)
            {
                self.report(errors::lambda_parameters_mismatch(lambda.arrow, self.symbols.display(ty)));
            }
            self.report(mismatch);
            return self.abandon_lambda(lambda, span);
        }
        self.check_lambda_scopes(&lambda, ty);
        self.refusals.extend(lambda.tree_mismatch(&signature.parameters).filter(|_| !self.symbols.is_delegate(ty)));
        let index = self.attempt_index(&lambda, &signature.parameters, Some(ty));
        self.complete_lambda(lambda, index, signature.result, ty, span)
    }

    /// Keeps the attempt with the fewest errors, since those are the likeliest to be the program's own.
    fn abandon_lambda(&mut self, lambda: Lambda<'a>, span: Span) -> Expr {
        let attempts = lambda.attempts.borrow();
        let best = (0..attempts.len()).min_by_key(|&index| attempts[index].diagnostics.len());
        drop(attempts);
        let unknown = vec![Slot::by_value(TypeId::ERROR); lambda.parameter_count().unwrap_or(0)];
        let index = best.unwrap_or_else(|| self.attempt_index(&lambda, &unknown, None));
        self.complete_lambda(lambda, index, Slot::by_value(TypeId::ERROR), TypeId::ERROR, span)
    }

    fn complete_lambda(&mut self, lambda: Lambda<'a>, attempt: usize, result: Slot, ty: TypeId, span: Span) -> Expr {
        let (expression, is_async) = (lambda.expression_body(), lambda.is_async());

        let Attempt { function, mut body, mut returns, diagnostics, refusals, .. } =
            lambda.attempts.take().swap_remove(attempt);
        self.diagnostics.extend(diagnostics);
        self.refusals.extend(refusals.into_iter().filter(|_| !ty.is_error()));
        (self.tables[function].return_ref_kind, self.tables[function].return_type) = (result.ref_kind, result.ty);
        if is_async {
            self.make_async(function);
        }
        self.tables[function].attributed = self.describing_method(&lambda, function);
        if let Some(expression) = expression.filter(|_| self.tables[function].result() == TypeId::VOID)
            && let Some(PendingReturn { operand: Some(operand), context, span }) = returns.pop()
        {
            body.statements =
                vec![self.in_context(context, |binder| binder.effect_of_lambda(operand, expression, span))];
        }
        self.complete_returns(function, returns, &mut body);
        Expr::new(ExprKind::Lambda { function, body: Box::new(body) }, ty, span)
    }

    /// Attributes, defaults and `params` belong to symbols, so a lambda that has any gets a method to hold them.
    fn describing_method(&mut self, lambda: &Lambda<'a>, function: FunctionId) -> Option<MethodId> {
        let Source::Written(syntax) = lambda.source else { return None };
        let is_described = |parameter: &syntax::Parameter| parameter.default.is_some() || is_params(parameter);
        if !super::has_attributes(syntax) && !lambda.parameter_syntax().iter().any(is_described) {
            return None;
        }
        let (symbols, function) = (self.symbols, &self.tables[function]);
        let parameters = function.parameters.iter().zip(lambda.parameter_syntax()).zip(&lambda.defaults);
        let parameters = parameters.map(|((&local, written), default)| {
            let Local { name, ty, ref_kind, span, .. } = self.tables[local];
            let mut parameter =
                symbols.new_parameter(name.unwrap_or(Name::DISCARD), ty, ref_kind, Origin::Source(span));
            parameter.flags.set(ParameterFlags::PARAMS, is_params(written));
            parameter.flags.set(ParameterFlags::OPTIONAL, default.is_some());
            default.iter().for_each(|value| symbols.set_default_value(parameter.id, value.clone()));
            parameter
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
        let operand = match operand {
            Operand::Pending(pending) => match pending.form {
                Form::Throw(exception) => return Stmt::new(StmtKind::Throw(Some(exception)), span),
                _ => Operand::Pending(pending),
            },
            value => value,
        };
        let effect = self.discard_value(operand, expression);
        self.effect_statement(effect, span)
    }
}
