//! The manifest: the assembly, what it refers to, its files, exported types and resources, and the module.

use clr_lite_metadata::*;

use crate::literals::{Bytes, DottedName, Text};
use crate::{Error, Printer, keywords};

impl Printer<'_> {
    pub(crate) fn manifest(&mut self) -> Result<(), Error> {
        let image = self.image;
        for (_, row) in image.rows::<ModuleRefRow>() {
            line!(self, ".module extern {}", DottedName(&image[row.name]));
        }
        image.ids().try_for_each(|id| self.assembly_reference(id))?;
        image.ids().try_for_each(|id| self.assembly(id))?;
        for (id, row) in image.rows::<FileRow>() {
            let kind = if row.flags.contains(FileFlags::CONTAINS_NO_METADATA) { "nometadata " } else { "" };
            let entry_point = if image.entry_point() == Some(id.token()) { " .entrypoint" } else { "" };
            line!(
                self,
                ".file {kind}{} .hash = {}{entry_point}",
                DottedName(&image[row.name]),
                Bytes(&image[row.hash])
            );
        }
        image.ids().try_for_each(|id| self.exported_type(id))?;
        image.ids().try_for_each(|id| self.resource(id))?;
        self.module()
    }

    fn assembly_reference(&mut self, id: AssemblyRefId) -> Result<(), Error> {
        let (image, row) = (self.image, self.image.row(id));
        let retargetable = if row.flags.contains(AssemblyFlags::RETARGETABLE) { "retargetable " } else { "" };
        line!(self, ".assembly extern {retargetable}{}", DottedName(&image[row.name]));
        self.block(|printer| {
            let is_whole_key = row.flags.contains(AssemblyFlags::PUBLIC_KEY);
            printer
                .optional_bytes(if is_whole_key { ".publickey" } else { ".publickeytoken" }, row.public_key_or_token);
            printer.optional_bytes(".hash", row.hash);
            printer.version_and_culture(&image.referenced_assembly(id));
            printer.attributes(id)
        })
    }

    fn assembly(&mut self, id: AssemblyId) -> Result<(), Error> {
        let (image, row) = (self.image, self.image.row(id));
        line!(self, ".assembly {}", DottedName(&image[row.name]));
        self.block(|printer| {
            printer.attributes(id)?;
            printer.optional_bytes(".publickey", row.public_key);
            line!(printer, ".hash algorithm 0x{:08x}", row.hash_algorithm);
            printer.version_and_culture(&image.assembly_name().unwrap_or_default());
            Ok(())
        })
    }

    fn optional_bytes(&mut self, directive: &str, blob: BlobId) {
        let bytes = &self.image[blob];
        if !bytes.is_empty() {
            line!(self, "{directive} = {}", Bytes(bytes));
        }
    }

    fn version_and_culture(&mut self, identity: &AssemblyName) {
        let Version { major, minor, build, revision } = identity.version;
        line!(self, ".ver {major}:{minor}:{build}:{revision}");
        if !identity.culture.is_empty() {
            line!(self, ".locale {}", Text(&identity.culture));
        }
    }

    fn exported_type(&mut self, id: ExportedTypeId) -> Result<(), Error> {
        let row = self.image.row(id);
        let kind =
            if row.flags.contains(TypeFlags::FORWARDER) { "forwarder " } else { keywords::visibility(row.flags) };
        let kind = if kind == "private " { "" } else { kind };
        line!(self, ".class extern {kind}{}", self.references.declared_name(id.token()));
        self.block(|printer| {
            printer.implementation(row.implementation, "")?;
            if row.type_def_hint != 0 {
                line!(printer, ".class 0x{:08x}", row.type_def_hint);
            }
            printer.attributes(id)
        })
    }

    fn resource(&mut self, id: ManifestResourceId) -> Result<(), Error> {
        let (image, row) = (self.image, self.image.row(id));
        let visibility = if row.flags.contains(ResourceFlags::PUBLIC) { "public" } else { "private" };
        line!(self, ".mresource {visibility} {}", DottedName(&image[row.name]));
        self.block(|printer| {
            if row.implementation.is_nil() {
                line!(printer, "// {} bytes, embedded", image.resource_at(row.offset)?.len());
            }
            printer.implementation(row.implementation, &format!(" at 0x{:08x}", row.offset))?;
            printer.attributes(id)
        })
    }

    /// Where an exported type or a resource is.
    fn implementation(&mut self, token: Token, place_in_file: &str) -> Result<(), Error> {
        let image = self.image;
        match token.handle() {
            Handle::File(id) => line!(self, ".file {}{place_in_file}", DottedName(&image[image.row(id).name])),
            Handle::AssemblyRef(id) => line!(self, ".assembly extern {}", DottedName(&image[image.row(id).name])),
            Handle::ExportedType(_) => line!(self, ".class extern {}", self.references.token(token)?),
            _ => {}
        }
        Ok(())
    }

    fn module(&mut self) -> Result<(), Error> {
        let (image, headers) = (self.image, self.image.headers());
        line!(self, ".module {}", DottedName(image.module_name()));
        self.attributes(ModuleId(1))?;
        for id in image.ids::<TypeRefId>() {
            for (_, attribute) in image.owned::<CustomAttributeRow>(id) {
                self.attribute(&format!("({}) ", self.references.token(id.token())?), &attribute)?;
            }
        }
        line!(self, ".subsystem 0x{:04x}", headers.subsystem);
        // The text has neither the signature nor any precompiled code.
        let flags = headers.cli.flags - RuntimeFlags::STRONG_NAME_SIGNED - RuntimeFlags::IL_LIBRARY;
        line!(self, ".corflags 0x{:08x}", (flags | RuntimeFlags::IL_ONLY).bits());
        Ok(())
    }
}
