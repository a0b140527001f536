//! The language of `Condition` attributes.
//!
//! ```text
//! disjunction = conjunction { "or" conjunction }
//! conjunction = negation { "and" negation }
//! negation    = { "!" } ( "(" disjunction ")" | function "(" operand ")" | operand [ operator operand ] )
//! ```

use std::cmp::Ordering;
use std::path::Path;

use super::text::{split_parenthesis, unescape};
use super::{Properties, paths};
use crate::input::Place;
use crate::input::xml::Element;
use crate::project::error::{ProjectError, Result, excerpt};
use crate::project::versions::Version;

/// Each comes before any that starts it.
const OPERATORS: [&str; 6] = ["==", "!=", "<=", ">=", "<", ">"];

/// The elements in whose conditions a path starts from their own file's folder, and not from the project's.
const RELATIVE_TO_OWN_FILE: [&str; 3] = ["Import", "ImportGroup", "PropertyGroup"];

pub fn holds(text: &str, properties: &Properties, element: &Element) -> Result<bool> {
    let place = &element.place;
    let folder =
        if RELATIVE_TO_OWN_FILE.contains(&element.name.as_str()) { place } else { &properties.project }.folder();
    let parser = Parser { whole: text, rest: text, properties, place, folder, is_needed: true };
    Ok(text.trim().is_empty() || parser.condition()?)
}

/// Evaluates as it parses.
#[derive(Clone, Copy)]
struct Parser<'a> {
    whole: &'a str,
    rest: &'a str,
    properties: &'a Properties,
    place: &'a Place,
    folder: &'a Path,
    /// False in an operand that `and` or `or` skips, which is parsed but not evaluated.
    is_needed: bool,
}

impl<'a> Parser<'a> {
    /// All that is left.
    fn condition(mut self) -> Result<bool> {
        self.properties.budget.spend(self.rest.len())?;
        let value = self.disjunction()?;
        if self.rest.trim().is_empty() { Ok(value) } else { Err(self.error()) }
    }

    fn disjunction(&mut self) -> Result<bool> {
        let was_needed = self.is_needed;
        let mut value = self.conjunction()?;
        while self.eat("or") {
            self.is_needed &= !value;
            value |= self.conjunction()?;
        }
        self.is_needed = was_needed;
        Ok(value)
    }

    fn conjunction(&mut self) -> Result<bool> {
        let was_needed = self.is_needed;
        let mut value = self.negation()?;
        while self.eat("and") {
            self.is_needed &= value;
            value &= self.negation()?;
        }
        self.is_needed = was_needed;
        Ok(value)
    }

    fn negation(&mut self) -> Result<bool> {
        let mut is_negated = false;
        while self.eat("!") {
            is_negated = !is_negated;
        }
        let value = if let Some(inner) = self.parenthesised("")? {
            inner.condition()?
        } else if let Some(mut inner) = self.parenthesised("exists")? {
            let path = inner.operand()?;
            !path.is_empty() && paths::resolve(self.folder, &path).exists()
        } else if let Some(mut inner) = self.parenthesised("hastrailingslash")? {
            inner.operand()?.ends_with(['/', '\\'])
        } else {
            self.comparison()?
        };
        Ok(value != is_negated)
    }

    /// If `function(` comes next, skips the call and gives a parser for what is in its parentheses.
    fn parenthesised(&mut self, function: &str) -> Result<Option<Self>> {
        let mut inner = *self;
        if !inner.eat(function) || !inner.eat("(") {
            return Ok(None);
        }
        (inner.rest, self.rest) = split_parenthesis(inner.rest).ok_or_else(|| self.error())?;
        Ok(Some(inner))
    }

    fn comparison(&mut self) -> Result<bool> {
        let left = self.operand()?;
        let value = match OPERATORS.into_iter().find(|operator| self.eat(operator)) {
            Some(operator) => compare(&left, operator, &self.operand()?),
            None => truth(&left),
        };
        if self.is_needed { value.ok_or_else(|| self.error()) } else { Ok(false) }
    }

    /// A quoted or bare string, expanded.
    fn operand(&mut self) -> Result<String> {
        let (text, is_whole) = if self.eat("'") {
            (self.take_until(|character| character == '\'')?, self.eat("'"))
        } else {
            self.rest = self.rest.trim_start();
            let text = self.take_until(|character| !character.is_alphanumeric() && !"_.$".contains(character))?;
            (text, !text.is_empty())
        };
        if !is_whole || self.is_needed && text.contains("@(") {
            return Err(self.error());
        }
        Ok(if self.is_needed { unescape(&self.properties.expand(text, self.place)?) } else { String::new() })
    }

    /// What is inside `$(` and `)` ends nothing.
    fn take_until(&mut self, is_end: impl Fn(char) -> bool) -> Result<&'a str> {
        let start = self.rest;
        while let Some(next) = self.rest.chars().next().filter(|&next| !is_end(next)) {
            self.rest = match self.rest.strip_prefix("$(") {
                Some(inner) => split_parenthesis(inner).ok_or_else(|| self.error())?.1,
                None => &self.rest[next.len_utf8()..],
            };
        }
        Ok(&start[..start.len() - self.rest.len()])
    }

    fn eat(&mut self, word: &str) -> bool {
        match self.rest.trim_start().split_at_checked(word.len()) {
            Some((start, rest)) if start.eq_ignore_ascii_case(word) => {
                self.rest = rest;
                true
            }
            _ => false,
        }
    }

    fn error(&self) -> ProjectError {
        self.place.error(format!("the condition \"{}\" is not understood", excerpt(self.whole.trim())))
    }
}

/// `None` if the operands have no order.
fn compare(left: &str, operator: &str, right: &str) -> Option<bool> {
    Some(match operator {
        "==" => are_equal(left, right),
        "!=" => !are_equal(left, right),
        "<" => order(left, right)?.is_lt(),
        "<=" => order(left, right)?.is_le(),
        ">" => order(left, right)?.is_gt(),
        _ => order(left, right)?.is_ge(),
    })
}

fn are_equal(left: &str, right: &str) -> bool {
    left.to_lowercase() == right.to_lowercase()
        || truth(left).is_some_and(|left| Some(left) == truth(right))
        || number(left).is_some_and(|left| Some(left) == number(right))
}

/// Numbers are tried before versions, so `1.10` is less than `1.9`.
fn order(left: &str, right: &str) -> Option<Ordering> {
    match (number(left), number(right)) {
        (Some(left), Some(right)) => left.partial_cmp(&right),
        _ => Some(Version::parse(left)?.cmp(&Version::parse(right)?)),
    }
}

fn number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|_| !text.contains(char::is_alphabetic))
}

fn truth(text: &str) -> Option<bool> {
    match text.to_lowercase().as_str() {
        "true" | "on" | "yes" => Some(true),
        "false" | "off" | "no" => Some(false),
        _ => None,
    }
}
