//! The language of `Condition` attributes.

use std::cmp::Ordering;

use super::properties::split_parenthesis;
use super::{Properties, paths, unescape};
use crate::project::error::{Place, ProjectError, Result};
use crate::project::versions::Version;

pub fn holds(text: &str, properties: &Properties, place: &Place) -> Result<bool> {
    Ok(text.trim().is_empty() || Condition { whole: text, rest: text, properties, place, is_needed: true }.all()?)
}

#[derive(Clone, Copy)]
struct Condition<'a> {
    whole: &'a str,
    rest: &'a str,
    properties: &'a Properties,
    place: &'a Place,
    /// False in an operand that `and` or `or` skips, which is parsed but not evaluated.
    is_needed: bool,
}

impl Condition<'_> {
    fn all(mut self) -> Result<bool> {
        let value = self.chain("or", true, |this| this.chain("and", false, Self::negation))?;
        if self.rest.trim().is_empty() { Ok(value) } else { Err(self.error()) }
    }

    fn error(&self) -> ProjectError {
        self.place.error(format!("the condition \"{}\" is not understood", self.whole.trim()))
    }

    fn eat(&mut self, word: &str) -> bool {
        let rest =
            self.rest.trim_start().split_at_checked(word.len()).filter(|(start, _)| start.eq_ignore_ascii_case(word));
        rest.inspect(|(_, rest)| self.rest = rest).is_some()
    }

    /// Operands joined by a word, which gives `decisive` if any of them does.
    fn chain(&mut self, word: &str, decisive: bool, operand: fn(&mut Self) -> Result<bool>) -> Result<bool> {
        let (was_needed, mut is_decided) = (self.is_needed, operand(self)? == decisive);
        while self.eat(word) {
            self.is_needed &= !is_decided;
            is_decided |= operand(self)? == decisive;
        }
        self.is_needed = was_needed;
        Ok(is_decided == decisive)
    }

    fn negation(&mut self) -> Result<bool> {
        let mut is_negated = false;
        while self.eat("!") {
            is_negated = !is_negated;
        }
        let value = if let Some(inner) = self.parenthesised("")? {
            inner.all()?
        } else if let Some(mut inner) = self.parenthesised("exists")? {
            let path = inner.operand()?;
            !path.is_empty() && paths::resolve(self.place.folder(), &path).exists()
        } else if let Some(mut inner) = self.parenthesised("hastrailingslash")? {
            inner.operand()?.ends_with(['/', '\\'])
        } else {
            self.comparison()?
        };
        Ok(value != is_negated)
    }

    fn parenthesised(&mut self, function: &str) -> Result<Option<Self>> {
        let mut ahead = *self;
        if !ahead.eat(function) || !ahead.eat("(") {
            return Ok(None);
        }
        (ahead.rest, self.rest) = split_parenthesis(ahead.rest).ok_or_else(|| self.error())?;
        Ok(Some(ahead))
    }

    fn comparison(&mut self) -> Result<bool> {
        let left = self.operand()?;
        let operator = ["==", "!=", "<=", ">=", "<", ">"].into_iter().find(|operator| self.eat(operator));
        let right = if operator.is_some() { self.operand()? } else { String::new() };
        let is_equal =
            left.to_lowercase() == right.to_lowercase() || truth(&left).is_some_and(|left| Some(left) == truth(&right));
        let value = match operator {
            _ if !self.is_needed => Some(false),
            None => truth(&left),
            Some("==") => Some(is_equal),
            Some("!=") => Some(!is_equal),
            Some(operator) => {
                Version::parse(&left).zip(Version::parse(&right)).map(|(left, right)| match left.cmp(&right) {
                    Ordering::Less => operator.starts_with('<'),
                    Ordering::Equal => operator.ends_with('='),
                    Ordering::Greater => operator.starts_with('>'),
                })
            }
        };
        value.ok_or_else(|| self.error())
    }

    /// A quoted or bare string, expanded.
    fn operand(&mut self) -> Result<String> {
        let is_quoted = self.eat("'");
        let text = if is_quoted { self.rest } else { self.rest.trim_start() };
        let ends = |it: char| if is_quoted { it == '\'' } else { !it.is_alphanumeric() && !"_.$".contains(it) };
        let mut rest = text;
        while let Some(next) = rest.chars().next().filter(|&it| !ends(it)) {
            rest = match rest.strip_prefix("$(") {
                Some(inner) => split_parenthesis(inner).ok_or_else(|| self.error())?.1,
                None => &rest[next.len_utf8()..],
            };
        }
        let text = &text[..text.len() - rest.len()];
        self.rest = rest;
        if (if is_quoted { !self.eat("'") } else { text.is_empty() }) || (self.is_needed && text.contains("@(")) {
            return Err(self.error());
        }
        Ok(if self.is_needed { unescape(&self.properties.expand(text, self.place)?) } else { String::new() })
    }
}

fn truth(text: &str) -> Option<bool> {
    match text.to_lowercase().as_str() {
        "true" | "on" | "yes" => Some(true),
        "false" | "off" | "no" => Some(false),
        _ => None,
    }
}
