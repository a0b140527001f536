//! The name that an indexer has in metadata. The names of members depend on it, so `[IndexerName]` is read from syntax,
//! before any member exists or any constant is bound. The binder later confirms the value.

use clr_lite_syntax::{
    BinaryOperator, DeclarationKind, ExpressionId, ExpressionKind, InterpolatedPart, Literal, Name, SimpleName,
};

use super::members::{Declarer, Site};
use super::modifiers::Written;
use crate::*;

/// Constants may refer to each other in a cycle.
const MOST_CONSTANTS: u32 = 64;

impl Declarer<'_> {
    pub fn indexer_name(&mut self, site: Site) -> String {
        let symbols = self.symbols;
        let attribute =
            symbols.early_attribute(site.outer, &site.syntax.attributes, WellKnownType::IndexerNameAttribute);
        let mut reader = TextReader { symbols, constants_left: MOST_CONSTANTS };
        if let Some(name) = attribute.and_then(|attribute| reader.text(site.outer, attribute.arguments.first()?.value))
        {
            return name;
        }
        let inherited = site.syntax.modifiers.contains(Written::OVERRIDE).then(|| self.inherited_indexer_name());
        symbols.text(inherited.flatten().unwrap_or(Name::ITEM)).to_owned()
    }

    fn inherited_indexer_name(&mut self) -> Option<Name> {
        let symbols = self.symbols;
        self.base_classes().into_iter().find_map(|base| symbols.default_member_name(symbols.definition(base)?))
    }
}

/// Evaluates strings that are made of literals, `nameof` and named constants.
struct TextReader<'a> {
    symbols: &'a Symbols,
    constants_left: u32,
}

impl TextReader<'_> {
    fn text(&mut self, scope: ScopeId, expression: ExpressionId) -> Option<String> {
        let (symbols, tree) = (self.symbols, self.symbols.scope_tree(scope));
        match &tree[expression].kind {
            ExpressionKind::Literal(Literal::String(units)) => Some(String::from_utf16_lossy(units)),
            &ExpressionKind::Parenthesized(inner) => self.text(scope, inner),
            &ExpressionKind::Binary { operator: BinaryOperator::Add, left, right } => {
                Some(self.text(scope, left)? + &self.text(scope, right)?)
            }
            ExpressionKind::InterpolatedString(parts) => {
                let text = |part: &InterpolatedPart| match part {
                    InterpolatedPart::Text(units) => Some(String::from_utf16_lossy(units)),
                    &InterpolatedPart::Hole { value, .. } => self.text(scope, value),
                };
                parts.iter().map(text).collect()
            }
            // The only call that is a constant is `nameof`.
            ExpressionKind::Invocation { arguments, .. } => match &tree[arguments.first()?.value].kind {
                ExpressionKind::Name(name) | ExpressionKind::MemberAccess { name, .. } => {
                    Some(symbols.text(name.identifier.name).to_owned())
                }
                _ => None,
            },
            ExpressionKind::Name(name) => {
                let mut owners = symbols.enclosing_definitions(symbols.scope_type(scope)?);
                owners.find_map(|owner| self.constant(symbols.instance_type(owner), name))
            }
            ExpressionKind::MemberAccess { target, name } => match self.qualifier(scope, *target)? {
                NamespaceOrType::Type(owner) => self.constant(owner, name),
                NamespaceOrType::Namespace(_) => None,
            },
            _ => None,
        }
    }

    fn qualifier(&self, scope: ScopeId, expression: ExpressionId) -> Option<NamespaceOrType> {
        let (symbols, ignored) = (self.symbols, &mut Vec::new());
        Some(match &symbols.scope_tree(scope)[expression].kind {
            ExpressionKind::Name(name) => symbols.resolve_simple_name(scope, name, ignored),
            ExpressionKind::AliasQualified { alias, name } => {
                symbols.resolve_alias_qualified(scope, *alias, name, ignored)
            }
            ExpressionKind::MemberAccess { target, name } => {
                symbols.resolve_qualified(scope, self.qualifier(scope, *target)?, name, ignored)
            }
            _ => return None,
        })
    }

    fn constant(&mut self, ty: TypeId, name: &SimpleName) -> Option<String> {
        let (symbols, name) = (self.symbols, name.identifier.name);
        self.constants_left = self.constants_left.checked_sub(1)?;
        symbols.base_types(ty).find_map(|owner| {
            let definition = symbols.definition(owner)?;
            if symbols[definition].origin.is_imported() {
                let field = symbols.declared_members(owner, name).find_map(MemberRef::field)?;
                return symbols.constant(field.definition)?.to_text();
            }
            let initializer = |part: &TypePart| Some((part.body, field_initializer(symbols, part, name)?));
            let (scope, value) = symbols.parts(definition).iter().find_map(initializer)?;
            self.text(scope, value)
        })
    }
}

fn field_initializer(symbols: &Symbols, part: &TypePart, name: Name) -> Option<ExpressionId> {
    let tree = symbols.scope_tree(part.body);
    let DeclarationKind::Type(declaration) = &tree[part.declaration].kind else { return None };
    declaration.members.iter().find_map(|&member| match &tree[member].kind {
        DeclarationKind::Field { declarators, .. } => declarators.iter().find(|it| it.name.name == name)?.initializer,
        _ => None,
    })
}
