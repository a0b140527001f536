//! `<include>`, which takes elements from another file by a path of the form `docs/member[@name="x"]/*`.

use std::path::Path;
use std::{fs, io};

use roxmltree::{Document, Node};

#[derive(Debug, thiserror::Error)]
pub(crate) enum IncludeError {
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    #[error(transparent)]
    Malformed(#[from] roxmltree::Error),
    #[error("it is not a regular file")]
    NotAFile,
    #[error("of XPath, only names, '*', '//' and [@name='value'] are supported")]
    UnsupportedPath,
    #[error("includes are nested too deeply")]
    TooDeep,
}

/// The text of the elements that a path selects in a file, which is beside the source or else in the current folder.
pub(crate) fn select(source: &str, file: &str, path: &str) -> Result<String, IncludeError> {
    let beside = Path::new(source).with_file_name("").join(file.replace('\\', "/"));
    let found = if beside.exists() { &beside } else { Path::new(file) };
    if !found.metadata()?.is_file() {
        return Err(IncludeError::NotAFile);
    }
    let text = fs::read_to_string(found)?;
    let document = Document::parse(&text)?;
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
    Ok(nodes.iter().map(|node| &text[node.range()]).collect())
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
