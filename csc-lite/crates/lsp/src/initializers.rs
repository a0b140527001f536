//! The names on the left of `=` in object initializers, which are looked up in the object and nowhere else.

use clr_lite_bound::ExprKind;
use clr_lite_compiler::Analysis;
use clr_lite_diagnostics::Span;
use clr_lite_symbols::{LookupOptions, Symbols, TypeId};
use clr_lite_syntax::{ExpressionKind, Initializer, InitializerTarget, MemberInitializer, Name, SyntaxTree};

use crate::bodies;
use crate::entity::Entity;

pub fn initialized_member(symbols: &Symbols, ty: TypeId, name: Name, at: Span) -> Option<Entity> {
    let options = LookupOptions { within: symbols.scope_type(symbols.scope_at(at)), ..Default::default() };
    Entity::of_lookup(symbols, symbols.lookup_members(ty, name, options)).pop()
}

/// The type of the `new` or `with` expression in whose braces a name stands as the member to set.
pub fn initialized_type(analysis: &Analysis, at: Span) -> Option<TypeId> {
    let tree = analysis.symbols().tree(at.file);
    let whole = tree.expressions().find(|expression| sets_member_at(tree, &expression.kind, at))?.span;
    let body = bodies::observe(analysis, whole).1?;
    bodies::search(&body, whole, |expr| matches!(expr.kind, ExprKind::Initialize { .. }).then_some(expr.ty))
}

/// Until its `=` is typed, the first member reads as the element of a collection.
fn sets_member_at(tree: &SyntaxTree, expression: &ExpressionKind, at: Span) -> bool {
    let is_here =
        |member: &MemberInitializer| matches!(member.target, InitializerTarget::Member(name) if name.span.contains(at));
    match expression {
        ExpressionKind::With { members, .. } => members.iter().any(is_here),
        ExpressionKind::New { initializer: Some(initializer), .. } => match &**initializer {
            Initializer::Object(members) => members.iter().any(is_here),
            Initializer::Collection(elements) => {
                elements.iter().any(|element| matches!(element.arguments[..], [only] if tree[only].span == at))
            }
        },
        _ => false,
    }
}
