//! `<include>`, which takes elements from another file by a path of the form `docs/member[@name="x"]/*`.

use std::collections::hash_map::{Entry, HashMap};
use std::path::{Path, PathBuf};
use std::{fs, io};

use clr_lite_xml::{Document, Node, XmlError};

const MAX_MEGABYTES: u64 = 16;
/// Included XML may include more, but not for ever.
const MAX_DEPTH: usize = 4;
const MAX_NESTED: usize = 1000;

#[derive(Debug, thiserror::Error)]
pub(crate) enum IncludeError {
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    #[error(transparent)]
    Malformed(#[from] XmlError),
    #[error("it is not a regular file")]
    NotAFile,
    #[error("it is larger than {MAX_MEGABYTES} MB")]
    TooLarge,
    #[error("of XPath, only names, '*', '//' and [@name='value'] are supported")]
    UnsupportedPath,
    #[error("an include may lead to {MAX_NESTED} others, {MAX_DEPTH} deep")]
    TooDeep,
}

/// The files that have been included. One file often serves every member, so each is parsed once.
pub(crate) struct Includes<'a> {
    texts: &'a boxcar::Vec<String>,
    documents: HashMap<PathBuf, Document<'a>>,
    /// How many includes the latest one in source has led to.
    nested: usize,
}

impl<'a> Includes<'a> {
    pub fn new(texts: &'a boxcar::Vec<String>) -> Self {
        Self { texts, documents: HashMap::new(), nested: 0 }
    }

    /// The text of what a path selects in a file, which is beside the source or else in the current folder.
    pub fn select(&mut self, source: &str, file: &str, path: &str, depth: usize) -> Result<String, IncludeError> {
        self.nested = if depth == 0 { 0 } else { self.nested + 1 };
        if depth == MAX_DEPTH || self.nested > MAX_NESTED {
            return Err(IncludeError::TooDeep);
        }
        let beside = Path::new(source).with_file_name("").join(file.replace('\\', "/"));
        let document = match self.documents.entry(if beside.exists() { beside } else { file.into() }) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                let text = &self.texts[self.texts.push(read(place.key())?)];
                place.insert(clr_lite_xml::parse(text)?)
            }
        };
        Ok(select(document, path)?.iter().map(|node| &document.input_text()[node.range()]).collect())
    }
}

fn read(file: &Path) -> Result<String, IncludeError> {
    match file.metadata()? {
        found if !found.is_file() => Err(IncludeError::NotAFile),
        found if found.len() > MAX_MEGABYTES << 20 => Err(IncludeError::TooLarge),
        _ => Ok(clr_lite_xml::decode(&fs::read(file)?)?.into_owned()),
    }
}

fn select<'a>(document: &'a Document, path: &str) -> Result<Vec<Node<'a, 'a>>, IncludeError> {
    let mut nodes = vec![document.root()];
    let mut is_in_brackets = false;
    let steps = path.strip_prefix('/').unwrap_or(path).split(|character| {
        is_in_brackets = character == '[' || is_in_brackets && character != ']';
        character == '/' && !is_in_brackets
    });
    for step in steps {
        nodes = match Step::parse(step.trim()).ok_or(IncludeError::UnsupportedPath)? {
            Step { name: "", .. } => with_descendants(&nodes),
            step => nodes.iter().flat_map(Node::children).filter(|&node| step.selects(node)).collect(),
        };
        nodes.sort();
    }
    Ok(nodes)
}

/// Some nodes, in the order of their document, and all those inside them, once each.
fn with_descendants<'a>(nodes: &[Node<'a, 'a>]) -> Vec<Node<'a, 'a>> {
    let mut all: Vec<Node> = Vec::new();
    for node in nodes {
        if all.last().is_none_or(|last| last < node) {
            all.extend(node.descendants());
        }
    }
    all
}

struct Step<'a> {
    /// Empty between the slashes of `//`.
    name: &'a str,
    attributes: Vec<(&'a str, &'a str)>,
}

impl<'a> Step<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let mut pieces = text.strip_suffix(']').unwrap_or(text).split("[@");
        let is_plain = |name: &&str| *name == "*" || name.chars().all(|it| it.is_alphanumeric() || "_-.".contains(it));
        let name = pieces.next().filter(is_plain).filter(|name| !name.starts_with('.'))?;
        let attribute = |piece: &'a str| {
            let (name, value) = piece.strip_suffix(']').unwrap_or(piece).split_once('=')?;
            Some((name.trim(), value.trim().strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])?))
        };
        Some(Step { name, attributes: pieces.map(attribute).collect::<Option<_>>()? })
    }

    fn selects(&self, node: Node) -> bool {
        node.is_element()
            && (self.name == "*" || node.has_tag_name(self.name))
            && self.attributes.iter().all(|&(name, value)| node.attribute(name) == Some(value))
    }
}
