//! An XML file as a tree that owns its text, with the line of each element.

use std::io;
use std::path::Path;

use roxmltree::{Document, Node, ParsingOptions};

use super::{FileKind, Place};

pub const MAX_DEPTH: usize = 200;
const MAX_NODES: u32 = 500_000;

/// The start and the end of each kind of markup that may hold what looks like tags.
const OPAQUE: [(&str, &str); 3] = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")];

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
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
    if is_damaged || text.contains('\0') {
        let cause = "it is not UTF-8, and has no byte order mark that says what it is; save it as UTF-8";
        return Err(io::Error::other(cause));
    }
    let start = text.len() - text.trim_start().len();
    let document = parse(&text[start..]).map_err(io::Error::other)?;
    let line_ends: Vec<_> = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let file = Place::of(path);
    let place_at = |offset| file.at_line(line_ends.partition_point(|&end| end < start + offset) as u32 + 1);
    Ok(Element::of(document.root_element(), &place_at))
}

fn parse(text: &str) -> Result<Document<'_>, String> {
    // The parser recurses, and has no limit of its own.
    if depth(text) > MAX_DEPTH {
        return Err(format!("its elements nest more than {MAX_DEPTH} deep"));
    }
    let options = ParsingOptions { nodes_limit: MAX_NODES, ..ParsingOptions::default() };
    Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => format!("it has more than {MAX_NODES} elements, texts and comments"),
        _ => format!("it is not well-formed XML: {error}"),
    })
}

/// How deeply the tags nest, as far as the text is well formed.
fn depth(mut rest: &str) -> usize {
    let (mut depth, mut deepest) = (0usize, 0);
    while let Some((_, markup)) = rest.split_once('<') {
        if let Some((inside, end)) = OPAQUE.iter().find_map(|(start, end)| Some((markup.strip_prefix(start)?, end))) {
            rest = inside.split_once(end).map_or("", |(_, after)| after);
            continue;
        }
        let tag;
        (tag, rest) = split_tag(markup);
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.ends_with('/') {
            depth += 1;
            deepest = deepest.max(depth);
        }
    }
    deepest
}

/// Splits around the first `>` that is not in an attribute's value.
fn split_tag(markup: &str) -> (&str, &str) {
    let mut open_quote = None;
    for (offset, character) in markup.char_indices() {
        match (open_quote, character) {
            (None, '>') => return (&markup[..offset], &markup[offset + 1..]),
            (None, '"' | '\'') => open_quote = Some(character),
            (Some(quote), _) if quote == character => open_quote = None,
            _ => {}
        }
    }
    (markup, "")
}
