//! What describes the module and its assembly as a whole: identity, attributes, other modules and resources.

use clr_lite_metadata::{AssemblyFlags, AssemblyId, ExportedTypeRow, Manifest, ModuleId, Token, TypeFlags};
use clr_lite_symbols::{self as symbols, Attribute, Constant, Symbol, TypeDefId, TypeId};

use super::Writer;
use super::attributes::{Pseudo, integer};
use super::tokens::file_name;
use crate::{Emitted, errors};

impl Writer<'_> {
    pub(super) fn write_manifest(&mut self) -> Emitted<()> {
        let module = ModuleId(1);
        self.write_attributes(module, Symbol::Module);
        self.imply_for_module(module);
        self.options.resources.iter().for_each(|resource| self.builder.add_resource(resource));
        match self.options.assembly_name {
            Some(name) => self.write_assembly(name)?,
            None => self.leave_assembly_attributes(),
        }
        Ok(())
    }

    fn write_assembly(&mut self, name: &str) -> Emitted<()> {
        let symbols = self.symbols;
        let row = self.define_assembly(name)?;
        self.write_attributes(row, Symbol::Assembly);
        self.imply_for_assembly(row);
        symbols
            .added_assembly_attributes()
            .iter()
            .for_each(|attribute| self.write_added_attribute(row.token(), attribute));
        for module in symbols.added_modules() {
            self.builder.add_module(file_name(&module.image), &module.image);
        }
        for attribute in symbols.attributes(Symbol::Assembly) {
            if let (Some(Pseudo::TypeForwardedTo), [symbols::AttributeValue::Type(ty)]) =
                (Pseudo::of(symbols, attribute), &attribute.arguments[..])
                && let Some(definition) = symbols.definition(*ty)
                && let Some(home) = self.home(definition)
            {
                let home = self.builder.reference_assembly(&home).token();
                self.forward(definition, home);
            }
        }
        Ok(())
    }

    fn write_added_attribute(&mut self, assembly: Token, attribute: &Attribute) {
        if Pseudo::of(self.symbols, attribute).is_none()
            && !self.symbols.attributes(Symbol::Assembly).contains(attribute)
        {
            self.write_attribute(assembly, attribute);
        }
    }

    fn define_assembly(&mut self, name: &str) -> Emitted<AssemblyId> {
        let argument = |kind| self.pseudo(Symbol::Assembly, kind).and_then(|attribute| attribute.argument(0));
        let version = self.symbols.assembly_version().map_err(|reason| errors::invalid_version(None, reason))?;
        let culture = argument(Pseudo::AssemblyCulture).and_then(Constant::to_text).unwrap_or_default();
        let flags = AssemblyFlags::from_bits_retain(integer(argument(Pseudo::AssemblyFlags)).unwrap_or(0) as u32);
        let public_key = self.options.pe.key.map_or(&[][..], |key| key.public_key());
        let row = self.builder.define_assembly(Manifest { name, version, culture: &culture, public_key });
        self.builder.update(row, |assembly| assembly.flags |= flags - AssemblyFlags::PUBLIC_KEY);
        Ok(row)
    }

    /// Says that a type, and those nested in it, are now in another assembly.
    fn forward(&mut self, id: TypeDefId, implementation: Token) {
        let (symbols, definition) = (self.symbols, &self.symbols[id]);
        let (flags, namespace) = match definition.enclosing {
            None => (TypeFlags::FORWARDER, symbols.namespace_name(definition.namespace)),
            Some(_) => (TypeFlags::empty(), ""),
        };
        let (name, namespace) = (self.builder.string(&symbols.metadata_name(id)), self.builder.string(namespace));
        let row = self.builder.add(ExportedTypeRow { flags, type_def_hint: 0, name, namespace, implementation });
        symbols.nested_types(id).for_each(|nested| self.forward(nested, row.token()));
    }

    /// A module has no assembly yet, so its assembly's attributes hang on a reference that linkers know to look for.
    fn leave_assembly_attributes(&mut self) {
        let symbols = self.symbols;
        let attributes = symbols.attributes(Symbol::Assembly);
        let core_library = symbols.definition(TypeId::OBJECT).and_then(|object| self.home(object));
        let Some(core_library) = core_library.filter(|_| !attributes.is_empty()) else { return };
        let scope = self.builder.reference_assembly(&core_library);
        let holder = self.builder.reference_type(scope, "System.Runtime.CompilerServices", "AssemblyAttributesGoHere");
        attributes.iter().for_each(|attribute| self.write_attribute(holder.token(), attribute));
    }
}
