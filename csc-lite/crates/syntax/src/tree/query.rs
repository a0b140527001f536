//! Query expressions (ECMA-334 §12.20), as a flat list of clauses.

use clr_lite_diagnostics::Span;

use super::{ExpressionId, Identifier, TypeSyntaxId};

/// A query is a `From`, then any clauses up to a `Select` or `Group`; an `Into` may follow that and start again.
#[derive(Clone, Debug)]
pub struct QueryClause {
    pub kind: QueryClauseKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum QueryClauseKind {
    From(RangeVariable),
    Let { name: Identifier, value: ExpressionId },
    Where(ExpressionId),
    Join { variable: RangeVariable, outer_key: ExpressionId, inner_key: ExpressionId, into: Option<Identifier> },
    OrderBy(Vec<Ordering>),
    Select(ExpressionId),
    Group { element: ExpressionId, key: ExpressionId },
    Into(Identifier),
}

/// `T name in source`
#[derive(Clone, Copy, Debug)]
pub struct RangeVariable {
    pub ty: Option<TypeSyntaxId>,
    pub name: Identifier,
    pub source: ExpressionId,
}

#[derive(Clone, Copy, Debug)]
pub struct Ordering {
    pub key: ExpressionId,
    pub is_descending: bool,
}
