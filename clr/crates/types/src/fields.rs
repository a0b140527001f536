//! Fields of exact types. Each static field is storage of its own, laid out as a variable of its type.

use std::sync::OnceLock;

use clr_lite_loader::ModuleId;
use clr_lite_metadata::{self as metadata, ConstantValue, FieldFlags, FieldRow, FieldRvaRow, FieldSig, TypeSig};

use crate::interning::Lazy;
use crate::{FieldId, Result, TypeId, TypeSystem};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct FieldKey {
    pub owner: TypeId,
    pub row: metadata::FieldId,
}

pub(crate) struct FieldFacts {
    module: ModuleId,
    row: FieldRow,
    ty: Lazy<TypeId>,
    is_thread_static: OnceLock<bool>,
}

impl TypeSystem {
    /// The fields that the type itself declares, static ones included.
    pub fn fields(&self, ty: TypeId) -> Result<&[FieldId]> {
        let rows = self.location(ty).into_iter().flat_map(|at| self.image(at.module).fields_of(at.row));
        Ok(self.facts(ty).fields.get(|| Ok(rows.map(|row| self.field_of(ty, row)).collect()))?)
    }

    /// The instance fields that the type itself declares.
    pub fn instance_fields(&self, ty: TypeId) -> Result<Vec<FieldId>> {
        Ok(self.fields(ty)?.iter().copied().filter(|&field| !self.is_static_field(field)).collect())
    }

    pub fn field_owner(&self, field: FieldId) -> TypeId {
        self.field_key(field).owner
    }

    pub fn field_name(&self, field: FieldId) -> &str {
        let facts = self.field_facts(field);
        &self.image(facts.module)[facts.row.name]
    }

    pub fn field_type(&self, field: FieldId) -> Result<TypeId> {
        let resolve = || self.type_of_sig(self.type_context(self.field_owner(field)), &self.field_sig(field)?);
        self.field_facts(field).ty.get(resolve).copied()
    }

    pub fn field_token(&self, field: FieldId) -> metadata::Token {
        self.field_key(field).row.token()
    }

    pub fn field_flags(&self, field: FieldId) -> FieldFlags {
        self.field_facts(field).row.flags
    }

    pub fn is_static_field(&self, field: FieldId) -> bool {
        self.field_flags(field).contains(FieldFlags::STATIC)
    }

    pub fn is_readonly_field(&self, field: FieldId) -> bool {
        self.field_flags(field).contains(FieldFlags::INIT_ONLY)
    }

    pub fn is_thread_static(&self, field: FieldId) -> bool {
        let facts = self.field_facts(field);
        let marked =
            || self.image(facts.module).has_attribute(self.field_key(field).row, "System", "ThreadStaticAttribute");
        self.is_static_field(field) && *facts.is_thread_static.get_or_init(marked)
    }

    /// The initial bytes of a static field with an RVA; not aligned.
    pub fn field_data(&self, field: FieldId) -> Result<Option<&[u8]>> {
        let module = self.field_facts(field).module;
        let image = self.image(module);
        let Some(data) = image.first_owned::<FieldRvaRow>(self.field_key(field).row) else { return Ok(None) };
        let layout = self.layout(self.field_type(field)?)?;
        let bytes = self.read(module, image.data_at(data.rva))?.get(..layout.size as usize);
        let invalid = || format!("the data of the field '{}' is cut short or holds references", self.field_name(field));
        bytes.filter(|_| !layout.has_pointers()).map(Some).ok_or_else(|| self.damaged(module, invalid()))
    }

    /// The value of a literal field.
    pub fn field_constant(&self, field: FieldId) -> Result<Option<ConstantValue>> {
        let module = self.field_facts(field).module;
        self.read(module, self.image(module).constant_of(self.field_key(field).row))
    }

    /// A field that the definition of `owner` declares.
    pub fn field_of(&self, owner: TypeId, row: metadata::FieldId) -> FieldId {
        FieldId::from_index(self.fields.intern(FieldKey { owner, row }, |_| {
            let module = self.type_module(owner);
            let row = self.image(module).row(row);
            FieldFacts { module, row, ty: Lazy::default(), is_thread_static: OnceLock::new() }
        }))
    }

    pub(crate) fn field_key(&self, field: FieldId) -> FieldKey {
        *self.fields.key(field.index())
    }

    pub(crate) fn field_sig(&self, field: FieldId) -> Result<TypeSig> {
        let facts = self.field_facts(field);
        Ok(self.decode::<FieldSig>(facts.module, facts.row.signature)?.0)
    }

    fn field_facts(&self, field: FieldId) -> &FieldFacts {
        self.fields.value(field.index())
    }
}
