//! Text to tokens. logos finds words, numbers and punctuation; strings, directives and whatever is not ASCII are
//! finished by hand. The result has no trivia and no skipped sections, and its brackets are matched.

mod brackets;
mod condition;
mod directive;
mod identifier;
mod number;
mod raw_string;
mod string;

use std::ops::Range;

use clr_lite_diagnostics::{Diagnostic, SourceFile, Span, is_line_break};
use logos::Logos;
use rustc_hash::FxHashMap;

use self::directive::Preprocessor;
use crate::token::{Kind, Token, Value};
use crate::{Directives, Feature, Interner, Literal, MAX_ERRORS, Name, ParseOptions, TooDeep, errors};

pub struct Lexed {
    /// The last is `Kind::End`.
    pub tokens: Vec<Token>,
    pub literals: Vec<Literal>,
    pub directives: Directives,
    pub features: Vec<(Span, Feature)>,
    pub diagnostics: Vec<Diagnostic>,
}

pub fn lex(file: &SourceFile, names: &Interner, options: &ParseOptions) -> Result<Lexed, TooDeep> {
    let mut lexer = Lexer {
        file,
        text: file.text(),
        position: 0,
        names,
        seen_names: FxHashMap::default(),
        preprocessor: Preprocessor::new(options),
        open_holes: 0,
        tokens: Vec::with_capacity(file.text().len() / 4),
        literals: Vec::new(),
        documentation_comments: Vec::new(),
        features: Vec::new(),
        diagnostics: Vec::new(),
        errors: 0,
    };
    while let Some((kind, start)) = lexer.scan() {
        lexer.finish_token(kind, start)?;
    }
    lexer.push(Kind::End, lexer.position, Value::None);
    brackets::pair(file.id(), &mut lexer.tokens)?;
    let mut directives = lexer.finish_directives();
    directives.documentation_comments =
        lexer.documentation_comments.iter().map(|&(comment, next)| (comment, lexer.tokens[next].start)).collect();
    Ok(Lexed {
        tokens: lexer.tokens,
        literals: lexer.literals,
        directives,
        features: lexer.features,
        diagnostics: lexer.diagnostics,
    })
}

struct Lexer<'a> {
    file: &'a SourceFile,
    text: &'a str,
    position: usize,
    names: &'a Interner,
    /// Spares most identifiers a visit to the shared interner and its locks.
    seen_names: FxHashMap<&'a str, Name>,
    preprocessor: Preprocessor,
    /// How many interpolations enclose the position.
    open_holes: usize,
    tokens: Vec<Token>,
    literals: Vec<Literal>,
    /// Each with the index of the token that follows it.
    documentation_comments: Vec<(Span, usize)>,
    features: Vec<(Span, Feature)>,
    diagnostics: Vec<Diagnostic>,
    errors: usize,
}

impl<'a> Lexer<'a> {
    /// Moves past what logos matches next, and gives its kind (none if logos does not know it) and its start.
    fn scan(&mut self) -> Option<(Option<Kind>, usize)> {
        let mut scanner = Kind::lexer(self.rest());
        let Some(kind) = scanner.next().filter(|_| self.errors < MAX_ERRORS) else {
            self.position = self.text.len();
            return None;
        };
        let start = self.position + scanner.span().start;
        self.position += scanner.span().end;
        Some((kind.ok(), start))
    }

    fn finish_token(&mut self, kind: Option<Kind>, start: usize) -> Result<(), TooDeep> {
        match kind {
            Some(kind) if kind.is_word() => self.word(kind, start),
            Some(Kind::LineComment) => {
                self.position = self.line_end();
                self.note_documentation(start);
            }
            Some(Kind::BlockComment) => {
                self.block_comment(start);
                self.note_documentation(start);
            }
            Some(Kind::Hash) => self.directive(start),
            Some(Kind::Apostrophe) => self.character(start),
            Some(Kind::Quote) => self.string(start)?,
            Some(Kind::Integer) => self.integer(start),
            Some(Kind::Real) => self.real(start),
            Some(kind) => self.push(kind, start, Value::None),
            None => self.unusual_character(start),
        }
        Ok(())
    }

    fn note_documentation(&mut self, start: usize) {
        if let [_, second, third, rest @ ..] = &self.text.as_bytes()[start..self.position]
            && second == third
            && rest.first().is_none_or(|fourth| fourth != third && *fourth != b'/')
        {
            self.documentation_comments.push((self.span_from(start), self.tokens.len()));
        }
    }

    fn block_comment(&mut self, start: usize) {
        match self.rest().find("*/") {
            Some(length) => self.position += length + 2,
            None => {
                self.report(errors::unterminated_comment(self.span_from(start)));
                self.position = self.text.len();
            }
        }
    }

    fn unusual_character(&mut self, start: usize) {
        self.position = start;
        if self.unusual_identifier() {
            return;
        }
        let Some(character) = self.advance() else { return };
        let span = self.span_from(start);
        match character {
            '\u{feff}' | '\u{1a}' => {}
            _ if character.is_whitespace() => {}
            '@' => self.report(errors::lone_verbatim_sign(span)),
            char::REPLACEMENT_CHARACTER if self.file.has_undecodable_bytes() => self.report_undecodable(span),
            _ => self.report(errors::unexpected_character(span, character.escape_debug())),
        }
    }

    /// One report for a line is enough, since the cure is the same for the whole file.
    fn report_undecodable(&mut self, span: Span) {
        let line_of = |span: Span| self.file.line_index(span.start);
        if self.diagnostics.last().and_then(|last| last.span).is_none_or(|last| line_of(last) != line_of(span)) {
            self.report(errors::undecodable_bytes(span));
        }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.position..]
    }

    fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    fn advance(&mut self) -> Option<char> {
        self.peek().inspect(|character| self.position += character.len_utf8())
    }

    fn eat(&mut self, text: &str) -> bool {
        let found = self.rest().starts_with(text);
        self.position += if found { text.len() } else { 0 };
        found
    }

    /// How many times `byte` repeats at the position.
    fn run_of(&self, byte: u8) -> usize {
        self.rest().bytes().take_while(|&it| it == byte).count()
    }

    fn line_end(&self) -> usize {
        self.rest().find(is_line_break).map_or(self.text.len(), |length| self.position + length)
    }

    fn span(&self, range: Range<usize>) -> Span {
        Span::new(self.file.id(), range.start as u32, range.end as u32)
    }

    fn span_from(&self, start: usize) -> Span {
        self.span(start..self.position)
    }

    fn push(&mut self, kind: Kind, start: usize, value: Value) {
        self.tokens.push(Token { value, ..Token::new(kind, start as u32, self.position as u32) });
    }

    fn push_literal(&mut self, kind: Kind, start: usize, literal: Literal) {
        self.push(kind, start, Value::Literal(self.literals.len() as u32));
        self.literals.push(literal);
    }

    fn note(&mut self, span: Span, feature: Feature) {
        self.features.push((span, feature));
    }

    fn report(&mut self, diagnostic: Diagnostic) {
        if self.errors < MAX_ERRORS {
            self.errors += usize::from(diagnostic.is_error());
            self.diagnostics.push(diagnostic);
        }
    }
}

/// White space that does not end a line.
fn is_blank(character: char) -> bool {
    character.is_whitespace() && !is_line_break(character)
}
