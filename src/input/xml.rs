//! An XML file as a tree that owns its text, with the line of each element.

use std::io;
use std::path::Path;

pub use clr_lite_xml::MAX_DEPTH;
use clr_lite_xml::Node;

use super::{FileKind, Place};

#[derive(Clone)]
pub struct Element {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub text: String,
    pub children: Vec<Element>,
    pub place: Place,
}

impl Element {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    pub fn children_named(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    fn of(node: Node, place_at: &impl Fn(usize) -> Place) -> Self {
        let text: String = node.children().filter(Node::is_text).filter_map(|child| child.text()).collect();
        Self {
            name: node.tag_name().name().to_owned(),
            attributes: node.attributes().map(|it| (it.name().to_owned(), it.value().to_owned())).collect(),
            text: text.trim().to_owned(),
            children: node.children().filter(Node::is_element).map(|child| Self::of(child, place_at)).collect(),
            place: place_at(node.range().start),
        }
    }
}

pub fn read(path: &Path) -> io::Result<Element> {
    let bytes = super::read(path, FileKind::Settings)?;
    let text = clr_lite_xml::decode(&bytes).map_err(io::Error::other)?;
    let start = text.len() - text.trim_start().len();
    let document = clr_lite_xml::parse(&text[start..]).map_err(io::Error::other)?;
    let line_ends: Vec<_> = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let file = Place::of(path);
    let place_at = |offset| file.at_line(line_ends.partition_point(|&end| end < start + offset) as u32 + 1);
    Ok(Element::of(document.root_element(), &place_at))
}
