//! Anonymous functions (ECMA-334 12.19 and 10.7).
//!
//! A lambda's body depends only on the types of its parameters, since what it returns stays unconverted. So it is bound
//! once for each list of parameter types that overload resolution proposes, and inference, applicability, betterness
//! and the final conversion all use that one attempt. Nested lambdas then cost no more than lambdas side by side.

use std::cell::{Ref, RefCell};

use clr_lite_symbols::{Accessibility, NewMethod, Origin};

use super::PendingReturn;
use crate::binder::Context;
use crate::expressions::{FunctionParameter, FunctionType, QueryFunction, Slot};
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
    function: FunctionId,
    body: Block,
    returns: Vec<PendingReturn<'a>>,
    diagnostics: Vec<Diagnostic>,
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

    fn attempt<'l>(&mut self, lambda: &'l Lambda<'a>, parameters: &[Slot]) -> Ref<'l, Attempt<'a>> {
        let index = self.attempt_index(lambda, parameters);
        Ref::map(lambda.attempts.borrow(), |attempts| &attempts[index])
    }

    fn attempt_index(&mut self, lambda: &Lambda<'a>, parameters: &[Slot]) -> usize {
        let parameters = lambda.written.as_deref().unwrap_or(parameters);
        let is_same = |attempt: &Attempt| {
            attempt.parameters.iter().zip(parameters).all(|(one, other)| one.0 == other.0 && one.1.is_exactly(other.1))
        };
        let known = lambda
            .attempts
            .borrow()
            .iter()
            .position(|attempt| attempt.parameters.len() == parameters.len() && is_same(attempt));
        known.unwrap_or_else(|| {
            let attempt = self.in_context(lambda.context, |binder| binder.bind_attempt(lambda, parameters));
            lambda.attempts.borrow_mut().push(attempt);
            lambda.attempts.borrow().len() - 1
        })
    }

    fn bind_attempt(&mut self, lambda: &Lambda<'a>, parameters: &[Slot]) -> Attempt<'a> {
        let is_static = lambda.has_modifier(syntax::Modifiers::STATIC);
        self.in_function(FunctionKind::Lambda, is_static, lambda.arrow, |binder| {
            binder.context.is_async = lambda.is_async();
            let (body, diagnostics) = binder.quietly(|binder| {
                let locals = binder.declare_lambda_parameters(lambda, parameters);
                binder.bind_lambda_body(lambda, &locals)
            });
            let returns = std::mem::take(&mut binder.returns);
            Attempt { parameters: parameters.to_vec(), function: binder.context.function, body, returns, diagnostics }
        })
    }

    fn declare_lambda_parameters(&mut self, lambda: &Lambda, parameters: &[Slot]) -> Vec<LocalId> {
        let syntax = lambda.parameter_syntax();
        let has_discards = syntax.iter().filter(|parameter| parameter.name.name == Name::DISCARD).count() > 1;
        let declare = |(index, &(ref_kind, ty)): (usize, &Slot)| {
            let mut name = syntax
                .get(index)
                .map_or(Identifier { name: Name::EMPTY, span: lambda.arrow }, |parameter| parameter.name);
            if self.is_declared_here(name.name) {
                self.report(errors::duplicate_parameter(name.span, self.text(name.name)));
                name.name = Name::EMPTY;
            } else if has_discards && name.name == Name::DISCARD {
                name.name = Name::EMPTY;
            }
            let local = self.declare_parameter(name, ref_kind, ty);
            self.tables[local].is_implicitly_typed = lambda.written.is_none();
            self.tables[local].is_scoped =
                syntax.get(index).is_some_and(|parameter| parameter.modifiers.contains(syntax::Modifiers::SCOPED));
            local
        };
        parameters.iter().enumerate().map(declare).collect()
    }

    fn bind_lambda_body(&mut self, lambda: &Lambda<'a>, parameters: &[LocalId]) -> Block {
        let (statement, locals) = self.in_scope(|binder| {
            let operand = match lambda.source {
                Source::Written(&syntax::Lambda { body: syntax::Body::Block(block), .. }) => {
                    return binder.bind_block(block).into();
                }
                Source::Written(&syntax::Lambda { body: syntax::Body::Expression(value), .. }) => {
                    binder.bind_operand_or_ref(value)
                }
                Source::Query(ref query) => binder.bind_query_function(query, parameters, lambda.arrow),
            };
            let span = operand.span();
            binder.defer_return(Some(operand), span)
        });
        match statement.kind {
            StmtKind::Block(block) => block,
            _ => Block { locals, span: statement.span, statements: vec![statement] },
        }
    }

    /// Why the lambda cannot take a delegate's parameters or give its result, as far as its header shows.
    fn header_mismatch(&self, lambda: &Lambda, ty: TypeId, parameters: &[Slot], result: Slot) -> Option<Diagnostic> {
        let symbols = self.symbols;
        match lambda.parameter_count() {
            Some(count) if count != parameters.len() => {
                return Some(errors::delegate_argument_count(lambda.arrow, symbols.display(ty), count));
            }
            None if parameters.iter().any(|&(kind, _)| kind == RefKind::Out) => {
                return Some(errors::anonymous_method_needs_parameters(lambda.arrow));
            }
            _ if lambda.is_async() && self.async_result(result.1).is_none() => {
                return Some(errors::async_lambda_return_type(lambda.arrow, symbols.display(ty)));
            }
            _ if lambda.written_result.is_some_and(|written| written != result) => {
                return Some(errors::lambda_result_type_mismatch(lambda.arrow, symbols.display(ty)));
            }
            _ => {}
        }
        lambda.parameter_syntax().iter().zip(parameters).enumerate().find_map(|(index, (syntax, &(kind, wanted)))| {
            let written = lambda.written.as_ref().map_or(wanted, |written| written[index].1);
            if written != wanted && !written.is_error() {
                Some(errors::lambda_parameter_type(
                    syntax.name.span,
                    index + 1,
                    symbols.display(written),
                    symbols.display(wanted),
                ))
            } else if syntax.ref_kind == kind || syntax.ref_kind.is_readonly() && kind.is_readonly() {
                None
            } else if kind.is_by_ref() {
                Some(errors::lambda_parameter_needs_modifier(syntax.name.span, index + 1, kind.keywords()))
            } else {
                Some(errors::lambda_parameter_has_modifier(syntax.name.span, index + 1, syntax.ref_kind.keywords()))
            }
        })
    }

    pub fn lambda_converts(&mut self, lambda: &Lambda<'a>, ty: TypeId) -> bool {
        let Some((parameters, result)) = self.invocation_signature(ty).filter(|_| !self.symbols.is_pointer(ty)) else {
            return false;
        };
        if self.header_mismatch(lambda, ty, &parameters, result).is_some() {
            return false;
        }
        let attempt = self.attempt(lambda, &parameters);
        let tree = lambda.context.tree;
        let result = (result.0, self.lambda_result(lambda, result.1));
        match lambda.expression_body() {
            _ if attempt.has_errors() => false,
            Some(body) if matches!(tree[body].kind, ExpressionKind::Throw(_)) => true,
            Some(body) if result.1 == TypeId::VOID => self.is_statement_expression(body),
            _ if result.1 == TypeId::VOID => attempt.returns.iter().all(|pending| pending.operand.is_none()),
            _ if attempt.returns.is_empty() => !crate::statements::may_complete(&attempt.body.statements),
            _ => attempt.returns.iter().all(|pending| {
                pending.is_by_ref() == result.0.is_by_ref()
                    && pending
                        .operand
                        .as_ref()
                        .is_some_and(|operand| self.implicit_conversion(operand, result.1).is_some())
            }),
        }
    }

    /// What the lambda's `return` statements give, if it has this return type.
    fn lambda_result(&self, lambda: &Lambda, return_type: TypeId) -> TypeId {
        lambda.is_async().then(|| self.async_result(return_type)).flatten().unwrap_or(return_type)
    }

    /// The lambda's own return type, if it takes these parameters (ECMA-334 12.6.3.13). For an async lambda that is the
    /// kind of task that is `wanted`, if one is.
    pub fn inferred_return_type(
        &mut self,
        lambda: &Lambda<'a>,
        parameters: &[Slot],
        wanted: Option<TypeId>,
    ) -> Option<TypeId> {
        if lambda.parameter_count().is_some_and(|count| count != parameters.len()) {
            return None;
        }
        if let Some((_, written)) = lambda.written_result {
            return Some(written);
        }
        let attempt = self.attempt(lambda, parameters);
        let operands = attempt.returns.iter().filter_map(|pending| pending.operand.as_ref());
        let result = match operands.clone().next() {
            None => TypeId::VOID,
            // The natural types of returned functions count only towards this function's own natural type.
            Some(_) if wanted.is_some() && operands.clone().all(|operand| operand.ty().is_none()) => return None,
            Some(_) => self.best_common_type(operands)?,
        };
        Some(if lambda.is_async() && !result.is_error() {
            self.task_of(result, wanted.unwrap_or(TypeId::VOID))
        } else {
            result
        })
    }

    pub fn lambda_matches_exactly(&mut self, lambda: &Lambda<'a>, ty: TypeId) -> bool {
        let Some((parameters, (_, result))) =
            self.invocation_signature(ty).filter(|(_, result)| result.1 != TypeId::VOID)
        else {
            return false;
        };
        if self.inferred_return_type(lambda, &parameters, Some(result)) == Some(result) {
            return true;
        }
        let result = self.lambda_result(lambda, result);
        let attempt = self.attempt(lambda, &parameters);
        let mut operands = attempt.returns.iter().filter_map(|pending| pending.operand.as_ref());
        !attempt.returns.is_empty() && operands.all(|operand| self.matches_exactly(operand, result))
    }

    /// The signature that the lambda has of itself, if its parameters' types are written.
    pub fn natural_signature(&mut self, lambda: &Lambda<'a>) -> Option<FunctionType> {
        let slots = lambda.written.as_ref()?;
        let result = match lambda.written_result {
            Some(written) => written,
            None => {
                let is_by_ref = self.attempt(lambda, slots).returns.iter().any(PendingReturn::is_by_ref);
                (if is_by_ref { RefKind::Ref } else { RefKind::None }, self.inferred_return_type(lambda, slots, None)?)
            }
        };
        let parameters = slots.iter().zip(lambda.parameter_syntax()).zip(&lambda.defaults).map(
            |((&(ref_kind, ty), syntax), default)| FunctionParameter {
                ref_kind,
                ty,
                default: default.clone(),
                is_params: syntax.modifiers.contains(syntax::Modifiers::PARAMS),
            },
        );
        Some(FunctionType { parameters: parameters.collect(), result })
    }

    pub fn realize_lambda(&mut self, lambda: Lambda<'a>, ty: TypeId, span: Span) -> Expr {
        let Some((parameters, result)) = self.invocation_signature(ty) else {
            return self.abandon_lambda(lambda, span);
        };
        if let Some(mismatch) = self.header_mismatch(&lambda, ty, &parameters, result) {
            if mismatch.code == errors::lambda_parameter_type(None, 0, "", "").code {
                self.report(errors::lambda_parameters_mismatch(lambda.arrow, self.symbols.display(ty)));
            }
            self.report(mismatch);
            return self.abandon_lambda(lambda, span);
        }
        self.diagnostics.extend(lambda.tree_mismatch(&parameters).filter(|_| !self.symbols.is_delegate(ty)));
        let index = self.attempt_index(&lambda, &parameters);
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
        let index = best.unwrap_or_else(|| self.attempt_index(&lambda, &unknown));
        self.complete_lambda(lambda, index, (RefKind::None, TypeId::ERROR), TypeId::ERROR, span)
    }

    fn complete_lambda(&mut self, lambda: Lambda<'a>, attempt: usize, result: Slot, ty: TypeId, span: Span) -> Expr {
        let (expression, is_async) = (lambda.expression_body(), lambda.is_async());
        let syntax = if let Source::Written(syntax) = lambda.source { Some(syntax) } else { None };
        let Attempt { function, mut body, mut returns, diagnostics, .. } =
            lambda.attempts.into_inner().swap_remove(attempt);
        self.diagnostics.extend(diagnostics);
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
        if syntax.attributes.is_empty()
            && syntax.parameters.iter().flatten().all(|parameter| parameter.attributes.is_empty())
        {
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
