//! Query expressions, as the calls and lambdas that they stand for (ECMA-334 12.20.3).

use clr_lite_diagnostics::Code;
use syntax::{QueryClause, QueryClauseKind as Clause, RangeVariable};

use super::{MethodGroup, Receiver};
use crate::overloads::Argument;
use crate::prelude::*;
use crate::scopes::LocalName;

const UNKNOWN_NAME: Code = Code(103);
const AMBIGUOUS_CALL: Code = Code(121);
const NOT_INFERRED: Code = Code(411);
const NO_MEMBER: Code = Code(1061);

/// What one element of the sequence so far holds.
#[derive(Clone)]
enum Element {
    Variable(Identifier),
    /// An anonymous object, called a transparent identifier, whose two properties are these.
    Pair(Box<Element>, Identifier),
}

impl Element {
    fn names(&self) -> impl Iterator<Item = Name> {
        let layers =
            std::iter::successors(
                Some(self),
                |element| if let Element::Pair(inner, _) = element { Some(inner) } else { None },
            );
        layers.map(|(Element::Variable(name) | Element::Pair(_, name))| name.name)
    }
}

/// A lambda that a query implies.
pub(crate) struct QueryFunction {
    parameters: Vec<Element>,
    result: QueryResult,
}

#[derive(Clone, Copy)]
enum QueryResult {
    Expression(ExpressionId),
    /// The first parameter, paired with the second.
    Pair(Identifier),
    /// The parameter, paired with the value of a `let`.
    Let(Identifier, ExpressionId),
    /// The source of a second `from`, cast to its range variable's type.
    Cast(ExpressionId, TypeId),
}

impl QueryFunction {
    pub fn parameter_count(&self) -> usize {
        self.parameters.len()
    }
}

impl<'a> Binder<'a> {
    pub(super) fn bind_query(&mut self, clauses: &[QueryClause]) -> Expr {
        let Some((QueryClause { kind: Clause::From(first), .. }, mut rest)) = clauses.split_first() else {
            unreachable!("the grammar starts a query with `from`")
        };
        let mut sequence = self.bind_query_source(first);
        let mut element = Element::Variable(first.name);
        let mut is_bare = true;
        self.check_range_variable(first.name, None);
        while let Some((clause, following)) = rest.split_first() {
            rest = following;
            sequence = match &clause.kind {
                Clause::From(variable) | Clause::Join { variable, .. } => {
                    self.bind_combination(sequence, clause, variable, &mut element, &mut rest)
                }
                // `select x` alone must still hide the source; after any other clause it adds nothing.
                &Clause::Select(value) if !is_bare && self.is_whole_element(value, &element) => sequence,
                _ => self.bind_clause(sequence, clause, &mut element),
            };
            is_bare = matches!(clause.kind, Clause::Into(_));
        }
        sequence
    }

    fn bind_query_source(&mut self, variable: &RangeVariable) -> Expr {
        let source = self.bind_value(variable.source);
        match variable.ty.map(|ty| self.resolve_type(ty)) {
            Some(ty) => self.query_call(source, "Cast", Some(ty), Vec::new(), variable.name.span),
            None => source,
        }
    }

    fn bind_clause(&mut self, sequence: Expr, clause: &QueryClause, element: &mut Element) -> Expr {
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
                    let method = [
                        if index == 0 { "OrderBy" } else { "ThenBy" },
                        if ordering.is_descending { "Descending" } else { "" },
                    ];
                    let key = over(self, ordering.key);
                    self.query_call(sequence, &method.concat(), None, vec![key], span)
                });
            }
            Clause::Let { name, value } => {
                let selector = self.query_lambda(vec![element.clone()], QueryResult::Let(name, value), span);
                self.extend_element(element, name);
                ("Select", vec![selector])
            }
            Clause::Into(name) => {
                self.check_range_variable(name, None);
                *element = Element::Variable(name);
                return sequence;
            }
            Clause::From(_) | Clause::Join { .. } => unreachable!("these combine two sequences"),
        };
        self.query_call(sequence, method, None, arguments, span)
    }

    /// A second `from`, or a `join`. A `select` that follows at once becomes its result selector.
    fn bind_combination(
        &mut self,
        sequence: Expr,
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
                let inner = self.bind_query_source(variable).into();
                let outer_key = over(self, element, QueryResult::Expression(outer_key));
                let inner_key = over(self, &Element::Variable(variable.name), QueryResult::Expression(inner_key));
                (
                    if into.is_some() { "GroupJoin" } else { "Join" },
                    vec![inner, outer_key, inner_key],
                    into.unwrap_or(variable.name),
                )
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
        arguments.push(self.query_lambda(vec![element.clone(), Element::Variable(added)], result, span));
        self.extend_element(element, added);
        let (call, diagnostics) = self.quietly(|binder| binder.query_call(sequence, method, None, arguments, span));
        for diagnostic in diagnostics {
            self.report(self.swapped_key(&diagnostic, clause, element).unwrap_or(diagnostic));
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

    fn extend_element(&mut self, element: &mut Element, name: Identifier) {
        self.check_range_variable(name, Some(element));
        *element = Element::Pair(Box::new(element.clone()), name);
    }

    fn check_range_variable(&mut self, name: Identifier, element: Option<&Element>) {
        let is_local = |(meaning, _): &(LocalName, Span)| {
            matches!(meaning, LocalName::Variable(_) | LocalName::NotYetDeclared | LocalName::Constant(_))
                && self.scopes.declaring_function(self.context.locals, name.name) == Some(self.context.function)
        };
        if element.is_some_and(|element| element.names().any(|other| other == name.name)) {
            self.report(errors::duplicate_range_variable(name.span, self.text(name.name)));
        } else if self.scopes.find(self.context.locals, name.name).is_some_and(is_local) {
            self.report(errors::range_variable_hides_local(name.span, self.text(name.name)));
        } else if let Some(method) = self.member.and_then(Member::as_method)
            && self.symbols[method].type_parameters.iter().any(|&parameter| self.symbols[parameter].name == name.name)
        {
            self.report(errors::range_variable_hides_type_parameter(name.span, self.text(name.name)));
        }
    }

    /// The error for using an expression as a variable, if it is the name of a range variable.
    pub(super) fn range_variable_error(&self, target: &Expr, assigns: bool) -> Option<Diagnostic> {
        let name = self.context.enclosing.is_in_query.then(|| self.options.sources.text(target.span))?;
        let (LocalName::RangeVariable(_), _) = self.scopes.find(self.context.locals, self.symbols.name(name))? else {
            return None;
        };
        Some(if assigns {
            errors::range_variable_assigned(target.span, name)
        } else {
            errors::range_variable_by_ref(target.span, name)
        })
    }

    fn is_whole_element(&self, value: ExpressionId, element: &Element) -> bool {
        matches!((&self.tree()[value].kind, element), (ExpressionKind::Name(name), Element::Variable(variable)) if name.identifier.name == variable.name)
    }

    fn query_lambda(&self, parameters: Vec<Element>, result: QueryResult, span: Span) -> Argument<'a> {
        self.query_function(QueryFunction { parameters, result }, span).into()
    }

    fn query_call(
        &mut self,
        sequence: Expr,
        method: &str,
        type_argument: Option<TypeId>,
        arguments: Vec<Argument<'a>>,
        span: Span,
    ) -> Expr {
        let (ty, name) = (sequence.ty, Identifier { name: self.symbols.name(method), span });
        if ty.is_error() {
            return build::error(vec![sequence], span);
        }
        let methods = if let Lookup::Methods(methods) = self.lookup(ty, name.name) { methods } else { Vec::new() };
        let source_span = sequence.span;
        let group = MethodGroup::new(name, methods, type_argument.into_iter().collect(), Receiver::Value(sequence));
        let is_missing = group.methods.is_empty() && !self.has_extension_for_receiver(&group);
        let (call, diagnostics) = self.quietly(|binder| binder.call_group(group, arguments, span));
        for diagnostic in diagnostics {
            // What is wrong with the call itself is put in terms of the query, since the call was never written.
            let source = self.symbols.display(ty);
            self.report(match (diagnostic.code, method) {
                _ if diagnostic.span != Some(span) => diagnostic,
                (NO_MEMBER, _) if self.is_enumerable(ty) => errors::query_needs_linq(source_span, source, method),
                _ if is_missing && self.is_enumerable(ty) => {
                    errors::query_needs_element_type(source_span, source, method)
                }
                _ if is_missing => errors::no_query_pattern(source_span, source, method),
                (AMBIGUOUS_CALL, _) => errors::ambiguous_query_pattern(span, source, method),
                (NOT_INFERRED, "SelectMany") => errors::source_types_not_inferred(span),
                (NOT_INFERRED, "Join" | "GroupJoin") => errors::join_types_not_inferred(span, method),
                (NOT_INFERRED, _) => errors::clause_types_not_inferred(span, method),
                _ => diagnostic,
            });
        }
        call
    }

    /// Binds the result of a query's lambda, in the lambda's own scope.
    pub fn bind_query_function(&mut self, function: &QueryFunction, parameters: &[LocalId], span: Span) -> Operand<'a> {
        self.context.enclosing.is_in_query = true;
        let mut values: Vec<_> = parameters.iter().map(|&parameter| self.local(parameter, span)).collect();
        for (element, value) in function.parameters.iter().zip(&values) {
            self.declare_range_variables(element, value.clone());
        }
        let (name, second) = match function.result {
            QueryResult::Expression(value) => return self.bind_operand(value),
            QueryResult::Cast(source, ty) => {
                let source = self.bind_value(source);
                return self.query_call(source, "Cast", Some(ty), Vec::new(), span).into();
            }
            QueryResult::Pair(name) => (name, values.remove(1)),
            QueryResult::Let(name, value) => (name, self.bind_stored_value(value, errors::bad_range_variable_value)),
        };
        let first = (self.property_name(&function.parameters[0]), values.remove(0));
        self.anonymous_object(vec![first, (name.name, second)], span).into()
    }

    fn property_name(&self, element: &Element) -> Name {
        match element {
            Element::Variable(name) => name.name,
            Element::Pair(..) => self.symbols.name("<>h__TransparentIdentifier"),
        }
    }

    fn declare_range_variables(&mut self, element: &Element, value: Expr) {
        let part = |binder: &mut Self, name| {
            binder.read_member(value.clone(), name).unwrap_or(build::error(Vec::new(), value.span))
        };
        let (name, variable) = match element {
            Element::Variable(name) => (*name, value.clone().converted(ConversionKind::Retype, value.ty)),
            Element::Pair(inner, name) => {
                let first = part(self, self.property_name(inner));
                self.declare_range_variables(inner, first);
                (*name, part(self, name.name))
            }
        };
        if !self.is_declared_here(name.name) {
            self.declare_name(name, LocalName::RangeVariable(variable));
        }
    }
}
