//! The actions of the grammar that are too long to write in it, and the checks that it leaves to them.

mod expressions;
mod members;
mod namespaces;
mod patterns;
mod statements;
mod types;

use clr_lite_diagnostics::{Diagnostic, SourceFile, Span};

pub use self::members::{MemberName, ParameterModifiers, WrittenAccessor};
pub use self::namespaces::Item;
pub use self::statements::SwitchItem;
pub use self::types::Rank;
use crate::token::{Kind, Token, Value};
use crate::tree::*;
use crate::{Interner, Name};

pub struct Builder<'a> {
    file: &'a SourceFile,
    names: &'a Interner,
    tree: SyntaxTree,
    literals: Vec<Literal>,
    diagnostics: Vec<Diagnostic>,
    /// The span of the rule being reduced.
    pub span: Span,
    /// How many levels that rule has added to the tree.
    levels: u32,
    /// Each use of the name `field` since the last member, which is a keyword if this member is a property.
    field_uses: Vec<ExpressionId>,
    /// Each `await (x)` whose function has not ended yet, with its operand.
    await_calls: Vec<(ExpressionId, ExpressionId)>,
    /// The offset of each token at which the parser was stuck.
    pub stuck_at: Vec<u32>,
}

pub fn push<T>(mut list: Vec<T>, element: T) -> Vec<T> {
    list.push(element);
    list
}

impl<'a> Builder<'a> {
    pub fn new(
        file: &'a SourceFile,
        names: &'a Interner,
        tree: SyntaxTree,
        literals: Vec<Literal>,
        diagnostics: Vec<Diagnostic>,
    ) -> Builder<'a> {
        Builder {
            file,
            names,
            tree,
            literals,
            diagnostics,
            span: Span::default(),
            levels: 0,
            field_uses: Vec::new(),
            await_calls: Vec::new(),
            stuck_at: Vec::new(),
        }
    }

    pub fn finish(mut self) -> (SyntaxTree, Vec<Diagnostic>) {
        self.diagnostics.sort_by_key(|diagnostic| diagnostic.span);
        (self.tree, self.diagnostics)
    }

    pub fn begin_rule(&mut self, span: Span) {
        (self.span, self.levels) = (span, 0);
    }

    pub fn levels_built(&self) -> u32 {
        self.levels
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    pub fn span_of(&self, token: Token) -> Span {
        Span::new(self.tree.file, token.start, token.end)
    }

    fn source(&self, span: Span) -> &'a str {
        &self.file.text()[span.range()]
    }

    /// The name of an identifier, or of a keyword that the grammar uses as one.
    pub fn identifier(&self, token: Token) -> Identifier {
        let span = self.span_of(token);
        let name = match token.value {
            Value::Name(name) => name,
            _ if token.kind == Kind::Identifier => Name::EMPTY,
            _ => self.names.intern(self.source(span)),
        };
        Identifier { name, span }
    }

    pub fn literal(&mut self, token: Token) -> Literal {
        match token.value {
            Value::Literal(index) => std::mem::replace(&mut self.literals[index as usize], Literal::Null),
            _ => Literal::Null,
        }
    }

    pub fn text(&mut self, token: Token) -> Box<[u16]> {
        match self.literal(token) {
            Literal::String(units) => units,
            _ => Box::default(),
        }
    }

    pub fn expression(&mut self, kind: ExpressionKind) -> ExpressionId {
        self.node(Expression { kind, span: self.span })
    }

    pub fn statement(&mut self, kind: StatementKind) -> StatementId {
        self.node(Statement { kind, span: self.span })
    }

    pub fn pattern(&mut self, kind: PatternKind) -> PatternId {
        self.node(Pattern { kind, span: self.span })
    }

    pub fn ty(&mut self, kind: TypeSyntaxKind) -> TypeSyntaxId {
        self.node(TypeSyntax { kind, span: self.span })
    }

    fn node<Node>(&mut self, node: Node) -> <SyntaxTree as Allocate<Node>>::Id
    where
        SyntaxTree: Allocate<Node>,
    {
        self.levels += 1;
        self.tree.allocate(node)
    }
}
