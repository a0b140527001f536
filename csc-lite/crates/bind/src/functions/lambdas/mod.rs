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
use header::is_params;

use super::PendingReturn;
use crate::binder::Context;
use crate::expressions::QueryFunction;
use crate::prelude::*;

pub(crate) struct Lambda<'a> {
    source: Source<'a>,
    /// Where errors about the function as a whole are reported.
    pub arrow: Span,
    context: Context<'a>,
    /// The parameters, if their types are written.
    written: Option<Vec<Slot>>,
    written_result: Option<Slot>,
    /// The default value of each parameter. Calls see it only through the natural type.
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
    /// A lambda that says nothing of its own types.
    fn new(source: Source<'a>, arrow: Span, context: Context<'a>) -> Lambda<'a> {
        Lambda {
            source,
            arrow,
            context,
            written: None,
            written_result: None,
            defaults: Vec::new(),
            attempts: RefCell::default(),
        }
    }

    /// The types of the parameters, if they are written.
    pub fn parameter_types(&self) -> Option<Types> {
        Some(self.written.as_ref()?.iter().map(|slot| slot.ty).collect())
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
            _ if parameters.iter().any(|slot| slot.ref_kind.is_by_ref()) => {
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
        let Some(lambda) = self.lambda() else { return false };
        let attempts = lambda.attempts.borrow();
        !attempts.is_empty() && attempts.iter().all(Attempt::has_errors)
    }
}

impl<'a> Binder<'a> {
    pub fn bind_lambda(&mut self, syntax: &'a syntax::Lambda, span: Span) -> Operand<'a> {
        let mut lambda = Lambda::new(Source::Written(syntax), syntax.arrow, self.context);
        let parameters = lambda.parameter_syntax();
        if let Some(odd) = parameters.iter().find(|parameter| parameter.ty.is_some() != parameters[0].ty.is_some()) {
            return self.fail(errors::inconsistent_lambda_parameters(odd.span)).into();
        }
        if syntax.parameters.is_some() {
            let slot = |it: &syntax::Parameter| Some(Slot { ref_kind: it.ref_kind, ty: self.resolve_type(it.ty?) });
            lambda.written = parameters.iter().map(slot).collect();
        }
        for (index, parameter) in parameters.iter().enumerate() {
            let ty = lambda.written.as_ref().map(|written| written[index].ty);
            lambda.defaults.push(self.bind_lambda_default(syntax, parameter, ty));
        }
        lambda.written_result = syntax.returns.as_ref().map(|returns| {
            let ty = self.symbols.resolve_return_type(self.context.scope, returns.ty, &mut self.diagnostics);
            Slot { ref_kind: returns.ref_kind, ty }
        });
        self.check_lambda_header(syntax, lambda.written.as_deref(), lambda.written_result);
        self.pending(Form::Lambda(lambda), None, span)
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
            Some(ty) => return Some(self.default_value(value, name.name, ty)),
        };
        self.report(diagnostic);
        None
    }

    pub fn query_function(&self, query: QueryFunction, span: Span) -> Operand<'a> {
        self.pending(Form::Lambda(Lambda::new(Source::Query(query), span, self.context)), None, span)
    }
}
