//! Chooses the code, the words and the place for a syntax error.

use clr_lite_diagnostics::{Diagnostic, SourceFile, Span};

use super::automaton::Automaton;
use super::classify::Classifier;
use super::recovery::Repair;
use crate::errors;
use crate::token::Kind;

/// The parser, stuck at the token `at`.
pub struct Complaint<'a> {
    pub file: &'a SourceFile,
    pub tokens: &'a Classifier<'a>,
    pub at: usize,
    pub parser: &'a Automaton<'a>,
}

pub fn starts_line(file: &SourceFile, tokens: &Classifier, at: usize) -> bool {
    at > 0 && file.line_index(tokens.token(at - 1).end) != file.line_index(tokens.token(at).start)
}

impl Complaint<'_> {
    pub fn diagnostics(&self, repair: Option<&Repair>) -> Vec<Diagnostic> {
        if let Some(diagnostic) = self.known_mistake() {
            return vec![diagnostic];
        }
        let stays_in_list = repair.is_some_and(|repair| repair.deletes || repair.inserted[0] == Kind::Comma);
        match repair {
            _ if matches!(self.found(), Kind::CloseParen | Kind::CloseBracket) && self.accepts(Kind::Semicolon) => {
                self.stray_closer()
            }
            Some(Repair { deletes: false, inserted })
                if inserted[..] == [Kind::Semicolon] && self.lacks_type_body() =>
            {
                self.missing_type_body()
            }
            _ if stays_in_list && self.found().starts_operand() && self.is_in_parentheses() => {
                vec![errors::unexpected_token(self.span(), self.text())]
            }
            Some(Repair { inserted, .. })
                if inserted.len() > 1 && inserted.iter().all(|it| it.is_closer() || *it == Kind::Semicolon) =>
            {
                inserted.iter().map(|&kind| self.missing(kind)).collect()
            }
            Some(Repair { deletes, inserted })
                if !inserted.is_empty() && (!deletes || inserted[0] != Kind::Identifier) =>
            {
                let closer = inserted[0].closer().filter(|closer| inserted.contains(closer));
                [inserted[0]].into_iter().chain(closer).map(|kind| self.missing(kind)).collect()
            }
            _ => vec![self.unexpected()],
        }
    }

    /// The error for a token that is absent.
    pub(super) fn missing(&self, kind: Kind) -> Diagnostic {
        let span = self.gap();
        match kind {
            Kind::Semicolon => errors::expected_semicolon(span),
            Kind::CloseParen => errors::expected_close_paren(span),
            Kind::CloseBrace => errors::expected_close_brace(span),
            Kind::OpenBrace => errors::expected_open_brace(span),
            Kind::In => errors::expected_in(span),
            Kind::Identifier => errors::expected_identifier(span),
            Kind::MissingType => errors::expected_type(span),
            Kind::MissingExpression => match (self.previous(), self.found()) {
                (_, Kind::End | Kind::HoleClose | Kind::HoleFormat) => errors::expected_expression(span),
                (Kind::OpenBracket | Kind::Comma, Kind::CloseBracket) => errors::expected_index(span),
                (Kind::OpenParen | Kind::Comma, Kind::Comma) if self.accepts(Kind::Out) => {
                    errors::expected_argument(span)
                }
                _ => errors::invalid_expression(span, self.text()),
            },
            Kind::CloseBracket => errors::expected_token(span, "]"),
            Kind::OpenParen => errors::expected_token(span, "("),
            Kind::Colon => errors::expected_token(span, ":"),
            Kind::Greater => errors::expected_token(span, ">"),
            Kind::Arrow => errors::expected_token(span, "=>"),
            Kind::Equal => errors::expected_token(span, "="),
            Kind::While => errors::expected_token(span, "while"),
            _ => errors::expected_token(span, ","),
        }
    }

    /// A `)` or `]` too many ends the statement, and is then in the way of whatever holds that.
    fn stray_closer(&self) -> Vec<Diagnostic> {
        let mut after = self.parser.clone();
        after.shift(Kind::Semicolon);
        vec![self.missing(Kind::Semicolon), Complaint { parser: &after, ..*self }.unexpected()]
    }

    /// The error for a token that is in the way.
    fn unexpected(&self) -> Diagnostic {
        use Kind::*;
        let span = self.span();
        match self.found() {
            found if (found.is_binary_operator() || found == Equal) && self.accepts(MissingExpression) => {
                errors::invalid_expression(span, self.text())
            }
            _ if self.accepts(Namespace) => errors::unexpected_in_namespace(span, self.text()),
            Semicolon if self.accepts(Class) && self.previous() == CloseBrace => errors::semicolon_after_body(span),
            _ if self.accepts(Class) => errors::unexpected_in_member(span, self.text()),
            _ if self.accepts(If) && self.accepts(CloseBrace) => self.missing(CloseBrace),
            _ if self.accepts(MissingExpression) => self.missing(MissingExpression),
            _ if self.accepts(Select) => errors::query_without_end(span),
            _ if self.accepts(MissingType) => self.missing(MissingType),
            _ if self.found().is_reserved_word() && self.accepts(Identifier) => {
                errors::keyword_as_identifier(span, self.text())
            }
            _ => {
                let expected =
                    [Identifier, Semicolon, CloseParen, CloseBracket, OpenBrace, OpenParen, Colon, CloseBrace];
                self.missing(expected.into_iter().find(|&kind| self.accepts(kind)).unwrap_or(Comma))
            }
        }
    }

    /// Whether a `)` would close a parenthesised expression, as opposed to arguments or parameters.
    fn is_in_parentheses(&self) -> bool {
        let mut after = self.parser.clone();
        self.accepts(Kind::CloseParen)
            && self.accepts(Kind::Plus)
            && !(after.shift(Kind::Comma) && after.accepts(Kind::Out))
    }

    pub(super) fn accepts(&self, kind: Kind) -> bool {
        self.parser.accepts(kind)
    }

    pub(super) fn found(&self) -> Kind {
        self.tokens.kind(self.at)
    }

    pub(super) fn previous(&self) -> Kind {
        self.tokens.kind(self.at.wrapping_sub(1))
    }

    pub(super) fn span(&self) -> Span {
        self.span_of(self.at)
    }

    pub(super) fn span_of(&self, at: usize) -> Span {
        let token = self.tokens.token(at);
        Span::new(self.file.id(), token.start, token.end)
    }

    pub(super) fn text(&self) -> &str {
        self.text_of(self.at)
    }

    pub(super) fn text_of(&self, at: usize) -> &str {
        self.file.text()[self.span_of(at).range()].lines().next().unwrap_or("the end of the file")
    }

    /// Where something is missing: at the end of the line before, if the next token starts a new one.
    pub(super) fn gap(&self) -> Span {
        if !starts_line(self.file, self.tokens, self.at) {
            return self.span();
        }
        let end = self.tokens.token(self.at - 1).end;
        Span::new(self.file.id(), end, end)
    }
}
