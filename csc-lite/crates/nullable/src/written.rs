//! How an expression was written, where that matters here and the bound tree no longer shows it.

use clr_lite_bound::{Call, Expr, ExprKind};
use clr_lite_diagnostics::Span;
use clr_lite_symbols::{MethodId, TypeId};
use clr_lite_syntax::{ExpressionKind, Literal, Name};

use crate::{Walk, types};

impl<'a> Walk<'a> {
    /// The nodes that the binder adds for an expression, such as its conversions, have its span too.
    pub(crate) fn syntax(&self, span: Span) -> Option<&'a ExpressionKind> {
        let tree = self.symbols.tree(span.file);
        let is_discard = |target: &_| matches!(target, ExpressionKind::Name(it) if it.identifier.name == Name::DISCARD);
        match &tree.expression_at(span)?.kind {
            // The binder makes `_ = e` into `e` itself.
            &ExpressionKind::Assignment { operator: None, target, value } if is_discard(&tree[target].kind) => {
                Some(&tree[value].kind)
            }
            kind => Some(kind),
        }
    }

    /// The `!` at the end of `a?.b!` is about the whole.
    pub(crate) fn is_forgiven(&self, span: Span) -> bool {
        let tree = self.symbols.tree(span.file);
        let mut last = self.syntax(span);
        let mut is_conditional = false;
        while let Some(&ExpressionKind::ConditionalAccess { access, .. }) = last {
            (last, is_conditional) = (Some(&tree[access].kind), true);
        }
        tree.is_forgiven(span) || is_conditional && matches!(last, Some(ExpressionKind::NullForgiving(_)))
    }

    pub(crate) fn is_cast(&self, span: Span) -> bool {
        matches!(self.syntax(span), Some(ExpressionKind::Cast { .. }))
    }

    /// Whether a call is a clause of a query, whose lambdas have no arrow of their own.
    pub(crate) fn is_query_clause(&self, call: &Call) -> bool {
        let is_implied =
            |it: &Expr| matches!(it.kind, ExprKind::Lambda { function, .. } if self.tables[function].span == it.span);
        call.arguments.values.iter().any(is_implied)
    }

    /// Whether an assignment is one of those that a deconstruction comes to, which have the spans of their targets.
    pub(crate) fn is_deconstructed(&self, whole: &Expr, target: &Expr, source: &Expr) -> bool {
        whole.span == target.span && target.span != source.span && self.syntax(target.span).is_some()
    }

    /// Whether this is `null` or a `default`, perhaps with a cast.
    pub(crate) fn is_null_literal(&self, span: Span) -> bool {
        match self.syntax(span) {
            Some(ExpressionKind::Literal(Literal::Null) | ExpressionKind::Default(_)) => true,
            Some(&ExpressionKind::Cast { operand, .. }) => {
                self.is_null_literal(self.symbols.tree(span.file)[operand].span)
            }
            _ => false,
        }
    }

    /// The type of an expression that makes a value, if it is written.
    pub(crate) fn written_type(&self, expr: &Expr) -> Option<TypeId> {
        use ExpressionKind::*;
        let is_written = matches!(
            self.syntax(expr.span)?,
            New { ty: Some(_), .. } | Default(Some(_)) | Cast { .. } | NewArray { .. } | ArrayInitializer(_)
        );
        is_written.then_some(expr.ty)
    }

    /// The type of an expression that makes a value: the one that is written, or else the one that is wanted of it.
    pub(crate) fn target_type(&self, expr: &Expr, wanted: Option<TypeId>) -> Option<TypeId> {
        self.written_type(expr).or_else(|| Some(types::view(self.symbols, wanted?, expr.ty)))
    }

    /// Whether the call or the method group written here gives a method its type arguments.
    pub(crate) fn has_written_arguments(&self, span: Span, method: MethodId) -> bool {
        match self.syntax(span) {
            Some(&ExpressionKind::Invocation { target, .. }) => {
                self.has_written_arguments(self.symbols.tree(span.file)[target].span, method)
            }
            Some(ExpressionKind::Name(name) | ExpressionKind::MemberAccess { name, .. }) => {
                !name.type_arguments.is_empty() && name.identifier.name == self.symbols[method].name
            }
            _ => false,
        }
    }
}
