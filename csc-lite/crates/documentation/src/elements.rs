//! Reads a comment as XML, and rewrites it with its crefs resolved and its includes filled in. The rest stays as it is.

use std::ops::Range;

use clr_lite_diagnostics::Span;
use clr_lite_symbols::ScopeId;
use clr_lite_xml::{Node, XmlError};

use crate::comments::Comment;
use crate::parameters::Mentions;
use crate::{Writer, crefs, errors, escaped};

/// A comment may have any number of elements, and a document has to have one.
const ROOT: (&str, &str) = ("<comment>", "</comment>");

#[derive(Default)]
pub(crate) struct Rendered {
    pub text: String,
    /// The name and the contents of each `<param>`.
    pub parameter_descriptions: Vec<(String, String)>,
    include_depth: usize,
}

/// A stretch of a document, and what replaces it.
type Edit = (Range<usize>, String);

fn edited(source: &str, range: Range<usize>, edits: &[Edit]) -> String {
    let (mut text, mut position) = (String::new(), range.start);
    let later = &edits[edits.partition_point(|(replaced, _)| replaced.start < range.start)..];
    for (replaced, replacement) in later.iter().take_while(|(replaced, _)| replaced.start < range.end) {
        text.extend([&source[position..replaced.start], replacement]);
        position = replaced.end;
    }
    text + &source[position..range.end]
}

impl Writer<'_> {
    /// Adds a comment to what has been rendered, unless it is not well-formed.
    pub(crate) fn render(
        &mut self,
        comment: &Comment,
        scope: ScopeId,
        out: &mut Rendered,
        mentions: &mut Mentions,
    ) -> Option<()> {
        let source = [ROOT.0, &comment.text, ROOT.1].concat();
        let document = clr_lite_xml::parse(&source).map_err(|cause| self.report_malformed(comment, &cause)).ok()?;
        let place = |offset: usize| comment.place(offset - ROOT.0.len());
        let mut edits: Vec<Edit> = Vec::new();
        for element in document.root_element().descendants().skip(1).filter(Node::is_element) {
            if edits.last().is_some_and(|(replaced, _)| replaced.contains(&element.range().start)) {
                continue;
            }
            if element.has_tag_name("include") {
                let included = self.include(element, place(element.range().start), scope, out.include_depth, mentions);
                edits.extend(included.map(|text| (element.range(), text)));
            } else if let Some(cref) = element.attribute_node("cref") {
                let id = crefs::resolve(
                    self.symbols,
                    scope,
                    cref.value(),
                    place(cref.range_value().start),
                    &mut self.diagnostics,
                );
                edits.push((cref.range_value(), escaped(&id)));
            } else if let Some(name) = element.attribute_node("name") {
                mentions.add(element.tag_name().name(), name.value(), place(name.range_value().start));
            }
        }
        for parameter in document.root_element().children().filter(|child| child.has_tag_name("param")) {
            if let (Some(name), Some(first), Some(last)) =
                (parameter.attribute("name"), parameter.first_child(), parameter.last_child())
            {
                let contents = edited(&source, first.range().start..last.range().end, &edits);
                out.parameter_descriptions.push((name.to_owned(), contents));
            }
        }
        out.text += &edited(&source, ROOT.0.len()..source.len() - ROOT.1.len(), &edits);
        Some(())
    }

    fn report_malformed(&mut self, comment: &Comment, error: &XmlError) {
        let XmlError::Malformed(cause) = error else {
            return self.diagnostics.push(errors::malformed(comment.place(0), error));
        };
        let line_start = comment.text.split_inclusive('\n').take(cause.pos().row as usize - 1).map(str::len).sum();
        // The position that the message ends with is not one in the source.
        let message = cause
            .to_string()
            .replace(&format!(" at {}", cause.pos()), "")
            .replace("'comment'", "the end of the comment");
        self.diagnostics.push(errors::malformed(comment.place(line_start), message));
    }

    fn include(
        &mut self,
        element: Node,
        at: Span,
        scope: ScopeId,
        depth: usize,
        mentions: &mut Mentions,
    ) -> Option<String> {
        let Some((file, path)) = element.attribute("file").zip(element.attribute("path")) else {
            self.diagnostics.push(errors::incomplete_include(at));
            return None;
        };
        let selected = self.includes.select(self.sources[at.file].path(), file, path, depth);
        let text = selected.map_err(|cause| self.diagnostics.push(errors::failed_include(at, file, cause))).ok()?;
        let mut inner = Rendered { include_depth: depth + 1, ..Rendered::default() };
        self.render(&Comment::included(text, at), scope, &mut inner, mentions).map(|()| inner.text)
    }
}
