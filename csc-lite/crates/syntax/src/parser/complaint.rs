//! Chooses the code, the words and the place for a syntax error.

use clr_lite_diagnostics::{Diagnostic, SourceFile, Span};

use super::automaton::{Automaton, Tables};
use super::classify::Classifier;
use crate::errors;
use crate::token::Kind;

/// The parser, stuck at the token `at`.
pub struct Complaint<'a, T> {
    pub file: &'a SourceFile,
    pub tokens: &'a Classifier<'a>,
    pub at: usize,
    pub parser: &'a Automaton<'a, T>,
}

impl<T: Tables> Complaint<'_, T> {
    pub fn starts_line(file: &SourceFile, tokens: &Classifier, at: usize) -> bool {
        at > 0 && file.line_index(tokens.token(at - 1).end) != file.line_index(tokens.token(at).start)
    }

    /// The error for a token that is absent.
    pub fn missing(&self, kind: Kind) -> Diagnostic {
        let span = self.gap();
        let (previous, found) = (self.tokens.kind(self.at.wrapping_sub(1)), self.tokens.kind(self.at));
        match kind {
            Kind::Semicolon => errors::expected_semicolon(span),
            Kind::CloseParen => errors::expected_close_paren(span),
            Kind::CloseBrace => errors::expected_close_brace(span),
            Kind::OpenBrace => errors::expected_open_brace(span),
            Kind::In => errors::expected_in(span),
            Kind::Identifier => errors::expected_identifier(span),
            Kind::MissingType => errors::expected_type(span),
            Kind::MissingExpression => match (previous, found) {
                (_, Kind::End | Kind::HoleClose | Kind::HoleFormat) => errors::expected_expression(span),
                (Kind::OpenBracket | Kind::Comma, Kind::CloseBracket) => errors::expected_index(span),
                (Kind::OpenParen | Kind::Comma, Kind::Comma) if self.parser.accepts(Kind::Out) => errors::expected_argument(span),
                _ => errors::invalid_expression(span, self.text()),
            },
            Kind::CloseBracket => errors::expected_token(span, "]"),
            Kind::OpenParen => errors::expected_token(span, "("),
            Kind::Colon => errors::expected_token(span, ":"),
            Kind::Greater => errors::expected_token(span, ">"),
            Kind::Arrow => errors::expected_token(span, "=>"),
            Kind::Equal => errors::expected_token(span, "="),
            _ => errors::expected_token(span, ","),
        }
    }

    /// The error for a token that is in the way.
    pub fn unexpected(&self) -> Diagnostic {
        let (span, found) = (self.span(), self.tokens.kind(self.at));
        let accepts = |kind| self.parser.accepts(kind);
        match found {
            Kind::Else if accepts(Kind::If) => errors::else_without_if(self.gap()),
            _ if accepts(Kind::Namespace) => errors::unexpected_in_namespace(span, self.text()),
            Kind::Semicolon if accepts(Kind::Class) && self.tokens.kind(self.at - 1) == Kind::CloseBrace => {
                errors::semicolon_after_body(span)
            }
            _ if accepts(Kind::Class) => errors::unexpected_in_member(span, self.text()),
            _ if accepts(Kind::If) && accepts(Kind::CloseBrace) => self.missing(Kind::CloseBrace),
            _ if accepts(Kind::MissingExpression) => self.missing(Kind::MissingExpression),
            _ if accepts(Kind::Select) => errors::query_without_end(span),
            _ if accepts(Kind::MissingType) => self.missing(Kind::MissingType),
            _ if found.is_reserved_word() && accepts(Kind::Identifier) => errors::keyword_as_identifier(span, self.text()),
            _ => {
                use Kind::*;
                let expected = [Identifier, Semicolon, CloseParen, CloseBracket, OpenBrace, OpenParen, Colon, CloseBrace];
                self.missing(expected.into_iter().find(|&kind| accepts(kind)).unwrap_or(Comma))
            }
        }
    }

    fn span(&self) -> Span {
        let token = self.tokens.token(self.at);
        Span::new(self.file.id(), token.start, token.end)
    }

    fn text(&self) -> &str {
        self.file.text()[self.span().range()].lines().next().unwrap_or("the end of the file")
    }

    /// Where something is missing: at the end of the line before, if the next token starts a new one.
    fn gap(&self) -> Span {
        if !Self::starts_line(self.file, self.tokens, self.at) {
            return self.span();
        }
        let end = self.tokens.token(self.at - 1).end;
        Span::new(self.file.id(), end, end)
    }
}
