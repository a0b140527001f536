//! Items: lists of files or names, each with its metadata.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::Arc;

use super::Properties;
use super::budget::{self, Budget};
use super::paths::{self, Patterns};
use super::text::{list, unescape};
use crate::input::Place;
use crate::input::xml::Element;
use crate::project::error::{Result, excerpt};

/// The attributes of an item's element that are not metadata.
const OPERATIONS: [&str; 5] = ["Include", "Exclude", "Remove", "Update", "Condition"];

/// Values, by name in lower case.
type Metadata = BTreeMap<String, String>;

pub struct Item {
    /// As it was written.
    pub name: String,
    /// What the name means as a path, or the file that it matched.
    pub path: PathBuf,
    /// The items of one element share theirs until one is updated.
    pub metadata: Arc<Metadata>,
    pub place: Place,
}

impl Item {
    /// `None` if it is empty.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.metadata.get(&name.to_lowercase()).map(String::as_str).filter(|value| !value.is_empty())
    }

    pub fn is(&self, name: &str, value: &str) -> bool {
        self.get(name).is_some_and(|own| own.eq_ignore_ascii_case(value))
    }
}

/// Only the kinds of item that the build reads are evaluated, so what the others hold need not be understood.
pub struct Items(Vec<(&'static str, ItemList)>);

impl Items {
    pub fn new(kinds: impl IntoIterator<Item = &'static str>) -> Self {
        Self(kinds.into_iter().map(|kind| (kind, ItemList::default())).collect())
    }

    pub fn of(&self, kind: &str) -> impl Iterator<Item = &Item> + use<'_> {
        self.position(kind).into_iter().flat_map(|position| self.0[position].1.items.iter().flatten())
    }

    /// Adds items as an element with these attributes would.
    pub fn add(
        &mut self,
        kind: &str,
        attributes: &[(&str, &str)],
        properties: &Properties,
        place: &Place,
    ) -> Result<()> {
        let element = Element {
            name: kind.to_owned(),
            attributes: attributes.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())).collect(),
            text: String::new(),
            children: Vec::new(),
            place: place.clone(),
        };
        self.read(&element, properties)
    }

    pub(super) fn read_group(&mut self, group: &Element, properties: &Properties) -> Result<()> {
        let is_relevant = group.children.iter().any(|element| self.position(&element.name).is_some());
        if is_relevant && properties.admits(group)? {
            group.children.iter().try_for_each(|element| self.read(element, properties))?;
        }
        Ok(())
    }

    fn read(&mut self, element: &Element, properties: &Properties) -> Result<()> {
        match self.position(&element.name) {
            Some(position) if properties.admits(element)? => self.0[position].1.read(element, properties),
            _ => Ok(()),
        }
    }

    fn position(&self, kind: &str) -> Option<usize> {
        self.0.iter().position(|(known, _)| known.eq_ignore_ascii_case(kind))
    }
}

/// The items of one kind.
#[derive(Default)]
struct ItemList {
    /// One that has been removed leaves a gap, so that positions stay as they are.
    items: Vec<Option<Item>>,
    /// By [`paths::key`].
    positions: HashMap<String, Vec<usize>>,
}

impl ItemList {
    fn read(&mut self, element: &Element, properties: &Properties) -> Result<()> {
        let (place, folder, budget) = (&element.place, properties.project.folder(), &properties.budget);
        let patterns = |name| Patterns::parse(folder, &operand(element, name, properties)?, place, budget);
        let metadata = Arc::new(metadata(element, properties)?);

        for position in self.matching(&patterns("Remove")?, budget)? {
            self.items[position] = None;
        }
        for position in self.matching(&patterns("Update")?, budget)? {
            let Some(item) = &mut self.items[position] else { continue };
            budget.spend(steps_to_copy(&item.metadata) + steps_to_copy(&metadata))?;
            Arc::make_mut(&mut item.metadata).extend(Metadata::clone(&metadata));
        }
        let excluded = patterns("Exclude")?;
        for text in list(&operand(element, "Include", properties)?) {
            for path in paths::expand(folder, text, &excluded, place, budget)? {
                budget.spend(budget::ITEM + text.len())?;
                self.push(Item { name: unescape(text), path, metadata: Arc::clone(&metadata), place: place.clone() });
            }
        }
        Ok(())
    }

    fn push(&mut self, item: Item) {
        self.positions.entry(paths::key(&item.path)).or_default().push(self.items.len());
        self.items.push(Some(item));
    }

    fn matching(&self, patterns: &Patterns, budget: &Budget) -> Result<Vec<usize>> {
        let named = patterns.plain.iter().filter_map(|key| self.positions.get(key));
        let mut found: Vec<_> = named.flatten().copied().collect();
        budget.spend(found.len())?;
        if patterns.has_wildcards() {
            budget.spend(self.items.len())?;
            for (position, item) in self.items.iter().enumerate() {
                if let Some(item) = item
                    && patterns.has_wildcard_for(&item.path, budget)?
                {
                    found.push(position);
                }
            }
        }
        Ok(found)
    }
}

/// One of the [`OPERATIONS`], expanded and still escaped.
fn operand(element: &Element, name: &str, properties: &Properties) -> Result<String> {
    let text = properties.expand(element.attribute(name).unwrap_or_default(), &element.place)?;
    if text.contains("@(") {
        return Err(element.place.unsupported(format!("the list of items in '{}'", excerpt(&text))));
    }
    Ok(text)
}

fn metadata(element: &Element, properties: &Properties) -> Result<Metadata> {
    let mut metadata = Metadata::new();
    let mut set = |name: &str, text| {
        metadata.insert(name.to_lowercase(), unescape(&properties.expand(text, &element.place)?));
        Ok(())
    };
    for (name, text) in element.attributes.iter().filter(|(name, _)| !OPERATIONS.contains(&name.as_str())) {
        set(name, text)?;
    }
    for child in &element.children {
        if properties.admits(child)? {
            set(&child.name, &child.text)?;
        }
    }
    Ok(metadata)
}

fn steps_to_copy(metadata: &Metadata) -> usize {
    metadata.iter().map(|(name, value)| budget::ITEM + name.len() + value.len()).sum()
}
