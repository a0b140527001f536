//! The features that show in statements, expressions, patterns and types.

use super::Search;
use crate::*;

impl Search<'_> {
    pub(super) fn code(&mut self) {
        let tree = self.tree;
        for statement in tree.all_statements() {
            self.found.extend(of_statement(&statement.kind).map(|feature| (statement.span, feature)));
            if let StatementKind::LocalFunction(function) = &statement.kind {
                self.method(&function.method);
            }
        }
        self.found.extend(tree.expressions().filter_map(|it| Some((it.span, of_expression(tree, &it.kind)?))));
        self.found.extend(tree.patterns().filter_map(|it| Some((it.span, of_pattern(&it.kind)?))));
        self.found.extend(tree.types().filter_map(|it| Some((it.span, of_type(&it.kind)?))));
    }
}

fn of_statement(statement: &StatementKind) -> Option<Feature> {
    use StatementKind::*;
    let has_guard = |section: &SwitchSection| section.labels.iter().any(|label| label.guard.is_some());
    Some(match statement {
        YieldReturn(_) | YieldBreak => Feature::Iterators,
        Try { catches, .. } if catches.iter().any(|catch| catch.filter.is_some()) => Feature::ExceptionFilters,
        Switch { sections, .. } if sections.iter().any(has_guard) => Feature::Patterns,
        Local(declaration) if declaration.modifiers.contains(Modifiers::SCOPED) => Feature::Scoped,
        Local(declaration) if declaration.ty.ref_kind.is_readonly() => Feature::ReadonlyReferences,
        Local(declaration) if declaration.ty.ref_kind.is_by_ref() => Feature::RefLocals,
        LocalFunction(function) if !function.attributes.is_empty() => Feature::LocalFunctionAttributes,
        LocalFunction(function) if function.modifiers.contains(Modifiers::STATIC) => Feature::StaticLocalFunctions,
        LocalFunction(_) => Feature::LocalFunctions,
        UsingDeclaration { .. } => Feature::UsingDeclarations,
        Foreach { is_await: true, .. } | Using { is_await: true, .. } => Feature::AsyncStreams,
        Foreach { variable: ForeachVariable::Single { ty, .. }, .. } if ty.ref_kind.is_by_ref() => {
            Feature::RefReassignment
        }
        _ => return None,
    })
}

fn of_expression(tree: &SyntaxTree, expression: &ExpressionKind) -> Option<Feature> {
    use ExpressionKind::*;
    let is_reference = |operand: &ExpressionId| matches!(tree[*operand].kind, Ref(_));
    Some(match expression {
        Lambda(lambda) => of_lambda(lambda),
        Query(_) => Feature::Queries,
        AliasQualified { .. } => Feature::AliasQualifiers,
        NewAnonymous(_) => Feature::AnonymousTypes,
        NewImplicitArray { .. } => Feature::ImplicitlyTypedArrays,
        New { ty: None, .. } => Feature::TargetTypedNew,
        New { initializer: Some(initializer), .. } => of_initializer(initializer),
        Invocation { arguments, .. } | New { arguments, .. } if arguments.iter().any(|it| it.name.is_some()) => {
            Feature::NamedArguments
        }
        InterpolatedString(_) => Feature::InterpolatedStrings,
        ConditionalAccess { access, .. } if matches!(tree[*access].kind, Assignment { .. }) => {
            Feature::ConditionalAssignment
        }
        ConditionalAccess { .. } => Feature::ConditionalAccess,
        Is { pattern, .. } if matches!(tree[*pattern].kind, PatternKind::Constant(_)) => Feature::Patterns,
        Tuple(_) => Feature::Tuples,
        Declaration { .. } => Feature::DeclarationExpressions,
        Throw(_) => Feature::ThrowExpressions,
        Default(Some(_)) => Feature::DefaultOfType,
        Default(None) => Feature::DefaultLiteral,
        Conditional { then, .. } if is_reference(then) => Feature::RefConditionals,
        Assignment { value, .. } if is_reference(value) => Feature::RefReassignment,
        StackAlloc { initializer: Some(_), .. } => Feature::StackAllocInitializers,
        Switch { arms, .. } if arms.iter().any(|arm| matches!(tree[arm.pattern].kind, PatternKind::Type(_))) => {
            Feature::TypePatterns
        }
        Switch { .. } => Feature::SwitchExpressions,
        IndexFromEnd(_) | Range { .. } => Feature::IndicesAndRanges,
        NullForgiving(_) => Feature::NullableReferences,
        Assignment { operator: Some(BinaryOperator::Coalesce), .. } => Feature::CoalescingAssignment,
        With { .. } => Feature::WithExpressions,
        Literal(crate::Literal::Utf8String(_)) => Feature::Utf8Literals,
        Binary { operator: BinaryOperator::UnsignedShiftRight, .. }
        | Assignment { operator: Some(BinaryOperator::UnsignedShiftRight), .. } => Feature::UnsignedShift,
        Collection(_) => Feature::CollectionExpressions,
        _ => return None,
    })
}

fn of_initializer(initializer: &Initializer) -> Feature {
    let is_indexed = |member: &MemberInitializer| matches!(member.target, InitializerTarget::Index(_));
    match initializer {
        Initializer::Object(members) if members.iter().any(is_indexed) => Feature::IndexInitializers,
        _ => Feature::Initializers,
    }
}

fn of_lambda(lambda: &Lambda) -> Feature {
    let discards = lambda.parameters.iter().flatten().filter(|it| it.name.name == Name::DISCARD).count();
    let any = |test: fn(&Parameter) -> bool| lambda.parameters.iter().flatten().any(test);
    match () {
        _ if any(|it| it.ty.is_none() && it.ref_kind.is_by_ref()) => Feature::UntypedLambdaModifiers,
        _ if any(|it| it.default.is_some()) => Feature::OptionalLambdaParameters,
        _ if lambda.returns.is_some() || !lambda.attributes.is_empty() => Feature::LambdaSignatures,
        _ if lambda.modifiers.contains(Modifiers::STATIC) => Feature::StaticLambdas,
        _ if discards > 1 => Feature::LambdaDiscards,
        _ if lambda.modifiers.contains(Modifiers::ASYNC) => Feature::AsyncFunctions,
        _ if lambda.is_anonymous_method => Feature::AnonymousMethods,
        _ => Feature::Lambdas,
    }
}

fn of_pattern(pattern: &PatternKind) -> Option<Feature> {
    use PatternKind::*;
    Some(match pattern {
        Declaration { .. } | Var(_) => Feature::Patterns,
        Recursive(parts) if parts.properties.iter().flatten().any(|it| it.path.len() > 1) => {
            Feature::PropertyPatternPaths
        }
        Recursive(_) => Feature::RecursivePatterns,
        Relational { .. } => Feature::RelationalPatterns,
        Not(_) | And(..) | Or(..) => Feature::PatternCombinators,
        List { .. } => Feature::ListPatterns,
        _ => return None,
    })
}

fn of_type(ty: &TypeSyntaxKind) -> Option<Feature> {
    use TypeSyntaxKind::*;
    Some(match ty {
        Name(name) | Qualified { name, .. } if !name.type_arguments.is_empty() => Feature::Generics,
        AliasQualified { .. } => Feature::AliasQualifiers,
        Nullable(_) => Feature::NullableTypes,
        Tuple(_) => Feature::Tuples,
        FunctionPointer(_) => Feature::FunctionPointers,
        _ => return None,
    })
}
