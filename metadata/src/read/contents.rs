//! What rows point at, decoded: identities, signatures, bodies, constants, field data and resources.

use super::Image;
use crate::error::{Malformed, Result};
use crate::signature::Decoder;
use crate::*;

impl Image {
    pub fn module_name(&self) -> &str {
        &self[self.row(ModuleId(1)).name]
    }

    /// The manifest's row, or `None` for a module that is not an assembly.
    pub fn assembly(&self) -> Option<AssemblyRow> {
        self.rows().next().map(|(_, row)| row)
    }

    pub fn assembly_name(&self) -> Option<AssemblyName> {
        self.assembly().map(|row| AssemblyName {
            name: self[row.name].to_owned(),
            version: Version::new(row.major, row.minor, row.build, row.revision),
            culture: self[row.culture].to_owned(),
            public_key_token: PublicKeyToken::of_key(&self[row.public_key]),
        })
    }

    pub fn referenced_assembly(&self, id: AssemblyRefId) -> AssemblyName {
        let row = self.row(id);
        let key = &self[row.public_key_or_token];
        AssemblyName {
            name: self[row.name].to_owned(),
            version: Version::new(row.major, row.minor, row.build, row.revision),
            culture: self[row.culture].to_owned(),
            public_key_token: match row.flags.contains(AssemblyFlags::PUBLIC_KEY) {
                true => PublicKeyToken::of_key(key),
                false => key.try_into().ok().map(PublicKeyToken),
            },
        }
    }

    /// A MethodDef, or the File of the module that has the entry point.
    pub fn entry_point(&self) -> Option<Token> {
        let cli = &self.headers.cli;
        (!cli.flags.contains(RuntimeFlags::NATIVE_ENTRY_POINT) && self.contains(cli.entry_point))
            .then_some(cli.entry_point)
    }

    /// Decodes a blob as a [`MethodSig`], [`FieldSig`], [`PropertySig`], [`LocalsSig`], [`MethodSpecSig`],
    /// [`MemberSig`] or (for a TypeSpec) [`TypeSig`]. Every token in the result names a row that exists.
    pub fn signature<S: Signature>(&self, blob: BlobId) -> Result<S> {
        S::decode(&mut Decoder::new(&self[blob], self))
    }

    /// `None` for a method with no IL: one that is abstract, native or provided by the runtime.
    pub fn method_body(&self, method: MethodDefId) -> Result<Option<MethodBody<'_>>> {
        let row = self.row(method);
        if row.rva.is_nil() || row.impl_flags.intersects(MethodImplFlags::RUNTIME) {
            return Ok(None);
        }
        MethodBody::parse(self.data_at(row.rva)?, row.rva).map(Some)
    }

    pub fn locals_of(&self, body: &MethodBody<'_>) -> Result<Vec<TypeSig>> {
        match body.locals {
            Some(id) => Ok(self.signature::<LocalsSig>(self.row(id).signature)?.0),
            None => Ok(Vec::new()),
        }
    }

    /// The value of a literal field, or the default of a parameter or property.
    pub fn constant_of(&self, owner: impl Into<Token>) -> Result<Option<ConstantValue>> {
        let row = self.first_owned::<ConstantRow>(owner);
        row.map(|row| ConstantValue::decode(row.element_type as u8, &self[row.value])).transpose()
    }

    /// The type of an enum's one instance field.
    pub fn enum_underlying_type(&self, id: TypeDefId) -> Option<Primitive> {
        let field = self.fields_of(id).map(|id| self.row(id)).find(|row| !row.flags.contains(FieldFlags::STATIC))?;
        match self.signature::<FieldSig>(field.signature).ok()?.0.unmodified() {
            TypeSig::Primitive(primitive) => Some(*primitive),
            _ => None,
        }
    }

    /// The initial value of a field that has one in the file. Its type must be a primitive or have an explicit size.
    pub fn field_data(&self, row: &FieldRvaRow) -> Result<&[u8]> {
        let size = match self.signature::<FieldSig>(self.row(row.field).signature)?.0.unmodified() {
            TypeSig::Primitive(primitive) => Some(primitive.fixed_size().unwrap_or(size_of::<u64>())),
            TypeSig::Named { token, .. } => self.first_owned::<ClassLayoutRow>(*token).map(|it| it.class_size as usize),
            _ => None,
        };
        Cursor::new(self.data_at(row.rva)?).take(size.ok_or_else(|| Malformed::new("a field's data has no size"))?)
    }

    /// The bytes from `rva` to the end of its section. A field's data is as long as its type.
    pub fn data_at(&self, rva: Rva) -> Result<&[u8]> {
        Ok(self.slice(&self.headers.locate_from(rva)?))
    }

    pub fn directory(&self, directory: Directory) -> Result<&[u8]> {
        Ok(self.slice(&self.headers.locate(directory)?))
    }

    /// The contents of a resource that is embedded in this file, by the `offset` of its row.
    pub fn resource_at(&self, offset: u32) -> Result<&[u8]> {
        let rest = self.directory(self.headers.cli.resources)?.get(offset as usize..);
        let mut cursor = Cursor::new(rest.ok_or_else(|| Malformed::new("a resource lies outside the file"))?);
        let length = cursor.u32()?;
        cursor.take(length as usize)
    }

    /// The type that declares a MethodDef or MemberRef, and the member's name and signature.
    pub fn member(&self, token: Token) -> Option<(Token, StringId, BlobId)> {
        match token.handle() {
            Handle::MethodDef(id) => {
                Some((self.owner_of_method(id).token(), self.row(id).name, self.row(id).signature))
            }
            Handle::Field(id) => Some((self.owner_of_field(id).token(), self.row(id).name, self.row(id).signature)),
            Handle::MemberRef(id) => Some(self.row(id)).map(|row| (row.parent, row.name, row.signature)),
            _ => None,
        }
    }

    /// The namespace and name of an attribute's class; `None` for an instance of a generic one.
    pub fn attribute_name(&self, attribute: &CustomAttributeRow) -> Option<(&str, &str)> {
        self.type_name(self.member(attribute.constructor)?.0)
    }

    pub fn attributes_named(
        &self,
        owner: impl Into<Token>,
        namespace: &str,
        name: &str,
    ) -> impl Iterator<Item = CustomAttributeRow> {
        let attributes = self.owned(owner.into()).map(|(_, row): (_, CustomAttributeRow)| row);
        attributes.filter(move |row| {
            let class = self.member(row.constructor).and_then(|(class, ..)| self.type_name_ids(class));
            class.is_some_and(|class| self.string_is(class.1, name) && self.string_is(class.0, namespace))
        })
    }

    /// The attributes of the manifest. A module without one keeps those meant for its future assembly on references
    /// to placeholder types (ECMA-335 does not describe this; every compiler follows Microsoft's).
    pub fn assembly_attributes(&self) -> impl Iterator<Item = CustomAttributeRow> {
        let is_placeholder = |token: &Token| {
            let (namespace, name) = self.type_name(*token).unwrap_or_default();
            namespace == "System.Runtime.CompilerServices" && name.starts_with("AssemblyAttributesGoHere")
        };
        let references = self.ids::<TypeRefId>().take(if self.assembly().is_some() { 0 } else { usize::MAX });
        let owners = references.map(Token::from).filter(is_placeholder).chain([AssemblyId(1).token()]);
        owners.flat_map(|owner| self.owned(owner).map(|(_, row)| row))
    }

    /// The assemblies that may use this one's internals.
    pub fn friends(&self) -> impl Iterator<Item = Friend> {
        let wanted = Some(("System.Runtime.CompilerServices", "InternalsVisibleToAttribute"));
        let grants = self.assembly_attributes().filter(move |row| self.attribute_name(row) == wanted);
        grants.filter_map(|row| {
            Some(Friend(self.attribute_arguments(&row, &|_| None).ok()?.fixed.first()?.as_str()?.to_owned()))
        })
    }

    pub fn has_attribute(&self, owner: impl Into<Token>, namespace: &str, name: &str) -> bool {
        self.attributes_named(owner, namespace, name).next().is_some()
    }
}
