//! The rows of fields, with their constants, offsets and data.

use clr_lite_metadata::{
    self as metadata, FieldFlags, FieldLayoutRow, FieldRow, FieldRvaRow, FieldSig, MemberAccess, TypeSig,
};
use clr_lite_symbols::{Constant, FieldId, Modifiers, TypeDefKind};

use super::attributes::{Pseudo, integer};
use super::layout::{FieldKey, TypeKey};
use super::signatures::Context;
use super::{Writer, member_access};

impl Writer<'_> {
    pub(super) fn write_field(&mut self, key: &FieldKey) {
        let public = FieldFlags::from(MemberAccess::Public);
        match *key {
            FieldKey::Symbol(field) => self.write_declared_field(field),
            FieldKey::Class(method, class, index) => {
                let compiled = &self.compiled[&method];
                let field = &compiled.unit[class][index];
                let ty = self.lowered_signature(field.ty, Context::in_class(compiled, class));
                self.add_field(if field.is_static { public | FieldFlags::STATIC } else { public }, &field.name, ty);
            }
            FieldKey::BufferElement(buffer) => {
                let ty = self.type_signature(self.buffer_contents(buffer).0, Context::default());
                self.add_field(public, "FixedElementField", ty);
            }
            FieldKey::Data(ref contents) => {
                let flags = FieldFlags::from(MemberAccess::Assembly)
                    | FieldFlags::STATIC
                    | FieldFlags::INIT_ONLY
                    | FieldFlags::HAS_FIELD_RVA;
                let token = self.layout.ty(TypeKey::Data(contents.len())).token();
                let name = format!("<Data>{}", self.layout.field(key).0);
                let field =
                    self.add_field(flags, &name, TypeSig::Named { token, is_value_type: true, arguments: Vec::new() });
                let rva = self.builder.field_data(contents);
                self.builder.add(FieldRvaRow { rva, field });
            }
        }
    }

    fn add_field(&mut self, flags: FieldFlags, name: &str, ty: TypeSig) -> metadata::FieldId {
        let (name, signature) = (self.builder.string(name), self.builder.signature(&FieldSig(ty)));
        self.builder.add(FieldRow { flags, name, signature })
    }

    fn write_declared_field(&mut self, id: FieldId) {
        let field = &self.symbols[id];
        let constant = field.modifiers.contains(Modifiers::CONST).then(|| self.symbols.constant(id)).flatten();
        // The Constant table has no `decimal`, so such a constant is a read-only field with an attribute.
        let is_decimal = matches!(constant, Some(Constant::Decimal(_)));
        let mut flags = FieldFlags::from(member_access(field.accessibility));
        flags.set(FieldFlags::STATIC, field.modifiers.is_static());
        flags.set(FieldFlags::INIT_ONLY, field.modifiers.contains(Modifiers::READONLY) || is_decimal);
        flags.set(FieldFlags::LITERAL | FieldFlags::HAS_DEFAULT, constant.is_some() && !is_decimal);
        flags.set(FieldFlags::NOT_SERIALIZED, self.pseudo(id, Pseudo::NonSerialized).is_some());
        let is_enum_value = self.symbols[field.owner].kind == TypeDefKind::Enum && !field.modifiers.is_static();
        flags.set(FieldFlags::RT_SPECIAL_NAME, is_enum_value);
        flags.set(FieldFlags::SPECIAL_NAME, is_enum_value || self.pseudo(id, Pseudo::SpecialName).is_some());
        flags.set(FieldFlags::HAS_FIELD_MARSHAL, self.pseudo(id, Pseudo::MarshalAs).is_some());

        let ty = self.field_signature(id);
        let row = self.add_field(flags, self.symbols.text(field.name), ty);
        if let Some(constant) = constant {
            self.write_constant(row.token(), constant);
        }
        if let Some(offset) = self.pseudo(id, Pseudo::FieldOffset).and_then(|offset| integer(offset.argument(0))) {
            self.builder.add(FieldLayoutRow { offset: offset as u32, field: row });
        }
        self.write_marshalling(row.token(), id);
        self.write_attributes(row, id);
        self.imply_for_field(row, id);
    }
}
