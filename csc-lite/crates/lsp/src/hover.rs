//! Hover and go to definition, which both ask what the name under the cursor means.

use clr_lite_compiler::Analysis;
use clr_lite_diagnostics::Span;
use clr_lite_symbols::Symbols;
use lsp_types::{GotoDefinitionResponse, Hover, HoverContents, MarkupContent, MarkupKind};

use crate::documents::Document;
use crate::entity::Entity;
use crate::workspace::{Snapshot, Workspace};
use crate::{description, meaning, typing};

pub fn hover(workspace: Workspace, document: &Document, offset: usize) -> Option<Hover> {
    with_entity(workspace, document, offset, |snapshot, symbols, entity, name| {
        let code = description::describe(symbols, entity);
        let summary = description::summary(symbols, &snapshot.sources, entity).unwrap_or_default();
        let value = format!("```csharp\n{code}\n```\n{}", as_markdown(&summary));
        let contents = HoverContents::Markup(MarkupContent { kind: MarkupKind::Markdown, value });
        Some(Hover { contents, range: snapshot.range(name) })
    })
}

fn as_markdown(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if "\\`*_[]<>&#|~".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

pub fn definition(workspace: Workspace, document: &Document, offset: usize) -> Option<GotoDefinitionResponse> {
    with_entity(workspace, document, offset, |snapshot, symbols, entity, _| {
        let owner = || symbols.header(entity.member()?).owner.and_then(|owner| symbols[owner].origin.span());
        Some(snapshot.location(entity.declaration(symbols).or_else(owner)?)?.into())
    })
}

fn with_entity<T>(
    workspace: Workspace,
    document: &Document,
    offset: usize,
    answer: impl FnOnce(&Snapshot, &Symbols, Entity, Span) -> Option<T>,
) -> Option<T> {
    let word = Some(typing::word_at(&document.text, offset)).filter(|word| !word.is_empty())?;
    let (snapshot, options) = workspace.snapshot(workspace.project_of(document), document, &document.text);
    let (analysis, at) = (Analysis::new(&snapshot.sources, options).ok()?, snapshot.span(word));
    let entity = meaning::of_name(&analysis, at, snapshot.sources.text(at))?;
    answer(&snapshot, analysis.symbols(), entity, at)
}
