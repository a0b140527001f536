//! Where a file's expressions use each simple name for something other than a local variable, as far as syntax shows.

use std::collections::BTreeSet;

use clr_lite_diagnostics::{FileId, Span};
use clr_lite_syntax::{
    ExpressionKind, ForeachVariable, LocalDeclaration, Name, Statement, StatementKind, SyntaxTree, UsingResource,
};
use rustc_hash::FxHashMap;

use super::expression_variables::expression_variables;
use crate::Symbols;

type Offsets = FxHashMap<Name, BTreeSet<u32>>;

pub(crate) struct NameUses {
    uses: Offsets,
    /// Where variables are declared whose scope is all of a member's expression body.
    body_variables: Offsets,
}

impl NameUses {
    /// Where each use of a name in a stretch of the file starts.
    pub(super) fn within(&self, name: Name, stretch: Span) -> impl Iterator<Item = Span> + '_ {
        offsets_within(&self.uses, name, stretch).map(move |start| Span::new(stretch.file, start, start))
    }

    pub(super) fn declares_for_body(&self, name: Name, body: Span) -> bool {
        offsets_within(&self.body_variables, name, body).next().is_some()
    }
}

fn offsets_within(all: &Offsets, name: Name, stretch: Span) -> impl Iterator<Item = u32> + '_ {
    all.get(&name).into_iter().flat_map(move |offsets| offsets.range(stretch.start..stretch.end)).copied()
}

impl Symbols {
    pub(super) fn name_uses(&self, file: FileId) -> &NameUses {
        self.name_uses.get_or_insert_with(file, || self.index_names(file))
    }

    fn index_names(&self, file: FileId) -> NameUses {
        let (tree, mut uses, mut locals) = (self.tree(file), Offsets::default(), Vec::new());
        for expression in tree.expressions() {
            match &expression.kind {
                ExpressionKind::Name(name) => {
                    _ = uses.entry(name.identifier.name).or_default().insert(expression.span.start)
                }
                ExpressionKind::Lambda(lambda) => {
                    locals.extend(lambda.parameters.iter().flatten().map(|it| (it.name.name, expression.span)));
                }
                _ => {}
            }
        }
        let mut body_variables = Offsets::default();
        for (variable, scope) in expression_variables(tree) {
            match scope {
                Some(scope) => locals.push((variable.name, scope)),
                None => _ = body_variables.entry(variable.name).or_default().insert(variable.span.start),
            }
        }
        for (name, scope) in locals.into_iter().chain(tree.all_statements().flat_map(|it| locals_of(tree, it))) {
            if let Some(offsets) = uses.get_mut(&name) {
                offsets.extract_if(scope.start..scope.end, |_| true).for_each(drop);
            }
        }
        NameUses { uses, body_variables }
    }
}

/// The variables whose scope a statement holds, each with that scope. Those that expressions declare are left out.
fn locals_of(tree: &SyntaxTree, statement: &Statement) -> Vec<(Name, Span)> {
    let names = |declaration: &LocalDeclaration| {
        declaration.declarators.iter().map(|it| (it.name.name, statement.span)).collect::<Vec<_>>()
    };
    match &statement.kind {
        StatementKind::Block(inner) | StatementKind::For { initializers: inner, .. } => inner
            .iter()
            .flat_map(|&inner| match &tree[inner].kind {
                StatementKind::Local(declaration) | StatementKind::UsingDeclaration { declaration, .. } => {
                    names(declaration)
                }
                _ => Vec::new(),
            })
            .collect(),
        StatementKind::Using { resource: UsingResource::Declaration(declaration), .. }
        | StatementKind::Fixed { declaration, .. } => names(declaration),
        &StatementKind::Foreach { variable: ForeachVariable::Single { name, .. }, body, .. } => {
            vec![(name.name, tree[body].span)]
        }
        StatementKind::LocalFunction(function) => {
            function.method.parameters.iter().map(|it| (it.name.name, statement.span)).collect()
        }
        StatementKind::Try { catches, .. } => {
            catches.iter().filter_map(|it| Some((it.name?.name, it.span.to(tree[it.block].span)))).collect()
        }
        _ => Vec::new(),
    }
}
