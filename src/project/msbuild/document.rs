//! An XML file as a tree that owns its text, with the line of each element.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::project::error::{Place, Result};

const MAX_SIZE: u64 = 16 << 20;
const MAX_DEPTH: usize = 200;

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
}

pub fn read(path: &Path) -> Result<Element> {
    let (file, mut bytes) = (Place::of(path), Vec::new());
    File::open(path).and_then(|it| it.take(MAX_SIZE + 1).read_to_end(&mut bytes)).map_err(|error| file.error(error))?;
    if bytes.len() as u64 > MAX_SIZE {
        return Err(file.error("it is larger than 16 MB"));
    }
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
    if is_damaged || text.contains('\0') {
        return Err(file.error("it is not UTF-8, and has no byte order mark that says what it is; save it as UTF-8"));
    }
    if depth(&text) > MAX_DEPTH {
        return Err(file.error(format!("its elements nest more than {MAX_DEPTH} deep")));
    }
    let start = text.len() - text.trim_start().len();
    let document = roxmltree::Document::parse(&text[start..])
        .map_err(|error| file.error(format!("it is not well-formed XML: {error}")))?;
    let line_ends: Vec<_> = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let line_at = |offset: usize| line_ends.partition_point(|&end| end < start + offset) as u32 + 1;
    Ok(own(document.root_element(), path, &line_at))
}

/// How deeply the tags nest. The parser recurses, so it is asked before.
fn depth(text: &str) -> usize {
    let step = |depth: &mut usize, tag: &str| {
        let is_empty = tag.trim_end().ends_with("/>") || tag.starts_with(['!', '?']);
        *depth = if tag.starts_with('/') { depth.saturating_sub(1) } else { *depth + usize::from(!is_empty) };
        Some(*depth)
    };
    text.split('<').skip(1).scan(0, step).max().unwrap_or(0)
}

fn own(node: roxmltree::Node, file: &Path, line_at: &impl Fn(usize) -> u32) -> Element {
    Element {
        name: node.tag_name().name().to_owned(),
        attributes: node.attributes().map(|it| (it.name().to_owned(), it.value().to_owned())).collect(),
        text: node
            .children()
            .filter(roxmltree::Node::is_text)
            .filter_map(|it| it.text())
            .collect::<String>()
            .trim()
            .to_owned(),
        children: node.children().filter(roxmltree::Node::is_element).map(|child| own(child, file, line_at)).collect(),
        place: Place { file: file.to_owned(), line: Some(line_at(node.range().start)) },
    }
}
