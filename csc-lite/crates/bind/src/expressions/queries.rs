//! Query expressions, as the calls and lambdas that they stand for (ECMA-334 12.20.3).

use clr_lite_diagnostics::Code;
use syntax::{QueryClause, QueryClauseKind as Clause, RangeVariable};

use super::range_variables::{Element, QueryFunction, QueryResult};
use super::{Meaning, MethodGroup, Receiver, Resolved};
use crate::overloads::{Argument, Failure, Request};
use crate::prelude::*;

const UNKNOWN_NAME: Code = Code::Cs(103);

impl<'a> Binder<'a> {
    pub(super) fn bind_query(&mut self, clauses: &[QueryClause]) -> Expr {
        let Some((QueryClause { kind: Clause::From(first), span }, mut rest)) = clauses.split_first() else {
            unreachable!("the grammar starts a query with `from`")
        };
        let calls = clauses.iter().map(|clause| if let Clause::OrderBy(keys) = &clause.kind { keys.len() } else { 1 });
        if self.is_too_long_to_nest(calls.sum(), "clauses of a query", *span) {
            return build::error(Vec::new(), *span);
        }
        let mut sequence = self.bind_first_source(first);
        let mut element = Element::of(first.name);
        let mut is_bare = true;
        self.check_range_variable(first.name, None);
        while let Some((clause, following)) = rest.split_first() {
            rest = following;
            sequence = match &clause.kind {
                Clause::From(variable) | Clause::Join { variable, .. } => {
                    Receiver::Value(self.bind_combination(sequence, clause, variable, &mut element, &mut rest))
                }
                // `select x` alone must still hide the source; after any other clause it adds nothing.
                &Clause::Select(value) if !is_bare && self.is_whole_element(value, &element) => sequence,
                _ => self.bind_clause(sequence, clause, &mut element),
            };
            is_bare = matches!(clause.kind, Clause::Into(_));
        }
        sequence.into_value().unwrap_or_else(|| build::error(Vec::new(), *span))
    }

    /// The first source may be a type, whose static methods the query then calls.
    fn bind_first_source(&mut self, variable: &RangeVariable) -> Receiver {
        let source = match self.bind_meaning(variable.source) {
            Meaning::Type(ty) => Receiver::Type(ty),
            meaning => {
                let operand = self.read(meaning, self.tree()[variable.source].span);
                Receiver::Value(self.natural(operand))
            }
        };
        match variable.ty.map(|ty| self.resolve_type(ty)) {
            Some(ty) => Receiver::Value(self.query_call(source, "Cast", Some(ty), Vec::new(), variable.name.span)),
            None => source,
        }
    }

    fn bind_joined_source(&mut self, variable: &RangeVariable) -> Expr {
        let source = self.bind_value(variable.source);
        match variable.ty.map(|ty| self.resolve_type(ty)) {
            Some(ty) => self.cast_elements(source, ty, variable.name.span),
            None => source,
        }
    }

    fn bind_clause(&mut self, sequence: Receiver, clause: &QueryClause, element: &mut Element) -> Receiver {
        let span = clause.span;
        let over =
            |binder: &Self, value| binder.query_lambda(vec![element.clone()], QueryResult::Expression(value), span);
        let (method, arguments) = match clause.kind {
            Clause::Where(condition) => ("Where", vec![over(self, condition)]),
            Clause::Select(value) => ("Select", vec![over(self, value)]),
            Clause::Group { element: value, key } if self.is_whole_element(value, element) => {
                ("GroupBy", vec![over(self, key)])
            }
            Clause::Group { element: value, key } => ("GroupBy", vec![over(self, key), over(self, value)]),
            Clause::OrderBy(ref orderings) => {
                return orderings.iter().enumerate().fold(sequence, |sequence, (index, ordering)| {
                    let method = match (index, ordering.is_descending) {
                        (0, false) => "OrderBy",
                        (0, true) => "OrderByDescending",
                        (_, false) => "ThenBy",
                        (_, true) => "ThenByDescending",
                    };
                    Receiver::Value(self.query_call(sequence, method, None, vec![over(self, ordering.key)], span))
                });
            }
            Clause::Let { name, value } => {
                let selector = self.query_lambda(vec![element.clone()], QueryResult::Let(name, value), span);
                self.extend_element(element, name);
                ("Select", vec![selector])
            }
            Clause::Into(name) => {
                self.check_range_variable(name, None);
                *element = element.continued(name);
                return sequence;
            }
            Clause::From(_) | Clause::Join { .. } => unreachable!("these combine two sequences"),
        };
        Receiver::Value(self.query_call(sequence, method, None, arguments, span))
    }

    /// A second `from`, or a `join`. A `select` that follows at once becomes its result selector.
    fn bind_combination(
        &mut self,
        sequence: Receiver,
        clause: &QueryClause,
        variable: &RangeVariable,
        element: &mut Element,
        rest: &mut &[QueryClause],
    ) -> Expr {
        let span = clause.span;
        let over =
            |binder: &Self, parameter: &Element, result| binder.query_lambda(vec![parameter.clone()], result, span);
        let (method, mut arguments, added) = match clause.kind {
            Clause::Join { outer_key, inner_key, into, .. } => {
                let inner = self.bind_joined_source(variable).into();
                let outer_key = over(self, element, QueryResult::Expression(outer_key));
                let inner_key = over(self, &Element::of(variable.name), QueryResult::Expression(inner_key));
                let method = if into.is_some() { "GroupJoin" } else { "Join" };
                (method, vec![inner, outer_key, inner_key], into.unwrap_or(variable.name))
            }
            _ => {
                let ty = variable.ty.map(|ty| self.resolve_type(ty));
                let source =
                    ty.map_or(QueryResult::Expression(variable.source), |ty| QueryResult::Cast(variable.source, ty));
                ("SelectMany", vec![over(self, element, source)], variable.name)
            }
        };
        let result = match *rest {
            [QueryClause { kind: Clause::Select(value), .. }, following @ ..] => {
                *rest = following;
                QueryResult::Expression(*value)
            }
            _ => QueryResult::Pair(added),
        };
        arguments.push(self.query_lambda(vec![element.clone(), Element::of(added)], result, span));
        self.extend_element(element, added);
        let (call, diagnostics) = self.quietly(|binder| binder.query_call(sequence, method, None, arguments, span));
        for diagnostic in diagnostics {
            self.report(self.swapped_key(&diagnostic, clause, element).unwrap_or(diagnostic));
        }
        if !matches!(result, QueryResult::Pair(_)) {
            element.unpair();
        }
        call
    }

    /// A better error for an unknown name in a key of a `join`, if it is a range variable of the other side.
    fn swapped_key(&self, error: &Diagnostic, clause: &QueryClause, element: &Element) -> Option<Diagnostic> {
        let Clause::Join { ref variable, outer_key, inner_key, .. } = clause.kind else { return None };
        let span = error.span.filter(|_| error.code == UNKNOWN_NAME)?;
        let name = self.options.sources.text(span);
        if self.tree()[outer_key].span.contains(span) && self.text(variable.name.name) == name {
            return Some(errors::inner_variable_in_outer_key(span, name));
        }
        let is_outer = self.tree()[inner_key].span.contains(span) && element.names().any(|it| self.text(it) == name);
        is_outer.then(|| errors::outer_variable_in_inner_key(span, name))
    }

    fn query_lambda(&self, parameters: Vec<Element>, result: QueryResult, span: Span) -> Argument<'a> {
        self.query_function(QueryFunction { parameters, result }, span).into()
    }

    fn query_call(
        &mut self,
        sequence: Receiver,
        method: &str,
        type_argument: Option<TypeId>,
        mut arguments: Vec<Argument<'a>>,
        span: Span,
    ) -> Expr {
        let (ty, name) = (sequence.ty().unwrap_or(TypeId::ERROR), Identifier { name: self.symbols.name(method), span });
        if ty.is_error() {
            return build::error(sequence.into_value().into_iter().collect(), span);
        }
        let methods = match self.lookup(ty, name.name) {
            Lookup::Methods(methods) if sequence.value().is_none() => {
                methods.into_iter().filter(|method| self.symbols[method.definition].modifiers.is_static()).collect()
            }
            Lookup::Methods(methods) => methods,
            Lookup::Member(member)
                if member.definition.as_type().is_none()
                    && self.symbols.is_delegate(self.symbols.member_type(member)) =>
            {
                return self.call_named(sequence, name.name, arguments, span);
            }
            _ => Vec::new(),
        };
        let group = MethodGroup::new(name, methods, type_argument.into_iter().collect(), sequence);
        let resolved = self.resolve_group(&group, &mut arguments, Request::default());
        match self.query_error(&group, &resolved).filter(|_| !self.have_own_errors(&arguments)) {
            Some(error) => {
                self.report(error);
                group.abandon(self.abandon_arguments(arguments))
            }
            None => self.call_resolved(group, resolved, arguments, span),
        }
    }

    /// What is wrong with a call itself, in terms of the query, since the call was never written.
    fn query_error(&self, group: &MethodGroup, resolved: &Resolved) -> Option<Diagnostic> {
        let (failure, source) = (resolved.outcome.as_ref().err()?, group.receiver.ty()?);
        let (ty, method, clause) = (self.symbols.display(source), self.text(group.name.name), group.name.span);
        let value = group.receiver.value();
        let may_be_extension = value.is_some() && self.has_extension_for(&group.receiver, group.name.name);
        let (is_missing, at) = (group.methods.is_empty() && !may_be_extension, value.map_or(clause, |it| it.span));
        Some(match method {
            _ if matches!(failure, Failure::Ambiguous(..)) => errors::ambiguous_query_pattern(clause, ty, method),
            _ if is_missing && !failure.blames_arguments() => match value.is_some() && self.is_enumerable(source) {
                true if resolved.is_extension => errors::query_needs_element_type(at, ty, method),
                true => errors::query_needs_linq(at, ty, method),
                false => errors::no_query_pattern(at, ty, method),
            },
            _ if !failure.is_of_inference() => return None,
            "SelectMany" => errors::source_types_not_inferred(clause),
            "Join" | "GroupJoin" => errors::join_types_not_inferred(clause, method),
            _ => errors::clause_types_not_inferred(clause, method),
        })
    }

    /// The elements of a sequence, cast to the type that a range variable is declared with.
    pub(super) fn cast_elements(&mut self, sequence: Expr, ty: TypeId, span: Span) -> Expr {
        self.query_call(Receiver::Value(sequence), "Cast", Some(ty), Vec::new(), span)
    }
}
