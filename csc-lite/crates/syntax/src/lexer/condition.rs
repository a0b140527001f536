//! The words of a directive's line, and the expressions of `#if` and `#elif` (ECMA-334 §6.5.3).

use rustc_hash::FxHashSet;

use super::identifier::is_identifier_part;
use crate::MAX_LOOKAHEAD_DEPTH;

/// What is left of a directive's line.
pub struct Words<'a>(pub &'a str);

impl<'a> Words<'a> {
    pub fn eat(&mut self, text: &str) -> bool {
        self.0.trim_start().strip_prefix(text).map(|rest| self.0 = rest).is_some()
    }

    /// The next identifier or number, or nothing if something else is next.
    pub fn word(&mut self) -> &'a str {
        let text = self.0.trim_start();
        self.0 = text.trim_start_matches(is_identifier_part);
        &text[..text.len() - self.0.len()]
    }

    pub fn quoted(&mut self) -> Option<&'a str> {
        let (text, rest) = self.0.trim_start().strip_prefix('"')?.split_once('"')?;
        self.0 = rest;
        Some(text)
    }

    /// Whether nothing but a comment is left.
    pub fn is_finished(&self) -> bool {
        let rest = self.0.trim_start();
        rest.is_empty() || rest.starts_with("//")
    }

    /// Evaluates an expression, if it is well formed.
    pub fn condition(&mut self, defined: &FxHashSet<String>) -> Option<bool> {
        self.disjunction(defined, 0)
    }

    fn disjunction(&mut self, defined: &FxHashSet<String>, depth: usize) -> Option<bool> {
        let mut value = self.conjunction(defined, depth)?;
        while self.eat("||") {
            value |= self.conjunction(defined, depth)?;
        }
        Some(value)
    }

    fn conjunction(&mut self, defined: &FxHashSet<String>, depth: usize) -> Option<bool> {
        let mut value = self.equality(defined, depth)?;
        while self.eat("&&") {
            value &= self.equality(defined, depth)?;
        }
        Some(value)
    }

    fn equality(&mut self, defined: &FxHashSet<String>, depth: usize) -> Option<bool> {
        let mut value = self.unary(defined, depth)?;
        loop {
            if self.eat("==") {
                value = value == self.unary(defined, depth)?;
            } else if self.eat("!=") {
                value ^= self.unary(defined, depth)?;
            } else {
                return Some(value);
            }
        }
    }

    fn unary(&mut self, defined: &FxHashSet<String>, depth: usize) -> Option<bool> {
        if depth == MAX_LOOKAHEAD_DEPTH {
            return None;
        }
        if self.eat("!") {
            return self.unary(defined, depth + 1).map(|value| !value);
        }
        if self.eat("(") {
            return self.disjunction(defined, depth + 1).filter(|_| self.eat(")"));
        }
        match self.word() {
            "true" => Some(true),
            "false" => Some(false),
            symbol => is_symbol(symbol).then(|| defined.contains(symbol)),
        }
    }
}

pub fn is_symbol(word: &str) -> bool {
    word.starts_with(|first: char| !first.is_ascii_digit())
}
