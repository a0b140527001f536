//! How a struct looks to C once it is marshalled, which is what `Marshal.SizeOf` and `Marshal.OffsetOf` report.

use clr_lite_metadata::{ClassLayoutRow, Cursor, FieldMarshalRow, TypeFlags};

use crate::placement::{self, Part};
use crate::{FieldId, KnownType, Layout, MAX_DEPTH, Representation, Result, Scalar, TypeId, TypeSystem};

/// The native types (ECMA-335 II.23.4) that change the size of a field.
mod native_type {
    pub const I1: u8 = 0x03;
    pub const U1: u8 = 0x04;
    pub const I2: u8 = 0x05;
    pub const U2: u8 = 0x06;
    pub const FIXED_STRING: u8 = 0x17;
    pub const FIXED_ARRAY: u8 = 0x1e;
}

pub struct MarshalledLayout {
    pub size: u32,
    alignment: u32,
    pub offsets: Vec<(FieldId, u32)>,
}

impl TypeSystem {
    /// `None` for a type that has no form in C: one with automatic layout, or a field that cannot be marshalled.
    pub fn marshalled_layout(&self, ty: TypeId) -> Result<Option<MarshalledLayout>> {
        self.marshal_type(ty, 0)
    }

    fn marshal_type(&self, ty: TypeId, depth: u32) -> Result<Option<MarshalledLayout>> {
        let is_ordered = self.type_flags(ty).intersects(TypeFlags::SEQUENTIAL_LAYOUT | TypeFlags::EXPLICIT_LAYOUT);
        let Some(definition) = self.definition_facts(ty).filter(|_| is_ordered && depth <= MAX_DEPTH) else {
            return Ok(None);
        };
        let inherited = match self.base_type(ty)? {
            Some(base) if !self.is_value_type(ty) => self.marshal_type(base, depth + 1)?,
            _ => None,
        };
        let start = inherited.as_ref().map_or(0, |base| base.size);
        let fields = self.instance_fields(ty)?;
        let layouts =
            fields.iter().map(|&field| self.marshal_field(field, depth)).collect::<Result<Option<Vec<_>>>>()?;
        let Some(layouts) = layouts else { return Ok(None) };
        let parts: Vec<_> = layouts.iter().map(|layout| Part { layout, is_struct: false }).collect();
        let declared = self.image(definition.module).first_owned::<ClassLayoutRow>(definition.row).unwrap_or_default();
        let order = self.field_order(ty, &fields, &parts, declared.packing_size.into())?;
        let placed = placement::place(&order, start.into(), &parts).map_err(|cause| self.invalid_type(ty, cause))?;

        let alignment = placed.alignment.max(inherited.as_ref().map_or(1, |base| base.alignment));
        let size = match declared.class_size {
            0 => placed.struct_size(&order).next_multiple_of(alignment.into()),
            bytes => placed.end.max(u64::from(start) + u64::from(bytes)),
        };
        let repeats = self.inline_array_length(ty, definition, fields.len())?.unwrap_or(1);
        let mut offsets = inherited.map(|base| base.offsets).unwrap_or_default();
        offsets.extend(fields.into_iter().zip(placed.offsets.iter().map(|&offset| offset as u32)));
        let size = u32::try_from(size).ok().and_then(|size| size.checked_mul(repeats));
        Ok(size.map(|size| MarshalledLayout { size, alignment, offsets }))
    }

    fn marshal_field(&self, field: FieldId, depth: u32) -> Result<Option<Layout>> {
        let (owner, ty) = (self.field_owner(field), self.field_type(field)?);
        let image = self.image(self.type_module(owner));
        let marshal_as = image.first_owned::<FieldMarshalRow>(self.field_key(field).row);
        let mut descriptor = Cursor::new(marshal_as.map_or(&[][..], |row| &image[row.native_type]));
        let (native, count, element_native) =
            (descriptor.u8().ok(), descriptor.compressed().ok(), descriptor.u8().ok());
        let (element, native, count) = match (native, self.element_type(ty)) {
            (Some(native_type::FIXED_STRING), _) => (self.known(KnownType::Char), None, count),
            (Some(native_type::FIXED_ARRAY), Some(element)) => (element, element_native, count),
            _ => (ty, native, Some(1)),
        };
        let one = self.marshal_value(element, native, owner, depth)?;
        Ok(one.zip(count).and_then(|((size, alignment), count)| {
            Some(Layout { alignment, ..Layout::of_bytes(size.checked_mul(count)?) })
        }))
    }

    /// The size and alignment of one value in a field of `owner`.
    fn marshal_value(&self, ty: TypeId, native: Option<u8>, owner: TypeId, depth: u32) -> Result<Option<(u32, u32)>> {
        let size = match (self.as_known(ty), native, self.representation(ty)) {
            (Some(KnownType::Boolean | KnownType::Char), Some(native_type::I1 | native_type::U1), _) => 1,
            (Some(KnownType::Boolean | KnownType::Char), Some(native_type::I2 | native_type::U2), _) => 2,
            (Some(KnownType::Boolean), ..) => 4,
            (Some(KnownType::Char), ..) => 1 + u32::from(self.type_flags(owner).contains(TypeFlags::UNICODE_CLASS)),
            (Some(KnownType::String), ..) => Scalar::NativeInt.size(),
            _ if self.is_delegate(ty) => Scalar::NativeInt.size(),
            (_, _, Representation::Scalar(scalar)) if scalar != Scalar::Reference => scalar.size(),
            _ => return Ok(self.marshal_type(ty, depth + 1)?.map(|layout| (layout.size, layout.alignment))),
        };
        Ok(Some((size, size)))
    }
}
