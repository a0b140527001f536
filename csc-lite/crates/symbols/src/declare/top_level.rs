//! The method that holds a program's top-level statements. What they do decides what it returns.

use std::collections::BTreeSet;

use clr_lite_syntax::{ExpressionKind, Name, Statement, StatementId, StatementKind, SyntaxTree};

use super::members::{Declarer, Heading};
use crate::names::ScopeKind;
use crate::*;

impl Symbols {
    /// Whether the top-level statements declare a variable or a function of this name.
    pub fn is_top_level_local(&self, name: Name) -> bool {
        let Some(tree) = self.top_level_statements().map(|(file, _)| self.scope_tree(file)) else { return false };
        tree.statements.iter().any(|&statement| match &tree[statement].kind {
            StatementKind::Local(declaration) | StatementKind::UsingDeclaration { declaration, .. } => {
                declaration.declarators.iter().any(|declarator| declarator.name.name == name)
            }
            StatementKind::LocalFunction(function) => function.method.name.name == name,
            _ => false,
        })
    }
}

impl Declarer<'_> {
    /// Adds the method, if there are such statements and this is the class `Program`.
    pub fn top_level_method(&mut self) {
        let (symbols, owner) = (self.symbols, &self.symbols[self.owner]);
        let is_program = symbols.text(owner.name) == "Program"
            && (owner.namespace, owner.enclosing, owner.arity, owner.kind)
                == (NamespaceId::GLOBAL, None, 0, TypeDefKind::Class);
        let Some((file, span)) = is_program.then(|| symbols.top_level_statements()).flatten() else { return };

        let tree = symbols.scope_tree(file);
        let statements = nested_statements(tree, &tree.statements);
        let returns_value = statements.iter().any(|statement| matches!(statement.kind, StatementKind::Return(Some(_))));
        let is_async = awaits(tree, &statements);
        let result = match (is_async, returns_value) {
            (false, false) => TypeId::VOID,
            (false, true) => TypeId::INT,
            (true, false) => self.library_type(WellKnownType::Task, &[], span),
            (true, true) => self.library_type(WellKnownType::TaskT, &[TypeId::INT], span),
        };
        let mut modifiers = Modifiers::STATIC | Modifiers::IMPLICIT;
        modifiers.set(Modifiers::ASYNC, is_async);
        let heading = Heading::new(span, Accessibility::Private, modifiers);
        let arguments =
            symbols.new_parameter(Name::ARGS, symbols.vector(TypeId::STRING), RefKind::None, Origin::Source(span));
        let signature = symbols.new_signature(result, RefKind::None, vec![arguments]);
        let method = self.add_method(symbols.name("<Main>$"), MethodKind::Ordinary, &heading, Vec::new(), signature);

        let scope =
            symbols.member_scope(symbols.inner_scope(file, ScopeKind::TypeBody(self.owner), false), Vec::new(), false);
        symbols.set_scope_member(scope, method);
        symbols[method].syntax.get_or_init(|| MethodSyntax::TopLevel(scope));
        self.members.push(method.into());
    }
}

/// Some statements and all those inside them, apart from the bodies of functions.
pub fn nested_statements<'a>(tree: &'a SyntaxTree, outermost: &[StatementId]) -> Vec<&'a Statement> {
    use StatementKind::*;
    let (mut pending, mut all): (Vec<StatementId>, _) = (outermost.to_vec(), Vec::new());
    while let Some(statement) = pending.pop() {
        all.push(&tree[statement]);
        match &tree[statement].kind {
            Block(statements) => pending.extend(statements),
            If { then, otherwise, .. } => pending.extend(otherwise.iter().chain([then])),
            Switch { sections, .. } => pending.extend(sections.iter().flat_map(|section| &section.statements)),
            Try { block, catches, finally } => {
                pending.extend(catches.iter().map(|catch| &catch.block).chain([block]).chain(finally))
            }
            Labeled { statement: body, .. }
            | Checked { block: body, .. }
            | Unsafe(body)
            | While { body, .. }
            | Do { body, .. }
            | For { body, .. }
            | Foreach { body, .. }
            | Lock { body, .. }
            | Using { body, .. }
            | Fixed { body, .. } => pending.push(*body),
            _ => {}
        }
    }
    all
}

/// Whether the statements await anything, outside the lambdas and local functions among them.
fn awaits(tree: &SyntaxTree, statements: &[&Statement]) -> bool {
    use StatementKind::*;
    let is_awaiting = |statement: &&Statement| {
        matches!(
            statement.kind,
            Foreach { is_await: true, .. } | Using { is_await: true, .. } | UsingDeclaration { is_await: true, .. }
        )
    };
    statements.iter().any(is_awaiting) || has_own_await_expression(tree, statements)
}

fn has_own_await_expression(tree: &SyntaxTree, statements: &[&Statement]) -> bool {
    let spans_of = |is_wanted: fn(&ExpressionKind) -> bool| {
        tree.expressions().filter(move |it| is_wanted(&it.kind)).map(|it| it.span)
    };
    let mut awaits: BTreeSet<_> =
        spans_of(|kind| matches!(kind, ExpressionKind::Await(_))).map(|span| span.start).collect();
    let local_functions = statements.iter().filter(|it| matches!(it.kind, StatementKind::LocalFunction(_)));
    for function in spans_of(|kind| matches!(kind, ExpressionKind::Lambda(_))).chain(local_functions.map(|it| it.span))
    {
        awaits.extract_if(function.start..function.end, |_| true).for_each(drop);
    }
    tree.statements
        .iter()
        .map(|&statement| tree[statement].span)
        .any(|span| awaits.range(span.start..span.end).next().is_some())
}
