//! Chooses between the readings of a token, which is what makes the grammar LR(1).
//!
//! The classifier first asks which readings the parser could accept, and looks ahead only if more than one is open.
//! It may retag the token, join it with the next, or put an empty marker before it and be asked again.

mod declarations;
mod expressions;
mod keywords;
mod patterns;
mod punctuation;
mod types;

use std::cell::{Cell, RefCell};

use rustc_hash::{FxHashMap, FxHashSet};

use self::types::ScannedType;
use super::automaton::Automaton;
use crate::token::{Kind, Token, Value};

/// A terminal, and how many of the lexer's tokens it stands for.
#[derive(Clone, Copy)]
pub struct Reading {
    pub token: Token,
    pub length: usize,
}

/// Lookahead over a file's tokens. Methods take the index of a token; any index past the end is the end.
pub struct Classifier<'a> {
    tokens: &'a [Token],
    /// What each `(` and `<` that has been tried as part of a type turned out to be. This keeps lookahead linear.
    bracketed_types: RefCell<FxHashMap<usize, Option<ScannedType>>>,
    /// The `=>` that end the guards of switch arms, which must not be taken for lambdas'.
    arm_arrows: RefCell<FxHashSet<usize>>,
    /// The first and last tokens of the outermost query that has been met most recently.
    query: Cell<(usize, usize)>,
    /// The last bracket that was too far inside others to be tried as part of a type.
    too_deep: Cell<Option<usize>>,
    /// Whether some `{` is never closed.
    pub lacks_brace: bool,
}

impl<'a> Classifier<'a> {
    pub fn new(tokens: &'a [Token]) -> Classifier<'a> {
        Classifier {
            tokens,
            bracketed_types: RefCell::default(),
            arm_arrows: RefCell::default(),
            query: Cell::default(),
            too_deep: Cell::default(),
            lacks_brace: tokens.iter().any(|token| token.kind == Kind::OpenBrace && matches!(token.value, Value::None)),
        }
    }

    pub fn read(&self, at: usize, parser: &Automaton) -> Reading {
        let token = self.token(at);
        let marker = |kind| Reading { token: Token::new(kind, token.start, token.start), length: 0 };
        if let Some(kind) = self.marker(at, parser) {
            return marker(kind);
        }
        let (kind, length) = match token.kind {
            Kind::Greater => self.greater(at, parser),
            Kind::Identifier if token.word == Kind::Identifier => (token.kind, 1),
            Kind::Identifier => (self.contextual_keyword(at, parser), 1),
            kind if kind.is_reserved_word() => (self.reserved_word(at, parser), 1),
            _ => (self.punctuation(at, parser), 1),
        };
        if self.is_in_query(at) && !parser.accepts(kind) && parser.accepts(Kind::QueryEndMarker) {
            return marker(Kind::QueryEndMarker);
        }
        Reading { token: Token { kind, end: self.token(at + length - 1).end, ..token }, length }
    }

    fn marker(&self, at: usize, parser: &Automaton) -> Option<Kind> {
        let kind = self.kind(at);
        // Asking the parser has a cost: before each `else` of a chain, it would reduce the whole chain.
        if !kind.starts_expression() && !kind.starts_declaration() {
            return None;
        }
        let applies =
            |marker, test: fn(&Self, usize) -> bool| (parser.accepts(marker) && test(self, at)).then_some(marker);
        if parser.accepts(Kind::TypePatternMarker) {
            return self.pattern_marker(at, parser);
        }
        if !kind.is_word() && !matches!(kind, Kind::OpenParen | Kind::OpenBracket) {
            return None;
        }
        if parser.accepts(Kind::LocalMarker)
            && let Some(marker) = self.declaration_marker(at, parser)
        {
            return Some(marker);
        }
        applies(Kind::VariableMarker, Self::starts_variable)
            .or_else(|| applies(Kind::LambdaMarker, Self::starts_lambda))
            .or_else(|| applies(Kind::AnonymousMethodMarker, Self::starts_anonymous_method))
    }

    pub fn token(&self, at: usize) -> Token {
        self.tokens[at.min(self.tokens.len() - 1)]
    }

    pub fn kind(&self, at: usize) -> Kind {
        self.tokens.get(at).map_or(Kind::End, |token| token.kind)
    }

    fn word(&self, at: usize) -> Kind {
        self.token(at).word
    }

    fn previous(&self, at: usize) -> Kind {
        self.kind(at.wrapping_sub(1))
    }

    /// Whether nothing separates the token from the one before it.
    fn is_joined(&self, at: usize) -> bool {
        at > 0 && self.token(at - 1).end == self.token(at).start
    }

    /// The token after the bracket that closes this one.
    pub fn after_brackets(&self, at: usize) -> Option<usize> {
        match self.token(at).value {
            Value::Partner(closer) => Some(closer as usize + 1),
            _ => None,
        }
    }

    /// The tokens from `at` to the end of the enclosing brackets or statement, stepping over nested brackets.
    fn same_level(&self, at: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(at), |&at| Some(self.after_brackets(at).unwrap_or(at + 1)))
            .take_while(|&at| !self.kind(at).is_closer() && !matches!(self.kind(at), Kind::Semicolon | Kind::End))
    }
}
