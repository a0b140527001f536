//! Properties and events, which in metadata only tie their accessors together.

use clr_lite_metadata::{
    AssociationFlags, EventMapRow, EventRow, MethodSemanticsRow, PropertyMapRow, PropertyRow, PropertySig,
    SemanticsFlags, Token,
};
use clr_lite_symbols::{EventId, Member, MethodId, Modifiers, PropertyId, TypeDefId};

use super::Writer;
use super::attributes::stays_on_property;
use super::implied::Implied;
use super::layout::{MethodKey, TypeKey};
use super::signatures::Context;

impl Writer<'_> {
    pub(super) fn write_associations(&mut self, definition: TypeDefId) {
        let parent = self.layout.ty(TypeKey::Symbol(definition));
        let (property_list, event_list) = (self.builder.next_id(), self.builder.next_id());
        for &member in self.symbols.members(definition) {
            match member {
                _ if !self.symbols.accessors_of(member).any(|accessor| self.layout.has_method(accessor)) => {}
                Member::Property(property) => self.write_property(property),
                Member::Event(event) => self.write_event(event),
                _ => {}
            }
        }
        if property_list != self.builder.next_id() {
            self.builder.add(PropertyMapRow { parent, property_list });
        }
        if event_list != self.builder.next_id() {
            self.builder.add(EventMapRow { parent, event_list });
        }
    }

    fn write_property(&mut self, id: PropertyId) {
        let (property, declared) = (&self.symbols[id], self.symbols.property_definition_signature(id));
        let signature = self.member_signature(declared, property.modifiers, 0);
        let signature = PropertySig {
            has_this: signature.has_this,
            property_type: signature.return_type,
            parameters: signature.parameters,
        };
        let (name, signature) =
            (self.builder.string(self.symbols.text(property.name)), self.builder.signature(&signature));
        let row = self.builder.add(PropertyRow { flags: AssociationFlags::empty(), name, signature });
        self.imply_annotations(row, declared.return_type, self.site(id));
        self.add_accessor(row.token(), SemanticsFlags::GETTER, property.getter);
        self.add_accessor(row.token(), SemanticsFlags::SETTER, property.setter);
        for attribute in self.symbols.attributes(id).iter().filter(|it| stays_on_property(self.symbols, it)) {
            self.write_attribute(row.token(), attribute);
        }
        self.imply_each(
            row,
            [
                (Implied::IsReadOnly, declared.return_ref_kind.is_readonly()),
                (Implied::RequiredMember, property.modifiers.contains(Modifiers::REQUIRED)),
            ],
        );
    }

    fn write_event(&mut self, id: EventId) {
        let event = &self.symbols[id];
        let ty = self.symbols.event_type(self.symbols.reference(id));
        let event_type = self.type_token(ty, Context::default());
        let name = self.builder.string(self.symbols.text(event.name));
        let row = self.builder.add(EventRow { flags: AssociationFlags::empty(), name, event_type });
        self.imply_annotations(row, ty, self.site(id));
        self.add_accessor(row.token(), SemanticsFlags::ADD_ON, event.adder);
        self.add_accessor(row.token(), SemanticsFlags::REMOVE_ON, event.remover);
        self.write_attributes(row, id);
    }

    fn add_accessor(&mut self, association: Token, semantics: SemanticsFlags, accessor: Option<MethodId>) {
        if let Some(accessor) = accessor.filter(|&accessor| self.layout.has_method(accessor)) {
            self.builder.add(MethodSemanticsRow {
                semantics,
                method: self.layout.method(MethodKey::Symbol(accessor)),
                association,
            });
        }
    }
}
