//! Classes, with their fields, properties and events.

use clr_lite_metadata::*;

use crate::literals::{Bytes, Name};
use crate::method::Overrides;
use crate::references::separated;
use crate::{Error, Printer, keywords};

impl Printer<'_> {
    pub(crate) fn classes(&mut self) -> Result<(), Error> {
        let image = self.image;
        self.members(TypeDefId(1))?;
        for id in image.ids().skip(1).filter(|&id| image.enclosing_type(id).is_none()) {
            self.class(id)?;
        }
        for (_, row) in image.rows::<FieldRvaRow>() {
            self.blank_line();
            self.flush_if_large()?;
            line!(self, ".data {} = bytearray {}", data_label(row.field), Bytes(image.field_data(&row)?));
        }
        Ok(())
    }

    fn class(&mut self, id: TypeDefId) -> Result<(), Error> {
        let (image, references, row) = (self.image, self.references, self.image.row(id));
        let (name, parameters) = (references.declared_name(id.token()), self.generic_parameters(id.token())?);
        self.blank_line();
        line!(self, ".class {}{name}{parameters}", keywords::class(row.flags));
        if !row.extends.is_nil() {
            line!(self, "       extends {}", references.token(row.extends)?);
        }
        let interfaces =
            separated(image.owned::<InterfaceImplRow>(id).map(|(_, row)| references.token(row.interface)))?;
        if !interfaces.is_empty() {
            line!(self, "       implements {interfaces}");
        }
        self.block(|printer| {
            printer.attributes(id)?;
            printer.generic_parameter_attributes(id.token())?;
            for (implementation, row) in image.owned::<InterfaceImplRow>(id) {
                let interface = references.token(row.interface)?;
                printer.unassemblable_attributes(&format!(".interfaceimpl type {interface}"), implementation)?;
            }
            if let Some(layout) = image.first_owned::<ClassLayoutRow>(id) {
                line!(printer, ".pack {}", layout.packing_size);
                line!(printer, ".size {}", layout.class_size);
            }
            let mut nested = image.nested_types_of(id).filter(|&nested| image.enclosing_type(nested) == Some(id));
            nested.try_for_each(|nested| printer.class(nested))?;
            printer.members(id)
        })
    }

    fn members(&mut self, id: TypeDefId) -> Result<(), Error> {
        let image = self.image;
        if image.fields_of(id).len() != 0 {
            self.blank_line();
        }
        image.fields_of(id).try_for_each(|field| self.field(field))?;
        let overrides = Overrides::of(image, id);
        image.methods_of(id).try_for_each(|method| self.method(method, &overrides))?;
        for (_, row) in image.owned::<MethodImplRow>(id) {
            if row.body.as_id().is_none_or(|body| !image.methods_of(id).contains(body)) {
                let (declaration, body) = (self.references.token(row.declaration)?, self.references.token(row.body)?);
                self.flush_if_large()?;
                line!(self, ".override method {declaration} with method {body}");
            }
        }
        image.properties_of(id).try_for_each(|property| self.property(property))?;
        image.events_of(id).try_for_each(|event| self.event(event))
    }

    fn field(&mut self, id: FieldId) -> Result<(), Error> {
        let (image, row) = (self.image, self.image.row(id));
        let offset =
            image.first_owned::<FieldLayoutRow>(id).map(|row| format!("[{}] ", row.offset)).unwrap_or_default();
        let modifiers = keywords::field(row.flags).trim_end().to_owned() + &self.marshalling(id)?;
        let ty = self.references.type_sig(&image.signature::<FieldSig>(row.signature)?.0)?;
        let data = image.first_owned::<FieldRvaRow>(id).map(|_| format!(" at {}", data_label(id))).unwrap_or_default();
        let value = self.initial_value(id)?;
        self.flush_if_large()?;
        line!(self, ".field {offset}{modifiers} {ty} {}{data}{value}", Name(&image[row.name]));
        self.attributes(id)
    }

    fn property(&mut self, id: PropertyId) -> Result<(), Error> {
        let (image, row) = (self.image, self.image.row(id));
        let signature: PropertySig = image.signature(row.signature)?;
        let modifiers = keywords::association(row.flags) + if signature.has_this { "instance " } else { "" };
        let ty = self.references.type_sig(&signature.property_type)?;
        let (parameters, value) = (self.references.list(&signature.parameters)?, self.initial_value(id)?);
        self.blank_line();
        line!(self, ".property {modifiers}{ty} {}({parameters}){value}", Name(&image[row.name]));
        self.accessors(id.token())
    }

    fn event(&mut self, id: EventId) -> Result<(), Error> {
        let (image, row) = (self.image, self.image.row(id));
        let ty = if row.event_type.is_nil() { "".into() } else { self.references.token(row.event_type)? };
        self.blank_line();
        line!(self, ".event {}{ty} {}", keywords::association(row.flags), Name(&image[row.name]));
        self.accessors(id.token())
    }

    fn accessors(&mut self, owner: Token) -> Result<(), Error> {
        let (image, references) = (self.image, self.references);
        self.block(|printer| {
            printer.attributes(owner)?;
            for (_, row) in image.owned::<MethodSemanticsRow>(owner) {
                line!(printer, "{}{}", keywords::accessor(row.semantics), references.token(row.method.token())?);
            }
            Ok(())
        })
    }
}

fn data_label(field: FieldId) -> String {
    format!("D_{:08x}", field.token().0)
}
