//! Events, with written accessors or field-like (ECMA-334 15.8).

use clr_lite_syntax::{self as syntax, Declarator, TypeSyntaxId};

use super::fields::Storage;
use super::members::{Declarer, Heading, Site};
use super::modifiers::Written;
use super::properties::Accessed;
use crate::*;

impl<'a> Declarer<'a> {
    pub fn event(&mut self, site: Site<'a>, syntax: &'a syntax::Property) {
        let has_body = !syntax.accessors.is_empty();
        let accessed = self.event_heading(site, syntax.name, syntax.ty.ty, syntax.explicit_interface, has_body);
        let accessors = self.accessors(&accessed, &syntax.accessors, false);
        self.enter_event(accessed, accessors, None);
    }

    pub fn field_like_event(&mut self, site: Site<'a>, ty: TypeSyntaxId, declarator: &Declarator) {
        let accessed = self.event_heading(site, declarator.name, ty, None, false);
        let Accessed { heading, declared, ref signature, .. } = accessed;
        let has_storage = !heading.modifiers.intersects(Modifiers::ABSTRACT | Modifiers::EXTERN);
        if !has_storage && declarator.initializer.is_some() {
            let error = match self.owner_kind() {
                TypeDefKind::Interface => errors::interface_event_with_initializer,
                _ => errors::abstract_event_with_initializer,
            };
            self.report(error(heading.span, accessed.name));
        }
        let storage = Storage::new(signature.return_type, declared.scope, site, declarator.initializer);
        let backing_field =
            has_storage.then(|| self.backing_field(declarator.name.name, &heading, Modifiers::empty(), storage));
        let heading = Heading { modifiers: heading.modifiers | Modifiers::IMPLICIT, ..heading };
        let accessors = [MethodKind::Adder, MethodKind::Remover]
            .map(|kind| Some(self.add_accessor(accessed.name, signature, kind, heading)));
        self.enter_event(accessed, accessors, backing_field);
    }

    fn event_heading(
        &mut self,
        site: Site,
        name: syntax::Identifier,
        ty: TypeSyntaxId,
        interface: Option<TypeSyntaxId>,
        has_body: bool,
    ) -> Accessed<'a> {
        let symbols = self.symbols;
        let heading = self.heading(
            site,
            name.span,
            self.function_modifiers(interface.is_some()) | Written::PARTIAL,
            interface,
            has_body,
        );
        let scope = self.scope_for(site, &heading);
        let signature =
            symbols.new_signature(symbols.resolve_type(scope, ty, self.diagnostics), RefKind::None, Vec::new());
        Accessed {
            heading,
            name: symbols.text(name.name),
            declared: Declared { scope, declaration: site.id },
            signature,
        }
    }

    fn enter_event(
        &mut self,
        accessed: Accessed,
        [adder, remover]: [Option<MethodId>; 2],
        backing_field: Option<FieldId>,
    ) {
        let Accessed { heading, name, declared, signature } = accessed;
        let event = self.symbols.add_event(Event {
            name: self.member_name(&heading, name),
            owner: self.owner,
            accessibility: heading.accessibility,
            modifiers: heading.modifiers,
            adder,
            remover,
            backing_field,
            origin: Origin::Source(heading.span),
            ty: signature.return_type.into(),
            syntax: Some(declared),
        });
        self.symbols.set_scope_member(declared.scope, event);
        self.enter(event, &heading);
    }
}
