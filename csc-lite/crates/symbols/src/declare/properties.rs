//! Properties and indexers, and the accessors and backing fields that events have too (ECMA-334 15.7 and 15.9).

use clr_lite_diagnostics::{Diagnostic, Span};
use clr_lite_syntax::{self as syntax, AccessorKind, Name};

use super::fields::Storage;
use super::members::{Declarer, Heading, Site};
use super::modifiers::Written;
use super::partial_members::initializer;
use crate::*;

/// A property or event whose accessors are being declared.
pub(super) struct Accessed<'a> {
    pub heading: Heading,
    pub name: &'a str,
    pub declared: Declared,
    /// An event's has the event's type as its result.
    pub signature: Signature,
}

impl<'a> Declarer<'a> {
    pub fn property(&mut self, site: Site<'a>, syntax: &'a syntax::Property) {
        let (symbols, is_indexer) = (self.symbols, syntax.parameters.is_some());
        let allowed = self.function_modifiers(syntax.explicit_interface.is_some()) | Written::PARTIAL;
        let allowed = if is_indexer { allowed - Written::STATIC } else { allowed | Written::REQUIRED };
        let heading = self.heading(site, syntax.name.span, allowed, syntax.explicit_interface, syntax.has_body());
        let (scope, rules) = (self.scope_for(site, &heading), self.list_rules(&heading, None));
        let parameters = self.parameters(scope, syntax.parameters.as_deref().unwrap_or_default(), rules);
        let signature = self.signature(scope, syntax.ty, parameters);
        let name = if is_indexer { self.indexer_name(site) } else { symbols.text(syntax.name.name).to_owned() };
        let accessed = Accessed { heading, name: &name, declared: Declared { scope, declaration: site.id }, signature };

        let has_storage = self.has_storage(&heading, syntax);
        let backing_field = has_storage.then(|| self.property_field(&accessed, site, syntax));
        let accessors = self.accessors(&accessed, &syntax.accessors, has_storage);
        let (name, declared) = (self.member_name(&heading, &name), Some(accessed.declared));
        let property = self.add_property(name, &heading, accessed.signature, accessors, backing_field, declared);
        symbols.set_scope_member(scope, property);
    }

    fn has_storage(&self, heading: &Heading, syntax: &syntax::Property) -> bool {
        let is_concrete = !heading.modifiers.intersects(Modifiers::ABSTRACT | Modifiers::EXTERN)
            && (syntax.has_body() || !heading.modifiers.contains(Modifiers::PARTIAL));
        let may_have_fields = self.owner_kind() != TypeDefKind::Interface || heading.modifiers.is_static();
        let needs_field =
            syntax.uses_backing_field() || syntax.accessors.iter().any(|accessor| accessor.body.is_none());
        is_concrete && may_have_fields && needs_field && syntax.parameters.is_none()
    }

    fn property_field(&mut self, accessed: &Accessed, site: Site, syntax: &syntax::Property) -> FieldId {
        let (symbols, ty) = (self.symbols, accessed.signature.return_type);
        let is_written = syntax.uses_backing_field() || syntax.accessors.iter().any(|it| it.kind == AccessorKind::Set);
        let modifiers = if is_written { Modifiers::empty() } else { Modifiers::READONLY };
        let storage = match self.defining_half.map(|(definition, _)| (definition, initializer(definition))) {
            Some((definition, value @ Some(_))) => Storage::new(ty, definition.outer, definition, value),
            _ => Storage::new(ty, accessed.declared.scope, site, syntax.initializer),
        };
        let name = backing_field_name(symbols, symbols.text(self.member_name(&accessed.heading, accessed.name)));
        self.backing_field(name, &accessed.heading, modifiers, storage)
    }

    pub fn add_property(
        &mut self,
        name: Name,
        heading: &Heading,
        signature: Signature,
        [getter, setter]: [Option<MethodId>; 2],
        backing_field: Option<FieldId>,
        syntax: Option<Declared>,
    ) -> PropertyId {
        let written = syntax.and_then(|declared| self.symbols.property_syntax(declared));
        let property = self.symbols.add_property(Property {
            name,
            owner: self.owner,
            is_indexer: written.is_some_and(|written| written.parameters.is_some()),
            accessibility: heading.accessibility,
            modifiers: heading.modifiers,
            getter,
            setter,
            backing_field,
            origin: Origin::Source(heading.span),
            signature: signature.into(),
            syntax,
        });
        self.enter(property, heading);
        property
    }

    /// Adds `{ get; set; }` or `{ get; init; }` for a record's parameter, and returns its backing field.
    pub fn implicit_property(&mut self, name: Name, ty: TypeId, heading: Heading, is_mutable: bool) -> FieldId {
        let (symbols, text) = (self.symbols, self.symbols.text(name));
        let (field, getter, setter) = match is_mutable {
            true => (Modifiers::empty(), Modifiers::READONLY, Modifiers::empty()),
            false => (Modifiers::READONLY, Modifiers::empty(), Modifiers::INIT),
        };
        let field = self.backing_field(backing_field_name(symbols, text), &heading, field, Storage::implicit(ty));
        let signature = symbols.new_signature(ty, RefKind::None, Vec::new());
        let accessors = [(MethodKind::Getter, getter), (MethodKind::Setter, setter)].map(|(kind, more)| {
            Some(self.add_accessor(text, &signature, kind, Heading { modifiers: heading.modifiers | more, ..heading }))
        });
        self.add_property(name, &heading, signature, accessors, Some(field), None);
        field
    }

    pub fn backing_field(&mut self, name: Name, heading: &Heading, modifiers: Modifiers, storage: Storage) -> FieldId {
        let modifiers = modifiers | Modifiers::IMPLICIT | heading.modifiers & (Modifiers::STATIC | Modifiers::UNSAFE);
        self.add_field(name, heading.span, Accessibility::Private, modifiers, storage)
    }

    /// Declares the written accessors, and returns the getter and the setter, or the adder and the remover.
    pub fn accessors(
        &mut self,
        accessed: &Accessed,
        list: &[syntax::Accessor],
        has_storage: bool,
    ) -> [Option<MethodId>; 2] {
        let mut accessors = [None; 2];
        for (index, syntax) in list.iter().enumerate() {
            let (slot, kind) = match syntax.kind {
                AccessorKind::Get => (0, MethodKind::Getter),
                AccessorKind::Set | AccessorKind::Init => (1, MethodKind::Setter),
                AccessorKind::Add => (0, MethodKind::Adder),
                AccessorKind::Remove => (1, MethodKind::Remover),
            };
            if accessors[slot].is_some() {
                self.report(errors::duplicate_accessor(syntax.keyword));
                continue;
            }
            let heading = self.accessor_heading(&accessed.heading, syntax, has_storage);
            let accessor = self.add_accessor(accessed.name, &accessed.signature, kind, heading);
            self.symbols[accessor].syntax.get_or_init(|| MethodSyntax::Accessor(accessed.declared, index));
            accessors[slot] = Some(accessor);
        }
        accessors
    }

    fn accessor_heading(&mut self, outer: &Heading, syntax: &syntax::Accessor, has_storage: bool) -> Heading {
        let span = syntax.keyword;
        let is_struct = self.owner_kind() == TypeDefKind::Struct;
        let mut allowed = if outer.interface.is_some() { Written::empty() } else { Written::ACCESS };
        allowed.set(Written::READONLY, is_struct);
        let mut written = syntax.modifiers;
        if matches!(syntax.kind, AccessorKind::Add | AccessorKind::Remove) && !std::mem::take(&mut written).is_empty() {
            self.report(errors::event_accessor_with_modifiers(span));
        }
        let (accessibility, own) = self.symbols.read_modifiers(written, allowed, span, self.diagnostics);
        self.diagnostics.extend(accessibility.and_then(|accessibility| too_accessible(accessibility, outer, span)));

        let mut modifiers = (outer.modifiers - Modifiers::REQUIRED - Modifiers::PARTIAL) | own;
        modifiers.set(Modifiers::INIT, syntax.kind == AccessorKind::Init);
        if is_struct
            && has_storage
            && syntax.kind == AccessorKind::Get
            && syntax.body.is_none()
            && !modifiers.is_static()
        {
            modifiers |= Modifiers::READONLY;
        }
        if accessibility == Some(Accessibility::Private) {
            modifiers -= Modifiers::VIRTUAL;
        }
        Heading {
            span,
            accessibility: accessibility.unwrap_or(outer.accessibility),
            modifiers,
            interface: outer.interface,
        }
    }

    pub fn add_accessor(&mut self, name: &str, signature: &Signature, kind: MethodKind, heading: Heading) -> MethodId {
        let (symbols, origin) = (self.symbols, Origin::Source(heading.span));
        let mut signature = signature.clone();
        if kind != MethodKind::Getter {
            signature.parameters.push(symbols.new_parameter(Name::VALUE, signature.return_type, RefKind::None, origin));
            let is_init = heading.modifiers.contains(Modifiers::INIT);
            let before_type =
                if is_init { self.required_modifier(WellKnownType::IsExternalInit, heading.span) } else { Vec::new() };
            signature.return_value =
                symbols.add_parameter(origin, CustomModifiers { before_ref: Vec::new(), before_type });
            (signature.return_type, signature.return_ref_kind) = (TypeId::VOID, RefKind::None);
        }
        let prefix = match kind {
            MethodKind::Getter => "get",
            MethodKind::Setter => "set",
            MethodKind::Adder => "add",
            _ => "remove",
        };
        let name = self.member_name(&heading, &format!("{prefix}_{name}"));
        let accessor = self.add_method(name, kind, &heading, Vec::new(), signature);
        self.members.push(accessor.into());
        accessor
    }
}

/// An accessor's own accessibility must be strictly narrower than its property's.
fn too_accessible(accessor: Accessibility, property: &Heading, span: Span) -> Option<Diagnostic> {
    let are_unrelated = (accessor, property.accessibility) == (Accessibility::Protected, Accessibility::Internal);
    (accessor as u8 >= property.accessibility as u8 || are_unrelated)
        .then(|| errors::accessor_not_more_restrictive(span, property.accessibility.keywords()))
}

fn backing_field_name(symbols: &Symbols, property: &str) -> Name {
    symbols.name(&format!("<{property}>k__BackingField"))
}
