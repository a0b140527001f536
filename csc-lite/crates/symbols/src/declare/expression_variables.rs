//! The scopes of the variables that patterns, `out` arguments and deconstructions declare, as far as syntax shows them
//! (ECMA-334 7.7). A scope here may be smaller than the true one, but never larger.

use std::cmp::Reverse;

use clr_lite_diagnostics::Span;
use clr_lite_syntax::{
    Designation, Expression, ExpressionId, ExpressionKind, ForeachVariable, Identifier, PatternKind, QueryClause,
    QueryClauseKind, Statement, StatementId, StatementKind, SwitchSection, SyntaxTree,
};

/// The variables that are declared in `extent`, and in no region inside it, can be used in `scope`.
#[derive(Clone, Copy)]
struct Region {
    extent: Span,
    scope: Span,
}

impl From<Span> for Region {
    fn from(span: Span) -> Region {
        Region { extent: span, scope: span }
    }
}

/// Each variable with its scope. One that has none is directly in a member's expression body or initializer.
pub(super) fn expression_variables(tree: &SyntaxTree) -> impl Iterator<Item = (Identifier, Option<Span>)> {
    let mut variables: Vec<_> = designations(tree).flat_map(variables_of).collect();
    variables.sort_by_key(|variable| variable.span);
    let of_expressions = tree.expressions().flat_map(|expression| regions_of_expression(tree, expression));
    let of_statements = tree.all_statements().flat_map(|statement| regions_of_statement(tree, statement));
    let mut regions: Vec<_> = of_expressions.chain(of_statements).collect();
    regions.sort_by_key(|region| (region.extent.start, Reverse(region.extent.end)));

    let (mut ahead, mut open) = (regions.into_iter().peekable(), Vec::new());
    variables.into_iter().map(move |variable| {
        open.extend(std::iter::from_fn(|| ahead.next_if(|region| region.extent.start <= variable.span.start)));
        while open.pop_if(|region: &mut Region| !region.extent.contains(variable.span)).is_some() {}
        (variable, open.last().map(|region| region.scope))
    })
}

fn designations(tree: &SyntaxTree) -> impl Iterator<Item = &Designation> {
    let in_expressions = tree.expressions().filter_map(|expression| match &expression.kind {
        ExpressionKind::Declaration { designation, .. } => Some(designation),
        _ => None,
    });
    in_expressions.chain(tree.patterns().filter_map(|pattern| match &pattern.kind {
        PatternKind::Declaration { designation, .. } | PatternKind::Var(designation) => Some(designation),
        PatternKind::Recursive(recursive) => recursive.designation.as_ref(),
        PatternKind::List { designation, .. } => designation.as_ref(),
        _ => None,
    }))
}

fn variables_of(designation: &Designation) -> Vec<Identifier> {
    match designation {
        Designation::Variable(name) => vec![*name],
        Designation::Discard(_) => Vec::new(),
        Designation::Tuple(parts, _) => parts.iter().flat_map(variables_of).collect(),
    }
}

fn regions_of_expression(tree: &SyntaxTree, expression: &Expression) -> Vec<Region> {
    match &expression.kind {
        ExpressionKind::Lambda(_) => vec![expression.span.into()],
        ExpressionKind::Switch { arms, .. } => {
            arms.iter().map(|arm| tree[arm.pattern].span.to(tree[arm.value].span).into()).collect()
        }
        ExpressionKind::Query(clauses) => {
            clauses.iter().flat_map(operands_of).map(|operand| tree[operand].span.into()).collect()
        }
        _ => Vec::new(),
    }
}

fn operands_of(clause: &QueryClause) -> Vec<ExpressionId> {
    use QueryClauseKind::*;
    match &clause.kind {
        From(variable) => vec![variable.source],
        Let { value, .. } | Where(value) | Select(value) => vec![*value],
        Join { variable, outer_key, inner_key, .. } => vec![variable.source, *outer_key, *inner_key],
        OrderBy(orderings) => orderings.iter().map(|ordering| ordering.key).collect(),
        Group { element, key } => vec![*element, *key],
        Into(_) => Vec::new(),
    }
}

/// The variables in the heading of an `if`, a `switch` or a `lock` belong to what holds that statement.
fn regions_of_statement(tree: &SyntaxTree, statement: &Statement) -> Vec<Region> {
    let (whole, embedded) = (Region::from(statement.span), |inner: &StatementId| Region::from(tree[*inner].span));
    match &statement.kind {
        StatementKind::Block(_) | StatementKind::LocalFunction(_) => vec![whole],
        StatementKind::If { then, otherwise, .. } => [then].into_iter().chain(otherwise).map(embedded).collect(),
        StatementKind::Lock { body, .. } => vec![embedded(body)],
        &StatementKind::Foreach { variable: ForeachVariable::Deconstruction(targets), ref body, .. } => {
            vec![whole, embedded(body), Region { extent: tree[targets].span, scope: tree[*body].span }]
        }
        StatementKind::While { body, .. }
        | StatementKind::Do { body, .. }
        | StatementKind::Foreach { body, .. }
        | StatementKind::Using { body, .. }
        | StatementKind::Fixed { body, .. } => vec![whole, embedded(body)],
        StatementKind::For { condition, iterators, body, .. } => {
            let onwards = condition.map(|condition| Region::from(tree[condition].span.to(statement.span)));
            iterators.iter().chain([body]).map(embedded).chain(onwards).chain([whole]).collect()
        }
        StatementKind::Switch { sections, .. } => {
            let extent = |section: &SwitchSection| {
                let end = section.statements.last().map_or(section.labels.last()?.span, |&last| tree[last].span);
                Some(Region::from(section.labels.first()?.span.to(end)))
            };
            sections.iter().filter_map(extent).collect()
        }
        StatementKind::Try { catches, .. } => catches.iter().map(|it| it.span.to(tree[it.block].span).into()).collect(),
        _ => Vec::new(),
    }
}
