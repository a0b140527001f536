//! The lambdas that a query implies, and how its range variables are reached from their parameters.
//!
//! A clause that adds a variable pairs the element so far with it, in an anonymous object that ECMA-334 12.20.3.8 calls
//! a transparent identifier. So the earlier a variable is, the more pairs it lies within.

use std::rc::Rc;

use super::Access;
use crate::prelude::*;
use crate::scopes::LocalName;

/// The range variables that one element of a sequence holds, earliest first.
#[derive(Clone)]
pub(super) struct Element {
    variables: Vec<Identifier>,
    /// How many pairs the query made before its last `into`. They are numbered through the whole query.
    earlier_pairs: usize,
}

impl Element {
    pub fn of(variable: Identifier) -> Element {
        Element { variables: vec![variable], earlier_pairs: 0 }
    }

    /// The element after `into variable`.
    pub fn continued(&self, variable: Identifier) -> Element {
        Element { variables: vec![variable], earlier_pairs: self.earlier_pairs + self.variables.len() - 1 }
    }

    /// Drops the last variable, for which no pair was made after all.
    pub fn unpair(&mut self) {
        self.variables.pop();
    }

    pub fn names(&self) -> impl Iterator<Item = Name> {
        self.variables.iter().map(|variable| variable.name)
    }

    /// What a parameter or a property is called that holds the first `count` variables.
    fn holder_name(&self, symbols: &Symbols, count: usize) -> Name {
        match count {
            1 => self.variables[0].name,
            _ => symbols.name(&format!("<>h__TransparentIdentifier{}", self.earlier_pairs + count - 2)),
        }
    }
}

/// A lambda that a query implies.
pub(crate) struct QueryFunction {
    pub(super) parameters: Vec<Element>,
    pub(super) result: QueryResult,
}

#[derive(Clone, Copy)]
pub(super) enum QueryResult {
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

#[derive(Clone)]
pub(crate) struct RangeVariable {
    pub ty: TypeId,
    parameter: LocalId,
    /// The last of the properties that lead to it from the parameter.
    path: Option<Rc<Step>>,
}

/// The variables of a parameter share the steps into its pairs, so that declaring them all takes linear time.
struct Step {
    property: Name,
    before: Option<Rc<Step>>,
}

impl<'a> Binder<'a> {
    /// Binds the result of a query's lambda, in the lambda's own scope.
    pub fn bind_query_function(&mut self, function: &QueryFunction, parameters: &[LocalId], span: Span) -> Operand<'a> {
        self.context.enclosing.is_in_query = true;
        for (element, &parameter) in function.parameters.iter().zip(parameters) {
            self.tables[parameter].name = Some(element.holder_name(self.symbols, element.variables.len()));
            self.declare_range_variables(element, parameter);
        }
        let (name, second) = match function.result {
            QueryResult::Expression(value) => return self.bind_operand(value),
            QueryResult::Cast(source, ty) => {
                let source = self.bind_value(source);
                return self.cast_elements(source, ty, span).into();
            }
            QueryResult::Pair(name) => (name, self.local(parameters[1], span)),
            QueryResult::Let(name, value) => (name, self.bind_stored_value(value, errors::bad_range_variable_value)),
        };
        let first = (self.tables[parameters[0]].name.unwrap_or(Name::EMPTY), self.local(parameters[0], span));
        self.anonymous_object(vec![first, (name.name, second)], span).into()
    }

    fn declare_range_variables(&mut self, element: &Element, parameter: LocalId) {
        let mut holder = RangeVariable { ty: self.tables[parameter].ty, parameter, path: None };
        for (earlier, &name) in element.variables.iter().enumerate().rev() {
            let variable = if earlier == 0 { holder.clone() } else { self.part_of(&holder, name.name) };
            if !self.is_declared_here(name.name) {
                self.declare_name(name, LocalName::RangeVariable(variable));
            }
            if earlier > 0 {
                holder = self.part_of(&holder, element.holder_name(self.symbols, earlier));
            }
        }
    }

    fn part_of(&mut self, pair: &RangeVariable, property: Name) -> RangeVariable {
        let ty =
            self.read_member(build::stand_in(pair.ty, Span::default()), property).map_or(TypeId::ERROR, |it| it.ty);
        RangeVariable {
            ty,
            parameter: pair.parameter,
            path: Some(Rc::new(Step { property, before: pair.path.clone() })),
        }
    }

    pub(super) fn read_range_variable(&mut self, variable: &RangeVariable, span: Span) -> Expr {
        let parameter = self.local(variable.parameter, span);
        match &variable.path {
            Some(step) => self.follow(parameter, step),
            None => parameter.converted(ConversionKind::Retype, variable.ty),
        }
    }

    fn follow(&mut self, parameter: Expr, step: &Step) -> Expr {
        let span = parameter.span;
        let pair = if let Some(before) = &step.before { self.follow(parameter, before) } else { parameter };
        self.read_member(pair, step.property).unwrap_or(build::error(Vec::new(), span))
    }

    pub(super) fn extend_element(&mut self, element: &mut Element, name: Identifier) {
        self.check_range_variable(name, Some(element));
        element.variables.push(name);
    }

    pub(super) fn check_range_variable(&mut self, Identifier { name, span }: Identifier, element: Option<&Element>) {
        let is_local = |(meaning, _): &(LocalName, Span)| {
            matches!(meaning, LocalName::Variable(_) | LocalName::NotYetDeclared | LocalName::Constant(_))
                && self.scopes.declaring_function(self.context.locals, name) == Some(self.context.function)
        };
        if element.is_some_and(|element| element.names().any(|other| other == name)) {
            self.report(errors::duplicate_range_variable(span, self.text(name)));
        } else if self.scopes.find(self.context.locals, name).is_some_and(is_local) {
            self.report(errors::range_variable_hides_local(span, self.text(name)));
        } else if self.method().is_some_and(|method| self.has_type_parameter(method, name)) {
            self.report(errors::range_variable_hides_type_parameter(span, self.text(name)));
        }
    }

    /// The error for using an expression as a variable, if it is the name of a range variable.
    pub(super) fn range_variable_error(&self, target: &Expr, access: Access) -> Option<Diagnostic> {
        let name = self.context.enclosing.is_in_query.then(|| self.options.sources.text(target.span))?;
        let (LocalName::RangeVariable(_), _) = self.scopes.find(self.context.locals, self.symbols.name(name))? else {
            return None;
        };
        let error = if access.assigns() { errors::range_variable_assigned } else { errors::range_variable_by_ref };
        Some(error(target.span, name))
    }

    /// Whether an expression only names the one variable that an element is.
    pub(super) fn is_whole_element(&self, value: ExpressionId, element: &Element) -> bool {
        matches!(&self.tree()[value].kind, ExpressionKind::Name(name) if element.names().eq([name.identifier.name]))
    }
}
