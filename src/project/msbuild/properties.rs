//! Properties, and the expansion of `$(Name)`.

use std::collections::HashMap;

use super::budget::Budget;
use super::text::{escape, split_parenthesis, unescape};
use super::{conditions, functions};
use crate::input::Place;
use crate::input::xml::Element;
use crate::project::error::{Result, excerpt};

pub(super) const MAX_LENGTH: usize = 1 << 20;

pub struct Properties {
    pub project: Place,
    pub(super) budget: Budget,
    /// By name in lower case.
    values: HashMap<String, Property>,
}

struct Property {
    /// Still escaped. A value that is not understood is an error only for whoever reads it.
    value: Result<String>,
    place: Place,
    /// Whether it was given from outside, so that the project cannot change it.
    is_global: bool,
}

impl Properties {
    pub fn new(project: Place) -> Self {
        Self { budget: Budget::new(project.clone()), project, values: HashMap::new() }
    }

    /// Sets a property to `text`, expanded.
    pub fn set(&mut self, name: &str, text: &str, place: &Place) {
        self.store(name, self.expand(text, place), place);
    }

    pub fn set_if_empty(&mut self, name: &str, text: &str) -> Result<()> {
        if self.get(name)?.is_none() {
            self.set(name, text, &self.project.clone());
        }
        Ok(())
    }

    pub fn set_global(&mut self, name: &str, value: &str) {
        let property = Property { value: Ok(value.to_owned()), place: self.project.clone(), is_global: true };
        self.values.insert(name.to_lowercase(), property);
    }

    fn store(&mut self, name: &str, value: Result<String>, place: &Place) {
        let key = name.to_lowercase();
        if !self.values.get(&key).is_some_and(|known| known.is_global) {
            self.values.insert(key, Property { value, place: place.clone(), is_global: false });
        }
    }

    /// `None` if it is empty.
    pub fn get(&self, name: &str) -> Result<Option<String>> {
        Ok(Some(unescape(self.escaped(name, &self.project)?.trim())).filter(|value| !value.is_empty()))
    }

    pub fn is(&self, name: &str, value: &str) -> Result<bool> {
        Ok(self.get(name)?.is_some_and(|own| own.eq_ignore_ascii_case(value)))
    }

    /// Where a property was last set.
    pub fn place_of(&self, name: &str) -> &Place {
        self.values.get(&name.to_lowercase()).map_or(&self.project, |property| &property.place)
    }

    pub(super) fn read_group(&mut self, group: &Element) {
        let is_group_admitted = self.admits(group);
        for property in &group.children {
            match is_group_admitted.clone().and_then(|is_admitted| Ok(is_admitted && self.admits(property)?)) {
                Ok(true) => self.set(&property.name, &property.text, &property.place),
                Ok(false) => {}
                Err(error) => self.store(&property.name, Err(error), &property.place),
            }
        }
    }

    /// Whether an element has no condition, or one that holds.
    pub(super) fn admits(&self, element: &Element) -> Result<bool> {
        element.attribute("Condition").map_or(Ok(true), |condition| conditions::holds(condition, self, element))
    }

    /// The result is still escaped.
    pub(super) fn expand(&self, text: &str, place: &Place) -> Result<String> {
        self.budget.spend(text.len())?;
        let unclosed = || place.error(format!("a '$(' in '{}' is not closed, or nests too deeply", excerpt(text)));
        let (mut expanded, mut rest) = (String::new(), text);
        while let Some((before, after)) = rest.split_once("$(") {
            let inside;
            (inside, rest) = split_parenthesis(after).ok_or_else(unclosed)?;
            expanded += before;
            expanded += &self.substitute(inside.trim(), place)?;
            if expanded.len() > MAX_LENGTH {
                return Err(place.error("a value is longer than 1 MB"));
            }
        }
        Ok(expanded + rest)
    }

    /// The value of `$(text)`.
    fn substitute(&self, text: &str, place: &Place) -> Result<String> {
        let is_name = text.chars().all(|character| character.is_alphanumeric() || matches!(character, '_' | '-'));
        if is_name { self.escaped(text, place) } else { functions::call(text, self, place) }
    }

    /// Reserved properties come first, and the environment last.
    pub(super) fn escaped(&self, name: &str, place: &Place) -> Result<String> {
        let key = name.to_lowercase();
        let value = match (self.reserved(&key, place), self.values.get(&key)) {
            (Some(value), _) => escape(&value),
            (None, Some(property)) => property.value.clone()?,
            (None, None) => std::env::var(name).unwrap_or_default(),
        };
        self.budget.spend(value.len())?;
        Ok(value)
    }

    /// The properties that describe the project's file, or the one at `place`.
    fn reserved(&self, key: &str, place: &Place) -> Option<String> {
        let (place, part, end_of_folder) = match key.strip_prefix("msbuildthisfile") {
            Some(part) => (place, part, "/"),
            None => (&self.project, key.strip_prefix("msbuildproject")?, ""),
        };
        Some(match part {
            "" | "file" => place.file.file_name()?.display().to_string(),
            "name" => place.file.file_stem()?.display().to_string(),
            "fullpath" => place.file.display().to_string(),
            "extension" => format!(".{}", place.file.extension()?.display()),
            "directory" => format!("{}{end_of_folder}", place.folder().display()),
            _ => return None,
        })
    }
}
