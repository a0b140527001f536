//! The XML file of an assembly's documentation comments, and the warnings about them (ECMA-334 annex D).

mod comments;
mod crefs;
mod elements;
mod errors;
mod ids;
mod includes;
mod parameters;

use clr_lite_diagnostics::{Diagnostic, SourceMap};
use clr_lite_symbols::{Member, Symbols, TypeDefId};
use clr_lite_syntax::DeclarationKind;

use comments::Comments;
use elements::Rendered;
use includes::Includes;
use parameters::Mentions;

pub fn write(symbols: &Symbols, sources: &SourceMap, assembly: &str) -> (String, Vec<Diagnostic>) {
    let included_texts = boxcar::Vec::new();
    let (comments, includes) = (Comments::new(symbols.trees()), Includes::new(&included_texts));
    let mut writer = Writer { symbols, sources, comments, includes, members: String::new(), diagnostics: Vec::new() };
    symbols.source_types().iter().for_each(|&definition| writer.write_type(definition));
    let Writer { comments, members, mut diagnostics, .. } = writer;
    diagnostics.extend(comments.unused().map(errors::misplaced));
    let assembly = format!("    <assembly>\n        <name>{}</name>\n    </assembly>\n", escaped(assembly));
    (format!("<?xml version=\"1.0\"?>\n<doc>\n{assembly}    <members>\n{members}    </members>\n</doc>\n"), diagnostics)
}

/// Text as it can stand in an element, or in an attribute with either kind of quotes.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;").replace('\'', "&apos;")
}

struct Writer<'a> {
    symbols: &'a Symbols,
    sources: &'a SourceMap,
    comments: Comments,
    includes: Includes<'a>,
    members: String,
    diagnostics: Vec<Diagnostic>,
}

impl Writer<'_> {
    fn write_type(&mut self, definition: TypeDefId) {
        let symbols = self.symbols;
        let rendered = self.write_member(definition.into());
        if let Some((rendered, primary)) = rendered.zip(symbols.primary_constructor(definition)) {
            self.write_entry(primary.method.into(), &rendered.text);
            self.write_positional_properties(definition, &rendered);
        }
        for &member in symbols.members(definition).iter().filter(|member| member.as_type().is_none()) {
            self.write_member(member);
        }
        self.excuse_extension_blocks(definition);
    }

    /// A record's parameter also describes its property.
    fn write_positional_properties(&mut self, record: TypeDefId, rendered: &Rendered) {
        let symbols = self.symbols;
        let is_positional =
            |member: &Member| matches!(member, Member::Property(_)) && symbols.declarations_of(*member).is_empty();
        for (name, description) in &rendered.parameter_descriptions {
            for property in symbols.members_named(record, symbols.name(name)).iter().copied().filter(is_positional) {
                self.write_entry(property, &format!("<summary>{description}</summary>"));
            }
        }
    }

    /// Comments on extension blocks and their properties are in their place, although no entry takes them.
    fn excuse_extension_blocks(&mut self, definition: TypeDefId) {
        let symbols = self.symbols;
        for (scope, part) in symbols.declarations_of(definition.into()) {
            let (DeclarationKind::Type(part), tree) = (&part.kind, symbols.scope_tree(scope)) else { continue };
            for block in part.members.iter().map(|&id| &tree[id]) {
                if let DeclarationKind::Extension(extension) = &block.kind {
                    self.comments.excuse(block.span);
                    extension.members.iter().for_each(|&member| self.comments.excuse(tree[member].span));
                }
            }
        }
    }

    fn write_member(&mut self, member: Member) -> Option<Rendered> {
        let (symbols, sites) = (self.symbols, self.symbols.declarations_of(member));
        let mut comments: Vec<_> = sites
            .iter()
            .filter_map(|(scope, it)| Some((*scope, self.comments.before(it.span, self.sources)?)))
            .collect();
        if comments.is_empty() {
            let is_missed = !sites.is_empty() && symbols.is_exported(member);
            self.diagnostics.extend(
                is_missed.then(|| errors::undocumented(symbols.origin(member).span(), symbols.display(member))),
            );
            return None;
        }
        // The parts of a type add up, and the implementation of a member overrules its definition.
        comments.drain(..if member.as_type().is_some() { 0 } else { comments.len() - 1 });
        let (mut rendered, mut mentions) = (Rendered::default(), Mentions::default());
        for (scope, comment) in comments {
            if self.render(&comment, scope, &mut rendered, &mut mentions).is_none() {
                let id = ids::of_member(symbols, member);
                self.members += &format!("        <!-- The comment on \"{id}\" is not well-formed XML. -->\n");
                return None;
            }
        }
        self.diagnostics.extend(mentions.check(symbols, member));
        self.write_entry(member, &rendered.text);
        Some(rendered)
    }

    fn write_entry(&mut self, member: Member, text: &str) {
        self.members += &format!("        <member name=\"{}\">\n", escaped(&ids::of_member(self.symbols, member)));
        text.lines().for_each(|line| self.members += &format!("            {line}\n"));
        self.members += "        </member>\n";
    }
}

/// The XML of the comment on a member's declaration, as it is written.
pub fn comment_on(symbols: &Symbols, sources: &SourceMap, member: Member) -> Option<String> {
    symbols.declarations_of(member).into_iter().find_map(|(scope, declaration)| {
        let mut comments = Comments::new(std::slice::from_ref(symbols.scope_tree(scope)));
        Some(comments.before(declaration.span, sources)?.text)
    })
}
