//! Items: lists of files or names, each with its metadata.

use std::collections::HashMap;
use std::path::PathBuf;

use super::document::Element;
use super::paths::{self, Wildcard};
use super::{Properties, list, unescape};
use crate::project::error::{Place, Result};

const OPERATIONS: [&str; 5] = ["Include", "Exclude", "Remove", "Update", "Condition"];

#[derive(Clone)]
pub struct Item {
    /// As it was written.
    pub name: String,
    /// What the name means as a path, or the file that it matched.
    pub path: PathBuf,
    /// Later ones win.
    pub metadata: Vec<(String, String)>,
    pub place: Place,
}

impl Item {
    /// `None` if it is empty.
    pub fn get(&self, name: &str) -> Option<&str> {
        let found = self.metadata.iter().rfind(|(own, _)| own.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str()).filter(|value| !value.is_empty())
    }

    pub fn is(&self, name: &str, value: &str) -> bool {
        self.get(name).is_some_and(|own| own.eq_ignore_ascii_case(value))
    }
}

/// Only the kinds of item that the build reads are evaluated, so what the others hold need not be understood.
pub struct Items(HashMap<String, Vec<Item>>);

impl Items {
    pub fn new<'a>(kinds: impl IntoIterator<Item = &'a str>) -> Self {
        Self(kinds.into_iter().map(|kind| (kind.to_lowercase(), Vec::new())).collect())
    }

    pub fn of(&self, kind: &str) -> &[Item] {
        &self.0[&kind.to_lowercase()]
    }

    /// Adds items as an element with these attributes would.
    pub fn add(
        &mut self,
        kind: &str,
        attributes: &[(&str, &str)],
        properties: &Properties,
        place: &Place,
    ) -> Result<()> {
        let attributes = attributes.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())).collect();
        let element = Element {
            name: kind.to_owned(),
            attributes,
            text: String::new(),
            children: Vec::new(),
            place: place.clone(),
        };
        self.read(&element, properties)
    }

    pub(super) fn read_group(&mut self, group: &Element, properties: &Properties) -> Result<()> {
        for element in &group.children {
            if self.0.contains_key(&element.name.to_lowercase())
                && properties.admits(group)?
                && properties.admits(element)?
            {
                self.read(element, properties)?;
            }
        }
        Ok(())
    }

    fn read(&mut self, element: &Element, properties: &Properties) -> Result<()> {
        let (place, folder) = (&element.place, properties.project.folder());
        let operand = |name| match properties.expand(element.attribute(name).unwrap_or_default(), place)? {
            text if text.contains("@(") => Err(place.unsupported(format!("the list of items in '{text}'"))),
            text => Ok(text),
        };
        let wildcards =
            |name| list(&operand(name)?).map(|text| Wildcard::new(folder, text, place)).collect::<Result<Vec<_>>>();
        let (removed, updated, excluded) = (wildcards("Remove")?, wildcards("Update")?, wildcards("Exclude")?);
        let metadata = metadata(element, properties)?;

        let items = self.0.entry(element.name.to_lowercase()).or_default();
        items.retain(|item| !removed.iter().any(|it| it.matches(&item.path)));
        for item in items.iter_mut().filter(|item| updated.iter().any(|it| it.matches(&item.path))) {
            item.metadata.extend_from_slice(&metadata);
        }
        for text in list(&operand("Include")?) {
            let item = |path| Item { name: unescape(text), path, metadata: metadata.clone(), place: place.clone() };
            items.extend(paths::expand(folder, text, &excluded, place)?.into_iter().map(item));
        }
        Ok(())
    }
}

fn metadata(element: &Element, properties: &Properties) -> Result<Vec<(String, String)>> {
    let mut written: Vec<_> = element
        .attributes
        .iter()
        .filter(|(name, _)| !OPERATIONS.contains(&name.as_str()))
        .map(|(name, text)| (name, text))
        .collect();
    for child in &element.children {
        written.extend(properties.admits(child)?.then_some((&child.name, &child.text)));
    }
    written
        .into_iter()
        .map(|(name, text)| Ok((name.clone(), unescape(&properties.expand(text, &element.place)?))))
        .collect()
}
