//! Binds the one body that a request is about, and finds nodes in it.

use clr_lite_bind::{BindOptions, Observation, Observer};
use clr_lite_bound::{Body, Expr, Visitor};
use clr_lite_compiler::Analysis;
use clr_lite_diagnostics::Span;
use clr_lite_symbols::{MethodBody, MethodId, MethodKind, Symbols};
use clr_lite_syntax as syntax;

/// Binds the code that has a place in it, and tells what the binder knew at the expression with exactly that span.
pub fn observe(analysis: &Analysis, watched: Span) -> (Option<Observation>, Option<Body>) {
    let (symbols, observer) = (analysis.symbols(), Observer::new(watched));
    let options = BindOptions { observer: Some(&observer), ..analysis.bind_options() };
    let body = method_at(symbols, watched).and_then(|method| clr_lite_bind::bind_body(symbols, &options, method).0);
    (observer.finish(), body)
}

/// The method whose code has a place in it. The initializers of fields are part of constructors.
fn method_at(symbols: &Symbols, at: Span) -> Option<MethodId> {
    let (tree, scope) = (symbols.tree(at.file), symbols.scope_at(at));
    let covers = |method| match symbols.method_body(method) {
        MethodBody::Written { scope, .. } | MethodBody::TopLevel { scope, .. }
            if symbols.scope_tree(scope).file != at.file =>
        {
            false
        }
        MethodBody::Written { initializer: Some(initializer), .. } if initializer.span.contains(at) => true,
        MethodBody::Written { body: syntax::Body::Block(block), .. } => tree[block].span.contains(at),
        MethodBody::Written { body: syntax::Body::Expression(value), .. } => tree[value].span.contains(at),
        MethodBody::TopLevel { statements, .. } => statements.iter().any(|&it| tree[it].span.contains(at)),
        _ => false,
    };
    let methods_of = |ty| symbols.members(ty).iter().filter_map(|member| member.as_method());
    symbols.source_types().iter().copied().flat_map(methods_of).find(|&method| covers(method)).or_else(|| {
        let is_static = symbols.scope_member(scope).is_some_and(|member| symbols.header(member).modifiers.is_static());
        let kind = if is_static { MethodKind::StaticConstructor } else { MethodKind::Constructor };
        let runs_initializers = |&method: &MethodId| match symbols.method_body(method) {
            MethodBody::Written { initializer, .. } => initializer.is_none_or(|it| it.is_base),
            body => !matches!(body, MethodBody::Record(_)),
        };
        methods_of(symbols.scope_type(scope)?).filter(|&it| symbols[it].kind == kind).find(runs_initializers)
    })
}

/// The innermost result that `pick` gives for the nodes made from the expression written at a place.
pub fn search<T>(body: &Body, written: Span, mut pick: impl FnMut(&Expr) -> Option<T>) -> Option<T> {
    struct Search<T, F> {
        pick: F,
        found: Option<T>,
    }

    impl<T, F: FnMut(&Expr) -> Option<T>> Visitor for Search<T, F> {
        fn visit_expr(&mut self, expr: &Expr) {
            self.found = (self.pick)(expr).or(self.found.take());
            self.walk_expr(expr);
        }
    }

    // The node for `e` in `_ = e` has the span of the whole assignment.
    let is_its = |span: Span| span.contains(written) && span.end == written.end;
    let mut search = Search { pick: |expr: &Expr| is_its(expr.span).then(|| pick(expr))?, found: None };
    search.visit_block(&body.block);
    search.found
}
