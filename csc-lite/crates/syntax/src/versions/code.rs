//! The features that show in statements, expressions, patterns and types.

use super::{Feature, Search};
use crate::*;

impl Search<'_> {
    pub(super) fn code(&mut self) {
        let (tree, arenas) = (self.tree, &self.tree.arenas);
        self.found.extend(arenas.statements.iter().filter_map(|it| Some((it.span, of_statement(&it.kind)?))));
        self.found.extend(arenas.expressions.iter().filter_map(|it| Some((it.span, of_expression(tree, &it.kind)?))));
        self.found.extend(arenas.patterns.iter().filter_map(|it| Some((it.span, of_pattern(&it.kind)?))));
        self.found.extend(arenas.types.iter().filter_map(|it| Some((it.span, of_type(&it.kind)?))));
    }
}

fn of_statement(statement: &StatementKind) -> Option<Feature> {
    use StatementKind::*;
    Some(match statement {
        YieldReturn(_) | YieldBreak => ("iterators", 20),
        Try { catches, .. } if catches.iter().any(|catch| catch.filter.is_some()) => ("exception filters", 60),
        Local(declaration) if declaration.ty.ref_kind.is_by_ref() => ("ref locals", 70),
        LocalFunction(function) if function.modifiers.contains(Modifiers::STATIC) => ("static local functions", 80),
        LocalFunction(_) => ("local functions", 70),
        UsingDeclaration { .. } => ("using declarations", 80),
        Foreach { is_await: true, .. } | Using { is_await: true, .. } => ("async streams", 80),
        _ => return None,
    })
}

fn of_expression(tree: &SyntaxTree, expression: &ExpressionKind) -> Option<Feature> {
    use ExpressionKind::*;
    Some(match expression {
        Lambda(lambda) => of_lambda(lambda),
        Query(_) => ("queries", 30),
        NewAnonymous(_) => ("anonymous types", 30),
        InterpolatedString(_) => ("interpolated strings", 60),
        ConditionalAccess { access, .. } if matches!(tree[*access].kind, Assignment { .. }) => {
            ("assignment through '?.'", 140)
        }
        ConditionalAccess { .. } => ("'?.'", 60),
        Tuple(_) => ("tuples", 70),
        Declaration { .. } => ("declarations in expressions", 70),
        Throw(_) => ("throw expressions", 70),
        Default(None) => ("'default' without a type", 71),
        Switch { .. } => ("switch expressions", 80),
        IndexFromEnd(_) | Range { .. } => ("indices and ranges", 80),
        NullForgiving(_) => ("nullable reference types", 80),
        Assignment { operator: Some(BinaryOperator::Coalesce), .. } => ("'??='", 80),
        With { .. } => ("'with'", 90),
        New { ty: None, .. } => ("'new' without a type", 90),
        Literal(crate::Literal::Utf8String(_)) => ("UTF-8 literals", 110),
        Binary { operator: BinaryOperator::UnsignedShiftRight, .. } => ("'>>>'", 110),
        Collection(_) => ("collection expressions", 120),
        _ => return None,
    })
}

fn of_lambda(lambda: &Lambda) -> Feature {
    let any = |test: fn(&Parameter) -> bool| lambda.parameters.iter().flatten().any(test);
    match () {
        _ if any(|it| it.ty.is_none() && it.ref_kind.is_by_ref()) => ("modifiers on untyped lambda parameters", 140),
        _ if any(|it| it.default.is_some()) => ("optional parameters of lambdas", 120),
        _ if lambda.returns.is_some() || !lambda.attributes.is_empty() => {
            ("return types or attributes of lambdas", 100)
        }
        _ if lambda.modifiers.contains(Modifiers::STATIC) => ("static lambdas", 90),
        _ if lambda.is_anonymous_method => ("anonymous methods", 20),
        _ => ("lambdas", 30),
    }
}

fn of_pattern(pattern: &PatternKind) -> Option<Feature> {
    use PatternKind::*;
    Some(match pattern {
        Declaration { .. } | Var(_) => ("patterns", 70),
        Recursive(parts) if parts.properties.iter().flatten().any(|it| it.path.len() > 1) => {
            ("paths in property patterns", 100)
        }
        Recursive(_) => ("recursive patterns", 80),
        Relational { .. } => ("relational patterns", 90),
        Not(_) | And(..) | Or(..) => ("'not', 'and' or 'or' in patterns", 90),
        List { .. } => ("list patterns", 110),
        _ => return None,
    })
}

fn of_type(ty: &TypeSyntaxKind) -> Option<Feature> {
    Some(match ty {
        TypeSyntaxKind::Tuple(_) => ("tuples", 70),
        TypeSyntaxKind::FunctionPointer(_) => ("function pointers", 90),
        _ => return None,
    })
}
