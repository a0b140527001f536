//! Reading the XML that users write, in projects and documentation, within limits that keep the parser's stack and
//! memory small.

use std::borrow::Cow;

use roxmltree::ParsingOptions;
pub use roxmltree::{Document, Node};

pub const MAX_DEPTH: usize = 200;
const MAX_NODES: u32 = 500_000;

/// The start and the end of each kind of markup that may hold what looks like tags.
const OPAQUE: [(&str, &str); 3] = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")];

#[derive(Debug, thiserror::Error)]
pub enum XmlError {
    #[error("it is not UTF-8, and has no byte order mark that says what it is; save it as UTF-8")]
    Undecodable,
    #[error("its elements nest more than {MAX_DEPTH} deep")]
    TooDeep,
    #[error("it has more than {MAX_NODES} elements, texts and comments")]
    TooLarge,
    #[error("it is not well-formed XML: {0}")]
    Malformed(roxmltree::Error),
}

/// The text of a file, in UTF-8 or what its byte order mark says.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, XmlError> {
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    if is_damaged || text.contains('\0') { Err(XmlError::Undecodable) } else { Ok(text) }
}

pub fn parse(text: &str) -> Result<Document<'_>, XmlError> {
    // The parser recurses, and has no limit of its own.
    if depth(text) > MAX_DEPTH {
        return Err(XmlError::TooDeep);
    }
    let options = ParsingOptions { nodes_limit: MAX_NODES, ..ParsingOptions::default() };
    Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => XmlError::TooLarge,
        _ => XmlError::Malformed(error),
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
