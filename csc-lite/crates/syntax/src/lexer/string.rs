//! Character literals, and regular, verbatim and interpolated strings (ECMA-334 §6.4.5.5, §6.4.5.6, §12.8.3).
//!
//! An interpolated string becomes a run of tokens: its start, then texts and holes, then its end. The tokens of a
//! hole's expression are ordinary ones, between `HoleOpen` and `HoleClose`.

use std::ops::RangeInclusive;

use clr_lite_diagnostics::is_line_break;

use super::Lexer;
use crate::token::{Kind, Value};
use crate::{Feature, Literal, MAX_LOOKAHEAD_DEPTH, TooDeep, errors};

/// How the text of a string is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spelling {
    Escaped,
    Verbatim,
    Raw,
}

impl Lexer<'_> {
    pub(super) fn character(&mut self, start: usize) {
        let mut units = Vec::new();
        while self.peek().is_some_and(|next| next != '\'' && !is_line_break(next)) {
            self.text_character(Spelling::Escaped, &mut units);
        }
        if !self.eat("'") {
            self.report(errors::line_break_in_literal(self.span_from(start)));
        }
        match units.len() {
            0 => self.report(errors::empty_character(self.span_from(start))),
            1 => {}
            _ => self.report(errors::long_character(self.span_from(start))),
        }
        self.push_literal(Kind::Literal, start, Literal::Char(units.first().copied().unwrap_or(0)));
    }

    /// Reads a string of any kind. The position is after its prefix and its first quote.
    pub(super) fn string(&mut self, start: usize) -> Result<(), TooDeep> {
        let prefix = &self.text[start..self.position];
        let dollars = prefix.matches('$').count();
        let spelling = if prefix.contains('@') { Spelling::Verbatim } else { Spelling::Escaped };
        if spelling == Spelling::Escaped && self.run_of(b'"') >= 2 {
            self.note(self.span_from(start), Feature::RawStrings);
            return self.raw_string(start, dollars);
        }
        if prefix.starts_with("@$") {
            self.note(self.span_from(start), Feature::VerbatimBeforeInterpolated);
        }
        if dollars > 1 {
            self.report(errors::repeated_dollar(self.span_from(start)));
        }
        if dollars > 0 {
            return self.interpolated_string(start, spelling);
        }
        let units = self.text_until(spelling, &[]);
        self.closing_quote(start, spelling);
        self.push_string(start, units);
        Ok(())
    }

    /// Adds a string that is not interpolated, with its `u8` suffix if it has one.
    pub(super) fn push_string(&mut self, start: usize, units: Vec<u16>) {
        let literal = if self.eat("u8") || self.eat("U8") {
            let text = String::from_utf16(&units).unwrap_or_else(|_| {
                self.report(errors::invalid_utf8_string(self.span_from(start)));
                String::new()
            });
            Literal::Utf8String(text.into_bytes().into())
        } else {
            Literal::String(units.into())
        };
        self.push_literal(Kind::Literal, start, literal);
    }

    fn interpolated_string(&mut self, start: usize, spelling: Spelling) -> Result<(), TooDeep> {
        self.push(Kind::InterpolationStart, start, Value::None);
        loop {
            let text_start = self.position;
            let units = self.text_until(spelling, &['{', '}']);
            self.push_literal(Kind::InterpolationText, text_start, Literal::String(units.into()));
            let brace = self.position;
            if self.eat("{") {
                self.hole(brace, spelling, 1)?;
            } else if self.eat("}") {
                self.report(errors::lone_closing_brace(self.span_from(brace)));
            } else {
                self.closing_quote(start, spelling);
                self.push(Kind::InterpolationEnd, brace, Value::None);
                return Ok(());
            }
        }
    }

    /// Reads text up to the end of the string or one of `braces`. A doubled brace is text.
    fn text_until(&mut self, spelling: Spelling, braces: &[char]) -> Vec<u16> {
        let mut units = Vec::new();
        while let Some(next) = self.peek().filter(|&next| spelling == Spelling::Verbatim || !is_line_break(next)) {
            if next == '"' || braces.contains(&next) {
                if self.rest().as_bytes().get(1) != Some(&(next as u8))
                    || (next == '"' && spelling == Spelling::Escaped)
                {
                    break;
                }
                self.position += 1;
            }
            self.text_character(spelling, &mut units);
        }
        units
    }

    fn closing_quote(&mut self, start: usize, spelling: Spelling) {
        if !self.eat("\"") {
            let span = self.span(start..start + 1);
            let is_verbatim = spelling == Spelling::Verbatim;
            self.report(if is_verbatim {
                errors::unterminated_string(span)
            } else {
                errors::line_break_in_literal(span)
            });
        }
    }

    /// Reads a hole, from after its opening braces at `start` to after as many closing ones.
    pub(super) fn hole(&mut self, start: usize, spelling: Spelling, braces: usize) -> Result<(), TooDeep> {
        if self.open_holes == MAX_LOOKAHEAD_DEPTH {
            return Err(TooDeep(self.span_from(start)));
        }
        self.push(Kind::HoleOpen, start, Value::None);
        self.open_holes += 1;
        self.hole_expression()?;
        self.open_holes -= 1;
        if self.rest().starts_with(':') {
            self.hole_format(spelling);
        }
        let closer = self.position;
        let found = self.run_of(b'}').min(braces);
        self.position += found;
        if found == 0 {
            self.report(errors::unclosed_hole(self.span(start..start + braces)));
        } else if found < braces {
            self.report(errors::too_few_closing_braces(self.span(start..start + braces), braces));
        }
        self.push(Kind::HoleClose, closer, Value::None);
        Ok(())
    }

    /// Reads tokens up to a `:` or `}` that is outside any brackets.
    fn hole_expression(&mut self) -> Result<(), TooDeep> {
        let mut depth = 0usize;
        while let Some((kind, start)) = self.scan() {
            match kind {
                Some(Kind::OpenParen | Kind::OpenBracket | Kind::OpenBrace) => depth += 1,
                Some(Kind::CloseParen | Kind::CloseBracket | Kind::CloseBrace) if depth > 0 => depth -= 1,
                _ if depth == 0 && matches!(kind, Some(Kind::Colon | Kind::CloseBrace))
                    || self.ends_string(kind, start) =>
                {
                    self.position = start;
                    break;
                }
                _ => {}
            }
            self.finish_token(kind, start)?;
        }
        Ok(())
    }

    /// Whether this token in a hole is a quote that nothing closes, which is then the enclosing string's own.
    fn ends_string(&self, kind: Option<Kind>, start: usize) -> bool {
        kind == Some(Kind::Quote)
            && self.position == start + 1
            && self.rest().chars().find(|&next| next == '"' || is_line_break(next)) != Some('"')
    }

    fn hole_format(&mut self, spelling: Spelling) {
        let start = self.position;
        self.position += 1;
        let mut units = Vec::new();
        while self.peek().is_some_and(|next| next != '}' && !is_line_break(next)) {
            let is_doubled_quote = spelling == Spelling::Verbatim && self.run_of(b'"') >= 2;
            self.position += usize::from(is_doubled_quote);
            if !is_doubled_quote && self.rest().starts_with('"') {
                break;
            }
            self.text_character(spelling, &mut units);
        }
        if units.is_empty() {
            self.report(errors::empty_format(self.span_from(start)));
        } else if self.text[..self.position].ends_with(char::is_whitespace) {
            self.report(errors::format_ends_in_space(self.span_from(start)));
        }
        self.push_literal(Kind::HoleFormat, start, Literal::String(units.into()));
    }

    /// Decodes one character or escape sequence.
    pub(super) fn text_character(&mut self, spelling: Spelling, units: &mut Vec<u16>) {
        let start = self.position;
        let Some(character) = self.advance() else { return };
        if character == char::REPLACEMENT_CHARACTER && self.file.has_undecodable_bytes() {
            self.report_undecodable(self.span_from(start));
        }
        let value =
            if character == '\\' && spelling == Spelling::Escaped { self.escape() } else { Some(character.into()) };
        match value.map(|value| (value, char::from_u32(value))) {
            Some((_, Some(character))) => units.extend_from_slice(character.encode_utf16(&mut [0; 2])),
            Some((surrogate @ ..=0xffff, None)) => units.push(surrogate as u16),
            _ => {
                self.report(errors::unknown_escape(self.span_from(start), &self.text[start..self.position]));
                units.push(b'?'.into());
            }
        }
    }

    fn escape(&mut self) -> Option<u32> {
        self.peek().filter(|&next| !is_line_break(next))?;
        Some(match self.advance()? {
            character @ ('\'' | '"' | '\\') => character.into(),
            '0' => 0,
            'a' => 0x07,
            'b' => 0x08,
            'e' => {
                self.note(self.span_from(self.position - 1), Feature::EscapeCharacter);
                0x1b
            }
            'f' => 0x0c,
            'n' => 0x0a,
            'r' => 0x0d,
            't' => 0x09,
            'v' => 0x0b,
            'x' => self.hexadecimal(1..=4)?,
            'u' => self.hexadecimal(4..=4)?,
            'U' => self.hexadecimal(8..=8)?,
            _ => return None,
        })
    }

    pub(super) fn hexadecimal(&mut self, digits: RangeInclusive<usize>) -> Option<u32> {
        let length = self.rest().bytes().take(*digits.end()).take_while(u8::is_ascii_hexdigit).count();
        let text = &self.rest()[..length];
        self.position += length;
        u32::from_str_radix(text, 16).ok().filter(|_| digits.contains(&length))
    }
}
