//! Properties, and the expansion of `$(Name)`.

use std::collections::HashMap;
use std::path::Path;

use super::document::Element;
use super::{conditions, escape, functions, unescape};
use crate::project::error::{Place, Result};

/// A property that doubles itself a few dozen times would otherwise fill the memory.
const MAX_LENGTH: usize = 1 << 20;
const MAX_NESTING: usize = 100;

pub struct Properties {
    pub project: Place,
    /// By name in lower case, still escaped. A value that is not understood is an error only for whoever reads it.
    values: HashMap<String, (Result<String>, Place)>,
}

impl Properties {
    pub fn new(project: &Path) -> Self {
        Self { project: Place::of(project), values: HashMap::new() }
    }

    /// Sets a property to `text`, expanded.
    pub fn set(&mut self, name: &str, text: &str, place: &Place) {
        self.values.insert(name.to_lowercase(), (self.expand(text, place), place.clone()));
    }

    pub fn set_if_empty(&mut self, name: &str, text: &str) -> Result<()> {
        if self.get(name)?.is_none() {
            self.set(name, text, &self.project.clone());
        }
        Ok(())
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
        self.values.get(&name.to_lowercase()).map_or(&self.project, |(_, place)| place)
    }

    pub(super) fn read_group(&mut self, group: &Element) {
        let is_group_admitted = self.admits(group);
        for property in &group.children {
            match is_group_admitted.clone().and_then(|is_admitted| Ok(is_admitted && self.admits(property)?)) {
                Ok(true) => self.set(&property.name, &property.text, &property.place),
                Ok(false) => {}
                Err(error) => {
                    drop(self.values.insert(property.name.to_lowercase(), (Err(error), property.place.clone())))
                }
            }
        }
    }

    /// Whether an element has no condition, or one that holds.
    pub(super) fn admits(&self, element: &Element) -> Result<bool> {
        element.attribute("Condition").map_or(Ok(true), |condition| conditions::holds(condition, self, &element.place))
    }

    /// The result is still escaped.
    pub(super) fn expand(&self, text: &str, place: &Place) -> Result<String> {
        let (mut expanded, mut rest) = (String::new(), text);
        while let Some((before, after)) = rest.split_once("$(") {
            let (inner, after) = split_parenthesis(after)
                .ok_or_else(|| place.error(format!("a '$(' in '{text}' is not closed, or nests too deeply")))?;
            let is_name = inner.trim().chars().all(|it| it.is_alphanumeric() || "_-".contains(it));
            expanded += before;
            expanded +=
                &if is_name { self.escaped(inner.trim(), place)? } else { functions::call(inner.trim(), self, place)? };
            if expanded.len() > MAX_LENGTH {
                return Err(place.error("a value is longer than 1 MB"));
            }
            rest = after;
        }
        Ok(expanded + rest)
    }

    /// Reserved properties come first, and the environment last.
    pub(super) fn escaped(&self, name: &str, place: &Place) -> Result<String> {
        let key = name.to_lowercase();
        let of_file = |place: &Place, part: &str, folder_end: &str| {
            let file = &place.file;
            Some(escape(&match part {
                "" | "file" => file.file_name()?.to_string_lossy(),
                "name" => file.file_stem()?.to_string_lossy(),
                "fullpath" => file.to_string_lossy(),
                "extension" => format!(".{}", file.extension()?.display()).into(),
                "directory" => place.folder().to_string_lossy() + folder_end,
                _ => return None,
            }))
        };
        let reserved = key.strip_prefix("msbuildthisfile").and_then(|part| of_file(place, part, "/"));
        match reserved.or_else(|| of_file(&self.project, key.strip_prefix("msbuildproject")?, "")) {
            Some(value) => Ok(value),
            None => self
                .values
                .get(&key)
                .map_or_else(|| Ok(std::env::var(name).unwrap_or_default()), |(value, _)| value.clone()),
        }
    }
}

/// Splits text that follows a `(` around the `)` that closes it.
pub(super) fn split_parenthesis(text: &str) -> Option<(&str, &str)> {
    let mut depth = 1;
    for (offset, character) in text.char_indices() {
        match character {
            '(' if depth == MAX_NESTING => return None,
            '(' => depth += 1,
            ')' if depth == 1 => return Some((&text[..offset], &text[offset + 1..])),
            ')' => depth -= 1,
            _ => {}
        }
    }
    None
}
