//! Document symbols: the declarations of one file, from its syntax alone.

use clr_lite_compiler::SourceMap;
use clr_lite_diagnostics::Span;
use clr_lite_syntax::{
    Declaration, DeclarationId, DeclarationKind, Declarator, Interner, Modifiers, ParseOptions, StatementKind,
    SyntaxTree, TypeKeyword,
};
use lsp_types::{DocumentSymbol, SymbolKind};

use crate::documents::Document;
use crate::lines::Lines;
use crate::workspace::Workspace;

pub fn outline(workspace: Workspace, document: &Document) -> Vec<DocumentSymbol> {
    let defines = workspace.project_of(document).options.defines;
    let mut sources = SourceMap::default();
    let file = sources.add_text(&document.path, document.text.as_str());
    let (tree, _) = clr_lite_syntax::parse(&sources[file], &Interner::default(), &ParseOptions { defines });
    let outline = Outline { tree: &tree, text: &document.text, lines: Lines::new(&document.text) };
    let functions = tree.statements.iter().filter_map(|&statement| match &tree[statement].kind {
        StatementKind::LocalFunction(function) => {
            outline.symbol(function.method.name.span, SymbolKind::FUNCTION, tree[statement].span, &[])
        }
        _ => None,
    });
    functions.chain(outline.all(&tree.root.members)).collect()
}

struct Outline<'a> {
    tree: &'a SyntaxTree,
    text: &'a str,
    lines: Lines,
}

impl Outline<'_> {
    fn all(&self, declarations: &[DeclarationId]) -> Vec<DocumentSymbol> {
        declarations.iter().flat_map(|&declaration| self.declared_by(&self.tree[declaration])).collect()
    }

    fn declared_by(&self, declaration: &Declaration) -> Vec<DocumentSymbol> {
        use DeclarationKind::*;
        let each = |declarators: &[Declarator], kind| {
            declarators.iter().filter_map(|it| self.symbol(it.name.span, kind, declaration.span, &[])).collect()
        };
        let (name, kind, members) = match &declaration.kind {
            Field { declarators, .. } if declaration.modifiers.contains(Modifiers::CONST) => {
                return each(declarators, SymbolKind::CONSTANT);
            }
            Field { declarators, .. } => return each(declarators, SymbolKind::FIELD),
            EventField { declarators, .. } => return each(declarators, SymbolKind::EVENT),
            Namespace(namespace) => {
                let name = namespace.name.iter().map(|part| part.span).reduce(Span::to).unwrap_or_default();
                (name, SymbolKind::NAMESPACE, &namespace.body.members[..])
            }
            Type(ty) => (ty.name.span, kind_of(ty.keyword), &ty.members[..]),
            Extension(block) => (block.keyword, SymbolKind::OBJECT, &block.members[..]),
            Delegate(method) => (method.name.span, SymbolKind::FUNCTION, &[][..]),
            EnumMember { name, .. } => (name.span, SymbolKind::ENUM_MEMBER, &[][..]),
            Event(event) => (event.name.span, SymbolKind::EVENT, &[][..]),
            Property(property) => (property.name.span, SymbolKind::PROPERTY, &[][..]),
            Method(method) => (method.name.span, SymbolKind::METHOD, &[][..]),
            Operator(operator) => (operator.operator_span, SymbolKind::OPERATOR, &[][..]),
            Constructor(constructor) => (constructor.name.span, SymbolKind::CONSTRUCTOR, &[][..]),
            Finalizer { name, .. } => (name.span, SymbolKind::METHOD, &[][..]),
        };
        Vec::from_iter(self.symbol(name, kind, declaration.span, members))
    }

    /// Nothing, if the name has not been typed yet. The protocol wants a symbol's range to hold those of its children.
    fn symbol(&self, name: Span, kind: SymbolKind, whole: Span, members: &[DeclarationId]) -> Option<DocumentSymbol> {
        let end = members.iter().map(|&member| self.tree[member].span.end).fold(whole.end.max(name.end), u32::max);
        #[expect(deprecated, reason = "the structure has the field, and no other way to be made")]
        let symbol = DocumentSymbol {
            name: self.text[name.range()].to_owned(),
            detail: None,
            kind,
            tags: None,
            deprecated: None,
            range: self.lines.range(Span { end, ..whole }),
            selection_range: self.lines.range(name),
            children: Some(self.all(members)).filter(|children| !children.is_empty()),
        };
        (!symbol.name.is_empty()).then_some(symbol)
    }
}

fn kind_of(keyword: TypeKeyword) -> SymbolKind {
    match keyword {
        TypeKeyword::Class => SymbolKind::CLASS,
        TypeKeyword::Struct => SymbolKind::STRUCT,
        TypeKeyword::Interface => SymbolKind::INTERFACE,
        TypeKeyword::Enum => SymbolKind::ENUM,
    }
}
