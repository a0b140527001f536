//! Binding a lambda's body for one list of parameter types, at most once.

use std::cell::Ref;

use super::{Attempt, Lambda, Source};
use crate::binder::Context;
use crate::expressions::Usage;
use crate::prelude::*;

/// How often the lambdas within one may be bound again. Overloads that give nested lambdas different parameter types
/// take exponential time in any compiler, since choosing among them is NP-hard.
const MOST_RETRIES: u32 = 10_000;

/// The cost so far of the outermost lambda that is being bound.
#[derive(Default)]
pub(crate) struct Retries {
    count: u32,
    depth: u32,
    /// The lambda at which the binder gave up.
    exhausted_at: Option<Span>,
}

impl Retries {
    /// What to report in place of everything else about a body, if the binder gave up on it.
    pub fn failure(&self) -> Option<Diagnostic> {
        self.exhausted_at.map(errors::lambdas_too_complex)
    }

    fn enter(&mut self, lambda: &Lambda) {
        self.count = if self.depth == 0 { 0 } else { self.count + u32::from(!lambda.attempts.borrow().is_empty()) };
        self.depth += 1;
        if self.count > MOST_RETRIES {
            self.exhausted_at.get_or_insert(lambda.arrow);
        }
    }
}

impl<'a> Binder<'a> {
    pub(super) fn attempt<'l>(
        &mut self,
        lambda: &'l Lambda<'a>,
        parameters: &[Slot],
        target: Option<TypeId>,
    ) -> Ref<'l, Attempt<'a>> {
        let index = self.attempt_index(lambda, parameters, target);
        Ref::map(lambda.attempts.borrow(), |attempts| &attempts[index])
    }

    /// Code in an expression tree binds a little differently, so it matters whether the target is one, once that is
    /// known.
    pub(super) fn attempt_index(&mut self, lambda: &Lambda<'a>, parameters: &[Slot], target: Option<TypeId>) -> usize {
        let is_in_tree = lambda.context.is_in_tree || target.is_some_and(|target| self.tree_delegate(target).is_some());
        let parameters = lambda.written.as_deref().unwrap_or(parameters);
        let is_same = |attempt: &Attempt| {
            (target.is_none() || attempt.is_in_tree == is_in_tree)
                && attempt.parameters.len() == parameters.len()
                && attempt
                    .parameters
                    .iter()
                    .zip(parameters)
                    .all(|(one, other)| one.ref_kind == other.ref_kind && one.ty.is_exactly(other.ty))
        };
        let known = lambda.attempts.borrow().iter().position(is_same);
        known.unwrap_or_else(|| {
            self.retries.enter(lambda);
            let attempt = self
                .in_context(Context { is_in_tree, ..lambda.context }, |binder| binder.bind_attempt(lambda, parameters));
            self.retries.depth -= 1;
            lambda.attempts.borrow_mut().push(attempt);
            lambda.attempts.borrow().len() - 1
        })
    }

    fn bind_attempt(&mut self, lambda: &Lambda<'a>, parameters: &[Slot]) -> Attempt<'a> {
        let is_static = lambda.has_modifier(syntax::Modifiers::STATIC);
        self.in_function(FunctionKind::Lambda, is_static, lambda.arrow, |binder| {
            binder.context.is_async = lambda.is_async();
            let refused = binder.refusals.len();
            let (body, diagnostics) = binder.quietly(|binder| {
                let locals = binder.declare_lambda_parameters(lambda, parameters);
                binder.bind_lambda_body(lambda, &locals)
            });
            let returns = std::mem::take(&mut binder.returns);
            let Context { function, is_in_tree, .. } = binder.context;
            let refusals = binder.refusals.split_off(refused);
            Attempt { parameters: parameters.to_vec(), is_in_tree, function, body, returns, diagnostics, refusals }
        })
    }

    fn declare_lambda_parameters(&mut self, lambda: &Lambda, parameters: &[Slot]) -> Vec<LocalId> {
        let syntax = lambda.parameter_syntax();
        let has_discards = syntax.iter().filter(|parameter| parameter.name.name == Name::DISCARD).count() > 1;
        let declare = |(index, &slot): (usize, &Slot)| {
            let mut name = syntax
                .get(index)
                .map_or(Identifier { name: Name::EMPTY, span: lambda.arrow }, |parameter| parameter.name);
            if self.is_declared_here(name.name) {
                self.report(errors::duplicate_parameter(name.span, self.text(name.name)));
                name.name = Name::EMPTY;
            } else if has_discards && name.name == Name::DISCARD {
                name.name = Name::EMPTY;
            }
            let local = self.declare_parameter(name, slot);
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
                _ if let Some(failure) = binder.retries.failure() => binder.fail(failure).into(),
                Source::Written(&syntax::Lambda { body: syntax::Body::Block(block), .. }) => {
                    return binder.bind_block(block).into();
                }
                Source::Written(&syntax::Lambda { body: syntax::Body::Expression(value), .. }) => {
                    match binder.tree()[value] {
                        syntax::Expression { kind: ExpressionKind::ConditionalAccess { receiver, access }, span } => {
                            binder.bind_conditional_access(receiver, access, Usage::Undecided, span).into()
                        }
                        _ => binder.bind_operand_or_ref(value),
                    }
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
}
