//! Raw strings. Their closing line decides how much indentation every other line loses, so their texts are first only
//! located, and are decoded once the end is known.

use std::ops::Range;

use clr_lite_diagnostics::is_line_break;

use super::string::Spelling;
use super::{Lexer, is_blank};
use crate::token::{Kind, Value};
use crate::{Literal, TooDeep, errors};

#[derive(Clone, Copy)]
struct Delimiters {
    quotes: usize,
    /// How many braces open a hole. None do if this is zero.
    dollars: usize,
    is_multi_line: bool,
}

/// A stretch between holes, and the index of the literal that awaits its value.
struct Text {
    range: Range<usize>,
    literal: usize,
}

impl Lexer<'_> {
    /// The position is after the first quote.
    pub(super) fn raw_string(&mut self, start: usize, dollars: usize) -> Result<(), TooDeep> {
        let quotes = 1 + self.run_of(b'"');
        self.position += quotes - 1;
        let after_blanks = self.rest().trim_start_matches(is_blank);
        let delimiters = Delimiters { quotes, dollars, is_multi_line: after_blanks.starts_with(is_line_break) };
        if dollars > 0 {
            self.push(Kind::InterpolationStart, start, Value::None);
        }
        if delimiters.is_multi_line {
            self.position = self.text.len() - after_blanks.len();
            _ = self.eat("\r\n") || self.advance().is_some();
        }
        let mut texts = self.raw_texts(delimiters)?;
        let closer = self.position;
        let found = self.run_of(b'"');
        self.position += found;
        let mut indentation = "";
        if found == 0 {
            self.report(errors::unterminated_raw_string(self.span_from(closer)));
        } else if found > quotes {
            self.report(errors::too_many_quotes(self.span_from(closer + quotes)));
        } else if let (true, Some(last)) = (delimiters.is_multi_line, texts.last_mut()) {
            indentation = &self.text[self.remove_closing_line(&mut last.range)];
        }
        for (index, text) in texts.iter().enumerate() {
            let units = self.dedent(text.range.clone(), indentation, index == 0, index + 1 == texts.len());
            if dollars == 0 {
                self.push_string(start, units);
                return Ok(());
            }
            self.literals[text.literal] = Literal::String(units.into());
        }
        self.push(Kind::InterpolationEnd, closer, Value::None);
        Ok(())
    }

    /// Reads texts and holes up to the closing quotes.
    fn raw_texts(&mut self, delimiters: Delimiters) -> Result<Vec<Text>, TooDeep> {
        let mut texts = Vec::new();
        loop {
            let start = self.position;
            self.skip_raw_text(delimiters);
            texts.push(Text { range: start..self.position, literal: self.literals.len() });
            if delimiters.dollars > 0 {
                self.push_literal(Kind::InterpolationText, start, Literal::Null);
            }
            if !self.rest().starts_with('{') {
                return Ok(texts);
            }
            self.position += delimiters.dollars;
            self.hole(self.position - delimiters.dollars, Spelling::Raw, delimiters.dollars)?;
        }
    }

    fn skip_raw_text(&mut self, Delimiters { quotes, dollars, is_multi_line }: Delimiters) {
        while let Some(next) = self.peek().filter(|&next| is_multi_line || !is_line_break(next)) {
            let length = if matches!(next, '"' | '{' | '}') { self.run_of(next as u8) } else { next.len_utf8() };
            let run = self.span(self.position..self.position + length);
            match next {
                '"' if length >= quotes => return,
                '{' if dollars > 0 && length >= dollars => {
                    if length >= 2 * dollars {
                        self.report(errors::too_many_opening_braces(run));
                    }
                    self.position += length - dollars;
                    return;
                }
                '}' if dollars > 0 && length >= dollars => self.report(errors::too_many_closing_braces(run)),
                _ => {}
            }
            self.position += length;
        }
    }

    /// Cuts the closing line, and the break before it, from the last text. Gives that line's white space.
    fn remove_closing_line(&mut self, last: &mut Range<usize>) -> Range<usize> {
        let before = self.text[..last.end].trim_end_matches(is_blank);
        let indentation = before.len()..last.end;
        let quotes = self.span_from(last.end);
        match before.strip_suffix("\r\n").or_else(|| before.strip_suffix(is_line_break)) {
            Some(content) if content.len() >= last.start => {
                last.end = content.len();
                return indentation;
            }
            Some(_) => self.report(errors::raw_string_without_lines(quotes)),
            None => self.report(errors::raw_closer_not_alone(quotes)),
        }
        0..0
    }

    fn dedent(&mut self, range: Range<usize>, indentation: &str, is_first: bool, is_last: bool) -> Vec<u16> {
        let resume = std::mem::replace(&mut self.position, range.start);
        let mut units = Vec::new();
        let mut starts_line = is_first;
        loop {
            if starts_line && !self.eat(indentation) {
                let start = self.position;
                let after_blanks = self.text[start..range.end].trim_start_matches(is_blank);
                self.position = range.end - after_blanks.len();
                let is_blank_line = after_blanks.starts_with(is_line_break) || (after_blanks.is_empty() && is_last);
                if !is_blank_line {
                    self.report(errors::raw_line_indentation(self.span_from(start)));
                }
            }
            if self.position >= range.end {
                break;
            }
            starts_line = self.rest().starts_with(is_line_break);
            self.text_character(Spelling::Raw, &mut units);
        }
        self.position = resume;
        units
    }
}
