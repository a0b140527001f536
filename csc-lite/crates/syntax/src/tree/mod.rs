//! The syntax tree of C# 14. Each file has its own arenas; `tree[id]` gives a node, which is a `kind` and a `span`.

mod declaration;
mod directive;
mod expression;
mod modifier;
mod operator;
mod pattern;
mod query;
mod statement;
mod types;

use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};
use std::sync::OnceLock;

use clr_lite_diagnostics::{FileId, Span};
pub use declaration::*;
pub use directive::*;
pub use expression::*;
pub use modifier::*;
pub use operator::*;
pub use pattern::*;
pub use query::*;
use rustc_hash::{FxHashMap, FxHashSet};
pub use statement::*;
pub use types::*;

use crate::{Feature, Name};

/// A name as written, with `@` and escapes removed. One that the source left out is [`Name::EMPTY`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Identifier {
    pub name: Name,
    pub span: Span,
}

/// One parsed file.
#[derive(Debug, Default)]
pub struct SyntaxTree {
    pub file: FileId,
    pub root: NamespaceBody,
    /// The `[assembly: ...]` and `[module: ...]` attributes.
    pub attributes: Vec<Attribute>,
    /// Top-level statements, local functions among them.
    pub statements: Vec<StatementId>,
    pub directives: Directives,
    pub(crate) arenas: Arenas,
    /// The uses of features that leave no trace in the nodes.
    pub(crate) lexical_features: Vec<(Span, Feature)>,
    pub(crate) forgiven: FxHashSet<Span>,
    pub(crate) by_span: OnceLock<FxHashMap<Span, usize>>,
}

impl SyntaxTree {
    /// Whether the expression written here has the null-forgiving `!`, which leaves no trace in later trees.
    pub fn is_forgiven(&self, expression: Span) -> bool {
        self.forgiven.contains(&expression)
    }

    /// The expression that has exactly this span, for a later tree to learn how one of its nodes was written.
    pub fn expression_at(&self, span: Span) -> Option<&Expression> {
        let by_span = self.by_span.get_or_init(|| self.expressions().map(|it| it.span).zip(0..).collect());
        Some(&self.arenas.expressions[*by_span.get(&span)?])
    }

    /// Every expression that was built, in no useful order. After a syntax error, some are not part of the tree.
    pub fn expressions(&self) -> impl Iterator<Item = &Expression> {
        self.arenas.expressions.iter()
    }

    /// Every statement that was built, likewise.
    pub fn all_statements(&self) -> impl Iterator<Item = &Statement> {
        self.arenas.statements.iter()
    }

    /// Every type that was built, likewise.
    pub fn types(&self) -> impl Iterator<Item = &TypeSyntax> {
        self.arenas.types.iter()
    }

    /// Every pattern that was built, likewise.
    pub fn patterns(&self) -> impl Iterator<Item = &Pattern> {
        self.arenas.patterns.iter()
    }
}

/// Allocation in the arena that holds nodes of type `Node`.
pub(crate) trait Allocate<Node> {
    type Id;

    fn allocate(&mut self, node: Node) -> Self::Id;
}

macro_rules! arenas {
    ($($field:ident: $id:ident => $node:ident, one for $tokens:literal tokens;)*) => {
        #[derive(Debug, Default)]
        pub(crate) struct Arenas {
            $(pub $field: Vec<$node>,)*
        }

        impl Arenas {
            /// With room enough for most files of this many tokens.
            pub(crate) fn for_tokens(count: usize) -> Self {
                Self { $($field: Vec::with_capacity(count / $tokens),)* }
            }
        }

        impl SyntaxTree {
            /// The node whose id has the `Debug` form `id_type(number)`.
            pub(crate) fn node_named(&self, id_type: &str, number: u32) -> Option<&dyn std::fmt::Debug> {
                match id_type {
                    $(stringify!($id) => Some(&self[$id(NonZeroU32::new(number)?)]),)*
                    _ => None,
                }
            }
        }

        $(
            #[doc = concat!("Names one [`", stringify!($node), "`] in its file's [`SyntaxTree`].")]
            #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
            pub struct $id(NonZeroU32);

            impl Index<$id> for SyntaxTree {
                type Output = $node;

                #[inline]
                fn index(&self, id: $id) -> &$node {
                    &self.arenas.$field[id.0.get() as usize - 1]
                }
            }

            impl IndexMut<$id> for SyntaxTree {
                fn index_mut(&mut self, id: $id) -> &mut $node {
                    &mut self.arenas.$field[id.0.get() as usize - 1]
                }
            }

            impl Allocate<$node> for SyntaxTree {
                type Id = $id;

                fn allocate(&mut self, node: $node) -> $id {
                    let id = NonZeroU32::MIN.saturating_add(self.arenas.$field.len() as u32);
                    self.arenas.$field.push(node);
                    $id(id)
                }
            }
        )*
    };
}

arenas! {
    declarations: DeclarationId => Declaration, one for 32 tokens;
    expressions: ExpressionId => Expression, one for 2 tokens;
    patterns: PatternId => Pattern, one for 64 tokens;
    statements: StatementId => Statement, one for 8 tokens;
    types: TypeSyntaxId => TypeSyntax, one for 8 tokens;
}
