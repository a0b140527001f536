//! The nullable warnings that no body would give.

use clr_lite_diagnostics::{Diagnostic, Span};
use clr_lite_symbols::{Constant, Member, MethodId, Modifiers, Symbol, Symbols, TypeDefId, TypeId, WellKnownType};
use clr_lite_syntax::{Name, NullableContext};

use crate::errors;

pub fn check_declarations(symbols: &Symbols, default: NullableContext) -> Vec<Diagnostic> {
    let mut checker = Checker { symbols, default, diagnostics: Vec::new() };
    if default.warnings || symbols.trees().iter().any(|tree| !tree.directives.nullable.is_empty()) {
        for &ty in symbols.source_types() {
            checker.static_members(ty);
            symbols
                .members(ty)
                .iter()
                .filter_map(|member| member.as_method())
                .for_each(|method| checker.defaults(method));
        }
    }
    checker.diagnostics
}

struct Checker<'a> {
    symbols: &'a Symbols,
    default: NullableContext,
    diagnostics: Vec<Diagnostic>,
}

impl Checker<'_> {
    /// Where a symbol is declared, if null in it deserves a warning.
    fn refusing_null(&self, symbol: Symbol, ty: TypeId) -> Option<Span> {
        let symbols = self.symbols;
        let span = symbols.origin(symbol).span()?;
        let context = symbols.tree(span.file).directives.nullable_context(span.start, self.default);
        let is_excused =
            symbols.annotations(ty).is_nullable || symbols.has_attribute(symbol, WellKnownType::AllowNullAttribute);
        (context.annotations && context.warnings && symbols.is_reference_type(ty) && !is_excused).then_some(span)
    }

    /// With no static constructor, written or implied, nothing can have assigned them.
    fn static_members(&mut self, ty: TypeDefId) {
        let symbols = self.symbols;
        if !symbols.members_named(ty, Name::STATIC_CONSTRUCTOR).is_empty() {
            return;
        }
        for &member in symbols.members(ty) {
            let header = symbols.header(member);
            let has_storage = matches!(member, Member::Field(_)) || symbols.backing_field(member).is_some();
            if has_storage
                && header.modifiers.is_static()
                && !header.modifiers.intersects(Modifiers::CONST | Modifiers::IMPLICIT)
            {
                let span = self.refusing_null(member.into(), symbols.member_type(symbols.reference(member)));
                self.diagnostics.extend(span.map(|span| errors::uninitialized_member(span, symbols.text(header.name))));
            }
        }
    }

    fn defaults(&mut self, method: MethodId) {
        for parameter in &self.symbols.definition_signature(method).parameters {
            let Some((scope, value)) = self.symbols.default_source(parameter.id) else { continue };
            let tree = self.symbols.scope_tree(scope);
            if self.symbols.default_value(parameter.id) == Some(&Constant::Null)
                && !tree.is_forgiven(tree[value].span)
                && self.refusing_null(parameter.id.into(), parameter.ty).is_some()
            {
                self.diagnostics.push(errors::null_literal(tree[value].span));
            }
        }
    }
}
