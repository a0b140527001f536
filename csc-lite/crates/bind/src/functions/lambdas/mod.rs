//! Anonymous functions (ECMA-334 12.19 and 10.7).
//!
//! A lambda's body depends only on the types of its parameters, since what it returns stays unconverted. So it is bound
//! once for each list of parameter types that overload resolution proposes, and inference, applicability, betterness
//! and the final conversion all use that one attempt. Nested lambdas then cost no more than lambdas side by side.

mod attempts;
mod completion;
mod convertibility;
mod header;

use std::cell::RefCell;

pub(crate) use attempts::Retries;
pub use header::has_attributes;

use super::PendingReturn;
use crate::binder::Context;
use crate::expressions::{QueryFunction, Slot};
use crate::prelude::*;

pub(crate) struct Lambda<'a> {
    source: Source<'a>,
    /// Where errors about the function as a whole are reported.
    pub arrow: Span,
    context: Context<'a>,
    /// The parameters, if their types are written.
    written: Option<Vec<Slot>>,
    written_result: Option<Slot>,
    /// The default value of each parameter, which only its natural type makes use of.
    defaults: Vec<Option<Constant>>,
    attempts: RefCell<Vec<Attempt<'a>>>,
}

enum Source<'a> {
    Written(&'a syntax::Lambda),
    Query(QueryFunction),
}

/// The body, bound for one list of parameters, with its diagnostics held back.
struct Attempt<'a> {
    parameters: Vec<Slot>,
    is_in_tree: bool,
    function: FunctionId,
    body: Block,
    returns: Vec<PendingReturn<'a>>,
    diagnostics: Vec<Diagnostic>,
    refusals: Vec<Diagnostic>,
}

impl Attempt<'_> {
    fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }
}

impl<'a> Lambda<'a> {
    /// The types of the parameters, if they are written.
    pub fn parameter_types(&self) -> Option<Types> {
        Some(self.written.as_ref()?.iter().map(|&(_, ty)| ty).collect())
    }

    /// `None` for `delegate { }`, which takes any.
    fn parameter_count(&self) -> Option<usize> {
        match &self.source {
            Source::Written(syntax) => syntax.parameters.as_ref().map(Vec::len),
            Source::Query(query) => Some(query.parameter_count()),
        }
    }

    fn parameter_syntax(&self) -> &'a [syntax::Parameter] {
        match self.source {
            Source::Written(syntax) => syntax.parameters.as_deref().unwrap_or_default(),
            Source::Query(_) => &[],
        }
    }

    fn has_modifier(&self, modifier: syntax::Modifiers) -> bool {
        matches!(self.source, Source::Written(syntax) if syntax.modifiers.contains(modifier))
    }

    fn is_async(&self) -> bool {
        self.has_modifier(syntax::Modifiers::ASYNC)
    }

    /// Why it cannot be an expression tree, whatever its body holds.
    fn tree_mismatch(&self, parameters: &[Slot]) -> Option<Diagnostic> {
        let Source::Written(syntax) = self.source else { return None };
        Some(match syntax.body {
            _ if syntax.is_anonymous_method => errors::anonymous_method_as_expression_tree(self.arrow),
            _ if self.is_async() => errors::async_expression_tree(self.arrow),
            _ if has_attributes(syntax) => crate::expressions::trees::attributed_lambda(self.arrow),
            syntax::Body::Block(_) => errors::block_as_expression_tree(self.arrow),
            _ if parameters.iter().any(|(kind, _)| kind.is_by_ref()) => {
                errors::ref_parameter_in_expression_tree(self.arrow)
            }
            _ => return None,
        })
    }

    fn expression_body(&self) -> Option<ExpressionId> {
        match self.source {
            Source::Written(&syntax::Lambda { body: syntax::Body::Expression(expression), .. }) => Some(expression),
            _ => None,
        }
    }
}

impl Operand<'_> {
    /// Whether this is a lambda whose body was wrong for all the parameters that were tried.
    pub fn has_lambda_errors(&self) -> bool {
        let Some(Form::Lambda(lambda)) = self.form() else { return false };
        let attempts = lambda.attempts.borrow();
        !attempts.is_empty() && attempts.iter().all(Attempt::has_errors)
    }
}

impl<'a> Binder<'a> {
    pub fn bind_lambda(&mut self, syntax: &'a syntax::Lambda, span: Span) -> Operand<'a> {
        let parameters = syntax.parameters.as_deref();
        if let Some(odd) =
            parameters.and_then(|all| all.iter().find(|parameter| parameter.ty.is_some() != all[0].ty.is_some()))
        {
            return self.fail(errors::inconsistent_lambda_parameters(odd.span)).into();
        }
        let written = parameters.and_then(|all| {
            all.iter().map(|parameter| Some((parameter.ref_kind, self.resolve_type(parameter.ty?)))).collect()
        });
        let written: Option<Vec<Slot>> = written;
        let defaults = parameters
            .into_iter()
            .flatten()
            .enumerate()
            .map(|(index, parameter)| {
                self.bind_lambda_default(syntax, parameter, written.as_ref().map(|written| written[index].1))
            })
            .collect();
        let written_result = syntax.returns.as_ref().map(|returns| {
            (returns.ref_kind, self.symbols.resolve_return_type(self.context.scope, returns.ty, &mut self.diagnostics))
        });
        self.check_lambda_header(syntax, written.as_deref(), written_result);
        let (source, attempts) = (Source::Written(syntax), RefCell::default());
        self.pending(
            Form::Lambda(Lambda {
                source,
                arrow: syntax.arrow,
                context: self.context,
                written,
                written_result,
                defaults,
                attempts,
            }),
            None,
            span,
        )
    }

    fn bind_lambda_default(
        &mut self,
        lambda: &syntax::Lambda,
        parameter: &syntax::Parameter,
        ty: Option<TypeId>,
    ) -> Option<Constant> {
        let (value, name) = (parameter.default?, parameter.name);
        let diagnostic = match ty {
            _ if lambda.is_anonymous_method => errors::anonymous_method_default(name.span),
            None => errors::untyped_parameter_default(name.span, self.text(name.name)),
            Some(ty) => return Some(self.default_value(value, name.name, ty).unwrap_or(Constant::Null)),
        };
        self.report(diagnostic);
        None
    }

    pub fn query_function(&self, query: QueryFunction, span: Span) -> Operand<'a> {
        let (source, attempts) = (Source::Query(query), RefCell::default());
        self.pending(
            Form::Lambda(Lambda {
                source,
                arrow: span,
                context: self.context,
                written: None,
                written_result: None,
                defaults: Vec::new(),
                attempts,
            }),
            None,
            span,
        )
    }
}
