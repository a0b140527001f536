//! Fields, constants, fixed-size buffers and enum members.

use std::sync::OnceLock;

use clr_lite_diagnostics::Span;
use clr_lite_syntax::{Declarator, ExpressionId, Identifier, Name, RefType};

use super::members::{Declarer, Site};
use super::modifiers::Written;
use crate::*;

/// A field's type and where its expressions are.
pub(super) struct Storage {
    pub ty: TypeId,
    pub ref_kind: RefKind,
    pub source: Option<FieldSource>,
}

impl Storage {
    pub fn new(ty: TypeId, scope: ScopeId, site: Site, initializer: Option<ExpressionId>) -> Self {
        let source = FieldSource { scope, initializer, buffer_size: None, declaration: site.id };
        Self { ty, ref_kind: RefKind::None, source: Some(source) }
    }

    /// That of a field which has no declaration of its own.
    pub fn implicit(ty: TypeId) -> Self {
        Self { ty, ref_kind: RefKind::None, source: None }
    }
}

impl Declarer<'_> {
    pub fn add_field(
        &mut self,
        name: Name,
        span: Span,
        accessibility: Accessibility,
        modifiers: Modifiers,
        storage: Storage,
    ) -> FieldId {
        let is_volatile = modifiers.contains(Modifiers::VOLATILE);
        let before_type =
            if is_volatile { self.required_modifier(WellKnownType::IsVolatile, span) } else { Vec::new() };
        let custom_modifiers = CustomModifiers { before_ref: Vec::new(), before_type };
        let field = self.symbols.add(Field {
            name,
            owner: self.owner,
            accessibility,
            modifiers,
            origin: Origin::Source(span),
            signature: FieldSignature { ty: storage.ty, ref_kind: storage.ref_kind, modifiers: custom_modifiers }
                .into(),
            constant: OnceLock::new(),
            syntax: storage.source,
        });
        self.members.push(field.into());
        field
    }

    pub fn fields(&mut self, site: Site, ty: RefType, declarators: &[Declarator]) {
        let Some(first) = declarators.first() else { return };
        let (symbols, written) = (self.symbols, site.syntax.modifiers);
        let allowed = Written::ACCESS
            | Written::NEW
            | match () {
                _ if written.contains(Written::CONST) => Written::CONST | Written::STATIC,
                _ if written.contains(Written::FIXED) => Written::FIXED | Written::UNSAFE,
                _ => Written::STATIC | Written::READONLY | Written::VOLATILE | Written::UNSAFE | Written::REQUIRED,
            };
        self.diagnostics.extend(written.contains(Written::ABSTRACT).then(|| errors::abstract_field(first.name.span)));
        let written = written - Written::ABSTRACT;
        let (accessibility, modifiers) = symbols.read_modifiers(written, allowed, first.name.span, self.diagnostics);
        let accessibility = accessibility.unwrap_or(symbols.default_accessibility(self.owner));
        let new_scope = || symbols.member_scope(site.outer, Vec::new(), modifiers.contains(Modifiers::UNSAFE));

        let type_scope = new_scope();
        let mut field_type = symbols.resolve_return_type(type_scope, ty.ty, self.diagnostics);
        if field_type == TypeId::VOID {
            let error =
                if modifiers.contains(Modifiers::CONST) { errors::void_out_of_place } else { errors::void_field };
            self.report(error(symbols.scope_tree(type_scope)[ty.ty].span));
            field_type = TypeId::ERROR;
        } else if modifiers.contains(Modifiers::FIXED) {
            field_type = symbols.pointer(field_type);
        }
        for (index, &Declarator { name, buffer_size, initializer }) in declarators.iter().enumerate() {
            let scope = if index == 0 { type_scope } else { new_scope() };
            let source = Some(FieldSource { scope, initializer, buffer_size, declaration: site.id });
            let field = self.add_field(
                name.name,
                name.span,
                accessibility,
                modifiers,
                Storage { ty: field_type, ref_kind: ty.ref_kind, source },
            );
            symbols.set_scope_member(scope, field);
        }
    }

    pub fn enum_member(&mut self, site: Site, name: Identifier, value: Option<ExpressionId>) {
        let symbols = self.symbols;
        let scope = symbols.member_scope(site.outer, Vec::new(), false);
        let storage = Storage::new(symbols.instance_type(self.owner), scope, site, value);
        let field =
            self.add_field(name.name, name.span, Accessibility::Public, Modifiers::CONST | Modifiers::STATIC, storage);
        symbols.set_scope_member(scope, field);
    }
}
